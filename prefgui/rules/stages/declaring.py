"""The declarer's stages: the exchange, the declaration and the last word."""

from collections.abc import Sequence
from itertools import combinations

from prefgui.rules.cards import Rank, Suit
from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending
from prefgui.rules.ledger import Standing
from prefgui.rules.message import Message, Who
from prefgui.rules.moves import Bid, Call, Declare, Discard, Move
from prefgui.rules.options import Rules
from prefgui.rules.outcome import Bonus
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.table import Cards, Phase, Table
from prefgui.rules.traits import Step


def declarations(table: Table) -> list[Declare]:
    """What the declarer may name: nothing below the bid."""
    contracts, bid = table.rules.contracts, table.bid
    if bid is None:
        return [Declare(contract) for contract in contracts]
    if table.rules.misere_is_binding and bid.contract.misere:
        return [Declare(bid.contract)]
    allowed = list(contracts[contracts.index(bid.contract) :])
    if table.rules.misere_is_binding:
        allowed = [contract for contract in allowed if not contract.misere]
    if table.rules.preference and bid.hand and bid.contract.trump is not Suit.HEARTS:
        allowed = [contract for contract in allowed if contract.trump is not Suit.HEARTS]
    return [Declare(contract) for contract in allowed]


def awaiting_declaration(rules: Rules, dealer: int, standing: Standing, bid: Bid, seat: int = 0) -> Table:
    """A table at which `seat` has won the auction with `bid` and is about to declare. Its history is empty."""
    step = next(at for at, step in enumerate(rules.steps) if step in (Step.DECLARATION, Step.GAME_DECLARATION))
    return replace(
        Table.laid(rules, dealer, standing),
        step=step, phase=Phase.DECLARATION, turn=seat, declarer=seat, bidder=seat, bid=bid, from_hand=bid.hand,
    )  # fmt: skip


class Exchange(DealStage):
    phase = Phase.EXCHANGE

    def begin(self, table: Table, cards: Cards) -> Table:
        if table.from_hand:
            return table
        return replace(table, turn=table.declarer, talon_taken=not table.rules.discard_first)

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        discards = [Discard.of(*pair) for pair in combinations(cards.hands[seat], 2)]
        unwilling = table.bidder is None  # the talon was forced on rearhand
        return [*discards, Call.CONCEDE] if unwilling else discards

    def allows(self, table: Table, seat: int, move: Move, cards: Cards) -> bool:
        if isinstance(move, Discard):  # quicker than listing all 66
            return len(move.cards) == 2 and move.cards.issubset(cards.hands[seat])
        return super().allows(table, seat, move, cards)

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        return replace(table, ending=Ending.CONCEDED) if move is Call.CONCEDE else replace(table, talon_taken=True)

    def objection(self, table: Table, seat: int, move: Move, cards: Cards) -> Message:
        if isinstance(move, Discard) and (missing := move.cards - set(cards.hands[seat])):
            return Message("{who} does not hold the {card}", who=Who(seat), card=max(missing))
        return Message("{who} must lay two cards away", who=Who(seat))


class Declaration(DealStage):
    phase = Phase.DECLARATION

    def begin(self, table: Table, cards: Cards) -> Table:
        return replace(table, turn=table.declarer) if table.contract is None else table

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        return declarations(table)

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        assert isinstance(move, Declare)
        return replace(table, contract=move.contract)

    def objection(self, table: Table, seat: int, move: Move, cards: Cards) -> Message:
        contracts, bid = table.rules.contracts, table.bid
        if isinstance(move, Declare) and bid and move.contract in contracts:
            if contracts.index(move.contract) < contracts.index(bid.contract):
                return Message("it is below the bid, {bid}", bid=bid)
            if table.rules.preference:
                return Message("a Préférence has to be bid in the auction")
        return super().objection(table, seat, move, cards)


class TakeOrDeclare(Declaration):
    """The auction's winner takes the talon, or declares straight from the hand."""

    def begin(self, table: Table, cards: Cards) -> Table:
        return replace(table, turn=table.declarer) if table.bid else table

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        return [Call.TAKE, *declarations(table)]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        return replace(table, contract=move.contract, from_hand=True) if isinstance(move, Declare) else table


class GameDeclaration(Declaration):
    """Name a game, or give up at the price of the bid."""

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        assert table.bid is not None
        may_concede = table.rules.may_concede and not (table.bid.contract.misere or table.bid.hand)
        return [*declarations(table), Call.CONCEDE] if may_concede else declarations(table)

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        if move is Call.CONCEDE and table.bid:
            return replace(table, contract=table.bid.contract, ending=Ending.CONCEDED)
        return super().apply(table, seat, move, cards)


class Aces(DealStage):
    """Before the defenders speak, the declarer may announce four aces. In a deal without cards it is taken on trust."""

    phase = Phase.LAST_WORD

    def begin(self, table: Table, cards: Cards) -> Table:
        return replace(table, turn=table.declarer) if table.rules.aces_are_announced else table

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        hand = cards.hands[seat]
        return [Call.START, Call.ACES] if not hand or Bonus.FOUR_ACES in Bonus.of(hand) else [Call.START]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        return replace(table, aces=move is Call.ACES)


class LastWord(DealStage):
    phase = Phase.LAST_WORD

    def _may_concede(self, table: Table) -> bool:
        return table.rules.concede != "no" and table.contract is not None and table.contract.ordinary

    def _aces_count(self, table: Table) -> bool:
        return table.rules.no_aces and table.trump is not None

    def begin(self, table: Table, cards: Cards) -> Table:
        speaks = (self._may_concede(table) or self._aces_count(table)) and not any(table.doublings)
        return replace(table, turn=table.declarer) if speaks else table

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        calls = [Call.START]
        if self._aces_count(table) and all(card.rank is not Rank.ACE for card in cards.hands[seat] + cards.discard):
            calls.append(Call.NO_ACES)
        return [*calls, Call.CONCEDE] if self._may_concede(table) else calls

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        if move is Call.CONCEDE:
            return replace(table, ending=Ending.CONCEDED)
        return replace(table, no_aces=move is Call.NO_ACES)
