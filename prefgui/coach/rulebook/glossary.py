"""The words of the game: those of every table, then each tradition's, this table's first."""

from dataclasses import replace

from prefgui.coach.rulebook.blocks import Blocks, Definitions, Heading
from prefgui.coach.terms import TERMS
from prefgui.rules import Call, Message, Parlance, Rules
from prefgui.words.calls import PLAIN_CALLS, move_name

# Each tradition's title, and those of its words that the coach does not use.
_TRADITIONS: dict[Parlance, tuple[Message, *tuple[tuple[Message, Message], ...]]] = {
    Parlance.AUSTRIAN: (
        Message("Austria"),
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
        (Message("Igra"), Message("A contract played without the talon.")),
        (Message("Subkontra, Mortkontra"), Message("The third and the fourth doubling.")),
    ),
    Parlance.RUSSIAN: (
        Message("Russia"),
        (
            Message("Amnesty", context="glossary"),
            Message("In a raspasy, the lowest number of tricks is taken off everyone’s."),
        ),
        (Message("Svoya, bez odnoy"), Message("“Just made” and “one down”: results offered in place of playing on.")),
        (
            Message("Table agreements"),
            Message("The rules that the players settle before a match, since tables differ."),
        ),
    ),
    Parlance.GREEK: (
        Message("Greece"),
        (Message("Ama meinoun"), Message("“If they are left”: a call that takes the talon only if both others pass.")),
        (Message("Polles"), Message("At some tables, the deal after three passes, in which everyone avoids tricks.")),
        (Message("Tzogos"), Message("The talon.")),
    ),
}


def glossary(rules: Rules) -> Blocks:
    yield Definitions(_terms(None))
    for parlance in sorted(_TRADITIONS, key=lambda each: each is not rules.parlance):
        title, *terms = _TRADITIONS[parlance]
        speaker = replace(rules, parlance=parlance)
        calls = ((move_name(call, speaker), PLAIN_CALLS[call]) for call in Call)
        yield Heading(title)
        yield Definitions(
            (*_terms(parlance), *terms, *((own, plain) for own, plain in calls if own.context != plain.context))
        )


def _terms(parlance: Parlance | None) -> tuple[tuple[Message, Message], ...]:
    return tuple((term.name, term.meaning) for term in TERMS if term.parlance is parlance)
