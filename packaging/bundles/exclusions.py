"""Leaving out of the bundle what the game never loads."""

import re
import subprocess
from collections.abc import Callable, Iterable
from pathlib import PurePath

from setup.packages import LIBRARIES

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, the kind

MODULES_LEFT_OUT = [
    *("Cython", "distutils", "numpy", "pkg_resources", "pytest", "setuptools"),  # optional imports would bring them
    *("_hashlib", "_ssl", "curses", "pydoc", "readline", "sqlite3", "ssl", "tkinter", "unittest"),
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageQt", "PIL.ImageTk", "PIL._imagingtk"),
    *("PySide6.QtDBus", "PySide6.QtNetwork"),
]
_PLUGINS = re.compile(
    r"""(platforms/(lib)?q(xcb|wayland|wayland-generic|offscreen|windows|cocoa)
    |imageformats/(lib)?q(svg|jpeg)
    |iconengines/.*|styles/.*
    |platformthemes/libqxdgdesktopportal  # the desktop's own file dialog and colours
    |platforminputcontexts/lib(compose|ibus).*  # accents in names
    |wayland-shell-integration/libxdg-shell|wayland-decoration-client/.*
    )\.\w+$""",
    re.VERBOSE,
)
_TRANSLATIONS = {f"qtbase_{language}.qm" for language in ("de", "hr", "hu", "ru", "sr")}
# Every desktop has these, and its drivers and settings go with its own versions. The two xkbcommons must match.
_SYSTEM_LIBRARIES = {need.name for need in LIBRARIES["offscreen"] + LIBRARIES["wayland"]} - {"libxkbcommon.so.0"} | {
    *("libX11-xcb.so.1", "libgcc_s.so.1", "libmvec.so.1", "libwayland-client.so.0", "libxcb.so.1", "libz.so.1"),
    *(f"libxcb-{name}" for name in ("randr.so.0", "render.so.0", "shm.so.0", "sync.so.1", "xfixes.so.0")),
}
_PART_OF_WINDOWS = re.compile(r"(?i)api-ms-win-|ucrtbase\.dll|icu\w*\.dll|mscms\.dll")  # since Windows 10


def needed_entries(entries: list[Entry], linked: Callable[[str], Iterable[str]]) -> list[Entry]:
    """`linked` gives the names of the libraries that a file needs directly."""
    entries = [entry for entry in entries if _wanted(PurePath(entry[0]))]
    libraries = {_name(place): source for place, source, kind in entries if kind == "BINARY"}
    kept = [source for place, source, kind in entries if kind == "EXTENSION" or _loaded_by_name(place, kind)]
    for source in kept:
        needed = (libraries.get(_name(name)) for name in linked(source))
        kept += [library for library in dict.fromkeys(needed) if library and library not in kept]
    dropped = {name for name, source in libraries.items() if source not in kept}
    return [entry for entry in entries if _name(entry[0]) not in dropped]  # links to them go too


def _wanted(place: PurePath) -> bool:
    if "PySide6" in place.parts and "plugins" in place.parts:
        return bool(_PLUGINS.search(place.as_posix()))
    if place.suffix == ".qm":
        return place.name in _TRANSLATIONS
    return place.name not in _SYSTEM_LIBRARIES and not _PART_OF_WINDOWS.match(place.name)


def _loaded_by_name(place: str, kind: str) -> bool:
    return kind == "BINARY" and ("plugins" in PurePath(place).parts or bool(re.match("(lib)?python", _name(place))))


def _name(path: str) -> str:
    return PurePath(path).name.lower()


def needed_by_elf(file: str) -> list[str]:
    return re.findall(r"NEEDED\s+(\S+)", subprocess.check_output(["objdump", "-p", file], text=True))
