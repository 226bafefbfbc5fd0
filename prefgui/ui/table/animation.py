"""The moments between one view and the next, and how long each takes at normal speed."""

from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve

from prefgui.rules import Card, Message, Table, View
from prefgui.rules.traits import TALON
from prefgui.ui.table.reactions import decided_by_last_trick
from prefgui.ui.table.spots import Moment, Place, Spot

Ease = QEasingCurve.Type

SPEEDS = {
    "relaxed": (1.6, Message("Relaxed", context="speed")),
    "normal": (1.0, Message("Normal", context="speed")),
    "brisk": (0.6, Message("Brisk", context="speed")),
    "none": (0.0, Message("No animation")),
}
PLAY, CLOSE_FAN, HOVER, OPPONENT, TO_FRONT = 230, 80, 100, 500, 260
RIPPLE = 18  # between the cards of a closing fan: moving them all at once would repaint the whole hand
_PACKETS_APART, _FLIPS_APART = 130, 45


@dataclass(frozen=True)
class AnimationStep:
    moment: Moment
    length: int
    easing: Ease = Ease.OutCubic
    sound: str = ""
    pause: bool = False  # everyone gets time to look, at any speed
    linger: int = 0
    dealing: bool = False
    paying: bool = False  # the counters fly while it lingers


DEALING = (
    AnimationStep(Moment.STOCK, 0, linger=200),
    AnimationStep(Moment.DEALT, 280, sound="deal", dealing=True),
    AnimationStep(Moment.REST, 200, Ease.InOutSine, dealing=True),
)


def steps(before: View, after: View, paid: bool) -> list[AnimationStep]:
    """For one move. `paid` says that it ends the deal with counters changing hands."""
    return _for_cards(before, after) + [AnimationStep(Moment.REST, 0, linger=1100, paying=True)] * paid


def _for_cards(before: View, after: View) -> list[AnimationStep]:
    old, new = before.table, after.table
    sound = "card" if new.history and isinstance(new.history[-1].move, Card) else ""
    if len(new.tricks) > len(old.tricks):
        return [
            AnimationStep(
                Moment.FULL_TRICK, PLAY, sound=sound, pause=True, linger=700 * (decided_by_last_trick(new) is not None)
            ),
            AnimationStep(Moment.GATHERED, 150, Ease.InOutCubic, sound="gather"),
            AnimationStep(Moment.REST, 300, Ease.InOutCubic),
        ]
    if new.talon_taken and not old.talon_taken:
        shown = new.rules.talon_shown and after.seat != new.declarer
        look = AnimationStep(Moment.TALON, 200, Ease.InOutSine, pause=shown, linger=600 if after.talon else 0)
        return [look, AnimationStep(Moment.REST, 300, sound="card")]
    return [AnimationStep(Moment.REST, PLAY, sound=sound)]


def packet(spot: Spot, table: Table) -> int:
    """In which packet of the deal a card comes, counting from 0."""
    number, given = 0, 0
    for size in table.rules.packets:
        if size == TALON:
            if spot.place is Place.TALON:
                break
            number += 1
            continue
        given += size
        if spot.seat is not None and spot.index < given:
            return number + table.active.index(spot.seat)
        number += 3
    return number


def delay(step: AnimationStep, spot: Spot, table: Table) -> int:
    if not step.dealing:
        return 0
    return packet(spot, table) * _PACKETS_APART if step.moment is Moment.DEALT else spot.index * _FLIPS_APART
