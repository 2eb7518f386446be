"""For the next evening: secrets that are about to break, and deaths that cry out for revenge."""

from collections.abc import Iterator, Sequence

from lovegraph.actions.secrets import Secret, Secrets
from lovegraph.editions import edition_of
from lovegraph.engine.events import Event
from lovegraph.model.acquaintance import acquaintances
from lovegraph.model.boundaries import kin
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import SLOTS
from lovegraph.statements.phrasing import phrase
from lovegraph.text.prose import agree, listed
from lovegraph.text.report import Command, Line


def breaking(campaign: Campaign, found: Secrets, name: str) -> Iterator[Line]:
    """What a player character does not know: of themselves first, and then of those near them."""
    close = set(acquaintances(campaign, name))

    def distance(secret: Secret) -> int:
        return 0 if name in secret.about[1:] else 1 if close.intersection(secret.about) else 2

    for memory in (each for each in found.memories if name in each.who):
        text = f"{memory.truth}, whatever {name} believes."
        # A name keeps its own spelling.
        text = text if memory.kind == "character" else text[0].upper() + text[1:]
        yield Line(text, who=memory.people, commands=memory.commands)
    unknown = (each for each in found.secrets if name not in each.known_to)
    for secret in sorted(unknown, key=distance):
        if distance(secret) < 2 and campaign.living(secret.about[:1]):
            yield Line(f"{secret.text}.", who=secret.about, commands=_revealing(secret))
    for secret in found.secrets:
        if name in secret.about and name in secret.known_to and secret.kind not in SLOTS:
            text = f"{secret.text}, and the others do not know."
            yield Line(text, who=secret.about, commands=_revealing(secret))


def _revealing(secret: Secret) -> list[Command]:
    if secret.kind in ("bond", "romance"):
        return [Command(("reveal", "/".join(secret.about)))]
    if secret.kind == "tie":
        return []
    keys = () if secret.kind == "name" else (secret.kind,)
    return [Command(("reveal", secret.about[0], *keys))]


def false_beliefs(found: Secrets) -> Iterator[Line]:
    for each in found.memories:
        yield Line(f"{each.holders}, wrongly, that {each.believed}.", who=each.people)


def fresh_deaths(campaign: Campaign, events: Sequence[Event]) -> Iterator[tuple[Line, list[Line]]]:
    """Each death, with the moves of the denizens who would avenge it."""
    sheets = campaign.characters
    for event in events:
        dead, *killers = event.who if event.kind == "death" else [""]
        if dead not in sheets or not sheets[dead].destroyed:
            continue
        partners = (n for romance in campaign.romances_of(dead) for n in romance.participants)
        bereaved = (*campaign.lovers(dead), *partners, *kin(campaign, dead))
        mourners = [n for n in campaign.living(dict.fromkeys(bereaved)) if n not in killers]
        killer = next(iter(campaign.living(n for n in killers if n in sheets)), None)
        if not killer:
            grief = f" {agree(mourners, 'mourns', 'mourn')}." if mourners else ""
            yield Line(f"{dead} is newly dead.{grief}", who=(dead, *mourners)), []
            continue
        revenge = f" {listed(mourners, most=4)} will want revenge." if mourners else ""
        avengers = [n for n in mourners if not sheets[n].player and killer not in sheets[n].foe]
        moves = [
            Line(
                f"{n} swears revenge for {dead}.",
                who=(n, killer),
                commands=[Command(("apply", phrase(n, "hates", killer)))],
            )
            for n in avengers
            if edition_of(campaign).plays_slots
        ]
        yield Line(f"{killer} killed {dead}.{revenge}", who=(killer, dead, *mourners)), moves
