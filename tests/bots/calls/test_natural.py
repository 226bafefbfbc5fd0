"""The expert makes the calls and discards that a good player would recognise, whatever the seed."""

from random import Random

import pytest

from prefgui.bots.book.call_rules import by_the_book
from prefgui.bots.calls import choice, choose_call
from prefgui.bots.calls.natural import CallPreference, Unsound
from prefgui.bots.calls.prices import Expectation
from prefgui.bots.swing import swing
from prefgui.records.notation import spell_move
from prefgui.rules import Bid, Call, Contract, Declare, Discard, Match, Strain, in_suit, preset, shuffled
from tests.bots.calls.views import view_of

GOOD = "AH KH QH JH 9H AS KS 8D 7D 7C"


def calls(view):
    return {spell_move(choose_call(view, Random(seed), 8).move, view.rules) for seed in range(3)}


def choice_with(monkeypatch, view, gains, boldness=0.0):
    """The choice when the moves gain these parts of the swing."""
    results = {move: Expectation(gain * swing(view)) for move, gain in gains.items()}
    monkeypatch.setattr(choice, "_weighed", lambda *_: results)
    return choose_call(view, Random(0), 1, boldness=boldness).move


@pytest.mark.parametrize(
    ("hand", "level"),
    [
        ("AC KC QC JC 8C AH KH QH TH 9H", 10),
        ("AH KH QH JH 9H AS KS QS AD 9C", 9),
        ("AS KS QS JS AH KH AD KD 9C TC", 8),
    ],
)
@pytest.mark.parametrize("variant", ["sochi", "leningrad"])
def test_a_cold_game_is_declared_in_full(variant, hand, level):
    view = view_of(variant, hand, "bid:6S pass pass discard:7D,7S", talon="7D 7S")
    assert {choose_call(view, Random(seed), 8).move.contract.level for seed in range(3)} == {level}
    lower = [move for move in view.legal if isinstance(move, Declare) and move.contract.level < level]
    assert {CallPreference(view).unsound(move) for move in lower} == {Unsound.UNDERDECLARED}


def test_top_cards_without_the_lead_or_a_stopper_are_no_cold_game():
    view = view_of("sochi", "AS KS QS AH KH QH AD KD QD 9C", "pass bid:6S pass discard:7D,7S", 1, "7D 7S")
    assert CallPreference(view).sure_level == 0


def test_a_bid_from_the_hand_leaves_its_own_suit_open():
    view = view_of("austrian", "AH KH QH TH 8H 7H AS KS 9S 8S", "pass", 1)
    assert calls(view) == {"hand:4"}
    lower = [move for move in view.legal if isinstance(move, Bid) and move.hand][:3]
    assert {CallPreference(view).unsound(move) for move in lower} == {Unsound.SUIT_SHUT_OUT}


def test_no_bid_without_a_suit_unless_the_count_is_there():
    assert calls(view_of("sochi", "JS TS 9S AH KH 9H KC QC TC QD")) == {"pass"}
    assert calls(view_of("sochi", "AS KS 9S AH KH 9H AC QC TC AD")) == {"bid:6S"}


def test_no_bid_from_the_hand_far_short_of_its_tricks(monkeypatch):
    view = view_of("illustrated", "AS TS 8S KH JH 9H 8H AD TD 7D", "pass bid:1", 2)
    bluff = next(move for move in view.legal if isinstance(move, Bid) and move.hand)
    assert choice_with(monkeypatch, view, {Call.PASS: 0, bluff: 0.3}) is Call.PASS


def test_the_last_player_in_the_auction_bids_the_lowest(monkeypatch):
    view = view_of("illustrated", "AH QH 8H 7H QC 9C KD AS QS JS", "pass pass", 2)
    assert choice_with(monkeypatch, view, {view.legal[0]: 0, view.legal[3]: 0.2}) == view.legal[0]


def test_a_sure_game_is_played_in_its_suit_where_no_trumps_pay_no_more(monkeypatch):
    view = view_of("sochi", "AH KH QH TH 7H AC JC AD 9D 8D", "bid:6S pass pass discard:7D,7S", talon="7D 7S")
    suit, no_trumps = (Declare(Contract(strain, 7)) for strain in (Strain.HEARTS, Strain.SANS))
    assert choice_with(monkeypatch, view, {suit: 0, no_trumps: 0.15}) == suit


