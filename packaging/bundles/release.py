"""Build every download from the last commit, check each, and leave them in dist/. It runs on Debian 12, x86-64."""

import argparse
import os
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bundles import check_wheels, checksums, linux, tools, wheels
from bundles.windows import bundle, check_downloads, installer, suite
from bundles.work import Work
from setup.checkout import ROOT


class Stage(NamedTuple):
    action: Callable[[Work], list[Path] | None]  # a check gives the files that passed
    summary: str


STAGES = {
    "sdist": Stage(wheels.build_sdist, "clone the last commit, and pack its source"),
    "wheels": Stage(wheels.build_wheels, "compile the wheels for Linux and Windows"),
    "linux": Stage(linux.build_archive, "bundle the Linux wheel, and pack the archive"),
    "deb": Stage(linux.build_deb, "make the Debian package from that bundle"),
    "windows": Stage(bundle.build, "bundle the Windows wheel under Wine, and pack the portable zip"),
    "installer": Stage(installer.build, "make the Windows installer from that bundle"),
    "check-wheels": Stage(check_wheels.check, "install each wheel, and run the commands"),
    "check-linux": Stage(linux.check_archive, "unpack the archive, run the commands, and play a deal"),
    "check-deb": Stage(linux.check_deb, "run lintian, install in a bare Debian, and play a deal"),
    "check-windows": Stage(check_downloads.check, "under Wine: install, play a deal, upgrade, remove; try the zip"),
    "checksums": Stage(checksums.write, f"write {checksums.NAME}, if every download has passed"),
}


def main() -> None:
    asked = _parser().parse_args()
    work = Work(asked.work.resolve(), asked.dist.resolve())
    work.folder.mkdir(parents=True, exist_ok=True)
    if Path(sys.prefix) != work.python.parents[1]:  # the stages run under the Python that has the tools
        tools.install(work)
        os.execv(work.python, [str(work.python), "-P", "-m", "bundles.release", *sys.argv[1:]])
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that Wine and Xvfb are ended too
    if asked.wine_tests is not None:
        suite.run_tests(work, asked.wine_tests)
        return
    work.dist.mkdir(parents=True, exist_ok=True)
    (work.dist / checksums.NAME).unlink(missing_ok=True)
    began = time.monotonic()
    for name in (name for name in STAGES if name in (asked.stages or STAGES)):
        print(f"{_clock(began)}  {name}: {STAGES[name].summary}", flush=True)
        for file in STAGES[name].action(work) or ():
            checksums.record_passed(work, file)
    print(f"{_clock(began)}  done")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="packaging/release",
        description=__doc__,
        epilog="stages:\n" + "\n".join(f"  {name:15}{stage.summary}" for name, stage in STAGES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("stages", nargs="*", type=_stage, metavar="STAGE", help="default: all")
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "release", help="default: build/release")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="default: dist")
    parser.add_argument(
        "--wine-tests", nargs=argparse.REMAINDER, help="run only the tests, under Wine; what follows goes to pytest"
    )
    return parser


def _stage(name: str) -> str:
    if name not in STAGES:
        raise argparse.ArgumentTypeError(f"there is no stage “{name}”: give some of {', '.join(STAGES)}")
    return name


def _clock(began: float) -> str:
    minutes, seconds = divmod(round(time.monotonic() - began), 60)
    return f"{minutes:2}:{seconds:02}"


if __name__ == "__main__":
    main()
