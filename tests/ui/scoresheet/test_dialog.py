import errno
import os
from dataclasses import replace
from random import Random
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from prefgui.game.totals import running_totals, score_text
from prefgui.records import Player, Record
from prefgui.rules import RASPASY, VARIANTS, Call, CardlessDeal, Match, preset, shuffled
from prefgui.ui.controllers.ranking_panel import RankingPanel
from prefgui.ui.scoresheet.printing import print_sheet
from prefgui.words import Words
from tests.records.matches import played
from tests.rules.random_matches import random_cardless_deal, random_rules

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def texts(grid):
    return [[cell.text for cell in grid.content.row(row)] for row in range(grid.content.rows)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_shows_its_deals_and_results(sheet_of, variant):
    record = played(variant, 4)
    sheet = sheet_of(record)
    sheet.grab()
    assert [row[0] for row in texts(sheet.deals) if row[0]] == [str(n + 1) for n in range(len(record.match.settled))]
    assert texts(sheet.reckoning)[-1][1:] == [score_text(result, Words()) for result in record.match.results]


@pytest.mark.parametrize("variant", ["austrian", "sochi", "serbian"])
def test_a_match_with_no_finished_deal(sheet_of, qtbot, variant):
    sheet = sheet_of(played(variant))
    sheet.show_record(Record.of(Match.start(preset(variant))), Words())
    sheet.grab()
    for widget in (sheet.paper, sheet.deals):
        qtbot.keyClick(widget, Qt.Key.Key_Down)
    assert sheet.selected is None
    assert not sheet.review.isEnabled() and not sheet.replay.isEnabled()


def test_the_keyboard_picks_a_deal_to_review_or_play_again(sheet_of, qtbot):
    record = played("austrian")
    sheet, asked = sheet_of(record), []
    sheet.review_asked.connect(lambda deal: asked.append(("review", deal)))
    sheet.replay_asked.connect(lambda deal: asked.append(("replay", deal)))
    qtbot.keyClick(sheet.deals, Qt.Key.Key_Up)
    qtbot.keyClick(sheet.deals, Qt.Key.Key_Return)
    qtbot.mouseClick(sheet.replay, Qt.MouseButton.LeftButton)
    assert asked == [("review", 4), ("replay", 4)]
    assert not sheet.isVisible()
    reasons = [sheet.entries.content.row(row)[0].note for row in range(sheet.entries.content.rows)]
    assert reasons == [Words()(entry.reason) for entry in record.match.settled[4].entries]


def test_the_selection_follows_the_match_until_the_player_goes_back(sheet_of):
    whole = played("austrian")

    def after(deals):
        return replace(whole, match=replace(whole.match, settled=whole.match.settled[:deals]))

    sheet = sheet_of(after(3))
    sheet.show_record(after(4), Words())
    assert sheet.selected == 3
    sheet.select(1)
    sheet.show_record(after(5), Words())
    assert sheet.selected == 1
    sheet.show_record(after(1), Words())
    assert sheet.selected == 0


def test_names_show_as_typed_and_widen_the_window_only_up_to_a_limit(sheet_of):
    record = replace(played("austrian", players=4), assisted=frozenset({0}))
    sheet = sheet_of(record)
    assert [column.heading for column in sheet.deals.content.columns[4:8]] == list(record.names)
    assert "&lt;b&gt;" in sheet.deals.model().headerData(5, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)
    shorter = sheet_of(replace(record, players=tuple(Player(name[:16]) for name in record.names)))
    assert sheet.minimumSizeHint().width() == shorter.minimumSizeHint().width() < 1024
    assert (
        sheet.deals.model().index(1, 0).data(Qt.ItemDataRole.AccessibleTextRole) == "1, Assisted: a move was taken back"
    )


def test_a_serbian_contract_shows_its_doublings_and_refa(sheet_of):
    record = played("serbian", 20, bule=500)
    contracts, seen = [row[1] for row in texts(sheet_of(record).deals)], set()
    for text, settled in zip(contracts, record.match.settled, strict=True):
        table = settled.deal.table
        if text.startswith(("✓", "✗")):
            times = 2 ** (sum(table.doublings) + bool(table.standing.marks[table.declarer]))
            assert text.partition("×")[2] == ("" if times == 1 else str(times))
            seen.add(times)
    assert len(seen) > 2


def test_the_deals_of_four_fit_a_narrow_window(sheet_of, qtbot):
    sheet = sheet_of(played("balkan", players=4))
    sheet.resize(700, 480)
    qtbot.waitUntil(lambda: sheet.deals.width() < 700)
    assert sheet.deals.horizontalHeader().length() <= sheet.deals.viewport().width()


@pytest.mark.parametrize(("button", "name", "start"), [("export", "a.csv", '\ufeff"Deal"'), ("print", "a.pdf", "%PDF")])
def test_the_buttons_save_a_file(sheet_of, qtbot, tmp_path, button, name, start):
    sheet = sheet_of(played("sochi"))
    qtbot.mouseClick(getattr(sheet, button), Qt.MouseButton.LeftButton)
    chooser = sheet.findChild(QFileDialog)
    with qtbot.waitSignal(sheet.saver.ended, timeout=30_000):
        chooser.findChild(QLineEdit).setText(str(tmp_path / "a"))
        chooser.accept()
    assert (tmp_path / name).read_bytes().startswith(start.encode())
    assert sheet.status.text() == f"Saved as {name}."


@pytest.mark.parametrize("kind", ["csv", "pdf"])
def test_a_failure_to_save_names_the_file_and_the_cause(sheet_of, qtbot, tmp_path, kind):
    record, path = played("austrian"), tmp_path / "gone" / f"a.{kind}"
    sheet = sheet_of(record)
    with qtbot.waitSignal(sheet.saver.ended, timeout=30_000):
        sheet.saver.save(kind, record, Words(), path)
    assert sheet.findChild(QMessageBox).text() == f"{path} could not be saved: No such file or directory."
    assert sheet.export.isEnabled()


@pytest.mark.parametrize("kind", ["csv", "pdf"])
def test_a_disk_that_fills_up_leaves_the_old_file(sheet_of, qtbot, tmp_path, monkeypatch, kind):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    record, path = played("austrian"), tmp_path / f"a.{kind}"
    sheet = sheet_of(record)
    path.write_text("old")
    with qtbot.waitSignal(sheet.saver.ended, timeout=30_000):
        sheet.saver.save(kind, record, Words(), path)
    assert "could not be saved" in sheet.findChild(QMessageBox).text()
    assert path.read_text() == "old"


@pytest.mark.parametrize("variant", ["austrian", "viennese", "danube", "sochi", "serbian"])
def test_each_row_and_the_reckoning_show_the_running_totals(sheet_of, variant):
    whole = played(variant)
    match = replace(whole.match, over=False)
    sheet = sheet_of(replace(whole, match=match))
    expected = [
        [score_text(total, Words()) for total in running_totals(match, n + 1)] for n in range(len(match.settled))
    ]
    assert [row[4:7] for row in texts(sheet.deals) if row[0]] == expected
    assert texts(sheet.reckoning)[-1] == ["Total", *expected[-1]]
    assert all(row[4:7] == ["", "", ""] for row in texts(sheet.deals) if not row[0])


def test_the_pot_is_settled_in_lines_of_its_own_only_at_the_end(sheet_of):
    record = played("austrian")
    running = replace(record, match=replace(record.match, over=False))
    assert [row[0] for row in texts(sheet_of(running).reckoning)] == ["Total"]
    for ended in (record, replace(running, stopped=True)):
        headings = [row[0] for row in texts(sheet_of(ended).reckoning)]
        assert headings == ["From the deals", "Paid into the pot", "Share of the pot", "Result"]


@pytest.mark.parametrize("language", ["en", "de", "hu", "hr", "sr", "ru"])
@pytest.mark.parametrize("variant", ["croatian", "sochi", "serbian"])
def test_the_window_fits_a_small_screen(sheet_of, variant, language):
    record = played(variant, players=4)
    sheet = sheet_of(record)
    sheet.show_record(record, Words(language))
    least = sheet.layout().totalMinimumSize()
    assert least.width() <= 910 and least.height() <= 450


def test_right_to_left_names_are_isolated_from_their_tricks(sheet_of):
    record = replace(played("austrian"), players=(Player("דוד"), Player("שרה"), Player("Anna")))
    deals = sheet_of(record).deals.content
    tricks = next(cell for row in range(deals.rows) if (cell := deals.row(row)[3]).text)
    assert tricks.description.startswith("\u2068דוד\u2069 ")


def test_the_game_for_two_has_no_column_for_the_dummy(sheet_of):
    record = played("sochi", 8, dummy=True)
    sheet = sheet_of(record)
    for grid in (sheet.deals, sheet.reckoning):
        assert [column.heading for column in grid.content.columns][-2:] == list(record.names[:2])
        assert {len(row) for row in texts(grid)} == {len(grid.content.columns)}
    assert {sum(map(int, row[3].split(" / "))) for row in texts(sheet.deals) if row[3]} == {10}
    assert {(field.seat, field.other) for field in sheet.paper.drawing.fields} == {(0, None), (1, None), (0, 1), (1, 0)}


def test_agreed_deals_and_those_without_cards_are_marked_and_the_latter_not_reviewed(sheet_of):
    rules = preset("sochi")
    match = Match.start(rules).dealt(2, shuffled(1, 1, 3, 2))
    for _ in range(3):
        match = match.apply(Call.PASS)
    match = match.agree((3, 3, 4))
    sheet = sheet_of(Record.of(match.scored(CardlessDeal(0, contract=RASPASY, tricks=(5, 5, 0)))))
    assert [(row[0], row[3]) for row in texts(sheet.deals)] == [("= 1", "3 / 3 / 4"), ("° 2", "5 / 5 / 0")]
    assert not sheet.review.isEnabled() and not sheet.replay.isEnabled()
    sheet.select(0)
    assert sheet.review.isEnabled() and sheet.replay.isEnabled()


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_house_rules_and_form_of_deal_are_shown_printed_and_ranked(sheet_of, variant):
    rng = Random(variant)
    match = Match.start(random_rules(rng, variant))
    while len(match.settled) < 5 and not match.over:
        match = match.scored(random_cardless_deal(rng, match))
    record, words = replace(Record.of(match), stopped=True), Words(rules=match.rules)
    sheet, pdf = sheet_of(record), QBuffer()
    sheet.grab()
    live = match.rules.live_seats
    assert texts(sheet.reckoning)[-1][1:] == [score_text(match.results[seat], words) for seat in live]
    pdf.open(QBuffer.OpenModeFlag.WriteOnly)
    list(print_sheet(record, words, pdf))
    assert bytes(pdf.data().data()).startswith(b"%PDF")
    assert RankingPanel(record, words, ()).accessibleDescription().count(";") == len(live) - 1
