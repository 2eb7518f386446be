"""Taking something out of a campaign, with all that refers to it. No rule is played here."""

from dataclasses import replace
from functools import partial
from typing import Any

from lovegraph.actions.lookup import named
from lovegraph.actions.scenarios import drop_scenario
from lovegraph.editions.embrace import ladder
from lovegraph.engine.beats import Beat
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.questions import yes_or_no
from lovegraph.engine.table import Table
from lovegraph.errors import RuleError
from lovegraph.knowledge.censor import with_unknown
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import describe, relinked
from lovegraph.model.editing import mapped
from lovegraph.model.records import SLOTS, Bond, Character, Record, Romance, members_of
from lovegraph.model.scenario import Scenario
from lovegraph.model.secrets import is_hidden, secret_keys
from lovegraph.statements.scenarios import means_a_scenario
from lovegraph.text.prose import listed


def remove(
    campaign: Campaign, name: str, *, force: bool = False, table: Table | None = None
) -> Change:
    """Take a character, bond or romance out of the campaign, as if it had never been there.

    Args:
        campaign: The campaign as it stands.
        name: What to take out. `@NAME` is a scenario.
        force: Also take out whatever refers to a character, their bonds and ties included.
        table: If someone is at it, they are asked in place of `force`.

    Raises:
        InputError: The name fits nothing.
        RuleError: Something refers to the character, and there is no `force`.

    Example:
        >>> "Paris" in lovegraph.remove(verona, "Paris", force=True).campaign
        False
    """
    if means_a_scenario(campaign, name):
        return drop_scenario(campaign, name)
    draft, record = Draft(campaign, table), named(campaign, name)
    if isinstance(record, Character):
        mentions = [
            _mention(r, record.name) for r in campaign.records() if record.name in r.references()
        ]
        if mentions and not force and not _confirmed(draft, record.name, mentions):
            return draft.done()
        if mentions:
            draft.tell(
                "remove", f"Cleared from {listed(dict.fromkeys(mentions), most=20)}.", minor=True
            )
    draft.play(partial(_take_out, record=record, truth=campaign), Beat(quiet=True))
    draft.become(relinked(draft.campaign))
    draft.tell("remove", f"{record.name} is removed.", record.name, *members_of(record))
    return draft.done()


def _confirmed(draft: Draft, name: str, mentions: list[str]) -> bool:
    text = (
        f"{name} is referred to by {listed(mentions, most=20)}. For a death in the story, apply "
        f'"{name} dies". Removing {name} takes those references too.'
    )
    if not draft.table.attended:
        raise RuleError(text, force=True)
    return draft.ask(yes_or_no("remove", [name], f"{text} Go on?", "no"))


def _mention(record: Record, name: str) -> str:
    if not isinstance(record, Character):
        return describe(record)
    slots = [key for key in ("love", "foe") if name in getattr(record, key)]
    return f"{record.name}'s {listed(slots) or 'sheet'}"


def _take_out(draft: Draft, record: Character | Bond | Romance, truth: Campaign) -> None:
    """The draft may be of a view, which has its own copy of the record or none."""
    campaign = draft.campaign
    if isinstance(record, Romance):
        for romance in list(campaign.filed("identity", record.identity)):
            draft.drop(romance)
        return
    bonds = (
        campaign.bonds_of(record.name)
        if isinstance(record, Character)
        else [campaign.bond_of(record.members)]
    )
    for bond in filter(None, bonds):
        # Its members' names take its place in their love slots.
        ladder.spell_out(draft, bond)
        draft.drop(bond)
    if isinstance(record, Bond) or not (sheet := campaign.characters.get(record.name)):
        return
    if is_hidden(campaign, sheet):
        draft.become(mapped(draft.campaign, partial(_sealed, name=sheet.name)))
    if campaign.viewer is not None:
        draft.become(mapped(draft.campaign, partial(_unrumoured, name=sheet.name, truth=truth)))
    draft.become(mapped(draft.campaign, partial(_without, name=sheet.name)))


def _unrumoured(record: Record, name: str, truth: Campaign) -> Record:
    """A belief in a hidden love for them alone ends. It does not become a belief in no love."""
    if not isinstance(record, Character) or record.name not in truth.characters:
        return record
    hidden = secret_keys(truth, truth.characters[record.name])
    return with_unknown(record, [k for k in SLOTS if k in hidden and getattr(record, k) == (name,)])


def _sealed(record: Record, name: str) -> Record:
    """What was hidden only because it involves a secret character stays so without them."""
    if isinstance(record, Character):
        legacies = (replace(x, secret=x.secret or name in x.partners) for x in record.legacies)
        return replace(record, legacies=tuple(legacies))
    if isinstance(record, Romance) and name in record.participants:
        return replace(record, secret=True)
    if isinstance(record, Romance):
        return replace(record, obstacles=tuple(o for o in record.obstacles if name not in o.who))
    return record


def _without(record: Any, name: str) -> Record | None:
    if isinstance(record, Character) and record.name == name:
        return None
    if isinstance(record, Romance):
        record = replace(record, debts=tuple(debt for debt in record.debts if debt.who != name))
        record = replace(
            record, kisses=tuple(kiss for kiss in record.kisses if name not in kiss.who)
        )
    if isinstance(record, Character):
        record = replace(record, known_to=tuple(x for x in record.known_to if x.who != name))
    left: Record = record.renamed(lambda _, other: None if other == name else other)
    if isinstance(left, Romance):
        return left if left.participants else None
    whole = isinstance(left, Character | Scenario) or len([*filter(None, members_of(left))]) > 1
    return left if whole else None
