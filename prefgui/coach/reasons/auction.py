"""The reasons for bids, holds, offers and passes."""

from prefgui.bots.book import call_rules
from prefgui.bots.book.call_facts import aces, rung_of, spare_tricks, target_of
from prefgui.bots.book.trick_count import FEW_HOLES, as_declarer, holes, suits_of, trump_quality
from prefgui.coach.close_calls import is_close
from prefgui.coach.phrases import by_suit, per_cent
from prefgui.coach.principles import Principle
from prefgui.coach.reasons import counting
from prefgui.coach.reasons.auction_facts import AuctionFacts, BidAim
from prefgui.coach.reasons.beyond_the_count import more_tricks, weak_point
from prefgui.coach.reasons.counting import RUFFED_BY_DECLARER, avoids_tricks, tricks, your_chance
from prefgui.coach.reasons.stakes import Stakes
from prefgui.rules import Bid, Call, Message, Move, Offer, Phase, Rank, Suit, in_suit
from prefgui.words.calls import hides_suit

FEW_IN_RASPASY, MANY_IN_RASPASY = 3.0, 3.7  # tricks, of the ten
NOTICEABLE = 0.1  # a difference in the chance that is worth giving as the cause
EVEN = 0.5
WORTH_DEFENDING = 3  # tricks in high cards
SELDOM, SAFE = 45, 95  # per cent
LIKELY = 0.7
FAR_SHORT = 2.5  # tricks that the talon seldom makes up, whatever the defenders may let pass
_ANYWAY = Message("If forehand passes again, the {talon} comes to you anyway.")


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

    def detail(self) -> list[Message]:
        move = self.advice.move
        if (call := self._subject(move)) is None:
            return []
        counted = counting.counted_cards(as_declarer(self.hand)) if self._aim(call).contract.ordinary else []
        if move is Call.PASS:
            return [*self._more_for_passing(call), *counted]
        stated = Call.PASS in self.view.legal and self._outlook(move).chance >= EVEN and self._per_cent(move) < SAFE
        return [*[your_chance(self._per_cent(move))] * stated, *counted]

    def _more_for_passing(self, bid: Move) -> list[Message]:
        if self._talon_comes_anyway:
            return [_ANYWAY]
        n, stakes = self._per_cent(bid), self._stakes(self._aim(bid))
        cause, said = self.cause(), []
        if self._for_waiting() in cause:
            loss = self.amount(stakes.loss)
            said.append(Message("A bid would fail about {n}% of the time, costing {loss}.", n=100 - n, loss=loss))
        elif self._bad_deal(stakes) not in cause:
            return []
        if bid in self.advice.values and not is_close(self.view, self.advice, bid) and self.preference.taught != bid:
            said.insert(0, Message("On average, passing gains {gain}.", gain=self.lead_over(bid)))
        return said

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
        contract, found = aim.contract, holes(self.hand)
        if self._outlook(move).chance < EVEN:
            return [self._prospect(aim), self._sacrifice()]
        if avoids_tricks(contract) and 0 < len(found) <= FEW_HOLES:
            if aim.from_hand:
                return [Message("Only {cards} could be forced to win.", cards=by_suit(found))]
            return [
                Message(
                    "Only {cards} could be forced to win, and the {talon} lets you lay two cards away.",
                    cards=by_suit(found),
                )
            ]
        if not aim.from_hand and not self._plausible(contract):
            no_suit = Message("You have no good trumps to bid for, so try for {contract}.", contract=contract)
            two_go = Message("The {talon} may fill your gaps, and two dangerous cards can be laid away.")
            return [no_suit, two_go if avoids_tricks(contract) else self._prospect(aim)]
        if not contract.ordinary:
            return [self._prospect(aim)]
        missing = -spare_tricks(self.table, self.hand, contract, aim.from_hand)
        rest = self._without_the_talon(aim, missing) if aim.from_hand else self._with_the_talon(move, aim, missing)
        return [self._prospect(aim), *rest]

    def _sacrifice(self) -> Message:
        if self._raspasy_ahead:
            return Message("It is a sacrifice: you will often fail, but a raspasy should cost more.")
        return Message("It is a sacrifice: you will often fail, but another player’s game should cost more.")

    def _without_the_talon(self, aim: BidAim, missing: float) -> list[Message]:
        said = more_tricks(self.hand, aim.contract.trump, as_declarer(self.hand), RUFFED_BY_DECLARER)[: missing > 0]
        if self.rules.bid_is_contract:
            return said or [Message("So you can do without the {talon}.")][: missing <= 0]
        if not any(aim.contract in self._aim(move).choices for move in self._talon_calls):
            return [*said, Message("Only a bid from the hand can still win you that game.")]
        return [*said, self._gain_from_the_hand(aim)]

    def _gain_from_the_hand(self, aim: BidAim) -> Message:
        more, less = self._stakes(aim).win, self._stakes(aim._replace(from_hand=False)).win
        if more > less:
            return Message(
                "Just made, it wins {more} without the {talon}, instead of {less}.", more=self.amount(more), less=less
            )
        return Message("A bid without the {talon} is harder to outbid.")

    def _with_the_talon(self, move: Move, aim: BidAim, missing: float) -> list[Message]:
        ahead = self._outlook(move)
        if missing > call_rules.FROM_THE_TALON and self._raspasy_ahead and self._raspasy_tricks > MANY_IN_RASPASY:
            return [Message("That is thin, but your high cards would cost you in a raspasy.")]
        if aim.contract.trump and max(map(len, suits_of(self.hand))) < call_rules.ENOUGH_TRUMPS:
            return [Message("The {talon} may give you a suit, and high cards win with any trumps.")]
        if missing <= 0:
            return []
        if missing <= 1 and ahead.exchanged > EVEN:
            return [Message("The {talon} should bring the rest.")]
        if ahead.exchanged < LIKELY and ahead.chance - ahead.exchanged >= NOTICEABLE:
            return [Message("The {talon} may bring the rest, and defenders often stay out.")]
        if len(in_suit(self.hand, aim.contract.trump)) >= call_rules.ENOUGH_TRUMPS and ahead.exchanged > EVEN:
            return [Message("The {talon} and ruffs usually bring the rest.")]
        return [Message("The {talon} may bring the rest.")]

    @property
    def _talon_calls(self) -> list[Move]:
        rungs = {move: rung_of(self.table, move) for move in self.view.legal}
        return [move for move, rung in rungs.items() if rung and not rung.hand]

    def _prospect(self, aim: BidAim) -> Message:
        return counting.prospect(self.view, self.hand, aim.contract, aim.from_hand)

    def _for_this_rung(self, move: Move, aim: BidAim) -> list[Message]:
        if move is Call.HOLD:
            return [Message("Holding keeps the bid low, and you can still declare {contract}.", contract=aim.contract)]
        if isinstance(move, Bid) and move.contract != aim.contract and not hides_suit(move, self.rules):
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
        return [self._gain_from_the_hand(wanted)]

    def _against_bidding(self, move: Move) -> list[Message]:
        aim, table = self._aim(move), self.table
        contract, n, stakes = aim.contract, self._per_cent(move), self._stakes(aim)
        if isinstance(move, Offer):
            stakes = Stakes(stakes.win - move.amount, stakes.loss + move.amount)
        close = move in self.advice.values and is_close(self.view, self.advice, move)
        if avoids_tricks(contract) and holes(self.hand):
            if not close and table.bid and not aim.from_hand and all(game.trump is None for game in aim.choices):
                past = Message(
                    "Bids for the {talon} are now past every suit, and {contract} is too risky.", contract=contract
                )
                return [past, self._prospect(aim)]
            if close or not isinstance(move, Bid) or move.contract != contract:
                return [Message("Bidding for {contract} is risky.", contract=contract), self._prospect(aim)]
            return [Message("{contract!c} is too risky.", contract=contract), self._prospect(aim)]
        if not self._within_reach(aim) and (shortfall := self._shortfall(aim, n)):
            return [shortfall]
        said = [self._prospect(aim)]
        enough = contract.ordinary and spare_tricks(table, self.hand, contract, aim.from_hand) >= 0
        if enough or call_rules.short_of_trumps(self.hand, contract):
            said += weak_point(self.hand, contract.trump)[: n < counting.DOUBTFUL]
        if self.rules.has_offers and table.phase is Phase.AUCTION and table.bid is None:
            later = Message("If all pass, you can make an offer for the widow, which may improve your hand.")
            return [*said, *[Message("You could bid, but waiting should earn as much or more.")] * enough, later]
        if n < per_cent(stakes.break_even) and not (isinstance(move, Offer) and stakes.win <= 0):
            return [*said, (counting.risk_of_failing if close else counting.too_little_chance)(self.view, n, stakes)]
        if isinstance(move, Offer):
            cheaper = Message("After paying for the widow, that should earn no more than a pass, which risks less.")
            return [*said, cheaper]
        return [*said, self._for_waiting() or self._bad_deal(stakes)]

    def _bad_deal(self, stakes: Stakes) -> Message:
        return Message(
            "Success wins {win}, but failing by a trick costs {loss}, and a bad deal can leave you several short.",
            win=self.amount(stakes.win), loss=stakes.loss,
        )  # fmt: skip

    def _for_waiting(self) -> Message | None:
        """Why to pass although the chance of the contract is fair."""
        after, high = self.after(Call.PASS), as_declarer(self.hand).high
        may_defend = (after.phase.bidding or after.declarer is not None) and len(high) >= WORTH_DEFENDING
        if self._talon_comes_anyway:
            return _ANYWAY
        if self._rearhand_ahead:
            return Message("Lie in wait: if nobody bids, rearhand must declare, and you can earn by defending.")
        if self._raspasy_ahead and self._raspasy_tricks < FEW_IN_RASPASY:
            return Message(
                "If all pass it is a raspasy, where you should take only about {n:# trick|# tricks}.",
                n=max(round(self._raspasy_tricks), 1),
            )
        if not may_defend:
            return None
        best = sorted(high, key=lambda card: card.rank, reverse=True)[:WORTH_DEFENDING]
        return Message("In defence, {cards} can win at less risk.", cards=by_suit(best))

    def _shortfall(self, aim: BidAim, n: int) -> Message | None:
        """What the hand lacks, unless the chance of `n` per cent is fair all the same."""
        table, hand, contract = self.table, self.hand, aim.contract
        counted, needed = as_declarer(hand).tricks, target_of(table, contract, aim.from_hand)
        best = max(Suit, key=lambda suit: trump_quality(hand, suit))
        longest, missing = len(in_suit(hand, best)), needed - counted
        if missing <= FAR_SHORT and call_rules.short_of_trumps(hand, contract):
            left = [len(in_suit(hand, game.trump)) for game in aim.choices]
            if longest < call_rules.ENOUGH_TRUMPS and max(left) <= counting.POOR_TRUMPS:
                return Message(
                    "The bidding is too high for your better suits: in those left you hold at most {n:# card|# cards}.",
                    n=max(left),
                )
            if longest < call_rules.ENOUGH_TRUMPS:
                return Message(
                    "You count {tricks} and would need {needed}, and you have no suit of four cards for trumps.",
                    tricks=tricks(counted),
                    needed=needed,
                )
            if not aim.from_hand and max(left) < call_rules.ENOUGH_TRUMPS:
                return Message(
                    "Bidding on for the {talon} rules out {suit}, your long suit, and the suits left are too short.",
                    suit=best,
                )
            calls = [move for move in self.view.legal if move is not Call.PASS]
            if max(left) < call_rules.ENOUGH_TRUMPS and not any(self._leaves_open(move, best) for move in calls):
                return Message(
                    "The bidding has passed {suit}, your long suit, and the others are too short.", suit=best
                )
        if contract.trump is best and contract.level > aim.choices[0].level and missing > 0:
            return Message(
                "Your suit is {suit}, and to bid now you would have to play it as {contract}. You count {tricks}.",
                suit=best,
                contract=contract,
                tricks=tricks(counted),
            )
        if missing <= call_rules.FROM_THE_TALON and not aces(hand):
            return Message(
                "You count {tricks} and would need {needed}. With no {rank}, each suit has to be set up before it "
                "brings a trick.",
                tricks=tricks(counted),
                needed=needed,
                rank=Rank.ACE,
            )
        if aim.from_hand and missing > 0:
            return Message(
                "You count {tricks} and would need {needed}, without the {talon}.",
                tricks=tricks(counted),
                needed=needed,
            )
        if missing < FAR_SHORT or (missing == FAR_SHORT and n >= SELDOM):
            return None
        if any(target_of(table, game, False) < needed for game in aim.choices if game.ordinary):
            return Message(
                "You count {tricks} and would need {needed} in {contract}. The {talon} seldom makes up so much.",
                tricks=tricks(counted), needed=needed, contract=contract,
            )  # fmt: skip
        return Message(
            "You count {tricks} and would need {needed}. The {talon} seldom makes up so much.",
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
