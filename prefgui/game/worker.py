"""Slow work in another process, which never imports Qt and ends as soon as its parent does."""

import inspect
import os
import pickle
import queue
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import IO, Any, NamedTuple

import prefgui

FLAG = "--worker"


class ReportKind(Enum):
    PART = auto()  # something that a generator yielded
    DONE = auto()
    FAILED = auto()


class Report(NamedTuple):
    ticket: int  # the number of the job
    kind: ReportKind
    value: Any


class Worker:
    """Runs one job at a time. `deliver` is called on another thread; it must drop reports of earlier tickets."""

    def __init__(self, deliver: Callable[[Report], None]) -> None:
        self._deliver = deliver
        self._process: subprocess.Popen[bytes] | None = None
        self._busy = False
        self.ticket = 0

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def warm_up(self, job: Callable[[], object]) -> None:
        """Start the process ahead of need, and run this job in it. It is not reported, and later jobs wait for it."""
        with suppress(OSError):
            self._send(-1, job, ())

    def _send(self, ticket: int, job: Callable[..., object], arguments: tuple[object, ...]) -> None:
        pipe = self._running().stdin
        assert pipe is not None
        self._busy = self._busy or ticket == self.ticket
        pipe.write(pickle.dumps((ticket, job, arguments)))
        pipe.flush()

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self.close()
            frozen = getattr(sys, "frozen", False)
            path = os.pathsep.join(filter(None, [str(Path(prefgui.__file__).parents[1]), os.environ.get("PYTHONPATH")]))
            self._process = subprocess.Popen(
                [sys.executable, FLAG] if frozen else [sys.executable, "-P", "-m", "prefgui", FLAG],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": path},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            threading.Thread(target=self._listen, args=(self._process,), daemon=True).start()
        return self._process

    def start(self, job: Callable[..., object], *arguments: object) -> None:
        """Run a job, cancelling any that is under way. The job is a module's function, or a generator function."""
        self.cancel()
        try:
            self._send(self.ticket, job, arguments)
        except OSError as error:
            self._deliver(Report(self.ticket, ReportKind.FAILED, str(error)))

    def cancel(self) -> None:
        """Stop the job under way at once."""
        self.ticket += 1
        if self._busy:
            self.close()

    def close(self) -> None:
        process, self._process, self._busy = self._process, None, False
        if process and process.stdin:
            process.kill()
            with suppress(OSError):
                process.stdin.close()

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout is not None
        with process.stdout, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                report = pickle.load(process.stdout)
                if report.ticket == self.ticket and report.kind is not ReportKind.PART:
                    self._busy = False
                self._deliver(report)
        process.kill()
        process.wait()
        ticket = self.ticket
        if process is self._process and self._busy:
            self._deliver(Report(ticket, ReportKind.FAILED, "the worker process ended"))


def serve() -> int:
    """The worker process's main loop: read jobs from standard input, and write reports to standard output."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    sys.stdout = sys.stderr  # a stray print must not land among the replies
    if hasattr(os, "nice"):
        os.nice(5)  # the window's frames come first
    jobs: queue.SimpleQueue[tuple[int, Callable[..., object], tuple[object, ...]]] = queue.SimpleQueue()

    def receive() -> None:
        try:
            while True:
                jobs.put(pickle.load(requests))
        finally:
            os._exit(0)  # the pipe closes when the parent dies, however it dies

    threading.Thread(target=receive, daemon=True).start()
    while True:
        ticket, job, arguments = jobs.get()
        try:
            result = job(*arguments)
            if inspect.isgenerator(result):
                for part in result:
                    _reply(replies, Report(ticket, ReportKind.PART, part))
                result = None
            _reply(replies, Report(ticket, ReportKind.DONE, result))
        except Exception:
            _reply(replies, Report(ticket, ReportKind.FAILED, traceback.format_exc()))


def _reply(pipe: IO[bytes], report: Report) -> None:
    data = pickle.dumps(report)
    try:
        pipe.write(data)
        pipe.flush()
    except OSError:
        os._exit(0)
