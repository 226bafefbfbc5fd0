"""The lessons of the Russian game alone."""

from prefgui.coach.lessons.bidding import TOO_GOOD_TO_PASS, lay_away, longest_is
from prefgui.coach.lessons.script import RIGHT, AskMove, Lesson, LessonScene, Say, ShowCards, ShowSettlement, card
from prefgui.coach.lessons.variants import keep_low, would_win
from prefgui.rules import Declare, Message, Move, Suit


def _not_eight_hearts(move: Move) -> Message:
    if not isinstance(move, Declare):
        return Message("You have eight winners, and need only six.")
    if move.contract.trump is not Suit.HEARTS:
        return longest_is(Suit.HEARTS)(move)
    if move.contract.level < 8:
        return Message(
            "Safe, but extra tricks earn nothing here. You have more than {level} winners.", level=move.contract.level
        )
    return Message("You have {n:# winner|# winners}, so {level} tricks are too many.", n=8, level=move.contract.level)


AUCTION = Lesson(
    "russian",
    Message("Bids and the pulya"),
    Message("Bid low, then declare all the tricks that you can take. Pulya is good, and gora is bad."),
    (
        LessonScene(
            ("AH KH QH JH TH 9H AS AD 8C 7C", "8H KS JS 9S QD TD 8D AC JC 9C", "7H QS TS 8S KD JD 9D KC QC TC"),
            variant="sochi",
            talon="7S 7D",
            steps=(
                ShowCards(
                    Message("Who declares?"),
                    Message(
                        "Whoever bids highest. A bid names six to ten tricks and a suit. From low to high: "
                        "{first}, {second}, {third}, {fourth}, no trumps.",
                        first=Suit.SPADES,
                        second=Suit.CLUBS,
                        third=Suit.DIAMONDS,
                        fourth=Suit.HEARTS,
                    ),
                    "9S 9C 9D 9H",
                ),
                AskMove(
                    Message(
                        "You have a strong hand. Open with the lowest bid all the same: "
                        "you may declare more afterwards."
                    ),
                    "bid:6S",
                    {"pass": TOO_GOOD_TO_PASS, "bid:misere": Message("A misère promises no trick at all.")},
                    Message("A higher bid earns nothing, and leaves you less choice."),
                ),
                "pass pass",
                lay_away(Message("Everyone has seen the talon. Lay away two losers."), "8C 7C 7S 7D", Suit.HEARTS),
                AskMove(
                    Message(
                        "Now name your contract. More tricks pay more, so count your winners, and declare them all."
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
    ),
)

WHIST = Lesson(
    "russian-whist",
    Message("Whist or pass"),
    Message(
        "The defenders owe four tricks against a six, two against a seven, and one above that. Each trick earns whists."
    ),
    (
        LessonScene(
            ("9H JS 9S 7S TD 9D 8D QC 9C 8C",),
            variant="sochi",
            dealer=1,
            talon="7C 7D",
            before="bid:6S pass pass discard:7C,7D declare:6H",
            steps=(
                AskMove(
                    Message(
                        "{who} plays for six. "
                        "Those who whist must take four tricks between them, or go into the gora. "
                        "A pass owes nothing.",
                        who=RIGHT,
                    ),
                    "pass",
                    otherwise=Message("You have no winner and only one small trump. You would probably pay."),
                ),
            ),
        ),
        LessonScene(
            ("KH 7H AS KS 8S AD 7D TC 9C 7C",),
            variant="sochi",
            dealer=1,
            talon="9D 8C",
            before="bid:6S pass pass discard:9D,8C declare:6H",
            steps=(
                AskMove(
                    Message("The same contract, but a better hand. Count your tricks, and decide."),
                    "whist",
                    otherwise=Message(
                        "Look again: the {cards} should each take a trick.",
                        cards=tuple(map(card, ("KH", "AS", "KS", "AD"))),
                    ),
                ),
                "pass",
                AskMove(
                    Message(
                        "Your partner has passed, so you write for both hands’ tricks. Play with open cards: "
                        "then you see and play both."
                    ),
                    "open",
                    otherwise=Message(
                        "That is allowed, but with open cards it is far easier to find the best defence."
                    ),
                ),
                Say(
                    Message(
                        "Each trick will earn you whists. "
                        "When the pulyas are full, the match ends, and pulya and gora are turned into whists too."
                    )
                ),
            ),
        ),
    ),
)

RASPASY = Lesson(
    "raspasy",
    Message("Raspasy"),
    Message("When all pass, every trick costs. Get rid of high cards while it is safe, and keep your low ones."),
    (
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
                AskMove(Message("Now play the highest card that still loses."), "9S", {"KS": would_win}, keep_low),
                Say(
                    Message("No trick for you, and a dangerous card is gone. Your lowest is still there for next time.")
                ),
            ),
        ),
    ),
)
