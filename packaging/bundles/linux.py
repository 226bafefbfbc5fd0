"""The Linux downloads of a release: the archive, and the Debian package made from the same bundle."""

from pathlib import Path

from bundles import build, debian, wheels
from bundles.check_commands import check_licences
from bundles.work import Work, emptied, run

ARCHIVE, DEB = "-linux-*.tar.gz", "*.deb"


def build_archive(work: Work) -> None:
    run(work.python, "-I", "-m", "pip", "install", "--force-reinstall", "--no-deps", work.built(wheels.LINUX))
    build.build(work.python, emptied(_bundle(work).parent))
    # A Python that was built in someone's home folder would look for its libraries there.
    run("chrpath", "--delete", *build.parts_of_python(_bundle(work)))
    check_licences(_bundle(work))
    build.pack(_bundle(work).parent, work.version, work.dist)


def check_archive(work: Work) -> list[Path]:
    build.check(work.built(ARCHIVE), work.source)
    return [work.built(ARCHIVE)]


def build_deb(work: Work) -> None:
    debian.build(_bundle(work), work.version, work.dist, _debian_folder(work))


def check_deb(work: Work) -> list[Path]:
    debian.check(work.built(DEB), _debian_folder(work))
    return [work.built(DEB)]


def _bundle(work: Work) -> Path:
    return work.folder / "linux" / build.FOLDER


def _debian_folder(work: Work) -> Path:
    folder = work.folder / "debian"
    folder.mkdir(exist_ok=True)
    return folder
