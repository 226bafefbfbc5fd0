"""The money, and a first deal from start to finish."""

from prefgui.coach.lessons.script import LEFT, RIGHT, AskMove, FreePlay, Lesson, LessonScene, Quiz, Say, ShowSettlement
from prefgui.rules import Message

SCORING = Lesson(
    "scoring",
    Message("Scoring"),
    Message("A contract wins 10 or loses 20. A defender earns 1 a trick, but with fewer than two pays 10."),
    (
        LessonScene(
            ("AH KH QH 7H AS AD 8S 8D 8C 7C", "JH TH KS QS KD 9D AC KC 9C 7S", "9H 8H JS TS QD JD TD QC JC TC"),
            before="bid:4 pass pass discard:9S,7D declare:hearts play play start "
            "AH TH 8H KH JH 9H AS 7S TS AD 9D TD 8S KS JS AC TC 7C 9C QC 8C JD 8D KD QS QD 7H",
            steps=(
                Say(
                    Message(
                        "Everyone pays 100 into a pot. A declarer who makes six tricks takes 10 from it; "
                        "one who fails pays 20."
                    )
                ),
                Say(Message("What is left in the pot is shared at the end, so your result includes a share of it.")),
                AskMove(Message("You have five tricks, and one card left. Play it!"), "QH"),
                "KC JC",
                Quiz(
                    Message(
                        "Made! But a defender with two tricks or more gets 1 a trick from you. {who} took three. "
                        "What is left of your 10?",
                        who=LEFT,
                    ),
                    7,
                    {
                        10: Message("You must pay for those three tricks."),
                        13: Message("You pay the 3; you do not get them."),
                    },
                ),
                Say(
                    Message(
                        "Yes. {who} defended but took only one trick, so gets nothing and pays 10 to the pot. "
                        "Here is the bill.",
                        who=RIGHT,
                    )
                ),
                ShowSettlement(),
            ),
        ),
    ),
)

WHOLE_DEAL = Lesson(
    "whole-deal",
    Message("A whole deal"),
    Message("You are ready for a match: twelve such deals, and the best total wins. Press H whenever you want a hint."),
    (
        LessonScene(
            ("AH KH JH 9H 8H AS 8S KD 9C 7C", "QH 7H KS QS 7S AD 9D KC TC 8C", "TH JS TS 9S JD TD 8D AC QC JC"),
            talon="QD 7D",
            steps=(
                Say(
                    Message(
                        "Now play a whole deal by yourself. Nothing is at stake. "
                        "If in doubt, press H or choose Hint, and the coach will advise you."
                    )
                ),
                FreePlay(),
                ShowSettlement(),
            ),
        ),
    ),
)
