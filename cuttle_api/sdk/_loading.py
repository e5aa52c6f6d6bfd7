"""Finds the function that a command line names."""

import os
import sys
import traceback
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from inspect import isfunction
from pathlib import Path
from types import ModuleType

from bots.strategies import STRATEGIES
from cuttle_api.sdk._namesakes import make_room
from cuttle_api.sdk.builtin import builtin_bot
from cuttle_api.sdk.game import Bot
from games.rules.values import RulesError

FORMS = f"FILE.py:FUNCTION, MODULE:FUNCTION, or a built-in bot ({', '.join(STRATEGIES)})"


class BadBot(Exception):
    """A bot can't be loaded, or failed in a game. The text is for its author."""


@cache
def load_bot(name: str) -> Bot:
    if name in STRATEGIES:
        return builtin_bot(name)
    source, _, function = name.rpartition(":")
    if name.lower().endswith(".py"):
        source, function = name, "choose"
    if not (source and function.isidentifier()):
        raise BadBot(f"{name!r} is not a bot. Give {FORMS}.")
    try:
        is_file = source.lower().endswith(".py") or Path(source).name != source
        module = _from_file(Path(source).expanduser()) if is_file else _from_module(source)
    except (BadBot, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise BadBot(f"{source} failed as it was loaded.\n\n{own_traceback(error)}") from None
    choose: Bot | None = getattr(module, function, None)
    if not callable(choose):
        own = [
            name
            for name, each in vars(module).items()
            if isfunction(each) and each.__module__ == module.__name__
        ]
        raise BadBot(f"{source} has no function {function}. It has: {', '.join(own) or 'none'}.")
    return choose


def own_traceback(error: BaseException) -> str:
    """From the bot's first frame on."""
    frames = error.__traceback__
    ours = (f"{Path(__file__).parents[1]}{os.sep}", "<frozen importlib")
    while frames and frames.tb_frame.f_code.co_filename.startswith(ours):
        frames = frames.tb_next
    if frames is None and isinstance(error, RulesError):
        return str(error)  # It did not fail, but its answer was refused.
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _from_file(path: Path) -> ModuleType:
    if not path.is_file():
        raise BadBot(f"There is no file {path}.")
    _search_first(path.resolve().parent)
    # Two files may have one name, or that of a module in use.
    name = path.stem
    while name in sys.modules:
        name += "_"
    loader = SourceFileLoader(name, str(path.resolve()))
    spec = spec_from_loader(name, loader)
    assert spec  # It is None only for a loader with no file.
    sys.modules[name] = module = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _from_module(name: str) -> ModuleType:
    _search_first(Path.cwd())
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            raise BadBot(f"There is no module {name}, here or installed.") from None
        raise


def _search_first(folder: Path) -> None:
    """As Python does for a script, so that a bot can import what lies beside it."""
    sys.path.insert(0, str(folder))
    make_room()
