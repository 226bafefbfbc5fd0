"""The novice's errors are a learner's: each has a name, and lasts for a deal."""

from random import Random

import pytest

from prefgui.bots import bot_named, novice
from prefgui.bots.heuristics import advise, bad_habits
from prefgui.bots.heuristics.card_tracker import CardTracker
from prefgui.rules import VARIANTS, Bid, Call, Card, Discard, Match, Phase, preset, shuffled
from tests.bots.sampling.positions import cards, mover, random_deal, told
from tests.bots.tables import CLUB_TABLES, any_rules

HANDS = "A7 KQ 8 AKQJ9", "KT9 A87 K7 T8", "QJ8 JT9 AQJ 7"  # the talon has the ten and nine of diamonds
HEARTS = "hand:4 pass pass declare:hearts play play start "


@pytest.mark.parametrize(
    ("habit", "variant", "moves", "card"),
    [
        (bad_habits.cash_aces_first, "austrian", HEARTS, "AC"),
        (bad_habits.leave_trumps_out, "austrian", HEARTS + "AC 9C 8C", "KS"),
        (bad_habits.lead_the_highest_card, "austrian", HEARTS + "8D 7D JD AD 9H KD", "AH"),
        (bad_habits.win_with_the_highest, "austrian", HEARTS + "8D 7D", "AD"),
        (bad_habits.save_the_honours, "austrian", HEARTS + "8D", "7D"),
        (bad_habits.throw_the_lowest, "austrian", HEARTS + "AH 8H 7H KH TH 8C QH", "7S"),
        (bad_habits.always_play_low, "rostov", "pass pass pass AC", "9C"),
    ],
)
def test_each_habit_plays_the_card_that_it_is_named_for(habit, variant, moves, card):
    view = mover(told(variant, HANDS, moves))
    assert habit in novice.HABITS and habit(CardTracker(view)) == Card.named(card)


def test_the_lowest_cards_are_laid_away_where_a_void_was_to_be_had():
    view = mover(told("austrian", ("AK87 Q - AKQJ9", "T9 AK87 AK T8", "QJ JT9 QJT8 7"), "bid:4 pass pass"))
    sound = advise(view).move
    assert bad_habits.lay_away_the_lowest(view, sound) == Discard.of(*cards("7C 7D")) != sound


def test_a_forgetful_novice_does_not_know_that_the_king_has_become_the_highest(monkeypatch):
    seen = []
    monkeypatch.setattr(novice, "HABITS", {lambda tracker: seen.append(tracker.higher(Card.named("KS"))): 1})
    view = mover(told("austrian", HANDS, HEARTS + "QS AS 9S KC 8C AC"))
    for share in (0, 1):
        monkeypatch.setattr(novice, "FORGETFUL", share)
        novice.novice(view, 0)
    assert seen == [0, 1]


def test_the_errors_go_with_the_hand_and_not_with_the_seed():
    for deal in random_deal(3)[:-1]:
        assert len({novice.novice(mover(deal), seed).move for seed in range(3)}) == 1


def test_it_overbids_and_underbids_and_defends_more_than_the_beginner():
    over = under = keen = shy = 0
    for number in range(200):
        deal = Match.start(preset("balkan")).dealt(2, shuffled(8, number, 3, 2)).deal
        own, sound = novice.novice(mover(deal), 0).move, advise(mover(deal)).move
        over += own is not Call.PASS and sound is Call.PASS
        under += own is Call.PASS and isinstance(sound, Bid)
        while deal.table.phase not in (Phase.DEFENCE, Phase.PLAY, Phase.FINISHED):
            deal = deal.apply(advise(mover(deal)).move)
        if Call.HOME in deal.legal_moves():
            stays, should = (
                move is Call.HOME for move in (novice.novice(mover(deal), 0).move, advise(mover(deal)).move)
            )
            keen, shy = keen + (should and not stays), shy + (stays and not should)
    assert over >= 3 and under >= 3 and keen > 2 * shy


@pytest.mark.parametrize("name", [*VARIANTS, *CLUB_TABLES])
def test_novices_play_every_variant_legally(name):
    rng = Random(name)
    for number in range(3):
        rules = CLUB_TABLES.get(name) or (any_rules(name, rng) if number else preset(name))
        deal = Match.start(rules).dealt(number, shuffled(6, rng.getrandbits(20), rules.players, number)).deal
        while not deal.finished:
            move = bot_named("novice")(mover(deal), 0).move
            assert move in deal.legal_moves()
            deal = deal.apply(move)


@pytest.mark.parametrize("seed", range(25))
def test_it_finds_a_legal_move_in_positions_that_it_would_never_reach(seed):
    for deal in random_deal(seed)[:-1]:
        assert novice.novice(mover(deal), 0).move in deal.legal_moves()
