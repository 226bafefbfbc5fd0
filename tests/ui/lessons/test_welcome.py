import pytest
from PySide6.QtWidgets import QScrollArea

from prefgui.game.countries import variant_for
from prefgui.game.settings import SettingsFile
from prefgui.rules import VARIANTS, Message
from prefgui.words import LANGUAGES, Words
from tests.ui.driver import wait_until


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_start_offers_the_languages_game_and_fits_a_small_table(open_window, language):
    driver, words = open_window(number=None, welcomed=False, language=language, size=(910, 440)), Words(language)
    welcome, variant = driver.panel, variant_for(language)
    assert welcome.description.text() == words(VARIANTS[variant].description)
    assert driver.table.rect().contains(welcome.geometry())
    scroll = welcome.findChild(QScrollArea)
    assert (scroll.horizontalScrollBar().maximum(), scroll.verticalScrollBar().maximum()) == (0, 0)
    driver.press(words(Message("Play")))
    assert driver.game.match.rules.variant == variant


def test_another_countrys_game_is_shown_with_its_cards_and_played(open_window):
    driver = open_window(number=None, welcomed=False)
    for _ in range(2):
        driver.press("Croatia")
    assert [key for key, button in driver.panel.countries.items() if button.isChecked()] == ["croatia"]
    assert driver.panel.game.text() == "Croatian"
    wait_until(lambda: driver.table.art.german_suits)
    driver.press("Play")
    assert driver.game.match.rules.variant == "croatian"


def test_the_offer_follows_the_language_until_the_player_chooses(open_window):
    driver = open_window(number=None, welcomed=False)
    driver.window.preferences.change(language="ru")
    assert SettingsFile().now.rules == "sochi"
    driver.panel.countries["serbia"].click()
    driver.window.preferences.change(language="de")
    assert SettingsFile().now.rules == "serbian"
    assert driver.panel.game.text() == "Serbisch"
