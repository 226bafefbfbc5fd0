"""Draw the portraits into resources/: `python -m assets.portraits [PATTERN...]`, run in packaging/.

A pattern such as "portraits/lady*" picks among them; with none, all are drawn.
"""

from functools import partial

from assets.drawing.export import export
from assets.portraits import children, men, women
from assets.portraits.faces import Mood
from assets.portraits.medallion import medallion

PICTURES = {
    f"portraits/{name}{mood.value}": partial(medallion, portrait, mood)
    for name, portrait in (women.PORTRAITS | men.PORTRAITS | children.PORTRAITS).items()
    for mood in Mood
}

if __name__ == "__main__":
    export(PICTURES, "python -m assets.portraits", __doc__)
