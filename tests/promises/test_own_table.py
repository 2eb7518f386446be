"""A table of one's own, written against the first release, still gets its questions."""

import lovegraph
from tests.casts import HARBOUR


class Scripted(lovegraph.Table):
    attended = True

    def __init__(self):
        super().__init__(seed=1)
        self.prompts, self.heard = [], []

    def roll(self, purpose, dice, target=None):
        return 5

    def choose(self, question):
        self.prompts.append((question.prompt, question.option))
        answer = question.menu[0] if "Whom now" in question.prompt else question.default
        return question.read(answer)

    def hear(self, event):
        self.heard.append(event)


def test_it_plays_an_embrace_and_then_its_tragedy():
    table = Scripted()
    embraced = lovegraph.play_embrace(lovegraph.loads(HARBOUR), ["Bob", "Jenny"], table=table)
    assert embraced.campaign.tragedies
    resolved = lovegraph.resolve_tragedy(embraced.campaign, table=table)
    assert (resolved.kind, resolved.campaign["Bob"].love) == ("outcast", ("Doug",))
    assert table.heard == [*embraced.events, *resolved.events]
    assert ("What is Jenny's Influence?", "") in table.prompts
