import pytest

from prefgui.bots.advice import Advice
from prefgui.bots.masks import cards_of
from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.coach.conventions import breach
from prefgui.coach.hints import explain
from prefgui.coach.principles import Principle
from prefgui.rules import Card, Phase
from prefgui.rules.conventions import LEAD_HIGH, LEAD_LOW, LEAVE_IT
from prefgui.words import Words
from tests.coach.sample_deals import deals, decisions, typed

HANDS = "AH KH QH JH 9H AS KS 8D 7D 7C", "TH 8H QS JS 9S AD KD 9D 9C 8C", "7H TS 8S QD JD 7S AC KC QC JC"
BOTH = "hand:4 pass pass declare:hearts play play start "


def view_after(moves, variant="austrian"):
    deal = typed(variant, HANDS, "TD TC", moves)
    return deal.view(deal.table.decider)


@pytest.mark.parametrize(
    ("moves", "card", "broken"),
    [
        ("7C 8C", "JC", None),  # every club overtakes
        ("8D 9D", "QD", None),
        ("9H TH 7H", "QS", None),
        ("9H TH 7H", "9S", LEAD_HIGH),
        ("9H TH 7H", "KD", LEAD_HIGH),
        ("7C 8C JC", "KC", None),
        ("7C 8C JC", "7S", None),
        ("7C 8C JC", "TS", LEAD_LOW),
        ("", "7D", None),  # the declarer has no partner
    ],
)
def test_a_breach_names_its_convention(moves, card, broken):
    assert breach(view_after(BOTH + moves), Card.named(card)) == broken


def overtaking():
    hands = "AH KH QH JH 9H 8H 7H 7S 7D 7C", "TH QS JS TS AD KD 9D 8D 9C 8C", "AS 9S 8S QD JD TD AC KC QC JC"
    return typed("austrian", hands, "KS TC", BOTH + "7S QS").view(2)


def test_needless_overtaking_is_a_breach():
    assert [breach(overtaking(), Card.named(name)) for name in ("AS", "9S", "AC")] == [LEAVE_IT, None, None]


def test_the_conventions_lapse_with_a_guest_or_alone():
    for calls, cards in ("invite", "9H TH 7H"), ("alone", "9H TH"):
        view = view_after(f"hand:4 pass pass declare:hearts play home {calls} start {cards}", "balkan")
        assert not any(breach(view, card) for card in view.legal)


def test_a_hint_teaches_the_convention_that_it_keeps_or_leaves():
    view, (ace, nine, eight) = overtaking(), map(Card.named, ("AS", "9S", "8S"))

    def said(move, overtaken, asked=None):
        return explain(view, Advice(move, None, {ace: overtaken, nine: 0, eight: 0}), asked or move)

    assert said(eight, -5).principle is Principle.SPARE_PARTNER and said(eight, 2, ace).reason == LEAVE_IT
    assert "The ace of spades might pay you more, but breaks the defenders' custom." in Words()(said(eight, 2).reason)
    assert said(ace, 9).departure is Principle.SPARE_PARTNER and "Custom asks for" in Words()(said(ace, 9).reason)


def test_the_coach_and_the_bots_agree_on_what_is_customary():
    breaches = 0
    for deal in (deal for deal in decisions(deals(7)) if deal.table.phase is Phase.PLAY and deal.table.own_accounts):
        view = deal.view(deal.table.decider)
        proper = {card for card in view.legal if not breach(view, card)}
        assert proper == set(cards_of(Knowledge.of(view).now.customary()))
        breaches += len(view.legal) - len(proper)
    assert breaches > 200
