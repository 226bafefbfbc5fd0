"""Checks the .deb with lintian, and in a bare Debian: apt installs it, an ordinary user plays, and apt removes it."""

import os
import platform
import shutil
from pathlib import Path

from bundles.check_commands import Installation
from bundles.check_window import play_a_deal
from bundles.debian.package import DESKTOP_FILES
from bundles.work import emptied, expect, run

PLAYER = 1000  # a user's and a group's number
PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
APT = "apt-get", "--yes", "--no-install-recommends", "-o", "APT::Keep-Downloaded-Packages=true"


def check(deb: Path, work: Path) -> None:
    """`work` keeps the bare system and what apt downloaded for it."""
    expect(os.geteuid() == 0, "only root can try the .deb in a bare Debian")
    run("lintian", "--allow-root", "--fail-on=error", deb)
    work = work.resolve()
    root, downloads = emptied(work / "trial"), work / "downloads"
    run("cp", "--archive", f"{_bare_system(work)}/.", root)
    (root / "dev/shm").chmod(0o1777)  # as a running system has it, for the arena's processes
    for name in ("hosts", "resolv.conf"):
        shutil.copyfile(f"/etc/{name}", root / "etc" / name)
    shutil.copyfile(deb, root / "tmp" / deb.name)
    downloads.mkdir(exist_ok=True)
    shutil.copytree(downloads, root / "var/cache/apt/archives", dirs_exist_ok=True)
    _as_root(root, *APT, "update")
    _as_root(root, *APT, "install", f"/tmp/{deb.name}")
    for package in root.glob("var/cache/apt/archives/*.deb"):
        package.replace(downloads / package.name)
    for name, folder in DESKTOP_FILES.items():
        expect((root / "usr/share" / folder / name).exists(), f"the .deb installs no {name}")

    installation = _for_a_player(root)
    installation.check_commands()
    play_a_deal(installation)

    _as_root(root, *APT, "purge", "prefgui")
    left = sorted(str(path.relative_to(root)) for path in (root / "usr").rglob("*prefgui*"))
    expect(not left, f"removing the .deb leaves {left}")
    expect(any(installation.home.glob("autosave/*.pref")), "removing the .deb takes the player's match away")
    shutil.rmtree(root)


def _bare_system(work: Path) -> Path:
    """The smallest installation of the Debian release that this machine runs."""
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    if not (bare := work / release).exists():
        unfinished = emptied(work / "unfinished")
        run("unshare", "--mount", "debootstrap", "--variant=minbase", release, unfinished)
        _as_root(unfinished, "apt-get", "clean")
        _as_root(unfinished, "useradd", f"--uid={PLAYER}", "--user-group", "player")
        unfinished.rename(bare)
    return bare


def _entering(root: Path) -> list[str | Path]:
    """The mounts are the command's own and end with it, so the folder can always be deleted safely."""
    return ["unshare", "--mount-proc", f"--root={root}"]


def _as_root(root: Path, *command: str) -> None:
    proxy = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
    run(*_entering(root), *command, environment=proxy | {"PATH": PATH, "DEBIAN_FRONTEND": "noninteractive"})


def _for_a_player(root: Path) -> Installation:
    installation = Installation(root / "usr/bin/prefgui", root / "home/player")
    (installation.home / "settings.json").write_text("{}")  # now, so that it is the player's own
    run("chown", "--recursive", f"{PLAYER}:{PLAYER}", installation.folder)
    command = [*_entering(root), "--wd=/home/player", f"--setgid={PLAYER}", f"--setuid={PLAYER}", "prefgui"]
    installation.console_command = installation.window_command = command
    installation.environment = {
        "PATH": PATH,
        "LANG": "C.UTF-8",
        "HOME": "/home/player",
        "PREFGUI_HOME": f"/{installation.home.relative_to(root)}",
    }
    return installation
