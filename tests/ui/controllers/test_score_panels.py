from dataclasses import replace
from fractions import Fraction

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint
from PySide6.QtWidgets import QLabel, QScrollArea

from prefgui.game.level_advice import LevelAdvice
from prefgui.game.totals import running_totals, score_text
from prefgui.records import Player
from prefgui.rules import Message
from prefgui.ui.controllers.confetti import DURATION, Confetti
from prefgui.ui.controllers.ranking_panel import RankingPanel
from prefgui.ui.controllers.score_chart import MOST_DESCRIBED, ScoreChart, spread
from prefgui.ui.controllers.score_panel import GAIN, LOSS, VICTORY, PortraitBadge
from prefgui.ui.controllers.settlement_panel import SettlementPanel
from prefgui.ui.table.geometry import TableGeometry
from prefgui.words import Words
from tests.records.matches import played
from tests.ui import deals

NAMES, PORTRAITS = ("", "Anna", "Bruno", "Katharina"), ("student", "lady", "professor", "farmer")
LANGUAGES = ("en", "de", "hu", "hr", "sr", "ru")
DEAL_BUTTONS = ("Review", "Play again", "Score sheet", "End the match", "Next deal")


@pytest.fixture
def table(open_window):
    return open_window(record=deals.TO_LEAD).table


def words_for(match, listener=0, language="en", names=NAMES):
    return Words(language, rules=match.rules, names=names[: match.rules.players], listener=listener)


def settlement(table, match, index, words):
    portraits, totals = PORTRAITS[: match.rules.players], running_totals(match, index + 1)
    return SettlementPanel(match.settled[index], table.art, words, portraits=portraits, totals=totals)


def ranking(record, person, language="en"):
    """With one person, who reads the panel."""
    seats = range(record.match.rules.players)
    record = replace(record, players=tuple(Player(NAMES[seat], "" if seat == person else "club") for seat in seats))
    return RankingPanel(record, words_for(record.match, person, language), PORTRAITS[: len(seats)])


def texts(panel):
    return [each.text() for each in panel.findChildren(QLabel)]


def places(record):
    return sorted(range(record.match.rules.players), key=lambda seat: -record.match.results[seat])


def test_a_gain_and_a_loss_look_different_and_the_totals_are_the_running_ones(table):
    match, seen = played("austrian", 12).match, set()
    for index, settled in enumerate(match.settled):
        panel, change = settlement(table, match, index, words_for(match)), settled.changes[0]
        expected = (f"You win {change}", GAIN, "pleased") if change > 0 else (f"You lose {-change}", LOSS, "dismayed")
        shown = (panel.verdict.text(), panel.tone, panel.findChild(PortraitBadge).mood)
        assert shown == (expected if change else ("No gain, no loss", "", ""))
        assert panel.verdict.text() in panel.accessibleName()
        totals = [f"Total {score_text(total, Words())}" for total in running_totals(match, index + 1)]
        assert [text for text in texts(panel) if text.startswith("Total")] == totals
        assert all(Words()(entry.reason) in texts(panel) for entry in settled.entries)
        seen.add(panel.tone)
    assert seen == {GAIN, LOSS, ""}


def test_at_a_shared_screen_the_declarer_is_featured_and_a_practice_deal_has_no_totals(table):
    match = played("austrian", 12).match
    settled = next(each for each in match.settled if each.deal.table.declarer == 1 and each.changes[1] < 0)
    panel = SettlementPanel(settled, table.art, words_for(match, listener=None))
    assert panel.verdict.text() == f"Anna loses {-settled.changes[1]}"
    assert not any(text.startswith("Total") for text in texts(panel))


def test_a_refill_is_a_note_and_no_payment(table):
    matches = (played("austrian", 6, number, players=3, stake=1).match for number in range(1, 25))
    match, index = next((each, n) for each in matches for n, settled in enumerate(each.settled) if settled.refill)
    shown = texts(settlement(table, match, index, words_for(match)))
    assert "New stake" not in shown
    assert any(f"each player puts in {-match.settled[index].refill[0].amount}:" in text for text in shown)


def test_right_to_left_names_are_isolated_wherever_they_are_joined(table):
    record, names = played("austrian"), ("דוד", "שרה", "יעל")
    words = words_for(record.match, None, names=names)
    for panel in (settlement(table, record.match, 0, words), RankingPanel(record, words, PORTRAITS)):
        joined = [text for text in texts(panel) if text not in names and any(name in text for name in names)]
        assert joined
        assert all(text.count(name) == text.count(f"\u2068{name}\u2069") for text in joined for name in names)


def overflow(table, panel, buttons, words):
    """How far the panel scrolls on the smallest table, across and down."""
    for text in buttons:
        panel.add_button(words(Message(text)), lambda: None)
    table.show_panel(panel)
    panel.fit(TableGeometry(910, 440))
    area = panel.findChild(QScrollArea)
    room, page = area.maximumViewportSize(), area.widget().layout()
    across = max(page.minimumSize().width() - room.width(), panel.minimumSizeHint().width() - 910, 0)
    down = max(page.totalMinimumHeightForWidth(room.width()) - room.height(), 0)
    table.close_panels(panel)
    return across, down


