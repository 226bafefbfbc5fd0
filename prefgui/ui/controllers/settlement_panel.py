"""The panel after a deal: how it went for the reader, who pays whom and why, and the cards as dealt."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from prefgui.game.totals import score_text
from prefgui.rules import Account, Book, Card, Entry, Message, Settled, Standing, Who, hand_of
from prefgui.rules.scoring import books
from prefgui.ui.common.painted_text import LEFT, RIGHT
from prefgui.ui.common.score_lines import with_short_names
from prefgui.ui.common.widgets import label
from prefgui.ui.controllers.play_summary import PlaySummary
from prefgui.ui.controllers.score_panel import PortraitBadge, ScorePanel, divider, mood_of, tone_of, toned_label
from prefgui.ui.packs import CardArt
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.panel import CardRow
from prefgui.ui.table.sorting import in_suit_order
from prefgui.words import Words, status
from prefgui.words.scores import headline, parties, sum_of

CARD_HEIGHT = 74  # at scale 1, where the table is tall enough
MOST_TWO_LINE_ENTRIES = 5  # with more, each reason stands beside its entry
REFA_SIGN = "△"
_SCORE_UNITS = {
    Book.PULYA: Message("The figures at the top are in whists, as if the match ended now."),
    Book.BULE: Message("The figures at the top are in supe, as if the match ended now."),
}


def _featured_seat(settled: Settled, listener: int | None) -> int:
    """The reader; where there is no one reader, the declarer, or else the seat that did best."""
    declarer, changes = settled.deal.table.declarer, settled.changes
    best = max(settled.deal.table.rules.live_seats, key=changes.__getitem__)
    return listener if listener is not None else declarer if declarer is not None else best


def _verdict(seat: int, change: Fraction, words: Words) -> Message:
    amount = score_text(abs(change), words).lstrip("+")
    if change > 0:
        return Message("{who:You win|# wins} {amount}", who=Who(seat), amount=amount)
    if change < 0:
        return Message("{who:You lose|# loses} {amount}", who=Who(seat), amount=amount)
    return Message("No gain, no loss")


class _DealtCards(CardRow):
    """Sized by the height that the panel can spare, not by the table's unit."""

    card_scale = 1.0

    def scale(self, unit: float) -> None:
        super().scale(self.card_scale)


