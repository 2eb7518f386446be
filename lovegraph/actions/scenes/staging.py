"""A match becomes a scene: its templates are filled in, and its commands tried."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from lovegraph.actions.scenes.matching import Match
from lovegraph.actions.scenes.patterns import BLANK, Way, fill
from lovegraph.actions.scenes.trial import Trial
from lovegraph.model.campaign import Campaign
from lovegraph.model.secrets import is_hidden
from lovegraph.statements.phrasing import quoted
from lovegraph.text.names import fold
from lovegraph.text.prose import listed
from lovegraph.text.report import Command, Line, Part, part

# The options that a command takes several of.
LISTS = ("then", "to", "grudge", "decline")


@dataclass(frozen=True)
class Outcome:
    """One way in which a scene may go: what `happens`, what `follows`, and its `command`.

    It may have a `price`, which is a second command.
    """

    happens: str
    follows: str
    command: Command
    price: Command | None = None
    ends: frozenset[Hashable] = field(default=frozenset(), repr=False)

    @property
    def commands(self) -> list[Command]:
        return [self.command, *filter(None, [self.price])]

    def __str__(self) -> str:
        return f"{self.happens} {self.follows}".strip()


@dataclass(frozen=True)
class Scene:
    """Something to play.

    Attributes:
        pattern: The name of the pattern that it came from.
        title: What heads it.
        who: Those who are in it, the one whom it turns on first.
        player: The player character whose own scene it is, or None.
        place: Where it is set, if the campaign has places.
        arriving: Those who are elsewhere now, with where that is.
        because: The facts that call for it.
        text: What happens.
        stakes: What may be won or lost.
        outcomes: The ways in which it may go, each as what `happens`, what `follows` by the rules,
            and the `commands` that play it. Each starts from the campaign as it stands.
        before: The numbers of the scenes that may undo what it rests on, and so should follow it.
    """

    pattern: str
    title: str
    who: tuple[str, ...]
    player: str | None
    place: str
    arriving: dict[str, str]
    because: tuple[str, ...]
    text: str
    stakes: str
    outcomes: tuple[Outcome, ...]
    before: tuple[int, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "who": [*self.who],
            "because": [*self.because],
            "outcomes": [*map(str, self.outcomes)],
            "commands": [x.arguments for each in self.outcomes for x in each.commands],
            "before": [*self.before],
        }

    def as_part(self, number: int, *, folded: bool) -> Part:
        cast = listed(
            f"{n} (from {self.arriving[n]})" if n in self.arriving else n for n in self.who
        )
        lines = [
            Line(
                f"{cast}, at {self.place}." if self.place else f"{cast}.", lead="Who", who=self.who
            ),
            Line(" ".join(self.because), lead="Why now"),
            Line(self.text, lead="Scene"),
            Line(self.stakes, lead="Stakes"),
        ]
        if self.before:
            later = f"{'scenes' if self.before[1:] else 'scene'} {listed(map(str, self.before))}"
            lines.append(Line(f"Run it before {later}, which may undo it.", lead="Order"))
        leads = ["Either" if self.outcomes[1:] else "Then", *["Or"] * len(self.outcomes[1:])]
        for lead, each in zip(leads, self.outcomes, strict=True):
            # A page opens the secrets of the first whom a line names.
            verb, subject, *_ = each.command.words
            who = [*subject.split("/"), *reversed(self.who)] if verb == "reveal" else []
            lines.append(Line(str(each), lead=lead, who=who, commands=[each.command]))
            if each.price:
                price = " ".join(f"{statement}." for statement in each.price.words[1:])
                lines.append(Line(price, lead="and", commands=[each.price]))
        heading = f"{number}. {self.title}" + (f" (for {self.player})" if self.player else "")
        return part(heading, lines, "steps", most=0 if folded else None)


def player_of(campaign: Campaign, match: Match) -> str | None:
    return next((name for name in match.who if campaign.characters[name].player), None)


def staged(campaign: Campaign, match: Match, trial: Trial, turn: int) -> Scene | None:
    """None if it cannot be played. A pattern's texts are used by `turn`."""
    pattern, sheets = match.pattern, campaign.characters
    places = {name: sheets[name].location for name in match.who if sheets[name].location}
    # The fewest travel, and in a tie the lead stays put.
    folded = [*map(fold, places.values())]
    place = max(places.values(), key=lambda each: folded.count(fold(each)), default="")
    if pattern.at:
        place = sheets[match.roles[pattern.at]].location or place
    values = {"place": place, **match.words, **match.roles}

    def said(template: str) -> str:
        return fill(template, values.__getitem__)

    outcomes = []
    for way in (each for each in pattern.ways if each.edition in (None, campaign.edition)):
        secrecy = _secrecy(campaign, match, way)
        command = _command(way, match, values, secrecy)
        price = _command(Way("", ["apply", *way.price]), match, values, secrecy)
        if command and (tried := trial.outcome(command)):
            price = price if way.price and price and trial.outcome(price) else None
            outcomes.append(Outcome(said(way.says), tried.follows, command, price, tried.ends))
        elif way.needed:
            return None
    if not outcomes:
        return None
    return Scene(
        pattern=pattern.name,
        title=said(pattern.title),
        who=match.who,
        player=player_of(campaign, match),
        place=place,
        arriving={name: each for name, each in places.items() if fold(each) != fold(place)},
        because=tuple(_reasons(match)),
        text=said(pattern.texts[turn % len(pattern.texts)]),
        stakes=said(pattern.stakes),
        outcomes=tuple(outcomes),
    )


def _reasons(match: Match) -> Iterator[str]:
    told = dict.fromkeys(link.why for link in match.links if link.why)
    yield from told or [f"Nothing else in the campaign calls on {match.who[0]} tonight."]


def _secrecy(campaign: Campaign, match: Match, way: Way) -> dict[str, object]:
    """A scene that rests on a secret is seen only by those in it, unless it goes `public`."""
    sheets = campaign.characters
    if any(is_hidden(campaign, sheets[name]) for name in match.roles.values()):
        return {"secret": True}
    if way.public or not any(link.secret for link in match.links):
        return {}
    present = [name for name in match.who if sheets[name].player]
    return {"seen_by": present} if present else {"secret": True}


def _command(
    way: Way, match: Match, values: dict[str, str], secrecy: dict[str, object]
) -> Command | None:
    def filled(template: str, *, statement: bool) -> str:
        quote = quoted if statement and not BLANK.fullmatch(template) else str
        return fill(template, lambda name: quote(values[name]))

    verb, *words = way.run
    options: dict[str, object] = {}
    for key, given in way.options.items():
        if value := given if isinstance(given, bool) else filled(given, statement=key == "then"):
            options[key] = [value] if key in LISTS else value
    if verb == "reveal":
        reveal = next((link.reveal for link in match.links if link.reveal), None)
        return reveal and replace(reveal, options={**reveal.options, **options}, label="")
    options |= secrecy
    return Command((verb, *(filled(x, statement=verb == "apply") for x in words)), options)
