from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from prefgui.rules import Card, Discard
from prefgui.ui.table.spots import Moment, Place
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import LEFT, sensibly, wait_until

Key = Qt.Key


def played(driver):
    return [each.card for each in driver.game.deal.table.played]


def drag(driver, name, by):
    port, start = driver.table, driver.point_on(card(name))
    QTest.mousePress(port, LEFT, pos=start)
    QTest.mouseMove(port, start + by / 2)
    QTest.mouseMove(port, start + by)
    QTest.mouseRelease(port, LEFT, pos=start + by)


def test_an_illegal_card_is_dimmed_and_refused_with_the_reason(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS)
    view = driver.wait()
    assert {each for each in view.hand if not driver.table.card_scene.item(each).dim} == {card("7C"), card("TC")}
    driver.click_card(card("AH"))
    assert driver.table.prompts.note.text() == "You must follow clubs."
    assert driver.table.hand_input.buttons[card("AH")].accessibleDescription() == "cannot be played"
    assert driver.controller.asking is view


def test_german_suits_are_spoken_with_the_german_pack(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS, pack="tell")
    driver.wait()
    driver.click_card(card("QH"))
    assert driver.table.prompts.note.text() == "You must follow acorns."
    assert driver.table.hand_input.buttons[card("QH")].accessibleName() == "Ober of hearts"


def test_a_card_dragged_to_the_middle_is_played_and_a_refused_one_returns(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS)
    driver.wait()
    item = driver.table.card_scene.item(card("AH"))
    drag(driver, "AH", QPoint(0, -260))
    assert item.pose == driver.table.card_scene.resting_pose(item)
    drag(driver, "7C", QPoint(0, -260))
    assert played(driver)[-1] == card("7C")


def test_a_card_dragged_along_the_hand_changes_its_place(open_window):
    driver = open_window(record=deals.TO_LEAD)
    driver.wait()
    first = next(iter(driver.table.hand_input.buttons))
    drag(driver, str(first), QPoint(600, 0))
    assert list(driver.table.hand_input.buttons)[-1] == first
    assert not played(driver)


def test_a_card_clicked_during_the_pause_is_played(open_window):
    driver = open_window(record=deals.TO_LEAD, trick_pause=-1)
    driver.wait()
    driver.click_card(card("AH"))
    wait_until(lambda: driver.table.card_scene.awaiting_click)
    assert driver.table.card_scene.moment is Moment.FULL_TRICK
    driver.click_card(card("KH"))
    assert played(driver)[3] == card("KH")


def test_space_skips_but_never_plays(open_window):
    driver = open_window(record=deals.TO_LEAD + "moves: AH 8H\n", trick_pause=-1)
    wait_until(lambda: driver.table.card_scene.awaiting_click)
    QTest.keyClick(driver.table, Key.Key_Right)
    for _ in range(4):
        QTest.keyClick(QApplication.focusWidget(), Key.Key_Space)
    assert driver.controller.asking
    assert len(played(driver)) == 3


def test_each_card_can_be_confirmed(open_window):
    driver = open_window(record=deals.TO_LEAD, confirm_cards=True)
    driver.wait()
    driver.click_card(card("AH"))
    driver.click_card(card("AS"))
    assert not played(driver)
    driver.press("Play the ace of spades")
    assert played(driver) == [card("AS")]


def test_a_forced_card_can_play_itself(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS + "moves: 7C KC\n", play_forced=True)
    wait_until(lambda: card("TC") in played(driver))


def test_cards_are_dealt_in_packets_and_a_click_skips_ahead(open_window):
    driver = open_window(record=deals.DEALT, speed="normal")
    card_scene = driver.table.card_scene
    card_scene.animator.manual_clock = True
    wait_until(lambda: card_scene.moment is Moment.DEALT)
    packets = {}
    for item in card_scene.items:
        packets.setdefault(item.flight.start, []).append(item.spot)
    assert [len(packets[start]) for start in sorted(packets)] == [3, 3, 3, 2, 4, 4, 4, 3, 3, 3]
    assert packets[sorted(packets)[3]][0].place is Place.TALON
    QTest.mouseClick(driver.table, LEFT, pos=QPoint(5, 300))
    assert not card_scene.busy
    assert driver.controller.asking


def test_the_last_trick_the_auction_and_the_discard_are_shown_on_request(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS)
    driver.wait()
    for command, told in (
        ("last_trick", "queen of spades"),
        ("auction", "Anna: Pass"),
        ("discard", "eight of diamonds and seven of diamonds"),
    ):
        driver.command(command)
        assert told in driver.accessible_text(driver.panel)
        driver.command(command)
        assert driver.panel is None


def test_the_contract_and_each_seats_tricks_are_in_sight(open_window):
    driver = open_window(record=deals.TO_FOLLOW_CLUBS, show_cards_out=True)
    driver.wait()
    labels = driver.table.labels
    assert labels.headline.accessibleName() == "You play hearts. Austrian · Deal 1 of 12"
    assert labels.pot.accessibleName() == "Pot 300"
    assert labels.plates[0].accessibleName() == "You, Declarer, 0 tricks, needs 6, score 0, to move"
    assert labels.plates[1].accessibleName() == "Anna, Defender, 1 trick, needs 2, score 0"
    assert "king of clubs" in labels.cards_out.accessibleName()
    assert "ace of clubs" not in labels.cards_out.accessibleName()


def test_a_deal_is_played_by_keyboard_alone(open_window):
    number = deals.number_where("austrian", lambda table: table.declarer == 0 and table.talon_taken and table.tricks)
    driver, heard = open_window(number), []
    driver.table.announced.connect(heard.append)

    def key(which):
        QTest.keyClick(QApplication.focusWidget(), which)

    def reach(widget, way):
        for _ in range(20):
            if widget.hasFocus():
                key(Key.Key_Return)
                return
            key(way)
        raise AssertionError(f"{widget.accessibleName()} is out of reach")

    driver.wait()
    key(Key.Key_Tab)
    while view := driver.wait():
        move = sensibly(view)
        if isinstance(move, Card | Discard):
            for each in [move] if isinstance(move, Card) else move.cards:
                reach(driver.table.hand_input.buttons[each], Key.Key_Right)
            if isinstance(move, Discard):
                key(Key.Key_Return)
        else:
            reach(driver.table.prompts.button(move), Key.Key_Tab)
    assert len(driver.game.deal.table.tricks) == 10
    assert sum("the trick." in line for line in heard) == 10
    key(Key.Key_Return)
    assert driver.game.deal_index == 1