@pytest.mark.parametrize(("variant", "players"), [("austrian", 3), ("croatian", 4), ("sochi", 4), ("serbian", 3)])
def test_the_panels_fit_the_smallest_table_in_every_language(table, variant, players):
    record = played(variant, 12, players=players)
    match = record.match
    longest = max(range(len(match.settled)), key=lambda index: len(match.settled[index].entries))
    for language in LANGUAGES:
        words = words_for(match, language=language)
        assert overflow(table, settlement(table, match, longest, words), DEAL_BUTTONS, words) == (0, 0), language
        assert overflow(table, ranking(record, 0, language), DEAL_BUTTONS[:3], words) == (0, 0), language
        advising = ranking(record, 0, language)
        advising.suggest_level(LevelAdvice("club", True, 3, 4), lambda: None)
        assert overflow(table, advising, DEAL_BUTTONS[:3], words) == (0, 0), language


def test_winning_losing_and_a_tie_are_told_apart(qapp):
    record = played("austrian")
    first, second, third = places(record)
    won, close, lost = (ranking(record, seat) for seat in (first, second, third))
    gap = record.match.results[first] - record.match.results[second]
    assert (won.accessibleName(), won.tone) == ("You win the match", VICTORY)
    assert won.remark.text() == f"Well played! The winning margin is {gap}."
    assert close.remark.text().startswith(f"You come second, {gap} behind.")
    assert lost.remark.text().endswith("Better luck next time!") and close.tone == lost.tone == ""
    assert lost.findChild(PortraitBadge).name == PORTRAITS[first]
    level = replace(record.match, standing=replace(record.match.standing, units=(-90, -90, -120), pot=300))
    tied = ranking(replace(record, match=level), 0)
    assert (tied.accessibleName(), tied.remark.text()) == ("The match is tied", "First place is shared: You and Anna.")


@pytest.mark.parametrize(("variant", "lines"), [("austrian", 3), ("viennese", 2), ("sochi", 2), ("serbian", 2)])
def test_a_screen_reader_gets_lines_that_add_up_to_the_result(qapp, variant, lines):
    record = played(variant, players=4)
    panel = ranking(record, 0)
    read = [each.accessibleName() for each in panel.findChildren(QLabel) if each.accessibleName().startswith("Anna,")]
    *parts, result = (Fraction(text.rpartition(" ")[2].replace("−", "-")) for text in read[1:])
    assert len(parts) == lines and sum(parts) == result == record.match.results[1]
    assert (parts[0] if record.match.rules.has_pot else result) == running_totals(record.match)[1]
    after_two = score_text(running_totals(record.match, 2)[1], Words())
    assert f"Anna {after_two};" in panel.chart.accessibleDescription().splitlines()[1]


def test_the_chart_reads_out_the_deal_under_the_pointer_and_samples_a_long_match(qtbot):
    chart = ScoreChart([(Fraction(deal), Fraction(-deal), Fraction()) for deal in range(1001)], Words(names=NAMES))
    qtbot.addWidget(chart)
    chart.resize(500, 240)
    chart.show()
    qtbot.mouseMove(chart, QPoint(250, 100))
    qtbot.waitUntil(lambda: chart.pointed is not None)
    assert 400 < chart.pointed < 600
    described = chart.accessibleDescription().splitlines()
    assert len(described) <= MOST_DESCRIBED + 1 and described[-1].startswith("Deal 1000:")


def test_the_names_beside_the_chart_keep_apart():
    assert spread([50, 10, 50, 98], gap=15, last=100) == [50, 10, 65, 98]
    assert spread([100, 100, 100], gap=15, last=100) == [70, 85, 100]


def won_match(open_window, speed):
    driver = open_window(record=deals.TO_LEAD)
    driver.play_deal()
    driver.table.card_scene.speed = speed
    driver.press("End the match")
    assert driver.button("Keep playing")
    driver.press("End the match")
    assert driver.panel.accessibleName() == "You win the match"
    return driver


def test_a_win_is_celebrated_once_and_nothing_runs_afterwards(open_window, qtbot):
    driver = won_match(open_window, speed=1)
    confetti = driver.panel.findChild(Confetti)
    assert confetti.animation.state() is QAbstractAnimation.State.Running
    with qtbot.waitSignal(confetti.destroyed):
        confetti.animation.setCurrentTime(DURATION - 50)
    driver.controller.snap()
    assert isinstance(driver.panel, RankingPanel) and not driver.panel.findChild(Confetti)


def test_without_animation_there_is_no_confetti_and_a_rematch_is_one_click(open_window):
    driver = won_match(open_window, speed=0)
    old = driver.game.record
    assert not driver.panel.findChild(Confetti)
    driver.press("Rematch")
    new = driver.game.record
    assert (new.match.rules, new.players) == (old.match.rules, old.players)
    assert not new.over and new.match.deals[0].as_dealt != old.match.deals[0].as_dealt
