"""The rows of a list of relations that may lead to a place, a group or a thing."""

from collections import defaultdict
from collections.abc import Collection

from lovegraph.errors import Advice, DoubtError
from lovegraph.exchange.columns import ENDS, Columns
from lovegraph.exchange.listings import Listing
from lovegraph.exchange.words import Words, word_key
from lovegraph.model import ruleset
from lovegraph.text.names import fold
from lovegraph.text.prose import excerpt, listed


def require_people(listing: Listing, columns: Columns, words: Words, cast: Collection[str]) -> None:
    """Ask about a word such as `lives in`, if most of those it leads to are met in no other way."""
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for row in listing.rows:
        word = "".join(columns.texts(row.cells, "relation")[:1])
        rows[word].append([columns.text(row.cells, end) for end in ENDS])
    placing = {word: rows.pop(word) for word in list(rows) if _may_place(word, words)}
    if not placing:
        return
    met = {fold(end) for pairs in rows.values() for pair in pairs for end in pair}.union(cast)
    doubted = {}
    for word, pairs in placing.items():
        targets = dict.fromkeys(target for _, target in pairs if target)
        strangers = [name for name in targets if fold(name) not in met]
        if 2 * len(strangers) > len(targets):
            doubted[word] = strangers
    if doubted:
        names = dict.fromkeys(excerpt(name, 24) for each in doubted.values() for name in each)
        raise DoubtError(
            f"In {listing.title}, {listed(map(excerpt, doubted), most=3)} may lead to places, "
            f"groups or things: {listed(names, most=3)}.",
            (
                Advice("They are not people.", words=dict.fromkeys(doubted, "skip")),
                Advice("They are people, and join the cast.", words=dict.fromkeys(doubted, "tie")),
            ),
        )


def _may_place(word: str, words: Words) -> bool:
    terms, key = ruleset.book("reading")["words"], word_key(word).removeprefix("is ")
    fits = key in terms["placing"] or key.endswith((" in", " at", " on"))
    return fits and not words.relates(word) and not words.known(word)
