"""Judging a player's cards in a puzzle, and choosing the replies. It calls the solver, so it runs in a worker."""

from collections.abc import Iterator
from typing import NamedTuple

from prefgui.coach.puzzles.goal import PuzzleGoal, wants_tricks
from prefgui.rules import Card, Deal, Message, Who
from prefgui.solver import COMPILED
from prefgui.solver.deals import tricks_by_card


class CardResponse(NamedTuple):
    """What follows a card: the replies, and an objection if it is wrong."""

    objection: Message | None = None
    replies: tuple[Card, ...] = ()  # the others' cards up to the player's next turn, or a wrong card's refutation


def right_cards(deal: Deal, goal: PuzzleGoal) -> list[Card]:
    """The cards after which the side to move still reaches its goal against any play."""
    more = wants_tricks(deal.table, deal.table.turn)
    return sorted(card for card, tricks in tricks_by_card(deal).items() if (tricks >= goal.tricks) == more)


def legal_cards(deal: Deal) -> list[Card]:
    return [card for card in deal.legal_moves() if isinstance(card, Card)]


def responses(deal: Deal, goal: PuzzleGoal) -> dict[Card, CardResponse]:
    right = right_cards(deal, goal)
    return {
        card: CardResponse(None, replies(deal.apply(card), goal))
        if card in right
        else CardResponse(_objection(deal, goal, card), refutation(deal.apply(card), goal))
        for card in legal_cards(deal)
    }


def replies(deal: Deal, goal: PuzzleGoal) -> tuple[Card, ...]:
    """Opponents and partner play their best cards, and of those the one that leaves the player most to get wrong."""
    cards = []
    while not goal.decided(deal) and deal.table.turn not in goal.seats:
        best = _without_equals(deal, _best(deal))
        if len(best) > 1 and COMPILED:
            best.sort(key=lambda card: _chance_of_guessing(deal.apply(card), goal))
        cards.append(best[0])
        deal = deal.apply(best[0])
    return tuple(cards)


def refutation(deal: Deal, goal: PuzzleGoal) -> tuple[Card, ...]:
    """Best play by every seat after a wrong card, until the goal is lost."""
    cards = []
    while not goal.decided(deal):
        cards.append(min(_best(deal), key=lambda card: (card.rank, card)))
        deal = deal.apply(cards[-1])
    return tuple(cards)


def solution(deal: Deal, goal: PuzzleGoal) -> Iterator[Deal]:
    """The positions in which the player has to play, always taking the lowest right card, and then the last one."""
    while True:
        for card in replies(deal, goal):
            deal = deal.apply(card)
        yield deal
        if goal.decided(deal):
            return
        deal = deal.apply(right_cards(deal, goal)[0])


def distinct_plays(deal: Deal, cards: list[Card]) -> int:
    """The number of these cards of the seat to move, counting equal cards as one."""
    return len(_without_equals(deal, cards))


def _without_equals(deal: Deal, cards: list[Card]) -> list[Card]:
    """The lowest of each run of equal cards: cards are equal if no card of another seat ranks between them."""
    table = deal.table
    others = [card for seat in table.playing if seat != table.turn for card in deal.cards.hands[seat]]
    others += [played.card for played in table.trick]
    runs = {(card.suit, sum(other < card for other in others)): card for card in sorted(cards, reverse=True)}
    return sorted(runs.values(), key=lambda card: (card.rank, card))


def _best(deal: Deal) -> list[Card]:
    table, values = deal.table, tricks_by_card(deal)
    best = (max if wants_tricks(table, table.turn) else min)(values.values())
    return [card for card, value in values.items() if value == best]


def _chance_of_guessing(deal: Deal, goal: PuzzleGoal) -> tuple[float, int]:
    """How easy the rest of the puzzle is, along one line of play.

    First the chance of solving it by random cards; then, to break ties, minus the line's length.
    """
    chance = 1.0
    while not goal.decided(deal):
        legal = legal_cards(deal)
        if distinct_plays(deal, legal) == 1:
            cards = legal
        elif deal.table.turn in goal.seats:
            cards = right_cards(deal, goal)
            chance *= distinct_plays(deal, cards) / distinct_plays(deal, legal)
        else:
            cards = _best(deal)
        deal = deal.apply(min(cards, key=lambda card: card.rank))
    return chance, -len(deal.table.history)


def _objection(deal: Deal, goal: PuzzleGoal, card: Card) -> Message:
    table, after = deal.table, deal.apply(card)
    who, tricks = Who(goal.declarer), tricks_by_card(deal)[card]
    if table.exact and table.turn == table.declarer:
        result = Message("After the {card}, you cannot escape a trick.", card=card)
    elif table.exact and tricks:
        result = Message("After the {card}, {who} can escape with {n:# trick|# tricks}.", card=card, who=who, n=tricks)
    elif table.exact:
        result = Message("After the {card}, {who} can dodge every trick.", card=card, who=who)
    elif table.turn == table.declarer:
        result = Message("After the {card}, the defenders can hold you to {n:# trick|# tricks}.", card=card, n=tricks)
    else:
        result = Message("After the {card}, {who} can reach {n:# trick|# tricks}.", card=card, who=who, n=tricks)
    rival = after.table.turn
    if goal.decided(after) or rival is None or rival == table.turn or table.declarer not in (rival, table.turn):
        return result
    answers = right_cards(after, goal)
    if len(answers) == len(after.legal_moves()):
        return result
    return Message("{outcome} {who} answers with the {card}.", outcome=result, who=Who(rival), card=answers[0])
