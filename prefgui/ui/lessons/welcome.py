"""The first thing that a new player sees: a game to begin with, the other countries' games, and the lessons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from prefgui.game.countries import COUNTRIES, country_of
from prefgui.rules import VARIANTS, Card, Message, Parlance, preset
from prefgui.ui.common import theme
from prefgui.ui.common.widgets import Button, label
from prefgui.ui.lessons.level_choice import LevelChoice
from prefgui.ui.packs import ASPECT, CardArt
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.panel import Panel
from prefgui.words import Words

_FAN = tuple(map(Card.named, ("JC", "QD", "AH", "KS", "KH")))
_SPREAD = 9  # degrees a card


def _centred(text: str, kind: str = "") -> QLabel:
    made = label(text, kind, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return made


class CardFan(QWidget):
    def __init__(self, art: CardArt) -> None:
        super().__init__()
        self._art, self._height = art, 0
        art.changed.connect(self.update)

    def scale(self, card_height: int) -> None:
        self._height = card_height
        self.setFixedSize(round(card_height * 2.02), round(card_height * 1.22))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, edge = self._height, CardArt.margin(self._height)
        radius = 2.1 * height
        place = QRectF(-height * ASPECT / 2, -radius, height * ASPECT, height).adjusted(-edge, -edge, edge, edge)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(QPointF(self.width() / 2, radius + edge))
            painter.rotate(-_SPREAD * (len(_FAN) - 1) / 2)
            for card in _FAN:
                face = self._art.face(card, height)
                painter.drawPixmap(place, face, face.rect())
                painter.rotate(_SPREAD)


class Welcome(Panel):
    def __init__(
        self,
        art: CardArt,
        words: Words,
        teach: Callable[[], None],
        play: Callable[[], None],
        choose_country: Callable[[str], None],
        levels: LevelChoice,
    ) -> None:
        super().__init__(words(Message("Welcome to Préférence")), width=680)
        self.language, self._words, self._fan = words.language, words, CardFan(art)
        self._table_geometry: TableGeometry | None = None
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.game, self.description, self._lessons = label("", "strong"), label(wrap=True), _centred("", "faded")
        self._teach = Button(words(Message("Teach me")), teach, "main")
        self._play = Button(words(Message("Play")), play)
        self._play.setAccessibleDescription(words(Message("A match against two computer players.")))
        self.countries = {
            key: Button(words(country.title), partial(choose_country, key)) for key, country in COUNTRIES.items()
        }
        self.levels = levels
        self.stops += [*self.countries.values(), *levels.buttons.values(), self._teach, self._play]
        self._lay_out()
        self._colour_countries()
        theme.on_change(self._colour_countries)

    def _lay_out(self) -> None:
        about, top, countries, ways = QVBoxLayout(), QHBoxLayout(), QHBoxLayout(), QGridLayout()
        about.addStretch()
        about.addWidget(self.game)
        about.addWidget(self.description)
        about.addStretch()
        top.setSpacing(16)
        about.setSpacing(4)
        top.addWidget(self._fan)
        top.addLayout(about, 1)
        for button in self.countries.values():
            button.setCheckable(True)
            button.setProperty("compact", True)
            countries.addWidget(button, 1)
        ways.setHorizontalSpacing(24)
        details = self._lessons, _centred(self._play.accessibleDescription(), "faded")
        for column, (button, detail) in enumerate(zip((self._teach, self._play), details, strict=True)):
            ways.addWidget(button, 0, column)
            ways.addWidget(detail, 1, column)
            ways.setColumnStretch(column, 1)
        others = Message("Each country has its own game. There are {n} in all, under New match.", n=len(VARIANTS))
        self.body.addLayout(top)
        self.body.addLayout(countries)
        self.body.addWidget(_centred(self._words(others), "faded"))
        self.body.addSpacing(4)
        self.body.addWidget(self.levels)
        self.body.addSpacing(8)
        self.body.addLayout(ways)

    def show_variant(self, variant: str) -> None:
        words = self._words
        self.game.setText(words(VARIANTS[variant].title))
        self.description.setText(words(VARIANTS[variant].description))
        self.setAccessibleDescription(f"{self.game.text()}. {self.description.text()}")
        lessons = Message("Short lessons, from your very first trick.")
        if preset(variant).parlance not in (Parlance.AUSTRIAN, Parlance.SERBIAN, Parlance.RUSSIAN):
            lessons = Message("Short lessons: the simple Austrian game first, then other ways to play.")
        self._lessons.setText(words(lessons))
        self._teach.setAccessibleDescription(words(lessons))
        for key, button in self.countries.items():
            button.setChecked(key == country_of(variant))
        if self._table_geometry:
            self.fit(self._table_geometry)

    def fit(self, geometry: TableGeometry) -> None:
        self._table_geometry = geometry
        self._fan.scale(geometry.own_height)
        self.game.setStyleSheet(f"font-size: {round(18 * geometry.unit)}px;")
        for button in (self._teach, self._play):
            button.setMinimumHeight(round(44 * geometry.unit))
        self._lessons.ensurePolished()
        self._lessons.setMinimumHeight(2 * self._lessons.fontMetrics().lineSpacing())  # the buttons stay in place
        super().fit(geometry)

    def _colour_countries(self) -> None:
        colours = theme.colours()
        for button in self.countries.values():
            button.setStyleSheet(f"QPushButton:checked {{ color: {colours.paper}; background: {colours.ink}; }}")
