"""The auctions that climb one ladder of bids."""

from collections.abc import Sequence

from prefgui.rules.copying import replace
from prefgui.rules.facts import Ending, by_series
from prefgui.rules.message import Message, Who
from prefgui.rules.moves import Bid, Call, Move
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.table import Cards, Phase, Table, put


def _passed(table: Table) -> set[int]:
    """The seats that call no more. The dummy has passed before the auction begins."""
    out = {act.seat for act in table.acts(Phase.AUCTION) if act.move is Call.PASS or act.move is Call.IF_LEFT}
    return out if table.rules.dummy_seat is None else out | {table.rules.dummy_seat}


def _latest_call(table: Table) -> Move | None:
    """Passes aside."""
    return next((act.move for act in reversed(table.history) if act.move is not Call.PASS), None)


def _rungs_above(table: Table) -> tuple[Bid, ...]:
    ladder = table.rules.ladder
    return ladder[ladder.index(table.bid) + 1 :] if table.bid else ladder


def _any_misere(*bids: Bid | None) -> bool:
    return any(bid and bid.contract.misere for bid in bids)


def lowest_level(table: Table) -> int:
    """The fewest tricks that a bid may name, which a series of raspasy raises; 0 where bids name no tricks."""
    return by_series(table.rules.exit, table) if table.rules.bids_name_tricks else 0


class Auction(DealStage):
    phase = Phase.AUCTION

    def begin(self, table: Table, cards: Cards) -> Table:
        return replace(table, turn=table.bidders[0])

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        forced = table.rules.all_pass == "dealer" and table.bid is None and len(_passed(table)) == 2
        calls = [] if forced else [Call.PASS]
        if self.may_hold(table, seat):
            calls.append(Call.HOLD)
        return [*calls, *self.bids(table, seat)]

    def bids(self, table: Table, seat: int) -> list[Bid]:
        above, hand = _rungs_above(table), self.may_bid_hand(table, seat)
        if table.rules.bidding == "jump":
            return [rung for rung in above if hand or not rung.hand]
        step = next((rung for rung in above if not rung.hand), None)
        return [rung for rung in above if (hand if rung.hand else rung is step)]

    def may_bid_hand(self, table: Table, seat: int) -> bool:
        last = table.stood[seat]
        return table.rules.late_hand or last is None or last.hand

    def may_hold(self, table: Table, seat: int) -> bool:
        if table.bid is None or table.bidder is None or (table.bid.hand and not self.may_bid_hand(table, seat)):
            return False
        place = table.active.index(seat)
        if table.rules.hold == "earlier":
            return place < table.active.index(table.bidder)
        return table.rules.hold == "forehand" and place == 0

    def apply(self, table: Table, seat: int, move: Move, cards: Cards) -> Table:
        if move is Call.HOLD or isinstance(move, Bid):
            bid = move if isinstance(move, Bid) else table.bid
            table = replace(table, bid=bid, bidder=seat, stood=put(table.stood, seat, bid))
        following = self.next_caller(table, seat)
        if following is not None:
            return replace(table, turn=following)
        return self.award(table, table.bid) if table.bid else self.nobody_bid(table)

    def nobody_bid(self, table: Table) -> Table:
        thrown_in = table.rules.may_throw_in and not table.rules.has_offers
        return replace(table, ending=Ending.THROWN_IN) if thrown_in else table

    def next_caller(self, table: Table, seat: int) -> int | None:
        out = _passed(table)
        return next((other for other in table.after(seat) if other not in out and other != table.bidder), None)

    def award(self, table: Table, bid: Bid) -> Table:
        return replace(table, declarer=table.bidder, from_hand=bid.hand)

    def objection(self, table: Table, seat: int, move: Move, cards: Cards) -> Message:
        ladder, who = table.rules.ladder, Who(seat)
        if move is Call.PASS:
            return Message("{who} must bid, since the other two have passed", who=who)
        if move is Call.HOLD:
            return Message("{who} has no right to hold here", who=who)
        if isinstance(move, Bid) and move in ladder:
            if table.bid and ladder.index(move) <= ladder.index(table.bid):
                return Message("it is not above the standing bid, {bid}", bid=table.bid)
            if move.hand and not self.may_bid_hand(table, seat):
                return Message("{who} has already bid for the talon", who=who)
            if reason := self.why_barred(table, seat, move):
                return reason
        return super().objection(table, seat, move, cards)

    def why_barred(self, table: Table, seat: int, bid: Bid) -> Message | None:
        """Why a bid is refused although it is above the standing one."""
        lowest = next((rung for rung in self.bids(table, seat) if not rung.hand), None)
        return Message("bids go one step at a time, and the next is {bid}", bid=lowest) if lowest else None


