"""The declarer's choices: the talon or not, the discard and the contract."""

from prefgui.bots.calls.auction import declarable
from prefgui.bots.calls.elimination import CallSearch
from prefgui.bots.calls.forecast import ContractForecast, rated
from prefgui.bots.calls.hand_rater import ContractChoice, HandRater, worth
from prefgui.bots.calls.play_kinds import PlayKind, likely_discards
from prefgui.bots.calls.prices import Expectation
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.forced_bid import bid_was_forced
from prefgui.bots.masks import holdings
from prefgui.rules import Call, Cards, Declare, Discard, Move, Outcome, View
from prefgui.rules.cards import mask
from prefgui.rules.scoring import net_gains

DISCARDS_TRIED = 5
FIRST_LOOK = 0.15  # the weight of the networks' rating of the hand alone, which decides between close results
SPARE_TRICK = 0.01  # of an easy win, for each expected trick: of two discards that pay alike, keep the stronger hand
BLIND_CONTRACTS = 2  # the contracts considered when the discard comes before the talon is seen
WITHIN_REACH = 0.6  # a choice is not solved if it is rated below the best by this part of an easy win


class DeclarerTrial:
    """Tries a declarer's choices in one layout."""

    def __init__(self, view: View, cards: Cards, declarer: int) -> None:
        self._view, self._cards, self._declarer = view, cards, declarer
        self._model, self._forced = model_of(view.table), bid_was_forced(view.table)
        self._defenders = [mask(cards.hands[seat]) for seat in view.table.defenders]
        self._forecasts: dict[object, ContractForecast] = {}
        self.talon = mask(cards.talon)

    def result(self, choice: ContractChoice, from_hand: bool, exact: bool) -> Expectation:
        held = mask(self._cards.hands[self._declarer] + self._cards.discard) | (0 if from_hand else self.talon)
        plan = self._model.plans(self._declarer, from_hand, self._model.aces(choice.hand, held))[choice.number]
        key = plan.kind, choice.hand, exact
        if key not in self._forecasts:
            self._forecasts[key] = ContractForecast(plan, [choice.hand, *self._defenders], exact, self._forced)
        gain, made, tried = self._forecasts[key].result(plan, plan.tree.start, 0)
        aside = self._model.side_payments(self._view.table, self._cards.talon, plan.contract)
        return Expectation(gain + aside[self._declarer], made, tried)

    def conceding(self) -> Expectation:
        deal = self._view.supposing(self._cards).apply(Call.CONCEDE)
        return Expectation(float(net_gains(Outcome.of_cards(deal.table, deal.cards))[self._declarer]))


def weigh_declarer_calls(view: View, search: CallSearch, exact: bool) -> dict[Move, Expectation]:
    """What each legal move promises. Of the discards, only those that the networks rate best are weighed."""
    table, seat = view.table, view.table.turn
    assert seat is not None
    model, hand = model_of(table), mask(view.hand)
    numbers, rater = declarable(model, table.bid), HandRater(model, seat, hand)
    discards = {mask(move.cards): move for move in view.legal if isinstance(move, Discard)}
    if discards and not table.talon_taken:
        return _before_the_widow(view, discards, search)

    from_hand = table.from_hand or Call.TAKE in view.legal
    plans = model.plans(seat, from_hand)
    easy = plans[numbers[0]].tree.easy_gain
    choices: dict[Move, ContractChoice] = {}
    few = len(discards) <= DISCARDS_TRIED
    for number in numbers:
        plan = plans[number]
        moves: dict[int, Move] = {0: Declare(plan.contract)}
        if discards:
            moves = {pair: move for pair, move in discards.items() if few or _from_the_end(plan.kind, hand, pair)}
        for pair, move in moves.items():
            own = rated(plan.kind, hand ^ pair, plan.conditions)
            for_tricks = SPARE_TRICK * easy * min(own.centre, plan.kind.top_score) * plan.kind.ordinary
            choice = ContractChoice(worth(plan, own) + for_tricks, number, hand ^ pair)
            choices[move] = max(choice, choices.get(move, choice))
    if not few:
        choices = _promising(choices, search.preference.taught)
    best = max(choices.values())
    near = best.worth - WITHIN_REACH * plans[best.number].tree.easy_gain
    conceding = (
        DeclarerTrial(view, search.first_layout, seat).conceding() if Call.CONCEDE in view.legal else Expectation(0)
    )

    def attempt(move: Move, trial: DeclarerTrial) -> Expectation:
        if move is Call.CONCEDE:
            return conceding
        if move is Call.TAKE:
            return trial.result(rater.best_contract(numbers, trial.talon), False, exact)
        gain, made, tried = trial.result(choices[move], from_hand, exact and choices[move].worth >= near)
        return Expectation(gain - FIRST_LOOK * min(best.worth - choices[move].worth, easy), made, tried)

    options = [*(move for move in view.legal if isinstance(move, Call)), *choices]
    return search.compare(options, lambda cards: DeclarerTrial(view, cards, seat), attempt)


def _from_the_end(kind: PlayKind, hand: int, pair: int) -> bool:
    """Whether a person would think of this pair. For tricks it is the lowest of its suits; against them, the highest
    of a sequence."""
    for kept, gone in zip(holdings(hand ^ pair), holdings(pair), strict=True):
        if kind.name in ("misere", "uno"):
            if gone << 1 & kept:
                return False
        elif kept and gone > kept & -kept:
            return False
    return True


def _promising(choices: dict[Move, ContractChoice], taught: Move) -> dict[Move, ContractChoice]:
    """The best few discards, and the book's."""
    best = sorted(choices, key=choices.__getitem__, reverse=True)[: DISCARDS_TRIED - 1]
    return {move: choices[move] for move in (*best, taught) if move in choices}


def _before_the_widow(view: View, discards: dict[int, Discard], search: CallSearch) -> dict[Move, Expectation]:
    model, seat, hand = model_of(view.table), view.table.turn, mask(view.hand)
    assert seat is not None
    plans, worths = model.plans(seat, False), HandRater(model, seat, hand).worths(False)
    numbers = sorted(declarable(model, view.table.bid), key=worths.__getitem__, reverse=True)[:BLIND_CONTRACTS]
    pairs = [pair for number in numbers for pair in likely_discards(plans[number].kind, hand)]
    likely: dict[Move, int] = {discards[pair]: pair for pair in pairs}

    def attempt(move: Move, trial: DeclarerTrial) -> Expectation:
        ten = hand ^ likely[move] | trial.talon
        choices = (
            ContractChoice(worth(plans[number], rated(plans[number].kind, ten, plans[number].conditions)), number, ten)
            for number in numbers
        )
        return trial.result(max(choices), False, False)

    return search.compare(list(likely), lambda cards: DeclarerTrial(view, cards, seat), attempt)
