"""Rumours: a statement is played on the hearer's view, just as if they had seen it."""

from collections.abc import Iterable

from lovegraph.engine.beats import EVERYONE, Beat, net
from lovegraph.engine.draft import Draft
from lovegraph.engine.minds import Mind
from lovegraph.errors import Leak, LovegraphError, RuleError
from lovegraph.knowledge.addresses import changed_keys
from lovegraph.knowledge.censor import with_unknown
from lovegraph.model.records import VERBS, Character
from lovegraph.model.secrets import player_named
from lovegraph.statements.effects import Effect, slot_key
from lovegraph.statements.forms import Clause, Rumour
from lovegraph.statements.parsing import parse
from lovegraph.statements.replaying import bond_in, on_view
from lovegraph.text.prose import agree, listed


def spread(draft: Draft, rumour: Rumour, effect: Effect, where: str) -> None:
    hearers = tuple(player_named(draft.campaign, name) for name in rumour.hearers) or EVERYONE
    try:
        clauses = parse(rumour.said, draft.campaign)
    except LovegraphError:
        # It may speak of someone who is only believed in.
        clauses = None

    def teach(mind: Mind) -> None:
        place = where
        try:
            said = clauses or parse(rumour.said, mind.view)
            if rumour.ends:
                _end(mind, said, effect)
            else:
                place += f", as {_knower(mind)} things"
                _believe(mind, said, effect, rumour.source)
        except LovegraphError as error:
            raise error.placed(place) from None

    with draft.beat(Beat(hearers=hearers, teach=teach, source=rumour.source, quiet=rumour.ends)):
        named = (name for each in clauses or () for name in (each.subject, *each.people))
        who = (
            name for name in (*named, *hearers, rumour.source) if name in draft.campaign.characters
        )
        draft.tell("belief", _told(rumour, hearers, clauses), *dict.fromkeys(who))


def _told(rumour: Rumour, hearers: tuple[str, ...], clauses: list[Clause] | None) -> str:
    said = rumour.said.removesuffix(".")
    if clauses and all(each.verb == "fill" for each in clauses):
        said = listed(
            f"{x.subject} {VERBS[slot_key(x)]} {listed(x.people) or 'nobody'}" for x in clauses
        )
    if rumour.source:
        return f"{rumour.source} tells {listed(hearers) or 'the players'} that {said}."
    verb = "no longer believe" if rumour.ends else "believe"
    holders = f"The players {verb}" if hearers == EVERYONE else agree(hearers, f"{verb}s", verb)
    return f"{holders} that {said}."


def _knower(mind: Mind) -> str:
    return f"{mind.viewer} knows" if mind.viewer else "the players know"


def _believe(mind: Mind, clauses: Iterable[Clause], effect: Effect, source: str) -> None:
    truth, draft = mind.mask.campaign, mind.draft
    own, named = draft.campaign.characters.get(mind.viewer), [source]
    for clause in clauses:
        named += [*clause.people, "" if clause.verb == "arrive" else clause.subject]
        for name in (name for name in named if name in truth.characters):
            if mind.meet(name):
                mind.warnings.append(_learns_name(mind, name))
        effect(draft, on_view(clause, bond_in(truth, clause), draft.campaign))
        if clause.verb == "arrive":
            sheet: Character = draft.sheet(clause.subject)
            draft.put(sheet, with_unknown(sheet, truth.denizen_secrets))
            if sheet.name in mind.censor.strangers:
                mind.warnings.append(_learns_name(mind, sheet.name))
    if own and draft.sheet(own.name) != own:
        raise RuleError(f"{own.name} cannot be misled about their own sheet.")


def _learns_name(mind: Mind, name: str) -> Leak:
    hearer = mind.viewer if mind.audience.witnesses is not None else ""
    return Leak(
        f"This tells {hearer or 'the players'} the secret name {name}, and no more of them."
    )


def _end(mind: Mind, clauses: Iterable[Clause], effect: Effect) -> None:
    """They fall back on what they would know had they never heard it."""
    beneath = mind.audience.before.as_campaign(mind.beneath, mind.viewer)
    before, trial = mind.view, Draft(beneath)
    for clause in clauses:
        if clause.verb in ("fill", "add", "take"):
            if sheet := before.characters.get(clause.subject):
                mind.unlearn(sheet, [slot_key(clause)])
            continue
        named = (
            () if clause.verb in ("arrive", "rung", "days") else (clause.subject, *clause.people)
        )
        for name in named:
            if name not in trial.campaign.characters:
                trial.put(None, Character(name))
        with trial.beat(beat := Beat()):
            bond = bond_in(mind.mask.campaign, clause)
            effect(trial, on_view(clause, bond, trial.campaign))
        for old, new, stated in net(beat.swaps):
            mind.unlearn(new or old, {*changed_keys(old, new), *stated} if old and new else ())
    if mind.view == before:
        raise RuleError("There is no such belief.", command=("secrets",))
