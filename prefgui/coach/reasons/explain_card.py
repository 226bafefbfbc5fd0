"""The explanation of a card: why the advised one, and why not another."""

from functools import cached_property

from prefgui.bots.advice import Advice
from prefgui.bots.beginner import beginner
from prefgui.coach import costs
from prefgui.coach.conventions import breach
from prefgui.coach.explanation import Explanation
from prefgui.coach.phrases import by_suit, join_sentences, word_count
from prefgui.coach.plan import Expectation, Plan
from prefgui.coach.planning import plan_for
from prefgui.coach.planning.aims import Target, aim_of
from prefgui.coach.playouts import TrialsByCard
from prefgui.coach.principles import Principle
from prefgui.coach.reasons import card_layers, plan_links
from prefgui.coach.reasons.cards import objection
from prefgui.coach.reasons.causes import Argument, argument_against, arguments_for
from prefgui.coach.reasons.departures import CUSTOMS, departure, taught_cards
from prefgui.coach.reasons.estimates import FAIR_CHANCE, Comparison, likelier_to_be_led
from prefgui.coach.reasons.leading import forces_a_high_ruff, may_force_a_high_ruff
from prefgui.coach.reasons.no_choice import NoChoice, already_decided, between_equals, in_either_order
from prefgui.coach.reasons.play_facts import Goal, PlayFacts
from prefgui.coach.reasons.throwing import costs_a_guard
from prefgui.rules import Card, Message, Move, Suit, View

CLOSE = 0.02  # of the swing: a card that costs less is about as good as the advised one
MOST_WORDS = 35  # in the first layer, in English
_CLOSE_CHOICE = Message("It is a close choice.")
_FOR_A_RUFF = forces_a_high_ruff, may_force_a_high_ruff  # the card is meant to lose


