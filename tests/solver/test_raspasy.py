"""The raspasy solver against trying every card by the rules, compiled and interpreted."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from prefgui.rules import PACK, Call, Card, Cards, Deal, Match, hand_of, preset, shuffled
from prefgui.solver import deals, raspasy
from tests.bots.sampling.positions import told
from tests.solver.test_questions import ROUNDS, solver  # noqa: F401

TABLES = {
    "turned talon": preset("sochi"),
    "dealer's talon": preset("leningrad").changed(players=4),
    "closed talon": preset("sochi").changed(raspasy_talon="closed"),
    "closed talon at four": preset("sochi").changed(raspasy_talon="closed", players=4),
    "for whists": preset("rostov"),
    "dummy": preset("sochi").changed(dummy=True),
    "polles": preset("prefa").changed(polles=True),
    "polles, turned talon": replace(preset("prefa").changed(polles=True, players=4), raspasy_talon="open"),
    "heading": replace(preset("sochi"), must_head=True),
}


def short_raspasy(rules, rng, size):
    """A raspasy at its first card, with so many cards a hand. The other tricks are shared out beforehand."""
    dealer = rng.randrange(rules.players)
    while True:
        pack = rng.sample(PACK if rng.random() < 0.5 else PACK[8:], 3 * size + 2)  # fewer suits make longer ones
        turned, *held = (Counter(card.suit for card in pile) for pile in (pack[:2], pack[2::3], pack[3::3], pack[4::3]))
        if any(turned <= suits for suits in held):  # as with a whole pack, somebody can follow each turned card
            break
    talon, rest = tuple(pack[:2]), [card for card in PACK if card not in pack[:2]]
    deal = Match.start(rules).dealt(dealer, shuffled(1, 1, rules.players, dealer)).deal
    active, seats = deal.table.active, range(rules.players)
    hands = tuple(hand_of(rest[active.index(seat) :: 3]) if seat in active else () for seat in seats)
    deal = Deal.dealt(rules, dealer, Cards(hands, talon), deal.table.standing)
    while not deal.table.raspasy:
        deal = deal.apply(Call.PASS)
    won = [0] * rules.players
    for _ in range(10 - size):
        won[rng.choice(deal.table.playing)] += 1
    hands = tuple(hand_of(pack[2 + active.index(seat) :: 3]) if seat in active else () for seat in seats)
    return Deal(replace(deal.table, won=tuple(won)), Cards(hands, talon))


def brute_force(deal, seat, known):
    if deal.finished:
        return deal.table.won[seat]
    table = deal.table
    key = deal.cards.hands, table.trick, table.turn, table.won[seat]
    if key not in known:
        choose = min if table.turn == seat else max
        known[key] = choose(brute_force(deal.apply(card), seat, known) for card in deal.legal_moves())
    return known[key]


@cache
def cases(name):
    """Every position of some random play, with each seat's fewest tricks after each legal card."""
    rng, rules, found = random.Random(name), TABLES[name], []
    for _ in range(2 * ROUNDS):
        deal, known = short_raspasy(rules, rng, 4 if rules.raspasy_turns_talon or rules.dummy else 3), {}
        while not deal.finished:
            for seat in raspasy.counted_seats(deal.table):
                own = known.setdefault(seat, {})
                found.append((deal, seat, {c: brute_force(deal.apply(c), seat, own) for c in deal.legal_moves()}))
            deal = deal.apply(rng.choice(deal.legal_moves()))
    return found


@pytest.mark.parametrize("name", TABLES)
def test_every_seats_fewest_is_that_of_trying_every_card(name, solver, monkeypatch):  # noqa: F811
    monkeypatch.setattr(deals, "Solver", solver)
    for deal, seat, by_card in cases(name):
        assert raspasy.fewest_tricks_by_card(deal, seat) == by_card
        assert raspasy.fewest_tricks(deal, seat) == (min if deal.table.turn == seat else max)(by_card.values())


def test_a_turned_card_gives_the_chance_to_throw_the_one_dangerous_card():
    hands = "A 987 987 987", "KQ7 AKQ AK AK", "JT98 JT QJ QJ"  # the talon has the red tens
    turned, closed = (told("sochi", hands, "pass pass pass", f"raspasy_talon={how}") for how in ("open", "closed"))
    assert raspasy.fewest_tricks(turned, 0) == raspasy.fewest_tricks(closed, 0) == 1
    hands = "A 987 - QJT987", "KQ7 AKQ AKQ A", "JT98 JT JT9 K"  # now it has two diamonds
    turned, closed = (told("sochi", hands, "pass pass pass", f"raspasy_talon={how}") for how in ("open", "closed"))
    assert raspasy.fewest_tricks(turned, 0) == 0 < raspasy.fewest_tricks(closed, 0)
    assert raspasy.fewest_tricks_by_card(turned, 0)[Card.named("AC")] == 0


def test_the_dealer_counts_only_while_owning_the_turned_cards():
    counts = {
        name: len(raspasy.counted_seats(short_raspasy(TABLES[name], random.Random(1), 4).table)) for name in TABLES
    }
    assert [counts[name] for name in ("turned talon", "dealer's talon", "closed talon at four", "dummy")] == [
        3,
        4,
        3,
        2,
    ]


def test_other_deals_and_seats_are_refused():
    hands = "A 987 987 987", "KQ7 AKQ AK AK", "JT98 JT QJ QJ"
    with pytest.raises(deals.Unsolvable, match="no raspasy"):
        raspasy.fewest_tricks(told("sochi", hands, "pass pass"), 0)
    with pytest.raises(ValueError, match="seats are numbered"):
        raspasy.fewest_tricks_by_card(told("sochi", hands, "pass pass pass"), 3)
