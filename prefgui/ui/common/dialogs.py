"""Questions and file choosers. Each returns at once and answers through a callback: none runs a nested event loop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtGui import QImageReader, QPixmap
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from prefgui.places import RESOURCES
from prefgui.rules import Message
from prefgui.ui.common.widgets import literal
from prefgui.words import Words


def _box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("prefgui")
    icon, ratio = QImageReader(str(RESOURCES / "icon.svgz")), parent.devicePixelRatioF()
    icon.setScaledSize(QSize(56, 56) * ratio)
    picture = QPixmap.fromImage(icon.read())
    picture.setDevicePixelRatio(ratio)
    box.setIconPixmap(picture)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def confirm(
    parent: QWidget,
    words: Words,
    question: Message,
    yes: Message,
    then: Callable[[], object],
    no: Message,
) -> QMessageBox:
    """`no` says what refusing does, as "Keep playing" does. A bare Cancel can read as agreeing to cancel a match."""
    box = _box(parent, words(question))
    agree = box.addButton(literal(words(yes)), QMessageBox.ButtonRole.AcceptRole)
    cancel = box.addButton(literal(words(no)), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(cancel)
    box.setEscapeButton(cancel)
    box.finished.connect(lambda _: then() if box.clickedButton() is agree else None)
    box.open()
    return box


def inform(parent: QWidget, words: Words, message: Message) -> QMessageBox:
    box = _box(parent, words(message))
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.addButton(literal(words(Message("Close"))), QMessageBox.ButtonRole.AcceptRole)
    box.open()
    return box


def _chooser(parent: QWidget, title: str, kind: str, then: Callable[[Path], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, documents if Path(documents).is_dir() else str(Path.home()), kind)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog


def choose_file(parent: QWidget, title: str, kind: str, then: Callable[[Path], object]) -> None:
    dialog = _chooser(parent, title, kind, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> QFileDialog:
    dialog = _chooser(parent, title, "", then)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()
    return dialog


def choose_new_file(parent: QWidget, title: str, kind: str, name: str, then: Callable[[Path], object]) -> None:
    dialog = _chooser(parent, title, kind, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix.lstrip("."))
    dialog.selectFile(name)
    dialog.open()
