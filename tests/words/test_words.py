"""Messages put into English words."""

from fractions import Fraction

import pytest

from prefgui.rules import MISERE, PACK, Card, Contract, IllegalMove, Message, Rank, Strain, Suit, Who, preset
from prefgui.words import Words
from tests.rules.scripted_deals import said, told

FRENCH, GERMAN = Words(), Words(german_suits=True)


@pytest.mark.parametrize(
    ("value", "french", "german"),
    [
        (Card.named("QD"), "queen of diamonds", "Ober of bells"),
        (Card.named("JC"), "jack of clubs", "Unter of acorns"),
        (Card.named("AS"), "ace of spades", "Daus of leaves"),
        (Card.named("TH"), "ten of hearts", "ten of hearts"),
        (Suit.CLUBS, "clubs", "acorns"),
        (Rank.QUEEN, "queen", "Ober"),
        (Contract(Strain.DIAMONDS), "diamonds", "bells"),
        (Contract(Strain.SPADES, 7), "7 spades", "7 leaves"),
        (Contract(Strain.SANS, 8), "8 no trumps", "8 no trumps"),
        ((Suit.CLUBS, Suit.SPADES, Suit.HEARTS), "clubs, spades and hearts", "acorns, leaves and hearts"),
    ],
)
def test_an_argument_is_named_in_the_players_suits(value, french, german):
    message = Message("{value}", value=value)
    assert (FRENCH(message), GERMAN(message)) == (french, german)


@pytest.mark.parametrize("words", [FRENCH, GERMAN])
def test_every_card_has_a_name_of_its_own(words):
    assert len({words.of(card) for card in PACK}) == 32


def test_the_rules_own_messages_come_in_german_suits():
    with pytest.raises(IllegalMove) as refused:
        said(told("austrian", "bid:3 pass pass"), "discard:QD,7D")
    assert GERMAN.sentence(refused.value.reason) == "Player 1 does not hold the Ober of bells."


def test_other_forms_and_capitals():
    assert GERMAN(Message("{suit!c}: a {suit:one}", suit=Suit.SPADES)) == "Leaves: a leaf"


@pytest.mark.parametrize(("n", "text"), [(0, "0 tricks"), (1, "1 trick"), (2, "2 tricks"), (1.5, "1.5 tricks")])
def test_plurals(n, text):
    assert FRENCH(Message("{n:# trick|# tricks}", n=n)) == text


def test_the_listener_is_you():
    words = Words(names=("Anna", "Bruno", ""), listener=0)
    heard = [words(Message("{who:You take|# takes} {n:# trick|# tricks}", who=Who(seat), n=1)) for seat in range(3)]
    assert heard == ["You take 1 trick", "Bruno takes 1 trick", "Player 3 takes 1 trick"]


@pytest.mark.parametrize("name", ["<b>#1</b>", "{talon}", "a|one=b", "{", "von Arx"])
def test_a_name_is_never_interpreted(name):
    message = Message("{who:you|#} must follow {suit}", who=Who(0), suit=Suit.HEARTS)
    assert Words(names=(name,)).sentence(message) == f"{name} must follow hearts."


def test_each_tradition_has_its_own_words():
    message = Message("{talon}, {contract}", contract=MISERE)
    heard = [Words(rules=preset(variant))(message) for variant in ("illustrated", "american", "serbian")]
    assert heard == ["talon, misère", "widow, misère", "talon, betl"]


@pytest.mark.parametrize(("value", "text"), [(10, "+10"), (0, "0"), (-0.001, "0"), (Fraction(-10, 3), "−3.33")])
def test_signed_numbers(value, text):
    assert FRENCH(Message("{number:+}", number=value)) == text
