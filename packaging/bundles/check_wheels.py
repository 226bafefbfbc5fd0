"""Checks the sdist and the wheels of a release."""

import tarfile
from pathlib import Path

from bundles import wheels
from bundles.check_commands import Installation, check_compiled_files, check_resources
from bundles.windows import python
from bundles.windows.installation import WineInstallation
from bundles.windows.wine import LOADER, started
from bundles.work import Work, emptied, expect, run

CHECK_COMPILED = Path(__file__).with_name("check_compiled.py")


def check_sdist(sdist: Path, clone: Path) -> None:
    with tarfile.open(sdist) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    lacking = set(run("git", "ls-files", "-z", folder=clone).strip("\0").split("\0")) - held
    expect(not lacking, f"the sdist lacks {sorted(lacking)}")


def check_package(package: Path, clone: Path) -> None:
    check_resources(package / "resources", clone)
    check_compiled_files(package, clone)
    modules = [path.relative_to(clone / "prefgui") for path in (clone / "prefgui").rglob("*.py")]
    lacking = [str(path) for path in modules if not (package / path).exists()]
    expect(not lacking, f"modules are missing: {lacking}")


def check(work: Work) -> list[Path]:
    sdist, linux, windows = map(work.built, (wheels.SDIST, wheels.LINUX, wheels.WINDOWS))
    check_sdist(sdist, work.source)
    _check_linux(work, linux, emptied(work.folder / "check-wheels"))
    _check_windows(work, windows, emptied(work.folder / "check-wheels"))
    return [sdist, linux, windows]


def _check_linux(work: Work, wheel: Path, folder: Path) -> None:
    """In a new environment, so that a dependency that the wheel does not declare is missed."""
    run(work.python, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--no-compile", wheel)
    check_package(next(folder.glob("venv/lib/*/site-packages/prefgui")), work.source)
    run(folder / "venv/bin/python", "-I", CHECK_COMPILED)
    Installation(folder / "venv/bin/prefgui", folder / "scratch").check_commands()


def _check_windows(work: Work, wheel: Path, folder: Path) -> None:
    python.add(work, "--no-deps", wheel, target=folder / "installed")
    check_package(folder / "installed" / "prefgui", work.source)
    with started(work, "build") as bare:
        wine = python.prepared(work, bare, folder / "installed")
        wine.run(python.program(work), CHECK_COMPILED)
        installation = WineInstallation(wine, python.program(work), folder / "scratch")
        installation.console_command = [LOADER, python.program(work), "-m", "prefgui"]
        installation.check_commands()
