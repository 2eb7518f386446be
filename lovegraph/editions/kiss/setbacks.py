"""Interruptions and tragedies: what a failed excite check brings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from lovegraph import limits
from lovegraph.editions.kiss import aftereffects, leaving, obstacles
from lovegraph.editions.kiss.lookup import latest
from lovegraph.editions.kiss.naming import ask_anyone, ask_several
from lovegraph.engine.character_edits import set_state
from lovegraph.engine.draft import Draft
from lovegraph.engine.link_secrets import come_to_light
from lovegraph.engine.participants import among, gather
from lovegraph.engine.questions import Question
from lovegraph.errors import InputError
from lovegraph.knowledge.news import Tiding
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.casting import candidates
from lovegraph.model.document import values
from lovegraph.model.records import Obstacle, Romance, Tie
from lovegraph.model.secrets import is_hidden
from lovegraph.text.prose import agree, counted, listed

DISAPPROVES = "disapproves of"
_UNITS = {
    "embarrassing situation": " wits",
    "mistimed arrival": " disapproving people",
    aftereffects.MOOD_SHIFT: " kisses elsewhere",
    aftereffects.MYSTERY: " pointers",
    "sudden danger": " hits",
    "troubling realization": " days of penalty",
}


@dataclass(frozen=True)
class Choices:
    """What was decided beforehand, in case the kiss goes wrong. None leaves it to the table."""

    interruption: str | None = None
    relieve: Mapping[str, int | None] = field(default_factory=dict)
    tragedy: str | None = None
    who: str | None = None
    rival: str | None = None
    victim: str | None = None
    allies: Sequence[str] = ()

    def verify(self, campaign: Campaign, romance: Romance) -> None:
        """Refuse a mistake before the dice, or fixing it would mean rolling a bad kiss again."""
        rehearsal = Draft(campaign)
        rehearsal.ask_row("interruption", (), self.interruption)
        obstacles.choose(rehearsal, "tragedy", (), self.tragedy)
        among(campaign, filter(None, [self.who]), romance.participants, "be chosen")
        for name in filter(None, (self.rival, self.victim)):
            gather(campaign, [name], "this", least=1)


class Setback:
    """The aftermath of one kiss, given everyone's margin and who is in control."""

    def __init__(
        self,
        draft: Draft,
        romance: Romance,
        margins: dict[str, int],
        control: str,
        choices: Choices,
    ) -> None:
        self.draft, self.romance, self.choices = draft, romance, choices
        self.margins, self.control = margins, control
        self.living = draft.campaign.living(romance.participants)

    def interrupt(self) -> str:
        """Play the interruption, and return its name."""
        draft = self.draft
        row = draft.ask_row("interruption", list(self.margins), self.choices.interruption)
        named = "as the referee tells it" if row == "custom" else row
        draft.tell("interruption", f"The kiss is interrupted: {named}.", *self.margins)
        draft.show(
            Tiding("interrupted", "romance", (*self.margins,), "" if row == "custom" else row)
        )
        shares = dict.fromkeys(self.margins, 0)
        for name, margin in self.margins.items():
            if margin < 0:
                whole = -(margin // 2) if row == aftereffects.MYSTERY else -margin
                taken = self._relief(name, whole, _UNITS.get(row, ""))
                shares[name] += whole - taken
                shares[self.control] += taken
        for name, amount in shares.items():
            if amount:
                self._bear(row, name, amount)
        return row

    def _relief(self, name: str, whole: int, unit: str) -> int:
        most = whole // 2
        if name == self.control or not most:
            return 0
        if name in self.choices.relieve:
            wanted = self.choices.relieve[name]
            taken = most if wanted is None else min(wanted, most)
        else:

            def read(text: str) -> int:
                if (amount := values.count(text)) > most:
                    raise InputError(f"{name} bears at least half, so take 0 to {most}.")
                return amount

            prompt = f"{name} owes {whole}{unit}. "
            prompt += f"How much does {self.control} take over, up to {most}?"
            taken = self.draft.ask(
                Question("relief", [self.control, name], prompt, read, "0", to=self.control)
            )
        if taken:
            text = f"{self.control} takes over {taken} of {name}'s {whole}."
            self.draft.tell("relief", text, self.control, name)
        return taken

    def _bear(self, row: str, name: str, amount: int) -> None:
        draft = self.draft
        if row in ("embarrassing situation", "sudden danger"):
            key = "hits" if row == "sudden danger" else "wits"
            draft.need_score(name, key)
            draft.shift(name, key, -amount, minor=False)
        elif row in (aftereffects.MOOD_SHIFT, aftereffects.MYSTERY):
            aftereffects.owe(draft, self.romance, name, row, amount)
        elif row == "troubling realization":
            days = min(limits.NUMBER, draft.sheet(name).troubled_days + amount)
            draft.edit(name, troubled_days=days)
            draft.tell(
                "troubled", f"{name} has a penalty on Heart for {counted(days, 'day')}.", name
            )
        elif row == "mistimed arrival":
            people = counted(amount, "disapproving person finds", "disapproving people find")
            total = min(limits.NUMBER, draft.sheet(name).disapproval + amount)
            draft.edit(name, disapproval=total)
            draft.tell("disapproval", f"{people} out about {name} (now {total}).", name)
            self._name_critics(name, amount)
        else:
            text = f"{name} owes a consequence of {amount}; a statement records it."
            draft.tell("consequence", text, name)

    def _name_critics(self, name: str, most: int) -> None:
        """Those who are named stay on the web, as ties."""
        draft = self.draft
        ties = draft.campaign.filed("tie end", name)
        known = [tie.source for tie in ties if tie.label == DISAPPROVES]
        people = [name, *(other for other in self.living if other != name)]
        if not (offered := candidates(draft.campaign, "disapprover", people, barred=known)):
            return
        secret = draft.secret or is_hidden(draft.campaign, latest(draft, self.romance))
        prompt = f"Who finds out, and disapproves of {name}?"
        for critic in islice(ask_several(draft, "critic", prompt, people, offered), most):
            if critic not in known:
                draft.add(Tie(critic, name, DISAPPROVES, secret=secret))
            draft.tell("tie", f"{critic} {DISAPPROVES} {name}.", critic, name)

    def strike(self) -> str:
        """Play the tragedy, and return its name."""
        draft, romance = self.draft, self.romance
        obstacle = obstacles.choose(draft, "tragedy", self.living, self.choices.tragedy)
        draft.tell("tragedy", f"Tragedy strikes {romance.name}: {obstacle.name}.", *self.living)
        draft.show(Tiding("struck", "romance", tuple(self.living), obstacle.name))
        come_to_light(draft, latest(draft, romance))
        others = [r for r in draft.campaign.romances if r.identity is not romance.identity]
        obstacles.witness(draft, "tragedy", others, lambda _, o: bool({*o.who} & {*self.living}))
        rows: list[Callable[[Obstacle], None]] = [
            self._apathy,
            self._betrayal,
            self._fortune,
            self._illness,
            self._rival,
            self._death,
        ]
        by_name = dict(zip(ruleset.row_names("kiss", "tragedy"), rows, strict=True))
        by_name.get(obstacle.name, self._add)(obstacle)
        return obstacle.name

    def _add(self, obstacle: Obstacle, *who: str) -> None:
        obstacles.add(self.draft, self.romance, replace(obstacle, who=who))

    def _one(self, kind: str, prompt: str) -> str:
        worst = min(self.margins, key=self.margins.__getitem__)
        return self.draft.ask_who(kind, prompt, self.living, worst, self.choices.who)

    def _apathy(self, obstacle: Obstacle) -> None:
        name = self._one("quitter", "Who quits?")
        leaving.withdraw(self.draft, self.romance, name, as_a=replace(obstacle, who=(name,)))

    def _betrayal(self, obstacle: Obstacle) -> None:
        draft, traitor = self.draft, self._one("betrayer", "Who does something terrible?")
        betrayed = [name for name in self.living if name != traitor]
        draft.tell("betrayal", f"{traitor} betrays {listed(betrayed)}.", traitor, *betrayed)
        for name in betrayed:
            draft.shift(name, "wits", -draft.campaign.score(name, "wits"), minor=False)
        for name in betrayed:
            for romance in draft.campaign.romances_of(name):
                for old in () if draft.campaign.locked(romance) else romance.obstacles:
                    if old.name == obstacle.name and name not in old.who:
                        obstacles.swap(draft, romance, old, replace(old, who=(*old.who, name)))
            obstacles.witness_betrayals(draft, draft.campaign.romances_of(name))
        self._add(obstacle, *betrayed)

    def _fortune(self, obstacle: Obstacle) -> None:
        draft = self.draft
        lost = [str(asset) for name in self.living for asset in draft.sheet(name).assets]
        for name in self.living:
            if assets := draft.sheet(name).assets:
                draft.edit(name, assets=())
                draft.tell("asset", f"{name} loses {listed(map(str, assets))}.", name)
        strapped = [name for name in draft.campaign if draft.sheet(name).strapped]
        offered = candidates(draft.campaign, "ally", self.living, barred=strapped)
        allies = self.choices.allies or list(
            ask_several(draft, "ally", "Which ally is strapped too?", self.living, offered)
        )
        for name in dict.fromkeys([*self.living, *draft.campaign.living(allies)]):
            set_state(draft, name, "strapped")
        self._add(
            replace(obstacle, about=obstacle.about or (f"lost {listed(lost)}" if lost else ""))
        )

    def _illness(self, obstacle: Obstacle) -> None:
        for name in self.living:
            self.draft.edit(name, diseased=True)
        text = f"{agree(self.living, 'catches', 'catch')} a dangerous disease."
        self.draft.tell("disease", text, *self.living)
        self._add(obstacle)

    def _rival(self, obstacle: Obstacle) -> None:
        offered = candidates(self.draft.campaign, "influential rival", self.living)
        rival = ask_anyone(
            self.draft, "rival", "Who is the rival?", self.living, offered, self.choices.rival
        )
        text = f"{listed(rival) or 'A rival'} lives to wreck {self.romance.name}."
        self.draft.tell("rival", text, *rival, *self.living)
        self._add(obstacle, *rival)

    def _death(self, obstacle: Obstacle) -> None:
        draft, mourner = (
            self.draft,
            self._one("mourner", "Someone will die. Which participant mourns them?"),
        )
        offered = candidates(draft.campaign, "victim", [mourner], barred=self.living)
        victim = ask_anyone(draft, "victim", "Who dies?", [mourner], offered, self.choices.victim)
        self._add(obstacle, *victim)
        for name in victim:
            leaving.die(draft, name)
        draft.edit(mourner, mourning=True)
        text = f"{mourner} mourns {listed(victim) or 'a death'}, and kisses nobody until a respite."
        draft.tell("mourning", text, mourner)
