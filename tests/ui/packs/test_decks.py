from threading import Event

import pytest

from prefgui.rules import PACK, Card, Refusal
from prefgui.ui.packs import Look, importing, installed_decks
from prefgui.ui.packs.sources import open_pack
from prefgui.words import Words


def test_decks_are_found_in_the_data_folders_and_the_players_own_wins(install_deck, tmp_path):
    assert installed_decks() == []
    install_deck("tiny")
    install_deck("tiny", under="own")
    install_deck("old_style", aisleriot=True)
    (tmp_path / "share/carddecks/no-index").mkdir()
    assert installed_decks() == [("deck:aisleriot-old_style", "Old Style (Aisleriot)"), ("deck:tiny", "Tiny (own)")]


def test_a_deck_is_imported_once_and_every_card_is_in_its_place(install_deck, make_art, settle, shows, monkeypatch):
    install_deck("xskat-german")
    art = make_art(Look("deck:xskat-german"))
    art.prepare([200])
    settle(art)
    assert art.german_suits and not art.failures
    assert all(shows(art.face(card, 200), card) for card in PACK) and shows(art.back(200), None)

    image = art.face(PACK[0], 200).toImage()
    middle = image.rect().center()
    across = sum(image.pixelColor(x, middle.y()).red() < 128 for x in range(10, image.width() - 10))
    down = sum(image.pixelColor(middle.x(), y).red() < 128 for y in range(10, image.height() - 10))
    assert down / across == pytest.approx(1, abs=0.1), "the square on a squat card stays a square"

    monkeypatch.delattr(importing, "_import_in_process")
    assert make_art(Look("deck:xskat-german")).look.pack == "deck:xskat-german"


def test_a_missing_card_is_named(install_deck):
    file = install_deck("short", aisleriot=True, without=Card.named("9C"))
    with pytest.raises(Refusal) as refusal:
        open_pack("deck:aisleriot-short", Event())
    assert Words()(refusal.value.reason) == f"the deck {file} has no nine of clubs"


def test_a_broken_deck_is_named(install_deck):
    file = install_deck("torn")
    file.write_text("<svg")
    with pytest.raises(Refusal) as refusal:
        open_pack("deck:torn", Event())
    assert Words()(refusal.value.reason) == f"the image {file} is broken or cannot be read"
