"""What the romances promise for the next evening."""

from collections.abc import Iterator

from lovegraph.editions.kiss import obstacles
from lovegraph.editions.kiss.aftereffects import lingering
from lovegraph.editions.kiss.ceremony import disruptors, is_ready
from lovegraph.editions.kiss.forecast import forecast_of
from lovegraph.editions.kiss.planning.possible_kisses import kisses_in
from lovegraph.editions.protocol import Cue
from lovegraph.engine.dice import percent
from lovegraph.model.acquaintance import acquaintances
from lovegraph.model.boundaries import may_love
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import agree, listed


class KissBriefing:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def threats(self, name: str) -> Iterator[Cue]:
        campaign, romances = self.campaign, self._open(name)
        for romance in romances:
            if rivals := campaign.rivals(romance):
                yield Cue(f"{agree(rivals, 'stands', 'stand')} against {romance.name}.")
            if kiss := next((k for k in kisses_in(campaign, romance, {name}) if k.fraught), None):
                yield Cue(f"Any failed check in a kiss of {listed(kiss.kiss)} is a tragedy.")
        for romance in campaign.romances:
            if name in campaign.grudges(romance):
                who = agree(campaign.living(romance.participants), "holds", "hold")
                yield Cue(f"{who} a Grudge against {name}, which can buy interference.")
        for romance in (each for each in romances if campaign.living(each.participants)[1:]):
            if named := [str(each) for each in disruptors(campaign, romance) if each.who]:
                yield Cue(
                    f"A ceremony for {romance.name} would be disrupted by {listed(named, most=2)}."
                )
        for romance in romances:
            for obstacle in romance.obstacles[:1]:
                yield Cue(f"{romance.name} faces an obstacle: {obstacle}.")

    def opportunities(self, name: str) -> Iterator[Cue]:
        campaign, romances = self.campaign, self._open(name)
        for romance in (each for each in romances if is_ready(campaign, each)):
            yield Cue(f"{romance.name} is ready for its ceremony.")
        kisses = [k for each in romances for k in kisses_in(campaign, each, {name}) if k.allowed]
        for kiss in sorted(kisses, key=lambda each: -each.passion):
            others = listed(each for each in kiss.kiss if each != name)
            yield Cue(
                f"A kiss with {others} would bring passion {percent(kiss.passion)} of the time."
            )
        for romance in romances:
            for obstacle in (each for each in romance.obstacles if each.name != obstacles.QUITTING):
                left = "; ".join(condition.text for condition in obstacles.unmet(obstacle))
                yield Cue(f"{romance.name} gains dedication by clearing {obstacle.name}: {left}.")
        partners = {n for romance in campaign.romances_of(name) for n in romance.participants}
        for other in campaign.living(acquaintances(campaign, name)):
            free = not (campaign.united_with(name) or campaign.united_with(other))
            if free and other not in partners and may_love(campaign, name, other):
                yield Cue(f"{name} knows {other}, and could begin a romance.")

    def loose_ends(self) -> Iterator[Cue]:
        if not self.campaign.romances:
            yield Cue("Nobody is in a romance yet. `lovegraph romance start` begins one.")
        yield from map(Cue, lingering(self.campaign))

    def moves(self) -> Iterator[tuple[float, Cue]]:
        campaign = self.campaign
        for romance in (each for each in campaign.romances if not campaign.locked(each)):
            members = campaign.living(romance.participants)
            for name in [n for n in members if not campaign.characters[n].player][:1]:
                about = name, *(other for other in members if other != name)
                if is_ready(campaign, romance):
                    text = f"{name} calls for the ceremony of {romance.name}."
                    yield 1, Cue(text, ("ceremony", romance.name), about)
                yield from self._advances(name, romance)

    def _advances(self, name: str, romance: Romance) -> Iterator[tuple[float, Cue]]:
        campaign = self.campaign
        for other in (n for n in campaign.living(romance.participants) if n != name):
            kiss = forecast_of(campaign, (name, other), romance)
            if not campaign.together(kiss.kiss):
                place = campaign.characters[other].location
                journey = "apply", f"{quoted(name)} moves to {quoted(place)}"
                yield (
                    float(kiss.passion) / 2,
                    Cue(f"{name} travels to {place}, to see {other}.", journey, kiss.kiss),
                )
            elif kiss.allowed:
                text = f"{name} kisses {other} ({percent(kiss.passion)} passion)."
                yield float(kiss.passion), Cue(text, ("kiss", *kiss.kiss), kiss.kiss)

    def _open(self, name: str) -> list[Romance]:
        return [each for each in self.campaign.romances_of(name) if not self.campaign.locked(each)]
