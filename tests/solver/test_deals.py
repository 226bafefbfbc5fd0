"""The solver against the rules themselves, on the last tricks of random deals."""

import random

import pytest

from prefgui.records import read
from prefgui.rules import PACK, Card, Phase
from prefgui.solver import deals
from tests.bots.sampling.positions import told

TABLES = [
    ("austrian", "", "hand:4 pass pass declare:hearts play play start"),
    ("austrian", "no_overtake=binding must_trump=no", "hand:1 pass pass declare:spades play play start"),
    ("viennese", "", "pass hand:2 pass declare:spades home play alone start"),
    ("viennese", "players=4", "pass pass hand:3 declare:diamonds play home invite start"),
    ("balkan", "top=sans_uno_slam concede=no drop=no", "hand:7 pass pass declare:sans"),
    ("balkan", "top=sans_uno_slam", "hand:8 pass pass declare:uno"),
    ("illustrated", "", "pass hand:5 pass declare:misere"),
    ("illustrated-short", "", "hand:6 pass pass declare:slam"),
    ("sochi", "", "pass pass pass"),
]


def dealt(rng, variant, options, moves):
    cards = [repr(card) for card in rng.sample(PACK, 32)]
    hands = "".join(f"hand {seat + 1}: {' '.join(cards[seat:30:3])}\n" for seat in range(3))
    dealer = 4 if "players=4" in options else 3
    header = f"format: 1\nvariant: {variant}\noptions: {options}\ndeal 1\ndealer: {dealer}\n"
    return read(f"{header}{hands}talon: {' '.join(cards[30:])}\nmoves: {moves}\n").match.deal


def endings(table, count):
    """Deals with three tricks or a little less to play."""
    rng = random.Random(str(table))
    while count:
        deal = dealt(rng, *table)
        for _ in range(7 * len(deal.table.playing) + rng.randrange(3)):
            if not deal.finished:
                deal = deal.apply(rng.choice(deal.legal_moves()))
        if not deal.finished:
            count -= 1
            yield deal


def by_the_rules(deal, score):
    if deal.finished:
        return score(deal.table)
    choose = max if deal.table.turn == deal.table.declarer else min
    return choose(by_the_rules(deal.apply(card), score) for card in deal.legal_moves())


@pytest.mark.parametrize("table", TABLES[:5], ids=str)
def test_tricks_are_those_of_best_play(table):
    def taken(table):
        return table.won[table.declarer]

    for deal in endings(table, 3):
        assert deals.tricks(deal) == by_the_rules(deal, taken)
        assert deals.tricks_by_card(deal) == {
            card: by_the_rules(deal.apply(card), taken) for card in deal.legal_moves()
        }


@pytest.mark.parametrize("table", TABLES[:-1], ids=str)
def test_made_is_what_the_rules_say(table):
    def made(table):
        return table.made

    for deal in endings(table, 3):
        assert deals.made(deal) == by_the_rules(deal, made)
        assert deals.made_by_card(deal) == {card: by_the_rules(deal.apply(card), made) for card in deal.legal_moves()}


def test_a_raspasy_is_refused():
    deal = dealt(random.Random(1), *TABLES[-1])
    assert deal.table.phase is Phase.PLAY
    with pytest.raises(deals.Unsolvable, match="no declarer"):
        deals.tricks(deal)


def test_a_binding_rule_against_overtaking_leaves_the_ace_out():
    hands = "7 AK - AKQJT98", "K QJT9 JT987 -", "AQJT98 - AKQ 7"
    calls = "hand:4 pass pass declare:hearts play play start 7C KC"
    free, bound = (told("austrian", hands, calls, f"no_overtake={rule}") for rule in ("advice", "binding"))
    assert set(deals.tricks_by_card(free)) - set(deals.tricks_by_card(bound)) == {Card.named("AC")}


def test_an_uno_that_has_its_trick_is_made_by_losing_the_rest():
    hands = "A87 87 87 987", "KQJ AKQ AK AK", "T9 JT QJT QJT"
    deal = told("balkan", hands, "hand:8 pass pass declare:uno AC JC 9C", "top=sans_uno_slam")
    assert deal.table.won[0] == 1 and deals.made(deal)
