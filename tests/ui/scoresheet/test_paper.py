from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from prefgui.rules import Account
from prefgui.ui.scoresheet.bule import crosses_zero
from prefgui.ui.scoresheet.drawing import ELLIPSIS
from prefgui.ui.scoresheet.figures import SheetField, figures
from prefgui.ui.scoresheet.paper import DRAW
from prefgui.words import Words
from tests.records.matches import played

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
TABLES = [("sochi", 2), ("sochi", 3), ("rostov", 4), ("serbian", 3), ("serbian", 4)]


def seats(players):
    return {"dummy": True} if players == 2 else {"players": players}


def long_match(variant, players):
    return played(variant, 70, **seats(players), **({"bule": 500} if variant == "serbian" else {"pulya": 100}))


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_each_total_is_the_one_before_and_its_entries(variant, players):
    match = long_match(variant, players).match
    for field, run in figures(match).items():
        totals = [figure for figure in run if not figure.is_refa]
        start = match.rules.bule if field.account is Account.BULE else 0
        assert [figure.before for figure in totals] == [start, *(figure.total for figure in totals[:-1])]


@pytest.mark.parametrize("size", [(410, 280), (900, 700)])
@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_a_deals_figures_are_always_in_view_and_none_overlap(qapp, variant, players, size):
    match, area = long_match(variant, players).match, QRectF(0, 0, *size)
    runs = figures(match)
    for deal in range(0, len(match.settled), 6):
        marks = DRAW[match.rules.book](area, match, runs, Words(), deal).figures
        shown = [mark.figure for mark in marks if mark.text.text != ELLIPSIS]
        assert all(figure in shown for run in runs.values() for figure in run if figure.deal == deal)
    areas = [mark.area.adjusted(0.5, 0.5, -0.5, -0.5) for mark in marks]
    assert all(map(area.contains, areas))
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))


@pytest.mark.parametrize(("variant", "account", "left"), [("sochi", Account.WHISTS, 1), ("serbian", Account.SUPE, 2)])
def test_what_is_written_against_the_left_opponent_stands_on_the_left(sheet_of, variant, account, left):
    across = {mark.figure.field: mark.area.left() for mark in sheet_of(long_match(variant, 3)).paper.drawing.figures}
    assert across[SheetField(account, 0, left)] < across[SheetField(account, 0, 3 - left)]


def test_refa_marks_are_struck_out_as_they_are_spent():
    match = long_match("serbian", 3).match
    for seat in range(3):
        marks = [figure for figure in figures(match)[SheetField(Account.BULE, seat)] if figure.is_refa]
        assert len(marks) == match.standing.refas > 0
        assert sum(mark.spent is None for mark in marks) == match.standing.marks[seat]
        assert all(match.settled[mark.spent].deal.table.declarer == seat for mark in marks if mark.spent)


def test_the_hat_goes_on_at_the_first_negative_bule():
    runs = figures(played("serbian", 20, 5, bule=5).match).values()
    first_negative = [next(figure for figure in run if figure.total < 0) for run in runs if run[-1].total < 0]
    assert first_negative
    assert all(map(crosses_zero, first_negative))


@pytest.mark.parametrize("variant", ["sochi", "serbian"])
def test_a_figure_is_traced_by_hover_and_click(sheet_of, qtbot, variant):
    sheet = sheet_of(played(variant))
    mark = min(sheet.paper.drawing.figures, key=lambda mark: mark.figure.deal)
    point, reason = mark.area.center().toPoint(), Words()(mark.figure.entries[0].reason)
    QApplication.sendEvent(sheet.paper, QHelpEvent(QEvent.Type.ToolTip, point, sheet.paper.mapToGlobal(point)))
    assert f"Deal {mark.figure.deal + 1}:" in QToolTip.text()
    qtbot.mouseClick(sheet.paper, Qt.MouseButton.LeftButton, pos=point)
    assert sheet.selected == mark.figure.deal
    assert reason in sheet.trace.text() and reason in sheet.paper.accessibleDescription()


@pytest.mark.parametrize(("variant", "players"), TABLES)
def test_the_arrow_keys_reach_every_figure(sheet_of, qtbot, variant, players):
    record = played(variant, 8, **seats(players))
    sheet, runs, reached = sheet_of(record), figures(record.match), set()
    along, across = (Qt.Key.Key_Right, Qt.Key.Key_Down)[:: -1 if sheet.paper.drawing.downward else 1]
    for _ in runs:
        qtbot.keyClick(sheet.paper, across)
        qtbot.keyClick(sheet.paper, Qt.Key.Key_Home)
        for _ in runs[sheet.paper.picked.field]:
            reached.add(sheet.paper.picked)
            assert sheet.selected == sheet.paper.picked.deal
            qtbot.keyClick(sheet.paper, along)
    assert reached == {figure for run in runs.values() for figure in run}
