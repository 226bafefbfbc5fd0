"""Each position of the book is proved: the moves that it accepts are the best, and all others are worse."""

from itertools import product

import pytest

from prefgui.bots import bot_named
from prefgui.bots.book import call_rules
from prefgui.coach import conventions
from prefgui.coach.call_rules import PRINCIPLE_OF_RULE
from prefgui.coach.lessons.script import AskMove
from prefgui.coach.principles import Principle
from prefgui.coach.principles.book import CHAPTERS
from prefgui.rules import Call, Contract, Declare, Phase, Suit
from prefgui.solver import deals
from tests.coach.lesson_lines import positions

P = Principle
BY_OWN_TRICKS = {P.QUOTA_FIRST: 0, P.GUARDS: 0, P.SPARE_PARTNER: 2}  # whose tricks are at stake
BY_THE_EXPERT = P.ODDS, P.WHEN_TO_DEFEND
DISCARDS = P.DISCARD_TO_VOID, P.MISERE_HOLES
RASPASY = P.EXITS, P.RASPASY
PROVED_SINGLY = P.COUNT_TRICKS, P.BID_LOW, P.HAND_BID, P.LEAD_CUSTOMS
BY_THE_SOLVER = [
    each for each in P if each not in (*BY_OWN_TRICKS, *BY_THE_EXPERT, *DISCARDS, *RASPASY, *PROVED_SINGLY)
]


def tasks(principle):
    """Each position in which the pupil is asked, with the moves that are accepted."""
    scene = CHAPTERS[principle].position
    asked = [(deal, scene.cue(deal).move) for deal in positions(scene)]
    return [(deal, set(task.right_moves(deal))) for deal, task in asked if isinstance(task, AskMove)]


def assert_best(principle, value):
    for number, (deal, right) in enumerate(tasks(principle)):
        values = {move: value(deal.apply(move)) for move in deal.legal_moves()}
        assert right == {move for move in values if values[move] == max(values.values())}
        assert number or len(right) < len(values)


def pupils_result(deal):
    """With best play from here on; higher is better for the pupil's side."""
    table = deal.table
    tricks = table.won[table.declarer] if deal.finished else deals.tricks(deal)
    tricks = min(tricks, 1) if table.contract.misere else tricks
    return tricks if (table.declarer == 0) != table.contract.misere else -tricks


def tricks_of(seat, deal, wanted=True):
    """What the seat gets if both others play against it."""
    if deal.finished:
        return deal.table.won[seat]
    best = max if (deal.table.turn == seat) == wanted else min
    return best(tricks_of(seat, deal.apply(card), wanted) for card in deal.legal_moves())


def begun(deal, contract):
    """On from the exchange or the declaration to the first lead, with both defenders playing."""
    deal = deal.apply(Declare(contract))
    while deal.table.phase is not Phase.PLAY:
        deal = deal.apply(Call.PLAY if Call.PLAY in deal.legal_moves() else Call.START)
    return deal


def suit_contract(deal, suit) -> Contract:
    return next(contract for contract in deal.table.rules.contracts if contract.trump is suit)


def test_every_principle_has_a_chapter():
    assert set(CHAPTERS) == set(Principle)


@pytest.mark.parametrize("principle", BY_THE_SOLVER)
def test_the_right_cards_are_the_solvers(principle):
    assert_best(principle, pupils_result)


@pytest.mark.parametrize(("principle", "seat"), BY_OWN_TRICKS.items())
def test_only_the_right_card_secures_the_quota(principle, seat):
    assert_best(principle, lambda deal: tricks_of(seat, deal) >= 2)


@pytest.mark.parametrize("principle", RASPASY)
def test_the_right_card_takes_one_trick_of_a_raspasy_and_the_others_three_or_more(principle):
    assert_best(principle, lambda deal: -tricks_of(0, deal, wanted=False))
    deal, right = tasks(principle)[0]
    for card in deal.legal_moves():
        taken = tricks_of(0, deal.apply(card), wanted=False) - deal.table.won[0]
        assert taken == 1 if card in right else taken >= 3


@pytest.mark.parametrize("principle", DISCARDS)
def test_the_right_discard_is_the_solvers(principle):
    assert_best(principle, lambda deal: pupils_result(begun(deal, deal.legal_moves()[0].contract)))


@pytest.mark.parametrize(("principle", "seed"), list(product(BY_THE_EXPERT, (1, 2))))
def test_the_expert_makes_the_same_call(principle, seed):
    ((deal, right),) = tasks(principle)
    assert {bot_named("expert")(deal.view(0), seed).move} == right


def test_the_tricks_counted_are_those_that_the_hand_takes():
    scene = CHAPTERS[P.COUNT_TRICKS].position
    deal = scene.start.apply(scene.start.legal_moves()[-1]).apply(Call.PASS).apply(Call.PASS)
    assert deals.tricks(begun(deal, suit_contract(deal, Suit.HEARTS))) == scene.steps[0].right


@pytest.mark.parametrize("principle", [P.BID_LOW, P.HAND_BID])
def test_the_right_bids_are_those_that_leave_the_long_suit_open_and_it_makes(principle):
    (deal, right), *_, (declaring, (declared,)) = tasks(principle)
    contracts, hand = deal.table.rules.contracts, principle is P.HAND_BID
    bids = [move for move in deal.legal_moves() if move is not Call.PASS and move.hand == hand]
    assert right == {bid for bid in bids if contracts.index(bid.contract) <= contracts.index(declared.contract)}
    assert deals.made(begun(declaring, declared.contract))


def test_the_lead_up_to_the_declarer_is_the_one_that_custom_allows():
    ((deal, right),) = tasks(P.LEAD_CUSTOMS)
    assert right == {card for card in deal.legal_moves() if not conventions.breach(deal.view(0), card)}


@pytest.mark.parametrize("principle", sorted({*PRINCIPLE_OF_RULE.values()}, key=str))
def test_a_position_accepts_the_call_of_the_rules_printed_beside_it(principle):
    for deal, right in tasks(principle):
        assert call_rules.by_the_book(deal.view(0)).move in right
