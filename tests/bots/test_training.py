"""The programs that fit resources/bots still work, and agree with the shipped files."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

pytest.importorskip("numpy", reason="fitting needs numpy, which does not load under Wine 8")

from assets.networks import values


@pytest.mark.parametrize(("name", "most"), [("uno", 0.09), ("row", 0.25)])
def test_the_log_loss_on_new_deals_is_low(name, most, monkeypatch):
    monkeypatch.setitem(values.DEALS, name, 1000)
    examples, _ = values.solved_examples(name, Random("not fitted to"))
    assert values.shipped_loss(name, examples) < most


def test_the_policy_trainer_matches_the_declarations_of_the_compiled_modules(tmp_path):
    pytest.importorskip("Cython")
    source = Path(values.__file__).with_name("learner.pyx")
    command = [sys.executable, "-m", "cython", "-I", source.parents[3], "-o", tmp_path / "learner.c", source]
    answer = subprocess.run(command, capture_output=True, text=True)
    assert answer.returncode == 0, answer.stderr
