"""Who is known to be careful or bold. It stands on the name plates, so the bots and the hints may allow for it."""

from collections.abc import Sequence
from dataclasses import replace

from prefgui.records import Player
from prefgui.rules import Deal


def with_reputations(deal: Deal, players: Sequence[Player]) -> Deal:
    """An expert has none: its temperament tilts only calls that pay about the same, which says little of its cards."""
    reputations = tuple("" if player.bot == "expert" else player.temperament for player in players)
    return replace(deal, table=replace(deal.table, reputations=reputations)) if any(reputations) else deal
