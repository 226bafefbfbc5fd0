"""Prefa, the game for two and the Russian agreements."""

from dataclasses import replace
from random import Random

import pytest

from prefgui.bots import LEVELS, bot_named, club, expert, offers, yardsticks
from prefgui.bots.arena import Duel
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.sampling import layouts
from prefgui.records.notation import read_moves
from prefgui.rules import PACK, Call, Card, Cards, Deal, Match, Phase, Rank, preset, shuffled
from prefgui.solver import deals
from tests.bots.sampling.positions import mover, swapped
from tests.bots.tables import CLUB_TABLES

# By suits, clubs first. The talon is the rest.
SIX_HEARTS = "7 AK 87 AKQJ9", "98 QJT AK9 T8", "AKQJ 98 QJT 7"
FOUR_ACES = "A7 AK A AKQJ9", "98 QJT K97 T8", "KQJT 98 QJT 7"
WEAK_SIX = "87 87 87 AKJ9", "AK AKQ AK QT8", "QJT JT9 QJT 7"
SOUND_NINE = "7 AK AK AKQJ9", "98 QJT 987 T8", "AKQJ 98 QJT 7"
DECLARED = "bid:6S pass pass discard:7D,8D declare:6H"


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(expert, "CALL_SAMPLES", 12)
    monkeypatch.setattr(expert, "CARD_SAMPLES", 3)
    monkeypatch.setattr(club, "CALL_SAMPLES", 2)
    monkeypatch.setattr(club, "CARD_SAMPLES", 2)
    monkeypatch.setattr(yardsticks, "PLAIN_SAMPLES", 2)
    monkeypatch.setattr(offers, "SAMPLES", 4)


def dealt(rules, hands, moves, dealer=None):
    """Seat 0 has the first hand, and the last seat deals unless another is named."""
    held = [
        tuple(Card.named(rank + suit) for suit, ranks in zip("CSDH", hand.split(), strict=True) for rank in ranks)
        for hand in hands
    ]
    talon = tuple(card for card in PACK if not any(card in hand for hand in held))
    cards = Cards((*held, ())[: rules.players], talon)
    deal = Match.start(rules).dealt(rules.players - 1 if dealer is None else dealer, cards).deal
    for move in read_moves(moves, rules):
        deal = deal.apply(move)
    return deal


def advice(level, deal):
    return bot_named(level)(mover(deal), 1)


