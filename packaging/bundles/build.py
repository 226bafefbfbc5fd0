"""Build the game into a folder that needs no Python, check it, and pack it into an archive in dist/.

    python -m bundles.build [--no-check]    (in packaging/)

It builds the checkout, for the system that it runs on. On Windows and macOS it has never been run.
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundles import licences
from bundles.check_commands import Installation, check_bundle_files
from bundles.check_window import play_a_deal
from bundles.work import expect, run
from setup.checkout import PYTHON, ROOT, VENV
from setup.steps import set_up

PACKAGING, DIST = ROOT / "packaging", ROOT / "dist"
RECIPE = PACKAGING / "bundles" / "prefgui.spec"
PYINSTALLER = "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"
FOLDER, PROGRAM, DATA, ARCHIVE = {
    "linux": ("prefgui", "prefgui", "_internal", "gztar"),
    "win32": ("prefgui", "prefgui.com", "_internal", "zip"),
    "darwin": ("prefgui.app", "Contents/MacOS/prefgui", "Contents/Resources", "gztar"),  # a zip would lose its links
}[sys.platform]


def build(python: Path, folder: Path) -> None:
    """Bundles the prefgui that this Python imports, as `folder`/FOLDER."""
    run(python, "-I", PACKAGING / "bundles" / "check_compiled.py")
    with tempfile.TemporaryDirectory() as scratch:
        run(python, "-I", *PYINSTALLER, f"--distpath={folder}", f"--workpath={scratch}", RECIPE)
    if sys.platform == "linux":
        # Wheels come stripped, and some are harmed by a second go; Python's own parts often do not.
        run("strip", "--strip-unneeded", *parts_of_python(folder / FOLDER))
        for name in ("Add to menu", "Remove from menu"):
            shutil.copy(PACKAGING / "desktop" / "menu.sh", folder / FOLDER / name)


def parts_of_python(bundle: Path) -> list[Path]:
    return [*(bundle / DATA).glob("libpython*"), *(bundle / DATA).glob("python3*/lib-dynload/*.so")]


def pack(folder: Path, version: str, dist: Path) -> Path:
    name = f"prefgui-{version}-{platform.system()}-{platform.machine()}".lower()
    return Path(shutil.make_archive(str(dist / name), ARCHIVE, folder, FOLDER, owner="root", group="root"))


def check(archive: Path, checkout: Path = ROOT) -> None:
    with tempfile.TemporaryDirectory(suffix=" Загрузки") as name:
        shutil.unpack_archive(archive, name)
        check_bundle_files(Path(name, FOLDER, DATA), checkout)
        installation = Installation(Path(name, FOLDER, PROGRAM), Path(name, "scratch"))
        installation.check_commands()
        if sys.platform == "linux":
            play_a_deal(installation)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--no-check", action="store_true", help="the check needs Xvfb and xdotool on Linux")
    checked = not parser.parse_args().no_check
    expect(set_up("bundle", "xcb"), "the set-up")
    if Path(sys.prefix).resolve() != VENV.resolve():  # the check needs the environment's pillow
        return subprocess.call([PYTHON, "-m", "bundles.build", *sys.argv[1:]], cwd=PACKAGING)
    build(PYTHON, DIST)
    archive = pack(DIST, run(PYTHON, "-I", "-m", "prefgui", "--version").split()[-1], DIST)
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")
    for advice in (DIST / "prefgui" / "licences").glob(licences.MISSING):
        print(advice.read_text(encoding="utf-8"), end="", file=sys.stderr)
    if checked:
        check(archive)
        print("The bundle works.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
