"""The reasons for a defender's calls: defending or staying out, whisting, inviting and doubling."""

from prefgui.bots.forced_bid import bid_was_forced
from prefgui.coach.close_calls import is_close
from prefgui.coach.phrases import by_suit, per_cent
from prefgui.coach.principles import Principle
from prefgui.coach.reasons import counting
from prefgui.coach.reasons.beyond_the_count import more_tricks
from prefgui.coach.reasons.counting import tricks
from prefgui.coach.reasons.defence_facts import DEFENDING, RUFFED_BY_DEFENDER, STAYING_OUT, DefenceFacts
from prefgui.coach.reasons.stakes import half_whist_gain
from prefgui.rules import TRICKS, Call, Message, Move, Rank, Role
from prefgui.rules.quotas import quota_of_both

LOOKS = Call.LOOK_FIRST, Call.LOOK_SECOND
EVEN, DOUBTFUL = 0.5, 0.7  # chances
FAR_SHORT = 1.5  # tricks missing from the count, which need no odds to explain staying out
OWN_SHARE = 2  # the tricks that a defender is taught to look for


class DefendingCase(DefenceFacts):
    def cause(self) -> list[Message]:
        move = self.advice.move
        if move in LOOKS:
            return [Message("Looking costs nothing: you can still pass if that hand is poor.")]
        if move in (Call.OPEN, Call.CLOSED):
            return [self._for_the_manner(move)]
        if move is Call.CONTRA:
            return self._for_doubling()
        if move is Call.INVITE:
            return self._for_inviting()
        if move is Call.ALONE and Call.INVITE in self.view.legal:
            return self._against_inviting()
        if move is Call.HALF:
            return self._for_half_a_whist()
        if move in STAYING_OUT:
            return self._against_defending(self._taken_on)
        if not any(call in self.view.legal for call in STAYING_OUT):
            bound = [Message("You may not stay out here.")] if move is Call.PLAY else []
            return [*bound, *(self._against_doubling() if Call.CONTRA in self.view.legal else [])]
        return self._for_defending(move)

    def detail(self) -> list[Message]:
        move = self.advice.move
        chance = self.chance(move)
        if move not in (*DEFENDING, *STAYING_OUT) or not self._ordinary or not self._quota(self._taken_on):
            return []
        counted = counting.counted_cards(self._count)
        if move in STAYING_OUT or chance is None or not self._is_thin(move) or chance < EVEN or self._for_both(move):
            return counted
        own = more_tricks(self._cards, self.table.trump, self._count, RUFFED_BY_DEFENDER)
        return [counting.your_chance(per_cent(chance)), *own, *self._helps_from_others()[:1], *counted]

    def objection(self, move: Move) -> list[Message]:
        advised = self.advice.move
        if move is Call.CONTRA:
            return self._against_doubling()
        if move is Call.INVITE:
            return self._against_inviting()
        if advised in LOOKS and move is Call.PASS:
            return self.cause()
        if move is Call.OPEN and advised is Call.CLOSED:
            return [Message("Open cards would show the declarer where your high cards lie.")]
        if move is Call.CLOSED and advised is Call.OPEN:
            return [Message("With closed cards you and your partner must guess at each other’s hands.")]
        if advised in STAYING_OUT:
            if move is Call.PASS:
                return [Message("A pass gives away what a half-whist scores without risk.")]
            return self._against_defending(move) if move not in STAYING_OUT else []
        if move in STAYING_OUT and (chance := self.chance(advised)) is not None:
            if move is Call.HALF:
                return [
                    Message(
                        "A half-whist settles for half, when you would make the duty about {n}% of the time.",
                        n=per_cent(chance),
                    )
                ]
            return [
                Message(
                    "You would take enough tricks about {n}% of the time, so staying out gives away what they would "
                    "earn.",
                    n=per_cent(chance),
                )
            ]
        return self.cause()

    def count(self, move: Move) -> list[Message]:
        if not self._cards:
            return []
        if self.table.exact:
            return [self._low_cards()]
        said = counting.itemised(self._count)
        return [*said, *self._helps()[:1], *self._hindrances()[:1]] if self._ordinary else said

    def odds(self, move: Move) -> list[Message]:
        call = self._taken_on if move in STAYING_OUT else move
        needed, stakes, chance = self._quota(call), self._stakes(call), self.chance(call)
        if not (needed and stakes):
            return (
                [Message("A contra doubles what you win if the contract fails, and what you pay if it is made.")]
                if Call.CONTRA in self.view.legal
                else []
            )
        if self._for_both(call):
            said = [Message("You would answer for both hands, which need {n:# trick|# tricks} between them.", n=needed)]
        else:
            said = [Message("You would need {n:# trick|# tricks} of your own.", n=needed)]
        if chance is not None:
            said.append(counting.your_chance(per_cent(chance)))
        if stakes.win > 0 and stakes.loss > 0:
            said.append(
                Message("That earns {win}; a trick fewer costs {loss}.", win=self.amount(stakes.win), loss=stakes.loss)
            )
            said += [] if Call.HALF in self.view.legal else counting.break_even(stakes)
            said += counting.unit_of_stakes(self.view)
            if call == self.advice.move and per_cent(chance or 0) <= per_cent(stakes.break_even):
                said.append(Message("But further tricks earn more, and you gain too if the declarer fails."))
        if Call.HALF in self.view.legal:
            said.append(
                Message(
                    "A half-whist earns {n}, if it stands.",
                    n=self.amount(half_whist_gain(self.after(Call.HALF), self.seat)),
                )
            )
        if call in DEFENDING and self.table.roles[self._partner] in (Role.HOME, Role.PASSER):
            said.append(Message("If you stay out too, the declarer wins without play."))
        return said

    def principle(self, move: Move) -> Principle:
        return Principle.CATCH_MISERE if self.table.exact else Principle.WHEN_TO_DEFEND

    def _for_defending(self, move: Move) -> list[Message]:
        needed, chance, counted = self._quota(move), self.chance(move), tricks(self._count.tricks)
        if self._unplayed_unless_doubled:
            return [Message("This contract is played only if it is doubled, so staying in costs you nothing.")]
        if not needed:
            return [Message("You owe no trick against this contract, so defending risks nothing.")]
        if chance is None:
            return []
        n = per_cent(chance)
        if self.rules.has_whist and chance < DOUBTFUL and self._for_both(move) and self.table.roles[self._partner]:
            return [self._count_and_need(move), *self._pay_for_a_whist(move, n)]
        if self._for_both(move) and self.table.roles[self._partner] is None:
            return [
                Message(
                    "You count {tricks}. If your partner passes, you need {needed} with both hands: the chance is "
                    "about {n}%.",
                    tricks=counted, needed=needed, n=n,
                )
            ]  # fmt: skip
        if not self._is_thin(move):
            if self._for_both(move):
                return [
                    Message(
                        "You count {tricks}, and your partner’s tricks are yours too. Together you need {needed}: the "
                        "chance is about {n}%.",
                        tricks=counted,
                        needed=needed,
                        n=n,
                    )
                ]
            return [self._count_and_need(move)]
        said = [self._count_and_need(move)]
        if chance < EVEN:
            return [*said, Message("You will often fall short, but you gain much whenever the declarer fails.")]
        if self._for_both(move):
            return [
                *said,
                Message(
                    "The tricks that the declarer did not name are mostly there to be won. Your chance is about {n}%.",
                    n=n,
                )
                if self.rules.has_whist
                else Message("Your partner’s cards play for you: together you get there about {n}% of the time.", n=n),
            ]
        own = more_tricks(self._cards, self.table.trump, self._count, RUFFED_BY_DEFENDER)
        others, alone = self._helps_from_others(), self.table.roles[self._partner] is Role.HOME
        said += (others if alone or bid_was_forced(self.table) else own or others)[:1]
        return said if is_close(self.view, self.advice, self.preference.taught) else [*said, counting.your_chance(n)]

    def _pay_for_a_whist(self, move: Move, n: int) -> list[Message]:
        if (stakes := self._stakes(move)) is None:
            return []
        if stakes.loss <= 0:
            return [Message("Even one trick short, your tricks earn as much as the penalty takes.")]
        return [
            Message(
                "You get there about {n}% of the time, earning {win}; one trick short costs {loss}.",
                n=n, win=self.amount(stakes.win), loss=stakes.loss,
            )
        ]  # fmt: skip

    def _is_thin(self, move: Move) -> bool:
        return self._count.tricks < min(self._quota(move) or 0, OWN_SHARE)

    def _count_and_need(self, move: Move) -> Message:
        counted, needed = tricks(self._count.tricks), self._quota(move)
        whisting, contract = self.rules.has_whist, self.table.contract
        if self._for_both(move) or (whisting and contract and needed == quota_of_both(self.rules, contract)):
            return Message(
                "You count {tricks}, and would need {needed} with your partner’s.", tricks=counted, needed=needed
            )
        if whisting and self.table.roles[self._partner] is None:
            return Message(
                "You count {tricks}, and would need {needed} if your partner whists too.", tricks=counted, needed=needed
            )
        if self._partner_may_cover and contract and self._is_thin(move):
            return Message(
                "You count {tricks} and would need {needed}, or {both} with your partner’s.",
                tricks=counted, needed=needed, both=quota_of_both(self.rules, contract),
            )  # fmt: skip
        return Message("You count {tricks} and would need {needed}.", tricks=counted, needed=needed)

    def _against_defending(self, move: Move) -> list[Message]:
        needed, chance, stakes = self._quota(move), self.chance(move), self._stakes(move)
        if not (needed and stakes) or chance is None:
            return []
        n, said = per_cent(chance), [self._count_and_need(move)]
        if self._count.tricks >= needed:
            said = self._hindrances()[:1] or said
        if stakes.loss <= 0:
            return said
        close = move in self.advice.values and is_close(self.view, self.advice, move)
        fair = n >= per_cent(stakes.break_even)
        if fair and self._partner_may_cover and self._count.tricks < needed:
            unpaid = Message(
                "Your partner’s tricks may cover you, but only your own are paid, and falling short costs {loss}.",
                loss=self.amount(stakes.loss),
            )
            return [*said, unpaid]
        if fair and self.rules.has_whist and self.table.roles[self._partner] is None:
            return [*said, Message("If you pass, your partner can still whist, and you risk no penalty.")]
        if close or stakes.win <= 0 or fair:
            return [*said, counting.risk_of_failing(self.view, n, stakes)]
        helped = self.rules.has_joint_quota and self.table.roles[self._partner] is not Role.HOME
        if self._count.tricks <= needed - FAR_SHORT and not (self._for_both(move) or self.rules.has_whist or helped):
            return [
                Message(
                    "You count {tricks} and would need {needed}. Falling one short costs about {loss}.",
                    tricks=tricks(self._count.tricks),
                    needed=needed,
                    loss=self.amount(stakes.loss),
                )
            ]
        return [*said, counting.too_little_chance(self.view, n, stakes)]

    def _for_half_a_whist(self) -> list[Message]:
        gain, whist = half_whist_gain(self.after(Call.HALF), self.seat), self._taken_on
        safe = Message("If it stands, a half-whist earns {gain} without play or risk.", gain=self.amount(gain))
        if (chance := self.chance(whist)) is None or not self._quota(whist):
            return [safe]
        risk = Message("A whist would fall short about {n}% of the time.", n=100 - per_cent(chance))
        return [self._count_and_need(whist), risk, safe]

    def _for_the_manner(self, move: Move) -> Message:
        if move is Call.OPEN:
            return Message("With open cards you see your partner’s hand, and play both hands to one plan.")
        return Message("With closed cards the declarer has to guess where your high cards lie.")

    def _for_inviting(self) -> list[Message]:
        said = [
            Message("You count {tricks}, and a guest’s tricks count for you too.", tricks=tricks(self._count.tricks))
        ]
        needed, chance = self._quota(Call.INVITE), self.chance(Call.INVITE)
        if needed and chance is not None and Call.ALONE in self.view.legal:
            outweighs = Message(
                "That should outweigh the risk, about {n}%, of falling short of {needed} together.",
                n=100 - per_cent(chance),
                needed=needed,
            )
            return [*said, outweighs]
        if needed and chance is not None:
            said.append(
                Message("Together you need {needed}: the chance is about {n}%.", needed=needed, n=per_cent(chance))
            )
        return said

    def _against_inviting(self) -> list[Message]:
        alone = self._quota(Call.ALONE) if Call.ALONE in self.view.legal else None
        if alone and (both := self._quota(Call.INVITE)) and both > alone:
            return [
                Message(
                    "By yourself you need {n:# trick|# tricks}. With a guest you would need {both}, and a partner who "
                    "went home is probably weak.",
                    n=alone,
                    both=both,
                )
            ]
        return [Message("As the host you would pay for your partner’s missing tricks as well as your own.")]

    def _for_doubling(self) -> list[Message]:
        if self.table.exact:
            return [*self._against_the_misere(), Message("The declarer will probably fail, so double the stakes.")]
        if self._unplayed_unless_doubled:
            chance = self.chance(Call.CONTRA)
            stated = [] if chance is None else [counting.your_chance(per_cent(chance))]
            return [self._to_beat(), Message("This contract is played only if it is doubled."), *stated]
        return [self._to_beat(), Message("The declarer will probably fail, so double the stakes.")]

    def _against_the_misere(self) -> list[Message]:
        if any(card.rank <= Rank.EIGHT for card in self._cards):
            return [self._low_cards()]
        return [Message("The calls suggest that this contract may be the declarer’s last resort.")]

    def _against_doubling(self) -> list[Message]:
        if self.table.exact:
            return [
                Message("Your cards alone do not show that the declarer must fail, and a contra doubles the stakes.")
            ]
        return [self._to_beat(), Message("That is not safe enough for a contra, which doubles the stakes.")]

    def _to_beat(self) -> Message:
        if self.table.in_a_row:
            return Message("You count {tricks}.", tricks=tricks(self._count.tricks))
        return Message(
            "To beat the contract the defence needs {n:# trick|# tricks}, and you count {tricks}.",
            n=TRICKS + 1 - self.table.target,
            tricks=tricks(self._count.tricks),
        )

    def _low_cards(self) -> Message:
        if low := [card for card in self._cards if card.rank <= Rank.EIGHT]:
            return Message("To play under the declarer you have {cards}.", cards=by_suit(low))
        return Message("You have no card below the {rank} to play under the declarer.", rank=Rank.NINE)
