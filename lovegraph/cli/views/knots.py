"""The knots of a campaign, as the referee reads them."""

from lovegraph.cli.terminal import say
from lovegraph.cli.views.listing import labelled, say_if_partial
from lovegraph.editions.embrace.planning.knots import Knots
from lovegraph.text.prose import counted, listed


def print_knots(knots: Knots) -> None:
    cycles = [" → ".join((*cycle, cycle[0])) for cycle in knots.cycles]
    triangles = sum(len(cycle) == 3 for cycle in knots.cycles)
    sections = {
        "mutual": [*map(listed, knots.mutual)],
        "unrequited": [f"{name} loves {love}" for name, love in knots.unrequited],
        "chains": [" → ".join(chain) for chain in knots.chains],
        "triangles": cycles[:triangles],
        "cycles": cycles[triangles:],
        "rivals": [f"For {n}: {listed(lovers, most=5)}" for n, lovers in knots.rivals.items()],
        "love a foe": [f"{name} loves and hates {love}" for name, love in knots.love_their_foe],
        "jealous": [
            f"{n} blocks {counted(many, 'wanted hook')}" for n, many in knots.jealous.items()
        ],
    }
    for label, lines in sections.items():
        labelled(label, lines)
    if not any(sections.values()):
        say("There are no knots: nobody living loves anyone living.")
    say_if_partial(knots.partial, "there may be more cycles")
