"""docs/api.md: its examples run, and its table lists exactly what the packages export."""

import doctest
import importlib
import re
from collections import defaultdict
from pathlib import Path

from tests.released.surface import DOCUMENTED, PACKAGES

PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_examples():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0 and attempted > 20


def test_the_table_of_promised_names():
    listed = defaultdict(set)
    for module, names in re.findall(r"(?m)^\| `(prefgui[\w.]+)`.*?\|(.*)", PAGE.read_text(encoding="utf-8")):
        listed[module] |= set(re.findall(r"`(\w+)`", names))
    exported = {package: importlib.import_module(package).__all__ for package in (*PACKAGES, "prefgui.bots")}
    assert listed == {module: set(names) for module, names in (exported | DOCUMENTED).items()}
