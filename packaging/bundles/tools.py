"""Installing what a release is made with."""

import os
import shutil
import subprocess
import sys

from bundles import debian
from bundles.work import Work, expect, requirements, run
from setup.packages import COMPILER, FONT, HEADERS, LIBRARIES, VENV_MODULE

FROM_DEBIAN = (
    *("git", "binutils", "chrpath", "xvfb", "xdotool"),
    *("wine", "wine64", "fonts-wine", "locales", "gcc-mingw-w64-x86-64-win32", "nsis"),
    *debian.TOOLS,
)
FROM_PYPI = "build", "wheel>=0.40"


def install(work: Work) -> None:
    expect(shutil.which("apt-get"), "a release is made on Debian; elsewhere, `python -m bundles.build` makes a bundle")
    expect(shutil.which("micromamba"), "micromamba must be on the PATH: it fetches Windows' Python from conda-forge")
    _install_packages()
    wanted = [*requirements("compile", "bundle"), *FROM_PYPI]
    if not work.python.with_name("pip").exists():
        run(sys.executable, "-m", "venv", "--clear", work.python.parents[1])
    work.once("tools", wanted, lambda: run(work.python, "-I", "-m", "pip", "install", *wanted))


def _install_packages() -> None:
    needs = [COMPILER, FONT, *(need for group in LIBRARIES.values() for need in group)]
    names = [*FROM_DEBIAN, *(name for need in needs for name in need.apt.split())]
    if sys.base_prefix == "/usr":  # Debian splits its own Python up
        names += [HEADERS.apt, VENV_MODULE.apt]
    if missing := [name for name in dict.fromkeys(names) if not _is_installed(name)]:
        print(f"installing {' '.join(missing)}", flush=True)
        as_root = ["sudo"] if os.geteuid() else []
        apt = *as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=600"
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *missing)


def _is_installed(package: str) -> bool:
    asked = subprocess.run(["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package], capture_output=True)
    return b"installed" in asked.stdout.split()
