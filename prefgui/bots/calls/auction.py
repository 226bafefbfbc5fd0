"""Bids, holds, offers and passes: each is tried by running the rest of the deal in many layouts.

In a layout every player, this one too, goes on from their own cards alone.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from prefgui.bots.calls.elimination import compare_by_elimination
from prefgui.bots.calls.forecast import ContractForecast
from prefgui.bots.calls.hand_rater import HandRater
from prefgui.bots.calls.prices import Expectation
from prefgui.bots.calls.raspasy import likely_tricks, raspasy_gain
from prefgui.bots.calls.table_model import TableModel, model_of, stand_in_cards
from prefgui.bots.sampling.clues import bid_was_forced
from prefgui.rules import TRICKS, Bid, Call, Cards, Deal, Move, Offer, Phase, Step, Table, View
from prefgui.rules.cards import mask
from prefgui.rules.scoring import gains
from prefgui.rules.stages.declaring import declarations

DEFENDING = -0.25  # what a player expects from passing, as a part of what the standing bid would win with ease
JUMP_COST = 0.004  # the cost of each rung skipped, in the same measure: a jump tells the defenders something
LEFT_IN_BID = (
    0.2  # the chance of being left in a bid that a rival was expected to overcall, so that nobody bids on junk
)


class BidOption(NamedTuple):
    move: Move
    from_hand: bool
    numbers: tuple[int, ...]  # the contracts that it leaves open
    cost: float

    def worth(self, rater: HandRater) -> float:
        return max(map(rater.worths(self.from_hand).__getitem__, self.numbers)) - self.cost


@lru_cache(maxsize=256)
def declarable(model: TableModel, bid: Bid | None) -> tuple[int, ...]:
    """The contracts that may be played after winning with a bid, by their places in `rules.contracts`."""
    contracts = model.rules.contracts
    if bid and Step.ONE_CALL_AUCTION in model.rules.steps:
        return (contracts.index(bid.contract),)
    return tuple(contracts.index(named.contract) for named in declarations(replace(model.table, bid=bid)))


class AuctionNode:
    """A point in the auction, or its end. It holds nothing of the cards, so all layouts share it."""

    def __init__(self, model: TableModel, table: Table) -> None:
        self.model, self.table = model, table
        self.bidding = table.phase.bidding
        self._deal = Deal(table, stand_in_cards(model.rules, 0))
        self._after: dict[Move, AuctionNode] = {}

    def after(self, move: Move) -> "AuctionNode":
        turn = self._after.get(move)
        if turn is None:
            turn = self._after[move] = AuctionNode(self.model, self._deal.apply(move).table)
        return turn

    @cached_property
    def legal(self) -> Sequence[Move]:
        return self._deal.legal_moves()

    @cached_property
    def may_pass(self) -> bool:
        return Call.PASS in self.legal

    @cached_property
    def options(self) -> list[BidOption]:
        """The calls other than a pass, less those that offer nothing over a lower one."""
        options = list[BidOption]()
        for new in (self.option(move) for move in self.legal if move is not Call.PASS):
            if not any(low.from_hand == new.from_hand and set(low.numbers) >= set(new.numbers) for low in options):
                options.append(new)
        return options

    def option(self, move: Move) -> BidOption:
        rules, bid = self.model.rules, move if isinstance(move, Bid) else self.table.bid
        from_hand = bid is not None and (bid.hand or Step.ONE_CALL_AUCTION in rules.steps)
        cost = move.amount * (1 - 1 / rules.players) if isinstance(move, Offer) else 0
        return BidOption(move, from_hand, declarable(self.model, bid), cost)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        return declarable(self.model, self.table.bid)

    @cached_property
    def easy_gain(self) -> float:
        """What the standing bid, or else the lowest, wins without trouble."""
        bid, seat = self.table.bid, self.table.active[0]
        return self.model.plans(seat, bid is not None and bid.hand)[self.numbers[0]].tree.easy_gain

    @cached_property
    def forced(self) -> bool:
        return bid_was_forced(self.table)

    @cached_property
    def unplayed(self) -> tuple[float, ...] | None:
        """The gains if the deal is thrown in here, or may be given up."""
        table = self.table
        if table.phase is Phase.EXCHANGE and Call.CONCEDE in self.legal:
            table = self.after(Call.CONCEDE).table
        return tuple(map(float, gains(table, self._deal.cards))) if table.ending else None


class AuctionRollout:
    """One layout, with what each auction in it would come to for one seat."""

    def __init__(self, model: TableModel, seat: int, own: HandRater, cards: Cards, exact: bool) -> None:
        self._model, self._seat, self._talon, self._exact = model, seat, cards.talon, exact
        self._raters = [HandRater(model, other, mask(hand)) for other, hand in enumerate(cards.hands)]
        self._raters[seat] = own
        self._forecasts: dict[object, ContractForecast] = {}
        self._results: dict[object, Expectation] = {}
        self._raspasy: dict[int, float] = {}

    def result(self, turn: AuctionNode) -> Expectation:
        while turn.bidding:
            turn = turn.after(self._call(turn))
        table, seat = turn.table, self._seat
        if table.raspasy:
            tricks = [self._raspasy_tricks(other) for other in (seat, *table.after(seat))]
            return Expectation(raspasy_gain(self._model, tricks))
        if table.declarer is None:
            assert turn.unplayed is not None
            return Expectation(turn.unplayed[seat])
        result = self._declared(turn, table.declarer)
        return result._replace(gain=result.gain + self._model.side_payments(table, self._talon)[seat])

    def _raspasy_tricks(self, seat: int) -> float:
        if seat not in self._raspasy:
            self._raspasy[seat] = likely_tricks(self._raters[seat].hand, self._model.table.active.index(seat))
        return self._raspasy[seat]

    def _call(self, turn: AuctionNode) -> Move:
        seat = turn.table.turn
        assert seat is not None
        rater = self._raters[seat]
        choice: Move = Call.PASS
        bar = self._passing(turn, seat) if turn.may_pass else -float("inf")
        for option in turn.options:
            if (worth := option.worth(rater)) > bar:
                choice, bar = option.move, worth
        return choice

    def _passing(self, turn: AuctionNode, seat: int) -> float:
        defending, steps = DEFENDING * turn.easy_gain, self._model.rules.steps
        if turn.table.bidder is not None:
            return defending
        if Step.RASPASY in steps:
            own = self._raspasy_tricks(seat)
            return 0.4 * defending + 0.6 * raspasy_gain(self._model, (own, *[(TRICKS - own) / 2] * 2))
        if Step.OFFERS in steps and turn.table.phase is Phase.AUCTION:
            return max(0.6 * (max(self._raters[seat].worths(False)) - 1), defending / 2)
        return defending / 2

    def _declared(self, turn: AuctionNode, declarer: int) -> Expectation:
        from_hand, rater = turn.table.from_hand, self._raters[declarer]
        talon = 0 if from_hand else mask(self._talon)
        choice = rater.best_contract(turn.numbers, talon)
        if turn.unplayed and turn.unplayed[declarer] > choice.worth:
            return Expectation(turn.unplayed[self._seat], 0, self._seat == declarer)
        key = declarer, from_hand, choice.number, turn.forced
        if key not in self._results:
            aces = self._model.aces(choice.hand, rater.hand | talon)
            plan = self._model.plans(declarer, from_hand, aces)[choice.number]
            play = declarer, from_hand, plan.kind, turn.forced
            if play not in self._forecasts:
                hands = [choice.hand, *(self._raters[defender].hand for defender in plan.seats[1:])]
                self._forecasts[play] = ContractForecast(plan, hands, self._exact, turn.forced)
            result = self._forecasts[play].result(plan, plan.tree.start, plan.seats.index(self._seat))
            self._results[key] = result if self._seat == declarer else Expectation(result.gain)
        return self._results[key]


@lru_cache(maxsize=8)
def _turn(model: TableModel, table: Table) -> AuctionNode:
    return AuctionNode(model, table)


def weigh_bids(view: View, layouts: Sequence[tuple[Cards, float]], exact: bool) -> dict[Move, Expectation]:
    model, seat = model_of(view.table), view.table.turn
    assert seat is not None
    turn = _turn(model, replace(view.table, standing=model.table.standing))
    own = HandRater(model, seat, mask(view.hand))
    rollouts = [(AuctionRollout(model, seat, own, cards, exact), weight) for cards, weight in layouts]
    rungs: list[Move] = [move for move in view.legal if move is not Call.PASS]
    costs = {move: JUMP_COST * skipped * turn.easy_gain for skipped, move in enumerate(rungs)}
    if turn.may_pass and sum(act.move is Call.PASS for act in view.table.acts(view.table.phase)) < 2:
        for move in rungs:
            costs[move] += LEFT_IN_BID * max(2 * DEFENDING * turn.easy_gain - turn.option(move).worth(own), 0)

    def attempt(move: Move, rollout: AuctionRollout) -> Expectation:
        gain, made, tried = rollout.result(turn.after(move))
        return Expectation(gain - costs.get(move, 0), made, tried)

    return compare_by_elimination(view.legal, rollouts, attempt)


reach = declarable  # TRANSITIONAL
