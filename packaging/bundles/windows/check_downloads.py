"""Checks the installer and the portable zip under Wine, as a player would use them."""

import json
import shutil
import subprocess
from pathlib import Path

from bundles.check_commands import RECORD, check_bundle_files, check_licences
from bundles.check_window import FIND_WINDOW, play_a_deal, wait_until, xdotool
from bundles.windows import bundle, installer
from bundles.windows.check_libraries import check_libraries
from bundles.windows.installation import WineInstallation
from bundles.windows.wine import LOADER, Wine, started
from bundles.work import Work, digest, emptied, expect

LARGEST_INSTALLER = 40_000_000  # bytes
GAME_IS_RUNNING, FOLDER_IS_TAKEN = 10, 11  # the installer's exit codes
TYPE_KEYS = r"Software\Classes\.pref", r"Software\Classes\prefgui.match"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\prefgui"


def check(work: Work) -> list[Path]:
    setup, portable = work.built(installer.ENDING), work.built(bundle.ZIP)
    expect(setup.stat().st_size <= LARGEST_INSTALLER, f"{setup.name} has grown to {setup.stat().st_size} bytes")
    emptied(work.folder / "windows" / "prefix-check")
    # Unlike Windows, Wine keeps a shortcut's target in the code page, which must therefore have the user's name.
    with started(work, "check", "hu_HU") as wine:
        downloads = wine.profile / "Загрузки"
        shutil.unpack_archive(portable, downloads)
        check_bundle_files(downloads / "prefgui" / "_internal", work.source)
        check_licences(downloads / "prefgui")
        check_libraries(downloads / "prefgui")
        unzipped = WineInstallation(wine, downloads / "prefgui" / "prefgui.exe", downloads / "scratch")
        unzipped.check_commands()
        _check_console(unzipped)

        installed = wine.profile / "AppData" / "Local" / "Programs" / "prefgui"
        game = WineInstallation(wine, installed / "prefgui.exe", wine.profile / "Documents" / "Partik")
        files = _files(downloads / "prefgui")
        _install(setup, game, files, work.version)
        play_a_deal(game)
        _upgrade(setup, game, files)
        _remove(game)
    return [setup, portable]


def _check_console(game: WineInstallation) -> None:
    (game.folder / "names.pref").write_text(RECORD.replace("bot 2", "player 1: Győző\nbot 2"), encoding="utf-8")
    typed = game.wine.run("cmd", "/c", r"..\prefgui\prefgui replay *.pref", folder=game.folder)
    expect("Győző" in typed and "deal.pref" in typed, f"`prefgui replay *.pref` in a console gave\n{typed}")
    # Started so, the windowed program has neither stdout nor stderr.
    arena = "arena", "club", "club", "--deals", "2", "--jobs", "2", "--save", "games"
    game.wine.run("start", "/wait", game.wine.path(game.program), *arena, folder=game.folder)
    expect(len(list(game.folder.glob("games/*.pref"))) == 6, "the arena, without a console")


def _install(setup: Path, game: WineInstallation, files: dict[Path, str], version: str) -> None:
    wine = game.wine
    other = emptied(wine.profile / "Other" / "_internal").parent
    expect(_status(wine, setup, "/S", f"/D={wine.path(other)}") == FOLDER_IS_TAKEN, "another program's folder was used")
    wine.run(setup, "/S")
    expect(_files(game.program.parent) == files, "the installer and the zip hold different files")
    expect(len(_shortcuts(wine)) == 1, "the Start menu must have one entry")
    expect(version in wine.run("reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion"), "the list of programs")


def _upgrade(setup: Path, game: WineInstallation, files: dict[Path, str]) -> None:
    """Over a version with one file more and one file different: first while the game runs, and then after."""
    wine, folder = game.wine, game.program.parent
    (folder / "_internal" / "stale.pyd").touch()
    (folder / "licences" / "prefgui.txt").write_text("an earlier version's")
    before = _files(folder)
    _open(game, _shortcuts(wine)[0])
    expect(_status(wine, setup, "/S") == GAME_IS_RUNNING, "the installer did not notice the running game")
    expect(_files(folder) == before, "the installer changed the running game")
    _quit(game)
    saved, played = _files(game.home), _finished_deals(game)
    wine.run(setup, "/S")
    expect(_files(folder) == files, "the upgrade left files of the earlier version")
    expect(_files(game.home) == saved, "the upgrade changed the player's files")
    _open(game, _shortcuts(wine)[0])
    _quit(game)
    expect(played and _finished_deals(game)[: len(played)] == played, "the match did not outlast the upgrade")


def _remove(game: WineInstallation) -> None:
    wine, folder = game.wine, game.program.parent
    own = Path(shutil.copy(game.folder / "deal.pref", folder / "Моя партия.pref"))
    for key in TYPE_KEYS:  # Wine looks only at the machine's file types, and Windows at the user's too
        wine.run("reg", "copy", rf"HKCU\{key}", rf"HKLM\{key}", "/s", "/f")
    _open(game, own)  # as a double click does
    _quit(game)
    saved = _files(game.home)
    wine.run(folder / "uninstall.exe", "/S")  # it returns at once, and a copy of it does the work
    wait_until(lambda: _status(wine, "reg", "query", UNINSTALL_KEY), "the game is still in the list of programs")
    expect(list(folder.iterdir()) == [own], "the program's folder must keep the player's file, and nothing else")
    expect(_files(game.home) == saved, "the removal changed the player's files")
    expect(not _shortcuts(wine), "the Start menu's entry is left")
    for key in TYPE_KEYS:
        expect(_status(wine, "reg", "query", rf"HKCU\{key}"), f"{key} is left in the registry")


def _open(game: WineInstallation, file: Path) -> None:
    expect(_status(game.wine, "start", game.wine.path(file)) == 0, f"Windows cannot open {file.name}")
    wait_until(lambda: xdotool(game.environment, *FIND_WINDOW), f"{file.name} does not open the game")


def _quit(game: WineInstallation) -> None:
    def has_ended() -> bool:
        xdotool(game.environment, *FIND_WINDOW, "windowfocus", "key", "Escape", "ctrl+q")
        return "prefgui" not in game.wine.run("wmic", "process", "get", "Name").replace("\0", "")

    wait_until(has_ended, "the game or its worker does not end")


def _finished_deals(game: WineInstallation) -> list[object]:
    (record,) = game.home.glob("autosave/*.pref")
    deals = json.loads(game.output("replay", "--json", game.wine.path(record)))["deals"]
    return [deal for deal in deals if deal["finished"]]


def _status(wine: Wine, *command: str | Path) -> int:
    nowhere = subprocess.DEVNULL
    return subprocess.call([LOADER, *command], env=wine.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)


def _shortcuts(wine: Wine) -> list[Path]:
    return list(wine.profile.glob("AppData/Roaming/Microsoft/Windows/Start Menu/Programs/*.lnk"))


def _files(folder: Path) -> dict[Path, str]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "uninstall.exe")
    return {path.relative_to(folder): digest(path) for path in files}
