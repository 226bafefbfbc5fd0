"""What must hold under any rules, whatever is played."""

from dataclasses import replace
from random import Random

import pytest

from prefgui.records import Record, read, write
from prefgui.rules import (
    PACK,
    VARIANTS,
    Book,
    Call,
    Cards,
    Deal,
    Declare,
    Discard,
    IllegalMove,
    Match,
    Phase,
    Standing,
    hand_of,
    preset,
    shuffled,
)
from prefgui.words import Words
from tests.rules.filled_forms import form_of_last_deal
from tests.rules.random_matches import random_play, random_rules


def check_match(rng, rules, deals):
    snapshot = None
    for match in random_play(rng, rules, deals, every_form=True):
        if match.latest.has_cards:
            check_cards(match.latest)
        if match.deal is None:
            check_books(match)
            check_entered_without_cards(match)
        elif rng.random() < 0.1:
            snapshot = match
            check_secrets(rng, match.deal)
            check_refusal(rng, match.deal)
        elif match.deal.table.looked_at is not None:
            check_secrets(rng, match.deal)
    for kept in (match, snapshot or match):
        assert read(write(Record.of(kept))) == Record.of(kept)


def check_cards(deal):
    table, (hands, talon, discard) = deal.table, deal.cards
    played = [played.card for played in table.played]
    lying = [] if table.talon_taken else [card for card in talon if card not in played]
    assert sorted([*played, *lying, *discard, *(card for hand in hands for card in hand)]) == list(PACK)
    assert sum(table.won) == len(table.tricks) or table.agreed
    assert bool(deal.legal_moves()) != deal.finished


def check_entered_without_cards(match):
    """However a deal went, the form can say so, and it then scores the same."""
    form = form_of_last_deal(match)
    entered = form.match.scored(form.deal)
    assert (entered.standing, entered.over) == (match.standing, match.over)
    assert entered.latest.table.won == match.latest.table.won


def check_books(match):
    settled, standing, words = match.settled[-1], match.standing, Words(rules=match.rules)
    change = Standing.blank(match.rules.players).post(settled.entries)
    assert sum(change.units) + change.pot == sum(standing.units) + standing.pot == 0
    assert sum(match.results) == 0
    if (dummy := match.rules.dummy_seat) is not None:
        assert all(dummy not in (entry.seat, entry.other) for entry in settled.entries)
    assert min(standing.marks) >= 0 and sum(standing.bule) >= 0
    assert all(words(entry.reason) for entry in settled.entries)
    if match.rules.has_pot and not match.over:
        assert standing.pot >= (0 if match.rules.unit == "pot" else 1)
    if match.rules.book is Book.PULYA and match.rules.aid:
        assert max(standing.pulya) <= match.rules.pulya


def may_know(deal, seat):
    """The cards that the rules let a seat place, worked out without asking its view."""
    table, (hands, talon, discard) = deal.table, deal.cards
    owners = {seat} - {None, table.rules.dummy_seat}
    for act in table.history:
        if act.seat == seat and act.move in (Call.LOOK_FIRST, Call.LOOK_SECOND):
            owners.add(table.defenders[act.move is Call.LOOK_SECOND])
    if table.phase is Phase.PLAY and table.contract.open:
        owners |= {table.declarer, *(table.defenders if seat in table.defenders else ())}
    if table.phase is Phase.PLAY and table.open_defence and (table.played or table.turn != table.declarer):
        owners |= set(table.defenders)
    known = {played.card for played in table.played}.union(*(hands[owner] for owner in owners))
    if seat is not None and seat == table.declarer:
        known |= set(discard)
    return known | set(talon) if table.talon_taken and table.rules.talon_shown else known


def check_secrets(rng, deal):
    """The same moves, on cards shuffled wherever a seat cannot see, give that seat the same view."""
    for seat in (*range(deal.table.rules.players), None):
        view, known = deal.view(seat), may_know(deal, seat)
        hidden = [card for card in PACK if card not in known]
        swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

        def swapped(cards, swaps=swaps):
            return tuple(swaps.get(card, card) for card in cards)

        hands, talon, discard = deal.cards
        now = Cards(tuple(hand_of(swapped(hand)) for hand in hands), swapped(talon), hand_of(swapped(discard)))
        assert replace(deal, cards=now).view(seat) == view
        announced = deal.table.no_aces or deal.table.aces
        if deal.table.phase is not Phase.PLAY and not announced:  # later the cards played limit the shuffle
            hands, talon, _ = deal.as_dealt
            cards = Cards(tuple(map(swapped, hands)), swapped(talon))
            other = Deal.dealt(deal.table.rules, deal.table.dealer, cards, deal.table.standing)
            for move in deal.moves:
                other = other.apply(Discard.of(*swapped(move.cards)) if isinstance(move, Discard) else move)
            assert other.view(seat) == view
    assert not any(isinstance(act.move, Discard) and act.move.cards for act in deal.table.history)


def check_refusal(rng, deal):
    rules = deal.table.rules
    for kind in (PACK, list(Call), rules.ladder, [Declare(contract) for contract in rules.contracts]):
        if (move := rng.choice(kind)) not in deal.legal_moves():
            with pytest.raises(IllegalMove) as refused:
                deal.apply(move)
            assert Words(rules=rules)(refused.value.reason)


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_preset(variant, players):
    check_match(Random(f"{variant} {players}"), preset(variant).changed(players=players), deals=8)


@pytest.mark.parametrize("variant", VARIANTS)
def test_random_mixes_of_options(variant):
    rng = Random(variant)
    for _ in range(10):
        check_match(rng, random_rules(rng, variant), deals=4)


@pytest.mark.parametrize("options", [{"dummy": True}, {"players": 4, "dealer_whists": True}])
def test_the_dummy_and_the_whisting_dealer(options):
    rng = Random(1)
    for variant in ("sochi", "leningrad", "rostov"):
        check_match(rng, preset(variant).changed(pulya=100, talon_pay=True, no_talon=True, **options), deals=20)


def play_carefully(match):
    """Forehand's lowest bid goes unopposed where it can, so the pot or the sheet runs down."""
    dealer = match.next_dealer
    match = match.dealt(dealer, shuffled(1, len(match.settled) + 1, match.rules.players, dealer))
    while match.deal:
        moves = match.deal.legal_moves()
        opening = not match.deal.table.history
        retiring = [move for move in moves if move in (Call.HOME, Call.PASS) and not opening]
        match = match.apply((retiring or [move for move in moves if move is not Call.PASS])[0])
    return match


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_preset_comes_to_its_end(variant):
    match = Match.start(preset(variant))
    while not match.over:
        match = play_carefully(match)
    assert len(match.settled) == match.rules.deals or (match.rules.deals == 0 and len(match.settled) < 100)
