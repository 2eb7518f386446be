"""The terms that read the campaign as it stands, in either edition."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from itertools import chain, permutations

from lovegraph.actions.scenes.patterns import Meaning
from lovegraph.editions.terms import Link, Term, condition, flag
from lovegraph.model.boundaries import may_love
from lovegraph.model.campaign import Campaign
from lovegraph.model.pedigree import kinship, words_of
from lovegraph.model.records import Character, Tie, members_of
from lovegraph.statements.phrasing import quoted
from lovegraph.text.names import fold
from lovegraph.text.prose import listed
from lovegraph.text.report import Command

NEIGHBOURS, OF_A_PLAYER = 4, 12
"""With how many others of a place, faction or loyalty someone is linked, however many there are."""
# The strengths of links that are weaker than love.
KIN, FRIEND, MET, FELLOW = 0.95, 0.8, 0.9, 0.7
Links = Callable[[], Iterable[Link]]


def web_terms(campaign: Campaign, meanings: Mapping[str, Meaning]) -> dict[str, Term]:
    sheets = campaign.characters

    def kept(find: Callable[..., Iterable[Link]], *more: object) -> Links:
        return cache(lambda: list(find(campaign, *more)))

    ties = {name: kept(_ties, each, meanings["past"]) for name, each in meanings.items()}
    del ties["past"]
    loves, hates, couples, kin = kept(_loves), kept(_hates), kept(_couples), kept(_kin)
    near = kept(_fellows, lambda sheet: [sheet.location], "place")
    allied = kept(_fellows, lambda sheet: [sheet.faction], "faction")
    sworn = kept(_fellows, lambda s: [k for k, n in s.loyalties.items() if n], "loyalty")
    vowed = [ties["is married to"], ties["is betrothed to"]]
    dear = [(x, 1.0) for x in (couples, loves, *vowed)]
    dear += [(kin, KIN), (ties["is friend to"], FRIEND)]
    met = [*dear, *((x, MET) for x in (hates, *ties.values(), kept(_met)))]
    met += [(x, FELLOW) for x in (near, allied, sworn)]
    return {
        "is a player": flag(campaign, "player"),
        "is a denizen": condition(campaign, lambda name: not sheets[name].player),
        "is dead": flag(campaign, "destroyed"),
        "is injured": flag(campaign, "injured", "is injured"),
        "is strapped": flag(campaign, "strapped", "is strapped"),
        "is in a union": condition(campaign, campaign.united_with),
        "has a loyalty": _having(campaign, "loyalty", "is loyal to", _loyalties),
        "has a fault": _having(campaign, "fault", "has the fault", lambda x: x.faults),
        "has an asset": _having(campaign, "asset", "has", lambda x: [a.name for a in x.assets]),
        "has a challenge": _having(campaign, "challenge", "faces", lambda x: x.challenges),
        **{name: Term(links, ("untie",)) for name, links in ties.items()},
        "loves": Term(loves),
        "hates": Term(hates),
        "is kin to": Term(kin),
        "is parent to": Term(kept(_parents)),
        "wants": _any((couples, 1), (loves, 1)),
        "cares for": _any(*dear),
        "is against": _any((hates, 1), (ties["is rival to"], MET), (kept(_opposed), MET)),
        "knows": _any(*met),
        "is near": Term(near),
        "shares a loyalty with": Term(sworn, ("loyalty",)),
        "may love": Term(test=partial(may_love, campaign)),
        "is apart from": Term(test=lambda *pair: not campaign.together(pair)),
        "is of another faction than": Term(
            test=lambda *pair: len({fold(sheets[name].faction) for name in pair} - {""}) == 2
        ),
    }


def _any(*kinds: tuple[Links, float]) -> Term:
    """For each pair, the first of these links that joins them."""

    def links() -> Iterable[Link]:
        first: dict[tuple[str, str], Link] = {}
        for find, strength in kinds:
            for x in find():
                if (x.one, x.other) not in first:
                    first[x.one, x.other] = x._replace(words={}, strength=x.strength * strength)
        return first.values()

    return Term(links)


def _loyalties(sheet: Character) -> list[str]:
    return sorted((k for k, n in sheet.loyalties.items() if n), key=lambda k: -sheet.loyalties[k])


def _having(
    campaign: Campaign, word: str, verb: str, held: Callable[[Character], Iterable[str]]
) -> Term:
    def links() -> Iterator[Link]:
        for name, sheet in campaign.characters.items():
            for each in held(sheet):
                yield Link(name, "", f"{name} {verb} {each}.", {word: each}, topic=(name, each))

    return Term(links, (word,), people=1)


def _loves(campaign: Campaign) -> Iterator[Link]:
    for name, sheet in campaign.characters.items():
        for other in (n for n in campaign.loves(name) if may_love(campaign, name, n)):
            if sheet.destroyed or campaign.characters[other].destroyed:
                why = f"{name} loved {other}."
            elif name in campaign.loves(other):
                why = f"{listed(sorted((name, other)))} love each other."
            else:
                why = f"{name} loves {other}."
            yield Link(name, other, why, topic=frozenset((name, other)))


def _hates(campaign: Campaign) -> Iterator[Link]:
    for name, sheet in campaign.characters.items():
        for other in sheet.foe:
            why = f"{name} hates {other}."
            if name in campaign.characters[other].foe:
                why = f"{listed(sorted((name, other)))} hate each other."
            yield Link(name, other, why, topic=frozenset((name, other)))


def _couples(campaign: Campaign) -> Iterator[Link]:
    for romance in campaign.romances:
        kind = "union" if campaign.locked(romance) else "romance"
        kind = f"secret {kind}" if romance.secret else kind
        why = f"{listed(romance.participants)} are in the {kind} {romance.name}."
        for pair in permutations(romance.participants, 2):
            if may_love(campaign, *pair):
                yield Link(*pair, why, secret=romance.secret, topic=frozenset(pair))


def _opposed(campaign: Campaign) -> Iterator[Link]:
    for romance in campaign.romances:
        for name in romance.participants:
            for other in campaign.rivals(romance):
                why = f"{other} is the rival of {romance.name}."
                yield Link(other, name, why, secret=romance.secret, topic=(romance.name, other))
            for other in campaign.grudges(romance):
                why, topic = f"{name} holds a Grudge against {other}.", frozenset((name, other))
                yield Link(name, other, why, secret=romance.secret, topic=topic)


def _of_tie(tie: Tie, one: str, other: str) -> Link:
    which = {"tie": tie.target} | ({"label": tie.label} if tie.label else {})
    untie = f"{quoted(tie.source)} is no longer {quoted(tie.label)} to {quoted(tie.target)}"
    said = f"{tie.source} is {tie.label} to {tie.target}" if tie.mutual and tie.label else tie
    return Link(
        one,
        other,
        f"{said}{', in secret' if tie.secret else ''}.",
        {"untie": untie},
        secret=tie.secret,
        topic=frozenset((one, other)),
        reveal=Command(("reveal", tie.source), which) if tie.secret else None,
    )


def _both_ways(tie: Tie) -> list[Link]:
    link = _of_tie(tie, tie.source, tie.target)
    return [link, link._replace(one=tie.target, other=tie.source)]


def _ties(campaign: Campaign, meaning: Meaning, past: Meaning) -> Iterator[Link]:
    for tie in campaign.ties:
        words, ends = _words_of(tie.label), (tie.source, tie.target)
        if not words.isdisjoint(past.words):
            continue
        ways = {ends: meaning.words, ends[::-1]: meaning.reverse}
        found = [pair for pair, known in ways.items() if not words.isdisjoint(known)]
        if not found or (meaning.romantic and not may_love(campaign, *ends)):
            continue
        yield from _both_ways(tie) if meaning.mutual else [_of_tie(tie, *found[0])]


@lru_cache(1024)
def _words_of(label: str) -> frozenset[str]:
    """A wife's maid is no wife."""
    return words_of(re.sub(r"\w+['’]s\b", "", label))


