"""The virtual environment in .venv, which sees the checkout's own source."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from setup import log
from setup.checkout import ISOLATED_PYTHON, PYTHON, ROOT, UNFINISHED, VENV, SetupError, Stamp, say

LOCK = VENV / "lock"


def ensure(tools: str | None) -> None:
    """`tools` names an extra to install as well."""
    if UNFINISHED.exists() or not _works():
        _create()
    _point_at_checkout()
    project = _project()
    extras = project["optional-dependencies"]
    _install("dependencies", project["dependencies"] + extras["compile"], "Qt and the other libraries")
    if tools:
        _install(f"{tools} tools", extras[tools], f"the {tools} tools")


def install_zig() -> None:
    """It is tried at every start until it succeeds, so being offline must not hold the start up."""
    _install("zig", _project()["optional-dependencies"]["zig"], "Zig's C compiler (100 MB)", "--retries=1")


def write_bytecode() -> None:
    """Byte-compiles the source, so that the first frame is quick even where imports may not write .pyc files."""
    log.run(*ISOLATED_PYTHON, "-m", "compileall", "-qq", ROOT / "prefgui")


def _project() -> dict[str, Any]:
    project: dict[str, Any] = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project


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
    say(f"making the environment in {VENV}")
    base = getattr(sys, "_base_executable", sys.executable)
    UNFINISHED.touch()
    for path in set(VENV.iterdir()) - {LOCK, UNFINISHED, log.PATH}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    if (made := log.run(base, *ISOLATED_PYTHON[1:], "-m", "venv", VENV)).status:
        raise SetupError(f"Python could not make the environment: {made.explanation}")
    UNFINISHED.unlink()


def _point_at_checkout() -> None:
    """Adds the checkout to sys.path with a .pth file. The path is relative, so that the checkout may be moved."""
    site = _site_packages()
    link, line = site / "prefgui-checkout.pth", os.path.relpath(ROOT, site.resolve()) + "\n"
    if not link.exists() or link.read_text() != line:
        link.write_text(line)


def _install(name: str, requirements: list[str], what: str, *options: str) -> None:
    stamp = Stamp(name)
    if stamp.matches(requirements):
        return
    say(f"installing {what}")
    UNFINISHED.touch()
    options += "--no-input", "--disable-pip-version-check", "--progress-bar=off"
    pip = log.run(*ISOLATED_PYTHON, "-m", "pip", "install", *options, *requirements)
    if pip.status >= 0:  # pip undoes its own failures, but not its being killed
        UNFINISHED.unlink()
    if pip.status:
        raise SetupError(f"pip could not install {what}: {pip.explanation}")
    stamp.write(requirements)
