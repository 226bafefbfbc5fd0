"""`prefgui` and `prefgui FILE`: open the window."""

import argparse
import gc
import os
import sys
from pathlib import Path

from prefgui import __version__
from prefgui.cli import COMMANDS
from prefgui.records import BadRecord, load
from prefgui.words import Words

NO_DISPLAY = """\
prefgui: there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set).
Start it from a desktop, or over ssh -X. The commands, such as "prefgui replay FILE", need no display."""


def main(arguments: list[str]) -> int:
    commands = "\n".join(f"  {name:8}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="prefgui",
        description="Play Préférence.",
        epilog=f"commands (prefgui COMMAND --help tells more):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .pref record to open")
    parser.add_argument("--version", action="version", version=f"prefgui {__version__}")
    file = parser.parse_args(arguments).file
    if not _has_display():
        print(_fault(file) or NO_DISPLAY, file=sys.stderr)
        return 1
    gc.disable()  # until the window is up: collecting among the new modules and widgets finds nothing, slowly
    try:
        from prefgui.ui.shell.application import run
    except ImportError as error:
        print(f"prefgui: Qt cannot be loaded: {error}\ndocs/installing.md lists what it needs.", file=sys.stderr)
        return 1
    return run(file)


def _has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def _fault(file: Path | None) -> str:
    """With no window to say it in, a bad file (or a mistyped command) is still worth naming."""
    try:
        if file:
            load(file)
    except BadRecord as bad:
        return f"{file}: {Words(names=bad.names)(bad.reason)}"
    return ""