class CardChoice:
    """A choice of a card with its advice, and all that the coach says of it."""

    def __init__(self, view: View, advice: Advice, seed: int, by_card: TrialsByCard | None = None) -> None:
        assert isinstance(advice.move, Card)
        self.view, self.advice, self.card = view, advice, advice.move
        self.now, self.by_card = PlayFacts(view), by_card or TrialsByCard(view, seed)
        self._margin = CLOSE * costs.swing(view)

    @cached_property
    def plan(self) -> Plan:
        return plan_for(self.now, self.by_card.after(self.card))

    def explain(self, card: Card) -> Explanation:
        """For advice that has values."""
        return self._why() if card == self.card else self._why_not(card)

    def objections(self) -> dict[Move, Message]:
        """What can be proved against each card that did worse. None of them names the advised card."""
        worse = (card for card in self._others if self._cost(card) > self._margin)
        return {card: said for card in worse if (said := objection(self.now, self.card, card))}

    def _cost(self, card: Card) -> float:
        return self.advice.values[self.card] - self.advice.values.get(card, self.advice.values[self.card])

    def _against(self, rival: Card) -> Comparison:
        return Comparison(self.now, self.card, self.by_card.after(self.card), rival, self.by_card.after(rival))

    @cached_property
    def _others(self) -> list[Card]:
        """The cards that are no equals of the advised one, the best first."""
        cards = [card for card in self.now.legal if not self.now.touching(card, self.card)]
        return sorted(reversed(cards) if self.now.led and self.now.goal is Goal.TAKE else cards, key=self._cost)

    def _likeliest_rival(self) -> Card | None:
        """The clearly worse card that a player would most likely choose: by the rules of thumb, else the best."""
        worse = [card for card in self._others if self._cost(card) > self._margin]
        customary = [card for card in worse if not breach(self.view, card)] or worse
        usual = beginner(self.view, 0).move
        elsewhere = [card for card in customary if card.suit != self.card.suit]
        return next((card for card in customary if card == usual), next(iter(elsewhere or customary), None))

    @cached_property
    def _taught(self) -> Card | None:
        """The best card that a taught rule would play in place of the advised one."""
        return min(taught_cards(self.now, self.card), key=self._cost, default=None)

    @cached_property
    def _rival(self) -> Card | None:
        return self._taught if self._taught and self._cost(self._taught) > self._margin else self._likeliest_rival()

    @cached_property
    def argument(self) -> Argument | None:
        """The most telling thing that speaks for the advised card."""
        found = arguments_for(self._against(self._rival or self.card)) or arguments_for(self._against(self.card))
        return found[0] if found else None

    @cached_property
    def waiting(self) -> Card | None:
        """The card of the plan that the advised lead passes over."""
        argument = self.argument
        if argument and argument.principle is Principle.CASH and not self.now.higher(self.card):
            return None
        if argument and "winner" in dict(argument.text.arguments):  # the reason says already why it waits
            return None
        return plan_links.waiting_card(self.now, self.plan, self.card, self.by_card)

    @cached_property
    def no_choice(self) -> NoChoice | None:
        if decided := already_decided(self.now, self.card):
            return decided
        if not self._others:
            return between_equals(self.now, self.card, self.argument)
        same_values = all(abs(self._cost(card)) < self._margin / 10 for card in self._others)
        return in_either_order(self.now, self.card, self.by_card) if same_values else None

    def _why(self) -> Explanation:
        if self.no_choice:
            return self._explanation(self.card, *self.no_choice)
        now, card, rival, argument = self.now, self.card, self._rival, self.argument
        against = argument_against(self._against(rival)) if rival else None
        principle = (argument and argument.principle) or (against and against.principle) or self._general_principle()
        said, comparison = [argument.text if argument else self._habit()], against.text if against else None
        if self._taught:
            close = self._taught != rival and not breach(self.view, card)
            rule, text = departure(self._against(self._taught), close)
            principle = Principle.DELAY_TRUMPS if rule is Principle.DRAW_TRUMPS else principle
            said += [text, *self._cards_kept_back([*said, text])]
            return self._explanation(card, said, principle, rival, comparison, close, rule)
        said += self._cards_kept_back([*said, _CLOSE_CHOICE])
        if reached := plan_links.reaches_the_aim(now, card):
            return self._explanation(card, [*said, reached], principle, rival, comparison)
        custom = self._custom_kept()
        ending = custom or self._closeness(rival)
        if ending and not custom and word_count([*said, *ending]) > MOST_WORDS:
            ending = [_CLOSE_CHOICE]
        for extra in filter(None, (self._objection(against), self._link_to_the_plan(principle, bool(ending)))):
            fits = not argument or word_count([*said, extra, *ending]) <= MOST_WORDS
            if len(said) == 1 and fits and not _same_cards(said[0], extra, card):
                said.append(extra)
        return self._explanation(card, [*said, *ending], principle, rival, comparison, bool(ending) and not custom)

    def _cards_kept_back(self, beside: list[Message]) -> list[Message]:
        """Why a card that a learner would play is not. A wait that needs little excuse is left out of a long hint."""
        now, card, waiting = self.now, self.card, self.waiting
        if bold := plan_links.passes_up_the_aim(now, self.plan, card):
            return [bold]
        if waiting is None:
            return [*filter(None, (plan_links.why_the_exit_waits(now, card), plan_links.why_not_ruff(now, card)))]
        said = plan_links.why_it_waits(self._against(waiting))
        minor = bool(now.higher(waiting)) if self._taught else waiting.suit == now.trump and not now.higher(waiting)
        return [] if minor and word_count([*beside, said]) > MOST_WORDS else [said]

    def _objection(self, against: Argument | None) -> Message | None:
        """To the rival, unless the reason already tells the two apart."""
        argument, rival = self.argument, self._rival
        telling = argument and argument.decisive and not argument.weak and not self.now.discards(self.card)
        if against and against.decisive and not telling:
            return against.text
        return likelier_to_be_led(self._against(rival)) if rival else None

    def _link_to_the_plan(self, principle: Principle, has_ending: bool) -> Message | None:
        now, argument = self.now, self.argument
        if principle is Principle.FORCE_RUFF or (argument and argument.remark in _FOR_A_RUFF):
            return None
        if has_ending and not now.discards(self.card) and now.goal is not Goal.CATCH:
            return None
        return plan_links.place_in_the_plan(now, self.plan, self.card, self.by_card)

    def _habit(self) -> Message:
        """For a card of which nothing particular can be said: the rule of thumb for such a position."""
        now, card = self.now, self.card
        if now.led and all(map(now.wins, now.legal)):
            return Message("Play the {card}: you take this trick whichever card you choose.", card=card)
        if now.goal is Goal.CATCH:
            return Message(
                "Play the {card}: against a misère, keep the cards that can go under the declarer's.", card=card
            )
        if now.goal is Goal.AVOID:
            return Message("Play the {card}: when no card is safe, keep those that can still lose a trick.", card=card)
        if now.led and not now.lowest_of(card, now.legal):
            return Message("Play the {card}: no simple rule gives this card, but it should score best.", card=card)
        if now.discards(card) and all(costs_a_guard(now, own) for own in now.legal):
            return Message("Throw the {card}: any discard costs you a guard, so you have to guess which.", card=card)
        if now.discards(card):
            return Message("Throw the {card}: it is the card that you can best spare.", card=card)
        if now.led:
            return Message("Play the {card}: it is the card that you can best spare.", card=card)
        return Message(
            "Lead the {card}: with no good lead, choose the suit in which you have least to lose.", card=card
        )

    def _near(self, card: Card) -> bool:
        return self._cost(card) <= self._margin and not breach(self.view, card)

    def _closeness(self, rival: Card | None) -> list[Message]:
        near = [card for card in self._others if self._near(card) and not self._wasteful(card)]
        kept_back = self.waiting or plan_links.why_the_exit_waits(self.now, self.card)
        if kept_back and near:  # to name the card that has just been kept back would undo the reason
            return [_CLOSE_CHOICE]
        if near and rival is None and not self._shares_the_reason(near[0]):
            return [self._why_little_hangs_on_it()]
        return [self._close_to(card) for card in near[:1]]

    def _close_to(self, card: Card) -> Message:
        """Names a card that is about as good, without undoing the lesson of the reason."""
        if self._shares_the_reason(card):
            return Message("The {card} is about as good, for the same reason.", card=card)
        if self.argument and not self.argument.weak and self.argument.remark:
            return _CLOSE_CHOICE
        return Message("It is close: the {card} does about as well.", card=card)

    def _shares_the_reason(self, card: Card) -> bool:
        remark = card.suit != self.card.suit and self.argument and not self.argument.weak and self.argument.remark
        return callable(remark) and _same_reason(remark(self.now, card), remark(self.now, self.card))

    def _why_little_hangs_on_it(self) -> Message:
        if self.argument is None or self.argument.weak:
            return Message("The difference is small.")
        if self._expects_nothing():
            return Message("Little hangs on it: this hand will hardly win a trick, whatever it keeps.")
        if self.now.goal is Goal.TAKE:
            aim = aim_of(self.view, self.now.trick_lost)
            if aim.target is Target.NONE:
                return Message("It is a close choice, and the contract is decided.")
            sure = sum(group.tricks for group in self.plan.groups if group.expectation is Expectation.SURE)
            if 0 < aim.needed <= sure:
                return Message("It is a close choice, and your sure tricks are enough.")
        return _CLOSE_CHOICE

    def _expects_nothing(self) -> bool:
        now = self.now
        ends_early = now.table.in_a_row or now.table.stops_when_lost
        if now.goal is not Goal.TAKE or ends_early or self.plan.cards(*Expectation):
            return False
        return self.by_card.after(self.card).wins(now.hand) < FAIR_CHANCE / 2

    def _wasteful(self, card: Card) -> bool:
        """Whether it is merely a more useful card of the suit that does the same to the trick: no real alternative."""
        now, advised = self.now, self.card
        more_useful = card > advised if now.goal is Goal.TAKE else card < advised
        both_lose = not now.heads(card) and not now.heads(advised)
        both_win = now.led is not None and all(now.heads(each) and now.unbeatable(each) for each in (card, advised))
        return card.suit == advised.suit and more_useful and (both_lose or both_win)

    def _custom_kept(self) -> list[Message]:
        best = self._others[0]
        customary = min([0, *(self._cost(card) for card in self._others if not breach(self.view, card))])
        if self._cost(best) < customary - self._margin and breach(self.view, best):
            return [Message("The {card} might pay you more, but breaks the defenders' custom.", card=best)]
        return []

    def _general_principle(self) -> Principle:
        now = self.now
        if now.goal is Goal.AVOID:
            return Principle.RASPASY if now.table.raspasy else Principle.MISERE_HOLES
        return (
            Principle.CATCH_MISERE
            if now.goal is Goal.CATCH
            else Principle.GUARDS
            if now.discards(self.card)
            else Principle.COUNT_CARDS
        )

    def _why_not(self, card: Card) -> Explanation:
        advised, custom = self.card, breach(self.view, card)
        if custom and not breach(self.view, advised) and self._cost(card) <= self._margin:
            return self._explanation(card, [custom], CUSTOMS[custom], advised, departed=CUSTOMS[custom])
        if self.now.touching(card, advised):
            said = Message("Just as good: no card still to come lies between {cards}.", cards=by_suit((card, advised)))
            return self._explanation(card, [said], Principle.COUNT_CARDS, advised, close=True)
        if self._cost(card) <= self._margin:
            said = Message(
                "Nothing is wrong with the {card}: it does about as well as the {best}.", card=card, best=advised
            )
            return self._explanation(card, [said], None, advised, close=True)
        both = self._against(card)
        against, argument = argument_against(both), next((each for each in arguments_for(both) if each.decisive), None)
        worse = Message("The {card} works out worse than the {best}.", card=card, best=advised)
        reason = [against.text] if against else [worse, *([argument.text] if argument else [])]
        if not (against and against.decisive) and self.waiting and self.now.touching(card, self.waiting):
            reason = [plan_links.why_it_waits(both)]
        principle = (against and against.principle) or (argument and argument.principle) or self._general_principle()
        return self._explanation(card, reason, principle, advised, argument.text if argument and against else None)

    def _explanation(
        self,
        card: Card,
        said: list[Message],
        principle: Principle | None,
        rival: Card | None = None,
        comparison: Message | None = None,
        close: bool = False,
        departed: Principle | None = None,
    ) -> Explanation:
        return Explanation(
            move=card,
            reason=join_sentences(said),
            principle=principle,
            count=card_layers.count(self.now, card),
            odds=card_layers.odds(self.now, self.advice, card, rival),
            rival=rival,
            comparison=None if comparison in said else comparison,
            close=close,
            departure=departed,
            chance=self.advice.chances.get(card) if card_layers.undecided(self.now) else None,
        )


def _same_cards(first: Message, second: Message, advised: Card) -> bool:
    """Whether the second sentence asks to keep a card that the first has spoken of already."""
    said, card = dict(first.arguments), dict(second.arguments).get("card")
    keeps_a_suit = "guarded" in said or said.get("suit", advised.suit) != advised.suit
    if keeps_a_suit or not isinstance(card, Card):
        return keeps_a_suit
    kept = card.suit == advised.suit and said.get("kept") == card.rank
    return kept or said.get("suit") == card.suit or card in (said.get("honour"), said.get("last"))


def _same_reason(one: Message | None, other: Message | None) -> bool:
    """Whether two remarks are one sentence with the same figures and ranks, though about different cards."""

    def figures(remark: Message) -> list[object]:
        return [value for _, value in remark.arguments if isinstance(value, int) and not isinstance(value, Card | Suit)]

    return one is not None and other is not None and (one.text, figures(one)) == (other.text, figures(other))
