"""The pack, its indices and back, and the cloth, with a live preview."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from prefgui.rules import Card, Message
from prefgui.ui.common import dialogs, style
from prefgui.ui.common.fields import Combo, choice_box
from prefgui.ui.common.preferences import Preferences
from prefgui.ui.common.widgets import label, literal
from prefgui.ui.packs import ASPECT, CardArt, backs, installed_decks
from prefgui.words import Words

_SAMPLE = tuple(map(Card.named, ("AH", "KH", "QS", "JC", "TD", "7S")))
_OWN_PACKS = {
    "": Message("The variant’s customary pack"),
    "vienna": Message("Vienna pattern"),
    "tell": Message("Double-German (William Tell)"),
}
_INDICES = {
    "small": Message("Corner indices"),
    "large": Message("Large indices, four colours"),
    "none": Message("None, as printed"),
}


class Preview(QWidget):
    def __init__(self, art: CardArt, preferences: Preferences) -> None:
        super().__init__()
        self._art, self._preferences = art, preferences
        self.setMinimumHeight(120)
        art.changed.connect(self.update)
        preferences.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        height = 10 * int(min(self.height() * 0.8, self.width() / 3.7) / 10)
        width, edge = height * ASPECT, CardArt.margin(height)
        pictures = [(0.0, self._art.back(height))]
        pictures += [(1.25 + 0.62 * index, self._art.face(card, height)) for index, card in enumerate(_SAMPLE)]
        left = (self.width() - (pictures[-1][0] + 1) * width) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            style.paint_cloth(painter, QRectF(self.rect()), self._preferences.now.cloth)
            for offset, picture in pictures:
                place = QRectF(round(left + offset * width), (self.height() - height) // 2, round(width), height)
                painter.drawPixmap(place.adjusted(-edge, -edge, edge, edge), picture, picture.rect())


class LooksPage(QWidget):
    def __init__(self, preferences: Preferences, words: Words, art: CardArt) -> None:
        super().__init__()
        self._preferences, self._words, self._art = preferences, words, art
        self._awaited = False
        self.pack = Combo()
        self.pack.setAccessibleName(words(Message("Pack")))
        for value, title in [*((value, words(title)) for value, title in _OWN_PACKS.items()), *installed_decks()]:
            self.pack.addItem(title, value)
        self._listed = self.pack.count()
        scans = QPushButton(literal(words(Message("My own scans…"))), autoDefault=False)
        self.trouble = label("", "warning", wrap=True)
        packs, form = QHBoxLayout(), QFormLayout()
        packs.addWidget(self.pack, 1)
        packs.addWidget(scans)
        form.addRow(words(Message("Pack")), packs)
        choices = {
            "indices": (Message("Indices"), _INDICES),
            "back": (Message("Back", context="of a card"), {"": Message("The pack’s own"), **backs()}),
            "cloth": (Message("Cloth"), {name: title for name, (_, title) in style.CLOTHS.items()}),
        }
        for setting, (caption, values) in choices.items():
            form.addRow(
                words(caption), choice_box(preferences, setting, {v: words(text) for v, text in values.items()})
            )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 9, 0, 0)
        column.addLayout(form)
        column.addWidget(self.trouble)
        column.addWidget(Preview(art, preferences), 1)
        self.trouble.hide()
        self._follow()
        self.pack.currentIndexChanged.connect(lambda _: self._choose(self.pack.currentData()))
        scans.clicked.connect(
            lambda: dialogs.choose_folder(self, words(Message("A folder with an image of each card")), self.use_scans)
        )
        preferences.changed.connect(self._follow)
        art.changed.connect(self._arrived)
        art.failed.connect(self._failed)

    def use_scans(self, folder: Path) -> None:
        self._choose(f"folder:{folder}")

    def _choose(self, pack: str) -> None:
        self._preferences.change(pack=pack)
        self._awaited = pack not in ("", self._art.look.pack)
        self.trouble.setText(self._words(Message("Preparing the pack. The first time, this can take a minute.")))
        self.trouble.setVisible(self._awaited and pack not in _OWN_PACKS)

    def _arrived(self) -> None:
        if self._awaited and self._art.look.pack == self._preferences.now.pack:
            self._awaited = False
            self.trouble.hide()

    def _failed(self, reason: Message) -> None:
        self._awaited = False
        self.trouble.setText(self._words.sentence(reason))
        self.trouble.show()

    def _follow(self) -> None:
        pack = self._preferences.now.pack
        with QSignalBlocker(self.pack):
            for index in reversed(range(self._listed, self.pack.count())):  # a folder stays only while it is in use
                self.pack.removeItem(index)
            if self.pack.findData(pack) < 0:
                self.pack.addItem(Path(pack.partition(":")[2]).name[:60], pack)
            self.pack.setCurrentIndex(self.pack.findData(pack))
