"""Cheap simulated players, timid to bold and sound to careless, whose calls the call model is fitted to.

Each judges its own cards, misjudges them in its own way, and makes the call that then pays best at the table's prices.
"""

import math
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from prefgui.bots.beginner import BOLD_DECLARER
from prefgui.bots.calls.defender_calls import PHASES
from prefgui.bots.calls.forecast import rated
from prefgui.bots.calls.play_kinds import PlayKind, likely_discards
from prefgui.bots.calls.raspasy import likely_tricks, raspasy_gain
from prefgui.bots.calls.table_model import ContractPlan, TableModel
from prefgui.bots.calls.value_network import Estimate, hand_rows, network
from prefgui.bots.forced_bid import bid_was_forced
from prefgui.bots.masks import ACES, cards_of
from prefgui.bots.registry import TEMPERAMENTS, bot_named
from prefgui.rules import TRICKS, Bid, Call, Deal, Declare, Discard, Move, Offer, Outcome, Phase, Table
from prefgui.rules.cards import mask
from prefgui.rules.scoring import net_gains
from prefgui.rules.stages.declaring import declarations

BY_RULES_OF_THUMB = 0.15  # the share of players who call as the beginner does
BOLDNESS = 0.0, 0.25  # its mean and deviation, in tricks
CARE = 0.1, 0.15, 0.15, 0.2, 0.25, 0.35, 0.7  # the sizes of misjudgements to choose from, in tricks
SPECIAL_TRICK = 1.5  # a trick of misjudgement, on the scale of the networks for the special contracts
SEVENS, EIGHTS = ACES >> 7, ACES >> 6


class Character(NamedTuple):
    boldness: float  # the tricks by which it overrates its cards
    error: float  # by about how many tricks it misjudges them besides
    patience: float  # from 0 to 1: how much it likes a pass, above all one that may force another to bid
    by_rules_of_thumb: bool = False
    reputation: str = ""  # a temperament, if the others know of it

    @staticmethod
    def any(rng: Random) -> "Character":
        return Character(rng.gauss(*BOLDNESS), rng.choice(CARE), rng.random(), rng.random() < BY_RULES_OF_THUMB)

    def known_as(self, temperament: str) -> "Character":
        return self._replace(boldness=BOLD_DECLARER * TEMPERAMENTS[temperament].boldness, reputation=temperament)


@cache
def _declarable(model: TableModel, bid: Bid | None) -> tuple[int, ...]:
    contracts = model.rules.contracts
    if bid and model.rules.bid_is_contract:
        return (contracts.index(bid.contract),)
    return tuple(contracts.index(named.contract) for named in declarations(replace(model.table, bid=bid)))


