"""What the romances promise for the next evening."""

from collections.abc import Iterator

from lovegraph.editions.kiss import obstacles
from lovegraph.editions.kiss.aftereffects import lingering
from lovegraph.editions.kiss.ceremony import is_ready
from lovegraph.editions.kiss.disruptors import disruptors
from lovegraph.editions.kiss.forecast import forecast_of
from lovegraph.editions.kiss.planning.hooks import kisses_in
from lovegraph.engine.dice import percent
from lovegraph.errors import Advice
from lovegraph.model.acquaintance import acquaintances
from lovegraph.model.boundaries import may_love, minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import agree, listed
from lovegraph.text.report import Command, Line


class KissBriefing:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def threats(self, name: str) -> Iterator[Line]:
        campaign, romances = self.campaign, self._open(name)
        for romance in romances:
            if rivals := campaign.rivals(romance):
                yield Line(
                    f"{agree(rivals, 'stands', 'stand')} against {romance.name}.",
                    who=(*rivals, *romance.participants),
                )
            if kiss := next((k for k in kisses_in(campaign, romance, {name}) if k.fraught), None):
                yield Line(
                    f"Any failed check in a kiss of {listed(kiss.kiss)} is a tragedy.",
                    who=kiss.kiss,
                )
        for romance in campaign.romances:
            if name in campaign.grudges(romance):
                holders = agree(campaign.living(romance.participants), "holds", "hold")
                text = f"{holders} a Grudge against {name}, which can buy interference."
                yield Line(text, who=(name, *romance.participants))
        for romance in (each for each in romances if campaign.living(each.participants)[1:]):
            if named := [each for each in disruptors(campaign, romance) if each.who]:
                by = listed(map(str, named), most=2)
                who = (*romance.participants, *(each.who for each in named if each.who))
                yield Line(f"A ceremony for {romance.name} would be disrupted by {by}.", who=who)
        for romance in romances:
            for obstacle in romance.obstacles[:1]:
                yield Line(
                    f"{romance.name} faces an obstacle: {obstacle}.",
                    who=(*romance.participants, *obstacle.who),
                )

    def opportunities(self, name: str) -> Iterator[Line]:
        campaign = self.campaign
        romances = [x for x in self._open(name) if not minors(campaign, x.participants)]
        for romance in (each for each in romances if is_ready(campaign, each)):
            yield Line(f"{romance.name} is ready for its ceremony.", who=romance.participants)
        kisses = [k for each in romances for k in kisses_in(campaign, each, {name}) if k.allowed]
        for kiss in sorted(kisses, key=lambda each: -each.passion):
            others = listed(each for each in kiss.kiss if each != name)
            yield Line(
                f"A kiss with {others} would bring passion {percent(kiss.passion)} of the time.",
                who=kiss.kiss,
            )
        for romance in romances:
            for obstacle in (each for each in romance.obstacles if each.name != obstacles.QUITTING):
                left = "; ".join(condition.text for condition in obstacles.unmet(obstacle))
                text = f"{romance.name} gains dedication by clearing {obstacle.name}: {left}."
                yield Line(text, who=(*romance.participants, *obstacle.who))
        partners = {n for romance in campaign.romances_of(name) for n in romance.participants}
        for other in campaign.living(acquaintances(campaign, name)):
            free = not (campaign.united_with(name) or campaign.united_with(other))
            if free and other not in partners and may_love(campaign, name, other):
                yield Line(f"{name} knows {other}, and could begin a romance.", who=(name, other))

    def loose_ends(self) -> Iterator[Line]:
        if not self.campaign.romances:
            yield Line(Advice("Nobody is in a romance yet.", command=("romance start", ...)))
        yield from lingering(self.campaign)

    def moves(self) -> Iterator[tuple[float, Line]]:
        campaign = self.campaign
        for romance in (each for each in campaign.romances if not campaign.locked(each)):
            members = campaign.living(romance.participants)
            if minors(campaign, members):
                continue
            for name in [n for n in members if not campaign.characters[n].player][:1]:
                who = name, *(other for other in members if other != name)
                if is_ready(campaign, romance):
                    text = f"{name} calls for the ceremony of {romance.name}."
                    yield 1, Line(text, who=who, commands=[Command(("ceremony", romance.name))])
                yield from self._advances(name, romance)

    def _advances(self, name: str, romance: Romance) -> Iterator[tuple[float, Line]]:
        campaign = self.campaign
        for other in (n for n in campaign.living(romance.participants) if n != name):
            kiss = forecast_of(campaign, (name, other), romance)
            if not campaign.together(kiss.kiss):
                place = campaign.characters[other].location
                journey = Command(("apply", f"{quoted(name)} moves to {quoted(place)}"))
                text = f"{name} travels to {place}, to see {other}."
                yield float(kiss.passion) / 2, Line(text, who=kiss.kiss, commands=[journey])
            elif kiss.allowed:
                text = f"{name} kisses {other} ({percent(kiss.passion)} passion)."
                yield (
                    float(kiss.passion),
                    Line(text, who=kiss.kiss, commands=[Command(("kiss", *kiss.kiss))]),
                )

    def _open(self, name: str) -> list[Romance]:
        return [each for each in self.campaign.romances_of(name) if not self.campaign.locked(each)]