def _kin(campaign: Campaign) -> Iterator[Link]:
    return chain.from_iterable(_both_ways(tie) for tie in campaign.ties if kinship(tie.label))


def _parents(campaign: Campaign) -> Iterator[Link]:
    for tie in (each for each in campaign.ties if not each.mutual):
        if kinship(tie.label) == "parent":
            yield _of_tie(tie, tie.source, tie.target)
        elif kinship(tie.label) == "child":
            yield _of_tie(tie, tie.target, tie.source)


def circles(campaign: Campaign) -> dict[str, dict[str, None]]:
    """Everyone's acquaintances at once, without the graphs that the kiss edition never loads."""
    links = (*campaign.ties, *campaign.bonds, *campaign.romances)
    pairs = [pair for link in links for pair in permutations(members_of(link), 2)]
    for name, sheet in campaign.characters.items():
        pairs += [(name, other) for other in (*campaign.loves(name), *sheet.foe)]
    found: dict[str, dict[str, None]] = {name: {} for name in campaign}
    for one, other in pairs:
        found[one][other] = found[other][one] = None
    return found


def _met(campaign: Campaign) -> Iterator[Link]:
    yield from chain.from_iterable(map(_both_ways, campaign.ties))
    for name, others in circles(campaign).items():
        for other in others:
            yield Link(name, other, strength=MET, topic=frozenset((name, other)))


def _fellows(
    campaign: Campaign, keys: Callable[[Character], Iterable[str]], word: str
) -> Iterator[Link]:
    """Each person with the next few of their group, both ways, so that a crowd costs no more."""
    groups: dict[str, list[tuple[str, str]]] = {}
    for name in sorted(campaign.living(campaign), key=lambda n: not campaign.characters[n].player):
        for key in filter(None, keys(campaign.characters[name])):
            groups.setdefault(fold(key), []).append((name, key))
    verb = {"place": "are both at", "faction": "are both of", "loyalty": "are both loyal to"}[word]
    for group in groups.values():
        for place, (name, key) in enumerate(group):
            reach = OF_A_PLAYER if campaign.characters[name].player else NEIGHBOURS
            for other, _ in group[place + 1 : place + 1 + reach]:
                why, pair = f"{name} and {other} {verb} {key}.", (name, other)
                for one, two in permutations(pair):
                    yield Link(one, two, why, {word: key}, topic=frozenset(pair))
