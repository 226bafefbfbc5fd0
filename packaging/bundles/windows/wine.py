"""Running Windows programs under Debian 12's Wine 8, each time in a prefix and on a display of our own."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bundles.display import virtual_display
from bundles.work import Work, emptied, run

LOADER = "/usr/lib/wine/wine64"
COMPILER, OBJDUMP = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-objdump"
USER = "Győző"  # in no Western code page, and so part of every path in the user's folders
ICU = 78
_COLOUR_FUNCTIONS = "GetColorProfileFromHandle", "CloseColorProfile", "WcsCreateIccProfile", "OpenColorProfileW"
_OVERRIDES = (
    "mscoree,mshtml=",  # or Wine offers to download them
    "winemenubuilder.exe=d",  # it would write to the maintainer's own menu
    "winedbg.exe=d",  # it would wait for ever after a crash
    "winealsa.drv,winepulse.drv=d",  # no sound, and no complaint about a missing sound card
    "mscms=n",
)


@dataclass(frozen=True)
class Wine:
    prefix: Path
    environment: dict[str, str]

    @property
    def profile(self) -> Path:
        return self.prefix / "drive_c" / "users" / USER

    def path(self, file: Path) -> str:
        """The name that Windows programs know the file by."""
        drive = self.prefix / "drive_c"
        name = f"C:/{file.relative_to(drive)}" if file.is_relative_to(drive) else f"Z:{file}"
        return name.replace("/", "\\")

    def run(self, *command: str | Path, folder: Path | None = None) -> str:
        return run(LOADER, *command, folder=folder, environment=self.environment)


@contextmanager
def started(work: Work, name: str, locale: str | None = None) -> Iterator[Wine]:
    """Starts the prefix of this name, making it if need be. All its programs end with the block.

    `locale`, such as "hu_HU", sets Windows' language and code page.
    """
    prefix = work.folder / "windows" / f"prefix-{name}"
    (prefix / "home").mkdir(parents=True, exist_ok=True)
    foreign = "PYTHON", "QT_", "WAYLAND_", "WINE", "LC_", "LANG", "PREFGUI_", "XDG_"
    environment = {key: value for key, value in os.environ.items() if not key.startswith(foreign)}
    environment |= {"WINEPREFIX": str(prefix), "WINEARCH": "win64", "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
    environment |= {"WINEDLLOVERRIDES": ";".join(_OVERRIDES), "USER": USER}
    environment |= {"HOME": str(prefix / "home")}  # Wine links Desktop and Documents to those in the home folder
    if locale:
        run("localedef", f"--inputfile={locale}", "--charmap=UTF-8", prefix / f"{locale}.UTF-8")
        environment |= {"LOCPATH": str(prefix), "LANG": f"{locale}.UTF-8"}
    with virtual_display() as display:
        wine = Wine(prefix, environment | {"DISPLAY": display})
        try:
            _stop(wine)  # a server that an earlier run left would refuse a second one
            _call_apart(wine, "wineserver", "--persistent")
            _call_apart(wine, LOADER, "winecfg", "-v", "win10")
            # While one program has a window, the desktop's process stays, and no later program starts it again.
            _call_apart(wine, LOADER, "start", "/min", "winemine")
            _add_system_files(work, prefix / "drive_c" / "windows")
            yield wine
        finally:
            _stop(wine)


def _stop(wine: Wine) -> None:
    for option in ("--kill", "--wait"):
        subprocess.call(["wineserver", option], env=wine.environment)


def fetch(work: Work, folder: Path, *arguments: str) -> None:
    """Installs Windows packages from conda-forge into a new folder."""
    shutil.rmtree(folder, ignore_errors=True)
    where = "--root-prefix", work.folder / "windows" / "conda", "--prefix", folder
    run("micromamba", "create", "--yes", *where, "--platform=win-64", "--channel=conda-forge", *arguments)


def build_system_libraries(work: Work, qt_core: Path) -> None:
    """Qt needs two libraries that Windows 10 has and Wine 8 lacks in whole or part. They never enter a download."""
    folder, icu = emptied(work.folder / "windows" / "system32"), work.folder / "windows" / "icu"
    fetch(work, icu, "--no-deps", f"icu={ICU}")
    for part in ("uc", "dt"):
        shutil.copy(icu / "Library" / "bin" / f"icu{part}{ICU}.dll", folder)
    used = re.findall(r"\b(?:ucnv|UCNV)_\w+", run(OBJDUMP, "-p", qt_core))
    sources = {
        "icuuc.def": ["EXPORTS", *(f"{name} = icuuc{ICU}.{name}_{ICU}" for name in used)],
        "mscms.c": [f"__declspec(dllexport) void *{name}(void) {{ return 0; }}" for name in _COLOUR_FUNCTIONS],
    }
    for name, lines in sources.items():
        source = folder / name
        source.write_text("\n".join(lines) + "\n")
        run(COMPILER, "-shared", "-nostdlib", "-Wl,-e,0", "-o", source.with_suffix(".dll"), source)


def _add_system_files(work: Work, windows: Path) -> None:
    fonts = Path("/usr/share/fonts/truetype/dejavu").glob("DejaVuS*.ttf")
    for folder, files in (("system32", (work.folder / "windows" / "system32").glob("*.dll")), ("Fonts", fonts)):
        for file in files:
            (windows / folder / file.name).unlink(missing_ok=True)  # it may be a link to Wine's own
            shutil.copy(file, windows / folder)


def _call_apart(wine: Wine, *command: str) -> None:
    """Wine's services inherit the pipes of the program that starts them, and never close them."""
    nowhere = subprocess.DEVNULL
    subprocess.run(command, env=wine.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=True)