POSITIONS = {
    "a host who first went home": (preset("prefa"), SIX_HEARTS, f"{DECLARED} start home play invite"),
    "if left": (preset("prefa"), SIX_HEARTS, "if-left pass pass discard:7D,8D declare:6H start play play"),
    "polles": (preset("prefa").changed(polles=True), SIX_HEARTS, "pass pass pass"),
    "a whist with the dummy": (CLUB_TABLES["dummy"], SIX_HEARTS, "bid:6S pass discard:7D,8D declare:6H whist"),
    "a raspasy for two": (CLUB_TABLES["dummy for whists"], SIX_HEARTS, "pass pass"),
    "a dealer's closed whist": (CLUB_TABLES["dealer whists"], SIX_HEARTS, f"{DECLARED} pass pass look:2 whist closed"),
    "a closed raspasy": (CLUB_TABLES["dealer whists"], SIX_HEARTS, "pass pass pass"),
    "nine without the talon": (CLUB_TABLES["agreements"], SOUND_NINE, "hand:9 pass pass declare:9H whist pass open"),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_every_bot_moves_legally_and_swapping_hidden_cards_changes_nothing(name):
    deal, rng = dealt(*POSITIONS[name]), Random(1)
    while len(deal.table.tricks) < 3:
        deal = deal.apply(advice("beginner", deal).move)
    for seed, position in enumerate(deal.positions()):
        view = mover(position)
        other = swapped(position, view, rng).view(view.seat)
        for bot in *map(bot_named, LEVELS), yardsticks.plain:
            chosen = bot(view, seed)
            assert chosen.move in view.legal and bot(other, seed) == chosen


@pytest.mark.parametrize("name", POSITIONS)
def test_the_last_tricks_can_be_agreed_by_all_who_choose_cards(name):
    deal = dealt(*POSITIONS[name])
    while len(deal.table.tricks) < 9:
        deal = deal.apply(advice("beginner", deal).move)
    end = deal
    while not end.finished:
        end = end.apply(end.legal_moves()[0])
    for seat in {deal.table.played_by(seat) for seat in deal.table.playing}:
        view = deal.view(seat)
        assert not offers.sure_tricks(view).beats(end.table.won)
        assert offers.accepts(deal.open_view(seat), end.table.won, 1)


def test_layouts_give_the_dummy_ten_unseen_cards_and_announced_aces_to_the_declarer():
    deal = dealt(CLUB_TABLES["dummy"], SIX_HEARTS, "pass pass 7C 8C")
    guesses = [cards for cards, _ in layouts(mover(deal), Random(1), 10)]
    assert {tuple(map(len, cards.hands)) for cards in guesses} == {(9, 9, 10)}
    assert len({cards.hands[2] for cards in guesses}) > 5
    deal = dealt(preset("prefa"), FOUR_ACES, "bid:6S pass pass discard:7C,8D declare:8H aces")
    for cards, _ in layouts(mover(deal), Random(1), 10):
        assert sum(card.rank is Rank.ACE for card in cards.hands[0]) == 4


def fewest(deal: Deal) -> int:
    """The tricks of the first seat when both see all and avoid them."""
    if deal.finished:
        return deal.table.won[deal.table.playing[0]]
    choose = min if deal.table.turn == deal.table.playing[0] else max
    return choose(fewest(deal.apply(card)) for card in deal.legal_moves())


@pytest.mark.parametrize("dealer", range(3))
def test_the_solver_plays_a_raspasy_of_two_hands(dealer):
    deal = Match.start(CLUB_TABLES["dummy"]).dealt(dealer, shuffled(1, dealer, 3, dealer)).deal
    deal = deal.apply(Call.PASS).apply(Call.PASS)
    for _ in range(12 + dealer % 2):
        deal = deal.apply(deal.legal_moves()[0])
    assert deals.tricks_by_card(deal) == {card: fewest(deal.apply(card)) for card in deal.legal_moves()}
    with pytest.raises(deals.Unsolvable):
        deals.made(deal)


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_a_dealer_looks_and_whists_only_on_a_hand_with_tricks(level):
    rules, passed = CLUB_TABLES["dealer whists"], "bid:6S pass pass discard:7D,8D declare:{}H pass pass"
    assert advice(level, dealt(rules, WEAK_SIX, passed.format(6))).move in (Call.LOOK_FIRST, Call.LOOK_SECOND)
    assert advice(level, dealt(rules, WEAK_SIX, f"{passed.format(6)} look:1")).move is Call.WHIST
    poor = "bid:6S pass pass discard:7C,7S declare:7H pass pass look:1"
    assert advice(level, dealt(rules, SOUND_NINE, poor)).move is Call.PASS


@pytest.mark.parametrize("level", ["beginner", "expert"])
@pytest.mark.parametrize("declarer", [0, 1])
def test_the_dummys_partner_whists_on_a_strong_hand_from_either_seat(level, declarer):
    hands = WEAK_SIX if declarer == 0 else (WEAK_SIX[1], WEAK_SIX[0], WEAK_SIX[2])
    deal = dealt(CLUB_TABLES["dummy"], hands, "bid:6S pass discard:7D,8D declare:6H", (declarer + 2) % 3)
    chosen = advice(level, deal)
    assert deal.table.declarer == declarer and chosen.move is Call.WHIST
    assert level == "beginner" or chosen.values[Call.WHIST] > 0 > chosen.values[Call.PASS]


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_four_aces_are_announced_in_a_cold_game(level):
    deal = dealt(preset("prefa"), FOUR_ACES, "bid:6S pass pass discard:7C,8D declare:8H")
    assert advice(level, deal).move is Call.ACES


def test_a_prefa_game_is_priced_by_its_suit_and_by_the_pot():
    table = dealt(preset("prefa"), SIX_HEARTS, "").table
    spades, *_, sans = (plan.tree.easy_gain for plan in model_of(table).plans(0, False)[:5])
    nearly_empty = replace(table, standing=replace(table.standing, pot=25))
    assert sans == pytest.approx(3 * spades)
    assert model_of(nearly_empty).plans(0, False)[4].tree.easy_gain == pytest.approx(spades)


def test_the_expert_counts_what_the_talon_costs():
    def value(talon_pay):
        hands = "87 AK7 8 KQJ9", "9 QJT8 K97 T8", "AKQJT 9 QJT 7"
        deal = dealt(preset("sochi").changed(talon_pay=talon_pay), hands, "bid:6S pass pass discard:7C,8C")
        assert deal.table.phase is Phase.DECLARATION
        return advice("expert", deal).values[next(read_moves("declare:8H", deal.table.rules))]

    assert value(False) - value(True) == pytest.approx(3 * 6, abs=1)


def test_the_arena_seats_nobody_at_the_dummy_and_passes_the_deal_round():
    duel = Duel(CLUB_TABLES["dummy"], "beginner", "random", 5)
    games = [duel.games(number) for number in (1, 2, 3)]
    assert all({game.seat for game in pair} == {0, 1} for pair in games)
    assert {pair[0].match.latest.table.dealer for pair in games} == {0, 1, 2}