class SettlementPanel(ScorePanel):
    def __init__(
        self,
        settled: Settled,
        art: CardArt,
        words: Words,
        *,
        portraits: Sequence[str] = (),
        totals: Sequence[Fraction] = (),
        played_out: bool = False,
        summary: PlaySummary | None = None,
    ) -> None:
        """`totals` are the running totals after the deal. A practice deal has none."""
        words = with_short_names(words)
        seat, changes = _featured_seat(settled, words.listener), settled.changes
        verdict, outcome = words(_verdict(seat, changes[seat], words)), words(headline(settled.deal.table))
        super().__init__(f"{outcome}. {verdict}", tone_of(changes[seat]))
        self._settled, self._art, self._words, self._seat = settled, art, words, seat
        self._portraits, self._totals = portraits or ("",) * len(changes), totals
        self._add_verdict(verdict, outcome)
        for other in sorted(settled.deal.table.rules.live_seats, key=lambda each: (each - seat) % len(changes))[1:]:
            self._add_other_seat(other)
        self.summary = summary
        if summary:
            self.body.addWidget(summary)
        columns = QHBoxLayout()
        self.space(columns, 26)
        columns.addLayout(self._payments(played_out), 1)
        if settled.deal.has_cards:
            columns.addLayout(self._cards())
        self.body.addLayout(columns)

    def scale_parts(self, scale: float, geometry: TableGeometry) -> None:
        super().scale_parts(scale, geometry)
        taken = 305 * scale  # by the banner, the captions and the buttons
        if self.summary:
            self.summary.set_scale(scale)
            taken += self.summary.maximumHeight() + self.body.spacing()
        spare = (geometry.height - taken) / 3  # for each of three hands
        for row in self.findChildren(_DealtCards):
            row.card_scale = max(0.5, min(scale, spare / CARD_HEIGHT))

    def _total(self, seat: int) -> str:
        return self._words(Message("Total {score}", score=score_text(self._totals[seat], self._words)))

    def _add_verdict(self, verdict: str, outcome: str) -> None:
        seat, lines = self._seat, QVBoxLayout()
        self.verdict = toned_label(verdict, "verdict", self.tone)
        self.verdict.setWordWrap(True)
        lines.setSpacing(0)
        lines.addStretch()
        lines.addWidget(self.verdict)
        lines.addWidget(label(outcome, "strong", wrap=True))
        if self._totals:
            lines.addWidget(label(self._total(seat), "faded"))
        lines.addStretch()
        self.banner_row.addWidget(PortraitBadge(self._portraits[seat], 80, mood_of(self._settled.changes[seat])))
        self.banner_row.addLayout(lines, 1)

    def _add_other_seat(self, seat: int) -> None:
        words, change, row, lines = self._words, self._settled.changes[seat], QHBoxLayout(), QVBoxLayout()
        amount = toned_label(score_text(change, words), "amount", tone_of(change))
        amount.setAccessibleName(f"{words.of(Who(seat))}: {amount.text()}")
        lines.setSpacing(0)
        lines.addStretch()
        lines.addWidget(toned_label(words.name(seat), align=LEFT | Qt.AlignmentFlag.AlignAbsolute))
        lines.addWidget(amount)
        if self._totals:
            lines.addWidget(label(self._total(seat), "faded"))
        lines.addStretch()
        self.space(row, 6)
        row.addWidget(PortraitBadge(self._portraits[seat], 52 if len(self._portraits) == 3 else 40, mood_of(change)))
        row.addLayout(lines)
        self.banner_row.addLayout(row)

    def _payments(self, played_out: bool) -> QVBoxLayout:
        settled, words, column = self._settled, self._words, QVBoxLayout()
        rules = settled.deal.table.rules
        self.space(column, 4)
        heading = Message("Who pays whom") if rules.book is Book.POT else Message("What is written")
        column.addWidget(label(words(heading), "section"))
        column.addWidget(divider())
        if settled.entries:
            column.addLayout(self._entries(settled.entries))
        else:
            column.addWidget(label(words(Message("Nothing is paid or written.")), wrap=True))
        column.addStretch()
        notes = [Message("The rest was played out automatically.")] if played_out else []
        if (table := settled.deal.table).agreed:
            notes.append(Message("The result was agreed after {n:# trick|# tricks}.", n=len(table.tricks)))
        if settled.refill:
            stake = -settled.refill[0].amount
            notes.append(Message("The pot ran dry, so each player puts in {n}: that is counted at the end.", n=stake))
        if rules.has_pot:
            notes.append(Message("The pot now holds {pot}.", pot=settled.standing.pot))
        elif rules.book in _SCORE_UNITS and any(settled.changes):
            notes.append(_SCORE_UNITS[rules.book])
        if notes:
            column.addWidget(label(" ".join(map(words, notes)), "faded", wrap=True))
        return column

    def _effect(self, entry: Entry) -> Fraction | int:
        """What an entry brings the featured seat; zero if that seat is no party to it."""
        rules = self._settled.deal.table.rules
        if self._seat not in (entry.seat, entry.other):
            return 0
        alone = Standing.blank(rules.players).post([entry])
        return alone.units[self._seat] if rules.book is Book.POT else books.results(rules, alone)[self._seat]

    def _entries(self, entries: Sequence[Entry]) -> QGridLayout:
        grid, words, two_lines = QGridLayout(), self._words, len(entries) <= MOST_TWO_LINE_ENTRIES
        self.space(grid, 8 if two_lines else 3)
        grid.setColumnStretch(1, 1)
        for row, entry in enumerate(entries):
            effect = self._effect(entry)
            amount = score_text(effect, words) if effect and entry.account is Account.UNITS else words(sum_of(entry))
            who = label(words(parties(entry)), "strong" if effect and two_lines else "")
            why = label(words(entry.reason), "faded", wrap=True)
            if two_lines:
                both = QVBoxLayout()
                both.setSpacing(0)
                both.addWidget(who)
                both.addWidget(why)
                grid.addLayout(both, row, 0, 1, 2)
            else:
                why.setIndent(8)
                grid.addWidget(who, row, 0)
                grid.addWidget(why, row, 1)
            kind = "amount" if two_lines else "strong"
            if entry.account is Account.MARKS:  # a count of refa marks, which must not be read as a payment
                amount, kind = f"{amount} {REFA_SIGN}", "faded"
            grid.addWidget(toned_label(amount, kind, tone_of(effect), RIGHT), row, 2)
        return grid

    def _cards(self) -> QVBoxLayout:
        deal, words, column, grid = self._settled.deal, self._words, QVBoxLayout(), QGridLayout()
        table = deal.table
        self.space(column, 4)
        column.addWidget(label(words(Message("The cards as dealt")), "section"))
        column.addWidget(divider())
        column.addLayout(grid)
        column.addStretch()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(12)

        def add(caption: str, cards: Sequence[Card], row: int, place: int) -> None:
            grid.addWidget(label(caption, "faded", wrap=not place), 2 * row, place, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(_DealtCards(self._art, words, cards, CARD_HEIGHT, 0.56), 2 * row + 1, place)

        def tricks(seat: int) -> str:
            own = Message("{n:# trick|# tricks}", n=table.won[seat])
            if status.counts_both_hands(table, seat) and table.defence_tricks > table.won[seat]:
                return words(Message("{tricks} ({n} together)", tricks=own, n=table.defence_tricks))
            return words(own)

        for row, seat in enumerate(table.active):
            played = [tricks(seat)] if any(table.won) and seat in table.playing else []
            caption = f"{words.of(Who(seat))}: {', '.join([words(status.role(table, seat)), *played])}"
            add(caption, in_suit_order(deal.as_dealt.hands[seat]), row, 0)
        talon = words(Message("{talon!c}"))
        if table.dealer not in table.active and table.won[table.dealer]:  # a fourth player's, in a raspasy
            talon += f": {tricks(table.dealer)}"
        add(talon, deal.as_dealt.talon, 0, 1)
        if deal.cards.discard:
            add(words(Message("Laid away")), hand_of(deal.cards.discard), 1, 1)
        return column
