"""Every remark is put to every legal card in thousands of positions, and held against the real cards."""

from collections import Counter
from importlib import import_module
from types import SimpleNamespace

import pytest

from prefgui.coach.reasons import avoiding, catching, following, leading
from prefgui.coach.reasons.cards import remarks
from prefgui.coach.reasons.play_facts import PlayFacts
from prefgui.rules import Card, Phase
from prefgui.solver import deals as solver
from tests.coach.remark_checks.registry import CHECKS
from tests.coach.sample_deals import deals, decisions, typed
from tests.coach.truth import Truth, check_the_fate_of_the_trick, check_the_hands_out_of_play, in_suit_of

EVERY_REMARK = {remark for kind in (leading, following, avoiding, catching) for remark in (*kind.FOR, *kind.AGAINST)}
for kind in "leading", "following", "throwing", "avoiding", "catching":
    import_module(f"tests.coach.remark_checks.{kind}_checks")


def with_a_forced_ruff():
    """Open cards, and a whister with high trumps and no diamonds. Few deals come to that."""
    hands = "AH KH JH 8H QD TD 9D QS TS TC", "TH 7H AD KD 7D AS KS JS AC JC", "QH 9H JD 8D 9S 8S 7S KC QC 8C"
    calls = "pass bid:6S pass discard:TH,7H declare:6C whist pass open "
    play = "AH 7C 9H AD 8D 9D AS 7S TS KD JD TD AC 8C TC KS 8S QS JS 9S 8H 7D"
    return typed("rostov", hands, "7C 9C", calls + play)


@pytest.fixture(scope="module")
def choices():
    plays = [deal for deal in decisions([*deals(14), with_a_forced_ruff()]) if deal.table.phase is Phase.PLAY]
    return [deal for deal in plays if len(deal.legal_moves()) > 1]


def test_whatever_is_said_of_a_card_is_true(choices):
    made = Counter()
    for deal in choices:
        true = Truth(deal)
        now = PlayFacts(true.view)
        for remark in (remark for kind in remarks(now) for remark in kind):
            for card, message in ((card, message) for card in true.legal if (message := remark(now, card))):
                said = SimpleNamespace(**dict(message.arguments))
                assert getattr(said, "card", card) == card
                assert not hasattr(said, "kept") or in_suit_of(card, said.kept) in true.hand
                assert getattr(said, "best", true.best) in (true.best, true.best and true.best.rank)
                assert remark in (leading.draws_trumps, following.ruffs_low) or vars(said).get("suit") in (
                    None,
                    card.suit,
                )
                CHECKS[remark](true, card, message.text, said)
                check_the_fate_of_the_trick(true, card, message.text)
                check_the_hands_out_of_play(message.text)
                made[remark] += 1
    assert len(choices) > 3000
    assert set(made) == EVERY_REMARK and min(made.values()) >= 3


@pytest.mark.parametrize(
    ("moves", "card", "sentence"),
    [
        ("7C", "7H", "Ruff with the seven, which is high enough to win the trick."),  # the partner has to overruff
        ("AH 7H 8H KH 7D 9H QH 8D TH", "7C", "The seven is a cheap way to give up the lead."),  # nobody can take it
    ],
)
def test_a_promise_about_the_trick_fails_if_forced_play_breaks_it(moves, card, sentence):
    hands = "AH KH QH JH AC KC QC 9C 8C 7C", "7H QS JS TS 9S AD KD 9D 8D 7D", "TH 9H 8H AS KS 8S 7S QD JD TD"
    true = Truth(typed("austrian", hands, "TC JC", "hand:4 pass pass declare:hearts play play start " + moves))
    with pytest.raises(AssertionError):
        check_the_fate_of_the_trick(true, Card.named(card), sentence)


def test_cards_called_equals_come_to_the_same_with_open_cards(choices):
    pairs = 0
    for deal in choices[::4]:
        true = Truth(deal)
        now = PlayFacts(true.view)
        twins = [(one, other) for one in true.legal for other in true.legal if one < other and now.touching(one, other)]
        assert all(true.equals(*pair) for pair in twins)
        if twins and not deal.table.raspasy and len(true.hand) < 8:
            tricks = solver.tricks_by_card(deal)
            assert all(tricks[one] == tricks[other] for one, other in twins)
            pairs += len(twins)
    assert pairs > 200
