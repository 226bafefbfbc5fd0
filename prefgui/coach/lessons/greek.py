"""The lesson on Greek Prefa."""

from prefgui.coach.lessons.bidding import TOO_GOOD_TO_PASS, lay_away
from prefgui.coach.lessons.script import LEFT, AskMove, Lesson, LessonScene, Say, ShowSettlement, card
from prefgui.rules import Message, Suit

PREFA = Lesson(
    "prefa",
    Message("The Greek game"),
    Message("Bids climb one step at a time, and a contract names its tricks. The match ends when the kasa is empty."),
    (
        LessonScene(
            ("AH KH QH JH 9H AS AD AC 8C 7C",),
            variant="prefa",
            talon="7S 7D",
            steps=(
                Say(
                    Message(
                        "In Greece play runs anticlockwise. "
                        "Everyone puts 300 “kapikia” into the pot, the “kasa”, and plays until it is empty."
                    )
                ),
                AskMove(
                    Message(
                        "Bids climb one step at a time. You want {suit}, but must open with the lowest bid.",
                        suit=Suit.HEARTS,
                    ),
                    "bid:6S",
                    otherwise=TOO_GOOD_TO_PASS,
                ),
                "pass pass",
                lay_away(Message("Lay away two losers."), "8C 7C 7S 7D", Suit.HEARTS),
                AskMove(
                    Message(
                        "Now name your contract. More tricks pay more, so count your winners, and declare them all."
                    ),
                    "declare:8H",
                    otherwise=Message("With {suit} as trumps, you have eight winners.", suit=Suit.HEARTS),
                ),
                AskMove(
                    Message(
                        "You hold the top card of every suit. Say so: "
                        "each defender pays you a bonus if you make your contract."
                    ),
                    "aces",
                    otherwise=Message("Your contract is safe, so the bonus is free."),
                ),
                "home home",
                Say(
                    Message(
                        "Both went home. "
                        "In a game of eight a trick is worth 8, and you take ten tricks’ worth from the kasa."
                    )
                ),
                ShowSettlement(),
            ),
        ),
        LessonScene(
            ("AS KS 9S 8S AD 8D 9H 8H 8C 7C",),
            variant="prefa",
            steps=(
                AskMove(
                    Message(
                        "This hand is worth a try, but not a fight. There is a call for that: "
                        "you play only if both others pass."
                    ),
                    "if-left",
                    otherwise=Message("That is allowed, but look for the call between a bid and a pass."),
                ),
            ),
        ),
        LessonScene(
            ("KH 7H JS 9S 8S 8D 7D TC 9C 7C",),
            variant="prefa",
            dealer=0,
            talon="9D 8C",
            before="bid:6S pass pass discard:9D,8C declare:7H start play",
            steps=(
                AskMove(
                    Message(
                        "{who} plays for seven. "
                        "Against that, the first defender needs two tricks and you, the second, only one. "
                        "Your choice?",
                        who=LEFT,
                    ),
                    "play",
                    otherwise=Message("Look again: your {card} has a guard, and should take a trick.", card=card("KH")),
                ),
                Say(
                    Message(
                        "Take care of that trick. "
                        "If the contract is made and you fall short, you pay for all the declarer’s tricks."
                    )
                ),
            ),
        ),
    ),
)
