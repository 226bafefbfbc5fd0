"""The compiled modules: each .py that has a .pxd beside it. They call one another in C, so it is all or none."""

import hashlib
import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setup import compilers, log, system
from setup.checkout import ISOLATED_PYTHON, ROOT, VENV, SetupError, Stamp, file_state, files_ending, say

LOG = VENV / "compiling.log"
INTERPRETED = "the solver runs interpreted and the opponents play less well"


class Module:
    def __init__(self, source: Path) -> None:
        self.source, self.relative = source, source.relative_to(ROOT)
        self.name = ".".join(self.relative.with_suffix("").parts)
        self._inputs = _inputs(source)
        texts = [repr(sys.version_info[:2]).encode(), *(path.read_bytes() for path in self._inputs)]
        self.digest = hashlib.sha256(b"".join(texts)).hexdigest()
        self._stamp = Stamp(f"{self.name}.py")

    def binaries(self) -> list[Path]:
        """Those that this Python would load. Any for another Python or system are none of our business."""
        return [path for suffix in EXTENSION_SUFFIXES if (path := self.source.with_suffix(suffix)).exists()]

    def is_fresh(self) -> bool:
        return self._stamp.matches((self.digest, self._binary_states()))

    def is_prebuilt(self) -> bool:
        """Whether it has a binary that was made elsewhere, and later than its sources."""
        if not self.binaries() or self._stamp.mentions(self._binary_states()):
            return False
        return self.binaries()[0].stat().st_mtime >= max(path.stat().st_mtime for path in self._inputs)

    def imports(self) -> bool:
        return log.run(*ISOLATED_PYTHON, "-c", f"import {self.name}").status == 0

    def mark_fresh(self) -> None:
        self._stamp.write((self.digest, self._binary_states()))

    def _binary_states(self) -> object:
        return [(binary.name, file_state(binary)) for binary in self.binaries()]


def ensure() -> bool:
    """Compiles stale modules, and returns whether all are compiled. No binary is left where it could hide an edit."""
    modules = [Module(path.with_suffix(".py")) for path in files_ending(".pxd") if path.with_suffix(".py").exists()]
    _set_binaries_aside(but=modules)
    stale = [module for module in modules if not module.is_fresh()]
    prebuilt = [module for module in stale if module.is_prebuilt()]
    try:
        _compile([module for module in stale if module not in prebuilt])
        _compile([module for module in prebuilt if not module.imports()])
    except SetupError as error:
        _set_binaries_aside(but=[])
        say(f"{INTERPRETED}: {error}{system.compiler_advice()}")
        return False
    for module in prebuilt:
        module.mark_fresh()
    return True


def _compile(modules: list[Module]) -> None:
    """Raises `SetupError`. What failed to compile is not tried at every start; a failed download is."""
    if not modules:
        return None
    failure = Stamp("compiling-failed")
    attempt = [[module.digest for module in modules], system.missing_to_compile(), *map(os.getenv, ("CC", "CFLAGS"))]
    if not (LOG.exists() and failure.matches(attempt)):
        try:
            return _build_all(modules)
        except compilers.CompileError as error:
            LOG.write_text(str(error), encoding="utf-8")
            failure.write(attempt)
    raise SetupError(f"it did not compile. {LOG} says why; delete that file to try again.")


def _build_all(modules: list[Module]) -> None:
    names = ", ".join(module.source.stem for module in modules)
    with tempfile.TemporaryDirectory(dir=VENV, prefix="c-", ignore_cleanup_errors=True) as work:
        compiler = compilers.choose(Path(work))
        say(f"compiling {names if len(modules) < 4 else 'the solver and the opponents (a few minutes)'}")
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            if errors := "".join(pool.map(partial(_build, compiler, Path(work)), modules)):
                raise compilers.CompileError(errors)


def _build(compiler: compilers.Compiler, work: Path, module: Module) -> str:
    """Compiles in a folder of its own, so that only a finished binary reaches the checkout. Returns the errors.

    The tools get relative paths: some cannot take a folder whose name is outside Windows's code page.
    """
    folder = Path(tempfile.mkdtemp(dir=work, prefix=""))
    for path in [module.source, *files_ending(".pxd", "__init__.py")]:
        copy = folder / path.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    translated = folder / f"{module.source.stem}.c"
    cython = *ISOLATED_PYTHON, "-m", "cython", module.relative, "-o", translated.name
    if errors := compilers.errors_of(*cython, folder=folder) or compiler(translated):
        return f"{module.relative}:\n{errors}\n"
    for old in module.binaries():
        if not old.name.endswith(compilers.SUFFIX):
            _set_aside(old)
    translated.with_suffix(compilers.SUFFIX).replace(module.source.with_suffix(compilers.SUFFIX))
    module.mark_fresh()
    return ""


def _inputs(source: Path) -> list[Path]:
    """All that goes into the binary: the source, its .pxd, and whatever that cimports in turn."""
    files = [source, source.with_suffix(".pxd")]
    for path in files:
        for module in re.findall(rb"^(?:from|cimport) +([\w.]+)", path.read_bytes(), re.MULTILINE):
            declarations = ROOT / (module.decode().replace(".", "/") + ".pxd")
            if declarations.exists() and declarations not in files:
                files.append(declarations)
    return files


def _set_binaries_aside(but: list[Module]) -> None:
    kept = {binary for module in but for binary in module.binaries()}
    for binary in files_ending(*EXTENSION_SUFFIXES):
        if binary not in kept and binary.name[binary.name.index(".") :] in EXTENSION_SUFFIXES:
            _set_aside(binary)


def _set_aside(binary: Path) -> None:
    """Not deleted, since whoever brought it may be unable to make another."""
    binary.replace(binary.with_name(f"{binary.name}.unused"))