def test_a_strong_hand_without_a_suit_is_played_in_no_trumps(monkeypatch):
    view = view_of("sochi", "AH KH AS KS JS AC QC 9C KD 8D", "bid:6S pass pass discard:7D,7S", talon="7D 7S")
    suit, no_trumps = (Declare(Contract(strain, 6)) for strain in (Strain.CLUBS, Strain.SANS))
    assert choice_with(monkeypatch, view, {suit: 0.025, no_trumps: 0}) == no_trumps


def test_a_sound_game_does_not_lie_in_wait(monkeypatch):
    view = view_of("austrian", GOOD)
    assert isinstance(choice_with(monkeypatch, view, {Call.PASS: 0.3, view.legal[1]: 0}), Bid)


def test_a_fair_hand_without_a_suit_passes_with_every_seed():
    assert calls(view_of("austrian", "QS TS 8S KC QC 8C AH QH AD 7D")) == {"pass"}


def test_two_small_cards_go_before_a_king():
    view = view_of("sochi", "AS KS QS 9S 8S 7S KH 7H KD 8D", "bid:6S pass pass", talon="8C TC")
    assert calls(view) == {"discard:TC,8C"}


@pytest.mark.parametrize("variant", ["austrian", "sochi", "prefa"])
def test_for_tricks_a_suit_is_laid_away_from_the_bottom(variant):
    for number in range(8):
        deal = Match.start(preset(variant)).dealt(2, shuffled(5, number, 3, 2)).deal
        deal = deal.apply(next(move for move in deal.legal_moves() if isinstance(move, Bid)))
        while not isinstance(deal.legal_moves()[0], Discard):
            deal = deal.apply(Call.PASS if Call.PASS in deal.legal_moves() else Call.TAKE)
        gone = choose_call(deal.view(0), Random(number), 4, solve=False).move.cards
        kept = [card for card in deal.cards.hands[0] if card not in gone]
        assert all(card < other for card in gone for other in in_suit(kept, card.suit))


def test_a_misere_lays_away_the_top_of_a_sequence():
    view = view_of("sochi", "7H 8H 9H 7S 8S 9S 7D 8D TD JD", "bid:misere pass pass", talon="QD AC")
    assert calls(view) == {"discard:QD,AC"}


@pytest.mark.parametrize(
    "view",
    [
        view_of("austrian", GOOD, "bid:1 pass pass discard:7D,8D", talon="7S TC"),
        view_of("austrian", "TH 8H QS JS TS AD KD 9D 9C 8C", "hand:4 pass pass declare:hearts", 1, declarer=GOOD),
    ],
)
def test_the_books_call_is_made_unless_it_is_clearly_worse(monkeypatch, view):
    taught = by_the_book(view).move
    odd = next(move for move in view.legal if move != taught)
    assert choice_with(monkeypatch, view, {odd: 0.015, taught: 0}) == taught
    assert choice_with(monkeypatch, view, {odd: 0.05, taught: 0}) == odd


def test_the_lowest_bid_is_made_where_a_jump_gains_little(monkeypatch):
    view = view_of("balkan", "KH QH 9H 8H KS 8S 7S QD 7D 9C")
    lowest, jump = view.legal[1:3]
    assert choice_with(monkeypatch, view, {Call.PASS: -1, lowest: 0, jump: 0.015}) == lowest


def test_boldness_tilts_only_a_close_call(monkeypatch):
    view = view_of("balkan", "KH QH 9H 8H KS 8S 7S QD 7D 9C")
    bid = view.legal[1]
    for lead, careful, bold in (0.02, Call.PASS, bid), (0.1, bid, bid), (-0.1, Call.PASS, Call.PASS):
        assert [choice_with(monkeypatch, view, {Call.PASS: 0, bid: lead}, tilt) for tilt in (-1, 1)] == [careful, bold]


def test_a_hand_without_a_suit_does_not_bid_a_slam_instead():
    view = view_of("illustrated-short", "AH 9H 7H AD JD 8D QS TS AC KC", "bid:1 pass", 2)
    slam = next(move for move in view.legal if isinstance(move, Bid) and move.contract.slam)
    assert CallPreference(view).unsound(slam) is Unsound.NO_SUIT
