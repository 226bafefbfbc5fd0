"""Draw cards into resources/: `python -m assets.cards [PATTERN...]`, run in packaging/.

Any module of this package may have a dict `PICTURES`, from a path such as "packs/vienna/KH" to the function that
returns its SVG. A pattern such as "packs/tell/Q?" picks among those paths; with none, all are drawn.
"""

import importlib
import pkgutil
from collections.abc import Callable

from assets import cards
from assets.drawing.export import export


def pictures() -> dict[str, Callable[[], str]]:
    found: dict[str, Callable[[], str]] = {}
    for module in pkgutil.walk_packages(cards.__path__, f"{cards.__name__}."):
        if not module.name.endswith("__main__"):
            found |= getattr(importlib.import_module(module.name), "PICTURES", {})
    return found


if __name__ == "__main__":
    export(pictures(), "python -m assets.cards", __doc__)
