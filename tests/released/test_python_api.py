"""Whatever a program could import and call in release 1.0.0, it still can."""

import importlib
import json
from pathlib import Path

import pytest

from tests.released.surface import PACKAGES, describe

RELEASED = json.loads(Path(__file__).with_name("surface-1.0.0.json").read_text(encoding="utf-8"))


def broken_calls(released, today):
    """The released parameters that a caller can no longer pass as before, and new ones that a caller must pass."""
    if released is None or today is None:
        return []

    def kept(index, parameter):
        if "KEYWORD_ONLY" in parameter:
            either = (parameter, parameter.replace("KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD"))
            return any(same(old, new) for old in either for new in today)
        return any(same(parameter, new) for new in (today if "VAR_KEYWORD" in parameter else today[index : index + 1]))

    def same(old, new):
        return new == old or (" =" not in old and new.startswith(f"{old} ="))

    names = {parameter.split()[0] for parameter in released}
    required = [new for new in today if new.split()[0] not in names and " =" not in new and " VAR_" not in new]
    return [old for index, old in enumerate(released) if not kept(index, old)] + required


@pytest.mark.parametrize("path", RELEASED)
def test_a_released_name_has_all_that_it_had(path):
    module_name, _, name = path.rpartition(".")
    module, released = importlib.import_module(module_name), RELEASED[path]
    today = describe(getattr(module, name))
    assert module_name not in PACKAGES or name in module.__all__
    assert broken_calls(released.get("parameters"), today.get("parameters")) == []
    assert set(released.get("bases", ())) <= set(today.get("bases", ()))
    for member, value in released.get("members", {}).items():
        assert today["members"].get(member) == value, member
    for attribute, parameters in released.get("attributes", {}).items():
        assert attribute in today["attributes"]
        assert parameters is None or today["attributes"][attribute] is not None, f"{attribute} was a method"
        assert broken_calls(parameters, today["attributes"][attribute]) == [], attribute


A, B = "a POSITIONAL_OR_KEYWORD", "b POSITIONAL_OR_KEYWORD =1"


@pytest.mark.parametrize("today", [[A], [B, A], [A, "b POSITIONAL_OR_KEYWORD =2"], [A, B, "c KEYWORD_ONLY"]])
def test_a_dropped_moved_changed_or_newly_required_parameter_is_noticed(today):
    assert broken_calls([A, B], today)


def test_a_new_default_or_optional_parameter_breaks_nothing():
    assert not broken_calls([A, B], [f"{A} =0", B, "c KEYWORD_ONLY =None"])
