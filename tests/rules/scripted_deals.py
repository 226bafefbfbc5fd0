"""Deals told as at the table: the calls as a record has them, and how the tricks fell."""

import re
from dataclasses import replace

import pytest

from prefgui.records.notation import read_cards, read_moves, read_options, spell_move, with_options
from prefgui.rules import Card, Cards, IllegalMove, Match, Rank, Standing, Suit, preset
from prefgui.words import Words

NAMES = ("North", "East", "South", "West")
ALL_PASS = "pass pass pass"


def rules_of(table):
    """From "austrian invite=yes"."""
    variant, _, options = table.partition(" ")
    return with_options(preset(variant), read_options(options))


def match_of(table, **standing):
    """A match that has come to a given standing."""
    match = Match.start(rules_of(table))
    return replace(match, standing=replace(match.standing, **standing))


def told(table, calls="", tricks="10/0/0", talon=None):
    """The match after one more deal, with cards made to fit the story. `table` is rules as text, or a match.

    `tricks` runs from forehand: "6/2/2", or each trick's winner in turn, "1121112331". The winners of the first, third,
    fifth and seventh hold the aces. A bare "discard" lays the talon away again. Any play is played out.
    """
    match = match_of(table) if isinstance(table, str) else table
    if "/" in tricks:
        tricks = "".join(str(place) * int(count) for place, count in enumerate(tricks.split("/"), 1))
    plan, rest = _arranged([int(winner) - 1 for winner in tricks], _trump(match.rules, calls))
    if talon:
        swaps = dict(zip(read_cards(talon), rest, strict=True))
        plan, rest = [[swaps.get(card, card) for card in trick] for trick in plan], tuple(swaps)
    match = _dealt(match, zip(*plan, strict=True), rest)
    match = said(match, re.sub(r"discard(?!:)", f"discard:{rest[0]!r},{rest[1]!r}", calls))
    while match.deal and isinstance(match.deal.legal_moves()[0], Card):
        now = match.deal.table
        match = match.apply(plan[len(now.tricks)][now.active.index(now.turn)])
    return match


def holding(table, hands, moves):
    """The match after `moves`, with the hands from forehand's on and the talon written out."""
    *hands, talon = map(read_cards, hands)
    return said(_dealt(match_of(table), hands, talon), moves)


def said(match, moves):
    for move in read_moves(moves, match.rules):
        match = match.apply(move)
    return match


def choices(match):
    return {spell_move(move, match.rules) for move in match.deal.legal_moves()}


def refusal(match, move):
    with pytest.raises(IllegalMove) as refused:
        said(match, move)
    return Words(rules=match.rules, names=NAMES)(refused.value.reason)


def written(match):
    """What the last deal alone has put on the books."""
    assert match.deal is None
    return Standing.blank(match.rules.players).post(match.settled[-1].entries)


def paid(match):
    """Each seat's net in the last deal, then the pot's."""
    return (*written(match).units, written(match).pot)


def against_first(match):
    """The supe or whists that each other seat wrote against the first in the last deal."""
    return tuple(row[0] for row in written(match).against[1:])


def _dealt(match, hands, talon):
    dealer, seats = match.next_dealer, match.rules.players
    by_seat = {(dealer + place) % seats: tuple(hand) for place, hand in enumerate(hands, 1)}
    return match.dealt(dealer, Cards(tuple(by_seat.get(seat, ()) for seat in range(seats)), talon))


def _trump(rules, calls):
    """The suit named last."""
    named = re.findall(r"(?:bid|declare):\S+", calls)
    return (next(read_moves(named[-1], rules)).contract.trump if named else None) or Suit.HEARTS


def _arranged(winners, trump):
    """Ten tricks by place, and the talon. Each suit goes round twice; the side suits' eights and sevens come last."""
    assert len(winners) == 10
    first, second, spare = sides = [suit for suit in Suit if suit is not trump]
    rounds = [
        [Card.of(Rank(top - step), suit) for step in range(3)]
        for suit in (trump, *sides)
        for top in (Rank.ACE, Rank.JACK)
    ]
    rounds += [
        [Card.of(Rank.EIGHT, suit), Card.of(Rank.SEVEN, suit), Card.of(rank, spare)]
        for suit, rank in ((first, Rank.EIGHT), (second, Rank.SEVEN))
    ]
    plan = []
    for cards, winner, leader in zip(rounds, winners, [0, *winners], strict=False):
        order = list(dict.fromkeys((winner, leader, 0, 1, 2)))
        plan.append([cards[order.index(place)] for place in range(3)])
    return plan, (Card.of(Rank.EIGHT, trump), Card.of(Rank.SEVEN, trump))
