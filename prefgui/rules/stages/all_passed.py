"""What may follow three passes, other than a new deal."""

from collections.abc import Sequence

from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending
from prefgui.rules.moves import Call, Move, Offer
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.table import Cards, Phase, Table

HIGHEST_OFFER = 10


class SecondRound(DealStage):
    def begin(self, table: Table, cards: Cards) -> Table:
        return replace(table, turn=table.active[0]) if table.declarer is None else table


class Offers(SecondRound):
    """Each seat may offer once for the widow."""

    phase = Phase.OFFERS

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        return [Call.PASS, *map(Offer, range(table.offer + 1, HIGHEST_OFFER + 1))]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        if isinstance(move, Offer):
            table = replace(table, offer=move.amount, bidder=seat)
        if seat != table.active[-1]:
            return replace(table, turn=table.after(seat)[0])
        return replace(table, declarer=table.bidder) if table.offer else replace(table, ending=Ending.THROWN_IN)


class SecondChance(SecondRound):
    """Forehand may take the talon after all; if not, rearhand has to."""

    phase = Phase.AUCTION

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        return [Call.PASS, Call.TAKE]

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        return (
            replace(table, declarer=seat, bidder=seat)
            if move is Call.TAKE
            else replace(table, declarer=table.active[-1])
        )
