"""A prefgui for Windows, as the checks see it under Wine."""

from pathlib import Path

from bundles.check_commands import Installation
from bundles.windows.wine import LOADER, Wine


class WineInstallation(Installation):
    """The player's files are where Windows has them, inside the prefix."""

    def __init__(self, wine: Wine, program: Path, folder: Path) -> None:
        super().__init__(program, folder)
        self.wine, self.environment = wine, wine.environment
        self.console_command = [LOADER, wine.path(program.with_suffix(".com"))]
        self.window_command = [LOADER, wine.path(program)]
        self.home = wine.profile / "AppData" / "Local" / "prefgui"
        self.home.mkdir(exist_ok=True)

    def _is_worker(self, process: Path, game: int) -> bool:
        """To Linux, one Windows process is not the child of another."""
        arguments = (process / "cmdline").read_bytes().split(b"\0")
        return b"--worker" in arguments and str(self.program.parent).encode() in (process / "maps").read_bytes()
