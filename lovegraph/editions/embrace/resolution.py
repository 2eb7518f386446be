"""The resolution of an open tragedy: whose love changes, and to whom."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from typing import NamedTuple

from lovegraph.editions.embrace import suggestions
from lovegraph.editions.embrace.harms import strikers
from lovegraph.engine.character_edits import arrive, fill_slot
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import several
from lovegraph.engine.questions import Question
from lovegraph.errors import InputError, LovegraphError, RuleError
from lovegraph.model.boundaries import may_love, minors, off_limits
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Tragedy
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.names import fold
from lovegraph.text.prose import listed

# The rows whose new love comes from outside the hook.
OUTWARD = ("betrayal", "complication")


@dataclass(frozen=True)
class Details:
    """The referee's choices within a row. None leaves a choice to the table."""

    victim: str | None = None
    harm: str | None = None
    loyalty: str | None = None
    outsider: str | None = None
    asset: str | None = None


NO_DETAILS = Details()


class NewLove(NamedTuple):
    """What a love slot is to hold. A `newcomer` has yet to arrive."""

    slot: tuple[str, ...]
    newcomer: bool = False


def open_tragedy(campaign: Campaign, names: Iterable[str]) -> Tragedy:
    """The one open tragedy that holds these names."""
    wanted = {campaign.find(name) for name in several(names)}
    fits = [tragedy for tragedy in campaign.tragedies if wanted <= set(tragedy.members)]
    if not fits:
        whose = f" for {listed(sorted(wanted))}" if wanted else ""
        raise RuleError(f"No tragedy is open{whose}.", command=("show",))
    if len(fits) > 1 and fits[0].members != fits[1].members:
        each = "; ".join(listed(tragedy.members) for tragedy in fits)
        raise InputError(f"Several tragedies are open: {each}. Name a member of the one you mean.")
    return fits[0]


def close_lapsed(draft: Draft) -> None:
    """Close each tragedy that has nobody left whose love it could change."""
    for tragedy in draft.campaign.tragedies:
        if not suggestions.movable(draft.campaign, tragedy.members):
            draft.drop(tragedy)
            text = f"The tragedy of {listed(tragedy.members)} closes, with no love left to change."
            draft.tell("tragedy", text, *tragedy.members)


