"""A description of the promised Python API, as plain data.

`python tests/released/surface.py` prints it as JSON. surface-1.0.0.json is that output with release 1.0.0 on the path.
"""

import dataclasses
import enum
import importlib
import inspect
import json

PACKAGES = ("prefgui.rules", "prefgui.records", "prefgui.solver")
DOCUMENTED = {
    "prefgui.solver.deals": ("tricks", "tricks_by_card", "made", "made_by_card", "Unsolvable"),
    "prefgui.coach.hints": ("blunder",),
    "prefgui.coach.review": ("review",),
    "prefgui.coach.conventions": ("breach",),
    "prefgui.ui.packs": ("CardArt", "Look"),
}


def parameters(function):
    """Each as "name KIND" or "name KIND =default"; None where Python cannot tell."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    return [f"{each.name} {each.kind.name}{_default(each)}" for each in signature.parameters.values()]


def _default(parameter):
    if parameter.default is parameter.empty:
        return ""
    simple = isinstance(parameter.default, bool | int | float | str | enum.Enum | None) or parameter.default == ()
    return f" ={parameter.default!r}" if simple else " =..."


def _is_ours(kind):
    return kind.__module__.startswith("prefgui")


def _class(kind):
    own = [base for base in kind.__mro__ if _is_ours(base)]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    names -= {"staticMetaObject"}
    found = {"bases": [base.__name__ for base in kind.__mro__[1:] if _is_base_promised(base)], "attributes": {}}
    if issubclass(kind, enum.Enum):
        found["members"] = {name: member.value for name, member in kind.__members__.items()}
        names -= set(kind.__members__)
    elif dataclasses.is_dataclass(kind) or any("__init__" in vars(base) or "__new__" in vars(base) for base in own):
        found["parameters"] = parameters(kind)
    for name in sorted(name for name in names if not name.startswith("_")):
        attribute = getattr(kind, name, None)
        found["attributes"][name] = parameters(attribute) if inspect.isroutine(attribute) else None
    return found


def _is_base_promised(base):
    return base.__name__ in ("Refusal", "ValueError", "int", "str", "tuple", "QObject")


def describe(thing):
    if inspect.isclass(thing) and _is_ours(thing):
        return _class(thing)
    if inspect.isroutine(thing):
        return {"parameters": parameters(thing)}
    return {}


def surface():
    names = {package: importlib.import_module(package).__all__ for package in PACKAGES} | DOCUMENTED
    return {
        f"{module}.{name}": describe(getattr(importlib.import_module(module), name))
        for module in names
        for name in names[module]
    }


if __name__ == "__main__":
    print(json.dumps(surface(), indent=1))
