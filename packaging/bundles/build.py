"""Build the game into a folder that needs no Python, check it, and pack it into an archive in dist/.

    python -m bundles.build [--no-check]    (in packaging/)

It builds for the system that it runs on. Windows and macOS are untested.
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundles.check_commands import Installation, check_resources, expect
from bundles.check_window import play_a_deal
from setup.checkout import PYTHON, ROOT
from setup.steps import set_up

PACKAGING, DIST = ROOT / "packaging", ROOT / "dist"
FOLDER, PROGRAM, DATA, ARCHIVE = {
    "linux": ("prefgui", "prefgui", "_internal", "gztar"),
    "win32": ("prefgui", "prefgui.exe", "_internal", "zip"),
    "darwin": ("prefgui.app", "Contents/MacOS/prefgui", "Contents/Resources", "gztar"),  # a zip would lose its links
}[sys.platform]


def build() -> None:
    expect(set_up("bundle", "xcb"), "the set-up")
    expect(
        subprocess.call([PYTHON, PACKAGING / "bundles" / "check_compiled.py"]) == 0,
        "a bundle must have the compiled solver",
    )
    with tempfile.TemporaryDirectory() as work:
        options = "--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={work}"
        status = subprocess.call([PYTHON, "-I", "-m", "PyInstaller", *options, PACKAGING / "bundles" / "prefgui.spec"])
    expect(status == 0, "PyInstaller")
    if sys.platform == "linux":
        # Wheels come stripped, and some are harmed by a second go; Python's own parts often do not.
        own = [*(DIST / FOLDER / DATA).glob("libpython*"), *(DIST / FOLDER / DATA).glob("python3*/lib-dynload/*.so")]
        subprocess.call(["strip", "--strip-unneeded", *own])
        for name in ("Add to menu", "Remove from menu"):
            shutil.copy(PACKAGING / "desktop" / "menu.sh", DIST / FOLDER / name)


def pack() -> Path:
    version = subprocess.check_output([PYTHON, "-I", "-m", "prefgui", "--version"], text=True).split()[-1]
    name = f"prefgui-{version}-{platform.system()}-{platform.machine()}".lower()
    return Path(shutil.make_archive(str(DIST / name), ARCHIVE, DIST, FOLDER))


def check(archive: Path) -> None:
    with tempfile.TemporaryDirectory(suffix=" unpacked") as name:
        shutil.unpack_archive(archive, name)
        check_resources(Path(name, FOLDER, DATA, "prefgui", "resources"))
        installation = Installation(Path(name, FOLDER, PROGRAM), Path(name, "scratch"))
        installation.check_commands()
        if sys.platform == "linux":
            play_a_deal(installation)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--no-check", action="store_true", help="the check needs Xvfb and xdotool on Linux")
    checked = not parser.parse_args().no_check
    build()
    archive = pack()
    unpacked = sum(path.lstat().st_size for path in (DIST / FOLDER).rglob("*"))
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB, unpacked {unpacked / 1e6:.0f} MB")
    if checked:
        check(archive)
        print("The bundle works.")


if __name__ == "__main__":
    main()
