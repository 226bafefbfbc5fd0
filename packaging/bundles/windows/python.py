"""Python for Windows, from conda-forge, with the Windows wheels of what the game needs."""

import shutil
from dataclasses import replace
from pathlib import Path

from bundles.windows.wine import Wine, build_system_libraries, fetch
from bundles.work import Work, requirements, run

VERSION = "3.12"
TAG = f"cp{VERSION.replace('.', '')}"
# pip reads environment markers as on Linux, so what is needed only on Windows is named. Wine 8 cannot load numpy.
_ALSO = "colorama", "pefile", "pywin32-ctypes", "psutil", "pytest", "pytest-qt"


def home(work: Work) -> Path:
    return work.folder / "windows" / "python"


def packages(work: Work) -> Path:
    return home(work) / "Lib" / "site-packages"


def install(work: Work) -> None:
    wanted = [*requirements("bundle"), *_ALSO]

    def make() -> None:
        fetch(work, home(work), f"python={VERSION}")
        shutil.rmtree(home(work) / "lib")  # meant for Linux; to Wine it hides Lib
        (home(work) / "DLLs" / "_wmi.pyd").unlink()  # optional, and it calls a function that Wine 8 lacks
        (packages(work) / "wine.pth").write_text("import _winapi; del _winapi.CopyFile2\n")  # so does this
        add(work, *wanted)
        build_system_libraries(work, packages(work) / "PySide6" / "Qt6Core.dll")

    work.once("windows-python", [VERSION, *wanted], make)


def add(work: Work, *arguments: str | Path, target: Path | None = None) -> None:
    system = "--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:", "--no-compile"
    run(work.python, "-I", "-m", "pip", "install", f"--target={target or packages(work)}", *system, *arguments)


def program(work: Work) -> Path:
    return home(work) / "python.exe"


def prepared(work: Work, wine: Wine, game: Path) -> Wine:
    """The same prefix, in which `program` finds its libraries, and imports prefgui from the folder `game`."""
    paths = {"WINEPATH": wine.path(home(work) / "Library" / "bin"), "PYTHONPATH": wine.path(game)}
    return replace(wine, environment=wine.environment | paths)
