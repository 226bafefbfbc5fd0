from PySide6.QtGui import QGuiApplication

from prefgui.rules import Call
from prefgui.ui.table.curtain import Curtain
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import wait_until

PEOPLE = "variant: austrian\nnumber: 1\nplayer 1: Ada\nplayer 2: Bob\nplayer 3: Cy\n"
CALLS = "moves: bid:4 pass pass discard:7D,8D declare:hearts play play start\n"
TO_LEAD = PEOPLE + deals.CARDS + CALLS


def face_up(driver):
    return {item.showing for item in driver.table.card_scene.items} - {None}


def test_no_private_card_shows_until_the_curtain_is_lifted(open_window):
    driver = open_window(record=TO_LEAD)
    assert isinstance(driver.panel, Curtain)
    assert not face_up(driver)
    driver.press("Show my cards")
    driver.click_card(card("AH"))
    driver.wait()
    assert face_up(driver) == {card("AH")}
    assert driver.table.facing == 1
    assert "Ada plays the ace of hearts." in driver.accessible_text(driver.panel)
    assert not driver.window.menus.actions["hint"].isEnabled()
    assert not driver.window.menus.actions["discard"].isEnabled()
    driver.press("Show my cards")
    assert face_up(driver) == {card("AH"), *driver.game.deal.cards.hands[1]}


def test_there_is_no_curtain_when_one_person_moves_twice(open_window):
    driver = open_window(record=PEOPLE + deals.CARDS + "moves: bid:1 pass pass\n")
    driver.press("Show my cards")
    driver.make(driver.wait().legal[0])
    assert driver.wait().seat == 0
    assert driver.panel is None


def test_undo_and_whatever_shows_all_hands_ask_the_table(open_window):
    driver = open_window(record=TO_LEAD + "moves: AH\n")
    QGuiApplication.clipboard().setText("")
    for command in ("undo", "copy", "save", "number"):
        driver.press("Show my cards", driver.table)
        driver.command(command)
        assert face_up(driver) == {card("AH")}
        assert driver.button("Everyone agrees")
        driver.press("Cancel")
    assert QGuiApplication.clipboard().text() == ""
    assert driver.game.deal.table.trick
    driver.command("undo")
    driver.press("Everyone agrees")
    assert not driver.game.deal.table.trick
    assert not face_up(driver)


def test_whoever_looked_away_is_told_the_shown_talon(open_window):
    driver = open_window(record=PEOPLE.replace("austrian", "balkan") + deals.CARDS + "moves: bid:2 pass pass\n")
    driver.press("Show my cards")
    driver.play_until(lambda view: view.table.contract is None and view.discard)
    driver.make(driver.wait().legal[0])
    driver.wait()
    assert "In the talon: the seven of leaves and ten of acorns." in driver.accessible_text(driver.panel)


def film(driver):
    """All that Ada, and everyone during the curtains, can see or hear from the deal until Bob must lift his."""
    card_scene, frames = driver.table.card_scene, []
    card_scene.animator.manual_clock = True
    driver.table.announced.connect(frames.append)

    def look():
        wait_until(lambda: driver.table.art.idle)
        frames.append((driver.window.grab().toImage(), driver.accessible_text(driver.window)))

    def watch():
        while card_scene.busy:
            wait_until(lambda: card_scene.animator.flying or not card_scene.busy)
            card_scene.animator.advance(130)
            if card_scene.animator.flying:
                look()
        card_scene.animator.advance(1000)
        look()

    watch()
    driver.press("Show my cards")
    watch()
    view = driver.controller.asking
    driver.make(Call.PASS if Call.PASS in view.legal else view.legal[0])
    watch()
    driver.command("auction")
    look()
    return frames


def test_deals_that_differ_only_in_hidden_cards_look_and_read_the_same(open_window):
    swapped = deals.CARDS.replace("AD KD 9D", "QD JD 9D").replace("8S QD JD TD AC KC", "8S AD KD TD 7S TC")
    swapped = swapped.replace("talon: 7S TC", "talon: AC KC")
    elsewhere = deals.CARDS.replace("AD KD 9D", "QD JD 9D").replace("8S QD JD", "8S AD KD")
    for one, other in ((deals.CARDS, swapped), (deals.CARDS + CALLS + "moves: 7S QS 8S 9C AC\n", None)):
        other = other or one.replace(deals.CARDS, elsewhere)
        films = []
        for cards in (one, other):
            driver = open_window(
                record=PEOPLE + cards, speed="brisk", show_cards_out=True, show_voids=True, size=(880, 620)
            )
            films.append(film(driver))
            driver.window.close()
        assert len(films[0]) > 6
        assert films[0] == films[1]
