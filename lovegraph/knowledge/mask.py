"""A campaign with all that is marked secret taken out. Memories are laid over this."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lovegraph.knowledge.addresses import (
    Address,
    Records,
    addressed,
    changed_keys,
    person,
    visible_records,
)
from lovegraph.knowledge.censor import Censor, SecretNames, with_unknown, without
from lovegraph.knowledge.tidying import tidied
from lovegraph.model.campaign import Campaign
from lovegraph.model.editing import with_records
from lovegraph.model.records import SLOTS, Bond, Character, Tie, members_of
from lovegraph.text.blend import implied_name


class Mask:
    """Most records read the same to every viewer, so each is censored once and then shared.

    Attributes:
        truth: The campaign's own records.
        homes: The address of each romance, by its identity.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.secret = campaign, SecretNames(campaign)
        self.truth = addressed(visible_records(campaign))
        self.homes = {x.identity: at for at, x in self.truth.items() if at[0] == "romance"}
        self._censors: dict[str, Censor] = {}
        self._shown: dict[str, Records] = {}
        # Where a viewer who knows more names may see more; and where one viewer may.
        self._naming: list[Address] = []
        self._personal: defaultdict[str, list[Address]] = defaultdict(list)
        self._common: Records = {}
        censor = self.censor("")
        for address, record in self.truth.items():
            self._common[address], naming = self._public(censor, record)
            if naming:
                self._naming.append(address)
            for each in record.known_to:
                self._personal[each if isinstance(each, str) else each.who].append(address)
        for group in self.secret.groups:
            for name in members_of(group):
                self._personal.setdefault(name, [])
        self._misblended = [
            bond
            for bond in (campaign.bonds if censor.unknown else ())
            if bond.blended and bond.name != implied_name(bond.members, lambda _: False)
        ]

    @property
    def insiders(self) -> set[str]:
        """Those who may see more than their own sheet adds to what all the players see."""
        return set(self._personal)

    def censor(self, viewer: str) -> Censor:
        if viewer not in self._censors:
            self._censors[viewer] = Censor(self.campaign, self.secret, viewer)
        return self._censors[viewer]

    def shown(self, viewer: str) -> Records:
        if viewer not in self._shown:
            censor, records = self.censor(viewer), dict(self._common)
            again = [*self._personal.get(viewer, ())]
            if censor.unknown != self.censor("").unknown:
                again += self._naming
            if person(viewer) in self.truth:
                again.append(person(viewer))
            records |= {at: self._public(censor, self.truth[at])[0] for at in again}
            records = {at: record for at, record in records.items() if record}
            self._reblend(records)
            self._keep_unions(censor, records)
            self._shown[viewer] = tidied(records, records, self.campaign.edition)
        return self._shown[viewer]

    def held_back(self) -> Iterator[tuple[Address, str]]:
        """Each key whose text the players do not get, because it holds a secret name."""
        censor = self.censor("")
        for address in (each for each in self._naming if self._common[each]):
            true = self.truth[address]
            hidden = censor.hidden_keys(true) if isinstance(true, Character) else ()
            keys = changed_keys(true, censor.without_secret_text(true))
            yield from ((address, key) for key in keys if key not in (*hidden, "legacies"))

    def own_sheet(self, viewer: str) -> Records:
        """With the secret characters on it, whose names its owner may have learned."""
        if not (sheet := self.shown(viewer).get(person(viewer))):
            return {}
        true, strangers = self.truth[person(viewer)], self.censor(viewer).strangers
        # A union decides the love slot, whatever is written there.
        keys = ("foe",) if self.campaign.union_of(viewer) else SLOTS
        own = {k: getattr(true, k) for k in keys if not strangers.isdisjoint(getattr(true, k))}
        if any(not strangers.isdisjoint(each.partners) for each in true.legacies):
            earned = self.censor(viewer).bare(true).legacies
            own["legacies"] = tuple(
                x for x in earned if x in sheet.legacies or not strangers.isdisjoint(x.partners)
            )
        return {person(viewer): sheet.but(**own) if own else sheet}

    def _public(self, censor: Censor, record: Any) -> tuple[Any, bool]:
        """What the viewer sees of a record, and whether a secret name bore on that."""
        if censor.hides(record):
            return None, not isinstance(record, Tie) or bool(censor.unknown)
        plain, written = censor.bare(record), None
        if isinstance(record, Character):
            if record.written_love is not None and not censor.unknown.isdisjoint(record.love):
                plain = written = plain.but(love=record.written_love)
            plain = with_unknown(plain, censor.hidden_keys(record))
        if not censor.unknown:
            return plain, False
        public = without(censor.without_secret_text(plain), censor.unknown)
        return public, public is not plain or written is not None

    def _reblend(self, records: Records) -> None:
        """A name that was blended on reading avoided secret names too, so blend it again."""
        if not self._misblended:
            return
        blended = {at: x for at, x in records.items() if isinstance(x, Bond) and x.blended}
        named = with_records(Campaign(), (x for at, x in records.items() if at not in blended))
        names: dict[str, str] = {}
        taken: set[str] = set()
        numbers: dict[str, int] = {}
        for address, bond in blended.items():
            name = implied_name(
                bond.members, lambda text: named.in_use(text) or text in taken, numbers
            )
            names[bond.name], records[address] = name, bond.but(name=name)
            taken.add(name)
        for address, record in records.items():
            records[address] = record.renamed(lambda _, name: names.get(name, name))

    def _keep_unions(self, censor: Censor, records: Records) -> None:
        """A union does not look dissolved by a death that is marked secret."""
        sheets = self.campaign.characters
        bereaved = [
            (address, bond)
            for address, bond in records.items()
            if isinstance(bond, Bond) and bond.stage == "dissolved"
            if not any(records[person(name)].destroyed for name in bond.members)
            if any("destroyed" in censor.hidden_keys(sheets[name]) for name in bond.members)
        ]
        unions = (x for x in records.values() if isinstance(x, Bond) and x.stage == "union")
        united = {name for bond in unions for name in bond.members} if bereaved else set()

        def stood_in_the_file(pair: tuple[Address, Bond]) -> bool:
            members = (sheets[name] for name in pair[1].members)
            return all(c.written_love is not None and c.love == (pair[1].name,) for c in members)

        # Of someone's several unions, the one that a death would have ended is the latest.
        for address, bond in sorted(bereaved, key=stood_in_the_file)[::-1]:
            if united.isdisjoint(bond.members):
                united.update(bond.members)
                records[address] = bond.but(stage="union")
