"""Secrets and beliefs, as the referee reads them."""

from lovegraph.actions.secrets import Rumour, Secrets
from lovegraph.cli.terminal import Piece, bullet, say
from lovegraph.cli.views.listing import screenful


def print_secrets(found: Secrets) -> None:
    if found.beliefs:
        say(("Beliefs", "bold"))
        screenful(found.beliefs, _print_belief, 5)
    if found.secrets:
        say(("\n" * bool(found.beliefs) + "Secrets", "bold"))
        screenful(
            found.secrets, lambda each: bullet(str(each)), 20 - 3 * min(4, len(found.beliefs))
        )
    if not (found.beliefs or found.secrets):
        say("Nothing is secret. `lovegraph hide` makes something so.")


def _print_belief(belief: Rumour) -> None:
    ending: list[Piece] = ["\nTo end it: ", (belief.end, "cyan")]
    bullet(str(belief), *ending * belief.false)
