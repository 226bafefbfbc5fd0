"""The money, and ending a deal early."""

from dataclasses import replace

from prefgui.coach.lessons.script import (
    HEARTS,
    LEFT,
    RIGHT,
    AskMove,
    FreePlay,
    Lesson,
    LessonScene,
    Quiz,
    Say,
    ShowSettlement,
    ending,
)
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
                        "In a match, your total stands by your name. "
                        "It starts at 0, and moves by just what each deal pays."
                    )
                ),
                Say(Message("A declarer who makes six tricks takes 10 from the pot; one who fails pays 20 into it.")),
                Say(
                    Message(
                        "Everyone has staked 100 for that pot. "
                        "The stakes, and your share of what is left, are counted when the match ends."
                    )
                ),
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

CLAIMS = Lesson(
    "claims",
    Message("Claims"),
    Message(
        "When the rest is clear, claim: name your tricks, and the deal ends. Count first, and name all that are yours."
    ),
    (
        replace(
            ending(
                ("AH KH AS KS", "QS JS AD KD", "9S 8S AC KC"),
                "QD TD 9D 8D JD 7D 8C 7C TC JH QH TH 8H 9H 7H 9C QC JC",
                Quiz(
                    Message(
                        "The defenders have no trumps left. How many of the last four tricks are certain to be yours?"
                    ),
                    4,
                    dict.fromkeys((2, 3), Message("Look again: nobody can beat or ruff any of your cards.")),
                ),
                FreePlay(
                    Message(
                        "Then there is no need to play them out. "
                        "Choose the flag in the bar above, or press C, and say “The rest are mine”."
                    ),
                    claims=True,
                ),
                ShowSettlement(),
                calls=HEARTS,
            ),
            open_cards=False,
        ),
    ),
)
