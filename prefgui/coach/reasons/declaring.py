"""The reasons for the declarer's calls: the talon or not, the contract, giving up and answering a contra."""

from dataclasses import replace
from functools import cached_property

from prefgui.bots.book.call_facts import contracts_after, easiest_suit, target_of
from prefgui.bots.book.trick_count import as_declarer, holes, unstopped
from prefgui.bots.heuristics.holdings import masters
from prefgui.bots.heuristics.strength import sure_tricks
from prefgui.bots.masks import WHOLE_SUIT, holding
from prefgui.coach.phrases import per_cent, ranks
from prefgui.coach.principles import Principle
from prefgui.coach.reasons import counting
from prefgui.coach.reasons.call_case import CallCase
from prefgui.coach.reasons.counting import avoids_tricks, your_chance
from prefgui.coach.reasons.outlook import Outlook, outlook
from prefgui.coach.reasons.stakes import Stakes, concession_cost, declarers_stakes
from prefgui.rules import Call, Contract, Declare, Message, Move, Strain, Suit, in_suit
from prefgui.rules.cards import mask
from prefgui.rules.stages.play import first_leader

LIKELY = 50  # per cent
LONGEST_SUIT = Message("Your longest suit usually makes the best trumps.")


def _weaker_as_trumps(stronger: Suit) -> Message:
    return Message("Of two equally long suits make the weaker trumps: your high {suit} can win anyway.", suit=stronger)


