"""The defenders' lessons."""

from prefgui.coach.lessons.script import LEFT, RIGHT, AskMove, Lesson, LessonScene, Say, card
from prefgui.rules import Message, Move, Rank, Suit, conventions


def not_the_highest(move: Move) -> Message:
    return Message("You hold a higher card in the suit of the {card}.", card=move)


def not_the_lowest(move: Move) -> Message:
    return Message("The {card} is neither a top card nor your lowest in its suit.", card=move)


SEE_TWO_TRICKS = AskMove(
    Message(
        "Now {who} declares. Your {card} has a small trump to guard it. Can you see two tricks?",
        who=RIGHT,
        card=card("KH"),
    ),
    "play",
    otherwise=Message("Look again: the {cards} should each take a trick.", cards=(card("KH"), card("AS"))),
)

DEFEND = Lesson(
    "defend",
    Message("Defend or go home"),
    Message("Defend when you can see two tricks. Otherwise go home."),
    (
        LessonScene(
            ("9H JS 9S 7S TD 9D 8D QC 9C 8C",),
            dealer=0,
            talon="7C 7D",
            before="bid:4 pass pass discard:7C,7D declare:hearts play",
            steps=(
                AskMove(
                    Message(
                        "{who} is the declarer. A defender’s “quota” is two tricks; fewer cost a penalty. "
                        "“Going home” costs nothing. Your choice?",
                        who=LEFT,
                    ),
                    "home",
                    otherwise=Message("You have no winner and only one small trump. You would probably pay."),
                ),
            ),
        ),
        LessonScene(
            ("KH 7H AS 9S 8S 8D 7D TC 9C 7C", "9H 8H KS QS TS JD TD KC QC JC", "AH QH JH TH AD KD QD AC JS 7S"),
            dealer=1,
            before="bid:4 pass pass discard:9D,8C declare:hearts",
            steps=(
                SEE_TWO_TRICKS,
                "play start AH",
                AskMove(
                    Message("Here comes the top trump. Use your guard."),
                    "7H",
                    otherwise=lambda move: Message("The {card} would lose too. Keep it: it may win later.", card=move),
                ),
                "8H QH",
                AskMove(Message("Now your {card} is the highest trump.", card=card("KH")), "KH"),
                "9H",
                AskMove(
                    Message("One! Take your second trick at once, before the declarer can trump it."),
                    "AS",
                    otherwise=lambda move: Message("The {card} is no winner.", card=move),
                ),
                "TS 7S",
                Say(Message("Two! Your quota is safe, and any further trick is extra pay.")),
            ),
        ),
    ),
)

CONVENTIONS = Lesson(
    "conventions",
    Message("The conventions"),
    Message(
        "Leave your partner’s tricks alone. "
        "Lead high when the declarer plays last, and low when the declarer plays next."
    ),
    (
        LessonScene(
            ("KS 7S AD JD 8D QC 9C 7C 8H 7H", "AH KH QH JH TH 8S 9S 7D AC KC", "AS QS JS TS KD QD TD JC TC 9H"),
            dealer=0,
            before="bid:4 pass pass discard:9D,8C declare:hearts play play start",
            steps=(
                Say(
                    Message(
                        "Each defender needs two tricks, so partners could rob each other. "
                        "Three customs keep the peace."
                    )
                ),
                "8S QS",
                AskMove(
                    Message("First: do not take a trick from your partner. {who} is winning this one.", who=RIGHT),
                    "7S",
                    otherwise=conventions.LEAVE_IT,
                ),
                Say(Message("Overtaking would have spent two high cards on one trick, and left your partner short.")),
                "KD",
                AskMove(
                    Message(
                        "The declarer has yet to play, so this trick is nobody’s so far. "
                        "Take it with your best {suit:one}.",
                        suit=Suit.DIAMONDS,
                    ),
                    "AD",
                    otherwise=lambda move: Message("The {card} is lower than the {best}.", card=move, best=card("KD")),
                ),
                "7D",
                AskMove(
                    Message(
                        "Second: when the declarer plays right after you, lead the lowest card of a "
                        "suit, or else its {ace} or {king}.",
                        ace=Rank.ACE,
                        king=Rank.KING,
                    ),
                    "7C 8D 7H KS",
                    otherwise=not_the_lowest,
                ),
                Say(
                    Message(
                        "Why? Your partner plays last, sees the declarer’s card, and can win cheaply. "
                        "A middling card from you would be wasted."
                    )
                ),
            ),
        ),
        LessonScene(
            ("QS 9S 7S AD JD 9D KC TC 8C 7H", "KS JS TS QD TD 8D QC JC 9H 8H", "AH KH QH JH TH AS 8S KD 7D AC"),
            dealer=1,
            before="bid:4 pass pass discard:9C,7C declare:hearts play play start KD AD 8D",
            steps=(
                AskMove(
                    Message(
                        "Third: here the declarer, {who}, plays last. "
                        "Then lead your highest card of a suit, so that your partner need not spend one.",
                        who=RIGHT,
                    ),
                    "QS JD KC 7H",
                    otherwise=not_the_highest,
                ),
                Say(
                    Message(
                        "Why? Your partner must play blind, before the declarer. "
                        "Your high card makes the declarer pay for the trick."
                    )
                ),
            ),
        ),
    ),
)
