"""The review's window."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QProgressBar, QSlider, QVBoxLayout, QWidget

from prefgui.bots.reputations import with_reputations
from prefgui.coach.findings import Finding, MoveVerdict, answered_seats
from prefgui.coach.practice.assessment import Decision
from prefgui.game import analysis
from prefgui.game.settings import Settings
from prefgui.records import Record
from prefgui.rules import Message, Who
from prefgui.ui.common import controls
from prefgui.ui.common.fields import aside, heading
from prefgui.ui.common.job_runner import JobRunner
from prefgui.ui.common.widgets import Button, label, tooltip
from prefgui.ui.controllers.open_table import OpenTable
from prefgui.ui.packs import CardArt
from prefgui.ui.review.comment import Comment
from prefgui.ui.review.move_list import MoveList
from prefgui.ui.review.reviewed_deal import FAILED, MARKS, ReviewedDeal
from prefgui.ui.review.tricks_graph import TricksGraph
from prefgui.ui.table.context import DealContext
from prefgui.words import Words
from prefgui.words.scores import headline

TALL = 620  # the height from which the comment has its full size


def _reviewed(record: Record, index: int) -> ReviewedDeal:
    return ReviewedDeal(record.match.settled[index].deal, record.chosen_moves(index), record.hinted_moves(index))


class Review(QDialog):
    """Shows one of a record's finished deals at a time. It deletes itself when it is closed."""

    play_on_asked = Signal(object)  # a Deal
    gif_asked = Signal(int)  # the deal's index

    def __init__(
        self,
        parent: QWidget | None,
        art: CardArt,
        words: Words,
        record: Record,
        index: int,
        settings: Settings | None = None,
    ) -> None:
        """`settings` give the cloth and the speed."""
        super().__init__(parent)
        self.record, self._failed = record, False
        self._words = words = controls.words_for(words, record)
        self.step, self.seat, self.index = 0, 0, index
        self._chosen_seat: int | None = None
        self._reviewed_deals = {index: _reviewed(record, index)}
        self.runner = JobRunner(self, timeout=120_000)
        self.table = OpenTable(art.look, settings, self)
        self.table.make_inert()
        self.table.setMinimumSize(*controls.SMALLEST_TABLE)
        self.graph, self.moves = TricksGraph(self.reviewed, words), MoveList(self.table.art, words)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(3)
        self.slider.setAccessibleName(words(Message("Place in the deal")))
        self.deals, self.seats = controls.combo(words(Message("Deal"))), controls.combo(words(Message("Seen by")))
        self.question, self.answer, self.tally = heading("", 1.2), label(wrap=True), aside("")
        self.move_title, self.comment, self.progress = heading(""), Comment(), QProgressBar()
        button = partial(controls.button, words)
        self.show_chance = button(Message("Show where"), self._go_to_chance)
        self.next_mark = button(Message("Next mistake"), self._go_to_mark)
        self.retry = button(Message("Try it again"), lambda: self._play_from(self.step - 1))
        self.play_on = button(Message("Play on from here"), lambda: self._play_from(self.step))
        self.save_gif = button(Message("Save as GIF…"), self._ask_for_gif)
        self._lay_out()
        for number, settled in enumerate(record.match.settled, 1):
            self.deals.addItem(f"{number}. {words(headline(settled.deal.table))}")
        self.deals.setCurrentIndex(index)
        self.deals.currentIndexChanged.connect(self.open_deal)
        self.seats.currentIndexChanged.connect(self._choose_seat)
        self.graph.step_chosen.connect(self.go)
        self.slider.valueChanged.connect(self.go)
        self.moves.currentItemChanged.connect(lambda row, _: self.go(self.moves.indexOfTopLevelItem(row)))
        self.table.art.changed.connect(self._follow_suits)
        self._german_suits = self.table.art.german_suits
        self.open_deal(index)
        self.moves.setFocus()

    @property
    def reviewed(self) -> ReviewedDeal:
        return self._reviewed_deals[self.index]

    def _lay_out(self) -> None:
        words = self._words
        controls.make_large_window(self, words(Message("Review")))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.progress.setAccessibleName(words(Message("Moves judged")))
        self.progress.setFormat(words(Message("Thinking…")))
        self.move_title.setWordWrap(True)
        steps = (
            self._step_button("⇤", Message("To the start"), Qt.Key.Key_Home, lambda: self.go(0)),
            self._step_button("←", Message("One move back"), Qt.Key.Key_Left, lambda: self.go(self.step - 1)),
            self._step_button("→", Message("One move on"), Qt.Key.Key_Right, lambda: self.go(self.step + 1)),
            self._step_button("⇥", Message("To the end"), Qt.Key.Key_End, lambda: self.go(self.reviewed.last)),
        )
        self._side = side = QWidget()
        board, whole = QVBoxLayout(), QHBoxLayout(self)
        board.setSpacing(4)
        board.addWidget(self.table, 6)
        board.addWidget(self.graph, 1)
        track = controls.row(self.slider)
        track.setContentsMargins(20, 0, 5, 0)
        board.addLayout(track)
        board.addLayout(controls.row(*steps, self.next_mark, None, self.play_on))
        whole.addLayout(board, 1)
        whole.addWidget(side)
        side.setFixedWidth(controls.side_width(0))
        self.moves.setMinimumHeight(48)
        self.question.setWordWrap(True)
        column, choices = QVBoxLayout(side), QFormLayout()
        column.setContentsMargins(4, 0, 0, 0)
        for choice in (self.deals, self.seats):
            choices.addRow(choice.accessibleName(), choice)
        column.addLayout(choices)
        column.addWidget(self.question)
        column.addWidget(self.answer)
        counts = controls.row(self.progress, self.tally, self.show_chance)
        counts.setStretchFactor(self.tally, 1)
        column.addLayout(counts)
        column.addWidget(self.moves, 1)
        about = controls.row(self.move_title, self.retry)
        about.setStretchFactor(self.move_title, 1)
        column.addLayout(about)
        column.addWidget(self.comment)
        column.addWidget(self.comment.principle)
        column.addLayout(controls.row(None, self.save_gif, controls.button(words, Message("Close"), self.close)))

    def _step_button(self, sign: str, name: Message, key: Qt.Key, action: Callable[[], None]) -> Button:
        made = controls.button(self._words, name, action)
        made.setText(sign)
        made.setToolTip(tooltip(made.accessibleName()))
        made.setFixedWidth(44)
        QShortcut(QKeySequence(key), self, action)
        return made

    def open_deal(self, index: int) -> None:
        self.index, self.step, self._failed = index, 0, False
        if index not in self._reviewed_deals:
            self._reviewed_deals[index] = _reviewed(self.record, index)
        reviewed, table = self.reviewed, self.reviewed.deal.table
        self.runner.cancel()
        players = self.record.players
        seat = min(
            answered_seats(table), key=lambda s: (s != self._chosen_seat, bool(players[s].bot), s != table.declarer)
        )
        with QSignalBlocker(self.seats), QSignalBlocker(self.slider):
            self.seats.clear()
            for each in sorted(answered_seats(table)):
                self.seats.addItem(self._words.name(each), each)
            self.seats.setCurrentIndex(self.seats.findData(seat))
            self.slider.setMaximum(reviewed.last)
        self.table.context = DealContext(self.record.players, index + 1, assisted=index in self.record.assisted)
        self._view_from(seat)
        self._work_on()

    def take_decisions(self, decisions: Iterable[Decision]) -> None:
        """What the settlement has found of the deal on show, so that those moves need not wait for their verdict."""
        for decision in decisions:
            self.reviewed.add_decision(decision)
        self._view_from(self.seat)

    def go(self, step: int) -> None:
        """Show the deal as it was after `step` moves."""
        step = min(max(step, 0), self.reviewed.last)
        if step != self.step:
            glide, self.step = abs(step - self.step) == 1, step
            self._show_step(glide)
            self.table.announce(self.move_title.text(), self.comment.text(), self.graph.accessibleName())

    def show_move(self, place: int) -> None:
        """Go to the move that was made from this position, and to its player's seat."""
        self.seats.setCurrentIndex(self.seats.findData(self.reviewed.positions[place].table.decider))
        self.go(place + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(controls.side_width(self.width()))
        tall = self.height() >= TALL
        self.comment.set_lines(9 if tall else 4, shrinking=not tall)

    def done(self, result: int) -> None:
        self.runner.close()
        self.table.art.close()
        super().done(result)

    def _choose_seat(self) -> None:
        self._chosen_seat = seat = self.seats.currentData()
        self._view_from(seat)

    def _view_from(self, seat: int) -> None:
        self.seat = seat
        self.table.words = replace(self._words, listener=seat)
        self._list_moves()
        self._show_step(glide=False)

    def _list_moves(self) -> None:
        with QSignalBlocker(self.moves):
            self.moves.fill(self.reviewed, self.table.words)
            self.moves.setCurrentItem(self.moves.row(self.step))

    def _follow_suits(self) -> None:
        """Which suits a deck or a folder of scans has is known only once it is open."""
        if self._german_suits != self.table.art.german_suits:
            self._german_suits = self.table.art.german_suits
            self._list_moves()

    def _show_step(self, glide: bool) -> None:
        self.table.show_position(self.reviewed.positions[self.step], self.seat, glide)
        with QSignalBlocker(self.slider), QSignalBlocker(self.moves):
            self.slider.setValue(self.step)
            self.moves.setCurrentItem(self.moves.row(self.step))
        self.play_on.setEnabled(not self.reviewed.positions[self.step].finished)
        self.save_gif.setEnabled(self.reviewed.deal.has_cards)
        self._show_comment()
        self._show_summary()

    def _show_comment(self) -> None:
        reviewed, words, verdict = self.reviewed, self.table.words, self.reviewed.marked.get(self.step)
        to_mover = replace(words, listener=verdict.seat) if verdict else words
        self.move_title.setText(words(reviewed.title(self.step)))
        self.comment.say(
            to_mover(reviewed.comment(self.step, self._failed)), words, verdict.principle if verdict else None
        )
        self.retry.setEnabled(self.step in reviewed.choices and self._is_persons(self.step))
        self.table.mark([verdict.better] if verdict and verdict.better else [])
        note = ""
        if verdict:
            note = words(Message("{grade}. Better: {move}", grade=MARKS[verdict.grade], move=verdict.better))
            note = note if verdict.seat == self.seat else f"{words.of(Who(verdict.seat))} – {note}"
        elif self.step == reviewed.last:
            note = words(headline(reviewed.deal.table))
        self.table.prompts.ask(note)

    def _is_persons(self, step: int) -> bool:
        """Whether a person would make this move in playing on. Where only bots played, any seat is free."""
        people = [seat for seat in self.record.match.rules.live_seats if not self.record.players[seat].bot]
        return not people or self.reviewed.positions[step - 1].table.decider in people

    def _show_summary(self) -> None:
        reviewed, words, answer = self.reviewed, self.table.words, self.reviewed.answers.get(self.seat)
        self.graph.present(reviewed, words, self.seat, self.step)
        self.question.setText(words(reviewed.question(self.seat)))
        self.answer.setText(words(answer.text) if answer else "")
        self.show_chance.setVisible(answer is not None and answer.position is not None)
        self.next_mark.setEnabled(bool(reviewed.marked))
        self.progress.setRange(0, len(reviewed.choices) + 1)
        self.progress.setValue(len(reviewed.verdicts) + (reviewed.line is not None))
        self.progress.setVisible(not (reviewed.complete or self._failed))
        self.tally.setVisible(reviewed.complete or self._failed)
        self.tally.setText(words(FAILED if self._failed else reviewed.tally(self.seat)))

    def _work_on(self) -> None:
        """One move at a time, so that the move on show is always the next to be judged."""
        reviewed, run = self.reviewed, partial(self.runner.run, done=self._job_done, failed=self._fail)
        if not reviewed.answered:
            run(analysis.overview, reviewed.deal, part=self._add_finding)
        elif step := reviewed.next_to_judge(self.step, self.seat):
            run(analysis.verdict_on, with_reputations(reviewed.deal, self.record.players), step - 1)

    def _job_done(self, verdict: MoveVerdict | None) -> None:
        self.reviewed.answered = True
        if verdict:
            self._add_finding(verdict)
        self._work_on()
        if self.reviewed.complete:
            self._show_summary()
            self.table.announce(self.question.text(), self.answer.text(), self.tally.text())

    def _add_finding(self, finding: Finding) -> None:
        self.reviewed.add(finding)
        if isinstance(finding, MoveVerdict):
            self.moves.mark(self.reviewed, finding.position + 1)
            if finding.position + 1 == self.step:
                self._show_comment()
        self._show_summary()

    def _fail(self, _: str) -> None:
        self._failed = True
        self._show_comment()
        self._show_summary()
        self.table.announce(FAILED)

    def _go_to_mark(self) -> None:
        """The next marked move of the chosen seat, or of any seat if that one has none."""
        marked = self.reviewed.marked
        steps = sorted([step for step, verdict in marked.items() if verdict.seat == self.seat] or marked)
        self.go(next((step for step in steps if step > self.step), steps[0]))

    def _go_to_chance(self) -> None:
        position = self.reviewed.answers[self.seat].position
        assert position is not None
        self.go(position + 1)

    def _play_from(self, step: int) -> None:
        self.play_on_asked.emit(self.reviewed.positions[step])

    def _ask_for_gif(self) -> None:
        self.gif_asked.emit(self.index)
