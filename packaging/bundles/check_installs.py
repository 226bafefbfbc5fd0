"""Install the last commit by each method, and try each install outside the checkout.

    ../.venv/bin/python -m bundles.check_installs [wheel] [sdist] [git] [folder]    (in packaging/)

Each method compiles the solver; CFLAGS=-O0 makes that quicker. On Linux it plays a deal under Xvfb too.
"""

import shutil
import sys
import tempfile
import venv
from pathlib import Path

from bundles.check_commands import Installation
from bundles.check_wheels import CHECK_COMPILED, check_package, check_sdist
from bundles.check_window import play_a_deal
from bundles.work import run
from setup.checkout import PYTHON, ROOT, VENV

METHODS = "wheel", "sdist", "git", "folder"


def source(method: str, clone: Path, python: Path, dist: Path) -> str | Path:
    """What to hand to pip."""
    if method == "git":
        return f"git+{clone.as_uri()}"
    if method == "folder":
        return clone
    run(python, "-I", "-m", "build", f"--{method}", "--outdir", dist, clone)
    (built,) = dist.iterdir()
    if method == "sdist":
        check_sdist(built, clone)
    print(f"{method}: {built.name}, {built.stat().st_size / 1e6:.1f} MB")
    return built


def check(method: str, python: Path, folder: Path) -> None:
    clone = folder / "clone"
    run("git", "clone", ROOT, clone)
    run(python, "-I", "-m", "pip", "install", source(method, clone, python, folder / "dist"))
    package = Path(run(python, "-I", "-c", "import prefgui; print(prefgui.__file__)")).parent
    check_package(package, clone)
    shutil.rmtree(clone, ignore_errors=True)
    print(f"{method}: {run(python, '-I', CHECK_COMPILED)}")
    installation = Installation(python.with_name("prefgui"), folder)
    installation.check_commands()
    if sys.platform == "linux":
        play_a_deal(installation)
    run(python, "-I", "-m", "pip", "uninstall", "--yes", "prefgui")
    print(f"{method}: works")


def main(methods: list[str]) -> str | None:
    if not set(methods) <= set(METHODS):
        return __doc__
    with tempfile.TemporaryDirectory() as name:
        venv.create(Path(name, "venv"), with_pip=True, symlinks=sys.platform != "win32")
        python = Path(name, "venv", PYTHON.relative_to(VENV))
        run(python, "-I", "-m", "pip", "install", "build")
        for method in methods or METHODS:
            check(method, python, Path(name, method))
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
