"""Memories of different days need not agree. This makes a valid campaign of them."""

from collections.abc import Iterable
from typing import Any

from lovegraph.knowledge.addresses import Address, Records, person
from lovegraph.knowledge.censor import with_known, without
from lovegraph.model.records import Bond, Character, Romance
from lovegraph.text.blend import implied_name
from lovegraph.text.names import fold


def tidied(records: Records, sound: Records, edition: str) -> Records:
    """Only what is not in the `sound` records is looked into. Tidying twice changes nothing."""
    records = dict(records)
    suspects = [at for at, x in records.items() if x is not (like := sound.get(at)) and x != like]
    if any(_names(records[at]) != _names(sound.get(at)) for at in suspects):
        _tell_names_apart(records)
    if any(address[0] == "character" for address in sound.keys() - records.keys()):
        suspects = [*records]
    names = {x.name for at, x in records.items() if at[0] in ("character", "bond")}
    for address in suspects:
        if address in records and (record := _mended(records[address], names)):
            records[address] = record
        else:
            records.pop(address, None)
    _settle_unions(records, edition)
    return records


def _names(record: Any) -> tuple[str, ...]:
    if isinstance(record, Character):
        return (record.name, *record.aliases)
    if isinstance(record, Romance):
        return (record.nickname,)
    return (record.name,) if isinstance(record, Bond) else ()


def _tell_names_apart(records: Records) -> None:
    """The first to have a name keeps it, and a character comes before an alias or a bond."""
    owners: dict[str, Address] = {}
    nicknames: dict[str, Address] = {}
    for address in [at for at in records if at[0] == "character"]:
        if owners.setdefault(fold(address[1][0]), address) != address:
            del records[address]
    for at, record in records.items():
        if isinstance(record, Character) and record.aliases:
            free = tuple(x for x in record.aliases if owners.setdefault(fold(x), at) == at)
            records[at] = record if free == record.aliases else record.but(aliases=free)
        elif isinstance(record, Bond):
            if not record.name or owners.setdefault(fold(record.name), at) != at:
                name = implied_name(record.members, lambda text: fold(text) in owners)
                owners[fold(name)], records[at] = at, record.but(name=name)
        elif isinstance(record, Romance) and nicknames.setdefault(fold(record.nickname), at) != at:
            records[at] = record.but(nickname="") if record.nickname else record


def _mended(record: Any, names: set[str]) -> Any:
    is_person, named = isinstance(record, Character), {*record.references()}
    if not named <= names or (is_person and record.name in named):
        record = without(record, named - names | ({record.name} if is_person else set()))
    if is_person:
        filled = {key: value for key in record.unknown if (value := getattr(record, key))}
        return with_known(record, filled) if filled else record
    if isinstance(record, Romance):
        quitters = tuple(name for name in record.quitters if name not in record.participants)
        holder = record.holder if record.holder in record.participants else None
        if (quitters, holder) != (record.quitters, record.holder):
            record = record.but(quitters=quitters, holder=holder)
        return record if record.participants else None
    return record


def _settle_unions(records: Records, edition: str) -> None:
    """Nobody is in two, none outlives a member, and only a union's name stands in a love slot."""
    bonds = {at: x for at, x in records.items() if at[0] == "bond"}
    united: set[str] = set()
    for address, bond in reversed(bonds.items()):
        if bond.stage != "union":
            continue
        sheets = [records[person(name)] for name in bond.members]
        bereaved = edition == "embrace" and any(sheet.destroyed for sheet in sheets)
        free = united.isdisjoint(bond.members)
        if bereaved or not free:
            records[address] = bonds[address] = bond.but(stage="dissolved")
        else:
            united.update(bond.members)
        for sheet in sheets if free else ():
            if sheet.love != (bond.name,):
                records[person(sheet.name)] = with_known(sheet, {"love": (bond.name,)})
    named = {bond.name: bond for bond in bonds.values()}
    cast = {address[1][0] for address in records if address[0] == "character"}
    for address, sheet in records.items():
        if address[0] == "character" and not cast.issuperset(sheet.love):
            love = tuple(dict.fromkeys(_spelled(sheet, named, records)))
            records[address] = sheet if love == sheet.love else sheet.but(love=love)


def _spelled(sheet: Character, bonds: dict[str, Bond], records: Records) -> Iterable[str]:
    for entry in sheet.love:
        bond = bonds.get(entry)
        if person(entry) in records:
            yield entry
        elif bond and sheet.name in bond.members:
            fellows = (name for name in bond.members if name != sheet.name)
            yield from [entry] if bond.stage in ("union", "dissolved") else fellows
