"""The resolution of an open tragedy: whose love changes, and to whom."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from lovegraph.campaign import Campaign
from lovegraph.draft import Draft
from lovegraph.embrace import suggestions
from lovegraph.errors import InputError, RuleError
from lovegraph.groups import several
from lovegraph.language.phrasing import phrase, quoted, shell_word
from lovegraph.names import fold
from lovegraph.prose import listed
from lovegraph.records import Tragedy
from lovegraph.sheet_changes import arrive, fill_slot
from lovegraph.table import Question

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


def open_tragedy(campaign: Campaign, names: Iterable[str]) -> Tragedy:
    """The one open tragedy that holds these names."""
    wanted = {campaign.find(name) for name in several(names)}
    fits = [tragedy for tragedy in campaign.tragedies if wanted <= set(tragedy.members)]
    if not fits:
        whose = f" for {listed(sorted(wanted))}" if wanted else ""
        raise RuleError(f"No tragedy is open{whose}. `lovegraph show` says where things stand.")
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


def _strangers() -> Iterator[str]:
    yield "Stranger"
    yield from (f"Stranger {number}" for number in count(2))


class Resolution:
    """One tragedy being resolved. `doomed` collects those who die once loves have changed."""

    def __init__(self, draft: Draft, tragedy: Tragedy, kind: str, details: Details) -> None:
        self.draft, self.kind, self.details = draft, kind, details
        self.start = draft.campaign
        self.members = tragedy.members
        self.living = self.start.living(self.members)
        self.movable = suggestions.movable(self.start, self.members)
        self.doomed: dict[str, str | None] = {}

    def changed(self) -> list[str]:
        """The members whose love slot holds different names than it did."""
        now = suggestions.movable(self.draft.campaign, self.movable)
        return [
            name for name in now if set(self._slot(name)) != set(self.start.characters[name].love)
        ]

    def offer_change(self) -> None:
        """Offer the change of love to the players; if all refuse, the referee picks."""
        draft = self.draft
        if self.kind == "betrayal":
            for name in self.movable:
                if name not in self.changed():
                    self._ask_love(name, may_refuse=False)
        if self.changed():
            return
        for name in self.movable:
            if draft.sheet(name).player:
                self._ask_love(name, may_refuse=True)
        if not self.changed():
            denizens = [name for name in self.movable if not draft.sheet(name).player]
            likely = suggestions.likely_to_change(draft.campaign, self.members)
            prompt = "Referee, whose love changes?"
            name = draft.ask_who(prompt, "--then", denizens or self.movable, likely, None)
            self._ask_love(name, may_refuse=False)

    def verify_loves(self) -> None:
        for name in self.draft.campaign.characters:
            if self.draft.sheet(name) is not (before := self.start.characters.get(name)):
                for love in set(self._slot(name)).difference(before.love if before else ()):
                    self._verify_alive(love)
        betrayal = self.kind == "betrayal"
        if betrayal and (faithful := [n for n in self.movable if not self._has_betrayed(n)]):
            need = "every member takes a new love from outside the hook"
            raise RuleError(f"In a betrayal {need}. {self.for_example(faithful)}")
        if not self.changed():
            likely = suggestions.likely_to_change(self.draft.campaign, self.members)
            need = f"the love of {listed(self.movable, 'or')} must change"
            raise RuleError(f"In this tragedy ({self.kind}) {need}. {self.for_example([likely])}")

    def _slot(self, name: str) -> tuple[str, ...]:
        return self.draft.sheet(name).love

    def _candidates(self, name: str) -> list[str]:
        campaign = self.draft.campaign
        fitting = suggestions.turns_to(campaign, name, self.members, self.kind)
        if not fitting and self.kind not in OUTWARD:
            fitting = [n for n in self.living if n != name and n not in campaign.loves(name)]
        if self.kind != "complication" or not self.details.outsider:
            return fitting
        return list(dict.fromkeys([campaign.find(self.details.outsider), *fitting]))

    def for_example(self, names: list[str]) -> str:
        thens = [phrase(name, "loves", *self._candidates(name)[:1]) for name in names]
        stuck = self.kind == "complication" or not self._slot(names[0])
        if stuck and not self._candidates(names[0]):
            newcomer = next(n for n in _strangers() if not self.draft.campaign.in_use(n))
            thens[:1] = [f"{quoted(newcomer)} arrives", phrase(names[0], "loves", newcomer)]
        options = " ".join(f"--then {shell_word(then)}" for then in thens)
        return f"Say how with --then. For example, add:\n  --kind {self.kind} {options}"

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

    def _ask_love(self, name: str, *, may_refuse: bool) -> None:
        draft, fitting = self.draft, self._candidates(name)

        def read(text: str) -> tuple[str, ...] | None:
            if may_refuse and fold(text) == "refuse":
                return None
            if text.startswith("+"):
                return (arrive(draft, text[1:]),)
            slot = () if fold(text) == "nobody" else (draft.campaign.find(text),)
            if self.kind == "betrayal" and not slot and not fitting:
                return slot
            if slot in (self._slot(name), (name,)):
                raise RuleError(f"That would be no new love for {name}. Choose another.")
            if self.kind in OUTWARD and (not slot or slot[0] in self.members):
                raise RuleError("This new love must be someone outside the hook.")
            for love in slot:
                self._verify_alive(love)
                if self.kind == "complication":
                    self.verify_outsider(love)
            return slot

        present = listed(draft.campaign.love_slot(name)) or "nobody"
        choice = " As a player character, they may refuse to change." * may_refuse
        prompt = (
            f"{name} loves {present}. Whom now? Any name will do, or +Name for someone new.{choice}"
        )
        menu = [
            *fitting,
            *["nobody"] * (self.kind not in OUTWARD or not fitting),
        ]
        question = Question(prompt, read, "refuse" if may_refuse else menu[0], "--then", menu)
        if (slot := draft.ask(question)) is not None:
            fill_slot(draft, name, "love", slot)

    def verify_outsider(self, name: str) -> None:
        if name in self.members or not suggestions.movable(self.draft.campaign, [name]):
            raise RuleError(
                f"The outsider must be living, outside the hook and in no union: not {name}."
            )
