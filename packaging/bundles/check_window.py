"""Checks the window of an installed or bundled prefgui: plays a deal in it by keyboard, under Xvfb."""

import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bundles.check_commands import Installation, expect

TIMEOUT = 180  # seconds
SETTINGS = {"format": 1, "welcomed": True, "trick_pause": 0, "speed": "brisk", "sound": True, "language": "de"}


def play_a_deal(installation: Installation) -> None:
    """Presses Return, which takes the first call or card on offer, until the autosave holds a finished deal."""
    expect(shutil.which("Xvfb") and shutil.which("xdotool"), "this check needs Xvfb and xdotool")
    (installation.home / "settings.json").write_text(json.dumps(SETTINGS))
    with _display() as display, tempfile.TemporaryFile("w+") as log:
        environment = installation.environment | {"DISPLAY": display}

        def xdotool(*arguments: str) -> None:
            subprocess.run(["xdotool", *arguments], env=environment, capture_output=True)

        with _running([installation.program, "deal.pref"], installation.folder, environment, log.fileno()) as game:
            end, played, worker = time.monotonic() + TIMEOUT, False, False
            while not (played and worker) and game.poll() is None and time.monotonic() < end:
                xdotool("search", "--onlyvisible", "--name", "prefgui$", "windowfocus")
                xdotool("key", "--delay", "400", *["Return"] * 5)
                played, worker = _has_played(installation), worker or _has_worker(game.pid)
            alive = game.poll() is None
        log.seek(0)
        said = log.read()
    expect(alive and played, f"no deal was played out\n{said}")
    expect(worker, f"no worker with the compiled solver was seen\n{said}")
    expect(not said, f"the game complained:\n{said}")


def _has_played(installation: Installation) -> bool:
    for record in installation.home.glob("autosave/*.pref"):
        deals = json.loads(installation.output("replay", "--json", record))["deals"]
        if any(deal["finished"] and sum(deal["tricks"]) == 10 for deal in deals):
            return True
    return False


def _has_worker(game: int) -> bool:
    """The table goes on without its worker, so a finished deal alone does not show that one runs."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            ours = f"\nPPid:\t{game}\n" in (process / "status").read_text()
            if ours and "prefgui/solver/search." in (process / "maps").read_text():
                return True
    return False


@contextmanager
def _running(
    command: list[str | Path], folder: Path, environment: dict[str, str], output: int
) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def _display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout is not None
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
