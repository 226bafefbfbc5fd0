import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from prefgui import records
from prefgui.game.draft import TALON, Draft
from prefgui.records.notation import read_cards
from prefgui.rules import PACK, Card, Discard, preset
from prefgui.solver import deals
from prefgui.ui.editor import Editor
from prefgui.ui.editor.analysis_panel import EXPECTED, OPEN
from prefgui.ui.editor.dialog import CARDS, MOVES
from prefgui.ui.packs import CardArt, Look
from prefgui.words import Words
from tests.records.matches import played
from tests.ui.deals import SEVEN_COLD
from tests.ui.review.deals import HANDS, PATIENCE, TO_THE_LEAD, found, typed

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


@pytest.fixture
def opened(qtbot):
    editors = []

    def open_editor(rules=None):
        art = CardArt(Look())
        editor = Editor(None, art, Words(), rules or preset("austrian"))
        art.close()
        editor.table.card_scene.speed = 0
        with qtbot.waitActive(editor):
            editor.show()
        editors.append(editor)
        return editor

    yield open_editor
    QGuiApplication.clipboard().clear()
    for editor in editors:
        editor.close()
        editor.deleteLater()


@pytest.fixture
def press(qtbot):
    def keys(*keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    return keys


def paste(editor, text):
    QGuiApplication.clipboard().setText(text)
    editor.paste.click()


def click_card(qtbot, table, card):
    table.card_scene.skip()
    item = table.card_scene.item(card)
    spot = table.card_scene.resting_pose(item).rect
    qtbot.mouseClick(table, LEFT, pos=(spot.center() - QPointF(spot.width() * 0.38, 0)).toPoint())


def test_cards_are_given_out_by_click_and_a_slip_is_undone(qtbot, opened):
    editor, wanted = opened(), typed().match.deal.cards
    qtbot.mouseClick(editor.cards.pack.button(wanted.talon[0]), LEFT)
    editor.undo.click()
    for card in (*wanted.hands[0], *wanted.hands[1], *wanted.hands[2][:9]):
        qtbot.mouseClick(editor.cards.pack.button(card), LEFT)
    assert editor.status.text() == "Cards still to give out: 1 for Player 3 and 2 for the talon."
    assert editor.cards.pack.button(Card.named("AH")).accessibleName() == "ace of hearts: Player 1"
    qtbot.mouseClick(editor.cards.pack.button(wanted.hands[2][9]), LEFT)
    assert editor.draft.deal.cards.hands == wanted.hands
    editor.cards.piles[1].cards.button(Card.named("AD")).click()
    assert (editor.draft.free, editor.cards.target) == ((Card.named("AD"),), 1)
    assert not editor.tabs.isTabEnabled(MOVES)


def test_cards_are_given_out_by_keyboard(qtbot, opened, press):
    editor = opened()
    press(Key.Key_Space, Key.Key_Right, Key.Key_Down, Key.Key_Return, Key.Key_Tab)
    assert editor.draft.piles[0] == (Card.named("AS"), Card.named("KH"))
    qtbot.keyClicks(QApplication.focusWidget(), "10c 7x")
    press(Key.Key_Return)
    assert editor.status.text().startswith("“7x” is not a card")
    press(Key.Key_Backspace, Key.Key_D, Key.Key_Return)
    assert (len(editor.draft.piles[0]), editor.cards.typed.text()) == (4, "")
    press(Key.Key_Tab, Key.Key_Down)
    assert editor.cards.target == 1
    editor.cards.pack.buttons[9].setFocus()
    press(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert len(editor.draft.piles[0]) == 2
    editor.redo.click()
    assert len(editor.draft.piles[0]) == 4


def test_what_is_missing_is_said_and_nothing_is_asked_for(qtbot, opened):
    editor = opened(preset("american"))
    editor.change(editor.draft.given(0, *PACK[:10]).given(1, *PACK[10:20]))
    for button in (editor.analyse, editor.play, editor.copy):
        with qtbot.assertNotEmitted(editor.review_asked), qtbot.assertNotEmitted(editor.play_asked):
            button.click()
        assert editor.status.text().startswith("All 32 cards are needed first.")
        assert editor.status.text().endswith("10 for Player 3 and 2 for the widow.")
    editor.deal_rest.click()
    assert editor.draft.deal is not None


@pytest.mark.parametrize(("variant", "players"), [("american-uspcc", 3), ("serbian", 4), ("sochi", 3)])
def test_a_whole_deal_is_entered_by_click_and_sent_for_review(qtbot, opened, variant, players):
    editor, record = opened(), found(variant, players=players)
    editor.change(Draft.of(record))
    editor.tabs.setCurrentIndex(MOVES)
    editor.clear.click()
    for move in record.match.latest.moves:
        if isinstance(move, Card | Discard):
            for card in move.cards if isinstance(move, Discard) else [move]:
                click_card(qtbot, editor.table, card)
            if isinstance(move, Discard):
                editor.table.prompts.first_button().click()
        else:
            editor.table.prompts.button(move).click()
    with qtbot.waitSignal(editor.review_asked) as asked:
        editor.analyse.click()
    assert asked.args[0].match == record.match
    with qtbot.waitSignal(editor.play_asked) as asked:
        editor.play.click()
    assert asked.args[0].match.deal == record.match.latest.positions()[0]


def test_a_whole_deal_is_entered_by_keyboard_and_tab_leaves_the_table(opened, press):
    editor = opened()
    paste(editor, HANDS + "moves: bid:4 pass pass")
    editor.tabs.setCurrentIndex(MOVES)
    editor.tabs.setFocus()
    press(Key.Key_Tab, Key.Key_Space, Key.Key_Right, Key.Key_Space, Key.Key_Space)
    assert len(editor.draft.deal.cards.discard) == 2
    press(Key.Key_Tab)
    assert not editor.table.isAncestorOf(QApplication.focusWidget())
    press(Key.Key_Backtab)
    for _ in range(40):
        press(Key.Key_Return)
    assert len(editor.draft.deal.table.tricks) == 10
    visited = set()
    for _ in range(30):
        press(Key.Key_Tab)
        visited.add(QApplication.focusWidget())
    assert {editor.setup_row.variant, editor.analyse, editor.play, editor.paste} <= visited


def test_an_illegal_card_is_refused_with_the_rule(qtbot, opened):
    editor = opened()
    paste(editor, HANDS + TO_THE_LEAD + "moves: AH")
    editor.tabs.setCurrentIndex(MOVES)
    click_card(qtbot, editor.table, Card.named("AD"))
    assert editor.table.prompts.note.text() == "East must follow hearts."
    assert editor.draft.moves[-1] == Card.named("AH")


def test_an_unfinished_deal_is_analysed_by_a_worker_move_after_move(qtbot, opened):
    editor = opened()
    paste(editor, HANDS + TO_THE_LEAD + "moves: AH 8H KH TH")
    editor.analyse.click()
    analysis_panel = editor.analysis_panel
    qtbot.waitUntil(lambda: not analysis_panel.runner.busy, timeout=PATIENCE)
    rows = {card: analysis_panel.list.topLevelItem(place) for place, card in enumerate(analysis_panel.listed)}
    truth = deals.tricks_by_card(editor.draft.deal)
    assert {card: int(row.text(OPEN).split()[0]) for card, row in rows.items()} == truth
    assert all(row.text(EXPECTED) for row in rows.values())
    assert analysis_panel.title.text().startswith("The expert’s advice for Vera: ")
    assert analysis_panel.reason.text()
    assert list(editor.table.card_scene.hinted) == analysis_panel.listed[:1]
    analysis_panel.list.itemActivated.emit(rows[Card.named("AS")], 0)
    assert editor.draft.moves[-1] == Card.named("AS")
    assert analysis_panel.runner.busy
    editor.tabs.setCurrentIndex(CARDS)
    assert not analysis_panel.runner.busy
    editor.analyse.click()
    assert analysis_panel.runner.busy
    editor.close()
    assert analysis_panel.runner.worker.pid is None


def test_play_seats_bots_beside_the_chosen_seat_with_the_names_as_typed(qtbot, opened):
    editor = opened(preset("austrian").changed(players=4, invite=True))
    assert editor.setup_row.variant.currentText() == "Austrian, house rules"
    editor.deal_rest.click()
    qtbot.keyClicks(editor.cards.piles[1].name, "<b>A&B ")
    editor.seat.setCurrentIndex(1)
    with qtbot.waitSignal(editor.play_asked) as asked:
        editor.play.click()
    record = asked.args[0]
    assert [player.bot for player in record.players] == ["club", "", "club", "club"]
    assert (record.names[1], record.match.rules.invite) == ("<b>A&B", True)
    editor.undo.click()
    assert (editor.draft.names[1], editor.draft.short) == ("", ())


def test_variant_players_and_dealer_are_chosen_without_losing_the_cards(opened, press):
    editor = opened()
    paste(editor, HANDS + TO_THE_LEAD)
    for choice, key in (
        (editor.setup_row.players, Key.Key_Down),
        (editor.setup_row.dealer, Key.Key_Up),
        (editor.setup_row.variant, Key.Key_Up),
    ):
        choice.setFocus()
        press(key)
    assert editor.draft.rules == preset("prefa").changed(players=4)
    assert (editor.draft.dealer, editor.draft.short, len(editor.draft.piles[TALON])) == (2, (), 2)
    assert editor.status.text() == "The last 9 moves no longer fit, and are left out."


def test_a_deal_is_copied_as_it_was_pasted_and_a_bad_paste_loses_nothing(opened):
    editor = opened()
    paste(editor, HANDS + TO_THE_LEAD)
    for text, cause in (
        ("hello", "no “variant:” line"),
        ("variant: sochi", "holds no deal"),
        (HANDS + TO_THE_LEAD + "moves: AH AD", "East must follow hearts"),
    ):
        paste(editor, text)
        assert editor.status.text().startswith("The clipboard cannot be opened: ")
        assert cause in editor.status.text()
    editor.copy.click()
    assert records.read(QGuiApplication.clipboard().text()).match == typed(TO_THE_LEAD).match


def test_a_long_record_is_read_by_a_worker_and_gives_its_last_deal(qtbot, opened):
    editor, record = opened(), played("sochi")
    paste(editor, records.write(record) + "# remark\n" * 3000)
    qtbot.waitUntil(lambda: editor.draft.deal is not None, timeout=PATIENCE)
    assert editor.draft.deal.moves == record.match.latest.moves
    assert editor.status.text().startswith("This is the last deal of the record.")


def test_what_was_entered_is_there_the_next_time_or_the_player_is_told(opened, home):
    first = opened()
    first.cards.pack.button(PACK[5]).click()
    first.close()
    second = opened(preset("sochi"))
    assert second.draft == first.draft
    (home / "draft.json").unlink()
    (home / "draft.json").mkdir()
    second.cards.pack.button(PACK[6]).click()
    assert "will not be kept" in second.status.text()


def test_an_ending_is_set_up_from_just_the_cards_left(qtbot, opened):
    editor, hands = opened(preset("sochi")), ("AS KH 7D", "KS QS 8H", "AH 9D 8C")
    assert not editor.ending.isEnabled()
    for seat, hand in enumerate(hands):
        editor.change(editor.draft.given(seat, *read_cards(hand)))
    editor.ending.click()
    asked = QApplication.activeModalWidget()
    asked.leader.setCurrentIndex(1)
    asked.tricks[1].setValue(0)
    assert not asked.set_up.isEnabled()
    asked.tricks[1].setValue(1)
    asked.set_up.click()
    qtbot.waitUntil(lambda: editor.draft.deal is not None, timeout=PATIENCE)
    deal = editor.draft.deal
    assert list(map(set, deal.cards.hands)) == [set(read_cards(hand)) for hand in hands]
    assert (deal.table.won, deal.table.turn, editor.tabs.currentIndex()) == ((5, 1, 1), 1, MOVES)


def test_a_pasted_deal_keeps_its_agreement_until_it_is_played_again(qtbot, opened):
    editor = opened()
    paste(editor, "format: 2" + SEVEN_COLD + "agreed: 7 1 2\n")
    assert editor.draft.record().match.settled[0].deal.table.won == (7, 1, 2)
    with qtbot.waitSignal(editor.play_asked) as asked:
        editor.play.click()
    assert asked.args[0].match.deal.moves == ()


def test_the_game_for_two_gives_the_dummy_no_player(qtbot, opened):
    editor = opened(preset("sochi"))
    editor.setup_row.players.setCurrentIndex(0)
    editor.setup_row.players.activated.emit(0)
    editor.deal_rest.click()
    with qtbot.waitSignal(editor.play_asked) as asked:
        editor.play.click()
    assert editor.seat.count() == 2
    assert [player.bot for player in asked.args[0].players] == ["", "club", ""]
    assert asked.args[0].match.rules.dummy


def test_a_diagram_is_pasted_and_copied_with_forehand_first(opened):
    editor = opened(preset("sochi"))
    paste(editor, "Оля: ♠ТКД7 ♣В98 ♦10 7 ♥8\nПетя: ♠В10 ♣ТКД ♦ТКД ♥Т7\nИван: ♠98 ♣10 7 ♦В98 ♥КДВ")
    assert editor.draft.names[:3] == ("Оля", "Петя", "Иван")
    assert set(editor.draft.piles[TALON]) == set(read_cards("TH 9H"))
    editor.change(editor.draft.dealt_by(0))
    editor.copy_diagram.click()
    editor.paste.click()
    assert (editor.draft.names[:3], editor.draft.dealer) == (("Петя", "Иван", "Оля"), 2)
    paste(editor, "A: ♠AK\nB: ♠QX\nC: ♥AK")
    assert "QX" in editor.status.text()
    assert editor.draft.deal is not None
    paste(editor, "A: ♠AK\nB: ♠QJ\nC: ♥AK")
    assert editor.ending.isEnabled()
