"""The book's rules for calls do what their words say."""

import pytest

from prefgui.bots.book import call_rules
from prefgui.bots.book.trick_count import from_the_top, hole_count
from prefgui.records.notation import spell_move
from prefgui.rules import PACK, hand_of
from tests.bots.sampling.positions import cards, mover, told


def hand(suits):
    named = (rank + suit for suit, ranks in zip("CSDH", suits.split(), strict=True) for rank in ranks.strip("-"))
    return hand_of(cards(" ".join(named)))


def by_suits(held):
    return " ".join("".join(repr(card)[0] for card in held if repr(card)[1] == suit) or "-" for suit in "CSDH")


def ruling(variant, seat, suits, moves):
    """The other hands are dealt from the rest of the pack, and so cannot lay away named cards."""
    rest = [card for card in PACK if card not in hand(suits)]
    hands = [by_suits(rest[:10]), by_suits(rest[10:20])]
    hands.insert(seat, suits)
    view = mover(told(variant, hands, moves))
    assert view.seat == seat
    call = call_rules.by_the_book(view)
    return spell_move(call.move, view.rules), call.rule


@pytest.mark.parametrize(("suits", "tricks"), [("AK987 AQ 7 KQ", 6), ("AKQ7 AK87 - A7", 7), ("AT987 KQJ Q 7", 1)])
def test_tricks_from_the_top(suits, tricks):
    assert from_the_top(hand(suits)) == tricks


def test_a_hole_in_a_long_suit_counts_half():
    assert hole_count(hand("Q 7 Q987 AJ97")) == 1.5


@pytest.mark.parametrize(
    ("variant", "seat", "suits", "moves", "call", "rule"),
    [
        ("balkan", 0, "J9 K T9 AQJ87", "", "bid:2", "BID"),
        ("sochi", 1, "97 K7 K9 AK87", "bid:6S", "pass", "BID"),
        ("sochi", 0, "T987 AQ87 - A8", "", "pass", "WAIT_FOR_RASPASY"),
        ("serbian", 0, "- KQT987 A KT9", "", "hand:2", "FROM_THE_HAND"),
        ("balkan", 0, "T87 J7 A97 Q7", "", "pass", "BID"),
        ("balkan", 0, "T87 97 A97 Q7", "", "bid:2", "MISERE"),
        ("croatian", 0, "T8 AKQ8 AK J8", "bid:2 pass bid:3", "hold", "FROM_THE_TOP"),
        ("croatian", 0, "T 9 AQ AKQT87", "hand:2 pass pass", "declare:sans", "FROM_THE_TOP"),
        ("croatian", 1, "KJ T9 KQJ9 J9", "hand:2 pass pass declare:sans", "home", "DEFEND_BY_GAME"),
        ("american", 0, "KT KQ 8 KQT98", "pass pass pass", "pass", "OFFER"),
    ],
)
def test_a_call_comes_with_the_rule_that_gives_it(variant, seat, suits, moves, call, rule):
    assert ruling(variant, seat, suits, moves) == (call, getattr(call_rules, rule))
