"""How a lesson is written: scenes, each a deal with steps. Moves and cards are spelt as in a record.

The pupil has seat 0. A step that is a plain string holds the moves of the other two.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from prefgui.records.notation import read_cards, read_moves
from prefgui.rules import PACK, TRICKS, Card, Cards, Deal, Match, Message, Move, Rules, Who, preset

LEFT, RIGHT = Who(1), Who(2)  # as they sit at a clockwise table
Objection = Message | Callable[[Move], Message]


def card(name: str) -> Card:
    return Card.named(name)


@dataclass(frozen=True)
class Say:
    text: Message


@dataclass(frozen=True)
class ShowCards:
    """A panel with pictures of cards."""

    title: Message
    text: Message
    cards: str


@dataclass(frozen=True)
class Quiz:
    """A question that a number answers."""

    text: Message
    right: int
    wrong: Mapping[int, Message]
    cards: str = ""  # to point out in the hand


@dataclass(frozen=True)
class ShowSettlement:
    """The settlement of the finished deal."""


@dataclass(frozen=True)
class AskMove:
    """The pupil's move. Every other legal move is listed under `wrong`, or is answered by `otherwise`."""

    text: Message
    right: str
    wrong: Mapping[str, Objection] = field(default_factory=dict)
    otherwise: Objection | None = None

    def right_moves(self, deal: Deal) -> list[Move]:
        return [move for move in read_moves(self.right, deal.table.rules) if move in deal.legal_moves()]

    def objection(self, deal: Deal, move: Move) -> Message | None:
        if move in self.right_moves(deal):
            return None
        listed = (answer for moves, answer in self.wrong.items() if move in read_moves(moves, deal.table.rules))
        answer = next(listed, self.otherwise)
        assert answer is not None
        return answer if isinstance(answer, Message) else answer(move)


@dataclass(frozen=True)
class FreePlay:
    """The rest of the deal is played as in a match."""


Pause = Say | ShowCards | Quiz | ShowSettlement
LessonStep = Pause | AskMove | FreePlay | str


class Cue(NamedTuple):
    """What happens in one position: first the pauses, then the move. With no move, the scene is over."""

    pauses: tuple[Pause, ...]
    move: AskMove | FreePlay | Move | None


@dataclass(frozen=True)
class LessonScene:
    hands: tuple[str, ...]  # the pupil's first; hands that are never seen may be left out
    steps: tuple[LessonStep, ...]
    before: str = ""  # moves that have been made when the scene opens
    dealer: int = 2
    talon: str = ""
    variant: str = "austrian"

    @property
    def rules(self) -> Rules:
        return preset(self.variant)

    @cached_property
    def start(self) -> Deal:
        hands, talon = [read_cards(hand) for hand in self.hands], read_cards(self.talon) if self.talon else ()
        rest = [each for each in PACK if not any(each in hand for hand in (*hands, talon))]
        talon, missing = talon or (rest.pop(0), rest.pop(0)), 3 - len(hands)
        hands += [tuple(rest[place::missing][:TRICKS]) for place in range(missing)]
        deal = Deal.dealt(self.rules, self.dealer, Cards(tuple(hands), talon), Match.start(self.rules).standing)
        for move in read_moves(self.before, self.rules):
            deal = deal.apply(move)
        return deal

    @cached_property
    def _cues(self) -> list[Cue]:
        cues: list[Cue] = []
        pauses: list[Pause] = []
        for step in self.steps:
            if isinstance(step, Pause):
                pauses.append(step)
                continue
            for move in read_moves(step, self.rules) if isinstance(step, str) else (step,):
                cues.append(Cue(tuple(pauses), move))
                pauses.clear()
        return [*cues, Cue(tuple(pauses), None)]

    def cue(self, deal: Deal) -> Cue:
        """What happens next. It depends on the position alone, so a move can be taken back."""
        place = len(deal.table.history) - len(self.start.table.history)
        if deal.finished:
            return self._cues[-1]
        if FreePlay() in self.steps and place >= len(self._cues) - 1:
            return Cue((), FreePlay())
        return self._cues[place]


@dataclass(frozen=True)
class Lesson:
    key: str  # under which the settings keep it as done
    title: Message
    gist: Message  # the summary shown at the end
    scenes: tuple[LessonScene, ...]


Scene = LessonScene  # TRANSITIONAL
Show = ShowCards  # TRANSITIONAL
Ask = AskMove  # TRANSITIONAL
Bill = ShowSettlement  # TRANSITIONAL
Free = FreePlay  # TRANSITIONAL
