"""Standard output and error, made to behave alike on every system."""

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

WINDOWS = sys.platform == "win32"


class OutputError(OSError):
    """Standard output cannot be written. What is printed afterwards is dropped."""

    @property
    def reader_left(self) -> bool:
        """As when `head` has read enough. Windows reports a closed pipe as an invalid argument."""
        return self.errno in (errno.EPIPE, errno.EINVAL)


class _Redirected(io.FileIO):
    """The file or pipe behind a standard stream. Only its first failure is raised, and only if it is `essential`."""

    def __init__(self, stream: TextIO, essential: bool) -> None:
        super().__init__(stream.fileno(), "w", closefd=False)
        self._owner = stream  # which would close the descriptor if it were collected
        self._essential, self._failed = essential, False

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            if not self._failed:
                return super().write(data)
        except OSError as error:
            self._failed = True
            if self._essential:
                raise OutputError(*error.args) from None
        return memoryview(data).nbytes


def prepare() -> None:
    sys.stdout, sys.stderr = _prepared(sys.stdout, essential=True), _prepared(sys.stderr, essential=False)


def _prepared(stream: TextIO | None, essential: bool) -> TextIO:
    if stream is None:  # a program started without a console
        return open(os.devnull, "w", encoding="utf-8", errors="backslashreplace")  # noqa: PTH123
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(errors="backslashreplace")
    if stream.isatty() or not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO):
        return stream
    # For a file or a pipe Windows proposes its old code page, which has no suit signs and few alphabets.
    encoding = "utf-8" if WINDOWS and not os.environ.get("PYTHONIOENCODING") else stream.encoding
    file = io.BufferedWriter(_Redirected(stream, essential))
    return io.TextIOWrapper(file, encoding, stream.errors, line_buffering=stream.line_buffering or stream.write_through)
