"""Gathering the licences of what the bundle holds, by asking where each of its files came from."""

import json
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

MISSING = "MISSING.txt"  # names the parts for which no text was found
QT = """\
This program uses Qt and PySide6 {version}, unchanged, under the GNU Lesser General Public License, version 3.
They are the shared libraries in the folders PySide6 and shiboken6, and you may replace them with builds of your own.
Their source, and the notices of the third-party code in them, can be had from the Qt Project.
"""
_COVERED = "prefgui", "pyside6_essentials", "shiboken6"  # by the texts that every bundle gets

Texts = tuple[str, list[Path]]  # a part's name, and the files with its licences


def gather(entries: Iterable[Entry], folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / "Qt.txt").write_text(QT.format(version=metadata.version("PySide6-Essentials")))
    sources = {Path(source) for _, source, _ in entries if source}
    missing = []
    for part, files in (*_always(), *_from_pypi(sources), *_from_conda(sources), *_from_debian(sources)):
        if found := [file for file in files if file.is_file()]:
            (folder / f"{part}.txt").write_bytes(b"\n\n".join(file.read_bytes() for file in found))
        else:
            missing.append(part)
    if missing:
        advice = f"Add the licence texts for {', '.join(missing)} to licences/ before you pass the bundle on.\n"
        (folder / MISSING).write_text(advice, encoding="utf-8")


def _always() -> Iterator[Texts]:
    yield "prefgui", [ROOT / "LICENSE"]
    folders = {sys.base_prefix, sysconfig.get_path("stdlib")}
    yield "python", [file for folder in sorted(folders) for file in Path(folder).glob("LICENSE*.txt")]
    for name in ("LGPL-3", "GPL-3"):  # Qt's wheels come without them
        yield name, [Path("/usr/share/common-licenses", name)]


def _from_pypi(sources: set[Path]) -> Iterator[Texts]:
    for distribution in metadata.distributions():
        name, files = distribution.name.lower().replace("-", "_"), distribution.files or []
        if name not in _COVERED and (name == "pyinstaller" or any(Path(file.locate()) in sources for file in files)):
            about = [file for file in files if file.parts[0].endswith(".dist-info")]
            yield name, [Path(file.locate()) for file in about if re.search("(?i)licen[cs]e|copying", str(file))]


def _from_conda(sources: set[Path]) -> Iterator[Texts]:
    """A Python from conda-forge has its libraries, and Microsoft's C runtime, in packages of their own."""
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        libraries = (Path(sys.base_prefix, name) for name in package["files"] if re.search(r"\.(dll|so|dylib)", name))
        if package["name"] != "python" and sources.intersection(libraries):
            yield package["name"], sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))


def _from_debian(sources: set[Path]) -> Iterator[Texts]:
    system = [file for file in sources if file.as_posix().startswith(("/lib", "/usr/lib")) and ".so" in file.suffixes]
    for package in sorted(set(map(_debian_package, system))):
        yield package, [Path("/usr/share/doc", package, "copyright")]


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return library.name
    found = subprocess.run(["dpkg-query", "--search", f"*/{library.name}"], capture_output=True, text=True)
    return found.stdout.partition(":")[0] or library.name
