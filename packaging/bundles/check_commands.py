"""Checks the commands of an installed or bundled prefgui, run outside the checkout with a clean environment."""

import json
import os
import shutil
from contextlib import suppress
from itertools import product
from pathlib import Path

from bundles import licences
from bundles.work import expect, run
from setup.checkout import ROOT

RECORD = """\
format: 1
variant: austrian
bot 2: expert
bot 3: expert

deal 1
dealer: 3
hand 1: AH KH QH JH 9H AS KS 8D 7D 7C
hand 2: TH 8H QS JS TS AD KD 9D 9C 8C
hand 3: 7H 9S 8S QD JD TD AC KC QC JC
talon: 7S TC
moves: bid:4 pass pass
moves: discard:7D,8D declare:hearts play play start
"""


class Installation:
    """`folder` is made for its files. `home` is where the game keeps the player's."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder, self.home = program, folder, folder / "home"
        self.console_command: list[str | Path] = [program]
        self.window_command: list[str | Path] = [program]
        self.home.mkdir(parents=True)
        (folder / "deal.pref").write_text(RECORD)
        foreign = "PYTHON", "QT_", "WAYLAND_", "DISPLAY"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
        self.environment |= {"PREFGUI_HOME": str(self.home), "XDG_CACHE_HOME": str(folder / "cache")}

    def output(self, *arguments: str | Path) -> str:
        return run(*self.console_command, *arguments, folder=self.folder, environment=self.environment)

    def check_commands(self) -> None:
        """Together these load the solver, the networks, both packs, Qt, a font, pillow, and worker processes."""
        from bundles.check_indices import check_indices  # it needs pillow, which a release has yet to install

        expect(self.output("--version").startswith("prefgui "), "--version")
        expect(json.loads(self.output("replay", "--json", "deal.pref"))["to_move"] == 1, "replay")
        expect(json.loads(self.output("solve", "--json", "deal.pref"))["tricks"] >= 7, "solve")
        expect(self.output("hint", "deal.pref"), "hint")
        expect("expert" in self.output("arena", "expert", "club", "--deals", "2", "--jobs", "2"), "arena")
        for pack in ("vienna", "tell"):
            self.output("sheet", pack, f"{pack}.png", "--height", "80")
            expect((self.folder / f"{pack}.png").stat().st_size > 50_000, f"the {pack} pack is blank")
        (self.folder / "scans").mkdir()
        self.output("sheet", "vienna", "scan.jpg", "--height", "40")  # any picture will do for a card
        for rank, suit in product("789TJQKA", "CSDH"):
            shutil.copy(self.folder / "scan.jpg", self.folder / "scans" / f"{rank}{suit}.jpg")
        self.output("sheet", "scans", "scans.png", "--height", "80", "--indices", "large")
        check_indices(self.folder / "scans.png", 80)

    def has_worker(self, game: int) -> bool:
        """Whether the process `game` has started one that has loaded the compiled solver."""
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if self._is_worker(process, game) and b"prefgui/solver/search." in (process / "maps").read_bytes():
                    return True
        return False

    def _is_worker(self, process: Path, game: int) -> bool:
        return f"\nPPid:\t{game}\n".encode() in (process / "status").read_bytes()


def check_bundle_files(data: Path, checkout: Path) -> None:
    """`data` is the folder in which PyInstaller puts all but the program."""
    check_resources(data / "prefgui" / "resources", checkout)
    check_compiled_files(data / "prefgui", checkout)


def check_licences(bundle: Path) -> None:
    missing = bundle / "licences" / licences.MISSING
    expect(not missing.exists(), missing.read_text(encoding="utf-8") if missing.exists() else "")
    for part in ("prefgui", "python", "Qt", "pillow"):
        expect((bundle / "licences" / f"{part}.txt").exists(), f"{bundle} lacks the licence of {part}")


def check_compiled_files(package: Path, checkout: Path) -> None:
    modules = [path.relative_to(checkout / "prefgui").with_suffix("") for path in checkout.glob("prefgui/**/*.pxd")]
    built = {path.with_name(path.name.partition(".")[0]) for end in ("so", "pyd") for path in package.rglob(f"*.{end}")}
    lacking = [str(module) for module in modules if package / module not in built]
    expect(modules and not lacking, f"not compiled in {package}: {lacking}")


def check_resources(installed: Path, checkout: Path = ROOT) -> None:
    source = checkout / "resources"
    wanted = [path.relative_to(source) for path in source.rglob("*.*") if path.suffix not in (".py", ".pyc")]
    lacking = [str(path) for path in wanted if not (installed / path).exists()]
    expect(wanted and not lacking, f"resources are missing from {installed}: {lacking}")
