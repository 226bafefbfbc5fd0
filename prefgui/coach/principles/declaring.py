"""The chapters on playing for tricks."""

from dataclasses import replace

from prefgui.coach.lessons.script import HEARTS, LEFT, AskMove, Quiz, Say, card, ending
from prefgui.coach.principles.chapter import Chapter, costs_a_trick, need, play_on
from prefgui.coach.principles.names import Principle
from prefgui.rules import Message, Suit

CHAPTERS = {
    Principle.DRAW_TRUMPS: Chapter(
        Message(
            "While a defender holds a trump, your winners in the side suits can be ruffed. So lead your top trumps "
            "first, until the defenders have none. Then stop: the trumps that you have left will win the lead back."
        ),
        ending(
            ("AH AS KS", "9H 8D 7D", "QS JS 9D"),
            "KH QH 8H KC JC 9C 8C TC 7C TH 9S 7H KD AD JD TS 7S 8S AC JH QC",
            AskMove(
                need(3), "AH", otherwise=Message("{who} has no {suit}, and would ruff.", who=LEFT, suit=Suit.SPADES)
            ),
            "9H 9D",
            play_on("AS KS"),
            "7D JS",
            Say(Message("With the last trump drawn, nobody can ruff your winners.")),
            calls=HEARTS,
        ),
    ),
    Principle.DELAY_TRUMPS: Chapter(
        Message(
            "If the only trump still out is higher than yours, leave it there: it takes a trick whatever you do. "
            "Lead your side suit and make its owner ruff. Your own trump is then left to stop their long suit."
        ),
        ending(
            ("8H AS KS", "QH AD KD", "9S 8S 7D"),
            "QS JS TS AH TH KH JH 7H 7S TD QD 8D TC KC 8C AC QC 7C JC 9H 9C",
            AskMove(
                need(2),
                "AS KS",
                otherwise=Message(
                    "The {card} would take your last trump, and nothing could stop the {suit}.",
                    card=card("QH"),
                    suit=Suit.DIAMONDS,
                ),
            ),
            "QH 8S AD 7D",
            play_on("8H"),
            Say(
                Message("You lost one winner, but kept your trump. It has won the lead back, and your last card wins.")
            ),
            calls=HEARTS,
        ),
    ),
    Principle.ESTABLISH: Chapter(
        Message(
            "A long suit without its top card still holds tricks. Lead it, let the higher card win, and the rest are "
            "winners. Do it early, while you still have a trump or another winner to get the lead back."
        ),
        ending(
            ("8H KS QS JS", "AS AD KD QD", "9S 8S 8D 7D"),
            "9C 7C 8C TD 9D JD AH 9H JH JC TC AC KC QC TH KH 7H QH",
            AskMove(
                need(3),
                "KS QS JS",
                otherwise=Message(
                    "That wins one trick. But once the {card} is in, you have no trump to stop the {suit}.",
                    card=card("AS"),
                    suit=Suit.DIAMONDS,
                ),
            ),
            "AS 8S AD 7D",
            play_on("8H"),
            Say(Message("You are back on lead, and both your {suit} are winners now.", suit=Suit.SPADES)),
            calls=HEARTS,
        ),
    ),
    Principle.CASH: Chapter(
        Message(
            "A winner is only a trick once you have played it. Before you give up the lead, ask whether you will "
            "ever get it back. If not, or if the suit will soon be ruffed, cash the winner now."
        ),
        ending(
            ("AS KD QD", "AD AC KC", "9S 8S 8D"),
            "TH 7H 9H 8C JC 7C TS QS JS 9C QH TC AH JH 8H KH JD 7S TD 7D 9D",
            AskMove(
                need(1),
                "AS",
                otherwise=Message(
                    "{who} would win and cash the {suit}. You would never lead again.", who=LEFT, suit=Suit.CLUBS
                ),
            ),
            "KC 8S",
            Say(Message("That is your sixth trick. With no trump left, there was no time to establish anything.")),
            calls=HEARTS,
        ),
    ),
    Principle.TENACE: Chapter(
        Message(
            "Two high cards with a gap between them are worth more when you play last: you see the other cards "
            "first. So do not lead such a suit yourself. Give up the lead with a card that would lose anyway, and wait."
        ),
        ending(
            ("AS QS 7D", "KS 9S AD", "8S 7S 8D"),
            "AH TH JH QH 7H QD 9C AC QC 8H JD KH 9D KD TD JC KC TC 7C 9H 8C",
            AskMove(
                need(2),
                "7D",
                otherwise=Message(
                    "If you lead {suit} yourself, the {card} takes a trick.", suit=Suit.SPADES, card=card("KS")
                ),
            ),
            "AD 8D KS 7S",
            play_on("AS"),
            Say(Message("{who} had to lead into your hand, so both your {suit} win.", who=LEFT, suit=Suit.SPADES)),
            calls=HEARTS,
        ),
    ),
    Principle.WIN_CHEAPLY: Chapter(
        Message(
            "A trick counts the same whichever card wins it. When you play last, take it with the lowest card that "
            "is enough, and keep the higher one for another trick. The same goes for a ruff."
        ),
        ending(
            ("AS JS 7D", "TS 9S AD", "KS 8S 8D"),
            "9H 7H 7S AC JC KC QC 8C TC AH JH QS 9D TD JD 9C 8H TH KH KD QH",
            "TS 8S",
            AskMove(
                Message("You are the declarer, and need two more tricks. Take this one."),
                "JS",
                otherwise=Message("That wins, but it leaves the {card} as the highest of its suit.", card=card("KS")),
            ),
            Say(Message("That was enough, and you still have the {card} for your sixth trick.", card=card("AS"))),
            calls=HEARTS,
        ),
    ),
    Principle.GUARDS: Chapter(
        Message(
            "A high card needs one small card beside it for each higher card that is still out. "
            "Those guards fall under the higher cards, and yours wins afterwards. "
            "When you must discard, keep them and throw an idle card."
        ),
        ending(
            ("KS 7S QD", "9S 8S AD", "9H AS QS"),
            "8D TD KD 7C KC JC QH TH JH 7D JD 9D TC 8C AC 7H 8H KH QC AH 9C",
            "9H",
            AskMove(
                Message("You defend, and need one more trick. What do you throw?"),
                "QD",
                {
                    "7S": Message(
                        "Without its guard, your {card} would fall to the {best}.", card=card("KS"), best=card("AS")
                    )
                },
                costs_a_trick,
            ),
            "8S AS",
            play_on("7S"),
            "9S",
            Say(Message("The guard has done its work: your {card} takes the last trick.", card=card("KS"))),
            calls=HEARTS,
            first=2,
        ),
    ),
    Principle.COUNT_CARDS: Chapter(
        Message(
            "Each suit has eight cards. Take away your own, and count the rest as they fall: trumps first, then your "
            "long suit. Note who fails to follow suit. When nobody else has a suit, even its lowest card is a winner."
        ),
        replace(
            ending(
                ("AS KS 8S 7S KD", "QS 9S AD AC KC", "JS TS QC JC 8D"),
                "7H 9H QH 7C AH 9C JH TH KH 9D 7D TD 8C TC 8H",
                AskMove(
                    Message(
                        "The trumps are gone, and nobody has played {suit} yet. Lead your highest, and count.",
                        suit=Suit.SPADES,
                    ),
                    "AS KS",
                    otherwise=costs_a_trick,
                ),
                "9S TS",
                play_on("AS KS"),
                "QS JS",
                Quiz(
                    Message("You began with four {suit}. How many do the defenders still hold?", suit=Suit.SPADES),
                    0,
                    dict.fromkeys((1, 2), Message("They began with four between them, and both have followed twice.")),
                ),
                AskMove(Message("You need both of the next two tricks."), "8S 7S", otherwise=costs_a_trick),
                "KC JC",
                Say(Message("Your small cards are winners, and only counting could tell you so.")),
                calls=HEARTS,
            ),
            open_cards=False,
        ),
    ),
}
