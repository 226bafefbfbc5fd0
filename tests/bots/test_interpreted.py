"""Without a compiler the same source runs interpreted."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

from prefgui.bots.arena import Duel
from prefgui.bots.sampling import layouts, sampler
from prefgui.rules import preset
from tests.bots.sampling.positions import in_play, mover

WITHOUT_EXTENSIONS = """
import importlib.machinery as machinery, json, pathlib, sys
import prefgui

for folder in "solver", "bots/playout", "bots/sampling":
    path = str(pathlib.Path(prefgui.__path__[0], folder))
    sys.path_importer_cache[path] = machinery.FileFinder(path, (machinery.SourceFileLoader, [".py"]))
from prefgui.bots import claims, expert
from tests.bots.test_interpreted import guesses, moves_in_a_deal

expert.CALL_SAMPLES = 4
print(json.dumps([expert.COMPILED or claims.COMPILED, moves_in_a_deal(), guesses()]))
"""


def moves_in_a_deal():
    deal = Duel(preset("danube"), "expert", "beginner", 1).games(3)[0].match.latest
    return len(deal.table.played)


def guesses():
    return [[repr(cards), round(weight, 4)] for cards, weight in layouts(mover(in_play(1)[4]), Random(1), 3)]


def test_the_expert_plays_a_deal_and_guesses_the_same_layouts(monkeypatch):
    monkeypatch.setattr(sampler, "WHOLE_WALK", 0)
    command = [sys.executable, "-c", WITHOUT_EXTENSIONS]
    answer = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True)
    assert json.loads(answer.stdout) == [False, 30, guesses()]
