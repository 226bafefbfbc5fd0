"""Calls that any good player would make, and that change with the table's options."""

from random import Random

import pytest

from prefgui.bots.calls import choose_call
from prefgui.bots.calls.natural import CallPreference
from prefgui.bots.swing import swing
from prefgui.records.notation import read_cards, spell_move
from prefgui.rules import (
    VARIANTS,
    Call,
    Contract,
    Declare,
    Discard,
    Match,
    Phase,
    Strain,
    shuffled,
)
from prefgui.words import Words
from tests.bots.calls.views import view_of
from tests.bots.tables import any_rules

STRONG = "AH KH QH JH 9H 8H AS KS AD 7C"
WEAK = "JH 9H 8H TS 9S 8S JD 8D 9C 8C"
MISERE = "7H 8H 9H 7S 8S TS 7D 9D 7C 8C"


def advice_for(*position, **named):
    view = view_of(*position, **named)
    advice = choose_call(view, Random(1), 32)
    return spell_move(advice.move, view.rules), advice


@pytest.mark.parametrize(
    ("table", "hand", "moves", "seat", "wanted"),
    [
        ("balkan", STRONG, "", 0, "hand:"),
        ("balkan", WEAK, "", 0, "pass"),
        ("austrian", WEAK, "bid:1", 1, "pass"),
        ("austrian", "TC 7C KS QS 9S 7S 7D QH TH 8H", "bid:1", 1, "pass"),
        ("austrian all_pass=redeal", STRONG, "pass pass", 2, "bid:"),
        ("austrian", STRONG, "", 0, ("bid:", "hand:")),
        ("sochi", MISERE, "", 0, "bid:misere"),
        ("sochi", STRONG, "", 0, "bid:6"),
        ("american", STRONG, "", 0, "bid:4"),
        ("american", WEAK, "pass pass pass", 0, "pass"),
        ("balkan", MISERE, "hand:2 pass pass", 0, "declare:misere"),
        ("danube", STRONG, "hand:2 pass pass declare:hearts contra", 0, "recontra"),
    ],
)
def test_clear_cases(table, hand, moves, seat, wanted):
    assert advice_for(table, hand, moves, seat)[0].startswith(wanted)


def test_the_discard_keeps_the_winners_and_a_lay_down_is_known_for_one():
    move, advice = advice_for("sochi", STRONG, "bid:6S pass pass", talon="7H 8D")
    assert move == "discard:8D,7C" and advice.chances[advice.move] > 0.9
    _, advice = advice_for("sochi", STRONG, f"bid:6S pass pass {move}", talon="7H 8D")
    assert advice.chances[Declare(Contract(Strain.HEARTS, 10))] == pytest.approx(1, abs=0.005)
    assert advice.move.contract.level == 10


@pytest.mark.parametrize(("table", "bid"), [("austrian", "bid:1"), ("balkan", "bid:2"), ("serbian", "bid:2")])
def test_a_hand_with_tricks_to_spare_still_keeps_its_aces(table, bid):
    move, _ = advice_for(table, "AS 8S AH KH QH TH 7H AD KD TD", f"{bid} pass pass", talon="JC 9D")
    assert set(read_cards(move.removeprefix("discard:").replace(",", " "))) == set(read_cards("8S JC"))


def test_conceding_depends_on_its_price():
    hand, moves = "KH QH 9H 8H AS 8S 7S QD 7D AC", "hand:4 pass pass declare:hearts play play"
    dear, free = (advice_for(f"austrian concede={price}", hand, moves)[1] for price in ("full", "tricks"))
    assert dear.values[Call.CONCEDE] == pytest.approx(-6 - 20 * 2 / 3) and dear.move is Call.START
    assert free.values[Call.CONCEDE] == pytest.approx(-6) and free.move is Call.CONCEDE


@pytest.mark.parametrize(
    ("table", "hand", "wanted"),
    [
        ("austrian", "7H 9S 8S 7S TD 9D 8D TC 9C 8C", "home"),
        ("austrian", "KH QH 7H AS 7S AD 8D 7D 9C 8C", "play"),
        ("danube", "KH QH JH 7H AS KS AD KD AC 8C", "contra"),
        ("danube", "7H 9S 8S 7S TD 9D 8D TC 9C 8C", "play"),
    ],
)
def test_a_defender_goes_by_the_quota(table, hand, wanted):
    moves = "hand:4 pass pass declare:hearts"
    assert advice_for(table, hand, moves, 1, declarer="AH TH 9H 8H")[0] == wanted


@pytest.mark.parametrize("trumps", ["AH 8S", "KH 7H"])
def test_a_sure_trump_trick_is_a_sure_whist_against_nine(trumps):
    declarer = "QH JH TH 9H 8H AC KC QC JC 7S"
    moves = "bid:6S pass pass discard:7S,7C declare:9H"
    view = view_of("sochi", f"{trumps} QS JS TS 9S QD JD TD 9D", moves, 1, "7C AS", declarer)
    assert choose_call(view, Random(1), 20).chances[Call.WHIST] == pytest.approx(1)


def test_no_aces_is_said_only_with_a_safe_contract():
    moves = "hand:4 pass pass declare:hearts play play"
    assert advice_for("austrian no_aces=yes", "KH QH JH TH 9H 8H 7H KS QS JS", moves)[0] == "no-aces"
    assert advice_for("austrian no_aces=yes", "KH QH 9H 8H KS 8S 7S KD 7D KC", moves)[0] != "no-aces"


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_call_at_any_table_is_weighed(variant):
    rng = Random(variant)
    match = Match.start(rules := any_rules(variant, rng))
    for number in range(2):
        dealer = number % rules.players
        deal = match.dealt(dealer, shuffled(2, number, rules.players, dealer)).deal
        while deal.table.phase not in (Phase.PLAY, Phase.FINISHED):
            view = deal.view(deal.table.decider)
            advice = choose_call(view, rng, 3, solve=bool(number))
            assert {move for move in view.legal if not isinstance(move, Discard)} <= set(advice.values) <= {*view.legal}
            good_enough = advice.values[advice.move] + 0.05 * swing(view)
            assert all(
                CallPreference(view).unsound(move) for move, value in advice.values.items() if value > good_enough
            )
            assert all(0 <= chance <= 1 for chance in advice.chances.values())
            assert Words(rules=rules, listener=view.seat)(advice.reason).endswith(".")
            deal = deal.apply(rng.choice(view.legal[:4]) if number else advice.move)
