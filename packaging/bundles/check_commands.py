"""Checks the commands of an installed or bundled prefgui, run outside the checkout with a clean environment."""

import json
import os
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

from setup.checkout import ROOT

RECORD = """\
format: 1
variant: austrian
bot 2: expert
bot 3: club

deal 1
dealer: 3
hand 1: AH KH QH JH 9H AS KS 8D 7D 7C
hand 2: TH 8H QS JS TS AD KD 9D 9C 8C
hand 3: 7H 9S 8S QD JD TD AC KC QC JC
talon: 7S TC
moves: bid:4 pass pass
moves: discard:7D,8D declare:hearts play play start
"""


def expect(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"FAILED: {fault}")


class Installation:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder, self.home = program, folder, folder / "home"
        self.home.mkdir(parents=True)
        foreign = "PYTHON", "QT_", "WAYLAND_", "DISPLAY"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
        self.environment |= {"PREFGUI_HOME": str(self.home), "XDG_CACHE_HOME": str(folder / "cache")}

    def output(self, *arguments: str | Path) -> str:
        done = subprocess.run(
            [self.program, *arguments], cwd=self.folder, env=self.environment, capture_output=True, text=True
        )
        expect(done.returncode == 0, f"prefgui {' '.join(map(str, arguments))}\n{done.stdout}{done.stderr}")
        return done.stdout

    def check_commands(self) -> None:
        """Together these load the solver, the networks, both packs, Qt, pillow, and worker processes."""
        (self.folder / "deal.pref").write_text(RECORD)
        expect(self.output("--version").startswith("prefgui "), "--version")
        expect(json.loads(self.output("replay", "--json", "deal.pref"))["to_move"] == 1, "replay")
        expect(json.loads(self.output("solve", "--json", "deal.pref"))["tricks"] >= 7, "solve")
        expect(self.output("hint", "deal.pref"), "hint")
        expect("expert" in self.output("arena", "expert", "club", "--deals", "2", "--jobs", "2"), "arena")
        for pack in ("vienna", "tell"):
            self.output("sheet", pack, f"{pack}.png", "--height", "80")
            expect((self.folder / f"{pack}.png").stat().st_size > 50_000, f"the {pack} pack is blank")
        scans = self.folder / "scans"
        scans.mkdir()
        self.output("sheet", "vienna", "scan.jpg", "--height", "40")  # any picture will do for a card
        for rank, suit in product("789TJQKA", "CSDH"):
            shutil.copy(self.folder / "scan.jpg", scans / f"{rank}{suit}.jpg")
        self.output("sheet", scans, "scans.png", "--height", "40")


def check_resources(installed: Path, checkout: Path = ROOT) -> None:
    source = checkout / "resources"
    wanted = [path.relative_to(source) for path in source.rglob("*.*") if path.suffix not in (".py", ".pyc")]
    lacking = [str(path) for path in wanted if not (installed / path).exists()]
    expect(wanted and not lacking, f"resources are missing from {installed}: {lacking}")
