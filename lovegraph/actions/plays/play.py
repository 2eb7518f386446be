"""One play, as it stands on one state of the campaign: who sees it, and whom it waits on."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from hashlib import sha256
from typing import Any, NamedTuple

from lovegraph.actions.plays.hands import for_player
from lovegraph.actions.plays.invitations import VERBS
from lovegraph.actions.plays.scripts import Script
from lovegraph.engine.audience import follows
from lovegraph.engine.events import Change
from lovegraph.engine.questions import Question, one_of
from lovegraph.engine.rounds import Key, Round, played_round
from lovegraph.engine.table import Table
from lovegraph.errors import RuleError
from lovegraph.knowledge.censor import UNKNOWABLE, with_unknown
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Character
from lovegraph.text.prose import listed

Rules = Callable[[Script, Campaign, Table], Change]
ALLOW = "allow"
SCENES = (*VERBS.keys() - {"apply"}, "tragedy", "romance obstacle")
# These ask the referee who sees them, unless that was said beforehand.
_UNSETTLED = ("embrace", "tragedy", "romance start")


@dataclass(frozen=True)
class Stage:
    """The `truth` that plays are played on, and the campaign that the players have been `shown`."""

    truth: Campaign
    shown: Campaign
    rules: Rules


class Ask(NamedTuple):
    """An open question `to` a player character, or with None to the referee.

    Attributes:
        whole: For one vote or one consent, the key of the question that it helps to settle.
    """

    id: str
    key: Key
    to: str | None
    question: Question[Any]
    whole: Key = ""


class Play:
    """While the truth forbids it, players see it as it `stood`, for the cause may be secret."""

    def __init__(self, script: Script, stage: Stage, earlier: "Play | None" = None) -> None:
        self.script, self.stage = script, stage
        self.round = self.played_on(stage.truth)
        self.stood: Round = self.round
        if self.round.refusal and earlier and earlier.is_allowed:
            self.stood = earlier.stood

    def played_on(self, campaign: Campaign) -> Round:
        if gone := self.script.gone:
            return Round(refusal=RuleError(f"The cast no longer has {listed(gone)}."))
        answers = {key: answer.text for key, answer in self.script.answers.items()}
        rule = partial(self.stage.rules, self.script, campaign)
        return played_round(rule, answers, self.script.seed)

    @property
    def is_allowed(self) -> bool:
        return self.script.by is None or bool(self.script.allowed)

    @property
    def result(self) -> Change | None:
        return self.round.result if self.is_allowed else None

    @property
    def actors(self) -> tuple[str, ...]:
        draft = self.stood.draft
        return draft.whole.actors if draft and draft.whole.actors else tuple(self.script.who)

    @property
    def is_secret(self) -> bool:
        """In doubt it is: the referee may have yet to say."""
        draft, script = self.stood.draft, self.script
        said = script.by or "secret" in script.options or script.words[0] not in _UNSETTLED
        asked = any(key.startswith("seen ") for key in script.answers)
        return not (draft and self.is_allowed and (said or asked)) or draft.whole.secret

    def is_seen_by(self, viewer: str) -> bool:
        draft = self.stood.draft
        if viewer in self.script.gone:
            return False
        if viewer == self.script.by:
            return True
        if not (
            self.is_allowed and draft and draft.whole.actors and self.script.words[0] in SCENES
        ):
            return False
        if viewer in (*draft.whole.actors, *draft.seen_by):
            return True
        censor = knowledge_of(draft.start).mask.censor(viewer)
        known = knowledge_of(self.stage.shown).view(viewer).characters
        followed = all(follows(censor, record) for record in draft.whole.about)
        return not self.is_secret and followed and all(name in known for name in self.actors)

    def view_of(self, viewer: str) -> Campaign:
        """Someone who is in a scene learns the names in it."""
        view = knowledge_of(self.stage.shown).view(viewer)
        strangers = [x for x in self.actors if self.is_allowed and x not in view.characters]
        met = {name: with_unknown(Character(name), UNKNOWABLE) for name in strangers}
        return replace(view, characters={**view.characters, **met}) if met else view

    # Questions

    @cached_property
    def asks(self) -> list[Ask]:
        if not self.is_allowed:
            allow = one_of(ALLOW, self.script.who, "Do you allow it:", ["yes", "secretly", "no"])
            return [self.ask(ALLOW, None, replace(allow, default=None))]
        return [each for key, x in self.stood.open.items() for each in self._asks_of(key, x)]

    @property
    def first(self) -> Ask | None:
        """What the referee would answer next, if they answered for everyone."""
        if not self.is_allowed:
            return self.asks[0]
        waiting = (
            self.ask(key, None, self._explained(key, x)) for key, x in self.round.open.items()
        )
        return next(waiting, None)

    def ask(self, key: Key, to: str | None, question: Question[Any], whole: Key = "") -> Ask:
        if fallen := self.script.fallen.get(key):
            question = replace(question, default=str(fallen.total))
        return Ask(self.id_of(key, whole), key, to, question, whole)

    def id_of(self, key: Key, whole: Key = "") -> str:
        """It comes from this play alone, so it counts nothing that its player does not see."""
        token = f"{self.script.id} {key} {self.script.reopened.get(whole or key, 0)}"
        return f"{self.script.id}-{sha256(token.encode()).hexdigest()[:12]}"

    def _asks_of(self, key: Key, question: Question[Any]) -> Iterator[Ask]:
        if key in self.script.answers and key not in self.round.unfit:
            return
        if voters := self.voters(question):
            ballots = self.ballots(key, voters)
            for voter in (each for each in voters if each not in ballots):
                if theirs := self._for(voter, question):
                    yield self.ask(self.ballot_key(key, voter), voter, theirs, key)
            if question.kind == "consent" and len(ballots) < len(voters):
                return
        elif key not in self.round.unfit and (theirs := self._for(question.to, question)):
            yield self.ask(key, question.to, theirs)
            return
        yield self.ask(key, None, self._explained(key, question))

    def _for(self, name: str | None, question: Question[Any]) -> Question[Any] | None:
        if not (name and self.stood.draft and name in self.players and self.is_seen_by(name)):
            return None
        return for_player(question, self.stood.draft, self.view_of(name))

    def _explained(self, key: Key, question: Question[Any]) -> Question[Any]:
        """With what the referee should know of the answers that have come."""
        note = ""
        if problem := self.round.unfit.get(key):
            given = self.script.answers[key]
            note = f'{given.by or "You"} answered "{given.text}", which cannot stand: {problem}'
        elif question.kind == "obstacle" and (tally := self.tally(key, question)):
            votes = listed(f"{count} for {choice}" for choice, count in tally.most_common())
            return replace(question, hint=f"Votes: {votes}.", default=tally.most_common()[0][0])
        return replace(question, hint=f"{note} {question.hint}".strip())

    # Questions that are put to several

    @cached_property
    def players(self) -> list[str]:
        return [name for name, sheet in self.stage.shown.characters.items() if sheet.player]

    def voters(self, question: Question[Any]) -> list[str]:
        if question.kind == "consent":
            return [name for name in question.about if name in self.players]
        if question.kind != "obstacle":
            return []
        outside = (name for name in self.players if name not in self.actors)
        return [name for name in outside if self.is_seen_by(name)]

    def ballot_key(self, key: Key, voter: str) -> Key:
        return f"{key} by {voter}"

    def ballots(self, key: Key, voters: list[str]) -> dict[str, str]:
        cast = {name: self.script.answers.get(self.ballot_key(key, name)) for name in voters}
        return {name: answer.text for name, answer in cast.items() if answer}

    def tally(self, key: Key, question: Question[Any]) -> Counter[str]:
        return Counter(self.ballots(key, self.voters(question)).values())

    def verdict(self, key: Key) -> str | None:
        """What the ballots have settled: a consent takes everyone, and a vote the most."""
        question = self.stood.met[key]
        voters, tally = self.voters(question), self.tally(key, question)
        if question.kind == "consent":
            return "yes" if tally["yes"] == len(question.about) else None
        (leader, most), *rest = tally.most_common()
        is_clear = tally.total() == len(voters) and all(count < most for _, count in rest)
        return leader if is_clear or 2 * most > len(voters) else None
