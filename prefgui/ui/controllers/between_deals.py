"""Between deals: the settlement, the ranking, the score sheet, and what can be done from them."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from prefgui.game.game import Game
from prefgui.game.totals import running_totals
from prefgui.rules import Message
from prefgui.ui.common import dialogs
from prefgui.ui.controllers.matches import MatchController
from prefgui.ui.controllers.table_controller import TableController
from prefgui.ui.table.panel import Panel

if TYPE_CHECKING:
    from prefgui.ui.controllers.deal_judge import DealJudge

SPECTATOR_PAUSE = 5000  # milliseconds


class BetweenDeals(QObject):
    review_asked = Signal(int)  # a deal's index
    mistake_asked = Signal(int, int)  # a deal's index, and the index of the position in which a move was made
    sheet_asked = Signal()
    new_match_asked = Signal()

    def __init__(self, window: QWidget, controller: TableController, matches: MatchController) -> None:
        super().__init__(window)
        self._window, self._controller, self._matches, self._table = window, controller, matches, controller.table
        self._celebrated: Game | None = None
        self._spectator_timer = QTimer(self, singleShot=True)
        self._spectator_timer.timeout.connect(self._deal_for_spectator)
        controller.finished.connect(self._show)

    @cached_property
    def judge(self) -> "DealJudge":
        """It and the panels are imported when the first deal ends, for a quick start."""
        from prefgui.ui.controllers.deal_judge import DealJudge

        return DealJudge(self._controller, self._matches.warned.emit)

    def end_match(self) -> None:
        question = Message("End the match here, with the score as it stands?")
        words = self._table.words
        dialogs.confirm(self._window, words, question, Message("End the match"), self._end, Message("Keep playing"))

    def _end(self) -> None:
        if self._controller.game.deal.finished:
            self._controller.end_match()

    def _show(self) -> None:
        from prefgui.ui.controllers.settlement_panel import SettlementPanel

        game, table, words = self._controller.game, self._table, self._table.words
        self._matches.remember_result()
        if game.record.stopped or not game.deal.finished:
            self._show_ranking()
            return
        index = game.deal_index
        summary = None if self._matches.showing_other_game else self.judge.summary()
        if summary:
            summary.mistake_asked.connect(partial(self.mistake_asked.emit, index))
        panel = SettlementPanel(
            game.match.settled[index],
            table.art,
            words,
            portraits=table.context.portraits,
            totals=() if game.practice else running_totals(game.match, index + 1),
            played_out=index in dict(game.record.played_out),
            summary=summary,
        )
        if game.deal.has_cards:
            panel.add_button(words(Message("Review")), lambda: self.review_asked.emit(index))
            panel.add_button(words(Message("Play again")), lambda: self._matches.play_again(index))
        if game.practice:
            self._offer_way_back(panel)
        else:
            panel.add_button(words(Message("Score sheet")), self.sheet_asked.emit)
            if game.over:
                panel.add_button(words(Message("Final ranking")), self._show_ranking, main=True)
            else:
                panel.add_button(words(Message("End the match")), self.end_match)
                panel.add_button(words(Message("Next deal")), self._controller.next_deal, main=True)
        table.show_panel(panel)
        self.judge.follow(panel)
        if not game.people:
            self._spectator_timer.start(round(SPECTATOR_PAUSE * max(0.3, table.card_scene.speed)))

    def _deal_for_spectator(self) -> None:
        if not self._controller.game.people and not self._controller.paused:
            self._controller.next_deal()

    def _show_ranking(self) -> None:
        from prefgui.ui.controllers.ranking_panel import RankingPanel

        game, table, words = self._controller.game, self._table, self._table.words
        panel = RankingPanel(game.record, words, table.context.portraits)
        if advice := self._matches.advise_level():
            panel.suggest_level(advice, partial(self._matches.rematch, advice.level))
        panel.add_button(words(Message("Score sheet")), self.sheet_asked.emit)
        if self._matches.showing_other_game:
            self._offer_way_back(panel)
        else:
            panel.add_button(words(Message("New match…")), self.new_match_asked.emit)
            panel.add_button(words(Message("Rematch")), self._matches.rematch, main=True)
        table.close_panels(*table.panels)
        table.show_panel(panel)
        if table.card_scene.speed and game is not self._celebrated and not self._matches.showing_other_game:
            self._celebrated = game
            panel.celebrate()

    def _offer_way_back(self, panel: Panel) -> None:
        panel.add_button(self._table.words(Message("Back to the match")), self._matches.resume, main=True)
