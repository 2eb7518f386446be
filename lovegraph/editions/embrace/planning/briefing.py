"""What the loves and foes promise for the next evening."""

from collections.abc import Iterator

from lovegraph.editions.embrace.conditions import Hostile, Jealous
from lovegraph.editions.embrace.odds import Approach
from lovegraph.editions.embrace.planning.blockers import blockers
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook, distinct
from lovegraph.editions.embrace.suggestions import severity
from lovegraph.editions.embrace.verdict import embraces_to_union
from lovegraph.engine.dice import percent
from lovegraph.model.boundaries import may_embrace
from lovegraph.model.campaign import Campaign
from lovegraph.statements.phrasing import phrase
from lovegraph.text.prose import agree, listed
from lovegraph.text.report import Command, Line

MOST_CURES = 3


class EmbraceBriefing:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.eligible = campaign, Eligible(campaign)
        self.busy = {name for tragedy in campaign.tragedies for name in tragedy.members}

    def threats(self, name: str) -> Iterator[Line]:
        campaign, eligible = self.campaign, self.eligible
        hooks = self._hooks(name)
        # Someone who loves is not threatened by an embrace that only an admirer wants.
        own = [hook for hook in hooks if name not in eligible.loveless(hook)]
        for hook in own or sorted(
            hooks, key=lambda h: eligible.jealous(h).isdisjoint(eligible.haters[name])
        ):
            culprits: list[Jealous | Hostile] = [
                *eligible.jealousies(hook),
                *eligible.hostilities(hook),
            ]
            for each in culprits:
                if each.who != name:
                    others = listed(hook[1:])
                    yield Line(
                        f"{each}, so an embrace with {others} ends in tragedy.",
                        who=(each.who, *hook),
                    )
        for hater in campaign.living(campaign.haters(name)):
            friends = [n for n in campaign.living(campaign.lovers(hater)) if n != name]
            backed = f", and can count on {listed(friends, most=2)}" if friends else ""
            yield Line(f"{hater} hates {name}{backed}.", who=(hater, name, *friends))
        for love in eligible.loves.get(name, ()):
            if rivals := [other for other in eligible.lovers[love] if other != name]:
                yield Line(f"{agree(rivals, 'loves', 'love')} {love} too.", who=(*rivals, love))

    def opportunities(self, name: str) -> Iterator[Line]:
        campaign = self.campaign
        eligible = self.eligible
        for hook in sorted(
            self._hooks(name), key=lambda h: (name in eligible.loveless(h), eligible.flaws(h))
        ):
            found, others = list(blockers(campaign, hook)), listed(hook[1:])
            prize = "a union" if embraces_to_union(campaign, hook) == 1 else "a safe embrace"
            if not found:
                odds = percent(Approach(hook).odds(campaign))
                yield Line(
                    f"Nothing stands in the way of {prize} with {others} ({odds}).", who=hook
                )
            elif len(found) <= MOST_CURES and all(blocker.cures for blocker in found):
                cures = listed(blocker.cures[0] for blocker in found)
                admired = name in eligible.loveless(hook) and hook[1] in eligible.lovers[name]
                lead = f"{hook[1]} loves {name}. " if admired else ""
                text = f"{lead}If {cures}, {prize} with {others} is within reach."
                yield Line(text, who=(*hook, *(blocker.who for blocker in found)))
        if fellows := [other for other in campaign.united_with(name) if other != name]:
            text = f"The union with {listed(fellows)} shares its focus while they are together."
            yield Line(text, who=(name, *fellows))

    def loose_ends(self) -> Iterator[Line]:
        campaign = self.campaign
        for members in (tragedy.members for tragedy in campaign.tragedies):
            hard = severity(campaign, members)
            text = f"The tragedy of {listed(members)} is open, and should be {hard}."
            yield Line(text, who=members, commands=[Command(("tragedy", *members))])
        players = (campaign.characters[name] for name in self.eligible.free)
        if spent := [sheet.name for sheet in players if sheet.player and sheet.initiated]:
            yield Line(
                f"{agree(spent, 'has', 'have')} no attempt left, until they gain or lose loyalty.",
                who=spent,
            )

    def moves(self) -> Iterator[tuple[float, Line]]:
        campaign, eligible = self.campaign, self.eligible
        for name, loves in eligible.loves.items():
            sheet = campaign.characters[name]
            for love in () if sheet.player else loves:
                rival = next((n for n in eligible.loves[love] if n != name), None)
                if rival and not sheet.foe:
                    text = f"{name} turns on {rival}, who has {love}'s heart."
                    turning = Command(("apply", phrase(name, "hates", rival)))
                    yield 0.1, Line(text, who=(name, rival, love), commands=[turning])
                hook = name, love
                if (
                    self.busy.isdisjoint(hook)
                    and eligible.can_meet(hook)
                    and not (sheet.initiated or name in eligible.foes[love])
                ):
                    odds = Approach(hook).odds(campaign)
                    text = f"{name} invites {love} ({percent(odds)}): {self._ending(hook)}."
                    yield float(odds), Line(text, who=hook, commands=[Command(("embrace", *hook))])

    def _ending(self, hook: Hook) -> str:
        if self.eligible.is_safe(hook):
            return "safe, and a union" if embraces_to_union(self.campaign, hook) == 1 else "safe"
        jealous, unmoved = sorted(self.eligible.jealous(hook)), hook[1]
        if jealous:
            return f"tragic, for {agree(jealous, 'is', 'are')} jealous"
        if self.eligible.loveless(hook):
            whom = listed(self.campaign.loves(unmoved), most=2) or "nobody"
            return f"tragic, for {unmoved} loves {whom}"
        return f"tragic, for {self.eligible.hostilities(hook)[0]}"

    def _hooks(self, name: str) -> list[Hook]:
        """The embraces that someone wants with them: their own wishes first."""
        eligible = self.eligible
        if name not in eligible.free:
            return []
        bonded = ([n for n in b.members if n != name] for b in self.campaign.bonds_of(name))
        guests = [
            *([n] for n in eligible.loves[name]),
            *bonded,
            *([n] for n in eligible.lovers[name]),
        ]
        hooks = distinct((name, *each) for each in guests if eligible.free.keys() >= set(each))
        return [hook for hook in hooks if may_embrace(self.campaign, hook)]
