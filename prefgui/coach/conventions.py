"""Finding a breach of the customs between defenders who each play for their own tricks. It is never scored."""

from prefgui.rules import Card, Message, Phase, Rank, View, in_suit
from prefgui.rules.conventions import LEAD_HIGH, LEAD_LOW, LEAVE_IT


def breach(view: View, card: Card) -> Message | None:
    """The convention that the seat to move would break by playing this card."""
    table, seat = view.table, view.table.turn
    if table.phase is not Phase.PLAY or not table.own_accounts or seat is None or seat == table.declarer:
        return None
    if card not in view.legal:
        return None
    if best := table.winning:
        could_leave = any(isinstance(other, Card) and not other.beats(best.card, table.trump) for other in view.legal)
        partners = len(table.trick) == 2 and best.seat != table.declarer
        return LEAVE_IT if partners and could_leave and card.beats(best.card, table.trump) else None
    suit = in_suit(view.hand, card.suit)
    if table.after(seat)[1] == table.declarer:
        return None if card == max(suit) else LEAD_HIGH
    return None if card.rank >= Rank.KING or card == min(suit) else LEAD_LOW
