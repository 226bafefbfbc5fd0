"""The first lessons: tricks, trumps and winners."""

from dataclasses import replace

from prefgui.coach.lessons.script import (
    HEARTS,
    LEFT,
    RIGHT,
    AskMove,
    Lesson,
    LessonScene,
    Quiz,
    Say,
    ShowCards,
    card,
    ending,
)
from prefgui.rules import Message, Move, Suit


def too_high(move: Move) -> Message:
    return Message("The {card} wins too, but a lower trump is enough. Keep the high ones.", card=move)


def not_a_trump(move: Move) -> Message:
    return Message("The {card} is not a trump.", card=move)


TRICKS = Lesson(
    "tricks",
    Message("Tricks"),
    Message("Follow suit. The highest card takes the trick, and its player leads to the next."),
    (
        LessonScene(
            ("AC KC QC 9C KS 8S QD 7D AH 7H", "JC 8C QS TS 7S AD 9D KH TH 9H", "TC 7C AS JS 9S KD JD TD QH JH"),
            before="bid:1 pass pass discard:8D,8H declare:clubs play play start",
            steps=(
                ShowCards(
                    Message("The cards"),
                    Message(
                        "There are four suits of eight cards. These are the {suit}, from high to low.", suit=Suit.HEARTS
                    ),
                    "AH KH QH JH TH 9H 8H 7H",
                ),
                Say(
                    Message(
                        "These ten cards are yours. Never mind the signs on the table yet. "
                        "If a word here is underlined, point at it to see what it means."
                    )
                ),
                AskMove(
                    Message(
                        "Everyone plays one card: that is a trick. You go first, or “lead”. "
                        "Choose your highest {suit:one}.",
                        suit=Suit.HEARTS,
                    ),
                    "AH",
                    {"7H": Message("That is the lowest card of the suit. The {card} is the highest.", card=card("AH"))},
                    lambda move: Message("That is the {card}. Look for the {suit}.", card=move, suit=Suit.HEARTS),
                ),
                "9H JH",
                Say(
                    Message("Yours! The others had to play the same suit, or “follow suit”, and the highest card won.")
                ),
                AskMove(
                    Message("Whoever takes a trick leads to the next. Try your other {suit:one}.", suit=Suit.HEARTS),
                    "7H",
                    otherwise=lambda move: Message(
                        "That is the {card}. Look for the {suit}.", card=move, suit=Suit.HEARTS
                    ),
                ),
                "KH QH",
                Say(
                    Message(
                        "The {card} is the highest, so {who} takes this trick, and leads.", card=card("KH"), who=LEFT
                    )
                ),
                "AD TD",
                AskMove(
                    Message("You cannot beat the {card}, so lose cheaply.", card=card("AD")),
                    "7D",
                    otherwise=lambda move: Message("The {card} would lose too. Keep it: it may win later.", card=move),
                ),
                "QS 9S",
                AskMove(
                    Message("Now follow suit, and win the trick."),
                    "KS",
                    otherwise=lambda move: Message("The {card} is lower than the {best}.", card=move, best=card("QS")),
                ),
                Say(
                    Message(
                        "Well done. A deal has ten tricks. You are the declarer and need six: "
                        "the boxes by your name count them. The other two defend."
                    )
                ),
            ),
        ),
    ),
)

