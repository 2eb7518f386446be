"""The rows of the tragedy table. A betrayal is all change of love, so it has no more to do here.

What the referee's own statements have already done, a row does not do again.
"""

from collections import Counter
from dataclasses import replace

from lovegraph.editions.embrace.harms import Striker, strikers
from lovegraph.editions.embrace.resolution import Resolution
from lovegraph.engine.character_edits import fill_slot, lose_asset, set_state, shift_loyalty
from lovegraph.engine.link_secrets import come_to_light
from lovegraph.engine.participants import gather
from lovegraph.engine.questions import UNNAMED, Question, one_of
from lovegraph.knowledge.view import players_view
from lovegraph.model.boundaries import may_love, minors
from lovegraph.text.names import fold, pick

HARMS = {"mild": "injured", "harsh": "kidnapped", "deadly": "killed"}


def play_row(case: Resolution) -> None:
    rows = {
        "violence": _violence,
        "interruption": _interruption,
        "complication": _complication,
        "outcast": _outcast,
        "ruined": _ruined,
    }
    if case.kind in rows:
        rows[case.kind](case)


def _newly(case: Resolution, *states: str) -> list[str]:
    now, before = case.draft.sheet, case.start.characters
    return [
        n for n in case.living if any(getattr(now(n), s) > getattr(before[n], s) for s in states)
    ]


def _victim(case: Resolution, prompt: str, likely: list[str]) -> str:
    default = [*likely, *case.changed(), *case.living][0]
    return case.draft.ask_who("victim", prompt, case.living, default, case.details.victim)


def _violence(case: Resolution) -> None:
    harmed = _newly(case, "injured", "kidnapped") + [n for n in case.living if n in case.doomed]
    if harmed and not (case.details.victim or case.details.harm):
        return
    victim = _victim(case, "Who suffers the violence?", harmed)
    question = one_of("harm", [victim], f"Is {victim}", list(HARMS.values()))
    hint = f'"{HARMS[case.severity].capitalize()}" fits a {case.severity} tragedy.'
    harm = case.draft.ask(replace(question, hint=hint), case.details.harm)
    if harm != "killed":
        set_state(case.draft, victim, harm)
    elif victim not in case.doomed:
        case.doomed[victim] = _killer(case, victim)


def _killer(case: Resolution, victim: str) -> str | None:
    draft = case.draft
    able = [x for x in case.strikers if x.who != victim and x.who not in case.doomed]
    able.sort(key=lambda each: each.target != victim)
    likely = [each.who for each in able if each.target == victim]
    if not draft.table.attended:
        # The story will name the killer, which must not give away a secret that nobody chose to.
        view = players_view(draft.start)
        known = [name for name in case.members if name in view.characters]
        suspected = {each.who for each in strikers(view, known) if each.target == victim}
        likely = [name for name in likely if name in suspected]

    def read(text: str) -> str | None:
        if fold(text) == UNNAMED:
            return None
        return gather(draft.campaign, [text, victim], "a killing")[0]

    reasons = {each.who: each.why for each in able}
    question = Question(
        "killer",
        [victim],
        f"Who kills {victim}?",
        read,
        next(iter(likely), UNNAMED),
        menu=list(reasons),
        words=[UNNAMED],
        hint=f'Witnesses will know the killer. Any name will do, or "{UNNAMED}".',
        person=True,
        reasons=reasons,
    )
    return draft.ask(question)


