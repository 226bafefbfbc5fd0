"""Bids, holds, offers and passes: each is tried by running the rest of the deal in many layouts.

In a layout every player, this one too, goes on from their own cards alone.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from prefgui.bots.book.call_facts import others_have_passed
from prefgui.bots.calls.elimination import CallSearch
from prefgui.bots.calls.forecast import ContractForecast
from prefgui.bots.calls.hand_rater import HandRater
from prefgui.bots.calls.prices import Expectation
from prefgui.bots.calls.raspasy import likely_tricks, raspasy_gain
from prefgui.bots.calls.table_model import TableModel, model_of, stand_in_cards
from prefgui.bots.forced_bid import bid_was_forced
from prefgui.rules import TRICKS, Bid, Call, Cards, Contract, Deal, Move, Offer, Outcome, Phase, Table, View
from prefgui.rules.cards import mask
from prefgui.rules.scoring import net_gains
from prefgui.rules.stages.declaring import declarations

DEFENDING = -0.25  # what a player expects from passing, as a part of what the standing bid would win with ease
JUMP_COST = 0.004  # the cost of each rung skipped, in the same measure: a jump tells the defenders something
LEFT_IN_BID = 0.2  # the chance that a rival who was expected to overcall does not: it keeps weak hands from bidding
RASPASY_CHANCE = 0.6  # as a player sees it who thinks of passing before any bid
WIDOW_CHANCE, USUAL_OFFER = 0.6, 1  # likewise of winning the widow, and its price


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
    if bid and model.rules.bid_is_contract:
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
        node = self._after.get(move)
        if node is None:
            node = self._after[move] = AuctionNode(self.model, self._deal.apply(move).table)
        return node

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
        from_hand = bid is not None and (bid.hand or rules.bid_is_contract)
        cost = move.amount * (1 - 1 / rules.players) if isinstance(move, Offer) else 0
        return BidOption(move, from_hand, declarable(self.model, bid), cost)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        return declarable(self.model, self.table.bid)

    @cached_property
    def easy_gain(self) -> float:
        """What the standing bid, or else the lowest, wins without trouble."""
        bid, seat = self.table.bid, self.table.bidders[0]
        return self.model.plans(seat, bid is not None and bid.hand)[self.numbers[0]].tree.easy_gain

    @cached_property
    def defending(self) -> float:
        """What a player expects from leaving the game to another. With two players its whole gain is one's loss."""
        return DEFENDING * self.easy_gain * (1 + self.model.rules.dummy)

    @cached_property
    def last_to_pass(self) -> bool:
        return others_have_passed(self.table)

    @cached_property
    def forced(self) -> bool:
        return bid_was_forced(self.table)

    @cached_property
    def unplayed(self) -> tuple[float, ...] | None:
        """The gains if the deal is thrown in here, or may be given up."""
        table = self.table
        if table.phase is Phase.EXCHANGE and Call.CONCEDE in self.legal:
            table = self.after(Call.CONCEDE).table
        return tuple(map(float, net_gains(Outcome.of(table)))) if table.ending else None


