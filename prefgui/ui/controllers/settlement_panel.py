"""After a deal: the hands as dealt, and who pays whom and why. After the match: the ranking."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout

from prefgui.records import Record
from prefgui.rules import Deal, Entry, Hand, Message, Settled, Who, hand_of
from prefgui.rules.scoring import books
from prefgui.ui.common.widgets import label
from prefgui.ui.packs import CardArt
from prefgui.ui.table.panel import CardRow, Panel
from prefgui.ui.table.sorting import in_suit_order
from prefgui.words import Words, status
from prefgui.words.scores import POT, headline, parties, sum_of


def _figure(text: str, kind: str = "") -> QLabel:
    made = label(text, kind)
    made.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return made


class SettlementPanel(Panel):
    def __init__(self, settled: Settled, art: CardArt, words: Words, counts: bool, played_out: bool = False) -> None:
        """`counts` is false for a practice deal."""
        super().__init__(words(headline(settled.deal.table)), width=820)
        self._art, self._words = art, words
        columns, money = QHBoxLayout(), QVBoxLayout()
        columns.setSpacing(28)
        columns.addLayout(self._cards(settled.deal))
        columns.addLayout(money, 1)
        money.addLayout(self._entries((*settled.entries, *settled.refill)))
        if played_out:
            money.addWidget(label(words(Message("The rest was played out automatically.")), "faded", wrap=True))
        money.addStretch()
        money.addLayout(self._totals(settled, counts))
        self.body.addLayout(columns)

    def _cards(self, deal: Deal) -> QVBoxLayout:
        table, dealt, words, column = deal.table, deal.as_dealt, self._words, QVBoxLayout()
        column.setSpacing(1)
        column.addWidget(label(words(Message("The cards as dealt")), "faded"))
        for seat in table.active:
            told = [status.role(table, seat)]
            if table.tricks and seat in table.playing:
                told.append(Message("{n:# trick|# tricks}", n=table.won[seat]))
            column.addWidget(label(f"{words.name(seat)}: {', '.join(map(words, told))}", "strong", wrap=True))
            column.addWidget(CardRow(self._art, words, in_suit_order(dealt.hands[seat]), 80, 0.66))
        small = QGridLayout()
        piles: tuple[tuple[Message, Hand], ...] = (
            (Message("{talon!c}"), dealt.talon),
            (Message("Laid away"), hand_of(deal.cards.discard)),
        )
        for place, (heading, cards) in enumerate(piles):
            if cards:
                caption = words(heading)
                if table.dealer not in table.active and (won := table.won[table.dealer]):  # in a raspasy
                    caption += f" ({words.name(table.dealer)}): {words(Message('{n:# trick|# tricks}', n=won))}"
                small.addWidget(label(caption, "strong"), 0, place)
                small.addWidget(CardRow(self._art, words, cards, 80, 0.66), 1, place)
        small.setColumnStretch(2, 1)
        small.setHorizontalSpacing(20)
        column.addLayout(small)
        return column

    def _entries(self, entries: Sequence[Entry]) -> QGridLayout:
        grid, words = QGridLayout(), self._words
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        if not entries:
            grid.addWidget(label(words(Message("Nothing is paid or written.")), wrap=True), 0, 0)
        for index, entry in enumerate(entries):
            grid.addWidget(label(words(parties(entry)), wrap=True), 3 * index, 0)
            grid.addWidget(_figure(words(sum_of(entry)), "strong"), 3 * index, 1)
            grid.addWidget(label(words(entry.reason), "faded", wrap=True), 3 * index + 1, 0, 1, 2)
            grid.setRowMinimumHeight(3 * index + 2, 7)
        return grid

    def _totals(self, settled: Settled, counts: bool) -> QGridLayout:
        table, words, grid = settled.deal.table, self._words, QGridLayout()
        rules, after = table.rules, table.standing.post(settled.entries)
        results = books.results(rules, settled.standing)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        names = ["", *map(words.name, range(rules.players)), words(POT) if rules.has_pot else ""]
        pot_change = after.pot - table.standing.pot
        columns: list[tuple[Message, Sequence[Fraction], str]] = [
            (Message("This deal"), settled.changes, words.number(pot_change, True))
        ]
        if counts and rules.has_pot and pot_change:
            columns.append((Message("Share of the pot"), [Fraction(pot_change, rules.players)] * rules.players, ""))
        if counts:
            columns.append((Message("Result so far"), results, str(settled.standing.pot)))
        for row, name in enumerate(names):
            grid.addWidget(label(name, "faded" if row > rules.players else "", wrap=True), row, 0)
        for column, (heading, figures, pot) in enumerate(columns, 1):
            grid.addWidget(_figure(words(heading), "faded"), 0, column)
            for row, figure in enumerate(figures, 1):
                kind = "strong" if column == len(columns) else ""
                grid.addWidget(_figure(words.number(figure, True, 1), kind), row, column)
            grid.addWidget(_figure(pot if rules.has_pot else "", "faded"), len(names) - 1, column)
        return grid


class RankingPanel(Panel):
    def __init__(self, record: Record, words: Words) -> None:
        match, results = record.match, record.match.results
        winners = tuple(Who(seat) for seat, result in enumerate(results) if result == max(results))
        title = (
            Message("{who:You win|# wins} the match", who=winners[0])
            if len(winners) == 1
            else Message("The match is tied")
        )
        super().__init__(words(title), width=460)
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(16)
        for row, seat in enumerate(sorted(range(len(results)), key=lambda seat: -results[seat])):
            place = 1 + sum(result > results[seat] for result in results)
            kind = "title" if place == 1 else ""
            declared = [each.deal.table for each in match.settled if each.deal.table.declarer == seat]
            contracts = Message(
                "Made {made} of {n:# contract|# contracts}", made=sum(t.made for t in declared), n=len(declared)
            )
            grid.addWidget(label(f"{place}.", kind), 3 * row, 0)
            grid.addWidget(label(words.name(seat), kind, wrap=True), 3 * row, 1)
            grid.addWidget(_figure(words.number(results[seat], signed=True), kind or "strong"), 3 * row, 2)
            grid.addWidget(label(words(contracts) if declared else "", "faded"), 3 * row + 1, 1, 1, 2)
            grid.setRowMinimumHeight(3 * row + 2, 6)
        self.body.addLayout(grid)
        notes = [Message("After {n:# deal|# deals}.", n=len(match.settled))]
        if record.stopped:
            notes.append(Message("The match was ended early."))
        if match.rules.has_pot and match.standing.pot:
            notes.append(Message("The pot of {pot} is shared equally.", pot=match.standing.pot))
        if record.assisted:
            notes.append(Message("Moves were taken back in {n:# deal|# deals}.", n=len(record.assisted)))
        self.body.addWidget(label(" ".join(map(words, notes)), "faded", wrap=True))
