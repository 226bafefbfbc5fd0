"""The whole set-up, by one process at a time."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from setup import compiling, environment, log, system
from setup.checkout import VENV, SetupError, fingerprint, ready_stamp, say


def set_up(tools: str | None, platform: str | None) -> bool:
    """Whether the program can start. It is stamped as ready only when nothing at all is lacking."""
    ready = ready_stamp(tools, platform)
    try:
        with _lock():
            log.PATH.write_bytes(b"")
            # A second round finds nothing to do, unless a file was edited during the first.
            while not ready.matches(state := fingerprint()):
                complete = system.ensure(platform)
                environment.ensure(tools)
                if not compiling.ensure() or not complete:
                    break
                environment.write_bytecode()
                ready.write(state)
    except (SetupError, OSError) as error:
        say(f"the set-up cannot be finished: {error}")
        return False
    return True


@contextmanager
def _lock() -> Iterator[None]:
    environment.LOCK.parent.mkdir(exist_ok=True)
    with environment.LOCK.open("a") as file:
        os.set_inheritable(file.fileno(), True)  # a pip that outlives us keeps others out until it is done
        waited = 0
        while not _take(file.fileno()):
            if (waited := waited + 1) == 20:
                say(f"waiting for another set-up of {VENV}")
            time.sleep(0.05)
        yield


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