class DeclaringCase(CallCase):
    def cause(self) -> list[Message]:
        move = self.advice.move
        if isinstance(move, Declare):
            return self._for_contract(move)
        n = self._per_cent(move)
        if move is Call.TAKE:
            return [Message("It costs nothing here, and two more cards can only improve your hand.")]
        if move is Call.CONCEDE:
            return [
                self._prospect(move),
                Message(
                    "With a chance of about {n}%, playing on should cost more than the {cost} for giving up.",
                    n=n,
                    cost=self.amount(self._concession),
                ),
            ]
        if move is Call.RECONTRA:
            return [
                self._prospect(move),
                Message("With a chance of about {n}%, you can afford to double the stakes again.", n=n),
            ]
        if move is Call.ACCEPT:
            return [
                Message(
                    "The contra warns of strong cards against you. A chance of about {n}% is too little to double "
                    "again.",
                    n=n,
                )
            ]
        if move is not Call.START:
            return [Message("That adds a side bet on your contract, which you make about {n}% of the time.", n=n)]
        if n < LIKELY and Call.CONCEDE in self.view.legal:
            return [*self._weakness(move), self._despite_the_odds(move)]
        return self._strength(move)

    def detail(self) -> list[Message]:
        move = self.advice.move
        plays = isinstance(move, Declare) or move is Call.START
        if not plays or self._per_cent(move) < LIKELY:
            return []
        counted = counting.counted_cards(as_declarer(self.hand)) if self._contract(move).ordinary else []
        return [self._count_to_chance(move)[-1], *counted]

    def objection(self, move: Move) -> list[Message]:
        advised = self.advice.move
        if move is Call.CONCEDE:
            return [
                Message(
                    "Giving up costs {cost} for certain, while playing on succeeds about {n}% of the time.",
                    cost=self.amount(self._concession),
                    n=self._per_cent(advised),
                )
            ]
        if isinstance(move, Declare) and isinstance(advised, Declare):
            return self._against_contract(move, advised)
        if move is Call.ACCEPT or (move is Call.START and advised is not Call.CONCEDE):
            return [
                Message(
                    "That plays for less, when you would make it about {n}% of the time.", n=self._per_cent(advised)
                )
            ]
        if move in (Call.NO_ACES, Call.ACES):
            return [
                Message(
                    "That adds a side bet on your contract, which you make about {n}% of the time.",
                    n=self._per_cent(move),
                )
            ]
        if advised is Call.TAKE:
            return [Message("That does without the {talon}, which would cost you nothing.")]
        if isinstance(move, Declare):
            return [self._prospect(move), your_chance(self._per_cent(move))]
        return [] if move is Call.TAKE else self.cause()

    def count(self, move: Move) -> list[Message]:
        ahead = self._outlook(move) if self.table.contract is None else None
        gone = self.view.discard or ()
        return counting.declarers_count(self.view, self.hand, gone, self._contract(move), self._from_hand(move), ahead)

    def odds(self, move: Move) -> list[Message]:
        said = counting.declarers_odds(self.view, self._contract(move), self._from_hand(move), self._outlook(move))
        if Call.CONCEDE in self.view.legal and (move is Call.CONCEDE or self._per_cent(move) < LIKELY):
            said.append(Message("Giving up costs {cost}.", cost=self.amount(self._concession)))
        return said

    def principle(self, move: Move) -> Principle:
        if avoids_tricks(self._contract(move)):
            return Principle.MISERE_HOLES
        return Principle.COUNT_TRICKS if isinstance(move, Declare) or move is Call.TAKE else Principle.ODDS

    def chance(self, move: Move) -> float | None:
        return None if move is Call.CONCEDE else self._outlook(move).chance

    def _for_contract(self, move: Declare) -> list[Message]:
        contract, n = move.contract, self._per_cent(move)
        plain = Declare(self._easiest) if self._easiest else move
        if n < LIKELY and self._stakes(move).loss < self._stakes(plain).loss:
            return [self._prospect(move), counting.cheapest_failure(contract)]
        if n < LIKELY:
            return [*(self._for_the_strain(contract) or self._weakness(move)), self._despite_the_odds(move)]
        if not contract.ordinary and (avoids_tricks(contract) or not self._easiest):
            return [self._prospect(move), your_chance(n)]
        taught = self.preference.taught
        if isinstance(taught, Declare) and taught.contract.level > contract.level and self._per_cent(taught) < n:
            return [
                Message(
                    "Your count suggests {contract}, but that fails about {n}% of the time: it risks {loss} to win "
                    "{extra} more.",
                    contract=taught.contract,
                    n=100 - self._per_cent(taught),
                    loss=self.amount(self._stakes(taught).loss),
                    extra=self._stakes(taught).win - self._stakes(move).win,
                )
            ]
        if isinstance(taught, Declare) and self._stakes(taught).win < self._stakes(move).win:
            plain = taught
        more, less = self._stakes(move).win, self._stakes(plain).win
        twin = isinstance(taught, Declare) and taught != move and self._stakes(taught).win >= more
        if more > less and not (twin and self._for_the_strain(contract)):
            dearer = Message(
                "Just made, it wins {more}, where {other} would win {less}.",
                more=self.amount(more),
                less=less,
                other=plain.contract,
            )
            return [*self._strength(move), dearer]
        return [*self._for_the_strain(contract), *self._strength(move)]

    def _weakness(self, move: Move) -> list[Message]:
        """The count of a doubtful contract, and if that is enough, why it may not come in."""
        enough = self._contract(move).ordinary and self._counted >= self._target(move)
        return self._strength(move) if enough else [self._prospect(move)]

    def _despite_the_odds(self, move: Move) -> Message:
        """Why to play a contract that will probably fail."""
        n = self._per_cent(move)
        if Call.CONCEDE not in self.view.legal:
            return Message("Your chance is only about {n}%, but you must name a game, and no other looks better.", n=n)
        return Message(
            "Your chance is only about {n}%, but playing on should cost no more than the {cost} for giving up.",
            n=n,
            cost=self.amount(self._concession),
        )

    def _for_the_strain(self, contract: Contract) -> list[Message]:
        """Why these trumps, or none, where they pay no more than others."""
        trump = contract.trump
        if trump is None:
            return (
                [] if unstopped(self.hand) else [Message("You have a high card in every suit, so you need no trumps.")]
            )
        if self._is_longest(trump):
            return [LONGEST_SUIT]
        allowed = {move.contract.trump for move in self.view.legal if isinstance(move, Declare)}
        lengths = {
            suit: len(in_suit(self.hand, suit)) - len(in_suit(self.hand, trump)) for suit in Suit if suit != trump
        }
        if longer := [suit for suit, more in lengths.items() if more > 0]:
            barred = Message("Your {suit} are longer, but rank below your bid.", suit=longer[0])
            unbid = self.table.from_hand and Suit.HEARTS in longer  # a Préférence ranks above, but has to be bid
            return [] if allowed & {*longer} or unbid else [barred]
        twins = [suit for suit, more in lengths.items() if not more and suit in allowed]
        wins = {
            game.trump: self._stakes(Declare(game)).win
            for game in (replace(contract, strain=Strain[suit.name]) for suit in (trump, *twins))
        }
        if twins and all(wins[suit] < wins[trump] for suit in twins):
            return [Message("Of your equally long suits, this pays more.")]
        if stronger := [suit for suit in twins if self._high_cards(suit) > self._high_cards(trump)]:
            return [_weaker_as_trumps(stronger[0])]
        if twins and all(self._outranks(trump, suit) for suit in twins):
            return [Message("Of your equally long suits, this has the higher cards.")]
        if twins and all(self._top_cards(trump) > self._top_cards(suit) for suit in twins):
            return [Message("Of your equally long suits, this lets you draw more trumps without losing the lead.")]
        return []

    def _against_contract(self, move: Declare, advised: Declare) -> list[Message]:
        contract, wanted = move.contract, advised.contract
        n, better = self._per_cent(move), self._per_cent(advised)
        win, more = self._stakes(move).win, self._stakes(advised).win
        if win < more and n >= better:
            return [
                Message(
                    "Making {contract} wins only {less}, and making {other} wins {more}.",
                    contract=contract,
                    less=self.amount(win),
                    other=wanted,
                    more=more,
                )
            ]
        lower = Message(
            "In {contract} your chance would be about {n}%, against {better}% in {other}.",
            contract=contract, n=n, better=better, other=wanted,
        )  # fmt: skip
        falls = [lower] if n < better else []
        if better < LIKELY and self._stakes(advised).loss < self._stakes(move).loss:
            return [counting.cheapest_failure(wanted)]
        trumps = len(in_suit(self.hand, contract.trump))
        if avoids_tricks(contract):
            return [self._prospect(move), *falls] if holes(self.hand, self.view.discard or ()) else falls
        if contract.trump and trumps < len(in_suit(self.hand, wanted.trump)):
            return [
                Message(
                    "In {contract} you would hold {n:# trump|# trumps}, against {more} in {other}.",
                    contract=contract,
                    n=trumps,
                    more=len(in_suit(self.hand, wanted.trump)),
                    other=wanted,
                )
            ]
        if self._counted < self._target(move) and self._target(move) > self._target(advised):
            return falls or [self._prospect(move)]
        if contract.trump is None and (weak := unstopped(self.hand)):
            return [Message("Without trumps you have no high card to stop {suits}.", suits=weak)]
        if contract.trump and wanted.trump and trumps == len(in_suit(self.hand, wanted.trump)):
            higher = self._high_cards(contract.trump) - self._high_cards(wanted.trump)
            if higher > 0:
                return [_weaker_as_trumps(contract.trump)]
            if higher < 0 and not falls:
                return [Message("In {contract} your trumps would be weaker.", contract=contract)]
        return falls

    def _prospect(self, move: Move) -> Message:
        return counting.prospect(self.view, self.hand, self._contract(move), self._from_hand(move))

    def _strength(self, move: Move) -> list[Message]:
        """The count of a contract that is likely to be made, and what must be added to it or may be lost."""
        contract = self._contract(move)
        if contract.strain is Strain.SANS and self._top_tricks(contract) >= self._target(move):
            return [Message("You have the lead, and can cash {n} tricks from the top.", n=self._top_tricks(contract))]
        return [self._prospect(move), *self._count_to_chance(move)[:-1]]

    def _count_to_chance(self, move: Move) -> list[Message]:
        contract, from_hand = self._contract(move), self._from_hand(move)
        return counting.count_to_chance(self.view, self.hand, contract, from_hand, self._outlook(move))

    def _top_tricks(self, contract: Contract) -> int:
        """Without trumps, if the declarer leads."""
        leads = first_leader(replace(self.table, contract=contract)) == self.seat
        return sure_tricks(mask(self.hand), None, True) if leads else 0

    def _outranks(self, suit: Suit, other: Suit) -> bool:
        """Card for card, in two suits of one length."""
        own, others = (sorted(ranks(in_suit(self.hand, each))) for each in (suit, other))
        return own != others and all(high >= low for high, low in zip(own, others, strict=True))

    def _top_cards(self, suit: Suit) -> int:
        held = holding(mask(self.hand), suit)
        return masters(held, WHOLE_SUIT ^ held)

    def _is_longest(self, trump: Suit | None) -> bool:
        return all(len(in_suit(self.hand, suit)) < len(in_suit(self.hand, trump)) for suit in Suit if suit != trump)

    def _high_cards(self, suit: Suit) -> float:
        return as_declarer(in_suit(self.hand, suit)).tricks

    @cached_property
    def _counted(self) -> float:
        return as_declarer(self.hand).tricks

    @cached_property
    def _easiest(self) -> Contract | None:
        contracts = [move.contract for move in self.view.legal if isinstance(move, Declare)]
        return easiest_suit(self.table, self.hand, contracts, self.table.from_hand)

    @cached_property
    def _concession(self) -> int:
        return concession_cost(self.view, self.after(Call.CONCEDE))

    def _played_as(self, move: Move) -> Move:
        """For giving up, the best way to play on; else the move itself."""
        others: list[Move] = [other for other in self.view.legal if other is not Call.CONCEDE]
        if move is not Call.CONCEDE:
            return move
        return Declare(self._easiest) if self.advice.move is move and self._easiest else self.best_of(others) or move

    def _contract(self, move: Move) -> Contract:
        played = self._played_as(move)
        if isinstance(played, Declare):
            return played.contract
        return self.table.contract or self._easiest or self.rules.contracts[0]

    def _from_hand(self, move: Move) -> bool:
        return self.table.from_hand or (Call.TAKE in self.view.legal and move is not Call.TAKE)

    def _target(self, move: Move) -> int:
        return target_of(self.table, self._contract(move), self._from_hand(move))

    def _stakes(self, move: Move) -> Stakes:
        return declarers_stakes(self.view, self._contract(move), self._from_hand(move))

    def _per_cent(self, move: Move) -> int:
        return per_cent(self._outlook(move).chance)

    def _outlook(self, move: Move) -> Outlook:
        played = self._played_as(move)
        known = self.advice.chances.get(played)
        if self.table.contract and known is not None:  # the defenders have spoken, so there are no steps to show
            return Outlook(self._counted, known, known, known)
        if played not in self._outlooks:
            choices = contracts_after(self.table, self.table.bid) if played is Call.TAKE else []
            found = outlook(self.view, self.hand, self._contract(move), self._from_hand(move), choices, self.seed)
            self._outlooks[played] = found if known is None else found.ending_at(known)
        return self._outlooks[played]

    @cached_property
    def _outlooks(self) -> dict[Move, Outlook]:
        return {}
