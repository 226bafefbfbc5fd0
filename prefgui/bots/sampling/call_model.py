"""The fitted weights that say how well a hand goes with a clue.

They make a small network. A clue's `rows` add up to the biases and output weights of its units, and each suit's holding
adds a row of its table to the biases. The output is the logarithm of how likely the calls are with that hand, but for
a constant. It is never infinite: players misjudge, and some bluff.
"""

import gzip
import json
from array import array
from functools import cache
from typing import Any

from prefgui.bots.masks import HOLDINGS
from prefgui.bots.sampling.clues import Clue
from prefgui.bots.sampling.layout_walk import SHAPE, LayoutWalk
from prefgui.places import RESOURCES

FILE = RESOURCES / "bots" / "calls.json.gz"
UNITS, _ = SHAPE


class CallModel:
    def __init__(self, fitted: dict[str, Any]) -> None:
        self.holdings = array("i", (weight for table in fitted["tables"].values() for weight in table))
        self._starts = {name: at * HOLDINGS * UNITS for at, name in enumerate(fitted["tables"])}
        self.rows = {name: array("h", row) for name, row in fitted["rows"].items()}

    def tell(self, walk: LayoutWalk, clue: Clue) -> None:
        """Have a walk heed a clue. Whatever the fit has not met counts for nothing."""
        rows = [self.rows[name] for name in clue.rows if name in self.rows]
        if rows and all(name in self._starts for name in clue.tables):
            starts = [self._starts[name] for name in clue.tables]
            walk.add_clue(clue.subject, starts, [sum(column) for column in zip(*rows, strict=True)])


@cache
def call_model() -> CallModel:
    return CallModel(json.loads(gzip.decompress(FILE.read_bytes())))
