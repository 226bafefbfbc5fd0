"""Building the .deb. The bundle goes to /usr/lib/prefgui, without the libraries that it borrowed from Debian."""

import filecmp
import gzip
import hashlib
import re
import shutil
import subprocess
from email.utils import formatdate
from pathlib import Path
from string import Template

from bundles.debian.manual import manual_page
from bundles.work import emptied, run
from setup.checkout import ROOT

HERE = Path(__file__).parent
MAINTAINER = "The prefgui authors <prefgui@example.invalid>"  # the project has no address, so this one is reserved
DESKTOP_FILES = {
    "prefgui.desktop": "applications",
    "prefgui.svg": "icons/hicolor/scalable/apps",
    "prefgui.xml": "mime/packages",
    "local.prefgui.prefgui.metainfo.xml": "metainfo",
}


def build(bundle: Path, version: str, dist: Path, work: Path) -> Path:
    source = emptied(work.absolute() / "package")
    tree, architecture = source / "debian" / "prefgui", run("dpkg", "--print-architecture")
    program, documents = tree / "usr/lib/prefgui", tree / "usr/share/doc/prefgui"
    shutil.copytree(bundle, program, symlinks=True, ignore=shutil.ignore_patterns("* menu", "desktop", "licences"))
    shutil.copytree(bundle / "licences", documents / "licences")
    for package in _remove_debian_s_libraries(program / "_internal"):
        (documents / "licences" / f"{package}.txt").unlink(missing_ok=True)
    binaries = [path for path in _files(program) if _is_elf(path)]
    run("strip", "--strip-unneeded", *filter(_may_be_stripped, binaries))
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/prefgui").symlink_to("../lib/prefgui/prefgui")

    facts = {"version": version, "maintainer": MAINTAINER, "date": formatdate(localtime=True)}
    for name, folder in DESKTOP_FILES.items():
        _write(tree / "usr/share" / folder / name, (ROOT / "packaging/desktop" / name).read_text(encoding="utf-8"))
    _write(tree / "usr/share/man/man6/prefgui.6.gz", manual_page([bundle / "prefgui"], version))
    _write(tree / "usr/share/lintian/overrides/prefgui", _filled("lintian-overrides"))
    _write(documents / "changelog.gz", _filled("changelog", **facts))
    _write(documents / "copyright", _filled("copyright", licence=(ROOT / "LICENSE").read_text(encoding="utf-8")))

    files = _files(tree)
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n" for path in files)
    _write(tree / "DEBIAN/md5sums", "".join(sums))
    facts |= {"architecture": architecture, "size": str(sum(path.stat().st_size // 1024 + 1 for path in files))}
    _write(tree / "DEBIAN/control", _filled("control", **facts, libraries=_needed_packages(source, binaries)))
    for path in [tree, *tree.rglob("*")]:
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program / "prefgui" else 0o644)
    deb = dist / f"prefgui_{version}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "--build", tree, deb)
    return deb


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _filled(template: str, **facts: str) -> str:
    return Template((HERE / template).read_text(encoding="utf-8")).substitute(facts)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode(), mtime=0) if path.suffix == ".gz" else text.encode())


def _remove_debian_s_libraries(folder: Path) -> list[str]:
    """Returns their packages. As dependencies they get security updates. Python stays: later Debians have another."""
    packages = []
    for library in folder.glob("lib*.so*"):
        owners = subprocess.run(["dpkg-query", "--search", f"*/{library.name}"], capture_output=True, text=True).stdout
        for package, original in re.findall(r"^([^:]+)\S*: (/.*)$", owners, re.MULTILINE):
            if not package.startswith("libpython") and filecmp.cmp(original, library, shallow=False):
                library.unlink()
                packages.append(package)
                break
    return packages


def _may_be_stripped(binary: Path) -> bool:
    """Not the program, which has its archive attached, nor what patchelf may have rewritten to find its neighbours."""
    among_libraries = binary.parent.name.endswith((".libs", "lib"))
    return ".so" in binary.suffixes and not among_libraries and "$ORIGIN" not in run("objdump", "-p", binary)


def _needed_packages(source: Path, binaries: list[Path]) -> str:
    """For the Depends field: what the binaries link to and the package lacks, each in the oldest version that does."""
    (source / "debian/control").write_text("Source: prefgui\n\nPackage: prefgui\nArchitecture: any\n")
    own = sorted({f"-l{binary.parent}" for binary in binaries})
    return run("dpkg-shlibdeps", "-O", *own, *binaries, folder=source).removeprefix("shlibs:Depends=")
