"""People at the table, without a terminal."""

from lovegraph import LovegraphError, Table


class Players(Table):
    """Gives `answers` in order, and the next one when an answer is refused. "" is the default."""

    attended = True

    def __init__(self, *answers, rolls=()):
        super().__init__(rolls)
        self.answers, self.asked, self.refusals = list(answers), [], []

    def choose(self, question):
        self.asked.append(question)
        while True:
            assert self.answers, f"Nobody expected: {question.prompt}"
            try:
                return question.read(self.answers.pop(0) or question.default)
            except LovegraphError as error:
                self.refusals.append(str(error))
