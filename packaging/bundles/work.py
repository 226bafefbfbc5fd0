"""The folders and file names of a release, and what its stages share."""

import hashlib
import runpy
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from setup.checkout import ROOT


@dataclass(frozen=True)
class Work:
    """`folder` is kept between runs, so that downloads and compiled modules are used again."""

    folder: Path
    dist: Path

    @property
    def source(self) -> Path:
        """A clone of the commit that is being released."""
        return self.folder / "source"

    @property
    def python(self) -> Path:
        """The Python that has the tools from PyPI."""
        return self.folder / "tools" / "bin" / "python"

    @property
    def version(self) -> str:
        expect(self.source.exists(), "the stage “sdist” has not been run")
        return str(runpy.run_path(str(self.source / "prefgui" / "__init__.py"))["__version__"])

    def download(self, ending: str) -> Path:
        return self.dist / f"prefgui-{self.version}{ending}"

    def built(self, pattern: str) -> Path:
        """The one file in dist/ that has this version and fits the pattern."""
        found = sorted(self.dist.glob(f"prefgui[-_]{self.version}{pattern}"))
        expect(
            len(found) == 1, f"{self.dist} must hold one prefgui-{self.version}{pattern}: run the stage that makes it"
        )
        return found[0]

    def once(self, step: str, inputs: object, action: Callable[[], object]) -> None:
        """Run the action, unless it was last finished for these very inputs."""
        stamp = self.folder / "stamps" / step
        if not (stamp.exists() and stamp.read_text() == ascii(inputs)):
            stamp.unlink(missing_ok=True)
            action()
            stamp.parent.mkdir(exist_ok=True)
            stamp.write_text(ascii(inputs))


def expect(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"FAILED: {fault}")


def run(*command: str | Path, folder: Path | None = None, environment: Mapping[str, str] | None = None) -> str:
    """Gives the command's standard output. All that it said is shown only if it fails."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    expect(done.returncode == 0, f"{' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def digest(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def requirements(*extras: str) -> list[str]:
    """What pyproject.toml asks for to run the game, and for these extras."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(line for extra in extras for line in project["optional-dependencies"][extra])]
