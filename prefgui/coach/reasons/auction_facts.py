"""What each call in the auction is made for, with its chance and its stakes."""

from functools import cached_property
from typing import NamedTuple

from prefgui.bots.book import call_rules
from prefgui.bots.book.call_facts import contracts_after, easiest_suit, rung_of, spare_tricks, without_talon
from prefgui.bots.book.call_rules import short_of_trumps
from prefgui.bots.book.trick_count import FEW_HOLES, as_declarer, hole_count
from prefgui.bots.calls.hand_rater import HandRater
from prefgui.bots.calls.raspasy import likely_tricks
from prefgui.bots.calls.table_model import model_of
from prefgui.coach.close_calls import is_close
from prefgui.coach.phrases import per_cent
from prefgui.coach.reasons.call_case import CallCase
from prefgui.coach.reasons.counting import avoids_tricks
from prefgui.coach.reasons.outlook import Outlook, outlook
from prefgui.coach.reasons.stakes import Stakes, declarers_stakes
from prefgui.rules import Bid, Call, Contract, Move, Suit
from prefgui.rules.cards import mask


class BidAim(NamedTuple):
    """The contract that a call is made for."""

    contract: Contract
    from_hand: bool
    choices: list[Contract]  # all that the call leaves open


class AuctionFacts(CallCase):
    """The figures that `AuctionCase` puts into words."""

    def _within_reach(self, aim: BidAim) -> bool:
        """Whether the book's rule would let the hand try for this."""
        if aim.from_hand:
            return spare_tricks(self.table, self.hand, aim.contract, True) >= -1 and not short_of_trumps(
                self.hand, aim.contract
            )
        return call_rules.worth_a_bid(self.table, self.hand, aim.contract)

    @property
    def _rearhand_ahead(self) -> bool:
        return self.rules.rearhand_may_be_forced and self.table.bid is None and self.seat != self.table.active[-1]

    @property
    def _talon_comes_anyway(self) -> bool:
        return self.rules.has_second_chance and self.table.bid is None and self.seat == self.table.active[-1]

    @property
    def _raspasy_ahead(self) -> bool:
        return self.rules.has_raspasy and self.table.bid is None

    @cached_property
    def _raspasy_tricks(self) -> float:
        return likely_tricks(mask(self.hand), self.table.active.index(self.seat))

    def _subject(self, move: Move) -> Move | None:
        """The call whose count and odds bear on a move: for a pass, the one that it turns down."""
        if move is not Call.PASS:
            return move
        return self._turned_down if self.advice.move is Call.PASS else self.advice.move

    @cached_property
    def _turned_down(self) -> Move | None:
        """The call that a player would think of: the book's, or a close one, or else the cheapest."""
        calls: list[Move] = [move for move in self.view.legal if move not in (Call.PASS, Call.IF_LEFT)]
        if (taught := call_rules.by_the_book(self.view).move) is not Call.PASS:
            return taught
        with_the_talon = [move for move in calls if not without_talon(self.table, rung_of(self.table, move))]
        best = self.best_of(calls)
        if best and with_the_talon and best not in with_the_talon and not self._within_reach(self._aim(best)):
            best = self.best_of(with_the_talon)
        if best and is_close(self.view, self.advice, best):
            return best
        if self.rules.bid_is_contract and (bids := {move.contract: move for move in calls if isinstance(move, Bid)}):
            return bids[easiest_suit(self.table, self.hand, [*bids], True) or next(iter(bids))]
        if Call.HOLD in calls:
            return Call.HOLD
        sound = [move for move in calls if not self.preference.shuts_out_best_suit(move)]
        return next(iter(sound or calls), None)

    def _aim(self, move: Move) -> BidAim:
        rung = rung_of(self.table, move)
        from_hand, choices = without_talon(self.table, rung), contracts_after(self.table, rung)
        worths = dict(zip(self.rules.contracts, self._rater.worths(from_hand), strict=True))
        paying = [contract for contract in choices if worths[contract] > 0]
        fitting = [contract for contract in choices if self._plausible(contract)] or choices
        dearest = max(choices, key=worths.__getitem__)
        playable = [game for game in fitting if game in paying and not short_of_trumps(self.hand, game)]
        if move == self.advice.move and dearest.trump is None and not playable and dearest not in fitting:
            return BidAim(dearest, from_hand, choices)
        best = max(fitting, key=worths.__getitem__)
        easiest = easiest_suit(self.table, self.hand, choices, from_hand)
        suited = easiest in paying and easiest and not short_of_trumps(self.hand, easiest)
        shorter = short_of_trumps(self.hand, best) or (best.trump is None and not avoids_tricks(best))
        if suited and shorter:  # a player thinks of the long suit first
            best = easiest or best
        elif best not in paying:  # the least loss would say nothing about the cards
            best = easiest or choices[0]
        elif best.level:  # the bid is for the lowest game in that strain
            best = next(contract for contract in choices if contract.strain is best.strain)
        return BidAim(best, from_hand, choices)

    def _leaves_open(self, move: Move, trump: Suit) -> bool:
        return any(game.trump is trump for game in contracts_after(self.table, rung_of(self.table, move)))

    def _plausible(self, contract: Contract) -> bool:
        """Whether a player would think of a contract before seeing the talon."""
        if avoids_tricks(contract):
            return hole_count(self.hand) <= FEW_HOLES
        if call_rules.worth_a_bid_from_the_top(self.table, self.hand, contract):
            return True
        if contract.slam:
            return spare_tricks(self.table, self.hand, contract, False) >= 0
        return contract.trump is not None or as_declarer(self.hand).tricks >= call_rules.FOR_SANS - 1

    @cached_property
    def _rater(self) -> HandRater:
        return HandRater(model_of(self.table), self.seat, mask(self.hand))

    def _stakes(self, aim: BidAim) -> Stakes:
        return declarers_stakes(self.view, aim.contract, aim.from_hand)

    def _per_cent(self, move: Move) -> int:
        return per_cent(self._outlook(move).chance)

    def _outlook(self, move: Move) -> Outlook:
        """The expert drops a poor call after a few layouts, so its chance is taken only for one that stayed close."""
        if move not in self._outlooks:
            contract, from_hand, choices = self._aim(move)
            found = outlook(self.view, self.hand, contract, from_hand, [] if from_hand else choices, self.seed)
            if move in self.advice.chances and is_close(self.view, self.advice, move):
                found = found.ending_at(self.advice.chances[move])
            self._outlooks[move] = found
        return self._outlooks[move]

    @cached_property
    def _outlooks(self) -> dict[Move, Outlook]:
        return {}
