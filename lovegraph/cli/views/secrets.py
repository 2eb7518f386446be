"""Secrets and beliefs, as the referee reads them."""

from lovegraph.actions.secrets import Rumour, Secret, Secrets
from lovegraph.cli.terminal import bullet, say
from lovegraph.cli.views.listing import screenful
from lovegraph.model.records import VERBS
from lovegraph.text.prose import agree, listed


def print_secrets(found: Secrets) -> None:
    if found.beliefs:
        say(("Beliefs", "bold"))
        screenful(found.beliefs, _print_belief, 5)
    if found.secrets:
        say(("\n" * bool(found.beliefs) + "Secrets", "bold"))
        screenful(found.secrets, _print_secret, 20 - 3 * min(4, len(found.beliefs)))
    if not (found.beliefs or found.secrets):
        say("Nothing is secret. `lovegraph hide` makes something so.")


def _print_belief(belief: Rumour) -> None:
    verb, holder = (
        VERBS[belief.slot],
        f"{belief.who} believes" if belief.who else "The players believe",
    )
    text = f"{holder} that {belief.about} {verb} {listed(belief.believed) or 'nobody'}. "
    if belief.false:
        truth = f" {belief.about} {verb} {listed(belief.truth) or 'nobody'}.\nTo end it: "
        bullet(text, ("False:", "bold red"), truth, (belief.end, "cyan"))
    else:
        bullet(text, "That is true.")


def _print_secret(secret: Secret) -> None:
    bullet(
        f"{secret.text}. ",
        f"{agree(secret.known_to, 'knows', 'know')}." if secret.known_to else "No player knows.",
    )
