"""Correcting earlier deals of a match, with the later ones reckoned anew."""

from collections.abc import Mapping

from prefgui.rules.cardless import CardlessDeal
from prefgui.rules.match import Match
from prefgui.rules.message import Message, Refusal


class DealNoLongerFits(Refusal):
    """After a correction, the deal with this `index` could not have been played. `before` is the match up to it."""

    def __init__(self, index: int, cause: Message, before: Match) -> None:
        super().__init__(Message("deal {number} no longer fits: {cause}", number=index + 1, cause=cause))
        self.index, self.before = index, before


def corrected(match: Match, corrections: Mapping[int, CardlessDeal]) -> Match:
    """With other deals at these indexes, and every later one scored again. Raises `DealNoLongerFits`.

    A later deal stops fitting if the match now ends before it, or if its game is now too low after raspasy.
    """
    first = min(corrections, default=len(match.deals))
    reckoned = match.before(first)
    for index, deal in enumerate(match.deals[first:], first):
        try:
            reckoned = reckoned.scored(corrections[index]) if index in corrections else reckoned.repeated(deal)
        except Refusal as refusal:
            raise DealNoLongerFits(index, refusal.reason, reckoned) from refusal
    return reckoned
