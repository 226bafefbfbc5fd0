# TRANSITIONAL: the whole file
from tests.rules.random_matches import random_play, random_rules

__all__ = ["random_play", "random_rules"]
