"""How a lesson is written: scenes, each a deal with steps. Moves and cards are spelt as in a record.

The pupil has seat 0. A step that is a plain string holds the moves of the other two.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from prefgui.records.notation import read_cards, read_moves
from prefgui.rules import PACK, TRICKS, Card, Cards, Deal, Declare, Match, Message, Move, Rules, Who, preset

LEFT, RIGHT = Who(1), Who(2)  # as they sit at a clockwise table
HEARTS = "bid:4 pass pass discard declare:hearts play play start"  # the calls before most endings
Objection = Message | Callable[[Move], Message]


def card(name: str) -> Card:
    return Card.named(name)


@dataclass(frozen=True)
class Say:
    """A trick that has just been completed stays on the table meanwhile, as it does for a `Quiz`."""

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
    """The rest of the deal is played as in a match. The pupil declares, and must make the contract to pass."""

    text: Message
    claims: bool = False  # the pupil may claim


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
    open_cards: bool = False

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
        if self.free_play and place >= len(self._cues) - 1:
            return Cue((), self.free_play)
        return self._cues[place]

    @property
    def free_play(self) -> FreePlay | None:
        return next((step for step in self.steps if isinstance(step, FreePlay)), None)

    def free_play_begins(self, deal: Deal) -> bool:
        return len(deal.table.history) - len(self.start.table.history) == len(self._cues) - 2

    def failed(self, deal: Deal) -> bool:
        """Whether free play has ended with the pupil's contract lost."""
        return self.free_play is not None and deal.finished and deal.table.won[0] < deal.table.target


def ending(
    hands: tuple[str, str, str], played: str, *steps: LessonStep, calls: str, variant: str = "austrian", first: int = 0
) -> LessonScene:
    """A scene with open cards, from the hands that are left and the whole tricks that have been `played`.

    `first` is forehand, and led to the first trick. The two cards that are not named are the talon. In `calls`,
    the word "discard" lays them away again.
    """
    rules, cards = preset(variant), read_cards(played)
    talon = [repr(each) for each in PACK if each not in (*cards, *read_cards(" ".join(hands)))]
    calls = calls.replace("discard", f"discard:{','.join(talon)}")
    trump = next((move.contract.trump for move in read_moves(calls, rules) if isinstance(move, Declare)), None)
    dealt, leader = list(hands), first
    for start in range(0, len(cards), 3):
        trick, best = cards[start : start + 3], 0
        for place, each in enumerate(trick):
            dealt[(leader + place) % 3] += f" {each!r}"
            best = place if each.beats(trick[best], trump) else best
        leader = (leader + best) % 3
    return LessonScene(tuple(dealt), steps, f"{calls} {played}", (first + 2) % 3, " ".join(talon), variant, True)


@dataclass(frozen=True)
class Lesson:
    key: str  # under which the settings keep it as done
    title: Message
    gist: Message  # the summary shown at the end
    scenes: tuple[LessonScene, ...]
