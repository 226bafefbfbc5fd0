"""Fail unless the prefgui that this Python imports has all its compiled modules: pip keeps quiet about that."""

import importlib
import sys
from pathlib import Path

import prefgui


def main() -> str | None:
    package = Path(prefgui.__file__).parent
    names = [".".join(path.relative_to(package.parent).with_suffix("").parts) for path in package.rglob("*.pxd")]
    interpreted = [name for name in names if not str(importlib.import_module(name).__file__).endswith((".so", ".pyd"))]
    if interpreted or not names:
        return f"not compiled: {', '.join(interpreted) or 'anything'}"
    print(f"all {len(names)} modules with a .pxd are compiled")
    return None


if __name__ == "__main__":
    sys.exit(main())
