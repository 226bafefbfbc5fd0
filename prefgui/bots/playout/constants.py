"""The numbers that the compiled modules share with their callers.

A *place* is a hand in playing order from the declarer, or from forehand if there is none: 0, 1 and 2.
"""

ASIDE = 3  # the place of the cards set aside: the discard, or a talon that was not taken
NOBODY = -1  # no place, no card or no suit

# The declarer's goal.
WIN = 0  # at least so many tricks
LOSE = 1  # no trick
ROW = 2  # six tricks in a row
EXACT = 3  # exactly one trick
NO_DECLARER = 4  # raspasy


def _seen(*pairs: tuple[int, int]) -> int:
    """A value of `PlayRules.visible`, in which the first place of each pair sees the cards of the second."""
    return sum(1 << 3 * viewer + owner for viewer, owner in pairs)


OPEN_DEFENCE = _seen((0, 1), (0, 2), (1, 2), (2, 1))  # the defenders' cards lie face up
OPEN_CONTRACT = _seen((1, 0), (2, 0), (1, 2), (2, 1))  # the defenders see every hand

# An *end number* is the end of a deal as one integer. Its digits in this base are 1 if the contract is made, and then
# the tricks of the three places.
END_BASE = 11
