"""The lessons of the Serbian game alone."""

from prefgui.coach.lessons.bidding import KEEP_THE_TALON, TOO_GOOD_TO_PASS, lay_away, longest_is
from prefgui.coach.lessons.defending import SEE_TWO_TRICKS
from prefgui.coach.lessons.script import LEFT, AskMove, Lesson, LessonScene, Say, ShowSettlement
from prefgui.rules import Message, Suit

AUCTION = Lesson(
    "serbian",
    Message("Bids and bule"),
    Message(
        "Contracts bring your bule down, and defenders write supe for their tricks. "
        "The match ends when the bule add up to zero."
    ),
    (
        LessonScene(
            ("AD KD QD TD 9D AS 8S AC 9H 7C", "JD KH QH JH TH 7H QS 9S JC 9C", "8D 7D AH KS JS TS 7S QC TC 8C"),
            variant="serbian",
            steps=(
                Say(
                    Message(
                        "In Serbia play runs anticlockwise, and there is no pot. "
                        "Everyone starts with 100 “bule”, and wants to be rid of them."
                    )
                ),
                AskMove(
                    Message(
                        "Bids climb one step at a time. You want {suit}, but must open with the lowest bid.",
                        suit=Suit.DIAMONDS,
                    ),
                    "bid:2",
                    {"pass": TOO_GOOD_TO_PASS},
                    KEEP_THE_TALON,
                ),
                "bid:3 pass",
                AskMove(
                    Message("{who} has taken the next step. Say “moje”, mine, to hold that bid.", who=LEFT),
                    "hold",
                    otherwise=TOO_GOOD_TO_PASS,
                ),
                "pass",
                lay_away(Message("Everyone has seen the talon. Lay away two losers."), "8S 9H 8H 7C", Suit.DIAMONDS),
                AskMove(Message("Name your long suit."), "declare:diamonds", otherwise=longest_is(Suit.DIAMONDS)),
                "home home",
                Say(
                    Message(
                        "Both went home, so you win without play. {suit!c} count 3, and your bule fall by twice that.",
                        suit=Suit.DIAMONDS,
                    )
                ),
                ShowSettlement(),
            ),
        ),
    ),
)

DEFENCE = Lesson(
    "serbian-defence",
    Message("Defence and supe"),
    Message(
        "Defend with two tricks in sight. Each earns supe; too few add to your bule. "
        "Double only if the declarer will fail."
    ),
    (
        LessonScene(
            ("9H JS 9S 7S TD 9D 8D QC 9C 8C",),
            variant="serbian",
            dealer=0,
            talon="7C 7D",
            before="bid:2 pass pass discard:7C,7D declare:hearts play",
            steps=(
                AskMove(
                    Message(
                        "{who} is the declarer. If you defend, you should take two tricks, or your bule may rise. "
                        "Staying out costs nothing.",
                        who=LEFT,
                    ),
                    "home",
                    otherwise=Message("You have no winner and only one small trump. You would probably pay."),
                ),
            ),
        ),
        LessonScene(
            ("KH 7H AS 9S 8S 8D 7D TC 9C 7C",),
            variant="serbian",
            dealer=1,
            talon="9D 8C",
            before="bid:2 pass pass discard:9D,8C declare:hearts",
            steps=(
                SEE_TWO_TRICKS,
                "play",
                AskMove(
                    Message(
                        "You both defend. A contra would double everything, and promise five tricks between you. "
                        "Your choice?"
                    ),
                    "accept",
                    otherwise=Message("You can see two tricks, not five."),
                ),
                Say(
                    Message(
                        "For each trick you will write “supe” against the declarer. "
                        "At the end, ten supe are worth as much as one of the bule."
                    )
                ),
            ),
        ),
        LessonScene(
            ("KS 9S 7S JH 8H QD 9D 7D TC 8C",),
            variant="serbian",
            dealer=0,
            before="pass pass",
            steps=(
                AskMove(
                    Message("A bid promises six tricks. Count your winners, then make your call."),
                    "pass",
                    otherwise=Message("You have no winner and no long suit. Six tricks are out of reach."),
                ),
                Say(
                    Message(
                        "Three passes: the deal is thrown in, and everyone gets a “refa”. "
                        "It doubles that player’s next contract."
                    )
                ),
            ),
        ),
    ),
)
