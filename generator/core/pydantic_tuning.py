"""Pydantic, tuned for a command that has no use for its plugins."""

import os
import sys
from types import ModuleType

_LOADER = "pydantic.plugin._loader"
_CHECKED = ("2.11.", "2.12.", "2.13.", "2.14.")  # These ask the loader only for `get_plugins`.


def skip_plugins() -> None:
    """Looking for them is slow, and so is loading the code that would look."""
    if os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1") != "1":
        return
    from pydantic import VERSION

    if VERSION.startswith(_CHECKED):
        loader = ModuleType(_LOADER)
        vars(loader)["get_plugins"] = tuple
        sys.modules.setdefault(_LOADER, loader)
