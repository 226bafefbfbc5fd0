"""The virtual environment in .venv, which sees the checkout's own source."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from setup.checkout import PYTHON, ROOT, UNFINISHED, VENV, SetupError, Stamp, say

LOCK = VENV / "lock"


def ensure(tools: str | None) -> None:
    """`tools` names an extra to install as well."""
    if UNFINISHED.exists() or not _works():
        _create()
    _point_at_checkout()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    _install("dependencies", project["dependencies"] + extras["compile"])
    if tools:
        _install(f"{tools} tools", extras[tools])


def write_bytecode() -> None:
    """Byte-compiles the source, so that the first frame is quick even where imports may not write .pyc files."""
    _call(PYTHON, "-I", "-m", "compileall", "-qq", ROOT / "prefgui")


def _site_packages() -> Path:
    if sys.platform == "win32":
        return VENV / "Lib" / "site-packages"
    return next(VENV.glob("lib/*/site-packages"))


def _works() -> bool:
    """Whether the environment runs; it stops when the system's Python is upgraded to another version."""
    try:
        asked = subprocess.run([PYTHON, "-I", "-c", "import pip"], stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return False
    return asked.returncode == 0


def _create() -> None:
    say(f"making the environment {VENV}")
    base = getattr(sys, "_base_executable", sys.executable)
    UNFINISHED.touch()
    for path in set(VENV.iterdir()) - {LOCK, UNFINISHED}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    if _call(base, "-I", "-m", "venv", VENV):
        raise SetupError("Python could not make the environment; see above.")
    UNFINISHED.unlink()


def _point_at_checkout() -> None:
    """Adds the checkout to sys.path with a .pth file. The path is relative, so that the checkout may be moved."""
    site = _site_packages()
    link, line = site / "prefgui-checkout.pth", os.path.relpath(ROOT, site.resolve()) + "\n"
    if not link.exists() or link.read_text() != line:
        link.write_text(line)


def _install(what: str, requirements: list[str]) -> None:
    stamp = Stamp(what)
    if stamp.matches(requirements):
        return
    say(f"installing the {what}")
    UNFINISHED.touch()
    options = "--quiet", "--no-input", "--disable-pip-version-check"
    status = _call(PYTHON, "-I", "-m", "pip", "install", *options, *requirements)
    if status >= 0:  # pip undoes its own failures, but not its being killed
        UNFINISHED.unlink()
    if status:
        raise SetupError(f"pip could not install the {what}; see above. The first start needs the network.")
    stamp.write(requirements)


def _call(*command: str | Path) -> int:
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, close_fds=sys.platform == "win32")
