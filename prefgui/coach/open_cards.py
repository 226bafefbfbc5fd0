"""A finished deal as the solver sees it, with every card face up."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from prefgui.coach.findings import BestLine
from prefgui.rules import Card, Cards, Contract, Deal, Discard, Ending, Phase, Role, Table, hand_of
from prefgui.rules.stages.declaring import declarations
from prefgui.rules.stages.play import first_leader
from prefgui.rules.table import put
from prefgui.solver import deals, raspasy


def at_first_lead(positions: Sequence[Deal]) -> Deal | None:
    """The contract before its first card. One that nobody defended is set up against both defenders."""
    last = positions[-1]
    table = last.table
    if table.declarer is None or table.contract is None:
        return None
    played = next((deal for deal in positions if deal.table.phase is Phase.PLAY), None)
    if played:
        return played
    if table.ending is Ending.UNOPPOSED or not any(table.roles):
        seats = range(table.rules.players)
        table = replace(table, roles=tuple(Role.DEFENDER if seat in table.defenders else None for seat in seats))
    return _at_lead(replace(table, phase=Phase.PLAY, ending=None), last.cards)


def _at_lead(table: Table, cards: Cards) -> Deal:
    return Deal(replace(table, turn=first_leader(table)), cards)


def _best_result(deal: Deal) -> tuple[int | None, bool]:
    table = deal.table
    if deals.made_or_not(table):
        return None, deals.made(deal)
    tricks = deals.tricks(deal)
    return tricks, tricks <= table.target if table.exact else tricks >= table.target


def best_line(positions: Sequence[Deal]) -> BestLine:
    start = at_first_lead(positions)
    if start is None:
        table = positions[-1].table
        fewest = {seat: _fewest_line(positions, seat) for seat in table.playing} if table.raspasy else {}
        return BestLine((None,) * len(positions), (None,) * len(positions), fewest)
    results, result = [], _best_result(start)
    for before, deal in zip((positions[0], *positions), positions, strict=False):
        if before.table.phase is Phase.PLAY and len(before.legal_moves()) > 1:
            result = _after_last_card(before, deal) if deal.finished else _best_result(deal)
        results.append(result)
    return BestLine(tuple(tricks for tricks, _ in results), tuple(made for _, made in results))


def _fewest_line(positions: Sequence[Deal], seat: int) -> tuple[int, ...]:
    """The calls before a raspasy have the value of its first card."""
    played = [
        deal.table.won[seat] if deal.finished else raspasy.fewest_tricks(deal, seat)
        for deal in positions
        if deal.table.raspasy
    ]
    return (*played[:1] * (len(positions) - len(played)), *played)


def _after_last_card(before: Deal, deal: Deal) -> tuple[int | None, bool]:
    """Play may stop early, and the line still counts all ten tricks."""
    card = deal.moves[-1]
    assert isinstance(card, Card)
    return None if deals.made_or_not(deal.table) else deals.tricks_by_card(before)[card], deal.table.made


def card_scores(deal: Deal) -> dict[Card, int]:
    """For each legal card, tricks (or 1 for the contract) counted so that more is better for the side to move."""
    table = deal.table
    if table.raspasy:
        assert table.turn is not None
        return {card: -tricks for card, tricks in raspasy.fewest_tricks_by_card(deal, table.turn).items()}
    side = 1 if table.turn == table.declarer else -1
    if deals.made_or_not(table):
        return {card: side * made for card, made in deals.made_by_card(deal).items()}
    totals = deals.tricks_by_card(deal)
    if table.stops_when_lost:  # then it is lost by one trick, however many more there would have been
        totals = {card: min(n, 1) if table.exact else max(n, table.target - 1) for card, n in totals.items()}
    return {card: side * (-tricks if table.exact else tricks) for card, tricks in totals.items()}


def best_card(table: Table, scores: Mapping[Card, int]) -> Card:
    """By `card_scores`. Of equals it is the lowest; but in a raspasy, where high cards are a danger, the highest."""
    in_order = sorted(scores, key=lambda card: -card.rank) if table.raspasy else sorted(scores)
    return max(in_order, key=scores.__getitem__)


def winning_discard(start: Deal) -> Discard | None:
    """A discard after which the contract cannot be beaten, the lowest cards first."""
    table, cards = start.table, start.cards
    assert table.declarer is not None
    if not cards.discard:
        return None
    twelve = cards.hands[table.declarer] + cards.discard
    free = [card for card in twelve if not (table.rules.discard_first and card in cards.talon)]
    for pair in sorted(combinations(free, 2), key=lambda pair: sum(card.rank for card in pair), reverse=table.exact):
        hands = put(cards.hands, table.declarer, hand_of(card for card in twelve if card not in pair))
        if deals.made(Deal(table, cards._replace(hands=hands))):
            return Discard.of(*pair)
    return None


def winning_contract(start: Deal) -> Contract | None:
    """Another suit or sans that could have been declared, and that these defenders cannot beat."""
    table = start.table
    if table.rules.bid_is_contract and table.bid:
        return None
    others = (named.contract for named in declarations(table) if named.contract.ordinary)
    return next((other for other in others if deals.made(_at_lead(replace(table, contract=other), start.cards))), None)
