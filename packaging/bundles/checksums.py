"""SHA256SUMS, which is written only when every download has passed its check."""

from pathlib import Path

from bundles import linux, wheels
from bundles.windows import bundle, installer
from bundles.work import Work, digest, expect

NAME = "SHA256SUMS"
DOWNLOADS = installer.ENDING, bundle.ZIP, linux.DEB, linux.ARCHIVE, wheels.WINDOWS, wheels.LINUX, wheels.SDIST


def record_passed(work: Work, file: Path) -> None:
    _mark(work, file).parent.mkdir(exist_ok=True)
    _mark(work, file).touch()


def write(work: Work) -> None:
    files = [work.built(pattern) for pattern in DOWNLOADS]
    unchecked = [file.name for file in files if not _mark(work, file).exists()]
    expect(not unchecked, f"these have not passed their checks: {', '.join(unchecked)}")
    (work.dist / NAME).write_text("".join(f"{digest(file)}  {file.name}\n" for file in files))
    for file in files:
        print(f"{file.stat().st_size / 1e6:6.1f} MB  {file}")


def _mark(work: Work, file: Path) -> Path:
    return work.folder / "passed" / digest(file)
