"""The compiled modules: each .py that has a .pxd beside it. They call one another in C, so it is all or none."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setup import system
from setup.checkout import PYTHON, ROOT, VENV, Stamp, file_state, files_ending, say

LOG = VENV / "compiling.log"
INTERPRETED = "the solver runs interpreted and the opponents play less well"


def ensure() -> bool:
    """Compiles stale modules, and returns whether all are compiled. Binaries that may be stale are deleted."""
    sources = [path.with_suffix(".py") for path in files_ending(".pxd") if path.with_suffix(".py").exists()]
    digests = {source: _digest(source) for source in sources}
    fresh = {source for source in sources if _stamp(source).matches(_state(source, digests[source]))}
    _remove_binaries(but=fresh)
    stale = [source for source in sources if source not in fresh]
    if stale and (fault := system.compiler_problem() or _compile(stale, digests)):
        _remove_binaries(but=set())
        say(f"{INTERPRETED}: {fault}")
        return False
    return True


def _compile(stale: list[Path], digests: dict[Path, str]) -> str:
    """Says what went wrong, if anything. An attempt that failed is not repeated at every start."""
    failure, attempt = Stamp("compiling-failed"), [*digests.values(), os.environ.get("CC"), os.environ.get("CFLAGS")]
    if not (LOG.exists() and failure.matches(attempt)):
        say(f"compiling {', '.join(source.stem for source in stale)}")
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            errors = "".join(pool.map(lambda source: _build(source, digests[source]), stale))
        if not errors:
            return ""
        LOG.write_text(errors, encoding="utf-8")
        failure.write(attempt)
    return f"it did not compile. {LOG} says why; delete that file to try again."


def _build(source: Path, digest: str) -> str:
    """Compiles in a temporary folder, so that only a finished binary reaches the checkout. Returns the errors."""
    with tempfile.TemporaryDirectory(dir=VENV, prefix="compiling-") as name:
        folder = Path(name)
        for path in [source, *files_ending(".pxd", "__init__.py")]:
            copy = folder / path.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        relative = source.relative_to(ROOT)
        built = subprocess.run(
            [PYTHON, "-I", "-m", "Cython.Build.Cythonize", "--inplace", "--parallel=0", relative],
            cwd=folder,
            env=os.environ | {"CPPFLAGS": os.environ.get("CPPFLAGS", "") + " -g0"},  # debug symbols only cost time
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        if built.returncode < 0:
            raise KeyboardInterrupt  # killed, which says nothing about the next attempt
        if built.returncode or not (binaries := _binaries(folder / relative)):
            return f"{relative}:\n{built.stdout}\n"
        binaries[0].replace(source.with_name(binaries[0].name))
    _stamp(source).write(_state(source, digest))
    return ""


def _digest(source: Path) -> str:
    """A hash of all that goes into the binary: the source, its .pxd, and whatever that cimports in turn."""
    files = [source, source.with_suffix(".pxd")]
    digest = hashlib.sha256(repr(sys.version_info[:2]).encode())
    for path in files:
        text = path.read_bytes()
        digest.update(text)
        for module in re.findall(rb"^(?:from|cimport) +([\w.]+)", text, re.MULTILINE):
            declarations = ROOT / (module.decode().replace(".", "/") + ".pxd")
            if declarations.exists() and declarations not in files:
                files.append(declarations)
    return digest.hexdigest()


def _stamp(source: Path) -> Stamp:
    return Stamp(".".join(source.relative_to(ROOT).parts))


def _state(source: Path, digest: str) -> object:
    return digest, [(binary.name, file_state(binary)) for binary in _binaries(source)]


def _binaries(source: Path) -> list[Path]:
    return sorted(path for path in source.parent.glob(f"{source.stem}.*") if path.suffix in (".so", ".pyd"))


def _remove_binaries(but: set[Path]) -> None:
    for binary in files_ending(".so", ".pyd"):
        if binary.with_name(binary.name.partition(".")[0] + ".py") not in but:
            binary.unlink()