class SerbianAuction(Auction):
    """A fresh talon bid is held ("moje") or passed by whoever has bid already; a held one is raised by one."""

    def _must_answer(self, table: Table, seat: int) -> bool:
        latest = _latest_call(table)
        return isinstance(latest, Bid) and not latest.hand and table.stood[seat] is not None

    def bids(self, table: Table, seat: int) -> list[Bid]:
        return [] if self._must_answer(table, seat) else super().bids(table, seat)

    def may_hold(self, table: Table, seat: int) -> bool:
        return super().may_hold(table, seat) if table.bid and table.bid.hand else self._must_answer(table, seat)


class RussianAuction(Auction):
    """Misère is a first call and its bidder's last; a series of raspasy raises the lowest game."""

    def bids(self, table: Table, seat: int) -> list[Bid]:
        own, rungs = table.stood[seat], _rungs_above(table)
        if own and own.contract.misere:
            return [rung for rung in rungs if rung.contract.misere]  # only without the talon is it higher
        lowest = lowest_level(table)
        return [rung for rung in rungs if (rung.contract.level >= lowest if rung.contract.level else own is None)]

    def may_bid_hand(self, table: Table, seat: int) -> bool:
        return True

    def may_hold(self, table: Table, seat: int) -> bool:
        return not _any_misere(table.bid, table.stood[seat]) and super().may_hold(table, seat)

    def why_barred(self, table: Table, seat: int, bid: Bid) -> Message | None:
        if _any_misere(bid, table.stood[seat]):
            return Message("misère must be a player's first and only bid")
        return Message("after raspasy the lowest game is {level}", level=lowest_level(table))


class PrefaAuction(Auction):
    """No jumps: the first three calls may raise, and later ones hold a fresh bid or raise a held one."""

    def moves(self, table: Table, seat: int, cards: Cards) -> Sequence[Move]:
        calls = super().moves(table, seat, cards)
        return [*calls, Call.IF_LEFT] if _latest_call(table) is None and len(table.history) < 2 else calls

    def may_hold(self, table: Table, seat: int) -> bool:
        return len(table.history) >= 3 and isinstance(_latest_call(table), Bid)

    def bids(self, table: Table, seat: int) -> list[Bid]:
        return [] if self.may_hold(table, seat) else super().bids(table, seat)

    def nobody_bid(self, table: Table) -> Table:
        seat = next((act.seat for act in table.history if act.move is Call.IF_LEFT), None)
        if seat is None:
            return super().nobody_bid(table)
        lowest = table.rules.ladder[0]
        return self.award(replace(table, bid=lowest, bidder=seat, stood=put(table.stood, seat, lowest)), lowest)


class OneCallAuction(Auction):
    """Each seat speaks once, and the highest bidder plays that suit without the widow."""

    def next_caller(self, table: Table, seat: int) -> int | None:
        return None if seat == table.active[-1] else table.after(seat)[0]

    def award(self, table: Table, bid: Bid) -> Table:
        return replace(table, declarer=table.bidder, contract=bid.contract, from_hand=True)
