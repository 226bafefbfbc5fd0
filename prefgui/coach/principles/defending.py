"""The chapters on the defenders' play."""

from prefgui.coach.lessons.script import HEARTS, LEFT, RIGHT, AskMove, Say, card, ending
from prefgui.coach.principles.chapter import Chapter, play_on
from prefgui.coach.principles.names import Principle
from prefgui.rules import Message, Suit, Who, conventions


def _lead_against(declarer: Who) -> Message:
    return Message("{who} is the declarer, and you can still beat the contract. What do you lead?", who=declarer)


CHAPTERS = {
    Principle.SECOND_HAND_LOW: Chapter(
        Message(
            "When a small card is led and you play second, a small card is usually right. Your partner still has a "
            "turn, and your high card is better spent on one of the declarer’s high cards than on a small one."
        ),
        ending(
            ("AS 7S 8D", "QS 8S 9D", "KS 9S 9H"),
            "TD QD AD 7C KC JC QH TH JH 7D KD JD TC 8C AC 7H 8H KH QC AH 9C",
            "9S",
            AskMove(
                Message("{who} is the declarer, and needs two more tricks. High or low?", who=RIGHT),
                "7S",
                otherwise=Message("That would catch only small cards, and make the {card} a winner.", card=card("KS")),
            ),
            "QS 8S KS",
            play_on("AS"),
            Say(Message("A trick for your partner and one for you: the contract is beaten.")),
            calls=HEARTS,
            first=2,
        ),
    ),
    Principle.FORCE_RUFF: Chapter(
        Message(
            "A declarer who cannot follow suit must ruff, like it or not. Lead that suit whenever you can. Each ruff "
            "uses up a trump, until too few are left to draw yours."
        ),
        ending(
            ("9H AD 8S", "AH AS KS", "9D 8D 7S"),
            "9S JS TS KC JC QC TD JD KD KH QH 7H TC AC 8C QD 7D TH 8H 7C JH",
            AskMove(
                _lead_against(LEFT),
                "AD",
                otherwise=Message("The declarer would win, and your trump would fall to the {card}.", card=card("AH")),
            ),
            "AH 8D",
            Say(Message("You gave up a winner, but look: your {card} is now the only trump.", card=card("9H"))),
            "AS 7S",
            play_on("8S"),
            "KS 9D",
            play_on("9H"),
            calls=HEARTS,
            first=1,
        ),
    ),
    Principle.GIVE_RUFF: Chapter(
        Message(
            "A defender’s small trumps are worth nothing once the declarer draws them. Use them first. Lead a suit "
            "that your partner has run out of, or lead your only card of a suit, so that you can ruff it next time."
        ),
        ending(
            ("8S AD KD", "AH KH AS", "9H 9D 8D"),
            "9C QC 7C QS 9S TS 7D TD 8H JH TH 7H TC KC AC QD QH JD 7S JS KS",
            AskMove(
                _lead_against(LEFT),
                "8S",
                otherwise=Message("The declarer would ruff, draw your partner’s trump and take the rest."),
            ),
            "AS 9H",
            Say(Message("Your smallest card has beaten the contract, with your partner’s help.")),
            calls=HEARTS,
            first=1,
        ),
    ),
    Principle.LEAD_THROUGH: Chapter(
        Message(
            "When the declarer plays right after you, your partner plays last and can win as cheaply as possible. "
            "So lead a suit in which the declarer may have a gap. Lead its lowest card, unless you hold a top one."
        ),
        ending(
            ("7S 9D 8D", "KS 8S 7D", "AS QS AD"),
            "AC QC 9C TC 8C 7C JH KC 9H TH JS 7H QD JD TD 8H JC KH AH QH 9S",
            AskMove(
                _lead_against(LEFT),
                "7S",
                otherwise=Message(
                    "Your partner would win and have to lead {suit}, giving the {card} a trick.",
                    suit=Suit.SPADES,
                    card=card("KS"),
                ),
            ),
            "8S QS",
            Say(Message("Whichever card the declarer chose, your partner could just beat it. The rest are winners.")),
            calls=HEARTS,
            first=1,
        ),
    ),
    Principle.LEAD_CUSTOMS: Chapter(
        Message(
            "When the declarer plays last, your partner has to play blind. So lead your highest card of the suit. It "
            "makes the declarer pay for the trick, and your partner need not risk a high card to do so."
        ),
        ending(
            ("QS 7S", "KS 8S", "AS 9S"),
            "QD JD 9D AC 9C 8C 9H 7H AD JH TH JS 8H AH KD 7C KC TC QC QH JC TD KH 8D",
            AskMove(
                Message(
                    "{who} is the declarer, and plays last. Your partner still needs a trick. What do you lead?",
                    who=RIGHT,
                ),
                "QS",
                otherwise=Message(
                    "To stop the {low}, your partner would have to play the {card}, and lose it.",
                    low=card("9S"),
                    card=card("KS"),
                ),
            ),
            "8S AS",
            Say(
                Message(
                    "Your card drove out the {best}, and your partner’s {card} is a winner.",
                    best=card("AS"),
                    card=card("KS"),
                )
            ),
            calls=HEARTS,
            first=2,
        ),
    ),
    Principle.SPARE_PARTNER: Chapter(
        Message(
            "When your partner is winning a trick and the declarer has played, stay under it. "
            "Overtaking spends two high cards on one trick, and may leave your partner short of the quota. "
            "Next time you will be spared in turn."
        ),
        ending(
            ("KS 7S 8D", "8S AH KH", "QS 9D 7D"),
            "TH 7H QC QH 8H AS TC KC 8C JD TD 9H 9C 7C JC JS 9S TS QD JH KD",
            "8S QS",
            AskMove(
                Message("You have your two tricks. Your partner, {who}, has only one. What do you play?", who=RIGHT),
                "7S",
                otherwise=conventions.LEAVE_IT,
            ),
            Say(Message("Now you both have two tricks, and neither of you pays a penalty.")),
            calls=HEARTS,
            first=1,
        ),
    ),
    Principle.QUOTA_FIRST: Chapter(
        Message(
            "Missing your quota costs far more than an extra trick earns. "
            "So make sure of your own tricks first, even if it means playing high in second place. "
            "Once they are safe, help your partner and try to beat the contract."
        ),
        ending(
            ("AS 9S 8D", "KS 8S 9D", "7S AH KH"),
            "AC JC TC KC QC 9C QH 9H TH 7D TD JD QS TS JS KD QD AD 8H 7H JH",
            "7S",
            AskMove(
                Message("{who} is the declarer. You have only one trick so far. High or low?", who=RIGHT),
                "AS",
                otherwise=Message("This is your last chance: the declarer has only trumps left."),
            ),
            "8S",
            Say(Message("Your quota is safe. Playing low would have cost you the penalty.")),
            calls=HEARTS,
            first=2,
        ),
    ),
}
