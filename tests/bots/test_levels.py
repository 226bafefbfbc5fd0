"""Every level plays legally at any table, and from its seat's view alone."""

import random

import pytest

from prefgui.bots import LEVELS, Advice, bot_named, club, expert, heuristics
from prefgui.records import Record, read, write
from prefgui.rules import VARIANTS, Call, Match, Phase, preset, shuffled
from prefgui.words import Words
from tests.bots.sampling.positions import mover, swapped, told
from tests.bots.tables import any_rules


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(expert, "CALL_SAMPLES", 6)
    monkeypatch.setattr(expert, "CARD_SAMPLES", 4)
    monkeypatch.setattr(club, "CALL_SAMPLES", 3)
    monkeypatch.setattr(club, "CARD_SAMPLES", 2)


def recorded(variant, number):
    """A whole deal between beginners, read back from its record."""
    match = Match.start(preset(variant))
    match = match.dealt(match.next_dealer, shuffled(3, number, 3, match.next_dealer))
    while match.deal:
        match = match.apply(bot_named("beginner")(match.deal.view(match.deal.table.decider), 0).move)
    return read(write(Record.of(match))).match.latest


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("variant", "number"), [("austrian", 1), ("croatian", 2), ("american", 3), ("sochi", 4), ("sochi", 5)]
)
def test_swapping_hidden_cards_changes_no_decision(level, variant, number):
    rng, changed = random.Random(number), 0
    for seed, deal in enumerate(recorded(variant, number).positions()[:-1]):
        view = deal.view(deal.table.decider)
        other = swapped(deal, view, rng)
        changed += other.cards != deal.cards
        advice = bot_named(level)(view, seed)
        assert advice.move in view.legal
        assert bot_named(level)(other.view(view.seat), seed) == advice
    assert changed >= 3


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_levels_play_a_deal_together_under_house_rules(variant):
    place = list(VARIANTS).index(variant)
    rules = any_rules(variant, random.Random(place))
    rules = rules.changed(players=3 if rules.dummy else 3 + place % 2)
    deal = Match.start(rules).dealt(0, shuffled(4, place, rules.players, 0)).deal
    seated = dict(zip(deal.table.active, random.Random(place).sample(list(LEVELS), 3), strict=True))
    while not deal.finished:
        view = deal.view(deal.table.decider)
        advice = bot_named(seated.get(view.seat, "expert"))(view, len(deal.table.history))
        assert all(0 <= chance <= 1 for chance in advice.chances.values())
        assert not advice.reason or Words(rules=rules, listener=view.seat)(advice.reason).endswith(".")
        deal = deal.apply(advice.move)


def test_the_club_player_breaks_a_habit_only_for_a_clear_gain(monkeypatch):
    monkeypatch.setattr(club, "ALERT", 1)
    kept = broken = 0
    deals = (recorded(variant, number) for variant in ("balkan", "sochi") for number in range(4))
    for deal in (position for each in deals for position in each.positions()[:-1]):
        view = deal.view(deal.table.decider)
        advice, habit = bot_named("club")(view, 1), heuristics.advise(view).move
        if habit in advice.values:
            best = max(advice.values.values())
            kept += advice.move == habit and advice.values[habit] < best
            broken += advice.move != habit
            assert advice.move == habit or advice.values[advice.move] > advice.values[habit]
    assert kept and broken


def test_without_the_compiled_solver_the_rules_of_thumb_play_until_the_ending(monkeypatch):
    monkeypatch.setattr(expert, "COMPILED", False)
    in_play = [deal for deal in recorded("austrian", 1).positions() if deal.table.phase is Phase.PLAY]
    first, late = (deal.view(deal.table.decider) for deal in (in_play[0], in_play[-6]))
    assert bot_named("expert")(first, 0) == bot_named("beginner")(first, 0)
    assert bot_named("expert")(late, 0).values


def test_the_club_player_never_doubles_on_a_few_layouts(monkeypatch):
    view = mover(told("danube", ("7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"), "hand:2 pass pass declare:hearts"))
    monkeypatch.setattr(club, "ALERT", 1)
    monkeypatch.setattr(
        club, "choose_call", lambda *_, **__: Advice(Call.CONTRA, None, {Call.PLAY: 0, Call.CONTRA: 999})
    )
    assert club.club(view, 1).move is Call.PLAY
