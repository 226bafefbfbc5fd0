"""A quicker `dataclasses.replace`, which would otherwise take half the time of replaying a match."""

import dataclasses
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as replace  # so that the fields' names and types are still checked
else:

    def replace(old, /, **changes):
        """Copies the attributes without calling `__init__`: not for a class that checks or caches anything."""
        if not hasattr(old, "__dict__"):
            return dataclasses.replace(old, **changes)
        new = object.__new__(type(old))
        object.__setattr__(new, "__dict__", old.__dict__ | changes)
        return new
