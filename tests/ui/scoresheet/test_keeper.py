from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from prefgui import records
from prefgui.game.deal_entry import DealEntry, Subject
from prefgui.game.real_table import RealTable
from prefgui.game.settings import rules_from_text
from prefgui.game.totals import score_text
from prefgui.rules import VARIANTS, Match, Suit
from prefgui.ui.common import theme
from prefgui.ui.history import History
from prefgui.ui.scoresheet.keeper.window import KeeperWindow
from prefgui.ui.scoresheet.keeper.wording import options
from prefgui.words import LANGUAGES, Words
from tests.game.evenings import NAMES, evening
from tests.game.stages import full_disk
from tests.rules.random_matches import random_rules
from tests.ui.scoresheet.keeping import KeeperDriver
from tests.ui.test_dialog_sizes import cut_off

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
PEOPLE = ("",) * 4  # so that no computer player starts a worker


@pytest.fixture
def keeping(open_window):
    return lambda rules="sochi": KeeperDriver(open_window(rules=rules, bots=PEOPLE))


@pytest.fixture
def window_of(qtbot):
    def shown(table, language="en"):
        theme.apply("")
        window = KeeperWindow(None, table, Words(language))
        qtbot.addWidget(window)
        window.resize(894, 440)
        window.show()
        return window

    return shown


def ordinary(question, buttons):
    """A low game, defended by both, made with six tricks; the first defender takes two."""
    if question.subject is Subject.TRICKS:
        return buttons[6 if question.seat == question.table.declarer else 2]
    if question.subject is Subject.GAME and not question.table.rules.bids_name_tricks:
        clubs = [button for button in buttons if button.label.suit is Suit.CLUBS]
        return clubs[question.table.rules.has_offers]  # there the widow is taken only after all have passed
    return buttons[0]


@pytest.mark.parametrize("by_keys", [False, True])
@pytest.mark.parametrize("rules", [*VARIANTS, "sochi dummy=yes", "leningrad players=4 dealer_whists=yes talon_pay=yes"])
def test_an_ordinary_deal_takes_six_clicks_or_keys_at_most(window_of, qtbot, rules, by_keys):
    rules = rules_from_text(rules)
    window, presses = window_of(RealTable.new(rules, NAMES[: len(rules.live_seats)])), 0
    while not window.table.match.settled:
        button = ordinary(window.panel.entry.question, window.panel.buttons)
        presses += len(button.keys) if by_keys else 1
        assert presses <= 6
        qtbot.keyClicks(window.panel, button.keys) if by_keys else qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    assert 6 in window.table.match.latest.table.won


@pytest.mark.parametrize("variant", VARIANTS)
def test_exactly_the_possible_answers_are_offered_each_with_its_own_label_and_keys(variant):
    rng = Random(variant)
    for _ in range(5):
        match = Match.start(random_rules(rng, variant))
        entry, words = DealEntry(match, match.next_dealer), Words(rules=match.rules)
        while question := entry.question:
            offered = [option for row in options(question, words) for option in row if option.possible]
            assert len(offered) == len(question.answers) == len({option.label.full_text for option in offered})
            assert {option.answer for option in offered} == set(question.answers)
            assert all(sum(other.keys.startswith(one.keys) for other in offered) == 1 for one in offered)
            entry = entry.answer(rng.choice(question.answers))


def test_an_evening_is_entered_and_corrected_while_the_match_on_the_screen_stays(keeping):
    keeper = keeping("sochi pulya=30 exit=6")
    main = keeper.driver.window
    game, settings = main.matches.match, main.preferences.now
    keeper.begin()
    keeper.click("Vera", "7 hearts", "Both", "5", "3")
    assert keeper.match.standing.gora == (8, 0, 0)
    assert keeper.window.heading.text() == "Deal 2: Vera deals"
    keeper.enter_deals(19, Random(1))
    told = [deal.cardless for deal in keeper.match.deals]
    keeper.window.sheets.select(0)
    keeper.click("Correct…", "5, Vera: how many tricks?", "7", "2", "Correct it")
    assert keeper.match.settled[0].standing.pulya == (4, 0, 0)
    assert [deal.cardless for deal in keeper.match.deals[1:]] == told[1:] and len(told) == 20
    assert [tile.total for tile in keeper.window.sheets.board.tiles] == [
        score_text(r, Words()) for r in keeper.match.results
    ]
    assert records.load(keeper.keeper.store.unfinished()[0].path) == keeper.window.table.record
    assert main.matches.match is game and main.preferences.now == settings


def test_the_tables_rules_are_not_those_of_the_next_match_and_two_can_play_only_where_the_rules_allow(keeping):
    keeper = keeping("austrian")
    setup = keeper.setup
    assert not setup.count.model().item(0).isEnabled()
    variants = setup.rules.variants
    variants.setCurrentItem(variants.findItems("Sochi", Qt.MatchFlag.MatchContains)[0])
    keeper.begin(NAMES[:2])
    assert keeper.match.rules == rules_from_text("sochi dummy=yes")
    assert [tile.name for tile in keeper.window.sheets.board.tiles] == ["Vera", "Boris"]
    assert keeper.driver.window.preferences.now.rules == "austrian"


