"""The analysis of an unfinished deal: each legal move with open cards, and as the expert sees it from the seat."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from prefgui.bots import Advice
from prefgui.game import analysis
from prefgui.game.analysis import CardResult
from prefgui.rules import Card, Deal, Message, Move, Phase, Who
from prefgui.ui.common import controls
from prefgui.ui.common.fields import aside, heading
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.widgets import tooltip
from prefgui.ui.packs import CardArt
from prefgui.ui.table import marks
from prefgui.ui.table.marks import FAILS, IS_MADE
from prefgui.words import Words

MOVE, OPEN, EXPECTED = range(3)


class AnalysisPanel(QWidget):
    advised = Signal(object)  # a Move
    chosen = Signal(object)  # a legal Move

    def __init__(self, art: CardArt, words: Words) -> None:
        super().__init__()
        self._art, self._words = art, words
        self._deal: Deal | None = None
        self._outcomes: dict[Card, CardResult] = {}
        self._advice: Advice | None = None
        self.listed: list[Move] = []
        self.runner = JobRunner(self, timeout=120_000)
        self.title, self.reason, self.list, self.key = heading(""), controls.ScrollingText(3), QTreeWidget(), aside("")
        self.title.setWordWrap(True)
        self.list.setAccessibleName(words(Message("What each move is worth")))
        self.list.setHeaderLabels(
            [words(Message("Move")), words(Message("Open cards")), words(Message("Expected gain"))]
        )
        self.list.setRootIsDecorated(False)
        self.list.setIconSize(QSize(marks.SIZE, marks.SIZE))
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setSectionResizeMode(MOVE, QHeaderView.ResizeMode.Stretch)
        self.list.itemActivated.connect(
            lambda row, _: self.chosen.emit(self.listed[self.list.indexOfTopLevelItem(row)])
        )
        self.list.setMinimumHeight(48)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        for part in (self.title, self.reason, self.list, self.key):
            column.addWidget(part)

    def analyse(self, deal: Deal, words: Words) -> None:
        """The caller cancels any earlier analysis."""
        self._deal, self._words, self._outcomes, self._advice = deal, words, {}, None
        self.runner.run(analysis.weigh, deal, part=self._found, done=lambda _: None, failed=self._fail)
        self.title.setText(words(Message("Thinking…")))
        self.reason.say("")
        self._list()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.reason.set_lines(8 if self.height() > 460 else 3)

    def _found(self, found: dict[Card, CardResult] | Advice) -> None:
        assert self._deal is not None
        words, seat = self._words, self._deal.table.decider
        if isinstance(found, Advice) and seat is not None:
            self._advice = found
            self.title.setText(words(Message("The expert’s advice for {who}: {move}", who=Who(seat), move=found.move)))
            self.reason.say(replace(words, listener=seat)(found.reason) if found.reason else "")
            self.advised.emit(found.move)
            controls.announce(self, f"{self.title.text()}. {self.reason.text()}")
        elif isinstance(found, dict):
            self._outcomes = found
        self._list()

    def _fail(self, _: str) -> None:
        self.title.setText(self._words(Message("The coach could not work this one out.")))

    def _list(self) -> None:
        assert self._deal is not None
        table, words, advice = self._deal.table, self._words, self._advice
        values = advice.values if advice else {}
        moves = [move for move in self._deal.legal_moves() if isinstance(move, Card) or move in values]
        self.listed = sorted(moves, key=lambda move: (not advice or move != advice.move, -values.get(move, -1e9)))
        solvable = table.phase is Phase.PLAY
        self.list.clear()
        self.list.setColumnHidden(OPEN, not solvable)
        for move in self.listed:
            value = words.number(values[move], signed=True, places=1) if move in values else ""
            name = words(Message("{move!c}", move=move))
            short = words(Message("{move!c}", move=move.rank)) if isinstance(move, Card) else name
            row = QTreeWidgetItem(self.list, [short, self._outcome(move), value])
            row.setIcon(MOVE, marks.move_icon(self._art, move, table.rules))
            row.setData(MOVE, Qt.ItemDataRole.AccessibleTextRole, name)
            row.setToolTip(MOVE, tooltip(name))
            row.setTextAlignment(EXPECTED, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        key = [Message("Open cards: how the declarer ends, with best play all round.")] if solvable else []
        if table.raspasy:
            key = [Message("Open cards: the tricks that the best play can then force on this seat.")]
        key.append(Message("Expected gain: on what this seat can know."))
        self.key.setText(" ".join(map(words, key)))

    def _outcome(self, move: Move) -> str:
        if not isinstance(move, Card) or move not in self._outcomes:
            return ""
        tricks, made = self._outcomes[move]
        if made is None:
            return self._words(Message("{n:# trick|# tricks}", n=tricks))
        fate = IS_MADE if made else FAILS
        return self._words(fate if tricks is None else Message("{n:# trick|# tricks}, {fate}", n=tricks, fate=fate))
