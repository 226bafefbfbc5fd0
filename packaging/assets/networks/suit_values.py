"""A rough count of tricks for each holding in a suit. The policy's practice deals are chosen by it."""

from prefgui.bots.masks import HOLDINGS

_LONG_TRUMPS = (0.1, 0.2, 0.45, 0.85, 1.0, 1.0, 1.0, 1.0)  # what a trump is worth at least, by its place from the top
_LONG_SIDE = (0.0, 0.0, 0.15, 0.6, 0.8, 0.9, 0.9, 0.9)
_LONG_SANS = (0.0, 0.0, 0.1, 0.5, 0.7, 0.8, 0.9, 0.9)
GUARDED, UNGUARDED = 0.66, 0.2  # what is left of a card's worth for each higher card that is out
BARE_SEQUENCE = 0.35  # the worth of the last card of a sequence that lacks the top, as the queen of K Q
A_RANK = 0.004  # so that of two holdings that count alike, the higher is worth more
STEP_RISK, VOID_RISK = 0.3, -0.15  # in misère: for each rank that a card is above safety, and for a void


def _ranks(holding: int) -> list[int]:
    return [rank for rank in range(7, -1, -1) if holding >> rank & 1]


def _tricks(holding: int, at_least: tuple[float, ...]) -> float:
    """A holding's tricks. An honour needs a guard for each higher card that is out."""
    ranks, tricks = _ranks(holding), 0.0
    for place, rank in enumerate(ranks):
        out, guards = 7 - rank - place, len(ranks) - 1 - place
        worth = GUARDED**out if guards >= out else UNGUARDED**out
        if place and ranks[place - 1] == rank + 1 and out == 1 and not guards:
            worth = BARE_SEQUENCE
        tricks += max(worth + A_RANK * rank * (1 - worth), at_least[place] + A_RANK * rank * (1 - at_least[place]))
    return tricks


def _danger(holding: int) -> float:
    """The tricks that a holding risks in misère: 7, 9, J, K is safe, and every step above that is a risk."""
    rising = _ranks(holding)[::-1]
    return (
        sum(min(1.0, STEP_RISK * max(rank - 2 * place, 0)) for place, rank in enumerate(rising))
        if rising
        else VOID_RISK
    )


TRUMP = [_tricks(holding, _LONG_TRUMPS) for holding in range(HOLDINGS)]
SIDE = [_tricks(holding, _LONG_SIDE) for holding in range(HOLDINGS)]
SANS = [_tricks(holding, _LONG_SANS) for holding in range(HOLDINGS)]
MISERE = [-_danger(holding) for holding in range(HOLDINGS)]

# The *measures* of a hand, each a sum over its suits. 0 to 3 count a declarer's tricks with that suit as trumps.
WITHOUT_TRUMPS = 4
IN_MISERE = 5


def tables(measure: int) -> list[list[float]]:
    """A declarer's table for each suit."""
    if measure >= WITHOUT_TRUMPS:
        return [MISERE if measure == IN_MISERE else SANS] * 4
    return [TRUMP if suit == measure else SIDE for suit in range(4)]
