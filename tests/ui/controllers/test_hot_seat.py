from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from prefgui.game.screen import publicly_forced
from prefgui.rules import Call, Card, Cards, Deal, Discard, Match, Phase, hand_of, preset, shuffled
from prefgui.ui.table.spots import Moment
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import LEFT, sensibly, wait_until

Key = Qt.Key
PEOPLE = "variant: austrian\nnumber: 1\nplayer 1: Ada\nplayer 2: Bob\nplayer 3: Cy\n"
CALLS = "moves: bid:4 pass pass discard:7D,8D declare:hearts play play start\n"
TO_LEAD = PEOPLE + deals.CARDS + CALLS
ELSEWHERE = QPoint(30, 200)


def face_up(driver):
    return {item.showing for item in driver.table.card_scene.items} - {None}


def hand(driver, seat):
    return set(driver.game.deal.cards.hands[seat])


def look(driver):
    """Press on the face-down hand. Returns the view that is then asked for a move."""
    driver.wait()
    start = driver.table.look_input.button.geometry().center()
    QTest.mousePress(driver.table, LEFT, pos=start)
    QTest.mouseMove(driver.table, start - QPoint(0, 150))
    return driver.controller.asking


def let_go(driver, choice):
    table = driver.table
    if isinstance(choice, Card):
        point = driver.point_on(choice)
    elif isinstance(choice, QPoint):
        point = choice
    else:
        button = driver.button(choice) if isinstance(choice, str) else table.prompts.button(choice)
        point = button.mapTo(table, button.rect().center())
    QTest.mouseMove(table, point)
    QTest.mouseRelease(table, LEFT, pos=point)


def test_a_hand_shows_only_while_it_is_held(open_window):
    driver = open_window(record=TO_LEAD)
    assert not face_up(driver)
    look(driver)
    assert face_up(driver) == hand(driver, 0)
    let_go(driver, ELSEWHERE)
    assert not face_up(driver)
    assert not driver.game.deal.table.played
    look(driver)
    let_go(driver, card("AH"))
    assert face_up(driver) == {card("AH")}
    driver.wait()
    assert driver.table.prompts.prompt.text().startswith("Bob, it is your turn.")
    assert not driver.window.menus.actions["hint"].isEnabled()
    assert not driver.window.menus.actions["discard"].isEnabled()
    look(driver)
    let_go(driver, card("QS"))  # Bob must follow hearts, and the others are not told so
    assert face_up(driver) == {card("AH")}
    assert "follow" not in driver.accessible_text(driver.window)


def test_a_click_on_the_hand_plays_nothing_and_the_hand_can_be_kept_up(open_window):
    driver = open_window(record=TO_LEAD)
    QTest.mouseClick(driver.table, LEFT, pos=driver.table.look_input.button.geometry().center())
    assert not face_up(driver)
    assert not driver.game.deal.table.played
    look(driver)
    let_go(driver, "Keep them up")
    assert face_up(driver) == hand(driver, 0)
    driver.click_card(card("AS"))
    assert face_up(driver) == {card("AS")}


def test_the_keyboard_holds_space_chooses_with_the_arrows_and_lets_go(open_window):
    driver = open_window(record=TO_LEAD)
    wait_until(QApplication.focusWidget)
    for arrows, played in ((0, ()), (2, (card("KS"),))):
        QTest.keyPress(QApplication.focusWidget(), Key.Key_Space)
        assert face_up(driver) == hand(driver, 0)
        for _ in range(arrows):
            QTest.keyClick(QApplication.focusWidget(), Key.Key_Right)
        QTest.keyRelease(QApplication.focusWidget(), Key.Key_Space)
        assert face_up(driver) == set(played)


def test_a_deal_for_three_takes_at_most_36_gestures_and_the_seats_stay_put(open_window):
    driver, gestures, tricks_seen = open_window(record=PEOPLE + deals.CARDS), 0, set()
    scene = driver.table.card_scene
    script = {
        Phase.AUCTION: lambda view: view.legal[4] if view.seat == 0 else Call.PASS,
        Phase.DEFENCE: lambda _: Call.PLAY,
    }

    def watch():
        if scene.moment is Moment.FULL_TRICK:
            assert face_up(driver) == {each.card for each in scene.view.table.tricks[-1].plays}
            tricks_seen.add(len(scene.view.table.tricks))

    scene.arranged.connect(watch)
    plates = [plate.geometry() for plate in driver.table.labels.plates]
    while (driver.wait(), not driver.game.deal.finished)[1]:
        view, gestures = look(driver), gestures + 1
        move = script.get(view.table.phase, sensibly)(view)
        if isinstance(move, Discard):
            move = next(each for each in move.cards if each not in scene.picked)
        let_go(driver, view.hand[0] if view.table.phase is Phase.LAST_WORD else move)
        assert [plate.geometry() for plate in driver.table.labels.plates] == plates
        assert gestures <= 36
    table = driver.game.deal.table
    assert table.talon_taken
    assert len(table.played) == 30
    assert tricks_seen == set(range(1, 11))


def test_click_to_show_keeps_the_hand_up_while_one_person_moves_twice(open_window):
    driver = open_window(record=PEOPLE + deals.CARDS + "moves: bid:1 pass pass\n", hot_seat="click")
    QTest.mouseClick(driver.table, LEFT, pos=driver.table.look_input.button.geometry().center())
    driver.make(driver.wait().legal[0])
    assert driver.wait().seat == 0
    assert face_up(driver) == hand(driver, 0)


