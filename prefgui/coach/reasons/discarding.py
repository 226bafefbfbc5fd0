"""The reasons for a discard."""

from functools import cached_property

from prefgui.bots.book.call_facts import contracts_after, easiest_suit, kept_after
from prefgui.bots.book.trick_count import LONG, as_declarer, from_the_top, holes, suits_of
from prefgui.coach.discards import planned_contract
from prefgui.coach.phrases import by_suit, per_cent
from prefgui.coach.principles import Principle
from prefgui.coach.reasons import counting
from prefgui.coach.reasons.beyond_the_count import hopeful_cards
from prefgui.coach.reasons.call_case import CallCase
from prefgui.coach.reasons.counting import avoids_tricks
from prefgui.coach.reasons.outlook import Outlook, outlook
from prefgui.coach.reasons.stakes import concession_cost, declarers_stakes
from prefgui.rules import Card, Contract, Discard, Hand, Message, Move, Rank, Suit, hand_of, in_suit

EVEN = 0.5


class DiscardCase(CallCase):
    def cause(self) -> list[Message]:
        move, contract = self.advice.move, self._contract
        if not isinstance(move, Discard):
            return [
                counting.prospect(self.view, self._kept(self._best_discard), contract, False),
                Message(
                    "With a chance of about {n}%, playing on should cost more than the {cost} for giving up.",
                    n=per_cent(self._outlook.chance),
                    cost=self.amount(self._concession(move)),
                ),
            ]
        kept, gone = self._kept(move), hand_of(move.cards)
        if avoids_tricks(contract):
            if left := holes(kept, gone):
                return [
                    Message(
                        "For {contract}, that leaves the least danger: only {cards} could be forced to win.",
                        contract=contract,
                        cards=by_suit(left),
                    )
                ]
            return [Message("That leaves no hole for {contract}: you can stay under any lead.", contract=contract)]
        easiest = easiest_suit(self.table, self.hand, contracts_after(self.table, self.table.bid), False) or contract
        cheaper = declarers_stakes(self.view, contract, False).loss < declarers_stakes(self.view, easiest, False).loss
        if cheaper and self._outlook.chance < EVEN:
            for_its_price = Message("You choose that suit for its price alone, so its cards can go.")
            return [counting.cheapest_failure(contract), *([for_its_price] if in_suit(gone, contract.trump) else [])]
        wins = [declarers_stakes(self.view, game, False).win for game in (contract, easiest)]
        shorter = contract.trump and len(in_suit(self.hand, contract.trump)) < len(in_suit(self.hand, easiest.trump))
        dearer = Message("That game pays more than {contract}.", contract=easiest)
        return [*self._for_tricks(move), *([dearer] if shorter and wins[0] > wins[1] else [])]

    def _for_tricks(self, move: Discard) -> list[Message]:
        contract, kept, gone = self._contract, self._kept(move), hand_of(move.cards)
        if voids := self._voids(move):
            return [
                Message(
                    "That empties your {suits}, so that with {trump} as trumps you can ruff them.",
                    suits=voids,
                    trump=contract.trump,
                )
            ]
        if in_suit(gone, contract.trump):
            return [Message("For {contract}, your side cards are worth more than so small a trump.", contract=contract)]
        run = max(suits_of(kept), key=from_the_top)[0].suit
        if contract.slam and self.rules.slam_in_a_row and not in_suit(gone, run):
            in_a_row = Message(
                "For {contract} you need six tricks in a row, so keep your {suit} and your top cards.",
                contract=contract,
                suit=run,
            )
            return [in_a_row]
        keeps_the_count = self._counted(move) >= as_declarer(self.hand).tricks
        if contract.trump and (bared := self._left_alone(move)):
            ruffs = Message(
                "That leaves the {card} alone: with {trump} as trumps you can ruff the second round.",
                trump=contract.trump,
                card=bared[0],
            )
            unguarded = bared[0].rank in (Rank.KING, Rank.QUEEN) and all(card.rank < Rank.JACK for card in gone)
            price = Message("Even guarded, it might not win.") if unguarded else None
            return [ruffs] if keeps_the_count else [ruffs, price or self._given_up(move)[-1]]
        if keeps_the_count:
            return [
                Message(
                    "In {contract} they are neither trumps, counted winners nor needed as guards.", contract=contract
                )
                if contract.trump
                else Message("In {contract} they are neither counted winners nor needed as guards.", contract=contract)
            ]
        return self._given_up(move)

    def detail(self) -> list[Message]:
        move, contract = self.advice.move, self._contract
        if not isinstance(move, Discard) or avoids_tricks(contract):
            return []
        unsure = [
            card for card in move.cards if card.suit in self._voids(move) and Rank.QUEEN <= card.rank <= Rank.KING
        ]
        if unsure:
            return [Message("{cards!c} might never have won a trick.", cards=by_suit(unsure))]
        return [*self._why_kept(move), *counting.counted_cards(as_declarer(self._kept(move)))]

    def _why_kept(self, move: Discard) -> list[Message]:
        """What the cards are for that a player might have laid away instead."""
        kept, trump, said = self._kept(move), self._contract.trump, []
        count, taught = as_declarer(kept), self.preference.taught
        if isinstance(taught, Discard):
            hopes = [card for card in taught.cards - move.cards if card in hopeful_cards(kept, trump, count)]
            said += [Message("You keep {cards}, which may yet win.", cards=by_suit(hopes))] if hopes else []
        for held in sorted(suits_of(kept), key=len, reverse=True):
            guarded = in_suit(count.half, held[0].suit)
            if held[0].suit is trump or held[-1].rank > Rank.JACK:
                continue
            if len(held) > LONG:
                said.append(Message("You keep your {suit}, as a long suit brings tricks.", suit=held[0].suit))
            elif guarded:
                said.append(Message("The {card} stays to guard the {rank}.", card=held[-1], rank=guarded[0].rank))
        bare = [] if trump else [card for card in self._left_alone(move) if card.rank is Rank.ACE]
        return [*said, *(Message("The {card} needs no guard.", card=card) for card in bare)][:2]

    def _left_alone(self, move: Discard) -> list[Card]:
        """The cards that the discard makes the only ones of their suits, the highest first."""
        alone = (held[0] for held in suits_of(self._kept(move)) if len(held) == 1 and in_suit(move.cards, held[0].suit))
        return sorted(alone, key=lambda card: card.rank, reverse=True)

    def _given_up(self, move: Discard) -> list[Message]:
        """The doubtful part of the count that a discard does without, after what it keeps instead."""
        whole, kept = as_declarer(self.hand), as_declarer(self._kept(move))
        weakened = {*whole.high, *whole.half} - {*kept.high, *kept.half}
        if any(card.rank is Rank.ACE or Card.of(Rank.ACE, card.suit) in self.hand for card in weakened & {*whole.high}):
            return [
                Message(
                    "That gives up part of your count, but the cards that you keep are more use in {contract}.",
                    contract=self._contract,
                )
            ]
        if not weakened:
            longest = max((card.suit for card in move.cards), key=lambda suit: len(in_suit(self.hand, suit)))
            price = Message("It only shortens your {suit}, whose small cards would win last.", suit=longest)
        elif weakened.isdisjoint(move.cards):
            price = Message("It takes a guard from {cards}, which could be beaten anyway.", cards=by_suit(weakened))
        else:
            price = Message("It gives up {cards}, which could be beaten anyway.", cards=by_suit(weakened & move.cards))
        return [self._what_it_keeps(move), price]

    def _what_it_keeps(self, move: Discard) -> Message:
        contract, kept = self._contract, self._kept(move)
        sides = [card for card in as_declarer(kept).high if card.suit is not contract.trump]
        tops = [card for card in sides if Card.of(Rank.ACE, card.suit) in kept]
        if contract.trump and tops:
            return Message(
                "For {contract}, that keeps your trumps, as well as {cards}.", contract=contract, cards=by_suit(tops)
            )
        if contract.trump:
            return Message("For {contract}, that keeps all your trumps.", contract=contract)
        return Message("For {contract}, that keeps your surest tricks.", contract=contract)

    def objection(self, move: Move) -> list[Message]:
        advised, contract = self.advice.move, self._contract
        if not isinstance(move, Discard):
            return [
                Message(
                    "Giving up costs {cost} for certain, while playing on succeeds about {n}% of the time.",
                    cost=self.amount(self._concession(move)),
                    n=per_cent(self._outlook.chance),
                )
            ]
        if not isinstance(advised, Discard):
            return self.cause()
        gone = hand_of(move.cards - advised.cards)
        if avoids_tricks(contract):
            safe = holes(self._kept(advised), hand_of(advised.cards))
            left = [card for card in holes(self._kept(move), hand_of(move.cards)) if card not in safe]
            return [Message("That keeps {cards}, which could be forced to win.", cards=by_suit(left))] if left else []
        if in_suit(gone, contract.trump):
            return [Message("That weakens your {suit}, which will be trumps.", suit=contract.trump)]
        if self._counted(move) < self._counted(advised):
            return [
                self._lost_trick(move, gone),
                Message(
                    "Your count falls from {before} to {after}.",
                    before=self._counted(advised),
                    after=self._counted(move),
                ),
            ]
        if missed := [suit for suit in self._voids(advised) if suit not in self._voids(move)]:
            return [
                Message(
                    "That leaves you {cards}, so you could not ruff that suit at once.",
                    cards=by_suit(in_suit(self._kept(move), missed[0])),
                )
            ]
        if aces := [card for card in gone if card.rank is Rank.ACE]:
            return [Message("You count on {cards}.", cards=by_suit(aces))]
        highest = max(Rank.TEN, *(card.rank for card in advised.cards))
        if honours := [card for card in gone if card.rank > highest]:
            return [Message("With luck, {cards} could still take a trick.", cards=by_suit(honours))]
        if guarded := [
            held[0]
            for card in gone
            if (held := in_suit(self._kept(move), card.suit)) and Rank.JACK <= held[0].rank < Rank.ACE
        ]:
            return [Message("That takes a guard from {cards}.", cards=by_suit(set(guarded)))]
        if long := [card.suit for card in gone if len(in_suit(self._kept(advised), card.suit)) > LONG]:
            return [Message("That shortens your {suit}, where a small card may yet win by length.", suit=long[0])]
        return []

    def count(self, move: Move) -> list[Message]:
        shown = move if isinstance(move, Discard) else self._best_discard
        ahead = self._outlook if shown == self._best_discard and self.table.talon_taken else None
        return counting.declarers_count(
            self.view, self._kept(shown), hand_of(shown.cards), self._contract, False, ahead
        )

    def odds(self, move: Move) -> list[Message]:
        if isinstance(move, Discard) and move != self._best_discard:
            chance = self.chance(move)
            return [] if chance is None else [counting.your_chance(per_cent(chance))]
        return counting.declarers_odds(self.view, self._contract, False, self._outlook)

    def principle(self, move: Move) -> Principle:
        if not isinstance(move, Discard):
            return Principle.ODDS
        return Principle.MISERE_HOLES if avoids_tricks(self._contract) else Principle.DISCARD_TO_VOID

    def _lost_trick(self, move: Discard, gone: Hand) -> Message:
        whole, kept = as_declarer(self.hand), as_declarer(self._kept(move))
        if counted := [card for card in gone if card in whole.high + whole.half]:
            return Message("You count on {cards}.", cards=by_suit(counted))
        weakened = {*whole.high} - {*kept.high} | {*whole.half} - {*kept.half}
        if bared := [card for card in weakened - move.cards if in_suit(gone, card.suit)]:
            return Message("That takes a guard from {cards}.", cards=by_suit(bared))
        longest = max((card.suit for card in move.cards), key=lambda suit: len(in_suit(self.hand, suit)))
        return Message("That shortens your {suit}, where a small card may yet win by length.", suit=longest)

    def _voids(self, move: Discard) -> tuple[Suit, ...]:
        """The suits that a discard empties for ruffing. None is sure while the widow is still to come."""
        kept = self._kept(move)
        if not (self.table.talon_taken and in_suit(kept, self._contract.trump)):
            return ()
        return tuple(suit for suit in Suit if in_suit(move.cards, suit) and not in_suit(kept, suit))

    def _kept(self, move: Discard) -> Hand:
        return kept_after(self.hand, move)

    def _counted(self, move: Discard) -> float:
        return as_declarer(self._kept(move)).tricks

    def _concession(self, move: Move) -> int:
        return concession_cost(self.view, self.after(move))

    @cached_property
    def _best_discard(self) -> Discard:
        discards: list[Move] = [move for move in self.view.legal if isinstance(move, Discard)]
        best = self.advice.move if self.advice.move in discards else self.best_of(discards) or discards[0]
        assert isinstance(best, Discard)
        return best

    @cached_property
    def _contract(self) -> Contract:
        """What the advised discard is meant for."""
        choices = contracts_after(self.table, self.table.bid)
        planned = planned_contract(self.view, self._best_discard, self.seed, self.level)
        return planned or easiest_suit(self.table, self._kept(self._best_discard), choices, False) or choices[0]

    @cached_property
    def _outlook(self) -> Outlook:
        known = self.advice.chances.get(self._best_discard)
        if not self.table.talon_taken:
            return Outlook(0, *[known or 0] * 3)
        found = outlook(self.view, self._kept(self._best_discard), self._contract, False, [], self.seed)
        return found if known is None else found.ending_at(known)
