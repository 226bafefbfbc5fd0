"""Cards that a good player would choose."""

from random import Random

import pytest

from prefgui.bots.play import choose_card
from prefgui.bots.play.prices import DealEnd, EndPrices
from prefgui.rules import Card, Refusal
from prefgui.rules.scoring import net_gains
from tests.bots.sampling.positions import cards, mover, told

HANDS = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"
HEARTS = "bid:4 pass pass discard:7D,8D declare:hearts play play start"


def advice_in(variant, hands, moves, options="", seed=1, samples=24):
    return choose_card(mover(told(variant, hands, moves, options)), Random(seed), samples)


def test_a_lay_down_is_certain_and_is_led_from_the_top():
    advice = advice_in("austrian", HANDS, HEARTS)
    assert advice.move in cards("AH AS") and advice.chances[advice.move] == pytest.approx(1)


def test_of_equal_cards_a_player_follows_with_the_lowest():
    assert advice_in("austrian", HANDS, HEARTS + " AS").move == Card.named("TS")


@pytest.mark.parametrize("seed", range(3))
def test_a_king_is_not_thrown_away_while_there_is_a_low_card(seed):
    hands = "KQJ98 KQ8 7 Q", "7 A9 AT8 AT97", "A JT7 KJ9 KJ8"
    calls = "bid:2 bid:3 pass hold pass discard:QD,7D declare:clubs play play"
    advice = advice_in("danube", hands, f"{calls} KC 7C AC 7S QS AS AH 8H QH TH JH 8C QC 7H", seed=seed, samples=128)
    assert advice.move in cards("9D JD")


@pytest.mark.parametrize("seed", range(3))
def test_a_king_is_not_thrown_under_a_trick_that_the_declarer_has_ruffed(seed):
    hands = "KJT7 7 KQ KJT", "98 A98 T9 AQ8", "A KQJT AJ8 97"
    calls = "pass pass bid:1 discard:9H,7H declare:diamonds play play start"
    advice = advice_in("austrian", hands, f"{calls} AD QD 9D KS 7S AS AH 7D", seed=seed, samples=128)
    assert advice.move == Card.named("TH")


@pytest.mark.parametrize("seed", range(3))
def test_a_queen_is_not_led_from_a_small_card_where_another_lead_does_as_well(seed):
    hands = "K9 AJT8 Q9 Q8", "J87 97 87 KJ7", "QT Q AKJT AT9"
    calls = "pass pass bid:2 discard:9H,TC declare:sans play home alone"
    assert advice_in("serbian", hands, calls, seed=seed, samples=128).move not in cards("QD QH KC")


@pytest.mark.parametrize("seed", range(4))
def test_the_last_hand_ruffs_with_its_lowest_trump(seed):
    hands = "T - KJT9 KJT97", "KQJ KT9 A8 Q8", "A97 QJ87 Q7 A"
    calls = "bid:1 pass pass discard:TC,8C declare:hearts play play start"
    advice = advice_in("austrian", hands, f"{calls} AS 9S 7S JD AD 7D KC 7C", seed=seed)
    assert advice.move == Card.named("7H")


def test_a_defender_leaves_the_partner_a_trick():
    hands = "T7 AK 87 AKQJ", "K9 QJT AK9 T8", "AQJ8 98 QJT 7"
    moves = "hand:4 pass pass declare:hearts play play start 7C KC"
    assert advice_in("austrian", hands, moves).move != Card.named("AC")


def test_in_misere_the_highest_safe_card_is_shed():
    hands = "AK AKQ QJT AK", "J987 987 7 87", "QT JT 98 QJT9"
    moves = "pass bid:misere pass discard:AD,KD declare:misere AC"
    assert advice_in("sochi", hands, moves).move == Card.named("JC")


def test_the_value_is_the_tables_own_payment():
    flat, by_suit = (advice_in("austrian", HANDS, HEARTS, f"unit={unit}") for unit in ("flat", "suit"))
    assert by_suit.values[by_suit.move] == pytest.approx(4 * flat.values[flat.move])


def test_there_is_no_card_to_choose_in_the_auction():
    with pytest.raises(Refusal):
        advice_in("austrian", HANDS, "bid:1")


def last_card(deal, seat):
    """The advice for the last card of `seat`, with all cards open, and the gains, after each plays their lowest."""
    while not deal.finished:
        view = deal.open_view(deal.table.decider)
        if deal.table.turn == seat:
            last = view
        deal = deal.apply(min(deal.legal_moves()))
    return choose_card(last, Random(1), 1), net_gains(deal.outcome)


@pytest.mark.parametrize(
    ("variant", "options", "calls"),
    [
        ("austrian", "invite=yes", "bid:4 pass pass discard:7D,8D declare:hearts play home invite start"),
        ("sochi", "", "bid:6S pass pass discard:7D,8D declare:6H whist pass closed"),
    ],
)
def test_a_guest_or_a_passer_plays_for_the_partners_payment(variant, options, calls):
    advice, gains = last_card(told(variant, HANDS, calls, options), seat=2)
    assert gains[1] != gains[2]
    assert advice.values[advice.move] == pytest.approx(gains[1])


def test_the_value_of_a_card_includes_the_bonus_for_four_aces():
    hands = "A AK A AKQJ98", "987 QJT K97 T", "KQJ 987 QJT 7"
    advice, gains = last_card(
        told("austrian", hands, "hand:4 pass pass declare:hearts play play start", "four_aces=yes"), 0
    )
    assert advice.values[advice.move] == pytest.approx(gains[0]) and gains[0] > 20


def test_a_short_slam_is_lost_with_six_tricks_that_are_not_in_a_row():
    prices = EndPrices.of(mover(told("illustrated-short", HANDS, "hand:6 pass pass declare:slam")))
    in_a_row, apart = (prices.gains(DealEnd(made, 6, 2, 2).number)[0] for made in (True, False))
    assert in_a_row > 0 > apart
