"""Telling a secret to single player characters, and taking that back."""

from collections.abc import Iterable, Sequence

from lovegraph.engine.beliefs import believe
from lovegraph.engine.draft import Draft
from lovegraph.engine.link_secrets import title_of
from lovegraph.errors import Advice, InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import slot
from lovegraph.model.players_view import players_view
from lovegraph.model.records import SLOTS, VERBS, Bond, Confidant, Romance, Tie, members_of
from lovegraph.model.secrets import is_hidden, whole_secret
from lovegraph.text.prose import listed


def confide_link(
    draft: Draft, link: Bond | Romance | Tie, names: Sequence[str], *, told: bool
) -> None:
    if not is_hidden(draft.campaign, link):
        raise _public(title_of(link))
    kept = [name for name in link.known_to if name not in names]
    draft.change(link, known_to=(*kept, *names) if told else tuple(kept))
    text = f"{title_of(link)} is {'now' if told else 'no longer'} known to {listed(names)}."
    draft.tell("secret", text, *members_of(link), *names)
    for name in names:
        if told:
            _warn_of_strangers(draft, name, members_of(link))
        elif name in members_of(link) and not isinstance(link, Tie):
            draft.warnings.append(f"{name} is in it, and so knows of it all the same.")


def confide_sheet(
    draft: Draft, about: str, keys: Sequence[str], names: Sequence[str], *, told: bool
) -> None:
    hidden = whole_secret(draft.campaign, draft.sheet(about))
    if public := [key for key in keys if key not in hidden] if told else []:
        raise _public(f"{about}'s {public[0]}")
    if not hidden and told:
        raise _public(f"All about {about}")
    for name in names:
        if name == about:
            raise InputError(f"{name} always knows their own sheet. Name someone else.")
        sheet = draft.sheet(about)
        had = [key for each in sheet.known_to if each.who == name for key in each.keys]
        # As with `reveal`, a secret character who becomes known keeps their other secrets.
        first = ["name"] if told and "name" in hidden and "name" not in had else hidden
        chosen = list(keys or first)
        for key in (key for key in chosen if key in SLOTS):
            believe(draft, name, about, key, slot(draft.campaign, about, key) if told else None)
        others = [key for key in chosen if key not in SLOTS]
        now = dict.fromkeys([*had, *others] if told else (k for k in had if k not in others))
        rest = tuple(each for each in sheet.known_to if each.who != name)
        draft.edit(about, known_to=rest + (Confidant(name, tuple(now)),) * bool(now))
        what = listed(_learned(draft.campaign, about, key, told) for key in chosen)
        draft.tell(
            "secret", f"{name} {'learns' if told else 'no longer knows'} {what}.", about, name
        )
        if told:
            felt = (x for key in chosen if key in SLOTS for x in slot(draft.campaign, about, key))
            _warn_of_strangers(draft, name, [about, *felt])


def _learned(campaign: Campaign, about: str, key: str, told: bool) -> str:
    if key in SLOTS and told:
        return f"that {about} {VERBS[key]} {listed(slot(campaign, about, key)) or 'nobody'}"
    return f"of {about}" if key == "name" else f"{about}'s {key}"


def _public(what: str) -> InputError:
    return InputError(
        f"{what} is known to every player already. It must be hidden first.", command=("hide", ...)
    )


def _warn_of_strangers(draft: Draft, name: str, people: Iterable[str]) -> None:
    view = players_view(draft.campaign, name)
    for stranger in dict.fromkeys(each for each in people if each not in view.characters):
        text = f"{name} does not know of {stranger}, and so sees nothing that involves them."
        draft.warnings.append(Advice(text, command=("reveal", stranger), to=name))
