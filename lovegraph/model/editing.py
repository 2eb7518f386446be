"""Changed copies of a campaign. They check nothing; rules make them through a `Draft`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from lovegraph.model.campaign import GROUPS, Campaign
from lovegraph.model.graph import slot
from lovegraph.model.indexes import FILINGS, Overlay, overlaid, place_of
from lovegraph.model.records import Bond, Character, Record

KEPT = ("indexes", "graphs", "names", "order")


def swapped(campaign: Campaign, old: Record | None, new: Record | None, *, spent: bool) -> Campaign:
    """A copy with a record added (no `old`), replaced, or removed (no `new`).

    A `spent` campaign is one that only its draft has use for. It hands its indexes on, which keeps
    a long run of changes linear, and would build them anew if it were asked again.
    """
    if isinstance(new, Character):
        changed = replace(campaign, characters=overlaid(campaign.characters, new.name, new))
        group = "characters"
    else:
        record = old or new
        assert record is not None
        records = getattr(campaign, group := GROUPS[type(record)])
        place = len(records) if old is None else place_of(old, records)
        changes: dict[str, Any] = {
            group: records[:place] + ((new,) if new else ()) + records[place + 1 :]
        }
        changed = replace(campaign, **changes)
    vars(changed)["rules"] = campaign.rules
    if spent:
        vars(changed).update(
            {key: vars(campaign).pop(key) for key in KEPT if key in vars(campaign)}
        )
        _follow(changed, group, old, new)
    return changed


def settled(campaign: Campaign) -> Campaign:
    """The campaign as it would be read from its file, once a draft is done with it."""
    if isinstance(campaign.characters, Overlay):
        vars(campaign)["characters"] = campaign.characters.whole()
    vars(campaign).pop("indexes", None)
    return campaign


def _follow(campaign: Campaign, group: str, old: Any, new: Any) -> None:
    for filing, index in campaign.indexes.items():
        if FILINGS[filing][0] == group:
            index.follow(old, new)
    graphs = campaign.graphs
    for kind in graphs.keys() - {"love", "foe"}:
        del graphs[kind]
    moved: list[str] = []
    if group == "characters":
        moved = _follow_sheet(campaign, old, new)
    elif group == "bonds":
        moved = [name for bond in (old, new) if bond for name in bond.members]
    for kind, graph in graphs.items():
        for name in moved:
            graph.add_node(name)
            graph.remove_edges_from([(name, other) for other in graph.succ[name]])
            graph.add_edges_from((name, other) for other in slot(campaign, name, kind))


def _follow_sheet(campaign: Campaign, old: Character | None, new: Character) -> list[str]:
    """Returns those whose love or foe edges may have moved."""
    kept = vars(campaign)
    if old is None:
        if "order" in kept:
            campaign.order[new.name] = len(campaign.order)
        for spelling in (new.name, *new.aliases) if "names" in kept else ():
            campaign.names.add(spelling, new.name)
        return [new.name]
    if old.aliases != new.aliases:
        kept.pop("names", None)
    if old.destroyed != new.destroyed:
        # A union's name in a slot stands for its living members.
        return [new.name, *(n for bond in campaign.bonds_of(new.name) for n in bond.members)]
    return [new.name] if (old.love, old.foe) != (new.love, new.foe) else []


def mapped(campaign: Campaign, change: Callable[[Any], Record | None]) -> Campaign:
    """A copy with every record put through `change`. None drops the record."""
    return with_records(campaign, filter(None, map(change, campaign.records())))


def with_names(campaign: Campaign, names: Mapping[str, str]) -> Campaign:
    """A copy in which characters and bonds have other `names`, and every reference follows."""

    def renamed(record: Record) -> Record:
        if isinstance(record, Character | Bond) and record.name in names:
            record = record.but(name=names[record.name])
        return record.renamed(lambda _, name: names.get(name, name))

    return mapped(campaign, renamed) if names else campaign


def with_records(settings: Campaign, records: Iterable[Record]) -> Campaign:
    """A copy with these records in place of its own."""
    kinds: dict[object, list[Any]] = {kind: [] for kind in (Character, *GROUPS)}
    for record in records:
        kinds[type(record)].append(record)
    groups: dict[str, Any] = {group: tuple(kinds[kind]) for kind, group in GROUPS.items()}
    return replace(settings, characters={sheet.name: sheet for sheet in kinds[Character]}, **groups)
