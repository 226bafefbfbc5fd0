"""What pip and the package managers print goes to a log, from which only the cause of a failure is shown."""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from setup.checkout import VENV

PATH = VENV / "setup.log"
_CAUSES = {
    r"No space left on device|not enough space on the disk": "the disk is full",
    r"CERTIFICATE_VERIFY_FAILED": "the package server's certificate is not trusted",
    r"ConnectionError|ProxyError|TimeoutError|Failed to establish|Temporary failure resolving|Could not connect": (
        "the package server cannot be reached, and the first start needs the network"
    ),
    r"Windows Long Path support": "this folder's path is too long for Windows; move it nearer the top of the drive",
}


class Outcome(NamedTuple):
    status: int  # negative if the command was killed
    output: str

    @property
    def cause(self) -> str:
        """In our words if it is a usual one, else in the command's last words."""
        known = (cause for pattern, cause in _CAUSES.items() if re.search(pattern, self.output))
        lines = [line.strip() for line in self.output.splitlines() if line.strip()]
        errors = [found[1] for line in lines if (found := re.match(r"(?:error|e): (.+)", line, re.IGNORECASE))]
        return next(known, None) or (errors or lines or [f"it ended with status {self.status}"])[-1].rstrip(".")

    @property
    def explanation(self) -> str:
        return f"{self.cause}.\n    The details are in {PATH}"


def run(*command: str | Path, folder: Path | None = None) -> Outcome:
    """Output goes straight to the file, so that it can be watched there, and the command may outlive us."""
    with PATH.open("ab") as log:
        log.write(f"\n$ {subprocess.list2cmdline(command)}\n".encode(errors="replace"))
        log.flush()
        start = log.tell()
        status = subprocess.call(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log, close_fds=sys.platform == "win32"
        )
    return Outcome(status, PATH.read_bytes()[start:].decode(errors="replace"))
