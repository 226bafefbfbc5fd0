"""What learners do in place of the rules of thumb. A habit of play gives its card, or None where it does not apply."""

from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.rules import Card, Discard, Rank, Suit, View, in_suit


def _avoiding_tricks(tracker: CardTracker) -> bool:
    return tracker.table.raspasy or tracker.table.exact


def _leads(tracker: CardTracker) -> bool:
    return not (tracker.table.trick or _avoiding_tricks(tracker))


def _side_cards(tracker: CardTracker) -> list[Card]:
    """Those that may be played and are no trumps, lowest first."""
    return [card for card in tracker.legal if card.suit != tracker.trump]


def _winners(tracker: CardTracker) -> list[Card]:
    """The cards that would head a trick which is wanted, lowest first."""
    best = tracker.best
    if best is None or _avoiding_tricks(tracker):
        return []
    return [card for card in tracker.legal if card.beats(best.card, tracker.trump)]


def always_play_low(tracker: CardTracker) -> Card | None:
    """In a misère or raspasy, follow with the lowest card, and so be left with the high ones."""
    trick, lowest = tracker.table.trick, tracker.legal[0]
    follows = bool(trick) and lowest.suit == trick[0].card.suit
    return lowest if follows and _avoiding_tricks(tracker) else None


def cash_aces_first(tracker: CardTracker) -> Card | None:
    """Lead the side aces at once, before trumps are drawn or a suit is set up."""
    aces = [card for card in _side_cards(tracker) if card.rank is Rank.ACE]
    return aces[0] if aces and _leads(tracker) else None


def leave_trumps_out(tracker: CardTracker) -> Card | None:
    """As declarer, keep the trumps for the end and play the side suits from the top."""
    side = _side_cards(tracker)
    return side[-1] if side and _leads(tracker) and tracker.trump is not None and not tracker.defending else None


def lead_the_highest_card(tracker: CardTracker) -> Card | None:
    """Lead a king or a queen in the hope that it wins, with the ace still out."""
    highest = tracker.legal[-1]
    return highest if _leads(tracker) and highest.rank >= Rank.QUEEN else None


def win_with_the_highest(tracker: CardTracker) -> Card | None:
    """Make sure of a trick with the highest card, though a lower one would do or the partner has it."""
    winners = _winners(tracker)
    return winners[-1] if winners else None


def save_the_honours(tracker: CardTracker) -> Card | None:
    """Play low while somebody has still to play, for fear of losing a high card."""
    winners, lowest = _winners(tracker), tracker.legal[0]
    return lowest if winners and tracker.behind and winners[-1].rank is not Rank.ACE else None


def throw_the_lowest(tracker: CardTracker) -> Card | None:
    """Unable to follow suit, throw the lowest card, even if it guards a king."""
    trick, side = tracker.table.trick, _side_cards(tracker)
    throws = bool(trick and side) and side[0].suit != trick[0].card.suit
    return side[0] if throws and not (_avoiding_tricks(tracker) or _winners(tracker)) else None


def lay_away_the_lowest(view: View, sound: Discard) -> Discard:
    """The two lowest cards outside the longest suit, with no thought of a void or a guard.

    Even a learner throws high cards for a misère, so then it is the `sound` discard.
    """
    bid = view.table.bid
    if bid is not None and not bid.contract.ordinary:
        return sound
    longest = max(Suit, key=lambda suit: (len(in_suit(view.hand, suit)), suit))
    discards = (move for move in view.legal if isinstance(move, Discard))
    return min(discards, key=lambda move: sum(card.rank + len(Rank) * (card.suit == longest) for card in move.cards))