class SimulatedPlayer:
    """One seat in one deal. Of the deal's cards it reads its own hand only."""

    def __init__(self, model: TableModel, seat: int, character: Character, rng: Random) -> None:
        self._model, self._seat, self._character, self._rng = model, seat, character, rng
        self._shift = character.boldness + rng.gauss(0, character.error)
        # How much it likes a game from the hand, as a share of an easy win. Where hands lie in wait, more do.
        self._for_hand = rng.uniform(-0.3, 0.1) + 0.3 * model.rules.rearhand_may_be_forced
        self._likings: dict[PlayKind, float] = {}
        self._ratings: dict[tuple[PlayKind, int, bool], Estimate] = {}
        self._worths: dict[bool, list[float]] = {}

    def call(self, deal: Deal) -> Move:
        table, hand = deal.table, mask(deal.cards.hands[self._seat])
        if self._character.by_rules_of_thumb:
            return bot_named("beginner", self._character.reputation)(deal.view(self._seat), 0).move
        if table.phase.bidding:
            return self._bid(deal, hand)
        if table.phase is Phase.EXCHANGE:
            return self._discard(table, hand)
        return self._declare(deal, hand) if table.phase is Phase.DECLARATION else self._answer(deal, hand)

    def _judged(self, plan: ContractPlan, hand: int, talon_to_come: bool = False) -> Estimate:
        kind, key = plan.kind, (plan.kind, hand, plan.conditions.exchanged and not talon_to_come)
        if kind not in self._likings:
            self._likings[kind] = self._shift + self._rng.gauss(0, self._character.error / 2)
        if key not in self._ratings:
            self._ratings[key] = rated(kind, hand, plan.conditions._replace(exchanged=key[2]))
        centre, spread = self._ratings[key]
        if talon_to_come:
            base, slope, more = network(kind.name).talon
            centre, spread = base + slope * centre, math.hypot(spread, more)
        return Estimate(centre + self._likings[kind] * (1 if kind.ordinary else SPECIAL_TRICK), spread)

    def _worth(self, plan: ContractPlan, hand: int, talon_to_come: bool = False) -> float:
        centre, spread = self._judged(plan, hand, talon_to_come)
        return plan.tree.worth(centre + plan.optimism, spread) + 0.002 * plan.tree.easy_gain * min(centre, TRICKS)

    def _prospect(self, hand: int, from_hand: bool, numbers: tuple[int, ...]) -> float:
        """The worth of the best of these contracts with the cards as dealt."""
        if from_hand not in self._worths:
            plans = self._model.plans(self._seat, from_hand)
            self._worths[from_hand] = [self._worth(plan, hand, not from_hand) for plan in plans]
        return max(map(self._worths[from_hand].__getitem__, numbers))

    def _bid(self, deal: Deal, hand: int) -> Move:
        table, model, legal = deal.table, self._model, deal.legal_moves()
        easy = model.plans(self._seat, False)[_declarable(model, table.bid)[0]].tree.easy_gain
        best: Move = Call.PASS
        bar = passing = self._passing(table, hand, easy) if Call.PASS in legal else -math.inf
        for move in legal:
            if move not in (Call.PASS, Call.IF_LEFT):
                bid = move if isinstance(move, Bid) else table.bid
                from_hand = bid is not None and (bid.hand or model.rules.bid_is_contract)
                worth = self._prospect(hand, from_hand, _declarable(model, bid))
                worth += easy * self._for_hand * (bid is not None and bid.hand)
                if (worth := worth - (move.amount * 2 / 3 if isinstance(move, Offer) else 0)) > bar:
                    best, bar = move, worth
        doubtful = best is not Call.PASS and bar - passing < easy * self._character.patience / 2
        return Call.IF_LEFT if doubtful and Call.IF_LEFT in legal else best

    def _passing(self, table: Table, hand: int, easy: float) -> float:
        """What it expects from a pass."""
        rules, patience = table.rules, self._character.patience
        defending = easy * (0.3 * patience - 0.4)
        if table.bidder is not None:
            return defending
        if rules.has_raspasy:
            own, chance = likely_tricks(hand, table.bidders.index(self._seat)), (0.45, 0.7, 1)[len(table.history)]
            others = [TRICKS / 3] if rules.dummy else [(TRICKS - own) / 2] * 2
            return (1 - chance) * defending + chance * raspasy_gain(self._model, (own, *others))
        if rules.has_offers and table.phase is Phase.AUCTION:
            return max(0.6 * (self._prospect(hand, False, _declarable(self._model, None)) - 1), defending / 2)
        return easy * (0.8 * patience - 0.15) if rules.rearhand_may_be_forced else defending / 2

    def _discard(self, table: Table, hand: int) -> Move:
        every = self._model.plans(self._seat, False)
        plans = [every[number] for number in _declarable(self._model, table.bid)]
        kept: dict[PlayKind, int] = {}
        for plan in plans:
            if plan.kind not in kept:
                pairs = likely_discards(plan.kind, hand) or likely_discards(PlayKind("sans"), hand)
                kept[plan.kind] = hand ^ max(pairs, key=lambda pair: self._roughly(plan, hand ^ pair))
        best = max(plans, key=lambda plan: self._worth(plan, kept[plan.kind]))
        ten = kept[best.kind]
        if self._rng.random() < self._character.error / 5:  # a whim: the best of a few pairs from the whole hand
            pairs = [mask(self._rng.sample(cards_of(hand), 2)) for _ in range(8)]
            ten = hand ^ max(pairs, key=lambda pair: self._roughly(best, hand ^ pair))
        return Discard.of(*cards_of(hand ^ ten))

    def _roughly(self, plan: ContractPlan, hand: int) -> float:
        return self._judged(plan, hand).centre + self._rng.gauss(0, self._character.error / 3)

    def _declare(self, deal: Deal, hand: int) -> Move:
        table, legal = deal.table, deal.legal_moves()
        if Call.TAKE in legal:
            return Call.TAKE
        plans = self._model.plans(self._seat, table.from_hand)
        choices = [plans[number] for number in _declarable(self._model, table.bid)]
        best = max(choices, key=lambda plan: self._worth(plan, hand))
        if Call.CONCEDE in legal:
            price = net_gains(Outcome.of(deal.apply(Call.CONCEDE).table))[self._seat]
            if price > self._worth(best, hand):
                return Call.CONCEDE
        return Declare(best.contract)

    def _answer(self, deal: Deal, hand: int) -> Move:
        """A call between the declaration and the first lead. It announces nothing about aces."""
        table, legal, rng = deal.table, deal.legal_moves(), self._rng
        assert table.declarer is not None and table.contract is not None
        plan = self._model.plans(table.declarer, table.from_hand)[table.rules.contracts.index(table.contract)]
        kind, node, error = plan.kind, plan.tree.start, self._character.error
        for act in table.history:
            if act.phase in PHASES:
                node = node.after.get(act.move) or node.after[Call.START]
        if self._seat == table.declarer:
            own = self._judged(plan, hand)
            wary = sum(table.doublings) * self._character.patience * (0.3 if kind.ordinary else 1.5)
            return plan.tree.declarer_says(node, own._replace(centre=own.centre - wary))
        if not kind.ordinary:
            threats = (hand & (ACES if table.contract.slam else SEVENS | EIGHTS)).bit_count()
            keen = threats + 3 * self._shift + rng.gauss(0, 1) - sum(table.doublings) > 3.2 - 2 * table.contract.slam
            return Call.CONTRA if keen and Call.CONTRA in legal else legal[0]
        if rng.random() < error / 10:  # a whim
            return rng.choice([move for move in legal if move is not Call.CONTRA])
        strength = network(f"{kind.name}-defender")(hand_rows(hand, kind.trump)).centre + self._shift
        return plan.tree.defender_says(node, strength, table.target + 1, bid_was_forced(table))
