"""A deal, with all its cards, and a seat's view of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from prefgui.rules.cardless import CardlessDeal, ImpossibleDeal, after_auction
from prefgui.rules.cards import PACK, Card, Hand, hand_of
from prefgui.rules.contracts import TRICKS
from prefgui.rules.copying import replace
from prefgui.rules.ledger import Entry, Standing
from prefgui.rules.message import Message, Refusal, Who
from prefgui.rules.moves import Call, Declare, Discard, Move
from prefgui.rules.options import Rules
from prefgui.rules.outcome import Bonus, Outcome
from prefgui.rules.scoring import score
from prefgui.rules.stages import STAGES
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.table import Act, Cards, Phase, Table, put
from prefgui.rules.totals import ImpossibleTricks, ended_with


class IllegalMove(Refusal):
    """A move that the rules do not allow."""


class Misdeal(Refusal):
    """Cards that are not a deal."""


@dataclass(frozen=True, slots=True)
class View:
    """What one seat may know, and nothing else. Seat None is an onlooker."""

    seat: int | None
    table: Table
    hands: tuple[Hand | None, ...]  # None where hidden
    counts: tuple[int, ...]
    talon: Hand | None  # as dealt, if this seat has seen it
    discard: Hand | None  # likewise; empty while there is none
    legal: tuple[Move, ...]  # empty unless this seat decides

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def hand(self) -> Hand:
        """The cards that this seat chooses from: its own, or those of a hand that it plays for another."""
        seat = self.table.turn if self.legal else self.seat
        return () if seat is None else self.hands[seat] or ()

    @property
    def unseen(self) -> Hand:
        """The cards that this seat cannot place. A shown talon's are among them, as they may have been laid away."""
        seen = {played.card for played in self.table.played}
        seen.update(*(hand for hand in self.hands if hand), self.discard or ())
        return hand_of(card for card in PACK if card not in seen)

    def supposing(self, cards: Cards) -> "Deal":
        """The deal at this table if the hands, talon and discard were now these."""
        return Deal(self.table, cards)


