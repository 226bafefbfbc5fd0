import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from prefgui.coach.principles import Principle
from prefgui.ui.common.linked_label import linked_label
from prefgui.words import Words


class Opener(QWidget):
    def __init__(self, label):
        super().__init__()
        self.opened = []
        QVBoxLayout(self).addWidget(label)

    def open_link(self, link):
        self.opened.append(link if isinstance(link, Principle) else link.name.text)


@pytest.fixture
def shown(qtbot):
    def show(label):
        window = Opener(label)
        qtbot.addWidget(window)
        window.show()
        return window

    return show


def test_the_keyboard_reaches_each_term_and_the_principle(shown):
    label = linked_label("Ruffing keeps your guards.", Words(), Principle.GUARDS)
    window = shown(label)
    for _ in range(3):
        QTest.keyClick(label, Qt.Key.Key_Return)
        QTest.keyClick(label, Qt.Key.Key_Right)
    assert window.opened == ["Ruff", "Guard", Principle.GUARDS]


def test_a_click_opens_the_term(shown):
    label = linked_label("Ruffing", Words())
    window = shown(label)
    QTest.mouseClick(label, Qt.MouseButton.LeftButton, pos=QPoint(12, label.height() // 2))
    assert window.opened == ["Ruff"]


def test_a_name_stays_text(qtbot):
    names = ("<a href='term:0'>Al</a> &amp;", "Trump")
    text = f"{names[0]} and  Trump\nwait."
    label, document = linked_label(text, Words(names=names)), QTextDocument()
    document.setHtml(QLabel.text(label))
    assert document.toPlainText() == label.text() == label.accessibleName() == text
    assert not label.links
