"""The auction and the talon."""

from collections.abc import Callable
from itertools import combinations

from prefgui.coach.lessons.script import LEFT, AskMove, Lesson, LessonScene, Say, ShowCards
from prefgui.rules import Declare, Discard, Message, Move, Suit

KEEP_THE_TALON = Message("A bid from the hand gives up the talon, two extra cards that could help you.")
TOO_GOOD_TO_PASS = Message("This hand is too good to pass with.")


def lay_away(text: Message, losers: str, trumps: Suit) -> AskMove:
    """Any two of the losers are right. The hand's other cards must all be trumps or winners."""

    def objection(move: Move) -> Message:
        assert isinstance(move, Discard)
        kept = max(card for card in move.cards if repr(card) not in losers)
        if kept.suit is trumps:
            return Message("Keep the {card}: its suit will be your trumps.", card=kept)
        return Message("Keep the {card}: it is a winner.", card=kept)

    pairs = " ".join(f"discard:{one},{other}" for one, other in combinations(losers.split(), 2))
    return AskMove(text, pairs, otherwise=objection)


def longest_is(suit: Suit) -> Callable[[Move], Message]:
    def objection(move: Move) -> Message:
        assert isinstance(move, Declare)
        if move.contract.trump is None:
            return Message("That has no trumps, and your strength is your long {suit}.", suit=suit)
        return Message("You hold far more {suit} than {other}.", suit=suit, other=move.contract.trump)

    return objection


def overbid(suit: Suit) -> Message:
    return Message("You may not name a lower suit than you bid, so {suit} could no longer be trumps.", suit=suit)


AUCTION = Lesson(
    "auction",
    Message("The auction"),
    Message("Bid when you count nearly five tricks and hold a top card, but never above your own suit."),
    (
        LessonScene(
            ("KS 9S 7S JH 8H QD 9D 7D TC 8C",),
            steps=(
                ShowCards(
                    Message("Who declares?"),
                    Message(
                        "Whoever bids the highest suit. From low to high: {first}, {second}, {third}, {fourth}.",
                        first=Suit.CLUBS,
                        second=Suit.SPADES,
                        third=Suit.DIAMONDS,
                        fourth=Suit.HEARTS,
                    ),
                    "9C 9S 9D 9H",
                ),
                Say(
                    Message(
                        "Forehand, on the dealer’s left, speaks first, then middlehand, then rearhand. "
                        "If the first two pass, rearhand must bid."
                    )
                ),
                AskMove(
                    Message("A bid promises six tricks. Count your winners, then make your call."),
                    "pass",
                    otherwise=Message("You have no winner and no long suit. Six tricks are out of reach."),
                ),
            ),
        ),
        LessonScene(
            ("AD KD QD 9D 8D AS 8S 9H 8H 7H",),
            dealer=0,
            steps=(
                "bid:1 pass",
                AskMove(
                    Message(
                        "Here is a better hand. {who} has bid {suit}: outbid that with your long suit. "
                        "Use the upper row of bids.",
                        who=LEFT,
                        suit=Suit.CLUBS,
                    ),
                    "bid:3 bid:2",
                    {"pass": TOO_GOOD_TO_PASS, "bid:4": overbid(Suit.DIAMONDS)},
                    KEEP_THE_TALON,
                ),
            ),
        ),
        LessonScene(
            ("AC KC QC JC 8C AH KH 8D 7D 9S",),
            before="bid:1 bid:2 pass",
            steps=(
                AskMove(
                    Message(
                        "This time you bid {suit}, your long suit, and {who} went higher. What now?",
                        suit=Suit.CLUBS,
                        who=LEFT,
                    ),
                    "pass",
                    otherwise=overbid(Suit.CLUBS),
                ),
            ),
        ),
        LessonScene(
            ("AS KS JS TS 8S AH 7H 9D 8D 7D",),
            before="bid:1 bid:2 pass",
            steps=(
                AskMove(
                    Message(
                        "Now {who} has bid {suit}, your own suit. As you spoke first, you may “hold”: "
                        "take that bid over.",
                        who=LEFT,
                        suit=Suit.SPADES,
                    ),
                    "hold",
                    {"pass": TOO_GOOD_TO_PASS},
                    overbid(Suit.SPADES),
                ),
            ),
        ),
    ),
)

TALON = Lesson(
    "talon",
    Message("The talon"),
    Message("Take the talon, lay away two losers, and make your longest suit trumps."),
    (
        LessonScene(
            ("KS QS JS 9S AH KH AD 8D 9C 7C",),
            talon="AS 7H",
            before="bid:1",
            steps=(
                "pass pass",
                lay_away(
                    Message(
                        "You won the auction, so you got the talon: the two cards left over. Now lay away two losers. "
                        "Keep your winners and your long suit."
                    ),
                    "9C 7C 8D 7H",
                    Suit.SPADES,
                ),
                AskMove(
                    Message(
                        "Now name trumps: that is your “contract”. You bid {suit}, but any higher suit is allowed too.",
                        suit=Suit.CLUBS,
                    ),
                    "declare:spades",
                    otherwise=longest_is(Suit.SPADES),
                ),
                "play play",
                AskMove(
                    Message(
                        "Both will defend. With a hopeless hand you could still give up. "
                        "Count your winners, and decide."
                    ),
                    "start",
                    otherwise=Message("You have eight winners, and need only six."),
                ),
            ),
        ),
    ),
)
