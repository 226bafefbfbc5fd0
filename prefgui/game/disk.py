"""Writing files without risk to what is there."""

import errno
import glob
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from prefgui.rules import Message

RETRY_DELAYS = (0.01, 0.02, 0.04, 0.08, 0.16)  # seconds

_CAUSES = {
    errno.ENOSPC: Message("the disk is full"),
    errno.EACCES: Message("permission is denied"),
    errno.EROFS: Message("the disk is read-only"),
}


class ProtectedFile(OSError):
    """What has the name must not be replaced, though its folder may allow it."""

    def __init__(self, path: Path, reason: Message) -> None:
        super().__init__(errno.EACCES, reason.text, str(path))
        self.reason = reason


def write_atomically(path: Path, content: str | bytes, flush: bool = True, make_folder: bool = True) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one. Raises `OSError`.

    A symbolic link is followed, the file keeps its mode and owner, and a read-only file is refused.
    `flush` also waits for the disk, which guards against a power cut but can take longer than a frame.
    """
    path = Path(os.path.realpath(path))
    if make_folder:
        path.parent.mkdir(parents=True, exist_ok=True)
    old = check_replaceable(path)
    temporary = path.with_name(f"{_temporary_prefix(path)}{os.getpid()}.part")
    mode = stat.S_IMODE(old.st_mode) if old else 0o666
    try:
        with open(temporary, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        if old:
            _copy_permissions(old, temporary)
        _with_retries(lambda: temporary.replace(path))
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        error.filename = str(path)  # not the temporary file, of which the user knows nothing
        raise


def check_replaceable(path: Path) -> os.stat_result | None:
    """Raises `OSError` if the file must not be replaced. Returns its status, or None if there is no such file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise ProtectedFile(path, Message("it is not an ordinary file"))
    if not status.st_mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        raise ProtectedFile(path, Message("the file is read-only"))
    return status


def remove_temporaries(path: Path) -> None:
    """Delete what killed processes left while writing this file. Nobody may be writing it now."""
    with suppress(OSError):
        for temporary in path.parent.glob(f"{glob.escape(_temporary_prefix(path))}*.part"):
            temporary.unlink()


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name not yet taken. Raises `OSError`."""
    names = (path.with_name(f"damaged-{number}-{path.name}") for number in count(1))
    free = next(name for name in names if not name.exists())
    _with_retries(lambda: path.rename(free))
    return free


def delete(path: Path) -> None:
    """Raises `OSError`."""
    _with_retries(path.unlink)


def cause(error: OSError) -> Message | str:
    """Why a file operation failed: the common causes in the player's language, the rest in the system's words."""
    if isinstance(error, ProtectedFile):
        return error.reason
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


def _temporary_prefix(path: Path) -> str:
    return f".{path.name[:50]}."  # short enough for the file system's limit, at four bytes a letter


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    """As far as the user's rights and the file system allow."""
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def _with_retries(step: Callable[[], object]) -> None:
    """Windows neither renames nor deletes a file that another program, often a virus scanner, has open for a moment."""
    for delay in RETRY_DELAYS:
        with suppress(PermissionError):
            step()
            return
        time.sleep(delay)
    step()
