# TRANSITIONAL: the whole file
from tests.rules.scripted_deals import ALL_PASS, told

__all__ = ["ALL_PASS", "told"]