class Resolution:
    """One tragedy being resolved. `doomed` collects those who die once loves have changed."""

    def __init__(self, draft: Draft, tragedy: Tragedy, kind: str, details: Details) -> None:
        self.draft, self.kind, self.details = draft, kind, details
        self.start = draft.campaign
        self.members = tragedy.members
        self.living = self.start.living(self.members)
        self.movable = suggestions.movable(self.start, self.members)
        self.severity = suggestions.severity(self.start, self.members)
        self.strikers = strikers(self.start, self.members)
        self.doomed: dict[str, str | None] = {}
        self.agreed: tuple[str, ...] = ()

    def rehearsal(self) -> "Resolution":
        trial = copy(self)
        trial.draft, trial.doomed = self.draft.rehearsal(), dict(self.doomed)
        return trial

    def changed(self) -> list[str]:
        """The members whose love slot holds different names than it did."""
        now = suggestions.movable(self.draft.campaign, self.movable)
        return [
            name for name in now if set(self._slot(name)) != set(self.start.characters[name].love)
        ]

    def offer_change(self) -> None:
        """Offer the change of love to the players; if all refuse, the referee picks."""
        draft = self.draft
        players = [name for name in self.movable if draft.sheet(name).player]
        if self.kind == "betrayal":
            faithful = [name for name in self.movable if name not in self.changed()]
            self._ask_loves([name for name in faithful if name in players], may_stay_empty=True)
            for name in (name for name in faithful if name not in players):
                self._ask_loves([name], may_stay_empty=True)
        if self.changed():
            return
        self._ask_loves(players, may_refuse=True)
        if not self.changed():
            denizens = [name for name in self.movable if not draft.sheet(name).player]
            likely = suggestions.likely_to_change(draft.campaign, self.members)
            prompt = "Referee, whose love changes?"
            self._ask_loves([draft.ask_who("whose love", prompt, denizens or self.movable, likely)])

    def verify_loves(self) -> None:
        for name in self.draft.campaign.characters:
            if self.draft.sheet(name) is not (before := self.start.characters.get(name)):
                for love in set(self._slot(name)).difference(before.love if before else ()):
                    self._verify_alive(love)
        betrayal = self.kind == "betrayal"
        if betrayal and (faithful := [n for n in self.movable if not self._has_betrayed(n)]):
            need = "every member takes a new love from outside the hook"
            raise self.unchanged(f"In a betrayal {need}.", faithful)
        if not self.changed():
            likely = suggestions.likely_to_change(self.draft.campaign, self.members)
            need = f"the love of {listed(self.movable, 'or')} must change"
            raise self.unchanged(f"In this tragedy ({self.kind}) {need}.", [likely])

    def _slot(self, name: str) -> tuple[str, ...]:
        return self.draft.sheet(name).love

    def _candidates(self, name: str) -> list[str]:
        campaign = self.draft.campaign
        fitting = suggestions.turns_to(campaign, name, self.members, self.kind)
        if not fitting and self.kind not in OUTWARD:
            fellows = (n for n in self.living if n not in campaign.loves(name))
            fitting = [other for other in fellows if may_love(campaign, name, other)]
        if self.kind != "complication" or not self.details.outsider:
            return fitting
        outsider = campaign.find(self.details.outsider)
        return [] if minors(campaign, (name, outsider)) else [outsider]

    def unchanged(self, need: str, names: list[str]) -> RuleError:
        """The refusal of a resolution in which these loves did not change, with an example."""
        thens = [phrase(name, "loves", *self._candidates(name)[:1]) for name in names]
        stuck = self.kind == "complication" or not self._slot(names[0])
        if stuck and off_limits(self.draft.sheet(names[0])):
            thens = []
        elif stuck and not self._candidates(names[0]):
            newcomer = suggestions.stranger(self.draft.campaign)
            thens[:1] = [f"{quoted(newcomer)} arrives", phrase(names[0], "loves", newcomer)]
        return RuleError(f"{need} Say how, in statements.", kind=self.kind, then=thens)

    def _verify_alive(self, love: str) -> None:
        sheet = self.draft.campaign.characters.get(love)
        if sheet and sheet.destroyed:
            raise RuleError(f"A new love must be living, and {love} is destroyed. Choose another.")

    def _has_betrayed(self, name: str) -> bool:
        slot = self._slot(name)
        if not slot:
            return not suggestions.new_loves(self.start, name, self.members)
        return name in self.changed() and set(self.draft.campaign.loves(name)).isdisjoint(
            self.members
        )

    def _ask_loves(self, names: list[str], **leeway: bool) -> None:
        draft = self.draft
        draft.table.expect(self._love_question(name, **leeway) for name in names)
        for name in names:
            if love := draft.ask(self._love_question(name, **leeway)):
                if love.newcomer:
                    arrive(draft, love.slot[0])
                fill_slot(draft, name, "love", love.slot)

    def _love_question(
        self, name: str, *, may_refuse: bool = False, may_stay_empty: bool = False
    ) -> Question[NewLove | None]:
        draft, fitting = self.draft, self._candidates(name)
        if self.kind == "complication" and self.details.outsider:
            self._verify_new(name, (draft.campaign.find(self.details.outsider),))

        def read(text: str) -> NewLove | None:
            word = "" if text in fitting else fold(text)
            if may_refuse and word == "refuse":
                return None
            love = NewLove(())
            if word.startswith("+"):
                love = NewLove((draft.free_name(text[1:]),), newcomer=True)
            elif word != "nobody":
                love = NewLove((draft.campaign.find(text),))
            if love.slot or fitting or not may_stay_empty:
                self._verify_new(name, love.slot)
            return love

        def accepted(text: str) -> bool:
            with suppress(LovegraphError):
                return bool(read(text))
            return False

        menu = list(filter(accepted, [*fitting, "nobody"]))
        if not (menu or off_limits(draft.sheet(name)) or self.details.outsider):
            menu = [f"+{suggestions.stranger(draft.campaign)}"]
        present = listed(draft.campaign.love_slot(name)) or "nobody"
        asked, hint = (
            f"{name} loves {present}. Whom now?",
            "Any name will do, or +Name for someone new.",
        )
        # Enter must never give a player's character a love that the player did not choose.
        default = None if draft.sheet(name).player else next(iter(menu), None)
        question = Question(
            "new love", [name], asked, read, default, menu, option="then", hint=hint, person=True
        )
        if may_refuse:
            hint += " As a player character, they may refuse to change."
            question = replace(question, default="refuse", words=["refuse"], hint=hint)
        return replace(question, to=name)

    def _verify_new(self, name: str, slot: tuple[str, ...]) -> None:
        """Refuse now what would make the resolution fail later."""
        if slot in (self._slot(name), (name,)):
            raise RuleError(f"That would be no new love for {name}. Choose another.")
        if self.kind in OUTWARD and (not slot or slot[0] in self.members):
            raise RuleError("This new love must be someone outside the hook.")
        for love in slot:
            self._verify_alive(love)
            if self.kind != "complication":
                continue
            if love in self.start.loves(name):
                raise RuleError(f"{name} loves {love} already. Choose another.")
            named = self.details.outsider and self.draft.campaign.find(self.details.outsider)
            if named and love != named:
                raise RuleError(f"This new love goes to the outsider, {named}.")
            if love in self.draft.campaign.characters:
                self.verify_outsider(love)

    def verify_outsider(self, name: str) -> None:
        if name in self.members or not suggestions.movable(self.draft.campaign, [name]):
            raise RuleError(
                f"The outsider must be living, outside the hook and in no union: not {name}."
            )
