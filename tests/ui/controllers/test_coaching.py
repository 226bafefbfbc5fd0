import pytest

from prefgui.game import jobs
from prefgui.rules import Call
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import wait_until

DEFENDING = deals.DEALT.replace("bot 2", "bot 1") + deals.TO_LEAD.removeprefix(deals.DEALT) + "moves: 7S QS 8S\n"


def test_a_hint_marks_its_move_and_lists_all_on_request(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS)
    driver.wait()
    driver.command("hint")
    wait_until(lambda: driver.table.card_scene.hinted)
    (hinted,) = driver.table.card_scene.hinted
    assert driver.table.coach.note.text().lower().count(driver.table.words.of(hinted)) == 1
    driver.press("Why not…?")
    driver.press("All moves")
    assert "Ten of clubs" in driver.accessible_text(driver.panel)


def test_hints_can_come_unasked_or_not_at_all(open_window):
    driver = open_window(record=deals.TO_START, coach="always")
    driver.wait()
    wait_until(lambda: driver.table.prompts.button(Call.START).property("hinted"))
    driver.window.preferences.change(coach="off")
    assert not driver.window.menus.actions["hint"].isVisible()


def test_a_blunder_is_met_with_a_warning_and_can_be_played_anyway(open_window):
    driver = open_window(record=deals.TO_START, coach="warn")
    driver.wait()
    for answer in ("Rethink", "Play anyway"):
        assert not driver.game.deal.finished
        driver.make(Call.CONCEDE)
        wait_until(lambda: driver.button("Rethink"))
        driver.press(answer)
    assert driver.game.deal.finished


def test_a_convention_is_taught_once_when_it_arises(open_window):
    driver = open_window(record=DEFENDING, conventions_told=())
    driver.wait()
    driver.click_card(card("9D"))
    assert "highest card" in driver.table.coach.note.text()
    driver.press("Rethink")
    driver.click_card(card("9D"))
    assert driver.game.deal.table.played[3].card == card("9D")


@pytest.mark.parametrize(("asks", "follows"), [(True, True), (True, False), (False, True)])
def test_only_a_move_that_follows_a_shown_hint_is_marked(open_window, asks, follows):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS, coach="warn")
    driver.wait()
    view, controller = driver.window.controller.asking, driver.window.controller
    place, advised = len(view.table.history), jobs.hint(view, driver.game.seed).move
    if asks:
        driver.command("hint")
        wait_until(lambda: driver.table.card_scene.hinted)
    controller.play(advised if follows else next(move for move in view.legal if move != advised))
    assert driver.game.record.hinted == ({(0, place)} if asks and follows else set())
    controller.undo()
    assert not driver.game.record.hinted
