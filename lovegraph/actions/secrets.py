"""The referee's list of what is secret, who knows it, and who is misled."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lovegraph.errors import Advice
from lovegraph.knowledge.view import players_view
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.dumping import record_table
from lovegraph.model.document.schema import KINDS
from lovegraph.model.graph import slot
from lovegraph.model.records import SLOTS, VERBS, Bond, Romance, Tie, members_of
from lovegraph.model.secrets import secret_keys
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.prose import agree, excerpt, listed
from lovegraph.text.report import Command, Line, Report, part


@dataclass(frozen=True)
class Secret:
    """One hidden thing: its `kind` is a key of a sheet, `bond`, `romance` or `tie`."""

    kind: str
    about: tuple[str, ...]
    text: str
    known_to: tuple[str, ...]

    def __str__(self) -> str:
        knowing = agree(self.known_to, "knows", "know") if self.known_to else "No player knows"
        return f"{self.text}. {knowing}."


@dataclass(frozen=True)
class Rumour:
    """What `who`, or with None the players, take a slot to hold; and the statement to `end` it."""

    who: str | None
    about: str
    slot: str
    believed: tuple[str, ...]
    truth: tuple[str, ...]
    false: bool
    end: str

    def __str__(self) -> str:
        verb, holder = (
            VERBS[self.slot],
            f"{self.who} believes" if self.who else "The players believe",
        )
        truth = (
            f"False: {self.about} {verb} {listed(self.truth) or 'nobody'}"
            if self.false
            else "That is true"
        )
        return f"{holder} that {self.about} {verb} {listed(self.believed) or 'nobody'}. {truth}."

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.who, self.about, *self.believed)))


@dataclass(frozen=True)
class Secrets:
    """The answer to `secrets`.

    Attributes:
        secrets: Each hidden thing, as its `kind`, whom it is `about`, its `text`, and the player
            characters whom it is `known_to`. Those that someone knows come first.
        beliefs: Each belief, as `who` holds it `about` whose `slot`, what is `believed`, the
            `truth`, whether it is `false`, and the statement that would `end` it. The false come
            first.
    """

    secrets: tuple[Secret, ...]
    beliefs: tuple[Rumour, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            key: [
                {k: list(x) if isinstance(x, tuple) else x for k, x in vars(each).items()}
                for each in group
            ]
            for key, group in vars(self).items()
        }

    def report(self) -> Report:
        if not (self.beliefs or self.secrets):
            return Report("", [part("", [Advice("Nothing is secret.", command=("hide", ...))])])
        beliefs = (
            Line(
                str(each), who=each.people, commands=[Command(("apply", each.end), label="End it")]
            )
            for each in self.beliefs
        )
        secrets = (Line(str(each), who=each.about) for each in self.secrets)
        room = 20 - 3 * min(4, len(self.beliefs))
        return Report(
            "",
            [part("Beliefs", beliefs, "list", most=5), part("Secrets", secrets, "list", most=room)],
        )


def find_secrets(campaign: Campaign, name: str | None = None) -> Secrets:
    """What is secret and who knows it, and each belief beside the truth.

    Args:
        campaign: The whole campaign.
        name: Only what is about this character, or is known or believed by them.

    Raises:
        InputError: The name fits nobody.

    Example:
        >>> lovegraph.find_secrets(verona, "Apothecary").secrets[0].text
        'Apothecary exists'
    """
    views = {
        n: players_view(campaign, n) for n, sheet in campaign.characters.items() if sheet.player
    }
    secrets = [*_of_sheets(campaign, views), *_of_links(campaign, views)]
    beliefs = list(rumours(campaign))
    if name is not None:
        name = campaign.find(name)
        secrets = [each for each in secrets if name in (*each.about, *each.known_to)]
        beliefs = [each for each in beliefs if name in (each.who, each.about, *each.believed)]
    secrets.sort(key=lambda each: (not each.known_to, each.kind in SLOTS))
    return Secrets(tuple(secrets), tuple(sorted(beliefs, key=lambda each: not each.false)))


def rumours(campaign: Campaign) -> Iterator[Rumour]:
    for belief in campaign.beliefs:
        about = belief.about
        for key, entries in belief.slots.items():
            unions = (campaign.find_bond(x) for x in entries if x not in campaign.characters)
            fellows = campaign.living(n for union in unions for n in union.members if n != about)
            believed = (*(x for x in entries if x in campaign.characters), *fellows)
            truth = slot(campaign, about, key)
            holder = (
                f"{quoted(belief.who)} no longer believes"
                if belief.who
                else "the players no longer believe"
            )
            end = f"{holder} {phrase(about, VERBS[key], *believed)}"
            yield Rumour(belief.who, about, key, believed, truth, {*believed} != {*truth}, end)


def _of_sheets(campaign: Campaign, views: dict[str, Campaign]) -> Iterator[Secret]:
    for name, sheet in campaign.characters.items():
        table, seeing = None, {who: view for who, view in views.items() if name in view.characters}
        for key in secret_keys(campaign, sheet):
            if key == "name":
                yield Secret(key, (name,), f"{name} exists", tuple(seeing))
            elif key in SLOTS and (truth := slot(campaign, name, key)):
                knowing = (w for w, view in seeing.items() if {*slot(view, name, key)} == {*truth})
                text = f"{name} {VERBS[key]} {listed(truth, most=6)}"
                yield Secret(key, (name, *truth), text, tuple(knowing))
            elif key not in SLOTS and key in (table := table or record_table(campaign, sheet)):
                value = getattr(sheet, key)
                knowing = (w for w, view in seeing.items() if getattr(view[name], key) == value)
                text = (
                    f"{name} is {'dead' if key == 'destroyed' else key}"
                    if value is True
                    else f"{name}'s {key}: {excerpt(table[key])}"
                )
                yield Secret(key, (name,), text, tuple(knowing))


def _of_links(campaign: Campaign, views: dict[str, Campaign]) -> Iterator[Secret]:
    links: list[Bond | Romance | Tie] = [*campaign.bonds, *campaign.romances, *campaign.ties]
    for link in (each for each in links if each.secret):
        members, kind = members_of(link), KINDS[type(link)]
        told = (*link.known_to, *(members if kind != "tie" else ()))
        knowing = (
            w for w, view in views.items() if w in told and {*members} <= view.characters.keys()
        )
        text = (
            str(link)
            if isinstance(link, Tie)
            else f"{agree(members, 'is', 'are')} in the {kind} {link.name}"
        )
        yield Secret(kind, members, text, tuple(knowing))
