"""Set a checkout up, then start the game or its tests.

    python packaging/launch.py run [ARGUMENTS]     prefgui itself
    python packaging/launch.py test [ARGUMENTS]    pytest, on all cores

Only the standard library is used, and a checkout that is ready imports very little of that.
"""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.hexversion < 0x030B0000:  # before any import that an old Python would stumble over
    sys.exit(f"prefgui: Python 3.11 or newer is needed; this is {sys.version.split()[0]}.")

from setup.checkout import PYTHON, ROOT, fingerprint, ready_stamp

WITHOUT_QT = {"replay", "solve", "hint", "arena", "--version", "--help", "-h"}


def main(arguments: list[str]) -> int:
    if sys.platform == "win32" and isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")  # a pipe would get the old code page
    if not arguments or arguments[0] not in ("run", "test"):
        print(__doc__, file=sys.stderr)
        return 2
    testing, arguments = arguments[0] == "test", arguments[1:]
    if not (_make_ready("dev", "offscreen") if testing else _make_ready(None, qt_platform(arguments))):
        return 1
    if not testing:
        return _exec_python("-P", "-m", "prefgui", *arguments)
    arguments = [_from_root(argument) for argument in arguments]
    os.chdir(ROOT)
    return _exec_python("-m", "pytest", "--numprocesses=logical", "--maxprocesses=8", *arguments)


def qt_platform(arguments: list[str]) -> str | None:
    """The Qt platform that prefgui will load for these arguments, if any."""
    if arguments and arguments[0] in WITHOUT_QT:
        return None
    if arguments[:1] == ["sheet"]:
        return "offscreen"
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return next((name for name in ("xcb", "wayland") if chosen.startswith(name)), "offscreen")
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def _make_ready(tools: str | None, platform: str | None) -> bool:
    if ready_stamp(tools, platform).matches(fingerprint()):
        return True
    from setup.steps import set_up

    return set_up(tools, platform)


def _from_root(argument: str) -> str:
    """Pytest runs in the root, so a path that was given from elsewhere is spelt out."""
    path, mark, test = argument.partition("::")
    with suppress(OSError):
        if Path.cwd() != ROOT and (os.sep in path or "." in path) and Path(path).exists():
            return f"{Path(path).resolve()}{mark}{test}"
    return argument


def _exec_python(*arguments: str) -> int:
    # The checkout comes first, even if someone has installed prefgui into the same environment.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if sys.platform != "win32":  # whose exec returns to the shell at once
        os.execv(PYTHON, [str(PYTHON), *arguments])
    import subprocess

    return subprocess.call([PYTHON, *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
