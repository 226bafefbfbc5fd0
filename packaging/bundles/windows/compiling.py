"""Cross-compiling the modules that have a .pxd."""

import hashlib
import shutil
from pathlib import Path

from bundles.windows import python
from bundles.windows.wine import COMPILER
from bundles.work import Work, digest, run

OPTIONS = "-O2", "-fwrapv", "-DNDEBUG", "-shared", "-s", "-static-libgcc"


def compile_modules(work: Work, tree: Path) -> None:
    """Puts a .pyd beside each such module in `tree`/prefgui. One that was compiled before is only copied."""
    declarations = sorted((tree / "prefgui").rglob("*.pxd"))
    shared = [OPTIONS, python.TAG, run(work.python, "-I", "-m", "cython", "--version"), *map(digest, declarations)]
    cache = work.folder / "windows" / "compiled"
    cache.mkdir(exist_ok=True)
    for source in (path.with_suffix(".py") for path in declarations):
        module = source.relative_to(tree)
        binary = cache / f"{hashlib.sha256(repr([module, digest(source), shared]).encode()).hexdigest()}.pyd"
        if not binary.exists():
            _compile(work, tree, module, cache / module.with_suffix(".pyd").name).replace(binary)
        shutil.copy(binary, source.with_suffix(f".{python.TAG}-win_amd64.pyd"))


def _compile(work: Work, tree: Path, module: Path, binary: Path) -> Path:
    translated, home = binary.with_suffix(".c"), python.home(work)
    run(work.python, "-I", "-m", "cython", "-3", module, "-o", translated, folder=tree)
    library = home / f"python{python.VERSION.replace('.', '')}.dll"
    run(COMPILER, *OPTIONS, f"-I{home / 'include'}", translated, library, "-o", binary)
    translated.unlink()
    return binary
