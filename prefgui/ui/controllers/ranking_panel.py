"""The panel at the end of a match: the winner, how each result comes about, and the course of the score."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout

from prefgui.game.level_advice import LevelAdvice
from prefgui.game.totals import Totals, score_text, totals_by_deal
from prefgui.records import Record
from prefgui.records.spreadsheet import RESULT
from prefgui.rules import Message, Who
from prefgui.ui.common.painted_text import CENTRE
from prefgui.ui.common.score_lines import result_lines, with_short_names
from prefgui.ui.common.widgets import label
from prefgui.ui.controllers.confetti import Confetti
from prefgui.ui.controllers.level_strip import LevelStrip
from prefgui.ui.controllers.score_chart import ScoreChart, seat_colour
from prefgui.ui.controllers.score_panel import GAIN, VICTORY, PortraitBadge, ScorePanel, divider, tone_of, toned_label
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.portraits import DISMAYED, PLEASED
from prefgui.words import Words


def _live(record: Record, totals: Totals) -> Totals:
    """Without the dummy, whose seat is the last."""
    return totals[: len(record.match.rules.live_seats)]


class RankingPanel(ScorePanel):
    def __init__(self, record: Record, words: Words, portraits: Sequence[str]) -> None:
        words, results = with_short_names(words), _live(record, record.match.results)
        order = sorted(range(len(results)), key=lambda seat: -results[seat])
        winners = [seat for seat in order if results[seat] == results[order[0]]]
        tied = len(winners) > 1
        title = Message("The match is tied") if tied else Message("{who:You win|# wins} the match", who=Who(order[0]))
        person_is_first = any(not record.players[seat].bot for seat in winners)
        super().__init__(words(title), (GAIN if tied else VICTORY) if person_is_first else "")
        self._record, self._words, self._portraits = record, words, portraits or ("",) * len(results)
        self._order, self._winners = order, winners
        self._cells: list[QLabel] = []
        self.level_strip: LevelStrip | None = None
        self._places = [1 + sum(other > result for other in results) for result in results]
        self.remark = label(words(self._remark()), wrap=True)
        self.chart = ScoreChart([_live(record, totals) for totals in totals_by_deal(record.match)], words)

        lines, columns = QVBoxLayout(), QHBoxLayout()
        lines.setSpacing(2)
        lines.addStretch()
        lines.addWidget(label(words(title), "verdict", wrap=True))
        lines.addWidget(self.remark)
        lines.addStretch()
        for seat in winners:
            self.banner_row.addWidget(
                PortraitBadge(self._portraits[seat], 80 if tied else 104, PLEASED, wreath=not tied)
            )
        self.banner_row.addLayout(lines, 1)
        self.banner_row.addWidget(label(score_text(results[order[0]], words), "verdict"))
        self.space(columns, 22)
        columns.addLayout(self._ranking())
        columns.addWidget(self.chart, 1)
        self.body.addLayout(columns)
        self._footnote = label(" ".join(map(words, self._notes())), "faded", wrap=True)
        self.body.addWidget(self._footnote)
        ranked = (f"{self._placed_name(seat)} {score_text(results[seat], words)}" for seat in order)
        self.setAccessibleDescription(f"{self.remark.text()} {'; '.join(ranked)}")

    def suggest_level(self, advice: LevelAdvice, accept: Callable[[], object]) -> None:
        self.level_strip = strip = LevelStrip(advice, self._words, accept)
        self.body.addWidget(strip)
        self.stops.append(strip.button)
        self.setAccessibleDescription(f"{self.accessibleDescription()}. {strip.text.text()}")

    def celebrate(self) -> None:
        """Throw confetti from the winner's portrait, if a person has won. The panel must be on the table."""
        if self.tone == VICTORY and (badge := self.findChild(PortraitBadge)):
            Confetti(self, badge).start()

    def scale_parts(self, scale: float, geometry: TableGeometry) -> None:
        super().scale_parts(scale, geometry)
        padding = round((7 if len(self._order) == 4 else 14) * scale)
        for cell in self._cells:
            cell.setContentsMargins(padding, 0, padding, 0)
        room = geometry.height - 300 * scale
        if self.level_strip:
            self.level_strip.set_scale(scale)
            self._footnote.setVisible(room > 230 * scale)  # on a small table the strip takes its place
            room -= 24 * scale
        self.chart.set_scale(scale, height=min(240 * scale, room))

    def _placed_name(self, seat: int) -> str:
        return f"{self._places[seat]}. {self._words.of(Who(seat))}"

    def _remark(self) -> Message:
        results, reader = _live(self._record, self._record.match.results), self._words.listener
        reader = None if reader is None or self._record.players[reader].bot else reader

        def behind(seat: int) -> str:
            return score_text(max(results) - results[seat], self._words).lstrip("+")

        if len(self._winners) > 1:
            return Message("First place is shared: {players}.", players=tuple(map(Who, self._winners)))
        if self.tone == VICTORY:
            return Message("Well played! The winning margin is {gap}.", gap=behind(self._order[1]))
        if reader is None:
            return Message("The winning margin is {gap}.", gap=behind(self._order[1]))
        if self._places[reader] == 2:
            return Message("You come second, {gap} behind. The next match may be yours.", gap=behind(reader))
        return Message("You finish {gap} behind. Better luck next time!", gap=behind(reader))

    def _ranking(self) -> QGridLayout:
        """A column for each seat, the best first, and a line for each part of the result."""
        match, words, grid = self._record.match, self._words, QGridLayout()
        self.space(grid, 5)
        for column, seat in enumerate(self._order, 1):
            place = self._places[seat]
            mood = PLEASED if place == 1 else DISMAYED if place == max(self._places) else ""
            badge = PortraitBadge(self._portraits[seat], 50, mood, ring=seat_colour(seat).name())
            name = toned_label(self._placed_name(seat), "strong", align=CENTRE)
            name.setWordWrap(True)
            name.setMargin(3)
            grid.addWidget(badge, 0, column, Qt.AlignmentFlag.AlignHCenter)
            grid.addWidget(name, 1, column)

        def add_line(heading: Message, texts: Sequence[str], kind: str = "") -> None:
            row, is_result = grid.rowCount(), heading is RESULT
            grid.addWidget(label(words(heading), "strong" if is_result else kind), row, 0)
            for column, seat in enumerate(self._order, 1):
                cell = toned_label(texts[seat], kind, tone_of(match.results[seat]) if is_result else "", CENTRE)
                cell.setAccessibleName(f"{words.of(Who(seat))}, {words(heading)}: {texts[seat]}")
                self._cells.append(cell)
                grid.addWidget(cell, row, column)

        def add_divider() -> None:
            grid.addWidget(divider(), grid.rowCount(), 0, 1, -1)

        add_line(Message("Contracts made"), [self._contracts(seat) for seat in range(len(self._order))], "faded")
        add_divider()
        lines = result_lines(match)
        for heading, amounts in lines:
            add_line(heading, [score_text(amount, words) for amount in amounts])
        if lines:
            add_divider()
        add_line(RESULT, [score_text(result, words) for result in match.results], "amount")
        grid.setRowStretch(grid.rowCount(), 1)
        return grid

    def _contracts(self, seat: int) -> str:
        made = [each.deal.table.made for each in self._record.match.settled if each.deal.table.declarer == seat]
        return self._words(Message("{made} of {declared}", made=sum(made), declared=len(made))) if made else "–"

    def _notes(self) -> list[Message]:
        record, match = self._record, self._record.match
        notes = [Message("After {n:# deal|# deals}.", n=len(match.settled))]
        if record.stopped:
            notes.append(Message("The match was ended early."))
        if match.rules.has_pot and match.standing.pot:
            notes.append(Message("The pot of {pot} is shared equally.", pot=match.standing.pot))
        if record.assisted:
            notes.append(Message("Moves were taken back in {n:# deal|# deals}.", n=len(record.assisted)))
        return notes
