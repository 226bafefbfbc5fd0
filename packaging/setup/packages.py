"""What the Linux distributions call the things we need, and how each installs them."""

import shutil
import sys
from typing import NamedTuple


class Requirement(NamedTuple):
    name: str
    apt: str
    dnf: str
    pacman: str
    zypper: str


def _library(name: str, apt: str, pacman: str) -> Requirement:
    provided = f"{name}()(64bit)"  # an RPM can be asked for by the library in it
    return Requirement(name, apt, provided, pacman, provided)


_MAJOR, _MINOR = sys.version_info[:2]
_DOTTED = f"python{_MAJOR}.{_MINOR}"
_JOINED = f"python{_MAJOR}{_MINOR}"

COMPILER = Requirement("a C compiler", "gcc libc6-dev", "gcc", "gcc", "gcc")
HEADERS = Requirement("Python's headers", f"{_DOTTED}-dev", f"{_DOTTED}-devel", "python", f"{_JOINED}-devel")
VENV_MODULE = Requirement("Python's venv module", f"{_DOTTED}-venv", _DOTTED, "python", f"{_JOINED}-base")
FONT = Requirement("a font", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu", "dejavu-fonts")

# By Qt platform; the others need the first group too.
LIBRARIES = {
    "offscreen": [
        _library("libEGL.so.1", "libegl1", "libglvnd"),
        _library("libGL.so.1", "libgl1", "libglvnd"),
        _library("libX11.so.6", "libx11-6", "libx11"),
        _library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
        _library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
        _library("libfreetype.so.6", "libfreetype6", "freetype2"),
        _library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
        _library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
        _library("libstdc++.so.6", "libstdc++6", "gcc-libs"),
        _library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
        _library("libzstd.so.1", "libzstd1", "zstd"),
    ],
    "xcb": [
        _library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
        _library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
        _library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
        _library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
        _library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
        _library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
        _library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
        _library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
        _library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ],
    "wayland": [_library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland")],
}


class Manager(NamedTuple):
    column: str  # of `Requirement`
    refresh: str
    install: str
    no_questions: str

    def names(self, needs: list[Requirement]) -> list[str]:
        return list(dict.fromkeys(name for need in needs for name in getattr(need, self.column).split()))

    def commands(self, needs: list[Requirement], unattended: bool = False) -> list[list[str]]:
        install = (self.no_questions if unattended else self.install).split()
        return [command for command in (self.refresh.split(), install + self.names(needs)) if command]


MANAGERS = [
    Manager(
        "apt",
        "apt-get update",
        "apt-get install",
        "env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends -o DPkg::Lock::Timeout=300",
    ),
    Manager("dnf", "", "dnf install", "dnf install -qy"),
    Manager("pacman", "", "pacman -S --needed", "pacman -S --needed --noconfirm"),
    Manager("zypper", "", "zypper install", "zypper --non-interactive install --no-recommends"),
]


def find_manager() -> Manager | None:
    return next((manager for manager in MANAGERS if shutil.which(manager.install.split()[0])), None)
