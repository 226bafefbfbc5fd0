"""The command line that the cards and the portraits share: it writes pictures as .svgz files."""

import argparse
import gzip
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

RESOURCES = Path(__file__).parents[3] / "resources"


def export(pictures: Mapping[str, Callable[[], str]], program: str, description: str | None) -> None:
    """`pictures` maps a path under resources/, without its suffix, to the function that returns its SVG."""
    parser = argparse.ArgumentParser(prog=program, description=description)
    parser.add_argument("patterns", nargs="*", default=["*"], metavar="PATTERN")
    parser.add_argument("--out", type=Path, default=RESOURCES, help="write here instead of resources/")
    arguments = parser.parse_args()
    names = sorted(name for name in pictures if any(fnmatchcase(name, pattern) for pattern in arguments.patterns))
    if not names:
        parser.error(f"no picture matches; they have names such as {max(pictures)}")
    for name in names:
        path = arguments.out / f"{name}.svgz"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(pictures[name]().encode(), mtime=0))
        print(path)
