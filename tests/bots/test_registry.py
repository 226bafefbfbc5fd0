import subprocess
import sys

import pytest

from prefgui.bots import LEVELS, bot_named
from prefgui.bots.entrants import entrant_move
from prefgui.bots.registry import REGISTRY
from prefgui.rules import Refusal
from tests.bots.sampling.positions import random_deal


@pytest.mark.parametrize("name", REGISTRY)
def test_every_registered_bot_makes_a_legal_move(name):
    deal = random_deal(0)[0]
    assert entrant_move(name, deal, 1) in deal.legal_moves()


@pytest.mark.parametrize("name", ["master", "all-seeing", "prefgui.bots.expert:expert"])
def test_only_a_level_can_be_asked_for_by_name(name):
    assert list(LEVELS) == ["novice", "beginner", "club", "expert"]
    with pytest.raises(Refusal) as refusal:
        bot_named(name)
    assert dict(refusal.value.reason.arguments)["name"] == name


def test_the_package_and_the_beginner_load_without_the_solver():
    script = "import sys, prefgui.bots; prefgui.bots.bot_named('beginner'); sys.exit('prefgui.solver' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
