"""Draw the portraits into resources/: `python -m assets.portraits [PATTERN...]`, run in packaging/.

A pattern such as "portraits/lady*" picks among them; with none, all are drawn.
"""

import importlib
import pkgutil
from functools import partial

from assets.drawing.export import export
from assets.portraits import people
from assets.portraits.faces import Mood
from assets.portraits.medallion import medallion

PICTURES = {
    f"portraits/{name}{mood.value}": partial(
        medallion, importlib.import_module(f"{people.__name__}.{name}").PORTRAIT, mood
    )
    for _, name, _ in pkgutil.iter_modules(people.__path__)
    for mood in Mood
}

if __name__ == "__main__":
    export(PICTURES, "python -m assets.portraits", __doc__)
