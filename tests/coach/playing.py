# TRANSITIONAL: the whole file
from tests.coach.sample_deals import played

__all__ = ["played"]
