"""The chapters on bidding, discarding and choosing to defend."""

from prefgui.coach.lessons import bidding, hand_bids
from prefgui.coach.lessons.script import LEFT, AskMove, LessonScene, Quiz, Say, card
from prefgui.coach.principles.chapter import Chapter
from prefgui.coach.principles.names import Principle
from prefgui.rules import Message, Suit

CHAPTERS = {
    Principle.COUNT_TRICKS: Chapter(
        Message(
            "Take your longest suit as trumps, and count suit by suit. "
            "Top cards are sure tricks, and so are the small trumps left when the others are drawn. "
            "A guarded high card is only a maybe."
        ),
        LessonScene(
            ("AH KH QH 9H 8H AS 8S 7S 8D 7C",),
            (
                Quiz(
                    Message("With {suit} as trumps, how many tricks can you count on?", suit=Suit.HEARTS),
                    6,
                    {
                        4: Message("Your top three draw all the other trumps. What can beat your small ones then?"),
                        5: Message("Add the {card}.", card=card("AS")),
                        7: Message("The {card} is no winner.", card=card("8S")),
                    },
                ),
                AskMove(
                    Message("Six, before any help. Make your call."),
                    "bid:1 bid:2 bid:3 bid:4 hand:4",
                    {"pass": bidding.TOO_GOOD_TO_PASS},
                    hand_bids.NOT_HEARTS,
                ),
            ),
        ),
    ),
    Principle.ODDS: Chapter(
        Message(
            "A fair chance is not always enough. Set what a contract wins against what it loses: "
            "the more a failure costs, the surer you must be. "
            "Remember too that a pass is not always free, and that defending can earn something."
        ),
        LessonScene(
            ("AS QS 9S 8S AD 8D 9H 8H 8C 7C",),
            (
                Quiz(
                    Message("Here a contract wins 10 or loses 20. How many must you make to pay for one that fails?"),
                    2,
                    {1: Message("That wins back only 10 of the 20."), 3: Message("Fewer will do: each wins 10.")},
                ),
                AskMove(
                    Message("So you must make two in three. This hand makes fewer than that. What is your call?"),
                    "pass",
                    otherwise=Message(
                        "It would sometimes succeed, but the failures would cost more than the successes bring."
                    ),
                ),
            ),
        ),
    ),
    Principle.BID_LOW: Chapter(
        Message(
            "You may declare any contract as high as your bid, or higher, but never a lower one. So bid no more than "
            "it takes to win the auction. You keep your choice of trumps until you have seen the {talon}."
        ),
        hand_bids.BID_LOW,
    ),
    Principle.HAND_BID: Chapter(
        Message(
            "A bid from the hand outranks the bids with the {talon}, and at some tables it pays more. But you get no "
            "new cards and no discard. Make it only when your ten cards hold the tricks already."
        ),
        hand_bids.FROM_THE_HAND,
    ),
    Principle.DISCARD_TO_VOID: Chapter(
        Message(
            "Keep your trumps, your winners and a long side suit, whose small cards will become tricks. Lay away the "
            "losers of a short suit, and empty it if you can. When that suit is led, you ruff and have the lead."
        ),
        LessonScene(
            ("AH KH QH 8H AS TS 9S 8S AC 9D", "JH 9H KS JS AD QD TD KC JC 9C", "TH 7H QS KD JD 7D QC TC 8C 7C"),
            (
                AskMove(
                    Message("{suit!c} will be your trumps. Which two cards do you lay away?", suit=Suit.HEARTS),
                    "discard:9D,8D",
                    otherwise=Message(
                        "Your small {suit} will become tricks, but your {other} never will.",
                        suit=Suit.SPADES,
                        other=Suit.DIAMONDS,
                    ),
                ),
                Say(Message("You are void in {suit}, and your long suit is whole.", suit=Suit.DIAMONDS)),
            ),
            before="bid:4 pass pass",
            talon="8D 7S",
        ),
    ),
    Principle.WHEN_TO_DEFEND: Chapter(
        Message(
            "Count again, for the defence: top cards in short suits, and guarded trumps. "
            "A long suit is worth little, since the declarer will ruff it. Defend when you can see your quota. "
            "Take on more only with tricks to spare."
        ),
        LessonScene(
            ("KS QS JS TS 9S JD 9D 9C 8C 7H",),
            (
                AskMove(
                    Message("{who} is the declarer. You have a fine long suit. Do you defend?", who=LEFT),
                    "home",
                    otherwise=Message(
                        "Only three {suit} are out. The declarer will soon be ruffing them.",
                        suit=Suit.SPADES,
                    ),
                ),
            ),
            before="bid:4 pass pass discard:7C,7D declare:hearts play",
            dealer=0,
            talon="7C 7D",
        ),
    ),
}