@dataclass(frozen=True, slots=True)
class Deal:
    """The public table together with the hidden cards."""

    table: Table
    cards: Cards
    cardless: CardlessDeal | None = None  # if set, `cards` is empty and the history begins at the declaration

    @staticmethod
    def dealt(rules: Rules, dealer: int, cards: Cards, standing: Standing) -> "Deal":
        """A new deal, at its first call. Raises `Misdeal`."""
        table = Table.laid(rules, dealer, standing)
        _check_cards(table, cards)
        return Deal(table, Cards(tuple(map(hand_of, cards.hands)), cards.talon))._advanced_to_next_turn()

    @staticmethod
    def without_cards(rules: Rules, told: CardlessDeal, standing: Standing) -> "Deal":
        """A finished deal, from what is told of it. Raises `ImpossibleDeal`."""
        deal = Deal.after_calls(rules, told, standing)
        table = deal.table
        if table.turn is not None and table.phase is not Phase.PLAY:
            choices = tuple(deal.legal_moves())
            reason = Message(
                "a call is missing: the choices for {who} are {choices}", who=Who(table.turn), choices=choices
            )
            raise ImpossibleDeal(reason, "calls")
        if deal.finished and told.tricks and any(told.tricks):
            raise ImpossibleDeal(Message("no cards were played in this deal, so there are no tricks"), "tricks")
        if not deal.finished:
            if told.tricks is None:
                raise ImpossibleDeal(Message("the cards were played, so the tricks must be given"), "tricks")
            try:
                table = ended_with(table, told.tricks, told.six_in_a_row)
            except ImpossibleTricks as impossible:
                raise ImpossibleDeal(impossible.reason, "tricks") from impossible
        if Bonus.FOUR_ACES in told.bonuses and table.no_aces:
            raise ImpossibleDeal(Message("a declarer who announced no aces cannot have four"), "bonuses")
        played = not deal.finished
        made_run = table.made if played and table.in_a_row else None
        return Deal(table, deal.cards, replace(told, tricks=table.won if played else None, six_in_a_row=made_run))

    @staticmethod
    def after_calls(rules: Rules, told: CardlessDeal, standing: Standing) -> "Deal":
        """A deal without cards as far as its calls go, which may stop short. Raises `ImpossibleDeal`."""
        deal = Deal(after_auction(rules, standing, told), Cards(((),) * rules.players, ()))._advanced_to_next_turn()
        gave_up = rules.concedes_before_declaring and told.calls[:1] == (Call.CONCEDE,)
        if deal.table.phase is Phase.DECLARATION and told.contract and not gave_up:
            deal = deal.apply(Declare(told.contract))
        for call in told.calls:
            try:
                if deal.table.phase is Phase.PLAY:
                    raise IllegalMove(Message("the calls are over"))
                deal = deal.apply(call)
            except IllegalMove as illegal:
                reason = Message("{move} is not allowed: {cause}", move=call, cause=illegal.reason)
                raise ImpossibleDeal(reason, "calls") from illegal
        return deal

    @property
    def has_cards(self) -> bool:
        """False for a deal from a real table's score, which cannot be shown, replayed or reviewed."""
        return self.cardless is None

    def agree(self, totals: Sequence[int], six_in_a_row: bool | None = None) -> "Deal":
        """The deal ended here, with every seat's final tricks as agreed. Raises `ImpossibleTricks`."""
        return Deal(replace(ended_with(self.table, totals, six_in_a_row), agreed=True), self.cards)

    @property
    def finished(self) -> bool:
        return self.table.phase is Phase.FINISHED

    @property
    def _stage(self) -> DealStage:
        return STAGES[self.table.rules.steps[self.table.step]]

    def legal_moves(self) -> Sequence[Move]:
        turn = self.table.turn
        return () if turn is None else self._stage.moves(self.table, turn, self.cards)

    def apply(self, move: Move) -> "Deal":
        """The deal after a move by the seat whose turn it is. Raises `IllegalMove`."""
        table, cards, seat = self.table, self.cards, self.table.turn
        if seat is None:
            raise IllegalMove(Message("the deal is over"))
        stage = self._stage
        if not stage.allows(table, seat, move, cards):
            raise IllegalMove(stage.objection(table, seat, move, cards))
        public, hand = move, cards.hands[seat]
        if isinstance(move, Card):
            at = hand.index(move)
            cards = Cards(put(cards.hands, seat, hand[:at] + hand[at + 1 :]), cards.talon, cards.discard)
        elif isinstance(move, Discard):
            left = tuple(card for card in hand if card not in move.cards)
            cards, public = Cards(put(cards.hands, seat, left), cards.talon, hand_of(move.cards)), Discard()
        table = replace(table, history=(*table.history, Act(seat, public, table.phase)), turn=None)
        after = stage.apply(table, seat, move, cards)
        if after.turn is not None and after.talon_taken == table.talon_taken:  # as after most moves
            return Deal(after, cards)
        return Deal(table, cards)._with_table(after)._advanced_to_next_turn()

    def _with_table(self, table: Table) -> "Deal":
        """The deal at a new table. If the talon has just been taken, it joins the declarer's hand."""
        cards = self.cards
        if table.talon_taken and not self.table.talon_taken and table.declarer is not None:
            hand = hand_of(cards.hands[table.declarer] + cards.talon)
            cards = cards._replace(hands=put(cards.hands, table.declarer, hand))
        return Deal(table, cards)

    def _advanced_to_next_turn(self) -> "Deal":
        """Go through the stages until somebody has to move or the deal is over."""
        deal = self
        while deal.table.turn is None:
            table = deal.table
            if table.ending:
                return Deal(replace(table, phase=Phase.FINISHED), deal.cards)
            stage = STAGES[table.rules.steps[table.step + 1]]
            deal = deal._with_table(stage.begin(replace(table, step=table.step + 1, phase=stage.phase), deal.cards))
        return deal

    def view(self, seat: int | None) -> View:
        """What a seat, or with None an onlooker, may know now."""
        table, cards = self.table, self.cards
        own = self.finished or (seat is not None and seat == table.declarer)
        talon_seen = self.finished or (table.talon_taken and (own or table.rules.talon_shown))
        return View(
            seat,
            table,
            tuple(hand if table.faced(owner, seat) else None for owner, hand in enumerate(cards.hands)),
            tuple(map(len, cards.hands)),
            cards.talon if talon_seen else None,
            cards.discard if own or not cards.discard else None,
            tuple(self.legal_moves()) if seat is not None and seat == table.decider else (),
        )

    def open_view(self, seat: int | None) -> View:
        """With every card face up: for a review, a spectator and the arena's yardstick, never for a player."""
        return replace(self.view(seat), hands=self.cards.hands, talon=self.cards.talon, discard=self.cards.discard)

    @property
    def outcome(self) -> Outcome | None:
        """None until the deal is finished."""
        if self.cardless:
            return Outcome.of(self.table, self.cardless.bonuses)
        return Outcome.of_cards(self.table, self.cards) if self.finished else None

    def entries(self) -> tuple[Entry, ...]:
        """Who gets what, and why. Empty until the deal is finished."""
        return score(outcome) if (outcome := self.outcome) else ()

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, with the cards of the discard."""
        discard = Discard.of(*self.cards.discard)
        return tuple(discard if isinstance(act.move, Discard) else act.move for act in self.table.history)

    @property
    def as_dealt(self) -> Cards:
        """The hands and the talon before the first move."""
        table, hands = self.table, [set(hand) for hand in self.cards.hands]
        for act in table.history:
            if isinstance(act.move, Card):
                hands[act.seat].add(act.move)
        if table.declarer is not None:
            hands[table.declarer] = (hands[table.declarer] | set(self.cards.discard)) - set(self.cards.talon)
        return Cards(tuple(map(hand_of, hands)), self.cards.talon)

    def positions(self) -> list["Deal"]:
        """The deal before its first move, and after each.

        An agreement is no move, so the last position is then the one in which it was made. Without cards there is
        only the deal's end.
        """
        if self.cardless:
            return [self]
        table = self.table
        first = Deal.dealt(table.rules, table.dealer, self.as_dealt, table.standing)
        deals = [Deal(replace(first.table, reputations=table.reputations), first.cards)]
        for move in self.moves:
            deals.append(deals[-1].apply(move))
        return deals


def _check_cards(table: Table, cards: Cards) -> None:
    for seat, hand in enumerate(cards.hands):
        if seat not in table.active and hand:
            raise Misdeal(Message("{who} deals and sits out, so gets no cards", who=Who(seat)))
        if seat in table.active and len(hand) != TRICKS:
            raise Misdeal(Message("{who} has {n:# card|# cards}, not ten", who=Who(seat), n=len(hand)))
    if len(cards.talon) != 2:
        raise Misdeal(Message("the talon has {n:# card|# cards}, not two", n=len(cards.talon)))
    everything = [card for hand in (*cards.hands, cards.talon) for card in hand]
    if missing := set(PACK).difference(everything):
        twice = next(card for card in everything if everything.count(card) > 1)
        raise Misdeal(
            Message("the {card} is dealt twice, and the {missing} not at all", card=twice, missing=max(missing))
        )
