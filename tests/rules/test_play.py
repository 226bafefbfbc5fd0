"""The play of the cards, and who sees them. North plays hearts from the hand unless the calls say otherwise."""

import pytest

from tests.rules.scripted_deals import choices, holding, refusal

CARDS = (
    "AH KH QH 9H AS 8S KD 7D QC 7C",
    "JH 8H KS 9S 7S AD TD 8D 9D JD",
    "TH 7H QS JS TS AC KC TC 9C 8C",
    "QD JC",
)
HEARTS = "hand:4 pass pass declare:hearts"
PLAYED = f"{HEARTS} play play start"
DIAMONDS = "AD TD 8D 9D JD"


@pytest.mark.parametrize(
    ("options", "cards", "allowed"),
    [
        ("", "8S", "KS 9S 7S"),
        ("must_head=yes", "8S", "KS 9S"),
        ("must_head=yes", "AS", "KS 9S 7S"),
        ("", "7C", "JH 8H"),
        ("must_trump=no", "7C", f"JH 8H KS 9S 7S {DIAMONDS}"),
        ("must_trump=no must_head=yes", "7C", "JH 8H"),
        ("must_head=yes", "7C 8H", "AC KC TC 9C 8C"),
        ("", "9H 8H", "TH 7H"),
        ("must_head=yes", "9H JH", "TH 7H"),
        ("", "8S 9S", "QS JS TS"),
        ("no_overtake=binding", "8S 9S", "QS JS TS"),
        ("no_overtake=binding", "7D AD", "TH 7H"),
        ("no_overtake=binding must_trump=no", "7D AD", "QS JS TS AC KC TC 9C 8C"),
        ("no_overtake=binding must_trump=no", "KD 8D", "TH 7H QS JS TS AC KC TC 9C 8C"),
        ("no_overtake=binding must_trump=no must_head=yes", "7D AD", "TH 7H"),
    ],
)
def test_the_cards_that_may_be_played(options, cards, allowed):
    assert choices(holding(f"austrian {options}", CARDS, f"{PLAYED} {cards}")) == set(allowed.split())


@pytest.mark.parametrize(
    ("table", "calls"),
    [
        ("austrian invite=yes", f"{HEARTS} play home invite start"),
        ("balkan contra=1", f"{HEARTS} contra"),
        ("danube", f"{HEARTS} contra accept play"),
    ],
)
def test_the_partners_trick_may_be_taken_after_an_invitation_or_a_contra(table, calls):
    assert "TH" in choices(holding(f"{table} no_overtake=binding must_trump=no", CARDS, f"{calls} 7D AD"))


@pytest.mark.parametrize(
    ("options", "cards", "move", "cause"),
    [
        ("", "8S", "AD", "East must follow spades"),
        ("", "7C", "AD", "East must play a trump, having no clubs"),
        ("must_head=yes", "8S", "7S", "East must beat the eight of spades"),
        ("no_overtake=binding must_trump=no", "7D AD", "7H", "South must leave the trick to the partner"),
        ("", "", "JH", "North does not hold the jack of hearts"),
        ("", "", "pass", "North must play a card"),
    ],
)
def test_a_refusal_names_the_duty(options, cards, move, cause):
    assert refusal(holding(f"austrian {options}", CARDS, f"{PLAYED} {cards}"), move) == cause


@pytest.mark.parametrize(("cards", "winner"), [("8S KS TS", 1), ("KD AD 7H", 2), ("AS KS QS", 0)])
def test_the_highest_trump_or_else_the_highest_of_the_suit_wins_and_leads(cards, winner):
    table = holding("austrian", CARDS, f"{PLAYED} {cards}").deal.table
    assert table.won[winner] == 1
    assert table.turn == winner


def test_with_a_defender_at_home_a_trick_has_two_cards():
    assert holding("austrian", CARDS, f"{HEARTS} home play start 8S TS").deal.table.won == (0, 0, 1)


@pytest.mark.parametrize(
    ("lead", "defence", "leader"),
    [("declarer", "play play", 1), ("forehand", "play play", 0), ("forehand", "play home", 1),
     ("left", "play play", 2), ("left", "home play", 0)],
)  # fmt: skip
def test_the_first_lead_when_middlehand_declares(lead, defence, leader):
    match = holding(f"austrian lead={lead}", CARDS, f"pass hand:4 pass declare:hearts {defence} start")
    assert match.deal.table.turn == leader


def seen_by(match, seat):
    return [owner for owner, hand in enumerate(match.deal.view(seat).hands) if hand]


def test_in_an_open_contract_the_defenders_see_every_hand():
    match = holding("illustrated", CARDS, "hand:7 pass pass declare:open-misere")
    assert [seen_by(match, seat) for seat in (0, 1, 2, None)] == [[0], [0, 1, 2], [0, 1, 2], [0]]


def test_an_open_whist_is_faced_after_the_declarers_lead_and_played_by_the_whister():
    calls = "bid:6H pass pass discard:7D,7C declare:6H pass whist open"
    assert seen_by(holding("sochi", CARDS, calls), 0) == [0]
    match = holding("sochi", CARDS, f"{calls} 8S")
    assert seen_by(match, 0) == [0, 1, 2]
    assert (match.deal.table.turn, match.deal.table.decider) == (1, 2)
    assert not match.deal.view(1).legal
    assert set(map(repr, match.deal.view(2).legal)) == {"KS", "9S", "7S"}


def test_against_misere_the_hands_are_faced_before_a_defenders_lead_and_each_plays_their_own():
    match = holding("sochi", CARDS, "pass bid:misere pass discard:AD,KS declare:misere")
    assert seen_by(match, None) == [0, 2]
    assert match.deal.table.decider == 0


@pytest.mark.parametrize(("shown", "knowing"), [("no", [0]), ("yes", [0, 1, 2])])
def test_who_has_seen_the_talon_and_the_discard(shown, knowing):
    deal = holding(f"austrian talon_shown={shown}", CARDS, "bid:4 pass pass discard:7D,7C").deal
    assert [seat for seat in range(3) if deal.view(seat).talon] == knowing
    assert [seat for seat in range(3) if deal.view(seat).discard] == [0]


def test_after_a_hand_bid_nobody_sees_the_talon():
    deal = holding("austrian talon_shown=yes", CARDS, PLAYED).deal
    assert [deal.view(seat).talon for seat in range(3)] == [None] * 3
