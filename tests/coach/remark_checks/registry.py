"""The table of checks, and what several of them ask."""

from prefgui.rules import Rank
from tests.coach.sample_deals import mentioned
from tests.coach.truth import in_suit_of

CHECKS = {}


def checks(*some):
    def register(check):
        CHECKS.update(dict.fromkeys(some, check))
        return check

    return register


def may_beat(true, card, ranks, seats=None):
    """The ranks are higher cards that may be against this one, and those that really are come among them."""
    named = {in_suit_of(card, rank) for rank in mentioned(ranks, Rank)}
    return min(named) > card and set(true.above(card, seats)) <= named <= set(true.possible(card.suit, seats))


def may_hold_above(true, card, rank, seats=None):
    return card < in_suit_of(card, rank) and in_suit_of(card, rank) in true.possible(card.suit, seats)


def may_number(true, card, n, seats=None):
    return len(true.above(card, seats)) <= n <= sum(other > card for other in true.possible(card.suit, seats))
