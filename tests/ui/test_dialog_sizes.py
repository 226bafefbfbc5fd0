"""Every dialog fits a screen of 910 x 480 points, in every language, with no text cut off."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QScrollArea, QToolButton

from prefgui.game.draft import Draft
from prefgui.rules import preset
from prefgui.ui.common import controls, theme
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.editor import Editor
from prefgui.ui.packs import CardArt, Look
from prefgui.ui.review import Review
from prefgui.ui.rulebook import Rulebook
from prefgui.ui.settings.dialog import SettingsDialog
from prefgui.words import LANGUAGES, Words
from tests.ui.review.deals import TO_THE_LEAD, typed

SMALL_SCREEN = QSize(910, 480)
every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture
def art(qapp, monkeypatch):
    """On the small screen. No picture is rendered and no worker is started."""
    theme.apply("")
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SMALL_SCREEN)
    monkeypatch.setattr(JobRunner, "run", lambda *_, **__: None)
    monkeypatch.setattr(CardArt, "set_look", lambda *_: None)
    return CardArt(Look())


@pytest.fixture
def shown():
    dialogs = []

    def show(dialog):
        dialogs.append(dialog)
        dialog.show()
        return dialog

    yield show
    for dialog in dialogs:
        dialog.close()
        dialog.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def cut_off(dialog):
    """The texts that lack room, or that lie outside their parent. A page may scroll down, but not sideways."""
    for _ in range(3):  # each pass lays out one more level
        QApplication.processEvents()
    for widget in (*dialog.findChildren(QLabel), *dialog.findChildren(QAbstractButton)):
        if not widget.isVisible() or not widget.text():
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            fits = widget.height() >= widget.heightForWidth(widget.width())
        else:
            fits = widget.width() >= widget.sizeHint().width() or isinstance(widget, QToolButton)
        scrolls = widget.parent().objectName() == "qt_scrollarea_viewport"
        if not fits or not (scrolls or widget.parent().rect().contains(widget.geometry())):
            yield widget.text()
    for scroll in dialog.findChildren(QScrollArea):
        if scroll.isVisible() and scroll.horizontalScrollBar().maximum():
            yield f"a page is {scroll.horizontalScrollBar().maximum()} too wide"


def assert_fits(dialog):
    assert list(cut_off(dialog)) == []
    assert dialog.minimumSizeHint().expandedTo(dialog.size()) == controls.SMALLEST_DIALOG


@every_language
def test_the_settings_fit(art, shown, language):
    preferences = Preferences()
    preferences.change(bots=("", "", "beginner", "expert"))
    dialog = shown(SettingsDialog(None, preferences, Words(language), art, starting=False))
    for variant in ("illustrated", "croatian", "serbian", "leningrad"):  # the longest options and prices
        preferences.change(rules=f"{variant} players=4")
        assert_fits(dialog)
    for tab in range(1, dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(tab)
        assert_fits(dialog)


@every_language
def test_the_review_and_the_rulebook_fit(art, shown, language):
    record = typed("moves: pass bid:1 pass discard:9C,8C declare:spades home home\n")
    review = shown(Review(None, art, Words(language), record, 0))
    review.go(4)
    assert_fits(review)
    assert_fits(shown(Rulebook(None, art, Words(language, rules=preset("sochi")))))


@every_language
def test_the_editor_fits(art, shown, language):
    editor = shown(Editor(None, art, Words(language), preset("austrian").changed(players=4)))
    assert_fits(editor)
    editor.change(Draft.of(typed(TO_THE_LEAD)))
    editor.analyse.click()
    assert_fits(editor)


def test_a_dialog_grows_with_a_large_screen(qtbot, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(3840, 2160))
    dialog = QDialog()
    controls.make_large_window(dialog, "")
    assert 1700 < dialog.height() < 2100
    assert 2600 < dialog.width() < 3800
