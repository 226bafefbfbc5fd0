"""Checks the window of an installed or bundled prefgui: plays a deal in it by keyboard, under Xvfb."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from bundles.check_commands import Installation
from bundles.display import virtual_display
from bundles.work import expect

TIMEOUT = 300  # seconds
SETTINGS = {"format": 1, "welcomed": True, "trick_pause": 0, "speed": "brisk", "sound": True, "language": "de"}
FIND_WINDOW = "search", "--onlyvisible", "--name", "prefgui$"


def play_a_deal(installation: Installation) -> None:
    """Presses Return, which takes the first call or card on offer, until the autosave holds a finished deal."""
    expect(shutil.which("Xvfb") and shutil.which("xdotool"), "this check needs Xvfb and xdotool")
    (installation.home / "settings.json").write_text(json.dumps(SETTINGS))
    given = installation.environment.get("DISPLAY")
    with nullcontext(given) if given else virtual_display() as display, ThreadPoolExecutor(1) as reader:
        environment = installation.environment | {"DISPLAY": display}
        game = subprocess.Popen(
            [*installation.window_command, "deal.pref"],
            cwd=installation.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert game.stdout is not None
        reading = reader.submit(game.stdout.read)
        end, played, worker = time.monotonic() + TIMEOUT, False, False
        try:
            while not (played and worker) and game.poll() is None and time.monotonic() < end:
                xdotool(environment, *FIND_WINDOW, "windowfocus")
                xdotool(environment, "key", "--delay", "400", *["Return"] * 10)
                # The table goes on without its worker, so a finished deal alone does not show that one runs.
                played, worker = _has_played(installation), worker or installation.has_worker(game.pid)
            alive = game.poll() is None
        finally:
            game.kill()
            game.wait()
        said = reading.result().decode(errors="replace")
    expect(alive and played, f"no deal was played out\n{said}")
    expect(worker, f"no worker with the compiled solver was seen\n{said}")
    expect(not said, f"the game complained:\n{said}")


def xdotool(environment: dict[str, str], *arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], env=environment, capture_output=True, text=True).stdout


def wait_until(condition: Callable[[], object], fault: str) -> None:
    end = time.monotonic() + TIMEOUT
    while not condition():
        expect(time.monotonic() < end, fault)
        time.sleep(0.5)


def _has_played(installation: Installation) -> bool:
    for record in installation.home.glob("autosave/*.pref"):
        shutil.copy(record, installation.folder / "autosave.pref")
        deals = json.loads(installation.output("replay", "--json", "autosave.pref"))["deals"]
        if any(deal["finished"] and sum(deal["tricks"]) == 10 for deal in deals):
            return True
    return False
