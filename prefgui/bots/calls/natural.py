"""Which calls a good player would think of first, and which never.

All of it follows from the seat's view without any sampling, so it is the same for every seed.
"""

import math
from enum import Enum, auto
from functools import cached_property

from prefgui.bots.book.call_facts import (
    choice_of,
    contracts_after,
    defending_hand,
    easiest_suit,
    kept_after,
    others_have_passed,
    rung_of,
    target_of,
    without_talon,
)
from prefgui.bots.book.call_rules import ENOUGH_TRUMPS, by_the_book, follows_the_book
from prefgui.bots.book.trick_count import as_declarer, as_defender, suits_of
from prefgui.bots.calls.forecast import sure_score
from prefgui.bots.calls.hand_rater import HandRater
from prefgui.bots.calls.table_model import model_of
from prefgui.bots.swing import swing
from prefgui.rules import Bid, Call, Contract, Declare, Discard, Move, Offer, View, in_suit
from prefgui.rules.cards import mask

# What a call must gain over the book's to be chosen, as parts of the swing. They add up.
OFF_THE_BOOK = 0.02
JUMP = 0.02  # a higher bid or offer where a lower one would do
SAME_GAME = 0.25  # another strain for a sure game, which can gain only by misleading a whister
NO_TRICK = 0.05  # defending with nothing counted
FEWER_TRUMPS = 0.01  # for each card by which the declared suit is shorter than the longest, or than four
OTHER_DISCARD, EQUAL_DISCARD = 0.008, 0.003  # one that the book's words rule out, or allow as well
COUNT_LOST = 0.04  # for each counted trick that a discard gives up and the book's keeps
TILT = 0.04  # by which full boldness favours the call that takes on more

SOUND = 0.8  # by the networks alone, the chance of a hand that is too good to lie in wait with
FAR_SHORT = {False: 3.5, True: 2}  # tricks missing from the count, by whether the game is from the hand
RUFF_RISK = 5  # a side suit so long may be ruffed at the first lead
_TAKING_ON = Call.HOLD, Call.PLAY, Call.WHIST, Call.START, Call.IF_LEFT
_RAISING = Call.INVITE, Call.CONTRA, Call.RECONTRA, Call.NO_ACES


class Unsound(Enum):
    """Why a call is never chosen, even where it would pay."""

    UNDERDECLARED = auto()  # fewer tricks than are sure, to trap a whister
    AMBUSH = auto()  # a pass with a sound game, to trap a rearhand who has to bid
    NO_SUIT = auto()  # a bid for tricks with neither a suit nor the book's count
    BLUFF = auto()  # a bid for tricks with a count far short of them
    NEEDLESS_JUMP = auto()  # a higher bid than the lowest, when nobody is left to outbid it
    SUIT_SHUT_OUT = auto()  # a bid from the hand after which the best suit cannot be declared


