import pytest
from PySide6.QtWidgets import QScrollArea

from prefgui.game.countries import variant_for
from prefgui.game.settings import Settings, SettingsFile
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


def levels(driver):
    return {player.bot for player in driver.window.matches.match.record.players} - {""}


def test_the_first_match_can_be_against_novices(open_window):
    driver = open_window(number=None, welcomed=False, bots=Settings.bots)
    assert [level for level, button in driver.panel.levels.buttons.items() if button.isChecked()] == ["club"]
    driver.press("Novice")
    driver.press("Play")
    assert levels(driver) == {"novice"}


@pytest.mark.parametrize(("chosen", "level"), [(None, "novice"), ("Club player", "club")])
def test_whoever_asks_to_be_taught_meets_novices_unless_they_chose(open_window, chosen, level):
    driver = open_window(number=None, welcomed=False, bots=Settings.bots)
    if chosen:
        driver.press(chosen)
    driver.press("Teach me")
    assert driver.window.matches.showing_other_game and levels(driver) == {level}


def test_the_end_of_the_course_offers_the_levels(open_window):
    driver = open_window(bots=Settings.bots)
    course = driver.window.lessons.course
    course._lesson_done(course.own, len(course.own.basics) - 1)
    assert "Novices make the mistakes of learners" in driver.accessible_text(driver.panel)
    driver.press("Novice")
    driver.press("Play a match")
    assert levels(driver) == {"novice"}
