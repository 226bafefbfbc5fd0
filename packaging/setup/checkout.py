"""The checkout's paths, and stamps that record finished steps. Every start imports this, so it imports little."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# In UTF-8 mode, or on Windows a tool would stop at the first path that the code page cannot spell.
ISOLATED_PYTHON = str(PYTHON), "-I", "-X", "utf8"
UNFINISHED = VENV / "unfinished"  # there while the environment is being changed


class SetupError(Exception):
    """Its text tells the user what to do."""


class Stamp:
    """Remembers the state for which a step was finished."""

    def __init__(self, name: str) -> None:
        self._path = VENV / "stamps" / name

    def matches(self, state: object) -> bool:
        return self._read() == ascii(state)

    def mentions(self, part: object) -> bool:
        return ascii(part) in self._read()

    def write(self, state: object) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_bytes(ascii(state).encode())

    def _read(self) -> str:
        try:
            return self._path.read_text(encoding="latin-1")
        except OSError:
            return ""


def ready_stamp(tools: str | None, platform: str | None) -> Stamp:
    return Stamp(f"ready-{tools}-{platform}")


def say(text: str) -> None:
    print(f"prefgui: {text}", file=sys.stderr, flush=True)


def files_ending(*suffixes: str) -> list[Path]:
    found = []
    for folder, folders, names in os.walk(ROOT / "prefgui"):
        folders[:] = [name for name in folders if name != "__pycache__"]
        found += [Path(folder, name) for name in names if name.endswith(suffixes)]
    return sorted(found)


def file_state(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def fingerprint() -> object:
    """Changes whenever something that the set-up depends on does."""
    files = files_ending(".pxd", ".so", ".pyd")
    files += [path.with_suffix(".py") for path in files if path.suffix == ".pxd"]
    files += [ROOT / "pyproject.toml", PYTHON, UNFINISHED, Path("/etc/ld.so.cache")]
    return [(str(path), file_state(path)) for path in files]
