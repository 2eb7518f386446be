"""A referee's toolkit for the romance rules of the tabletop game AF.

The names in `lovegraph.__all__` are the public API; all else may change between releases.

The examples in their docstrings start from `import lovegraph`, and from two campaigns that come
with it: `verona`, of the embrace edition, and `longbourn`, of the kiss edition. `create` writes
either to a file, and `load` reads it. Verona is also in `campaign.toml`.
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
        # `from lovegraph import limits` asks here first, and must not start the whole import.
        if name == "__all__" or (name.isidentifier() and not find_spec(f"lovegraph.{name}")):
            api = import_module("lovegraph.api")
            globals().update({each: getattr(api, each) for each in ("__all__", *api.__all__)})
        if name not in globals():
            raise AttributeError(f"module 'lovegraph' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return [*import_module("lovegraph.api").__all__, "__version__"]
