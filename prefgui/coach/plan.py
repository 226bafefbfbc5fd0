"""A seat's plan for the play of its hand. `planning` works it out."""

from dataclasses import dataclass
from enum import Enum, auto

from prefgui.coach.phrases import by_suit, join_sentences
from prefgui.rules import Hand, Message


class Expectation(Enum):
    """What a plan expects of some cards."""

    SURE = auto()  # they win their tricks whatever anyone plays
    SURE_NOW = auto()  # they win if they are played from now on, in their order, after the top trumps
    SURE_LATER = auto()  # they win whatever anyone plays, unless they are played to this trick
    LIKELY = auto()
    POSSIBLE = auto()
    SAFE = auto()  # no lead of their suit by another player can force them to win
    DANGEROUS = auto()  # they may win an unwanted trick
    USEFUL = auto()  # exits, and the low cards that catch a misère


COUNTED = Expectation.SURE, Expectation.SURE_NOW, Expectation.SURE_LATER, Expectation.LIKELY


@dataclass(frozen=True)
class PlanGroup:
    expectation: Expectation
    heading: Message  # what is expected of the cards, and on what condition
    cards: Hand
    tricks: int = 0  # that the plan expects of them, if the condition holds


@dataclass(frozen=True)
class Plan:
    aim: Message  # what the seat plays for, and how far its cards go towards that
    groups: tuple[PlanGroup, ...] = ()
    danger: Message | None = None
    missing: int = 0  # tricks that the aim needs beyond the sure and the likely ones
    hopes: Hand = ()  # the cards that they may come from, the likeliest first

    def cards(self, *expectations: Expectation) -> Hand:
        return tuple(card for group in self.groups if group.expectation in expectations for card in group.cards)

    @property
    def text(self) -> Message:
        """The whole plan as a paragraph."""
        groups = [Message("{heading}: {cards}.", heading=g.heading, cards=by_suit(g.cards)) for g in self.groups]
        return join_sentences([self.aim, *groups, *([self.danger] if self.danger else [])])
