"""A Windows program has a stack of 1 MB, and a macOS thread 512 kB. A large C local overflows them."""

import subprocess
import sys
from pathlib import Path

IN_A_SMALL_STACK = """
import concurrent.futures, importlib, pathlib, threading

def run():
    for path in pathlib.Path("prefgui").rglob("*.pxd"):
        importlib.import_module(".".join(path.with_suffix("").parts))
    from prefgui.bots import bot_named, claims
    from tests.bots.sampling.positions import in_play, mover

    deals = in_play(1)
    view = mover(deals[1])
    claims.sure_tricks(view), claims.foregone(deals[-6])
    return bot_named("club")(view, 1).move in view.legal

threading.stack_size(512 * 1024)
print(concurrent.futures.ThreadPoolExecutor().submit(run).result())
"""


def test_every_compiled_module_imports_and_runs_in_a_small_stack():
    command = [sys.executable, "-c", IN_A_SMALL_STACK]
    answer = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (answer.returncode, answer.stdout) == (0, "True\n"), answer.stderr
