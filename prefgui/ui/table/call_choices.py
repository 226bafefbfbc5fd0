"""Lays out the calls that a player may make. Bids keep their places, whether or not they are still open."""

from collections.abc import Callable, Sequence
from functools import partial

from prefgui.rules import Bid, Call, Contract, Declare, Message, Move, Offer, Parlance, Phase, View
from prefgui.rules.moves import HAND_MISERE, HAND_NINE
from prefgui.rules.stages.all_passed import HIGHEST_OFFER
from prefgui.ui.table.prompt_box import Choice, Row
from prefgui.words import Words
from prefgui.words.calls import hides_suit, is_preference, named_suit, spoken
from prefgui.words.status import call_help, call_label


class CallChoices:
    def __init__(self, view: View, words: Words, choose: Callable[[Move], object]) -> None:
        self._view, self._words, self._choose = view, words, choose
        self._rules = view.rules

    @property
    def grid(self) -> list[Row]:
        phase, rules = self._view.table.phase, self._rules
        if phase is Phase.OFFERS:
            return self._rows([Offer(amount) for amount in range(1, HIGHEST_OFFER + 1)], 5)
        if phase is Phase.DECLARATION and len(self._view.legal) > 1:
            return self._rows([Declare(contract) for contract in self._in_grid], self._columns)
        if phase is not Phase.AUCTION or Call.TAKE in self._view.legal or rules.bids_climb_singly:
            return []
        talon = [Bid(contract) for contract in self._in_grid]
        if not rules.hand_bids:
            return self._rows(talon, self._columns)
        hand = Message("Igra") if rules.parlance is Parlance.SERBIAN else Message("From the hand")
        return [
            *self._rows(talon, self._columns, Message("With the {talon}")),
            *self._rows([Bid(contract, hand=True) for contract in self._in_grid], self._columns, hand),
        ]

    @property
    def row(self) -> list[Choice]:
        """The calls that have no place in the grid."""
        gridded = {choice.move for row in self.grid for choice in row.choices}
        moves = [move for move in self._view.legal if move not in gridded and isinstance(move, Call | Bid | Declare)]
        if self._view.table.phase is Phase.AUCTION and gridded:
            rungs = [rung for rung in self._rules.ladder if rung not in gridded]
            moves = [Call.PASS, *([Call.HOLD] if self._rules.hold != "none" else []), *rungs]
        return [self._choice(move) for move in moves]

    @property
    def _in_grid(self) -> list[Contract]:
        return [contract for contract in self._rules.contracts if contract.level or not self._rules.bids_name_tricks]

    @property
    def _columns(self) -> int:
        return len(self._rules.strains) if self._rules.bids_name_tricks else 4

    def _rows(self, moves: Sequence[Move], columns: int, heading: Message | None = None) -> list[Row]:
        choices = [self._choice(move) for move in moves]
        title = self._words(heading) if heading else ""
        return [Row(choices[at : at + columns], "" if at else title) for at in range(0, len(choices), columns)]

    def _choice(self, move: Move) -> Choice:
        table, words = self._view.table, self._words
        action = partial(self._choose, move) if move in self._view.legal else None
        if isinstance(move, Call):
            text = words(call_label(move, table))
            return Choice(text, action, move, help=words(call_help(move, table)), main=move is Call.START)
        name = words(spoken(move, self._rules, ())) if hides_suit(move, self._rules) else words.of(move)
        return Choice(self._text(move) or name, action, move, named_suit(move, self._rules), name, self._help(move))

    def _text(self, move: Move) -> str:
        """Shorter than the name, where the grid says the rest."""
        if isinstance(move, Offer):
            return str(move.amount)
        if isinstance(move, Bid) and not move.hand and self._rules.bids_by_number:
            return self._words(spoken(move, self._rules, ()))
        if self._rules.no_talon and move in (HAND_MISERE, HAND_NINE):
            return self._words(Message("9, no {talon}") if move == HAND_NINE else Message("Misère, no {talon}"))
        if not isinstance(move, Bid | Declare) or (isinstance(move, Bid) and is_preference(move, self._rules)):
            return ""
        contract = move.contract
        if contract.level:
            return str(contract.level) if contract.trump else self._words(Message("{level} NT", level=contract.level))
        return "" if hides_suit(move, self._rules) else self._words(Message("{contract!c}", contract=contract))

    def _help(self, move: Move) -> str:
        if not isinstance(move, Bid):
            return ""
        if hides_suit(move, self._rules):
            return self._words(Message("Play without the {talon}, naming the contract later."))
        if self._rules.no_talon and move.hand:
            return self._words(Message("Outbids the same game with the {talon}, which then stays unseen."))
        if move.hand:
            return self._words(Message("Play {contract} or higher, without the {talon}.", contract=move.contract))
        return ""