TRUMPS = Lesson(
    "trumps",
    Message("Trumps"),
    Message(
        "If you cannot follow suit, you must trump; with no trump, throw any card. As declarer, draw the trumps first."
    ),
    (
        LessonScene(
            ("AS KS JS 9S 7S AC KC 7C 9D 8D", "QS QC JC TC 9C AD TD AH 9H 8H", "TS 8S KD QD JD 7D KH QH JH 7H"),
            before="bid:2 pass pass discard:8C,TH declare:spades play play start 8D AD 7D",
            steps=(
                Say(
                    Message(
                        "The declarer makes one suit trumps: here {suit}, as the sign at the top says. "
                        "Any trump beats any other card.",
                        suit=Suit.SPADES,
                    )
                ),
                "AH 7H",
                AskMove(
                    Message("You have no {suit}, so you must play a trump. Win with your lowest.", suit=Suit.HEARTS),
                    "7S",
                    otherwise=too_high,
                ),
                Say(Message("Your {low} beats the {high}!", low=card("7S"), high=card("AH"))),
                AskMove(
                    Message("Now lead the {card}, and watch.", card=card("AC")),
                    "AC",
                    otherwise=lambda move: Message(
                        "Keep the {card} for later, and see what becomes of the {other}.", card=move, other=card("AC")
                    ),
                ),
                "9C 8S",
                Say(Message("Ouch! {who} had no {suit}, and trumped, or “ruffed”, it.", who=RIGHT, suit=Suit.CLUBS)),
                "KH",
                AskMove(
                    Message("Trump again to win the lead back, as cheaply as you can."),
                    "9S",
                    otherwise=lambda move: Message(
                        "Keep the {card}: your lowest trump already beats the {best}.", card=move, best=card("KH")
                    ),
                ),
                "8H",
                AskMove(
                    Message(
                        "The defenders have two trumps left. Lead a top trump: "
                        "they must follow suit, which “draws” their trumps."
                    ),
                    "AS KS",
                    {"JS": Message("The {card} is still out, and would beat it.", card=card("QS"))},
                    not_a_trump,
                ),
                "QS TS",
                Say(Message("Both have fallen. The defenders have no trumps left.")),
                AskMove(
                    Message("Now nobody can ruff your best {suit:one}: lead it.", suit=Suit.CLUBS),
                    "KC",
                    {"7C": lambda move: Message("The {card} is the lowest of its suit.", card=move)},
                    lambda move: Message("That is the {card}. Look for the {suit}.", card=move, suit=Suit.CLUBS),
                ),
                "TC JD",
                Say(
                    Message(
                        "{who} had neither {suit} nor trumps this time, and had to throw a card away.",
                        who=RIGHT,
                        suit=Suit.CLUBS,
                    )
                ),
            ),
        ),
        replace(
            ending(
                ("AS AC 7C", "AD KD 9C", "9D 8S 8C"),
                "AH KH QH JH 7H 7S KC QC TC 8D JD QD 7D 9H TD KS JS QS 8H TH 9S",
                "AD 9D",
                AskMove(
                    Message(
                        "Another deal, near its end. You have no {suit} and no trumps. "
                        "Any card is allowed, but none can win. Throw your least useful.",
                        suit=Suit.DIAMONDS,
                    ),
                    "7C",
                    otherwise=lambda move: Message("The {card} would lose too. Keep it: it may win later.", card=move),
                ),
                Say(
                    Message("Right. Only the suit led, or a trump, can take a trick, however high the other cards are.")
                ),
                calls=HEARTS,
            ),
            open_cards=False,
        ),
    ),
)

_FIVE_HEARTS = ("AH KH QH 8H 7H AS KS 7S KD 8C", "JH 9H QS TS 8S AD 9D AC JC 9C", "TH JS 9S QD JD TD KC QC TC 7C")
WINNERS = Lesson(
    "winners",
    Message("Counting winners"),
    Message("Count your top cards and your long trumps before anything else."),
    (
        LessonScene(
            _FIVE_HEARTS,
            steps=(
                Quiz(
                    Message(
                        "A winner is a card that no opponent can beat in its suit. "
                        "How many of your {suit} are winners?",
                        suit=Suit.SPADES,
                    ),
                    2,
                    {
                        1: Message("The {card} wins too: you hold the only higher card yourself.", card=card("KS")),
                        3: Message("The {card} is the lowest of its suit.", card=card("7S")),
                    },
                    "AS KS 7S",
                ),
                Quiz(
                    Message("And how many winners in {suit}?", suit=Suit.DIAMONDS),
                    0,
                    {1: Message("The {card} is still out, and would beat it.", card=card("AD"))},
                    "KD",
                ),
                Quiz(
                    Message(
                        "Now suppose {suit} are trumps. You hold five of the eight. How many tricks will they take?",
                        suit=Suit.HEARTS,
                    ),
                    5,
                    {
                        3: Message("Your top three draw all the other trumps. What can beat your small ones then?"),
                        4: Message("Only three trumps are out, so both small ones will win."),
                    },
                    "AH KH QH 8H 7H",
                ),
                Quiz(
                    Message("In a long suit, small cards win too. So how many winners in the whole hand?"),
                    7,
                    {
                        5: Message("Add your two winners in {suit}.", suit=Suit.SPADES),
                        8: Message("The {card} is no winner.", card=card("KD")),
                    },
                ),
            ),
        ),
        LessonScene(
            _FIVE_HEARTS,
            before="bid:4 pass pass discard:8D,7D declare:hearts play play start AH 9H TH KH JH 7C",
            steps=(
                AskMove(
                    Message(
                        "Here is the same hand, two tricks later: the defenders’ trumps are gone. "
                        "Win a trick with a small trump."
                    ),
                    "7H 8H",
                    {"QH": too_high},
                    not_a_trump,
                ),
                "9C TC",
                Say(Message("A small card, but a whole trick. That is what a long suit is worth.")),
            ),
        ),
    ),
)
