"""The Windows bundle, and the portable zip of it."""

import shutil
from pathlib import Path

from bundles import wheels
from bundles.build import PYINSTALLER, RECIPE
from bundles.windows import python
from bundles.windows.wine import started
from bundles.work import Work, emptied

ZIP = "-windows-x64-portable.zip"
# MinGW links a little of its own code into each compiled module, and the installer is NSIS's program.
_TOOL_LICENCES = {"mingw-w64": "mingw-w64-common", "libgcc": "gcc-mingw-w64-base", "nsis": "nsis-common"}


def folder(work: Work) -> Path:
    return work.folder / "windows" / "bundle" / "prefgui"


def icon(work: Work) -> Path:
    """The large picture that the recipe draws."""
    return folder(work).parent / "scratch" / "prefgui" / "icon.png"


def build(work: Work) -> None:
    place = emptied(folder(work).parent)
    python.add(work, "--no-deps", work.built(wheels.WINDOWS), target=place / "installed")
    with started(work, "build") as bare:
        wine = python.prepared(work, bare, place / "installed")
        paths = f"--distpath={wine.path(place)}", f"--workpath={wine.path(place / 'scratch')}"
        wine.run(python.program(work), *PYINSTALLER, *paths, wine.path(RECIPE), folder=place)
    for name, package in _TOOL_LICENCES.items():
        shutil.copy(Path("/usr/share/doc", package, "copyright"), folder(work) / "licences" / f"{name}.txt")
    shutil.make_archive(str(work.download(ZIP).with_suffix("")), "zip", place, folder(work).name)
