"""Stakes, refills, the end of a match, and numbered matches."""

from dataclasses import replace
from fractions import Fraction

import pytest

from prefgui.records.notation import spell_cards
from prefgui.rules import Cards, Misdeal, shuffled
from prefgui.words import Words
from tests.rules.scripted_deals import ALL_PASS, NAMES, match_of, told

WALKOVER = "hand:4 pass pass declare:hearts home home"


@pytest.mark.parametrize(
    ("table", "balance", "pot"),
    [("austrian", -100, 300), ("austrian stake=7 players=4", -7, 28), ("austrian-1829", -240, 720),
     ("balkan", -1000, 3000), ("american", -100, 300), ("viennese", 0, 0), ("danube", 0, 0)],
)  # fmt: skip
def test_each_player_first_pays_the_stake(table, balance, pot):
    standing = match_of(table).standing
    assert (set(standing.units), standing.pot) == ({balance}, pot)


def test_a_result_is_the_balance_and_an_exact_share_of_the_pot():
    assert told("austrian", WALKOVER).results == (Fraction(20, 3), Fraction(-10, 3), Fraction(-10, 3))


@pytest.mark.parametrize(
    ("table", "units", "pot", "over"),
    [
        ("austrian stake=1", (6, -4, -4), 2, False),
        ("austrian stake=10 unit=suit", (20, -20, -20), 20, False),
        ("austrian stake=1 deals=1", (9, -1, -1), -7, True),
        ("austrian stake=1 deals=0", (9, -1, -1), -7, True),
        ("austrian deals=0", (-90, -100, -100), 290, False),
        ("austrian unit=pot", (10, 0, -10), 0, False),
    ],
)
def test_a_dry_pot_is_refilled_until_positive_if_the_match_goes_on(table, units, pot, over):
    match = told(table, WALKOVER)
    assert (match.standing.units, match.standing.pot, match.over) == (units, pot, over)


def test_a_pot_of_exactly_nothing_is_dry():
    assert told(match_of("austrian", pot=10), WALKOVER).standing.pot == 300


@pytest.mark.parametrize("variant", ["viennese", "serbian"])
def test_thrown_in_deals_count_and_pass_the_deal_on(variant):
    match = told(told(f"{variant} deals=2", ALL_PASS), ALL_PASS)
    assert [deal.table.dealer for deal in match.deals] == [2, 0]
    assert match.over


def test_no_match_goes_past_a_thousand_deals():
    match = told("serbian", ALL_PASS)
    assert not told(replace(match, settled=match.settled * 998), ALL_PASS).over
    assert told(replace(match, settled=match.settled * 999), ALL_PASS).over


def test_cards_that_are_not_a_deal_are_refused():
    good = shuffled(1, 1, 3, 2)
    north, east, south = good.hands
    for table, cards, cause in [
        ("austrian", Cards((north[1:], east, south), good.talon), "North has 9 cards, not ten"),
        ("austrian", Cards(good.hands, good.talon[:1]), "the talon has 1 card, not two"),
        ("austrian", Cards(good.hands, (north[0], good.talon[0])), "is dealt twice"),
        ("austrian players=4", Cards((*good.hands, ()), good.talon), "South deals and sits out"),
    ]:
        with pytest.raises(Misdeal) as refused:
            match_of(table).dealt(2, cards)
        assert cause in Words(names=NAMES)(refused.value.reason)


@pytest.mark.parametrize(
    ("number", "deal", "cards"),
    [
        (
            1,
            1,
            (
                "7H KD JD TD AS QS 7S KC JC TC",
                "KH QH TH AD 7D 8S AC 9C 8C 7C",
                "JH 9H 8H QD 9D 8D JS TS 9S QC",
                "KS AH",
            ),
        ),
        (
            1,
            2,
            (
                "AH JH KD 8D AS KS 8S QC TC 7C",
                "QH 8H TD 9D 7D QS JS 7S 9C 8C",
                "KH TH 9H 7H QD JD TS 9S KC JC",
                "AC AD",
            ),
        ),
        (
            999_999_999,
            1000,
            (
                "9H 8H QD TD 9D AS TS 9S AC TC",
                "KH TH 7H 8D 7D JS QC JC 9C 7C",
                "AH QH JH AD JD QS 8S 7S KC 8C",
                "KD KS",
            ),
        ),
    ],
)
def test_a_number_gives_the_same_cards_for_ever(number, deal, cards):
    """Players compare matches by number: these lines must never change."""
    hands, talon, _ = shuffled(number, deal, 3, 2)
    assert tuple(map(spell_cards, (*hands, talon))) == cards


def test_forehand_gets_the_same_cards_whoever_deals_and_however_many_sit():
    three, four = shuffled(7, 3, 3, 2), shuffled(7, 3, 4, 1)
    assert four.hands == (three.hands[2], (), three.hands[0], three.hands[1])
    assert four.talon == three.talon
