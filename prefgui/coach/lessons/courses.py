"""The order of the lessons: a course for the Austrian game, one for the Serbian and one for the Russian."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from prefgui.coach.lessons import (
    bidding,
    cards,
    defending,
    greek,
    hand_bids,
    russian,
    scoring,
    serbian,
    variants,
    whole_deal,
)
from prefgui.coach.lessons.script import Lesson, LessonScene
from prefgui.rules import Message, Parlance, Rules


class _Setting(NamedTuple):
    """A preset, with the calls that lead there to a suit contract with both defenders playing, and to a misère."""

    variant: str
    for_tricks: str
    for_misere: str


_SERBIAN_TABLE = _Setting(
    "serbian",
    "hand:2 pass pass declare:{suit} play play accept accept",  # with the talon, spades would be thrown in
    "hand:6 pass pass declare:misere accept accept",
)
_RUSSIAN_TABLE = _Setting(
    "sochi", "bid:6S pass pass {discard} declare:6{letter} whist whist", "bid:misere pass pass {discard} declare:misere"
)


@dataclass(frozen=True)
class Course:
    game: Message
    heading: Message
    basics: tuple[Lesson, ...]  # all that a first match needs
    extras: tuple[Lesson, ...]

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return self.basics + self.extras


def _moved_to(setting: _Setting, *lessons: Lesson) -> tuple[Lesson, ...]:
    """The same lessons on card play, under the same keys, at another table."""
    return tuple(replace(each, scenes=tuple(_scene_in(setting, scene) for scene in each.scenes)) for each in lessons)


def _scene_in(setting: _Setting, scene: LessonScene) -> LessonScene:
    table, (variant, for_tricks, for_misere) = scene.start.table, setting
    if table.contract is None:
        return replace(scene, variant=variant)
    discard = "discard:" + ",".join(map(repr, scene.start.cards.talon))
    if trump := table.contract.trump:
        calls = for_tricks.format(discard=discard, suit=trump.name.lower(), letter=trump.letter)
    else:
        calls = for_misere.format(discard=discard)
    return replace(scene, variant=variant, before=" ".join((calls, *(repr(each.card) for each in table.played))))


_CARD_PLAY = cards.TRICKS, cards.TRUMPS, cards.WINNERS

AUSTRIAN = Course(
    Message("The Austrian game"),
    Message("The Austrian game, step by step"),
    (
        *_CARD_PLAY,
        bidding.AUCTION,
        bidding.TALON,
        hand_bids.HAND_BIDS,
        defending.DEFEND,
        defending.CONVENTIONS,
        scoring.SCORING,
        scoring.CLAIMS,
        whole_deal.AUSTRIAN,
    ),
    (variants.MISERE, variants.BALKAN, greek.PREFA),
)
SERBIAN = Course(
    Message("The Serbian game"),
    Message("The Serbian game, step by step"),
    (*_moved_to(_SERBIAN_TABLE, *_CARD_PLAY), serbian.AUCTION, serbian.DEFENCE, whole_deal.SERBIAN),
    _moved_to(_SERBIAN_TABLE, variants.MISERE, scoring.CLAIMS),
)
RUSSIAN = Course(
    Message("The Russian game"),
    Message("The Russian game, step by step"),
    (*_moved_to(_RUSSIAN_TABLE, *_CARD_PLAY), russian.AUCTION, russian.WHIST, russian.RASPASY, whole_deal.RUSSIAN),
    _moved_to(_RUSSIAN_TABLE, variants.MISERE, scoring.CLAIMS),
)
COURSES = AUSTRIAN, SERBIAN, RUSSIAN


def course_for(rules: Rules) -> Course:
    return {Parlance.SERBIAN: SERBIAN, Parlance.RUSSIAN: RUSSIAN}.get(rules.parlance, AUSTRIAN)
