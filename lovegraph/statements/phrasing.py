"""Statements written out so that they can be pasted back."""

import re
from functools import lru_cache

from lovegraph.statements.forms import RESERVED
from lovegraph.text.names import fold
from lovegraph.text.prose import listed


@lru_cache(4096)
def quoted(name: str) -> str:
    """A name as a statement needs it: in double quotes if it could be misread."""
    awkward = re.search(r'[,"“”]|\.$|^#', name) or fold(name) == "no one"
    if awkward or RESERVED.intersection(fold(name).split()):
        return '"' + name.replace('"', '""') + '"'
    return name


def predicate(verb: str, *people: str) -> str:
    """`loves Ann and Cy`, or `loves nobody`."""
    # Bare, two names might spell a third: Ann and Cy beside someone called "Ann and Cy".
    names = [quoted(name) for name in people]
    if len(names) > 1:
        names = [name if name.startswith('"') else f'"{name}"' for name in names]
    return f"{verb} {listed(names) or 'nobody'}"


def phrase(subject: str, verb: str, *people: str) -> str:
    return f"{quoted(subject)} {predicate(verb, *people)}"
