"""A defender's count, quota and stakes, and what helps or hinders that count."""

from functools import cached_property

from prefgui.bots.book.call_facts import defending_hand
from prefgui.bots.book.trick_count import TrickCount, as_defender
from prefgui.bots.forced_bid import bid_was_forced
from prefgui.coach.phrases import by_suit
from prefgui.coach.reasons.beyond_the_count import short_suits
from prefgui.coach.reasons.call_case import CallCase
from prefgui.coach.reasons.stakes import Stakes, defended, defenders_stakes
from prefgui.rules import Call, Hand, Message, Move, Outcome, Rank, Role, Suit
from prefgui.rules.quotas import needed_by_both, quota, quota_of_both

STAYING_OUT = Call.HOME, Call.PASS, Call.HALF
DEFENDING = Call.PLAY, Call.WHIST
RUFFED_BY_DEFENDER = 1  # the most cards in a suit that a defender can expect to ruff


class DefenceFacts(CallCase):
    """What `DefendingCase` builds its reasons on."""

    def _helps(self) -> list[Message]:
        """What makes the quota easier than the count suggests, the weightiest first."""
        trump, said = self.table.trump, self._helps_from_others()
        if suits := short_suits(self._cards, trump, self._count, RUFFED_BY_DEFENDER):
            said.append(Message("You are short in {suits}, so a small trump may ruff.", suits=suits))
        if spare := [card for card in self._cards if card.rank >= Rank.QUEEN and card not in self._count.cards]:
            said.append(Message("With luck, {cards} could still take a trick.", cards=by_suit(spare)))
        return said

    def _helps_from_others(self) -> list[Message]:
        table, said = self.table, []
        if bid_was_forced(table):
            said.append(Message("The declarer was forced to play, and may be weak."))
        if table.roles[self._partner] is Role.HOME:
            said.append(Message("With your partner at home, you have only the declarer’s cards to beat."))
        elif self.rules.has_joint_quota and table.contract:
            both = quota_of_both(self.rules, table.contract)
            said.append(Message("{n:# trick|# tricks} between you and your partner will also do.", n=both))
        return said

    def _hindrances(self) -> list[Message]:
        table, said = self.table, []
        if table.trump and (plain := [card for card in self._count.cards if card.suit != table.trump]):
            said.append(Message("The declarer may ruff {cards}.", cards=by_suit(plain)))
        if table.trump is None and self._count.cards:
            said.append(Message("The declarer may run a long suit before your high cards get their turn."))
        return said

    @property
    def _cards(self) -> Hand:
        return defending_hand(self.view)

    @cached_property
    def _count(self) -> TrickCount:
        return as_defender(self._cards, self.table.trump)

    @property
    def _ordinary(self) -> bool:
        return self.table.contract is not None and self.table.contract.ordinary

    @property
    def _partner(self) -> int:
        return self.table.partner(self.seat)

    @property
    def _partner_may_cover(self) -> bool:
        """Whether the partner defends, and the tricks of both hands together decide if anyone has fallen short."""
        return needed_by_both(self.table, self.seat) is not None

    @property
    def _unplayed_unless_doubled(self) -> bool:
        table = self.table
        return (
            self.rules.spades_need_contra
            and table.trump is Suit.SPADES
            and not (table.from_hand or any(table.doublings))
        )

    @cached_property
    def _taken_on(self) -> Move:
        """The call that staying out turns down."""
        others: list[Move] = [move for move in self.view.legal if move not in STAYING_OUT]
        return next((move for move in others if move in DEFENDING), None) or self.best_of(others) or self.advice.move

    def _outcome(self, move: Move) -> Outcome:
        return defended(self.after(move), self.seat)

    def _quota(self, move: Move) -> int | None:
        return quota(self._outcome(move), self.seat)

    def _for_both(self, move: Move) -> bool:
        return self._outcome(move).plays_for(self._partner) == self.seat

    def _stakes(self, move: Move) -> Stakes | None:
        return defenders_stakes(self._outcome(move), self.seat)
