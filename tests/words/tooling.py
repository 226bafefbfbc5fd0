"""The translation tools, for tests. They are imported from packaging/, which is not a package."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT / "packaging"))

from assets.translations import commands as messages  # noqa: E402
from assets.translations import files, sources  # noqa: E402

__all__ = ["ROOT", "files", "messages", "sources"]
