"""The principle that a puzzle turns on, told from what its one right first card does in the solution."""

from prefgui.coach.principles import Principle
from prefgui.coach.puzzles import PuzzleGoal
from prefgui.coach.puzzles.solving import legal_cards, right_cards, solution
from prefgui.rules import Card, Deal, Hand, Suit, Trick, in_suit


def theme(deal: Deal, goal: PuzzleGoal) -> Principle:
    """Counting the cards is the theme where no other fits."""
    table, key = deal.table, right_cards(deal, goal)[0]
    if table.exact:
        if not goal.declaring:
            return Principle.CATCH_MISERE
        return Principle.DUCK_HIGH if table.trick and _is_not_lowest(deal, key) else Principle.EXITS
    *_, end = solution(deal, goal)
    tricks = end.table.tricks[len(table.tricks) :]
    found = _following(deal, key, tricks[0]) if table.trick else _leading(deal, goal, key, tricks)
    return found or Principle.COUNT_CARDS


def _is_not_lowest(deal: Deal, key: Card) -> bool:
    """A card thrown on another suit counts, as does one played above a lower card of its own."""
    return key.suit is not deal.table.trick[0].card.suit or key != min(legal_cards(deal))


def _following(deal: Deal, key: Card, trick: Trick) -> Principle | None:
    table, legal = deal.table, legal_cards(deal)
    lowest_of_suit = key == min(card for card in legal if card.suit is key.suit)
    if key.suit not in (table.trick[0].card.suit, table.trump):
        return Principle.GUARDS
    if not lowest_of_suit:
        return None
    if trick.winner == table.turn:
        return Principle.WIN_CHEAPLY
    return Principle.SECOND_HAND_LOW if len(table.trick) == 1 and table.turn != table.declarer else Principle.GUARDS


def _leading(deal: Deal, goal: PuzzleGoal, key: Card, tricks: tuple[Trick, ...]) -> Principle | None:
    table, hands, seat = deal.table, deal.cards.hands, goal.seats[0]
    first, later = tricks[0], tricks[1:]

    def held(other: int, suit: Suit | None) -> Hand:
        return () if suit is None else in_suit(hands[other], suit)

    if (
        goal.declaring
        and held(seat, table.trump)
        and any(held(other, table.trump) for other in table.playing if other != seat)
    ):
        return Principle.DRAW_TRUMPS if key.suit is table.trump else Principle.DELAY_TRUMPS
    if not goal.declaring and key.suit is not table.trump:
        if not held(goal.declarer, key.suit) and held(goal.declarer, table.trump):
            return Principle.FORCE_RUFF
        if any(_ruffed_by_defence(each, key.suit, goal.declarer) for each in tricks):
            return Principle.GIVE_RUFF
    if first.winner == seat:
        return Principle.CASH
    if not goal.declaring and first.plays[1].seat == goal.declarer:
        return Principle.LEAD_THROUGH
    if any(
        each.winner == seat and each.plays[0].card.suit is key.suit is dict(each.plays)[seat].suit for each in later
    ):
        return Principle.ESTABLISH
    return Principle.TENACE if later and later[0].winner == seat else None


def _ruffed_by_defence(trick: Trick, suit: Suit, declarer: int) -> bool:
    winning = dict(trick.plays)[trick.winner]
    return trick.plays[0].card.suit is suit and trick.winner != declarer and winning.suit is not suit
