from contextlib import suppress
from dataclasses import replace

import pytest

from prefgui.coach.rulebook import pages, samples
from prefgui.coach.rulebook.blocks import Ladder, Picture
from prefgui.coach.rulebook.prices import prices
from prefgui.rules import (
    MISERE,
    VARIANTS,
    BadOption,
    Cards,
    Contract,
    Deal,
    Phase,
    Step,
    Strain,
    Suit,
    house_rules,
    preset,
)
from tests.coach.rulebook.plain_text import book, mixed, values

every_variant = pytest.mark.parametrize("variant", VARIANTS)


def tables(variant):
    return [preset(variant), *(mixed(variant, seed) for seed in range(4))]


def rules_text(rules, **options):
    """Without the pages that name every option and every tradition."""
    return "\n".join(text for name, text in book(rules, **options).items() if name not in ("table", "glossary"))


def blocks(rules, page, kind):
    return [block for each in pages(rules) if each.name == page for block in each.blocks if isinstance(block, kind)]


@every_variant
def test_every_table_has_a_whole_book(variant):
    for rules in tables(variant):
        written = book(rules)
        assert len(written) == 11 + rules.has_raspasy
        assert all(text and not set(text) & set("{}#") for text in written.values())
        assert [page.has_rulings for page in pages(rules)] == ["†" in text for text in written.values()]
        assert blocks(rules, "auction", Ladder) == [Ladder(rules.ladder)]
        marked = [line for line in written["table"].splitlines() if line.startswith("●")]
        assert len(marked) == len(house_rules(rules))
        assert len(written["table"].splitlines()) == 1 + len(rules.options)


@every_variant
def test_every_value_of_every_option_changes_the_rules_that_are_told(variant):
    for base in (preset(variant), mixed(variant, 0)):
        for name, option in base.options.items():
            told = []
            for value in values(base, name):
                with suppress(BadOption):
                    told.append(rules_text(base.changed(**{name: value})))
            idle = option.idle and option.idle(base)
            assert len(set(told)) == (1 if idle else len(told)), name


@every_variant
def test_nothing_is_told_that_does_not_apply(variant):
    for rules in tables(variant):
        text = "\n".join(rules_text(rules).lower().replace(VARIANTS[variant].description.text.lower(), "").split("\n"))
        applies = {
            "go home": rules.drop,
            "invited guest": rules.drop and rules.invite,
            "refa mark": rules.refa,
            "may double": rules.contra,
            "hand bid": rules.hand_bids,
            "to the pot": rules.has_pot,
            "whist": rules.has_whist,
            "supe": variant == "serbian",
            "widow": rules.has_offers,
            "sits out": rules.players == 4,
        }
        assert {word: word in text for word in applies} == {word: bool(holds) for word, holds in applies.items()}


@every_variant
def test_german_suits_leave_no_french_name(variant):
    text = " ".join(book(mixed(variant, 1), german=True).values()).lower()
    assert [name for name in ("clubs", "spade", "diamond", "queen", "jack") if name in text] == []


@every_variant
def test_the_pictured_choices_are_those_of_a_real_deal(variant):
    for rules in tables(variant):
        trick, *choices = blocks(rules, "play", Picture)
        hearts = next(contract for contract in rules.contracts if contract.trump is Suit.HEARTS)
        step = rules.steps.index(Step.PLAY)
        start = replace(samples.table(rules, hearts), step=step, phase=Phase.PLAY, turn=0)
        deal = Deal(start, Cards(tuple(fan.cards for fan in trick.fans), ()))
        for fan in trick.fans:
            deal = deal.apply(fan.cards[0])
        assert deal.table.won[2] == 1
        for picture in choices:
            played, hand = picture.fans
            deal = Deal(start, Cards((*((card,) for card in played.cards), hand.cards), ()))
            for card in played.cards:
                deal = deal.apply(card)
            assert set(deal.legal_moves()) == set(hand.cards) - hand.barred


@pytest.mark.parametrize(
    ("variant", "options", "contract", "hand", "expected"),
    [
        ("austrian", {}, Contract(Strain.HEARTS), False, (10, 20, 1, 10)),
        ("austrian", {"unit": "suit", "preference_bonus": True}, Contract(Strain.HEARTS), True, (40, 80, 4, 40)),
        ("viennese", {}, Contract(Strain.CLUBS), False, (10, 20, 1, 10)),
        ("illustrated", {}, Contract(Strain.OPEN_SLAM), True, (80, 80, None, None)),
        ("illustrated-short", {}, Contract(Strain.SLAM), False, (20, 20, None, None)),
        ("austrian-1829", {}, Contract(Strain.DIAMONDS), False, (30, 30, 3, None)),
        ("croatian", {}, Contract(Strain.CLUBS), True, (120, 120, 12, 60)),
        ("balkan", {"top": "sans_uno_slam"}, Contract(Strain.UNO), False, (160, 160, None, None)),
        ("danube", {}, Contract(Strain.SPADES), True, (2, 3, None, None)),
        ("american", {"penalty": 0}, Contract(Strain.SPADES), False, (6, None, 1, None)),
        ("serbian", {"bule": 5}, Contract(Strain.SANS), True, (16, 16, 16, 16)),
        ("sochi", {"pulya": 1}, Contract(Strain.HEARTS, 7), False, (4, 4, 4, 4)),
        ("leningrad", {}, Contract(Strain.CLUBS, 6), False, (2, 4, 4, 2)),
        ("leningrad", {}, MISERE, False, (10, 20, None, None)),
    ],
)
def test_prices(variant, options, contract, hand, expected):
    assert prices(preset(variant).changed(**options), contract, hand) == expected


def test_figures_and_examples_follow_the_table():
    assert "paying 250 into the pot" in book(preset("austrian").changed(stake=250))["match"]
    assert "Spades | Spades | 7 | 8" in book(preset("danube"))["contract"]
    assert "Price of raspasy | 2 | 4 | 8" in book(preset("sochi").changed(raspasy="2-4-8"))["raspasy"]
    worked = book(preset("rostov"))["worked"]
    assert "Forehand: Whists against Rearhand | +30" in worked
    assert "Second defender: Whists against Declarer | +10 | Consolation" in worked