class AuctionRollout:
    """One layout, with what each auction in it would come to for one seat."""

    def __init__(self, model: TableModel, seat: int, own: HandRater, cards: Cards, exact: bool) -> None:
        self._model, self._seat, self._talon, self._exact = model, seat, cards.talon, exact
        self._raters = [HandRater(model, other, mask(hand)) for other, hand in enumerate(cards.hands)]
        self._raters[seat] = own
        self._forecasts: dict[object, ContractForecast] = {}
        self._results: dict[object, Expectation] = {}
        self._raspasy: dict[int, float] = {}

    def result(self, node: AuctionNode) -> Expectation:
        while node.bidding:
            node = node.after(self._call(node))
        table, seat = node.table, self._seat
        if table.raspasy:
            tricks = [self._raspasy_tricks(other) for other in (seat, *table.after(seat)) if other in table.playing]
            return Expectation(raspasy_gain(self._model, tricks))
        if table.declarer is None:
            assert node.unplayed is not None
            return Expectation(node.unplayed[seat])
        result, contract = self._declared(node, table.declarer)
        return result._replace(gain=result.gain + self._model.side_payments(table, self._talon, contract)[seat])

    def _raspasy_tricks(self, seat: int) -> float:
        if seat not in self._raspasy:
            self._raspasy[seat] = likely_tricks(self._raters[seat].hand, self._model.table.bidders.index(seat))
        return self._raspasy[seat]

    def _call(self, node: AuctionNode) -> Move:
        seat = node.table.turn
        assert seat is not None
        rater = self._raters[seat]
        choice: Move = Call.PASS
        bar = self.pass_worth(node, seat) if node.may_pass else -float("inf")
        for option in node.options:
            if (worth := option.worth(rater)) > bar:
                choice, bar = option.move, worth
        return choice

    def pass_worth(self, node: AuctionNode, seat: int) -> float:
        """What a simulated player expects from passing."""
        defending, rules = node.defending, self._model.rules
        if node.table.bidder is not None:
            return defending
        if rules.has_raspasy:
            own = self._raspasy_tricks(seat)
            others = [TRICKS / 3] if rules.dummy else [(TRICKS - own) / 2] * 2
            chance = 1 if rules.dummy and node.last_to_pass else RASPASY_CHANCE
            return (1 - chance) * defending + chance * raspasy_gain(self._model, (own, *others))
        if rules.has_offers and node.table.phase is Phase.AUCTION:
            return max(WIDOW_CHANCE * (max(self._raters[seat].worths(False)) - USUAL_OFFER), defending / 2)
        return defending / 2

    def _declared(self, node: AuctionNode, declarer: int) -> tuple[Expectation, Contract | None]:
        """The result, and the contract unless it is given up."""
        from_hand, rater = node.table.from_hand, self._raters[declarer]
        talon = 0 if from_hand else mask(self._talon)
        choice = rater.best_contract(node.numbers, talon)
        if node.unplayed and node.unplayed[declarer] > choice.worth:
            return Expectation(node.unplayed[self._seat], 0, self._seat == declarer), None
        key = declarer, from_hand, choice.number, node.forced
        if key not in self._results:
            aces = self._model.aces(choice.hand, rater.hand | talon)
            plan = self._model.plans(declarer, from_hand, aces)[choice.number]
            play = declarer, from_hand, plan.kind, node.forced
            if play not in self._forecasts:
                hands = [choice.hand, *(self._raters[defender].hand for defender in plan.seats[1:])]
                self._forecasts[play] = ContractForecast(plan, hands, self._exact, node.forced)
            result = self._forecasts[play].result(plan, plan.tree.start, plan.seats.index(self._seat))
            self._results[key] = result if self._seat == declarer else Expectation(result.gain)
        return self._results[key], self._model.rules.contracts[choice.number]


@lru_cache(maxsize=8)
def _cached_node(model: TableModel, table: Table) -> AuctionNode:
    return AuctionNode(model, table)


def weigh_bids(view: View, search: CallSearch, exact: bool) -> dict[Move, Expectation]:
    """What each legal call in the auction promises. With `exact` the solver is asked as well as the networks."""
    model, seat = model_of(view.table), view.table.turn
    assert seat is not None
    node = _cached_node(model, replace(view.table, standing=model.table.standing))
    own = HandRater(model, seat, mask(view.hand))
    rungs: list[Move] = [move for move in view.legal if move is not Call.PASS]
    costs = {move: JUMP_COST * skipped * node.easy_gain for skipped, move in enumerate(rungs)}
    if node.may_pass and not node.last_to_pass:
        for move in rungs:
            costs[move] += LEFT_IN_BID * max(2 * node.defending - node.option(move).worth(own), 0)

    def attempt(move: Move, rollout: AuctionRollout) -> Expectation:
        gain, made, tried = rollout.result(node.after(move))
        return Expectation(gain - costs.get(move, 0), made, tried)

    return search.compare(view.legal, lambda cards: AuctionRollout(model, seat, own, cards, exact), attempt)
