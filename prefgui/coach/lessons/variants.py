"""Beyond the Austrian game."""

from prefgui.coach.lessons.bidding import TOO_GOOD_TO_PASS, overbid
from prefgui.coach.lessons.script import LEFT, RIGHT, AskMove, Lesson, LessonScene, ShowCards, card
from prefgui.rules import Message, Move, Rank, Suit


def would_win(move: Move) -> Message:
    return Message("The {card} is too high: it could take the trick.", card=move)


def keep_low(move: Move) -> Message:
    return Message("Keep the {card} for later, and get rid of a higher card while it is safe.", card=move)


MISERE = Lesson(
    "misere",
    Message("Misère"),
    Message("In a misère, shed high cards while it is safe. To catch one, play under the declarer."),
    (
        LessonScene(
            ("JC 9C 7C TS 8S 7S AD 8D 7D 8H", "QH TH 7H QC 8C KS 9S QD JD 9D", "KH JH 9H KC TC AS QS JS KD TD"),
            variant="illustrated",
            before="hand:5 pass pass declare:misere",
            steps=(
                AskMove(
                    Message(
                        "Many tables also play misère: no trumps, and you must take no trick at all. "
                        "Start by getting rid of your lone {suit:one}.",
                        suit=Suit.HEARTS,
                    ),
                    "8H",
                    otherwise=lambda move: Message(
                        "The {card} can wait. Your {lone} is the danger: someone could lead the {low} under it.",
                        card=move,
                        lone=card("8H"),
                        low=card("7H"),
                    ),
                ),
                "QH KH TC",
                AskMove(
                    Message("Now play the highest card that still loses."),
                    "9C",
                    {"JC": would_win},
                    keep_low,
                ),
                "QC 7H 9H",
                AskMove(
                    Message("You have no {suit} left, so any card will do. Throw away your highest.", suit=Suit.HEARTS),
                    "AD",
                    otherwise=keep_low,
                ),
            ),
        ),
        LessonScene(
            ("KS 7S AH KH TH AD QD JD AC QC", "9S 9H 8H 7H 9D 8D 7D 9C 8C 7C", "AS QS 8S QH JH KD TD KC JC TC"),
            variant="illustrated",
            dealer=0,
            before="hand:5 pass pass declare:misere",
            steps=(
                "9S 8S",
                AskMove(
                    Message(
                        "Now {who} is playing misère, and has led the {card}. Catch it!", who=LEFT, card=card("9S")
                    ),
                    "7S",
                    otherwise=lambda move: Message(
                        "The {card} would take the trick. Leave it to the declarer.", card=move
                    ),
                ),
            ),
        ),
    ),
)

BALKAN = Lesson(
    "balkan",
    Message("The Balkan game"),
    Message("Higher suits pay more, the talon is shown to all, and a lone defender may invite the other."),
    (
        LessonScene(
            ("AC KC QC JC 9C AH KH 8D 7D 9S",),
            variant="balkan",
            dealer=0,
            steps=(
                ShowCards(
                    Message("The cards"),
                    Message(
                        "Balkan tables often use the Hungarian pack. "
                        "In the pack before you, the top cards are the {ranks}.",
                        ranks=(Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK),
                    ),
                    "AC KC QC JC",
                ),
                ShowCards(
                    Message("Another order"),
                    Message(
                        "Here {first} count 2, {second} 3, {third} 4 and {fourth} 5. "
                        "Every payment is multiplied by that number.",
                        first=Suit.SPADES,
                        second=Suit.DIAMONDS,
                        third=Suit.HEARTS,
                        fourth=Suit.CLUBS,
                    ),
                    "9S 9D 9H 9C",
                ),
                "bid:3 pass",
                AskMove(
                    Message(
                        "Playing from the hand, without the talon, adds 1 to the number. You have seven winners: "
                        "make them pay."
                    ),
                    "hand:5 hand:4 hand:3 hand:2",
                    {
                        "pass": TOO_GOOD_TO_PASS,
                        "bid:4 bid:5": Message("You do not need the talon, and earn more without it."),
                    },
                    overbid(Suit.CLUBS),
                ),
            ),
        ),
        LessonScene(
            ("AH KH AS 9S 8S AD 9D 9C 8C 7C",),
            variant="balkan",
            dealer=0,
            talon="7S 7D",
            before="bid:4 pass pass discard:7S,7D declare:hearts home play",
            steps=(
                AskMove(
                    Message(
                        "You defend, but {who} has gone home. "
                        "If you invite {who} back, you are paid for both hands’ tricks, but need four. Count yours.",
                        who=RIGHT,
                    ),
                    "invite",
                    otherwise=Message("You have four winners yourself, so your guest’s tricks would be extra pay."),
                ),
            ),
        ),
    ),
)
