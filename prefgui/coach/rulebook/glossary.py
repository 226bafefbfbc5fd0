"""The words of the game: those of every table, then each tradition's, this table's first."""

from dataclasses import replace

from prefgui.coach.rulebook.blocks import Blocks, Definitions, Heading
from prefgui.rules import Call, Message, Parlance, Rules
from prefgui.words.calls import PLAIN_CALLS, move_name

_COMMON = (
    (Message("Contract"), Message("What the declarer undertakes: the trumps, and the tricks to take or avoid.")),
    (Message("Forehand"), Message("The player after the dealer, who calls first.")),
    (Message("Lead", context="glossary"), Message("The first card of a trick.")),
    (Message("Quota"), Message("The tricks that a defender needs to escape a penalty.")),
    (Message("Ruff", context="glossary"), Message("To play a trump when another suit was led.")),
    (Message("{talon!c}"), Message("The two cards that are dealt to nobody.")),
    (Message("Trick", context="glossary"), Message("One card from each player. The best card wins it.")),
    (Message("Trumps"), Message("The suit that beats all others in this deal.")),
    (Message("Void", context="glossary"), Message("A suit of which a player holds no card.")),
)
_TRADITIONS: dict[Parlance, tuple[Message, *tuple[tuple[Message, Message], ...]]] = {
    Parlance.AUSTRIAN: (
        Message("Austria"),
        (Message("Hand", context="call"), Message("A contract played without the talon.")),
        (Message("Préférence"), Message("The highest suit, played from the hand.")),
        (Message("Preferl, Pudeln, Polacheln"), Message("Familiar names for the game.")),
    ),
    Parlance.OLD_VIENNA: (
        Message("Vienna, 1829"),
        (Message("Bête"), Message("A penalty paid to the pot.")),
        (Message("Ich habe eine"), Message("“I have one”: the first bid.")),
        (Message("Welche Farbe?"), Message("“Which suit?”: a rival joins the auction.")),
        (Message("Abermals weiter", context="call of 1829"), Message("Forehand's second pass.")),
        (Message("König", context="call of 1829"), Message("A dealer who sits out.")),
    ),
    Parlance.BALKAN: (
        Message("Hungary and the Balkans"),
        (Message("Illustration"), Message("Among the Danube Swabians, a talon of two cards of one rank.")),
        (Message("Refa"), Message("A mark from a thrown-in deal, which doubles a later contract.")),
        (Message("Sans"), Message("A contract without trumps.")),
        (Message("Uno"), Message("A contract to take exactly one trick.")),
    ),
    Parlance.AMERICAN: (
        Message("America"),
        (Message("Widow"), Message("The talon, sold for the highest offer when nobody bids.")),
    ),
    Parlance.SERBIAN: (
        Message("Serbia"),
        (Message("Betl"), Message("Misère: a contract to take no trick.")),
        (Message("Bule"), Message("The debt that each player works off by making contracts.")),
        (Message("Igra"), Message("A contract played without the talon.")),
        (Message("Subkontra, Mortkontra"), Message("The third and the fourth doubling.")),
        (Message("Supe"), Message("A defender's points, written against the declarer.")),
    ),
    Parlance.RUSSIAN: (
        Message("Russia"),
        (Message("Gora"), Message("“The mountain”: penalty points.")),
        (Message("Pulya"), Message("Points for contracts made, and the match itself.")),
        (Message("Raspasy"), Message("The deal after three passes, in which everyone avoids tricks.")),
        (Message("Whists"), Message("A defender's points, written against the declarer.")),
    ),
}


def glossary(rules: Rules) -> Blocks:
    yield Definitions(_COMMON)
    for parlance in sorted(_TRADITIONS, key=lambda each: each is not rules.parlance):
        title, *terms = _TRADITIONS[parlance]
        speaker = replace(rules, parlance=parlance)
        calls = ((move_name(call, speaker), PLAIN_CALLS[call]) for call in Call)
        yield Heading(title)
        yield Definitions((*terms, *((own, plain) for own, plain in calls if own.context != plain.context)))