def test_an_open_table_hides_no_hand_but_hints_still_know_only_one(open_window):
    driver = open_window(record=TO_LEAD + "moves: AH\n", hot_seat="open")
    view = driver.wait()
    assert len(face_up(driver)) == 30
    assert view == driver.game.deal.view(1)
    driver.click_card(card("8H"))
    assert driver.wait().seat == 2
    driver.window.preferences.change(hot_seat="hold")
    assert face_up(driver) == {card("AH"), card("8H")}


def test_a_card_that_only_its_holder_knows_to_be_forced_is_not_played_for_them(open_window):
    driver = open_window(record=TO_LEAD + "moves: AH 8H\n", play_forced=True)
    assert look(driver).legal == (card("7H"),)
    assert not driver.controller.moving_by_itself


@pytest.mark.parametrize("rules", [preset("austrian").changed(no_aces=True, concede="no"), preset("sochi")])
def test_a_turn_is_skipped_only_where_it_would_be_however_the_hidden_cards_lay(rules):
    dice, skipped = Random(1), 0
    for number in range(1, 40):
        deal = Match.start(rules).dealt(2, shuffled(number, 1, 3, 2)).deal
        while not deal.finished:
            hidden = [seat for seat, cards in enumerate(deal.view(None).hands) if cards is None]
            pool = [each for seat in hidden for each in deal.cards.hands[seat]]
            dice.shuffle(pool)
            hands = [
                hand_of(pool.pop() for _ in old) if seat in hidden else old for seat, old in enumerate(deal.cards.hands)
            ]
            other = replace(deal, cards=Cards(tuple(hands), deal.cards.talon, deal.cards.discard))
            forced = publicly_forced(deal.view(deal.table.decider))
            assert forced == publicly_forced(Deal.view(other, deal.table.decider))
            skipped += forced
            deal = deal.apply(sensibly(deal.view(deal.table.decider)))
    assert skipped > 30


def test_undo_and_whatever_shows_all_hands_ask_the_table(open_window):
    driver = open_window(record=TO_LEAD + "moves: AH\n")
    QGuiApplication.clipboard().setText("")
    for command in ("undo", "copy", "save", "number"):
        driver.show_hand()
        driver.command(command)
        assert face_up(driver) == {card("AH")}
        assert driver.button("Everyone agrees")
        driver.press("Let it stand" if command == "undo" else "Keep them hidden")
    assert QGuiApplication.clipboard().text() == ""
    assert driver.game.deal.table.trick
    driver.command("undo")
    driver.press("Everyone agrees")
    assert not driver.game.deal.table.trick
    assert not face_up(driver)


def test_a_shown_talon_stays_in_sight_until_play_begins(open_window):
    driver = open_window(record=PEOPLE.replace("austrian", "balkan") + deals.CARDS + "moves: bid:2 pass pass\n")
    talon = driver.table.labels.talon
    driver.play_until(lambda view: view.table.phase is Phase.DEFENCE)
    assert talon.isVisible()
    assert talon.accessibleName() == "In the talon: the seven of leaves and ten of acorns."
    driver.play_until(
        lambda view: view.table.trick, lambda view: Call.PLAY if Call.PLAY in view.legal else sensibly(view)
    )
    assert not talon.isVisible()


def frames_of_one_turn(driver):
    """All that can be seen or read from the deal, through Ada's turn, until Bob must look at his hand."""
    table, frames = driver.table, []
    scene = table.card_scene
    scene.animator.manual_clock = True
    table.announced.connect(frames.append)

    def capture():
        wait_until(lambda: table.art.idle and table.labels.portraits.idle)
        frames.append((driver.window.grab().toImage(), driver.accessible_text(driver.window)))

    def watch():
        """A frame is taken only while cards fly by the test's clock, or at rest: a pause ends by the real clock."""
        while scene.busy:
            wait_until(lambda: scene.animator.flying or not scene.busy)
            scene.animator.advance(130)
            if scene.animator.flying:
                capture()
        scene.animator.advance(1000)
        capture()

    watch()
    driver.show_hand()
    watch()
    view = driver.controller.asking
    assert all(table.words.of(each) in frames[-1][1] for each in view.hand), "a screen reader finds the hand"
    driver.make(Call.PASS if Call.PASS in view.legal else view.legal[0])
    watch()
    assert not any(table.words.of(each) in frames[-1][1] for each in hand(driver, 0))
    driver.command("auction")
    capture()
    return frames


def test_deals_that_differ_only_in_hidden_cards_look_and_read_the_same(open_window):
    QCursor.setPos(5000, 5000)  # a button under the pointer would light up
    swapped = deals.CARDS.replace("AD KD 9D", "QD JD 9D").replace("8S QD JD TD AC KC", "8S AD KD TD 7S TC")
    swapped = swapped.replace("talon: 7S TC", "talon: AC KC")
    elsewhere = deals.CARDS.replace("AD KD 9D", "QD JD 9D").replace("8S QD JD", "8S AD KD")
    for one, other in ((deals.CARDS, swapped), (deals.CARDS + CALLS + "moves: 7S QS 8S 9C AC\n", None)):
        seen = []
        for cards in (one, other or one.replace(deals.CARDS, elsewhere)):
            aids = {"show_cards_out": True, "show_voids": True}
            driver = open_window(record=PEOPLE + cards, speed="brisk", size=(880, 560), **aids)
            seen.append(frames_of_one_turn(driver))
            driver.window.close()
        assert len(seen[0]) > 5
        assert seen[0] == seen[1]
