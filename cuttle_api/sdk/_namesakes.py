"""Lets a program have a `games.py` or a `bots.py` of its own, though our packages have those names.

Python looks for a module's parent only when the module is not loaded yet. So our packages are
loaded one level down, by their path, and the top-level name is left to the program.
"""

import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_USED = {"games": ("rules",), "bots": ("strategies", "training")}


def make_room() -> None:
    """Call it before importing the engine, and after changing `sys.path`."""
    for name, parts in _USED.items():
        ours, found = PathFinder.find_spec(name, [str(_ROOT)]), PathFinder.find_spec(name)
        if not (ours and ours.origin and found and found.origin):
            continue
        if Path(found.origin).resolve() == Path(ours.origin).resolve():
            continue
        loaded = sys.modules.get(name)
        sys.modules[name] = module_from_spec(ours)
        for part in parts:
            import_module(f"{name}.{part}")
        del sys.modules[name]
        if loaded and loaded.__file__ == found.origin:
            sys.modules[name] = loaded


make_room()
