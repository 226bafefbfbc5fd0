"""The script that a bundle starts."""

import ctypes
import sys

from prefgui.cli import COMMANDS, main


def print_to_parent_console() -> None:
    """Windows gives a windowed program no streams, even when it is started from a console."""
    of_the_parent = -1
    if sys.platform == "win32" and ctypes.windll.kernel32.AttachConsole(of_the_parent):
        console = open("CONOUT$", "w", encoding="utf-8")  # noqa: SIM115, PTH123
        sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


if __name__ == "__main__":
    if {*sys.argv[1:2]} & {*COMMANDS, "--version", "--help", "-h"} and not (sys.stdout and sys.stderr):
        print_to_parent_console()
    sys.exit(main())
