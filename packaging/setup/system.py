"""What has to come from the system: Qt's libraries, a font, a C compiler, and the parts split off from Python."""

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setup import log
from setup.checkout import PYTHON, SetupError, Stamp, say
from setup.packages import COMPILER, FONT, HEADERS, LIBRARIES, VENV_MODULE, Manager, Requirement, find_manager

FONT_FOLDERS = "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"
HEADERS_FOLDER = Path(sysconfig.get_config_var("INCLUDEPY"))


def ensure(platform: str | None) -> bool:
    """Installs what is missing, if it may. False if this Qt platform may still lack something.

    Raises `SetupError`, with the line to run, if it certainly does.
    """
    if sys.platform != "linux":
        return True
    manager, missing, wanted = find_manager(), _missing(platform), _wanted(platform)
    tried = Stamp("system-tried")  # what can be done without is not tried again at every start
    if manager and wanted and (missing or not tried.matches(wanted)) and (as_root := _as_root()) is not None:
        _install(manager, wanted, as_root)
        missing, wanted = _missing(platform), _wanted(platform)
        tried.write(wanted)
    if not missing:
        return True
    names = ", ".join(need.name for need in missing)
    if manager and missing != [FONT]:
        raise SetupError(f"this system lacks {names}.{_advice(wanted)}")
    say(f"this system seems to lack {names}.{_advice(missing)}")
    return False


def compiler_advice() -> str:
    """How to get the system's own compiler, if it is known to be missing."""
    if not (missing := missing_to_compile()):
        return ""
    return f"\n    This system lacks {' and '.join(need.name for need in missing)}.{_advice(missing)}"


def _wanted(platform: str | None) -> list[Requirement]:
    """What is missing now, plus what a later start is likely to need, so that one install will do."""
    return _missing(platform, "xcb") + missing_to_compile()


def _missing(*platforms: str | None) -> list[Requirement]:
    """All that the program cannot start without."""
    missing = [] if PYTHON.exists() and shutil.which("pip", path=PYTHON.parent) else _missing_for_venv()
    if any(platforms):
        groups = dict.fromkeys(["offscreen", *filter(None, platforms)])
        missing += [need for group in groups for need in LIBRARIES[group] if not _loads(need.name)]
        missing += [] if _has_font() else [FONT]
    return missing


def _missing_for_venv() -> list[Requirement]:
    return [] if importlib.util.find_spec("ensurepip") else [VENV_MODULE]


def missing_to_compile() -> list[Requirement]:
    """For the system's own compiler. On Windows only trying tells."""
    if sys.platform == "win32":
        return []
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    found = bool(shutil.which(compiler))
    if found and sys.platform == "darwin":  # whose compilers are stubs until the tools are installed
        found = subprocess.run(["xcode-select", "-p"], capture_output=True).returncode == 0
    headers = (HEADERS_FOLDER / "Python.h").exists()
    return [need for need, there in ((COMPILER, found), (HEADERS, headers)) if not there]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_font() -> bool:
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS)


def _as_root() -> list[str] | None:
    """What to put before a command to run it as root with no question asked, if that can be done."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        return ["sudo", "-n"]
    return None


def _install(manager: Manager, needs: list[Requirement], as_root: list[str]) -> None:
    names = manager.names(needs)
    say(f"installing system packages: {', '.join(names[:4])}{f' and {len(names) - 4} more' if names[4:] else ''}")
    outcomes = [log.run(*as_root, *command) for command in manager.commands(needs, unattended=True)]
    if outcomes[-1].status:
        say(f"they could not be installed: {outcomes[-1].explanation}")


def _advice(needs: list[Requirement]) -> str:
    if sys.platform == "darwin":
        return " Run:\n    xcode-select --install"
    if manager := find_manager():
        return " Run:\n    " + " && ".join(shlex.join(["sudo", *command]) for command in manager.commands(needs))
    return ""
