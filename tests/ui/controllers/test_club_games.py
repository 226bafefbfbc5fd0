"""Catching a misère, the game for two, the whisting dealer, Prefa and a timed match, through the real window."""

from PySide6.QtCore import QPoint, Qt, QTime
from PySide6.QtTest import QTest

from prefgui.game.settings import SettingsFile
from prefgui.rules import Bid, Call, Card, Phase
from tests.ui import deals
from tests.ui.deals import card
from tests.ui.driver import LEFT, sensibly, wait_until

MISERE = """
variant: sochi
number: 1
player 2: Anna
player 3: Bruno
bot 2: beginner
bot 3: beginner
deal 1
dealer: 3
hand 1: AS KS TS AC QC TC AD 9D KH QH
hand 2: 7S 8S 9S 7C 9C JC 7D 8D TD 8H
hand 3: QS JS KC 8C KD QD JH TH 9H 7H
talon: JD AH
moves: pass bid:misere pass discard:JD,AH declare:misere
"""
DEALER = (
    """
variant: sochi
number: 1
options: players=4 dealer_whists=yes
player 1: Vera
player 2: Anna
player 3: Bruno
bot 1: beginner
bot 2: beginner
bot 3: beginner
"""
    + deals.CARDS.replace("dealer: 3", "dealer: 4")
    + "moves: bid:6H pass pass discard:7D,8D declare:6H pass pass\n"
)


def face_up(driver):
    return {item.showing for item in driver.table.card_scene.items} - {None}


def test_against_a_misere_the_person_plays_both_open_hands_from_their_own_view(open_window):
    driver = open_window(record=MISERE)
    view = driver.play_until(lambda view: view.table.turn == 2)
    assert (view.seat, view.hands[1], view.discard) == (0, None, None)
    assert driver.table.prompts.prompt.text() == "Play a card for Bruno."
    driver.command("hint")
    wait_until(lambda: driver.table.card_scene.hinted)
    assert set(driver.table.card_scene.hinted) <= set(view.legal)
    driver.make(view.legal[0])
    driver.command("undo")
    assert driver.wait() == view
    driver.press("Let Bruno play")
    assert driver.wait().table.turn == 0
    assert not SettingsFile().now.both_hands
    driver.press("Play both hands")
    assert driver.play_until(lambda view: view.table.turn == 2)


def test_the_declarers_possible_cards_lie_on_the_table_and_two_can_be_marked(open_window):
    driver = open_window(record=MISERE)
    driver.wait()
    possible, cards = driver.table.possible_cards, driver.game.deal.cards
    assert set(possible.buttons) == {*cards.hands[1], *cards.discard}
    for name in ("7S", "AH", "JD"):
        QTest.mouseClick(possible.buttons[card(name)], LEFT, pos=QPoint(4, 4))
    driver.make(card("TS"))
    driver.wait()
    assert {each for each, button in possible.buttons.items() if button.isChecked()} == {card("AH"), card("JD")}
    assert len(possible.buttons) == 11
    QTest.keyClick(possible.buttons[card("AH")], Qt.Key.Key_Return)
    assert possible.marked == [card("JD")]
    driver.play_deal()
    assert not possible.buttons


def bidding_once(view):
    bids = [move for move in view.legal if isinstance(move, Bid)]
    return bids[0] if bids and view.table.bid is None else Call.WHIST if Call.WHIST in view.legal else sensibly(view)


def test_a_game_for_two_is_played_to_its_reckoning(open_window):
    rules = "sochi dummy=yes pulya=1"
    driver = open_window(deals.number_where(rules, lambda table: table.made and any(table.won)), rules=rules)
    driver.wait()
    dummy = driver.table.labels.plates[2].shown
    assert (dummy.name, dummy.total, dummy.level, dummy.has_player) == ("Dummy", "", "", False)
    assert "Pulya 0 of 2" in driver.table.labels.headline.accessibleName()
    driver.play_match()
    assert driver.game.match.over
    assert driver.game.match.results[2] == sum(driver.game.match.results) == 0
    assert "Dummy" not in driver.accessible_text(driver.panel)


def test_two_people_share_the_screen_and_the_whister_plays_the_dummy(open_window):
    driver = open_window(rules="sochi dummy=yes", bots=("",) * 4, hot_seat="click")
    dealt = driver.game.deal.cards.hands
    view = driver.play_until(lambda view: Call.WHIST in view.legal, bidding_once)
    assert face_up(driver) == set(dealt[view.seat])
    view = driver.play_until(lambda view: view.table.turn == 2, bidding_once)
    assert {view.seat, view.table.declarer} == {0, 1}
    assert not face_up(driver) & set(driver.game.deal.cards.hands[view.table.declarer])
    driver.play_deal()
    assert sum(driver.game.deal.table.won) == 10


def test_the_dealer_looks_at_a_hand_and_whists(open_window):
    driver = open_window(record=DEALER)
    driver.wait()
    assert not face_up(driver)
    driver.make(Call.LOOK_SECOND)
    driver.wait()
    assert face_up(driver) == set(driver.game.deal.cards.hands[2])
    driver.make(Call.WHIST)
    driver.wait()
    driver.command("auction")
    assert "You: Whist" in driver.accessible_text(driver.panel)
    driver.command("auction")
    driver.make(Call.CLOSED)
    view = driver.wait()
    assert (view.table.turn, isinstance(view.legal[0], Card)) == (2, True)
    plate = driver.table.labels.plates[3].shown
    assert (plate.role, plate.absent, plate.tally.target) == ("Whister, both hands", False, 4)
    assert driver.table.card_scene.geometry.front == 2
    assert not driver.controller.only_bots_play
    driver.play_deal()
    assert any(entry.seat == 3 for entry in driver.game.deal.entries())


def test_a_deal_of_prefa(open_window):
    driver = open_window(record=deals.DEALT.replace("austrian", "prefa"))
    view = driver.wait()
    assert len(driver.table.prompts.findChildren(type(driver.table.prompts.first_button()))) == len(view.legal) == 3
    driver.play_until(lambda view: view.table.phase is Phase.PLAY, bidding_once)
    assert "A trick is worth" in driver.table.labels.headline.accessibleName()
    driver.play_deal()
    assert driver.game.match.settled[0].entries


def passing(view):
    return next((call for call in (Call.PASS, Call.HOME) if call in view.legal), view.legal[0])


def test_a_timed_match_ends_with_the_lap_in_which_its_time_is_up(open_window):
    driver = open_window(rules="serbian", bots=("",) * 4, hot_seat="open")
    driver.command("settings")
    dialog = driver.window.settings_dialog
    dialog.players.last_lap.timed.click()
    dialog.players.last_lap.time.setTime(QTime.currentTime())
    driver.press("Play a new match", dialog)
    driver.play_deal(passing)
    assert "Last lap at " in driver.table.labels.headline.accessibleName()
    driver.press("Next deal")
    assert driver.table.notice.text.text() == "Time is up: this is the last lap, with 2 deals to go."
    assert "Deal 2 of 3" in driver.table.labels.headline.accessibleName()
    driver.play_match(passing)
    assert len(driver.game.match.settled) == 3
