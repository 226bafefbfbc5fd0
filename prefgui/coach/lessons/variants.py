"""Beyond the Austrian game."""

from prefgui.coach.lessons.bidding import KEEP_THE_TALON, TOO_GOOD_TO_PASS, lay_away, longest_is, overbid
from prefgui.coach.lessons.script import LEFT, RIGHT, AskMove, Lesson, LessonScene, Say, ShowCards, ShowSettlement, card
from prefgui.rules import Declare, Message, Move, Rank, Suit


def _not_eight_hearts(move: Move) -> Message:
    if not isinstance(move, Declare):
        return Message("You have eight winners, and need only six.")
    if move.contract.trump is not Suit.HEARTS:
        return longest_is(Suit.HEARTS)(move)
    if move.contract.level < 8:
        return Message(
            "Safe, but extra tricks earn nothing here. You have more than {level} winners.", level=move.contract.level
        )
    return Message(
        "Your two {suit} are losers, so {level} tricks are too many.", suit=Suit.CLUBS, level=move.contract.level
    )


def _would_win(move: Move) -> Message:
    return Message("The {card} is too high: it could take the trick.", card=move)


def _keep_low(move: Move) -> Message:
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
                    {"JC": _would_win},
                    _keep_low,
                ),
                "QC 7H 9H",
                AskMove(
                    Message("You have no {suit} left, so any card will do. Throw away your highest.", suit=Suit.HEARTS),
                    "AD",
                    otherwise=_keep_low,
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

SERBIAN = Lesson(
    "serbian",
    Message("The Serbian game"),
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

RUSSIAN = Lesson(
    "russian",
    Message("The Russian game"),
    Message("Name all the tricks that you can take. Pulya is good, gora is bad, and in raspasy you avoid tricks."),
    (
        LessonScene(
            ("AH KH QH JH TH 9H AS AD 8C 7C", "8H KS JS 9S QD TD 8D AC JC 9C", "7H QS TS 8S KD JD 9D KC QC TC"),
            variant="sochi",
            before="bid:6S pass pass discard:7S,7D",
            steps=(
                AskMove(
                    Message(
                        "In Russia a contract names its tricks too, from six to ten. More tricks pay more. "
                        "Count your winners, and declare them all."
                    ),
                    "declare:8H",
                    otherwise=_not_eight_hearts,
                ),
                "pass pass",
                Say(
                    Message(
                        "Nobody dares to defend, or “whist”, so you write 6 in your “pulya”. "
                        "Failures go into the “gora”; defenders write “whists” for tricks."
                    )
                ),
                ShowSettlement(),
            ),
        ),
        LessonScene(
            ("KS 9S 7S QH 8H JD 9D 7D TC 8C", "AS JS AH JH 7H KD 8D QC 9C 7C", "QS TS KH TH 9H AD QD TD AC KC"),
            variant="sochi",
            dealer=0,
            talon="8S JC",
            before="pass pass pass",
            steps=(
                Say(
                    Message(
                        "When all three pass, “raspasy” is played: no trumps, and each trick costs gora. "
                        "The talon’s cards set the suit of the first two tricks."
                    )
                ),
                "JS TS",
                AskMove(Message("Now play the highest card that still loses."), "9S", {"KS": _would_win}, _keep_low),
            ),
        ),
    ),
)
