"""A referee's toolkit for the romance rules of the tabletop game AF.

The names in `lovegraph.__all__` are the public API; all else may change between releases.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from lovegraph.version import VERSION

__version__ = VERSION

if TYPE_CHECKING:
    from lovegraph.api import *  # noqa: F403
else:
    # Importing the whole API up front would slow every command.
    def __getattr__(name: str) -> object:
        # `from lovegraph import dice` asks here first, and must not start the whole import.
        if name == "__all__" or (name.isidentifier() and not find_spec(f"lovegraph.{name}")):
            api = import_module("lovegraph.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'lovegraph' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
