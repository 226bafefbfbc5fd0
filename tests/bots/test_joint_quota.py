"""Under a joint quota, a defender is safe once the two have four tricks together."""

from random import Random

import pytest

from prefgui.bots.heuristics import advise
from prefgui.bots.play import choose_card
from prefgui.rules import Card
from prefgui.words import Words
from tests.bots.sampling.positions import mover, told


def one_trick_beside_three(quota):
    hands = "KJ KJ7 - AKT98", "AQT Q98 AKJT -", "987 AT Q9 QJ7"
    calls = "hand:2 pass pass declare:hearts play play start"
    play = "AH TD 7H KH JD JH 7S 8S TS AS JS 9S 9D 8H KD KS QS QH QD 9H AD JC QC 7C"
    return mover(told("balkan", hands, f"{calls} {play}", f"quota={quota}"))


@pytest.mark.parametrize(("quota", "short"), [("each", True), ("joint", False)])
def test_the_rules_of_thumb_ask_for_a_trick_only_if_one_is_needed(quota, short):
    assert ("still need 1 trick" in Words()(advise(one_trick_beside_three(quota)).reason)) == short


def test_the_chance_of_a_quota_that_is_already_met_is_certain():
    each, joint = (choose_card(one_trick_beside_three(quota), Random(1), 8).chances for quota in ("each", "joint"))
    assert each[Card.named("TC")] < 0.5
    assert list(joint.values()) == pytest.approx([1, 1])
