"""Lists the Python names that are public, and compares a release's list with today's code."""

import ast
import inspect
import pkgutil
from functools import cache, reduce
from importlib import import_module

from django.conf import settings

PUBLIC_MODULES = [
    *("accounts.errors", "accounts.models", "accounts.selectors", "accounts.services"),
    *("accounts.signals", "bots.models", "bots.strategies", "bots.training"),
    *("cuttle_api.asgi", "cuttle_api.celery", "cuttle_api.cli", "cuttle_api.review.models"),
    *("cuttle_api.settings", "games.errors", "games.models", "games.records", "games.rules"),
    *("games.selectors", "games.services.creation", "games.services.moves"),
    *("games.services.seating", "games.signals", "cuttle_api.sdk"),
    # Migrations import these.
    *("accounts.usernames", "games.append_only"),
]
_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


@cache
def public_names():
    """Each `module:name`, with its parameters if it is callable; and Celery's task names."""
    names = {}
    for module in _modules():
        for name in _defined_in(ast.parse(inspect.getsource(module)).body):
            names[f"{module.__name__}:{name}"] = _parameters(_resolve(module, name))
        for name in getattr(module, "__all__", ()):
            names[f"{module.__name__}:{name}"] = None
    project_settings = import_module("cuttle_api.settings")
    for name in filter(str.isupper, dir(project_settings)):
        if not name.startswith("_"):
            names[f"cuttle_api.settings:{name}"] = None
    return {
        "names": dict(sorted(names.items())),
        "tasks": _task_names(),
        "rate_limits": sorted(settings.RATE_LIMITS),
    }


def broken_names(released):
    broken = {f"task {name}" for name in released["tasks"] if name not in _task_names()}
    broken |= {f"limit {name}" for name in {*released["rate_limits"]} - {*settings.RATE_LIMITS}}
    for path, parameters in released["names"].items():
        module, name = path.split(":")
        try:
            found = _resolve(import_module(module), name)
        except (ImportError, AttributeError):
            broken.add(path)
        else:
            if parameters is not None and not _still_accepts(parameters, _parameters(found)):
                broken.add(f"{path}({', '.join(parameters)})")
    return broken


def _modules():
    for name in PUBLIC_MODULES:
        yield (module := import_module(name))
        for found in pkgutil.walk_packages(getattr(module, "__path__", []), f"{name}."):
            if "._" not in found.name:
                yield import_module(found.name)


@cache
def _task_names():
    app = import_module("cuttle_api.celery").app
    app.loader.import_default_modules()
    return sorted(name for name in app.tasks if not name.startswith("celery."))


def _defined_in(statements):
    for statement in statements:
        match statement:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                found = [name]
            case ast.ClassDef(name=name, body=body) if name != "Meta":
                found = [name, *(f"{name}.{member}" for member in _defined_in(body))]
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target, value=ast.expr()):
                targets = target.elts if isinstance(target, ast.Tuple) else [target]
                found = [each.id for each in targets if isinstance(each, ast.Name)]
            case _:
                found = []
        yield from (name for name in found if not name.startswith("_"))


def _resolve(module, name):
    def member(owner, part):
        # A dataclass drops the class attribute of a field that has a default factory.
        return getattr(owner, "__dataclass_fields__", {}).get(part) or getattr(owner, part)

    return reduce(member, name.split("."), module)


def _parameters(value):
    """As in a signature: `name`, `name=` if it has a default, and `*name` if keyword-only."""
    is_ours = inspect.isfunction(value) or inspect.ismethod(value) or inspect.isclass(value)
    # Python versions differ on an enum's signature, and on those of built-in classes.
    if not is_ours or hasattr(value, "__members__"):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return None
    return [
        "*" * (each.kind not in _POSITIONAL) + each.name + "=" * (each.default is not each.empty)
        for each in parameters
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def _still_accepts(old, new):
    """Whether every call that fitted the old parameters fits the new."""
    if new is None:
        return False

    def positional(parameters):
        return [each.rstrip("=") for each in parameters if not each.startswith("*")]

    def required(parameters):
        return {each.lstrip("*") for each in parameters if not each.endswith("=")}

    return (
        positional(new)[: len(positional(old))] == positional(old)
        and {each.strip("*=") for each in old} <= {each.strip("*=") for each in new}
        and required(new) <= required(old)
    )
