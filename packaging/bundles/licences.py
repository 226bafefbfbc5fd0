"""Gathering the licences of what the bundle holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from bundles.exclusions import Entry
from setup.checkout import ROOT

DISTRIBUTIONS = (
    *("cffi", "chardet", "filelock", "miniaudio", "pillow"),
    *("platformdirs", "polib", "pyinstaller", "striprtf", "tqdm"),
)
QT = """\
This program uses Qt and PySide6 {version}, unchanged, under the GNU Lesser General Public License, version 3.
They are the shared libraries in the folders PySide6 and shiboken6, and you may replace them with builds of your own.
Their source, and the notices of the third-party code in them, can be had from the Qt Project.
"""


def gather(entries: Iterable[Entry], folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / "Qt.txt").write_text(QT.format(version=metadata.version("PySide6-Essentials")))
    for name, path in _texts(entries):
        if path.is_file():
            shutil.copyfile(path, folder / f"{name}.txt")
        else:
            print(f"Add the licence text for {name} to {folder} before you pass the bundle on.", file=sys.stderr)


def _texts(entries: Iterable[Entry]) -> Iterator[tuple[str, Path]]:
    yield "prefgui", ROOT / "LICENSE"
    yield "Python", Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"), "LICENSE.txt")
    for name in ("LGPL-3", "GPL-3"):  # Qt's wheels come without them
        yield name, Path("/usr/share/common-licenses", name)
    for name in DISTRIBUTIONS:
        for file in metadata.files(name) or ():
            if re.match("LICEN[CS]E|COPYING", file.name) and file.parts[0].endswith(".dist-info"):
                yield f"{name}-{file.stem}", Path(file.locate())
    for _, source, kind in entries:
        if kind == "BINARY" and source.startswith(("/lib", "/usr/lib")):
            package = _debian_package(Path(source))
            yield package, Path("/usr/share/doc", package, "copyright")


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return library.name
    found = subprocess.run(["dpkg-query", "--search", f"*/{library.name}"], capture_output=True, text=True)
    return found.stdout.partition(":")[0] or library.name
