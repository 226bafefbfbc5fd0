"""The reasons for bids, holds, offers and passes."""

from prefgui.bots.book import call_rules
from prefgui.bots.book.call_facts import aces, spare_tricks, target_of
from prefgui.bots.book.trick_count import as_declarer, holes, trump_quality
from prefgui.coach.close_calls import is_close
from prefgui.coach.phrases import by_suit, per_cent
from prefgui.coach.principles import Principle
from prefgui.coach.reasons import counting
from prefgui.coach.reasons.auction_facts import AuctionFacts, BidAim
from prefgui.coach.reasons.counting import avoids_tricks, tricks, your_chance
from prefgui.rules import Bid, Call, Message, Move, Offer, Phase, Rank, Suit, in_suit

FEW_IN_RASPASY, MANY_IN_RASPASY = 3.0, 3.7  # tricks, of the ten
NOTICEABLE = 0.1  # a difference in the chance that is worth giving as the cause
EVEN = 0.5
WORTH_DEFENDING = 3  # tricks in high cards
SELDOM = 45  # per cent


class AuctionCase(AuctionFacts):
    def cause(self) -> list[Message]:
        move = self.advice.move
        if move is Call.PASS:
            return self._against_bidding(self._turned_down) if self._turned_down else []
        aim = self._aim(move)
        if move is Call.IF_LEFT:
            return [self._prospect(aim), Message("That is worth a try if both others pass, but not worth a fight.")]
        if Call.PASS not in self.view.legal:
            said = [Message("The other two have passed, so you must bid."), self._prospect(aim)]
        else:
            said = self._for_bidding(move, aim)
        return [*said, *self._for_this_rung(move, aim)]

    def objection(self, move: Move) -> list[Message]:
        advised = self.advice.move
        if advised is Call.PASS:
            return self._against_bidding(move)
        wanted = self._aim(advised)
        if move is Call.PASS:
            given_up = Message(
                "A pass gives up a game that you would make about {n}% of the time.", n=self._per_cent(advised)
            )
            return [given_up, *self._after_a_pass()]
        aim = self._aim(move)
        if move is Call.IF_LEFT:
            return [Message("You would be out of the auction as soon as anyone bid.")]
        if advised is Call.IF_LEFT:
            return [Message("A bid could leave you playing against a player who has good cards.")]
        if isinstance(move, Offer) and isinstance(advised, Offer):
            dearer = Message("You would pay more for the same widow.")
            return [dearer if move.amount > advised.amount else Message("A lower offer is easier to outbid.")]
        if avoids_tricks(aim.contract) and holes(self.hand) and not avoids_tricks(wanted.contract):
            return [self._prospect(aim)]
        if wanted.contract not in aim.choices:
            return [Message("After that call you could no longer play {contract}.", contract=wanted.contract)]
        if aim.from_hand != wanted.from_hand:
            return self._against_the_form(move, aim)
        if len(aim.choices) < len(wanted.choices):
            return [Message("There is no need to go so high: a lower call leaves you more contracts to choose from.")]
        return [Message("A lower call lets the others into the auction cheaply.")] if isinstance(advised, Bid) else []

    def count(self, move: Move) -> list[Message]:
        if (call := self._subject(move)) is None:
            return []
        aim = self._aim(call)
        return counting.declarers_count(self.view, self.hand, (), aim.contract, aim.from_hand, self._outlook(call))

    def odds(self, move: Move) -> list[Message]:
        if (call := self._subject(move)) is None:
            return []
        aim = self._aim(call)
        said = counting.declarers_odds(self.view, aim.contract, aim.from_hand, self._outlook(call))
        if move is Call.PASS:
            said.insert(0, Message("Suppose that you played {contract}.", contract=aim.contract))
        if Call.PASS not in self.view.legal:
            return said
        if self.advice.move is not Call.PASS and self._per_cent(call) < per_cent(self._stakes(aim).break_even):
            said.append(Message("But a pass is not free either: whoever declares instead scores at your expense."))
        return [*said, *self._after_a_pass()] if move is Call.PASS else said

    def principle(self, move: Move) -> Principle:
        if (call := self._subject(move)) is None:
            return Principle.COUNT_TRICKS
        aim = self._aim(call)
        if avoids_tricks(aim.contract):
            return Principle.MISERE_HOLES
        if move is Call.PASS:
            return Principle.ODDS if self._within_reach(aim) else Principle.COUNT_TRICKS
        if aim.from_hand:
            return Principle.HAND_BID
        return Principle.BID_LOW if self._for_this_rung(move, aim) else Principle.COUNT_TRICKS

    def chance(self, move: Move) -> float | None:
        return None if move is Call.PASS else self._outlook(move).chance

    def _for_bidding(self, move: Move, aim: BidAim) -> list[Message]:
        contract, counted, n = aim.contract, as_declarer(self.hand).tricks, self._per_cent(move)
        needed, ahead = target_of(self.table, contract, aim.from_hand), self._outlook(move)
        if ahead.chance < EVEN:
            return [
                Message(
                    "You would make {contract} only about {n}% of the time, but passing is likely to cost even more.",
                    contract=contract,
                    n=n,
                )
            ]
        if avoids_tricks(contract) and 0 < len(holes(self.hand)) <= counting.FEW_HOLES:
            if aim.from_hand:
                return [
                    Message("Only {cards} could be forced to win.", cards=by_suit(holes(self.hand))),
                    your_chance(n),
                ]
            return [
                Message(
                    "Only {cards} could be forced to win, and the {talon} lets you lay two cards away.",
                    cards=by_suit(holes(self.hand)),
                )
            ]
        if not contract.ordinary:
            return [self._prospect(aim), your_chance(n)]
        return [self._prospect(aim), *self._beyond_the_count(move, aim, counted >= needed)]

    def _beyond_the_count(self, move: Move, aim: BidAim, enough: bool) -> list[Message]:
        ahead, n = self._outlook(move), self._per_cent(move)
        if aim.from_hand and enough:
            return [Message("So you can do without the {talon}.")]
        if aim.from_hand:
            return [counting.beyond_the_count(self.view, aim.contract, ahead)]
        if enough:
            return []
        if self._within_reach(aim):
            return [Message("The {talon} should bring the rest.")]
        if self._raspasy_ahead and self._raspasy_tricks > MANY_IN_RASPASY:
            return [Message("Your hand is thin, but if all pass it would take too many tricks in the raspasy.")]
        if ahead.chance - ahead.exchanged >= NOTICEABLE:
            return [Message("Defenders often stay out, so with the {talon} your chance is about {n}%.", n=n)]
        return [Message("With the {talon} your chance is still about {n}%.", n=n)]

    def _prospect(self, aim: BidAim) -> Message:
        return counting.prospect(self.view, self.hand, aim.contract, aim.from_hand)

    def _for_this_rung(self, move: Move, aim: BidAim) -> list[Message]:
        if move is Call.HOLD:
            return [Message("Holding keeps the bid low, and you can still declare {contract}.", contract=aim.contract)]
        if isinstance(move, Bid) and move.contract != aim.contract:
            return [Message("This low bid still lets you declare {contract}.", contract=aim.contract)]
        return []

    def _against_the_form(self, move: Move, aim: BidAim) -> list[Message]:
        wanted = self._aim(self.advice.move)
        if aim.from_hand:
            with_it, without = self._per_cent(self.advice.move), self._per_cent(move)
            if without < with_it:
                return [
                    Message(
                        "Without the {talon} your chance falls from about {before}% to {after}%.",
                        before=with_it,
                        after=without,
                    )
                ]
            return [Message("The {talon} may yet improve your hand, or open a better contract.")]
        more, less = self._stakes(wanted).win, self._stakes(wanted._replace(from_hand=False)).win
        if more > less:
            return [
                Message("From the hand the same game wins {more} instead of {less}.", more=self.amount(more), less=less)
            ]
        return [Message("A bid with the {talon} is easier to outbid than one from the hand.")]

    def _against_bidding(self, move: Move) -> list[Message]:
        aim, table = self._aim(move), self.table
        contract, n, stakes = aim.contract, self._per_cent(move), self._stakes(aim)
        if avoids_tricks(contract) and holes(self.hand):
            return [Message("{contract!c} is too risky.", contract=contract), self._prospect(aim)]
        if not self._within_reach(aim) and (shortfall := self._shortfall(aim, n)):
            return [shortfall]
        missing = -spare_tricks(table, self.hand, contract, aim.from_hand) if contract.ordinary else 0
        if self.rules.has_offers and table.phase is Phase.AUCTION and table.bid is None:
            risk = Message(
                "Without the widow you would fail about {n}% of the time, losing {loss}. If all pass, you can make an "
                "offer for it.",
                n=100 - n,
                loss=self.amount(stakes.loss),
            )
            if missing > 0 or not contract.ordinary:
                return [self._prospect(aim), risk]
            counted = tricks(as_declarer(self.hand).tricks)
            return [
                Message("For {contract} you count {tricks}, but not all are sure.", contract=contract, tricks=counted),
                risk,
            ]
        if isinstance(move, Offer):
            return [
                Message(
                    "Even with the widow you would fail in {contract} about {n}% of the time, losing {loss}. Making "
                    "it wins {win}, less your offer.",
                    contract=contract,
                    n=100 - n,
                    loss=self.amount(stakes.loss),
                    win=stakes.win,
                )
            ]
        if missing > call_rules.WITH_TWO_ACES and n < per_cent(stakes.break_even):
            return [self._prospect(aim), counting.win_and_loss(self.view, stakes)]
        if n < per_cent(stakes.break_even):
            return [
                Message(
                    "You would make {contract} about {n}% of the time: too seldom, when it wins {win} and failing "
                    "costs {loss}.",
                    contract=contract,
                    n=n,
                    win=self.amount(stakes.win),
                    loss=stakes.loss,
                )
            ]
        if self._rearhand_ahead:
            return [
                Message(
                    "You would make a game about {n}% of the time, but if nobody bids, rearhand must declare, and "
                    "your cards should earn more in defence.",
                    n=n,
                )
            ]
        if self._raspasy_ahead and self._raspasy_tricks < FEW_IN_RASPASY:
            return [Message("If all pass it is a raspasy, which suits your low cards.")]
        return self._for_waiting(move, aim, missing > 0)

    def _for_waiting(self, move: Move, aim: BidAim, short: bool) -> list[Message]:
        """Why to pass although the chance of the contract is fair."""
        table, after = self.table, self.after(Call.PASS)
        may_defend = after.phase.bidding or after.declarer is not None
        if not may_defend or len(as_declarer(self.hand).high) < WORTH_DEFENDING:
            if short and table.bid:
                return [self._too_thin(aim)]
            risk = Message("A bad deal can leave you several tricks short, which makes the bid too risky.")
            return [self._prospect(aim), risk] if aim.contract.ordinary else []
        if is_close(self.view, self.advice, move):
            safer = Message("Your high cards will also serve in defence, at less risk.")
            return [self._prospect(aim), safer] if short else [safer]
        if table.bid:
            return [Message("Your cards should earn more by defending than by bidding on.")]
        waiting = Message("Your cards should earn more by defending if another player bids.")
        return [self._prospect(aim), waiting] if short else [waiting]

    def _shortfall(self, aim: BidAim, n: int) -> Message | None:
        """What the count lacks, unless the chance of `n` per cent is fair all the same."""
        table, hand, contract = self.table, self.hand, aim.contract
        counted, needed = as_declarer(hand).tricks, target_of(table, contract, aim.from_hand)
        best = max(Suit, key=lambda suit: trump_quality(hand, suit))
        trumps = len(in_suit(hand, contract.trump))
        near = counted >= needed - call_rules.FROM_THE_TALON
        if near and call_rules.short_of_trumps(hand, contract):
            if len(in_suit(hand, best)) > trumps:
                return Message(
                    "That would take you past {suit}, your long suit: in {contract} you hold {n:# trump|# trumps}.",
                    suit=best,
                    contract=contract,
                    n=trumps,
                )
            return Message("You count {tricks}, but have no suit of four cards to make trumps.", tricks=tricks(counted))
        if contract.trump and contract.level > aim.choices[0].level and counted < needed:
            return Message(
                "Your suit is {suit}, and to bid now you would have to play it as {contract}. You count {tricks}.",
                suit=contract.trump,
                contract=contract,
                tricks=tricks(counted),
            )
        if near and not aces(hand):
            return Message(
                "You count {tricks}, but hold no {rank}: the defenders can take their winners first.",
                tricks=tricks(counted),
                rank=Rank.ACE,
            )
        if aim.from_hand:
            return Message(
                "You count {tricks} and would need {needed}, without the {talon}.",
                tricks=tricks(counted),
                needed=needed,
            )
        if n >= SELDOM and table.bid:
            return self._too_thin(aim)
        if n >= SELDOM:
            return None
        return Message(
            "You count {tricks} and would need {needed}. The {talon} seldom makes up so much.",
            tricks=tricks(counted),
            needed=needed,
        )

    def _too_thin(self, aim: BidAim) -> Message:
        counted, needed = as_declarer(self.hand).tricks, target_of(self.table, aim.contract, aim.from_hand)
        return Message(
            "You count {tricks} and would need {needed}: too thin to outbid another player.",
            tricks=tricks(counted),
            needed=needed,
        )

    def _after_a_pass(self) -> list[Message]:
        if self._raspasy_ahead and not self.rules.dummy:
            return [
                Message(
                    "If all pass it is a raspasy, where your hand would take about {n} of the unwanted tricks.",
                    n=max(round(self._raspasy_tricks), 1),
                )
            ]
        return [Message("If nobody bids, rearhand must declare.")] if self._rearhand_ahead else []