def _interruption(case: Resolution) -> None:
    draft = case.draft
    held = {
        name: {fold(to): to for to, level in case.start.characters[name].loyalties.items() if level}
        for name in case.living
    }
    spelled = {key: to for loyalties in held.values() for key, to in loyalties.items()}
    holders = Counter(key for loyalties in held.values() for key in loyalties)
    lowered = [
        key
        for name in case.living
        for key, to in held[name].items()
        if draft.sheet(name).loyalties.get(to, 0) < case.start.characters[name].loyalties[to]
    ]
    menu = [spelled[key] for key, _ in holders.most_common()]
    if not menu and case.details.loyalty is None:
        draft.tell("loyalty", "Duty calls, but no member has a loyalty to lose.", *case.living)
        return
    question = Question(
        "loyalty",
        case.living,
        "Which loyalty calls?",
        lambda text: fold(pick(text, menu, "a loyalty that a member holds")),
        spelled[lowered[0]] if lowered else next(iter(menu), None),
        menu=menu,
        closed=True,
    )
    key = draft.ask(question, case.details.loyalty)
    for name in case.living:
        to = held[name].get(key)
        if (
            to
            and draft.sheet(name).loyalties.get(to, 0) >= case.start.characters[name].loyalties[to]
        ):
            shift_loyalty(draft, name, to, -1)


def _complication(case: Resolution) -> None:
    draft, campaign = case.draft, case.draft.campaign
    named = case.details.outsider and campaign.find(case.details.outsider)
    won = [
        (member, love)
        for member in case.changed()
        for love in campaign.loves(member)
        if love not in (*case.members, *case.start.loves(member)) and named in (None, love)
    ]
    if not won:
        need = "a member's changed love goes to the outsider"
        raise case.unchanged(f"In a complication {need}.", case.changed()[:1])
    member, outsider = min(won, key=lambda pair: bool(campaign.union_of(pair[1])))
    case.verify_outsider(outsider)
    draft.tell("outsider", f"{outsider} is the dangerous outsider.", outsider, *case.members)
    loved = [name for name in case.living if name in campaign.loves(outsider)]
    hated = [name for name in case.living if name in draft.sheet(outsider).foe]
    adults = [name for name in case.living if not minors(campaign, (name, outsider))]
    if adults and not loved:
        fitting = min(adults, key=lambda n: (not may_love(campaign, outsider, n), n != member))
        loved = [draft.ask_who("loved", f"Whom does {outsider} love?", adults, fitting)]
        fill_slot(draft, outsider, "love", [*_agreed(case, outsider, "love"), *loved])
    if not hated:
        rival = next((name for name in case.living if name not in loved), member)
        foe = draft.ask_who("hated", f"Whom does {outsider} hate?", case.living, rival)
        fill_slot(draft, outsider, "foe", [*_agreed(case, outsider, "foe"), foe])
        hated = [foe]
    case.strikers = [Striker(outsider, "the dangerous outsider", hated[0])]


def _agreed(case: Resolution, name: str, key: str) -> list[str]:
    """The names that the referee's own statements have just put in a slot."""
    before = getattr(case.start.characters.get(name), key, ())
    return [other for other in getattr(case.draft.sheet(name), key) if other not in before]


def _outcast(case: Resolution) -> None:
    for name in case.living:
        case.draft.shift(name, "infamy", case.start.rules.outcast_infamy, minor=False)
    if bond := case.draft.campaign.bond_of(case.members):
        come_to_light(case.draft, bond)


def _ruined(case: Resolution) -> None:
    draft, asset = case.draft, case.details.asset
    poorer = [n for n in case.living if len(draft.sheet(n).assets) < len(case.start[n].assets)]
    owners = [
        n
        for n in case.living
        if any(fold(a.name) == fold(asset or "") for a in draft.sheet(n).assets)
    ]
    victim = _victim(case, "Who is ruined?", [*owners, *_newly(case, "strapped"), *poorer])
    if not draft.sheet(victim).strapped:
        set_state(draft, victim, "strapped")
    menu = [each.name for each in draft.sheet(victim).assets]
    if asset is None and not menu and victim not in poorer:
        draft.tell("asset", f"{victim} has no asset written down to lose.", victim)
    elif asset is not None or victim not in poorer:
        question = Question(
            "asset",
            [victim],
            f"Which asset does {victim} lose?",
            lambda text: pick(text, menu, f"an asset of {victim}'s"),
            next(iter(menu), None),
            menu=menu,
            closed=True,
        )
        lose_asset(draft, victim, draft.ask(question, asset))