class CallPreference:
    """The leanings of a good player in one decision."""

    def __init__(self, view: View, boldness: float = 0.0) -> None:
        assert view.seat is not None
        self._view, self._table, self._seat, self._boldness = view, view.table, view.seat, boldness
        self.swing, self.taught = swing(view), by_the_book(view).move

    def handicap(self, move: Move) -> float:
        """What is taken off a move's value when the moves are compared. It is infinite for an unsound one."""
        if self.unsound(move):
            return math.inf
        return self.swing * (self._oddness(move) - TILT * self._boldness * self._daring(move))

    def unsound(self, move: Move) -> Unsound | None:
        if isinstance(move, Declare):
            return Unsound.UNDERDECLARED if 0 < move.contract.level < self.sure_level else None
        if not self._table.phase.bidding:
            return None
        if move is Call.PASS:
            return Unsound.AMBUSH if self._has_sound_game else None
        rung = rung_of(self._table, move)
        if rung is None or not (rung.contract.ordinary or rung.contract.slam):
            return None
        if self.taught is Call.PASS and self._longest < ENOUGH_TRUMPS and not self._has_sound_game:
            return Unsound.NO_SUIT
        if rung.contract.slam:
            return None
        if not rung.hand and others_have_passed(self._table) and self._jumps(move):
            return Unsound.NEEDLESS_JUMP
        from_hand = without_talon(self._table, rung)
        least = min(
            target_of(self._table, game, from_hand) for game in contracts_after(self._table, rung) if game.ordinary
        )
        if (from_hand or self.taught is Call.PASS) and least - as_declarer(self._view.hand).tricks >= FAR_SHORT[
            from_hand
        ]:
            return None if self._has_sound_game and not from_hand else Unsound.BLUFF
        return Unsound.SUIT_SHUT_OUT if self.shuts_out_best_suit(move) else None

    @cached_property
    def sure_level(self) -> int:
        """The most tricks that can be declared in a sure game, or 0."""
        return max((contract.level for contract in self._sure_games), default=0)

    @cached_property
    def _sure_games(self) -> list[Contract]:
        """Of those that name their tricks, the ones that are made however the other cards lie, but for a freak."""
        hand, contracts = self._view.hand, self._view.rules.contracts
        plans, games = model_of(self._table).plans(self._seat, self._table.from_hand), []
        for contract in (move.contract for move in self._view.legal if isinstance(move, Declare)):
            plan, trump = plans[contracts.index(contract)], contract.trump
            leading = plan.conditions.leader == 0
            side_suits = [len(held) for held in suits_of(hand) if held[0].suit is not trump]
            at_risk = trump is not None and not leading and max(side_suits, default=0) >= RUFF_RISK
            in_control = trump is None or len(in_suit(hand, trump)) >= ENOUGH_TRUMPS
            if in_control and 0 < contract.level <= sure_score(plan.kind, mask(hand), leading) - at_risk:
                games.append(contract)
        return games

    @cached_property
    def _has_sound_game(self) -> bool:
        """Where passing forces the talon on somebody, it can pay more than a good hand. That would spoil the game,
        with rearhand the victim of nearly every deal."""
        table, rules = self._table, self._view.rules
        if not rules.rearhand_may_be_forced or table.bid is not None or len(self._view.legal) == 1:
            return False
        rater = HandRater(model_of(table), self._seat, mask(self._view.hand))
        games = ((number, game) for number, game in enumerate(rules.contracts) if game.trump)
        return any(rater.chance(number, target_of(table, game, False)) >= SOUND for number, game in games)

    @cached_property
    def _longest(self) -> int:
        return max(map(len, suits_of(self._view.hand)))

    def shuts_out_best_suit(self, move: Move) -> bool:
        """Whether a bid from the hand rules out a longer suit that another such bid leaves open."""
        table, rung = self._table, rung_of(self._table, move)
        if rung is None or not rung.hand:
            return False
        rungs = (other for other in self._view.legal if isinstance(other, Bid) and other.hand)
        games = [game for other in rungs for game in contracts_after(table, other)]
        best = easiest_suit(table, self._view.hand, games, True)
        left = (len(in_suit(self._view.hand, game.trump)) for game in contracts_after(table, rung))
        return best is not None and max(left) < len(in_suit(self._view.hand, best.trump))

    def _oddness(self, move: Move) -> float:
        view, taught = self._view, self.taught
        if move == taught:
            return 0
        if isinstance(move, Discard) and isinstance(taught, Discard):
            lost = max(self._counted_after(taught) - self._counted_after(move), 0)
            return COUNT_LOST * lost + (EQUAL_DISCARD if follows_the_book(view, move, taught) else OTHER_DISCARD)
        if isinstance(move, Declare) and isinstance(taught, Declare) and self._is_no_better(move, taught):
            return SAME_GAME
        if isinstance(move, Declare) and move.contract.trump:
            best = max(self._longest, ENOUGH_TRUMPS)
            return OFF_THE_BOOK + FEWER_TRUMPS * (best - len(in_suit(view.hand, move.contract.trump)))
        if move in (Call.PLAY, Call.WHIST) and not as_defender(defending_hand(view), self._table.trump).tricks:
            return OFF_THE_BOOK + NO_TRICK
        return OFF_THE_BOOK + JUMP * self._jumps(move)

    def _is_no_better(self, move: Declare, taught: Declare) -> bool:
        """Whether the book's game is sure, and this one pays the same."""
        same_price = self._view.rules.has_whist and move.contract.level == taught.contract.level
        return same_price and taught.contract in self._sure_games

    def _counted_after(self, discard: Discard) -> float:
        return as_declarer(kept_after(self._view.hand, discard)).tricks

    def _jumps(self, move: Move) -> bool:
        if not isinstance(move, Bid | Offer) or (isinstance(move, Bid) and self._view.rules.bid_is_contract):
            return False
        alike = [other for other in self._view.legal if choice_of(self._view, other) == choice_of(self._view, move)]
        return Call.HOLD in alike or move != alike[0]

    def _daring(self, move: Move) -> int:
        """In steps: staying out, taking a game or a duty on, and raising the stakes."""
        if isinstance(move, Declare):
            levels = [other.contract.level for other in self._view.legal if isinstance(other, Declare)]
            return max(move.contract.level - min(filter(None, levels), default=0), 0)
        if isinstance(move, Bid):
            return 1 + move.hand
        return 2 if move in _RAISING else int(isinstance(move, Offer) or move in _TAKING_ON)
