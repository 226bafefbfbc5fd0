from threading import Event

import pytest
from PySide6.QtGui import QColor

from prefgui.rules import PACK, Card, Rank, Suit
from prefgui.ui.packs import Look
from prefgui.ui.packs.pictures import BLUE, GREEN
from prefgui.ui.packs.rendering import CardSize, render_card, render_placeholder
from prefgui.ui.packs.sources import open_pack

pytestmark = pytest.mark.usefixtures("qapp")
SMALLEST = CardSize(110)


def face(look, name):
    return render_card(open_pack(look.pack, Event()), look, Card.named(name), SMALLEST)


def colours(image):
    return {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())}


@pytest.mark.parametrize("indices", ["small", "large"])
@pytest.mark.parametrize("german", [False, True])
def test_the_32_indices_differ_within_a_third_of_the_card_even_in_grey(german, indices):
    strips = set()
    for card in PACK:
        image = render_placeholder(Look(indices=indices), german, card, SMALLEST)
        third = SMALLEST.margin + SMALLEST.card.width() // 3
        dark = [[QColor(image.pixel(x, y)).lightness() < 150 for y in range(8, 50)] for x in range(5, third + 8)]
        assert not any(map(any, dark[-8:]))
        strips.add(str(dark))
    assert len(strips) == 32


@pytest.mark.parametrize(("pack", "name"), [("vienna", "KS"), ("vienna", "TH"), ("tell", "8C"), ("tell", "QD")])
def test_the_index_replaces_whatever_was_in_the_corner(pack, name):
    corner = (SMALLEST.margin + 3, SMALLEST.margin + 3, 12, 24)
    index = render_placeholder(Look(pack), pack == "tell", Card.named(name), SMALLEST).copy(*corner)
    assert face(Look(pack), name).copy(*corner) == index
    assert face(Look(pack, "none"), name).copy(*corner) != index


def test_four_colours_reach_viennas_pips():
    for name, colour in (("AD", BLUE), ("AC", GREEN)):
        middle = (30, 45, 20, 25)
        assert colour in colours(face(Look(indices="large"), name).copy(*middle))
        assert colour not in colours(face(Look(), name))


def test_letters_follow_the_language_and_the_suits():
    look = Look(letters="ТКДВ", german_letters="DKOU")
    assert [look.index(rank, german=False) for rank in Rank] == ["7", "8", "9", "10", "В", "Д", "К", "Т"]
    assert look.index(Rank.ACE, german=True) == "D"
    assert Look(letters="AK").index(Rank.JACK, german=False) == "J"
    jack = Card.of(Rank.JACK, Suit.HEARTS)
    assert render_placeholder(look, False, jack, SMALLEST) != render_placeholder(Look(), False, jack, SMALLEST)
