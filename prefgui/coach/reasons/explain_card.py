"""The explanation of a card: why the advised one, and why not another."""

from functools import cached_property

from prefgui.bots.advice import Advice
from prefgui.bots.beginner import beginner
from prefgui.coach import costs
from prefgui.coach.conventions import breach
from prefgui.coach.explanation import Explanation
from prefgui.coach.phrases import by_suit, join_sentences, word_count
from prefgui.coach.plan import COUNTED, Expectation, Plan
from prefgui.coach.planning import plan_for
from prefgui.coach.playouts import TrialsByCard
from prefgui.coach.principles import Principle
from prefgui.coach.reasons import card_layers
from prefgui.coach.reasons.cards import objection
from prefgui.coach.reasons.catching import cannot_be_caught
from prefgui.coach.reasons.causes import Argument, argument_against, arguments_for
from prefgui.coach.reasons.departures import CUSTOMS, departure, taught_cards
from prefgui.coach.reasons.estimates import FAIR_CHANCE, Comparison
from prefgui.coach.reasons.play_facts import Goal, PlayFacts
from prefgui.rules import Card, Message, Move, View, in_suit

CLOSE = 0.02  # of the swing: a card that costs less is about as good as the advised one
MOST_WORDS = 35  # in the first layer, in English


class CardChoice:
    """A choice of a card with its advice, and all that the coach says of it."""

    def __init__(self, view: View, advice: Advice, seed: int) -> None:
        assert isinstance(advice.move, Card)
        self.view, self.advice, self.card = view, advice, advice.move
        self.now, self.by_card = PlayFacts(view), TrialsByCard(view, seed)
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
        return sorted((card for card in self.now.legal if not self.now.touching(card, self.card)), key=self._cost)

    def _likeliest_rival(self) -> Card | None:
        """The clearly worse card that a player would most likely choose: by the rules of thumb, else the best."""
        worse = [card for card in self._others if self._cost(card) > self._margin]
        customary = [card for card in worse if not breach(self.view, card)] or worse
        usual = beginner(self.view, 0).move
        elsewhere = [card for card in customary if card.suit != self.card.suit]
        return next((card for card in customary if card == usual), next(iter(elsewhere or customary), None))

    def _why(self) -> Explanation:
        now, card = self.now, self.card
        if not self._others or now.takes_the_rest or self._hopeless:
            return self._without_a_choice()
        taught = min(taught_cards(now, card), key=self._cost, default=None)
        rival = taught if taught and self._cost(taught) > self._margin else self._likeliest_rival()
        both = self._against(rival or card)
        arguments, against = list(arguments_for(both)), argument_against(both) if rival else None
        argument = next((each for each in arguments if each.decisive), arguments[0] if arguments else None)
        argument = self._not_in_the_plan(argument) or argument
        principle = (argument and argument.principle) or (against and against.principle) or self._general_principle()
        said, comparison = [argument.text if argument else self._bare_move()], against.text if against else None
        if taught:
            close = taught != rival and not breach(self.view, card)
            rule, text = departure(self._against(taught), close)
            principle = Principle.DELAY_TRUMPS if rule is Principle.DRAW_TRUMPS else principle
            return self._explanation(card, [*said, text], principle, rival, comparison, close, rule)
        custom = self._custom_kept()
        ending = custom or self._closeness(rival)
        if not (argument and argument.decisive):
            if against and (
                not argument or (against.decisive and word_count([*said, against.text, *ending]) <= MOST_WORDS)
            ):
                said.append(against.text)
            elif rival and not argument:
                said.append(Message("No one rule decides here, but it works out better than the {card}.", card=rival))
        said += ending or ([] if principle is Principle.FORCE_RUFF else self._from_the_plan(said))
        return self._explanation(card, said, principle, rival, comparison, close=bool(ending) and not custom)

    @property
    def _hopeless(self) -> bool:
        return self.now.goal is Goal.CATCH and cannot_be_caught(self.now)

    def _without_a_choice(self) -> Explanation:
        card = self.card
        if len(self.now.legal) == 1:
            said = [Message("The {card} is the only card that you may play.", card=card)]
            return self._explanation(card, said, None)
        if self._hopeless:
            any_card = Message(
                "Play the {card}, or any other: the declarer can stay under every card that the defence has left.",
                card=card,
            )
            return self._explanation(card, [any_card], Principle.CATCH_MISERE)
        if self.now.takes_the_rest:
            rest = Message("Nobody can beat any of your cards, so the remaining tricks are all yours.")
            return self._explanation(card, [self._bare_move(), rest], Principle.COUNT_CARDS)
        argument = next(arguments_for(self._against(card)), None)
        said = [
            argument.text if argument else self._bare_move(),
            Message("Your choices are equals: no card in play lies between them."),
        ]
        return self._explanation(card, said, Principle.COUNT_CARDS)

    def _not_in_the_plan(self, argument: Argument | None) -> Argument | None:
        """For a discard from a suit that the plan has no use for, unless something decisive can be said."""
        card, wanted = self.card, self.plan.cards(*Expectation)
        idle = self.now.goal is Goal.TAKE and self.now.discards(card) and wanted and not in_suit(wanted, card.suit)
        if not idle or (argument and argument.decisive):
            return None
        text = Message(
            "Throw the {card}: your plan needs no {suit}, and you keep the cards that it does need.",
            card=card,
            suit=card.suit,
        )
        return Argument(text, Principle.GUARDS, True)

    def _bare_move(self) -> Message:
        if self.now.led and all(map(self.now.wins, self.now.legal)):
            return Message("Play the {card}: you take this trick whichever card you choose.", card=self.card)
        if self.now.discards(self.card):
            return Message("Throw the {card}.", card=self.card)
        return (
            Message("Play the {card}.", card=self.card) if self.now.led else Message("Lead the {card}.", card=self.card)
        )

    def _closeness(self, rival: Card | None) -> list[Message]:
        near = [card for card in self._others if self._cost(card) <= self._margin and not breach(self.view, card)]
        near = [card for card in near if not self._wasteful(card)]
        if near and rival is None:
            if self._expects_nothing():
                return [Message("Little hangs on it: this hand will hardly win a trick, whatever it keeps.")]
            return [Message("Little hangs on this choice.")]
        return [Message("It is close: the {card} does about as well.", card=card) for card in near[:1]]

    def _expects_nothing(self) -> bool:
        now = self.now
        if now.goal is not Goal.TAKE or now.table.in_a_row or set(self.plan.cards(*Expectation)) & set(now.hand):
            return False
        return self.by_card.after(self.card).wins(now.hand) < FAIR_CHANCE / 2

    def _wasteful(self, card: Card) -> bool:
        """Whether it is merely a more useful card of the suit that loses the trick too: no real alternative."""
        now = self.now
        more_useful = card > self.card if now.goal is Goal.TAKE else card < self.card and not now.heads(self.card)
        return card.suit == self.card.suit and more_useful and not now.heads(card)

    def _custom_kept(self) -> list[Message]:
        best = self._others[0]
        if self._cost(best) < -self._margin and breach(self.view, best):
            return [Message("The {card} might pay you more, but breaks the defenders' custom.", card=best)]
        return []

    def _from_the_plan(self, said: list[Message]) -> list[Message]:
        """The card's place in the plan, if there is room for it."""
        now, card, plan = self.now, self.card, self.plan
        hoped, counted = plan.cards(Expectation.POSSIBLE), plan.cards(*COUNTED)
        if (
            now.goal is Goal.AVOID
            and card in plan.cards(Expectation.DANGEROUS)
            and not now.heads(card)
            and now.highest_of(card, now.hand)
        ):
            link = Message("That is one dangerous card fewer in your plan.")
        elif now.goal is not Goal.TAKE or len(said) > 1:
            return []
        elif not now.led and plan.missing and in_suit(hoped, card.suit):
            link = Message("Your plan looks to this suit for a missing trick.")
        elif card in counted and self._against(card).holds >= 0.7:
            link = Message("Your plan counts on this trick.")
        else:
            return []
        return [link] if word_count([*said, link]) <= MOST_WORDS else []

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
            said = Message("Just as good: no card in play lies between {cards}.", cards=by_suit((card, advised)))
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
