"""The chapters on misère and raspasy."""

from functools import partial

from prefgui.coach.lessons.script import LEFT, AskMove, LessonScene, Say, card, ending
from prefgui.coach.principles.chapter import Chapter
from prefgui.coach.principles.names import Principle
from prefgui.rules import Message, Suit

_WITH_MISERE = "illustrated"
_misere = partial(ending, calls="hand:5 pass pass declare:misere", variant=_WITH_MISERE)
_raspasy = partial(ending, calls="pass pass pass", variant="rostov")
_AVOID = Message("This is a raspasy: take as few tricks as you can.")
_STUCK = Message("You would win a trick later, with no exit left, and take the rest with your {suit}.", suit=Suit.CLUBS)

CHAPTERS = {
    Principle.MISERE_HOLES: Chapter(
        Message(
            "A high card is no danger in a misère, as long as you have low ones beneath it to play first. "
            "The danger is a hole: a card that the others can get under. Read each suit from the bottom."
        ),
        LessonScene(
            ("JC 9C 7C 8S 7S AD TD 9D 8D 7D", "7H TH JH QC 8C KS 9S TS QD JD", "8H KH AH AC KC TC AS QS JS KD"),
            (
                AskMove(
                    Message("You have bid misère and taken the {talon}. Find the hole, and lay it away."),
                    "discard:QH,9H",
                    otherwise=Message(
                        "Your {suit} have no seven, so any you keep can be caught. "
                        "The {card} is safe above its low cards.",
                        suit=Suit.HEARTS,
                        card=card("AD"),
                    ),
                ),
                Say(Message("Now you can play under any card that is led. Height is no danger; a hole is.")),
            ),
            before="bid:5 pass pass",
            talon="QH 9H",
            variant=_WITH_MISERE,
        ),
    ),
    Principle.DUCK_HIGH: Chapter(
        Message(
            "When you want no tricks, your low cards are your safety. Under a high card, play the highest one that "
            "still loses. When you cannot follow suit, throw the card most likely to be caught."
        ),
        _misere(
            ("JS 7S 7D", "QS 8S AD", "TS 9S KD"),
            "9H 8H KH TC 9C AC 7C QC 8C JC TD KC 9D JD 8D TH JH AH QH 7H AS",
            "QS TS",
            AskMove(
                Message(
                    "You are playing misère. Both your {suit} would lose this trick. Which goes?", suit=Suit.SPADES
                ),
                "JS",
                otherwise=Message(
                    "Next would come the {low}, and your {card} would have to win.", low=card("8S"), card=card("JS")
                ),
            ),
            Say(Message("Only sevens are left in your hand. Nobody can catch you.")),
        ),
    ),
    Principle.EXITS: Chapter(
        Message(
            "One trick costs little. Being stuck on lead, with cards that nobody can beat, costs all the rest. "
            "So keep an exit: a low card in a suit that the others still hold."
        ),
        _raspasy(
            ("AS 7S AC KC", "9S 8S AD KD", "QS TS QD JD"),
            "7H 9H KH AH QH 8H 9C 7C QC TH 8D JH TC JC 8C TD 9D 7D",
            "9S TS",
            AskMove(_AVOID, "AS", otherwise=_STUCK),
            AskMove(
                Message("Now use your exit."),
                "7S",
                otherwise=Message("Nobody else has {suit}, so that would win.", suit=Suit.CLUBS),
            ),
            "8S QS",
            Say(Message("One trick in place of three. The others must share the rest.")),
        ),
    ),
    Principle.CATCH_MISERE: Chapter(
        Message(
            "Find the declarer’s hole, and lead a low card into it. But your partner must be able to stay under too. "
            "If a high card is in the way, first lead another suit, on which your partner can throw it."
        ),
        _misere(
            ("7S AD 9C", "9S 8D 7C", "KS AC KC"),
            "7D 9D KD QS JS AS AH 7H 9H 8C QC TC QH 8H KH TD QD JD JH TS TH",
            AskMove(
                Message(
                    "{who} is playing misère, with a hole in {suit}. What do you lead?", who=LEFT, suit=Suit.SPADES
                ),
                "AD",
                otherwise=Message("Your partner would have to win, and the declarer would escape."),
            ),
            "8D KS",
            Say(Message("Your partner has thrown the {card}. The way is clear.", card=card("KS"))),
            AskMove(
                Message("Now lead into the hole."),
                "7S",
                otherwise=Message("Your partner would have to win, and the declarer would escape."),
            ),
            "9S AC",
            first=1,
        ),
    ),
    Principle.RASPASY: Chapter(
        Message(
            "Some tricks cannot be avoided. Take those early, while the others can still follow suit and you still "
            "have an exit. Then give up the lead for good. A trick taken late often brings all the rest with it."
        ),
        _raspasy(
            ("AD 7S AC KC", "9S 8D 7D 9H", "TS 9D TH JH"),
            "7H 8H QH AS QS JS KH KS AH KD JD QD JC 8C TC 9C 7C QC",
            AskMove(
                _AVOID,
                "AD",
                {"7S": _STUCK},
                Message("Nobody else has {suit}, so that would win.", suit=Suit.CLUBS),
            ),
            "7D 9D",
            AskMove(
                Message("Now use your exit."),
                "7S",
                otherwise=Message("Nobody else has {suit}, so that would win.", suit=Suit.CLUBS),
            ),
            "9S TS",
            Say(Message("One trick in place of three. The others must share the rest.")),
        ),
    ),
}
