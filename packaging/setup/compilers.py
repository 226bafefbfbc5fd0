"""Turning one C file into a Python module: with the system's compiler, or else with Zig's, which pip can install."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from functools import partial
from pathlib import Path

from setup import environment, log, system
from setup.checkout import ISOLATED_PYTHON, VENV, SetupError

SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")

# Is given NAME.c, writes NAME + SUFFIX beside it, and returns the errors.
Compiler = Callable[[Path], str]

_SETUPTOOLS = """\
import setuptools, sys
module = setuptools.Extension(sys.argv[1], [sys.argv[1] + ".c"])
setuptools.setup(ext_modules=[module], script_args=["--quiet", "build_ext", "--build-lib=.", "--build-temp=objects"])
"""
_PROBE = '#include "Python.h"\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n'
_ZIG_PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64", "win32": "x86", "i686": "x86"}


class CompileError(Exception):
    """Its text is all that the tools said."""


def choose(folder: Path) -> Compiler:
    """One that has compiled a trial module in this folder. Raises `SetupError` or `CompileError`."""
    probe = folder / "probe.c"
    probe.write_text(_PROBE)
    if not system.missing_to_compile() and not _with_setuptools(probe):
        return _with_setuptools
    zig = partial(_with_zig, headers=_headers())
    environment.install_zig()
    if errors := zig(probe):
        raise CompileError(f"Zig:\n{errors}")
    return zig


def errors_of(*command: str | Path, folder: Path, **variables: str) -> str:
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode < 0:
        raise KeyboardInterrupt  # killed, which says nothing about the next attempt
    return f"{done.stdout.decode(errors='replace')}\n(status {done.returncode})\n" if done.returncode else ""


def _with_setuptools(file: Path) -> str:
    flags = os.environ.get("CPPFLAGS", "") + " -g0"  # debug symbols only cost time
    return errors_of(*ISOLATED_PYTHON, "-c", _SETUPTOOLS, file.stem, folder=file.parent, CPPFLAGS=flags)


def _with_zig(file: Path, headers: list[Path]) -> str:
    # Without fused multiplication the networks give the same numbers as with other compilers.
    options = ["-shared", "-s", "-O2", "-fwrapv", "-ffp-contract=off", "-DNDEBUG", *_zig_target()]
    cache = str(VENV / "zig-cache")
    return errors_of(
        *(*ISOLATED_PYTHON, "-m", "ziglang", "cc", file.name, *options, *(f"-I{folder}" for folder in headers)),
        *("-o", file.stem + SUFFIX),
        folder=file.parent,
        ZIG_GLOBAL_CACHE_DIR=cache,
        ZIG_LOCAL_CACHE_DIR=cache,
    )


def _zig_target() -> list[str]:
    """Given a target, Zig uses its own C library's headers, and no instruction that only this processor has."""
    processor = sysconfig.get_platform().rpartition("-")[2] if sys.platform == "win32" else platform.machine()
    processor = _ZIG_PROCESSORS.get(processor, processor)
    if sys.platform == "win32":
        library = Path(sys.base_prefix, "libs", "python{}{}.lib".format(*sys.version_info))
        return ["-target", f"{processor}-windows-gnu", str(library)]
    if sys.platform == "darwin":
        return ["-target", f"{processor}-macos", "-undefined", "dynamic_lookup"]
    return ["-target", f"{processor}-linux-{'musl' if 'musl' in SUFFIX else 'gnu'}", "-fPIC"]


def _headers() -> list[Path]:
    """Debian and Ubuntu keep Python's headers in a package apart, which anybody may download and unpack."""
    if (system.HEADERS_FOLDER / "Python.h").exists():
        return [system.HEADERS_FOLDER]
    name, unpacked = system.HEADERS_FOLDER.name, VENV / "headers"
    if not unpacked.exists() and shutil.which("apt-get") and shutil.which("dpkg-deb"):
        download = VENV / "headers-download"
        shutil.rmtree(download, ignore_errors=True)
        download.mkdir()
        if not log.run("apt-get", "download", f"lib{name}-dev", folder=download).status:
            for package in download.glob("*.deb"):
                if not log.run("dpkg-deb", "--extract", package, download / "files").status:
                    (download / "files" / "usr" / "include").rename(unpacked)
        shutil.rmtree(download)
    if not unpacked.exists():
        raise SetupError("Python's headers are missing.")
    return [unpacked / name, unpacked]
