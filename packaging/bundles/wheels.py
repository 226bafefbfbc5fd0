"""The sdist and the two compiled wheels. The bundles are made from the wheels."""

import os
import re
import shutil
import sys
import tarfile
from pathlib import Path

from bundles.windows import python
from bundles.windows.compiling import compile_modules
from bundles.work import Work, emptied, expect, run
from setup.checkout import ROOT

SDIST, LINUX, WINDOWS = ".tar.gz", "-*-linux_*.whl", "-*-win_amd64.whl"
_FLAGS = {"CPPFLAGS": "-g0", "LDSHARED": "gcc -shared -s"}  # no symbols, and no path to the builder's own Python
_IN_A_WHEEL = "prefgui", "resources", "packaging/desktop", "pyproject.toml", "README.md", "LICENSE"


def build_sdist(work: Work) -> None:
    if run("git", "status", "--porcelain", "--untracked-files=no", folder=ROOT):
        print("The last commit is released, without the changes made since.", flush=True)
    run("git", "clone", ROOT, emptied(work.source))
    run(work.python, "-I", "-m", "build", "--sdist", "--outdir", work.dist, work.source)


def build_wheels(work: Work) -> None:
    """Compiling is slow, so the wheels are kept for as long as nothing in them changes."""
    kept = work.folder / "wheels"

    def build() -> None:
        _build_windows(work, _build_linux(work, emptied(kept)))

    python.install(work)
    contents = run("git", "ls-tree", "HEAD", *_IN_A_WHEEL, folder=work.source)
    work.once("wheels", [contents, _FLAGS, sys.version, python.TAG], build)
    for wheel in kept.glob("*.whl"):
        shutil.copy(wheel, work.dist)


def _build_linux(work: Work, folder: Path) -> Path:
    """From the sdist, which proves that complete."""
    with tarfile.open(work.built(SDIST)) as sdist:
        sdist.extractall(folder / "sdist")
    (source,) = (folder / "sdist").iterdir()
    run(work.python, "-I", "-m", "build", "--wheel", "--outdir", folder, source, environment=os.environ | _FLAGS)
    (wheel,) = folder.glob("*.whl")
    return wheel


def _build_windows(work: Work, linux_wheel: Path) -> None:
    """Setuptools cannot cross-compile, so this is the Linux wheel with other binaries and another tag."""
    tree = linux_wheel.with_name("windows")
    shutil.unpack_archive(linux_wheel, tree, "zip")
    for binary in tree.rglob("*.so"):
        binary.unlink()
    compile_modules(work, tree)
    (about,) = tree.glob("*.dist-info/WHEEL")
    text, tags = re.subn(r"(?m)^Tag: .*", f"Tag: {python.TAG}-{python.TAG}-win_amd64", about.read_text())
    expect(tags == 1, f"{about} must have one tag")
    about.write_text(text)
    run(work.python, "-I", "-m", "wheel", "pack", "--dest-dir", linux_wheel.parent, tree)
