"""A small kiss campaign, and short ways to play it."""

import lovegraph
from tests.casts import cast


def scene(*others, rules=None, sheet=None, **sheets):
    """Bob and Jenny in the romance Benny, with Heart, wits and hits of 10 for everyone."""
    usual = {"heart": 10, "wits": 10, "hits": 10}
    names = dict.fromkeys(["Bob", "Jenny", "Doug", "Ann", *sheets])
    benny = {"participants": ["Bob", "Jenny"], "nickname": "Benny", **(sheet or {})}
    people = {name: usual | sheets.get(name, {}) for name in names}
    return cast(edition="kiss", rules=rules, romance=[benny, *others], **people)


def romance(nickname, *participants, **keys):
    return {"nickname": nickname, "participants": list(participants), **keys}


def kiss(campaign, *rolls, names=("Bob", "Jenny"), **options):
    table = lovegraph.Table(rolls)
    result = lovegraph.play_kiss(campaign, names, table=table, **options)
    assert not table.spare
    return result


def after(campaign, *statements):
    return lovegraph.apply(campaign, statements).campaign


def sheet(campaign, nickname="Benny"):
    return next((each for each in campaign.romances if each.nickname == nickname), None)


def obstacles(campaign, nickname="Benny"):
    return [each.name for each in sheet(campaign, nickname).obstacles]


def scores(campaign, key):
    return [getattr(campaign[name], key) for name in ("Bob", "Jenny")]


def told(change):
    return " ".join(event.text for event in change.events)
