"""What a player may begin. It is read in their own view, so that no refusal tells of a secret."""

from collections.abc import Mapping, Sequence
from typing import Any

from lovegraph import limits
from lovegraph.editions.kiss.lookup import find_romance, holder_of
from lovegraph.errors import InputError, RuleError
from lovegraph.model.boundaries import minors
from lovegraph.model.campaign import Campaign
from lovegraph.statements.parsing import parse
from lovegraph.statements.phrasing import phrase
from lovegraph.text.prose import agree

# Each verb, with the options that a player may give it.
VERBS: dict[str, tuple[str, ...]] = {
    "embrace": (),
    "kiss": ("romance", "at", "circumstances"),
    "ceremony": (),
    "romance start": ("nickname", "met"),
    "romance join": (),
    "romance quit": (),
    "romance hand": (),
    "apply": (),
}


def invitation(
    words: Sequence[str], options: Mapping[str, Any], view: Campaign, truth: Campaign
) -> tuple[list[str], list[str], dict[str, Any]]:
    """Its words as their view spells them, the same as the truth does, and its options."""
    verb, *given = words
    if verb not in VERBS or not options.keys() <= {*VERBS[verb]} or not given:
        raise RuleError("That is for the referee to do. Ask them.")
    texts = (*given, *options.values())
    if not all(isinstance(text, str) and len(text) <= limits.NAME_LETTERS for text in texts):
        raise InputError(f"Each name or line has at most {limits.NAME_LETTERS} letters.")
    me = view.viewer or ""
    if verb == "apply":
        said = [verb, _interference(given, view)]
        return said, said, {}
    if verb in ("embrace", "kiss", "romance start"):
        if (people := [*map(view.find, given)])[0] != me:
            raise RuleError(f"You can begin this only for {me}. Put that name first.")
        _require_adults(view, people)
        return [verb, *people], [verb, *people], dict(options)
    romance, others = find_romance(view, given[0]), [*map(view.find, given[1:])]
    if verb in ("romance join", "romance quit") and (others := others or [me]) != [me]:
        raise RuleError(f"You can do this only for {me}.")
    if verb == "ceremony" and me not in romance.participants:
        raise RuleError("Only someone in a romance can call for its ceremony.")
    if verb == "romance hand" and holder_of(view, romance) != me:
        raise RuleError("Only whoever holds the sheet can hand it over.")
    if verb in ("ceremony", "romance join"):
        _require_adults(view, [me, *romance.participants])
    true = next(iter(truth.filed("identity", romance.identity)), romance)
    return [verb, romance.name, *others], [verb, true.name, *others], {}


def _require_adults(view: Campaign, people: Sequence[str]) -> None:
    if young := [*minors(view, dict.fromkeys(people))]:
        raise RuleError(f"{agree(young, 'is', 'are')} under 18, and in no romance of any kind.")


def _interference(statements: Sequence[str], view: Campaign) -> str:
    clauses = [clause for statement in statements for clause in parse(statement, view)]
    if [(each.verb, each.subject) for each in clauses] != [("interfere", view.viewer)]:
        raise RuleError("That is for the referee to do. Ask them.")
    return phrase(clauses[0].subject, "interferes with", *clauses[0].people)
