"""Choosing how high to bid: low with the talon, or from the hand."""

from prefgui.coach.lessons.bidding import KEEP_THE_TALON, TOO_GOOD_TO_PASS, lay_away, longest_is, overbid
from prefgui.coach.lessons.script import LEFT, AskMove, Lesson, LessonScene, Say
from prefgui.rules import Message, Suit

NOT_HEARTS = Message(
    "After that bid you could not name {suit}. From the hand they have a bid of their own.", suit=Suit.HEARTS
)

BID_LOW = LessonScene(
    ("AS KS 9S 8S AH KH 9H 8H 8D 7C",),
    talon="QS JS",
    steps=(
        AskMove(
            Message(
                "You have {suit} in mind, but your {other} are as good. Bid low, and let the {talon} decide.",
                suit=Suit.HEARTS,
                other=Suit.SPADES,
            ),
            "bid:1 bid:2",
            {"pass": TOO_GOOD_TO_PASS, "bid:3 bid:4": overbid(Suit.SPADES)},
            KEEP_THE_TALON,
        ),
        "pass pass",
        lay_away(Message("Two more {suit}! Lay away two losers.", suit=Suit.SPADES), "8D 7C 9H 8H", Suit.SPADES),
        AskMove(Message("Name your long suit."), "declare:spades", otherwise=longest_is(Suit.SPADES)),
        Say(
            Message(
                "A low bid costs nothing: you could still have named {suit}, had the cards come the other way.",
                suit=Suit.HEARTS,
            )
        ),
    ),
)

FROM_THE_HAND = LessonScene(
    ("AS KS QS JS 9S AD KD 8C 7C 7H",),
    dealer=0,
    before="bid:4 pass",
    steps=(
        AskMove(
            Message(
                "{who} has bid the highest suit. But you have seven winners and need no {talon}. "
                "Any bid from the hand, in the lower row, is higher.",
                who=LEFT,
            ),
            "hand:1 hand:2",
            {"pass": TOO_GOOD_TO_PASS},
            overbid(Suit.SPADES),
        ),
        "pass",
        AskMove(Message("Name your long suit."), "declare:spades", otherwise=longest_is(Suit.SPADES)),
        Say(Message("The {talon} stays face down, and you play the ten cards that you were dealt.")),
    ),
)

HAND_BIDS = Lesson(
    "hand-bids",
    Message("Low bids and high"),
    Message(
        "Bid no higher than you must. With a trick to spare you can bid from the hand; the Préférence tops everything."
    ),
    (
        BID_LOW,
        FROM_THE_HAND,
        LessonScene(
            ("AH KH QH JH 9H AC KC 8S 7S 7D",),
            dealer=0,
            before="hand:1 pass",
            steps=(
                AskMove(
                    Message(
                        "Now {who} bids from the hand. Your {suit} are the highest suit. "
                        "From the hand they are the Préférence, which nobody can outbid.",
                        who=LEFT,
                        suit=Suit.HEARTS,
                    ),
                    "hand:4",
                    {"pass": TOO_GOOD_TO_PASS},
                    NOT_HEARTS,
                ),
                Say(Message("Well bid. Such hands are rare, so enjoy it.")),
            ),
        ),
    ),
)