def test_keys_work_wherever_the_focus_is_and_an_impossible_one_does_nothing(keeping, qtbot):
    keeper = keeping().begin()
    window = keeper.window
    window.first_dealer.setCurrentIndex(0)
    window.first_dealer.activated.emit(0)
    for widget, key in zip((window.sheets.paper, window.sheets.deals, window.entries), "274", strict=True):
        qtbot.keyClick(widget, key)
    keeper.type("18")
    qtbot.keyClick(window.panel, Qt.Key.Key_Backspace)
    keeper.type("79")
    assert window.panel.so_far.text() == "Boris · 7 hearts · Both · 7"
    keeper.type("2")
    assert (keeper.match.latest.table.dealer, keeper.match.latest.table.won) == (0, (1, 7, 2))
    keeper.type("1")
    for _ in range(2):
        qtbot.keyClick(window.panel, Qt.Key.Key_Escape)
    assert window.isVisible() and not window.panel.busy


def test_a_correction_that_makes_a_later_deal_impossible_changes_nothing(keeping):
    keeper = keeping().begin()
    keeper.click("Vera", "6 spades", "Nobody", "Boris", "6 clubs", "Nobody")
    before = keeper.window.table.record
    keeper.window.sheets.select(0)
    keeper.click("Correct…", "Vera, Who played?", "Raspasy", "3", "3", "Correct it")
    assert keeper.window.notice.text().startswith("Deal 2 no longer fits: after raspasy the lowest game is 7.")
    assert keeper.window.table.record is before and keeper.window.panel.entry.deal
    keeper.click("Cancel")
    keeper.window.sheets.select(1)
    keeper.click("Take back", "Put deal 2 back")
    assert keeper.window.table.record == before


def test_the_rules_and_names_can_be_changed_if_the_deals_still_fit(keeping):
    keeper = keeping().begin()
    keeper.click("Vera", "6 spades", "Gleb, Alone", "7")
    assert keeper.match.standing.gora == (0, 0, 2)
    keeper.window.commands["revise"].trigger()
    keeper.setup.rules.rows["duty"].control.setCurrentIndex(1)
    keeper.begin(("Vera", "Boris", "Lev"))
    assert keeper.match.standing.gora == (0, 0, 1) and keeper.window.sheets.board.tiles[2].name == "Lev"
    revised = keeper.window.table.record
    assert records.load(keeper.keeper.store.unfinished()[0].path) == revised
    keeper.window.commands["revise"].trigger()
    keeper.begin(NAMES)
    assert "number of players cannot change" in keeper.window.notice.text()
    assert keeper.window.table.record is revised


def test_a_finished_table_is_kept_and_opens_here_from_the_history(keeping, qtbot):
    keeper = keeping().begin()
    keeper.enter_deals(3, Random(1))
    keeper.window.commands["end"].trigger()
    assert keeper.window.heading.text() == "Final result" and keeper.window.sheets.reckoning.isVisible()
    finished = keeper.window.table.record
    keeper.click("New match…")
    keeper.begin(NAMES).enter_deals(1, Random(1))
    game = keeper.driver.game
    keeper.driver.command("history")
    history = keeper.driver.window.findChild(History)
    qtbot.waitUntil(history.open_match.isEnabled, timeout=60_000)
    assert history.matches.content.row(0)[1].note == "Real table"
    keeper.driver.press("Score sheet", history)
    assert keeper.window.table.record == finished and keeper.driver.game is game
    keeper.window.commands["back"].trigger()
    assert len(keeper.match.settled) == 1


def test_an_opened_file_asks_about_the_unfinished_table_which_can_be_resumed(keeping, tmp_path):
    keeper = keeping().begin()
    keeper.enter_deals(2, Random(1))
    first, other = keeper.window.table.record, evening("serbian", 3).record
    (tmp_path / "other.pref").write_text(records.write(other), encoding="utf-8")
    keeper.driver.window.files.open(tmp_path / "other.pref")
    keeper.driver.press("Keep it for later")
    assert keeper.window.table.record == other
    keeper.driver.command("unfinished")
    QApplication.activeModalWidget().grid.choose(1)
    keeper.driver.press("Resume this match")
    assert keeper.window.table.record == first


def test_a_score_that_cannot_be_saved_says_so_and_is_not_lost_by_quitting(keeping, qtbot, tmp_path):
    keeper = keeping().begin()
    main = keeper.driver.window
    with full_disk("autosave"):
        keeper.enter_deals(2, Random(1))
        assert "cannot be saved automatically" in keeper.window.notice.text()
        assert not main.close()
        keeper.driver.press("Save as…")
        keeper.driver.choose_file(keeper.window.findChild(QFileDialog), tmp_path / "kept.pref")
        qtbot.waitUntil(main.isHidden)
    assert len(records.load(tmp_path / "kept.pref").match.settled) == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fits_the_smallest_screen_with_the_longest_questions(window_of, qtbot, language):
    for rules in ("sochi no_talon=yes players=4", "illustrated", "balkan"):
        window = window_of(evening(rules, 2), language)
        for _ in range(3):
            assert [text for text in cut_off(window) if text not in [b.text() for b in window.panel.buttons]] == []
            assert window.minimumSizeHint().expandedTo(window.size()).toTuple() == (894, 440)
            assert min(button.height() for button in window.panel.buttons) >= 24
            next(button for button in window.panel.buttons if button.isEnabled()).click()
