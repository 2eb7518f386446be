"""The terms that read what the players know: secrets that touch them, and their mistakes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from lovegraph.actions.memories import cure
from lovegraph.actions.scenes.web import circles
from lovegraph.actions.secrets import Secret, Secrets, find_secrets
from lovegraph.editions.terms import Link, Term
from lovegraph.model.boundaries import crossed
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import slot
from lovegraph.model.records import SLOTS
from lovegraph.text.report import Command

LINKS = ("bond", "romance", "tie")
STRANGER = 0.6
"""The strength of a mistake about someone whom its holder has nothing to do with."""


def hidden_terms(campaign: Campaign) -> dict[str, Term]:
    found = cache(partial(find_secrets, campaign))
    return {
        "is wrong about": Term(lambda: _mistakes(campaign, found()), ("believed", "truth", "key")),
        "has heard talk of": Term(lambda: _gossip(campaign, found()), ("believed",)),
        "is in the dark about": Term(lambda: _unknown(campaign, found()), ("secret", "key")),
        "has not noticed": Term(lambda: _unnoticed(campaign, found()), ("key",)),
        "shares a secret with": Term(lambda: _shared(campaign, found()), ("secret", "key")),
    }


def _players(campaign: Campaign) -> list[str]:
    return [name for name in campaign.living(campaign) if campaign.characters[name].player]


def _mistakes(campaign: Campaign, found: Secrets) -> Iterator[Link]:
    players, known = _players(campaign), circles(campaign)
    for memory in found.memories:
        words = {
            "believed": memory.believed,
            "truth": memory.truth,
            "key": memory.keys[0] if memory.keys and memory.kind == "character" else memory.kind,
        }
        subjects = [name for name in memory.about if name in campaign.characters]
        felt = set(memory.people).difference(memory.who)
        # A death or an absence that they have missed may be a secret, and a rumour is none.
        secret = words["key"] not in SLOTS
        # An empty slot says nothing of a heart where romances are played.
        is_empty = not secret and not any(
            slot(campaign, each, words["key"]) for each in subjects[:1]
        )
        truth = "There is nothing in it." if is_empty else f"In truth, {memory.truth}."
        for name in filter(memory.is_held_by, players):
            why = f"{name} believes that {memory.believed}. {truth}"
            strength = 1 if name in felt or not felt.isdisjoint(known[name]) else STRANGER
            for other in (each for each in subjects if each != name):
                topic = frozenset(memory.about)
                yield Link(name, other, why, words, strength, secret, topic, memory.commands[0])


def _gossip(campaign: Campaign, found: Secrets) -> Iterator[Link]:
    """Whom else a player character's wrong memory names."""
    players = _players(campaign)
    for memory in found.memories:
        named = [name for name in memory.people if name in campaign.characters]
        for name in filter(memory.is_held_by, players):
            for other in (each for each in named if each != name):
                yield Link(name, other, "", {"believed": memory.believed})


def _live(campaign: Campaign, found: Secrets) -> Iterator[Secret]:
    """Those that are about the living, and cross no boundary."""
    for secret in found.secrets:
        people = [name for name in secret.about if name in campaign.characters]
        romantic = secret.kind in ("love", "bond", "romance")
        living = len(campaign.living(people)) == len(secret.about)
        # A romance that all but one have left is no secret between people.
        lone = secret.kind in LINKS and len(people) < 2
        if living and not lone and not (romantic and crossed(campaign, people)):
            yield secret


def _link(campaign: Campaign, secret: Secret, one: str, other: str, why: str) -> Link:
    words = {"secret": secret.text, "key": secret.kind}
    topic = frozenset(secret.about)
    return Link(one, other, why, words, 1, True, topic, _revealing(campaign, secret))


def _revealing(campaign: Campaign, secret: Secret) -> Command:
    if secret.kind == "tie":
        ties = (tie for tie in campaign.ties_between(*secret.about) if tie.secret)
        tie = min(ties, key=lambda each: str(each) != secret.text)
        return replace(cure(tie, (), (), exists=True), label="")
    if secret.kind in LINKS:
        return Command(("reveal", "/".join(secret.about)))
    keys = () if secret.kind == "name" else (secret.kind,)
    return Command(("reveal", secret.about[0], *keys))


def _unknown(campaign: Campaign, found: Secrets) -> Iterator[Link]:
    """The secrets of those whom a player character knows, in which they have no part."""
    kept: dict[str, list[Secret]] = {}
    for secret in _live(campaign, found):
        for name in secret.about if secret.kind in LINKS else secret.about[:1]:
            kept.setdefault(name, []).append(secret)
    known = circles(campaign)
    for name in _players(campaign):
        for other in known[name]:
            for secret in kept.get(other, ()):
                if name not in (*secret.known_to, *secret.about):
                    why = f"{secret.text}, and {name} does not know."
                    yield _link(campaign, secret, name, other, why)


def _unnoticed(campaign: Campaign, found: Secrets) -> Iterator[Link]:
    """Who loves or hates a player character, unknown to them."""
    for secret in (each for each in _live(campaign, found) if each.kind in SLOTS):
        other, *targets = secret.about
        for name in targets:
            if campaign.characters[name].player and name not in secret.known_to:
                why = f"{secret.text}, and {name} does not know."
                yield _link(campaign, secret, name, other, why)


def _shared(campaign: Campaign, found: Secrets) -> Iterator[Link]:
    for secret in (each for each in _live(campaign, found) if each.kind in LINKS):
        for name in (each for each in secret.about if each in secret.known_to):
            for other in (each for each in secret.about if each != name):
                yield _link(campaign, secret, name, other, f"{secret.text}, in secret.")
