"""The last lesson of each course: a deal that the pupil must bid, play and make."""

from prefgui.coach.lessons.bidding import KEEP_THE_TALON, TOO_GOOD_TO_PASS, lay_away, longest_is
from prefgui.coach.lessons.script import AskMove, FreePlay, Lesson, LessonScene, LessonStep, Objection, ShowSettlement
from prefgui.rules import Declare, Message, Move, Suit

_ENOUGH = Message("You have at least six tricks here. Play for them!")


def _not_seven_hearts(move: Move) -> Message:
    if not isinstance(move, Declare):
        return _ENOUGH
    if move.contract.trump is not Suit.HEARTS:
        return longest_is(Suit.HEARTS)(move)
    return Message("You have {n:# winner|# winners}, so {level} tricks are too many.", n=7, level=move.contract.level)


def _whole_deal(key: str, variant: str, bids: str, other_bid: Objection, *declaring: LessonStep) -> Lesson:
    steps = (
        AskMove(
            Message(
                "Now a whole deal, with nothing at stake. To finish the lesson, make your contract. First, your call."
            ),
            bids,
            {"pass": TOO_GOOD_TO_PASS},
            other_bid,
        ),
        "pass pass",
        lay_away(Message("Lay away two losers."), "9C 7C 8S 8D 7D", Suit.HEARTS),
        *declaring,
        FreePlay(
            Message("Now play it by yourself. If in doubt, press H or choose Hint, and the coach will advise you.")
        ),
        ShowSettlement(),
    )
    hands = "AH KH 9H 8H 7H AS 8S 8D 9C 7C", "QH JH KS QS 7S QD 9D KC TC 8C", "TH JS TS 9S KD JD TD AC QC JC"
    gist = Message(
        "You are ready for a match. "
        "Press H whenever you want a hint, and look into the book of principles in the Learn menu."
    )
    return Lesson(key, Message("A whole deal"), gist, (LessonScene(hands, steps, talon="AD 7D", variant=variant),))


_NAME = Message("Name your contract.")
_HEARTS = AskMove(_NAME, "declare:hearts", otherwise=longest_is(Suit.HEARTS))

AUSTRIAN = _whole_deal(
    "whole-deal",
    "austrian",
    "bid:1 bid:2 bid:3 bid:4",
    KEEP_THE_TALON,
    _HEARTS,
    "play play",
    AskMove(Message("Both will defend. Play, or give up?"), "start", otherwise=_ENOUGH),
)
SERBIAN = _whole_deal("serbian-deal", "serbian", "bid:2", KEEP_THE_TALON, _HEARTS, "play play accept accept")
RUSSIAN = _whole_deal(
    "russian-deal",
    "sochi",
    "bid:6S bid:6C bid:6D bid:6H",
    Message("A higher bid earns nothing, and leaves you less choice."),
    AskMove(_NAME, "declare:6H declare:7H", otherwise=_not_seven_hearts),
    "whist whist",
)
