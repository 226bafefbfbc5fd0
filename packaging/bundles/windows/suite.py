"""The test suite under Wine, on a copy of the checkout as it is now."""

import shutil
import subprocess
import sys

from bundles.windows import python
from bundles.windows.compiling import compile_modules
from bundles.windows.wine import LOADER, started
from bundles.work import Work, emptied, expect, run
from setup.checkout import ROOT


def run_tests(work: Work, arguments: list[str]) -> None:
    python.install(work)
    copy = emptied(work.folder / "windows" / "checkout")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", folder=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, copy / name)
    compile_modules(work, copy)
    with started(work, "tests") as wine:
        command = [LOADER, str(python.program(work)), "-m", "pytest", "-rfEs", *arguments]
        environment = python.prepared(work, wine, copy).environment
        # Through a pipe, because Python under Wine cannot write to a file that Linux opened.
        pipes = subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT
        with subprocess.Popen(command, 0, None, *pipes, cwd=copy, env=environment) as tests:
            assert tests.stdout is not None
            while said := tests.stdout.read(4096):
                sys.stdout.buffer.write(said)
                sys.stdout.flush()
    expect(tests.returncode == 0, "the tests under Wine")
