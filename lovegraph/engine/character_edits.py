"""Changes to one sheet that both editions, and the statements, make in the same way."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import chain

from lovegraph import limits
from lovegraph.engine.beats import Beat
from lovegraph.engine.draft import Draft
from lovegraph.errors import AlreadySoError, InputError, RuleError
from lovegraph.model.records import Asset, Bond, Character, Legacy, Romance, members_of
from lovegraph.model.secrets import secret_keys
from lovegraph.text.names import checked_name, fold, pick, stem
from lovegraph.text.prose import listed


def arrive(draft: Draft, text: str) -> str:
    limits.require_room(len(draft.campaign.characters) + 1)
    name = draft.free_name(text)
    draft.add(Character(name, secret=draft.secret or None))
    secretly = ", in secret" if draft.secret else ""
    draft.tell("arrival", f"{name} arrives{secretly}.", name)
    return name


def require_living(draft: Draft, name: str) -> None:
    if draft.sheet(name).destroyed:
        raise AlreadySoError(f"{name} is already destroyed.")


@contextmanager
def dying(draft: Draft, name: str, killer: str | None) -> Iterator[None]:
    """Mark a death, round all that follows from it. If that key is hidden, nobody sees it."""
    require_living(draft, name)
    unseen = "destroyed" in secret_keys(draft.campaign, draft.sheet(name))
    if unseen and draft.beats[-1].replay:
        draft.beats[-1].hearers = ()
    with draft.beat(Beat(hearers=())) if unseen and not draft.beats[-1].replay else nullcontext():
        draft.edit(name, destroyed=True)
        if killer:
            draft.rely_on(draft.sheet(killer), "destroyed")
            draft.beats[-1].killers[name] = killer
        who = [name, killer] if killer else [name]
        draft.tell("death", f"{killer} kills {name}." if killer else f"{name} dies.", *who)
        yield


def fill_slot(
    draft: Draft, name: str, key: str, slot: Sequence[str], *, whole: bool = True
) -> None:
    """Make the love or foe slot hold these names. If that is the `whole` of it, it is known."""
    if whole and key in (unknown := draft.sheet(name).unknown):
        draft.edit(name, unknown=tuple(each for each in unknown if each != key))
    if name in slot:
        raise RuleError(f"Nobody fills their own slot. Name someone other than {name}.")
    if key == "love" and (union := draft.campaign.union_of(name)):
        raise RuleError(
            f"The union {union.written} holds {name}'s love slot. Only a death, or the statement "
            f"`{union.name} dissolves`, frees it."
        )
    before: tuple[str, ...] = getattr(draft.sheet(name), key)
    after = tuple(dict.fromkeys(slot))
    verb, whom = "loves" if key == "love" else "hates", listed(after, most=8) or "nobody"
    if set(before) == set(after):
        draft.rely_on(draft.sheet(name), key)
        draft.tell(key, f"{name} already {verb} {whom}.", name, minor=True)
        return
    draft.edit(name, **{key: after})
    left = [other for other in before if other not in after]
    no_longer = f", and no longer {listed(left, most=8)}" if left else ""
    touched = [n for n in (*after, *left) if n in draft.campaign.characters]
    draft.tell(key, f"{name} now {verb} {whom}{no_longer}.", name, *touched)


def set_state(draft: Draft, name: str, state: str, value: bool = True) -> None:
    draft.edit(name, **{state: value})
    draft.tell(state, f"{name} is {'' if value else 'no longer '}{state}.", name)


def move(draft: Draft, name: str, place: str) -> None:
    draft.edit(name, location=place)
    draft.tell("move", f"{name} moves to {place}.", name)


def shift_loyalty(draft: Draft, name: str, to: str, step: int) -> None:
    """One level up or down, either of which returns the attempt."""
    sheet = draft.sheet(name)
    same = [known for known in sheet.loyalties if fold(known) == fold(to)]
    to = next(chain(same, (known for known in sheet.loyalties if stem(known) == stem(to))), to)
    if step < 0:
        to = pick_held(to, [k for k, n in sheet.loyalties.items() if n], f"a loyalty of {name}'s")
    to = checked_name(to)
    level = sheet.loyalties.get(to, 0) + step
    loyalties = {k: n for k, n in {**sheet.loyalties, to: level}.items() if n or k != to}
    draft.edit(name, loyalties=loyalties, initiated=False)
    verb = "gains" if step > 0 else "loses"
    returned = ", and regains the attempt" if sheet.initiated else ""
    draft.tell("loyalty", f"{name} {verb} loyalty to {to} (now {level}){returned}.", name)


def gain_asset(draft: Draft, name: str, asset: str) -> None:
    draft.edit(name, assets=(*draft.sheet(name).assets, Asset(checked_name(asset))))
    draft.tell("asset", f"{name} gains the asset {asset}.", name)


def pick_held(text: str, choices: Sequence[str], what: str) -> str:
    """One of the things on a sheet. It may have gone in secret."""
    try:
        return pick(text, choices, what)
    except InputError as error:
        raise AlreadySoError(*error.args) from None


def lose_asset(draft: Draft, name: str, asset: str) -> None:
    assets = list(draft.sheet(name).assets)
    titles = [each.name for each in assets]
    lost = assets.pop(titles.index(pick_held(asset, titles, f"an asset of {name}'s")))
    draft.edit(name, assets=tuple(assets))
    draft.tell("asset", f"{name} loses the asset {lost}.", name)


def grant_legacy(draft: Draft, union: Bond | Romance, names: Sequence[str]) -> None:
    """Give `names` a union's legacy, which is as secret as the union."""
    for name in names:
        partners = tuple(member for member in members_of(union) if member != name)
        legacy = Legacy(union.name[: limits.NAME_LETTERS].strip(), partners, union.secret)
        draft.edit(name, legacies=(*draft.sheet(name).legacies, legacy))
    if names:
        draft.tell("legacy", f"A legacy goes to {listed(names)}.", *names)


def mark_off_limits(draft: Draft, names: Iterable[str]) -> None:
    for name in map(draft.campaign.find, names):
        if not draft.sheet(name).off_limits:
            draft.edit(name, off_limits=True)
            draft.tell("set", f"{name} is off limits.", name)
