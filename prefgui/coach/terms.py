"""The terms of art: what each means, and where a text uses one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from prefgui.rules import Message, Parlance
from prefgui.words import Words


@dataclass(frozen=True)
class Term:
    name: Message
    meaning: Message
    spellings: Message  # with commas between; a final * stands for any ending. Only those that mean nothing else
    parlance: Parlance | None = None  # None for a term of every table


TERMS = (
    Term(
        Message("Cash", context="glossary"),
        Message("To lead a winner and take its trick."),
        Message("cash*", context="spellings"),
    ),
    Term(
        Message("Claim", context="glossary"),
        Message("An offer to end the play early, with a stated result. Once accepted, it is scored as if played."),
        Message("claim*", context="spellings"),
    ),
    Term(
        Message("Contract"),
        Message("What the declarer undertakes: the trumps, and the tricks to take or avoid."),
        Message("contract, contracts", context="spellings"),
    ),
    Term(
        Message("Declarer", context="glossary"),
        Message("The winner of the auction, who plays alone against the other two."),
        Message("declarer*", context="spellings"),
    ),
    Term(
        Message("Defender", context="glossary"),
        Message("Either of the two who play against the declarer. Each is the other’s partner."),
        Message("defender*", context="spellings"),
    ),
    Term(
        Message("Discard", context="glossary"),
        Message("The two cards that the declarer lays away. Also to throw a card when you cannot follow suit."),
        Message("discard*, lay away", context="spellings"),
    ),
    Term(
        Message("Draw trumps"),
        Message("To lead trumps until the opponents have none."),
        Message("draw trumps, draws trumps, drawing trumps, draw the trumps", context="spellings"),
    ),
    Term(
        Message("Duck", context="glossary"),
        Message("To play a lower card on purpose, and leave the trick to someone else."),
        Message("duck*", context="spellings"),
    ),
    Term(
        Message("Establish", context="glossary"),
        Message("To drive out the higher cards of a suit, so that yours become winners."),
        Message("establish*", context="spellings"),
    ),
    Term(
        Message("Exit", context="glossary"),
        Message("A low card with which you can give up the lead."),
        Message("exit, exits", context="spellings"),
    ),
    Term(
        Message("Follow suit", context="glossary"),
        Message("To play a card of the suit that was led. You must if you can."),
        Message("follow suit, follows suit, following suit", context="spellings"),
    ),
    Term(
        Message("Forehand"),
        Message("The player after the dealer, who calls first."),
        Message("forehand", context="spellings"),
    ),
    Term(
        Message("Going home", context="glossary"),
        Message("Staying out of the defence. It earns nothing and risks nothing."),
        Message("go home, goes home, going home, gone home, went home", context="spellings"),
    ),
    Term(
        Message("Guard", context="glossary"),
        Message("A small card that you can play under a higher one, to keep your own high card for later."),
        Message("guard*, unguard*", context="spellings"),
    ),
    Term(
        Message("Hole", context="glossary"),
        Message("In a misère, a gap in a suit through which you can be forced to take a trick."),
        Message("hole, holes", context="spellings"),
    ),
    Term(
        Message("Lead", context="glossary"),
        Message("The first card of a trick."),
        Message("lead, leads, led, leading", context="spellings"),
    ),
    Term(
        Message("Misère"),
        Message("A contract to take no trick, without trumps."),
        Message("misère*", context="spellings"),
    ),
    Term(
        Message("Quota"),
        Message("The tricks that a defender needs to escape a penalty."),
        Message("quota*", context="spellings"),
    ),
    Term(
        Message("Rearhand", context="glossary"),
        Message("The player who calls third, after forehand and middlehand."),
        Message("rearhand, middlehand", context="spellings"),
    ),
    Term(
        Message("Ruff", context="glossary"),
        Message("To play a trump when another suit was led."),
        Message("ruff*, overruff*", context="spellings"),
    ),
    Term(
        Message("Side suit", context="glossary"),
        Message("Any suit but trumps."),
        Message("side suit*", context="spellings"),
    ),
    Term(
        Message("{talon!c}"),
        Message("The two cards that are dealt to nobody."),
        Message("talon, widow", context="spellings"),
    ),
    Term(
        Message("Trick", context="glossary"),
        Message("One card from each player. The best card wins it."),
        Message("trick, tricks", context="spellings"),
    ),
    Term(
        Message("Trumps"),
        Message("The suit that beats all others in this deal."),
        Message("trump*", context="spellings"),
    ),
    Term(
        Message("Void", context="glossary"),
        Message("A suit of which a player holds no card."),
        Message("void*", context="spellings"),
    ),
    Term(
        Message("Winner", context="glossary"),
        Message("A card that no opponent can beat in its suit. It can still be ruffed."),
        Message("winners, a winner", context="spellings"),
    ),
    Term(
        Message("Hand", context="call"),
        Message("A contract played without the talon."),
        Message("from the hand, hand bid*", context="spellings"),
        Parlance.AUSTRIAN,
    ),
    Term(
        Message("Préférence"),
        Message("The highest suit, played from the hand."),
        Message("préférence", context="spellings"),
        Parlance.AUSTRIAN,
    ),
    Term(
        Message("Refa"),
        Message("A mark from a thrown-in deal, which doubles a later contract."),
        Message("refa", context="spellings"),
        Parlance.BALKAN,
    ),
    Term(
        Message("Bule"),
        Message("The debt that each player works off by making contracts."),
        Message("bule", context="spellings"),
        Parlance.SERBIAN,
    ),
    Term(
        Message("Supe"),
        Message("A defender's points, written against the declarer."),
        Message("supe", context="spellings"),
        Parlance.SERBIAN,
    ),
    Term(
        Message("Gora"),
        Message("“The mountain”: penalty points."),
        Message("gora", context="spellings"),
        Parlance.RUSSIAN,
    ),
    Term(
        Message("Pulya"),
        Message("Points for contracts made, and the match itself."),
        Message("pulya*", context="spellings"),
        Parlance.RUSSIAN,
    ),
    Term(
        Message("Raspasy"),
        Message("The deal after three passes, in which everyone avoids tricks."),
        Message("raspasy", context="spellings"),
        Parlance.RUSSIAN,
    ),
    Term(
        Message("Whists"),
        Message("A defender's points, written against the declarer. To whist is to defend."),
        Message("whist*", context="spellings"),
        Parlance.RUSSIAN,
    ),
    Term(
        Message("Dummy", context="glossary"),
        Message("In the game for two (gusarik), the third hand, which belongs to nobody. The defender plays it."),
        Message("dummy, gusarik", context="spellings"),
        Parlance.RUSSIAN,
    ),
    Term(
        Message("Kasa"),
        Message("The pot. It is never refilled, and its units are called kapikia."),
        Message("kasa, kapikia", context="spellings"),
        Parlance.GREEK,
    ),
)


def split_at_terms(text: str, words: Words) -> Iterator[tuple[str, Term | None]]:
    """The text in pieces, with the first use of each term as a piece of its own. A player's name is never a term."""
    names = [found.span() for name in words.names if name for found in re.finditer(_whole(re.escape(name)), text)]
    pattern, terms = _spellings(words.language)
    seen: set[Term] = set()
    done = 0
    for found in pattern.finditer(text):
        term = terms[(found.lastindex or 1) - 1]
        if term not in seen and not any(start < found.end() and found.start() < end for start, end in names):
            seen.add(term)
            yield text[done : found.start()], None
            yield found[0], term
            done = found.end()
    yield text[done:], None


@cache
def _spellings(language: str) -> tuple[re.Pattern[str], list[Term]]:
    """A pattern with a group for each spelling, the longest first, and each group's term."""
    words = Words(language)
    spelt = [(each.strip(), term) for term in TERMS for each in words(term.spellings).split(",")]
    spelt.sort(key=lambda pair: -len(pair[0]))
    groups = (re.escape(spelling).replace(r"\*", r"\w*") for spelling, _ in spelt)
    pattern = re.compile(_whole("|".join(f"({group})" for group in groups)), re.IGNORECASE)
    return pattern, [term for _, term in spelt]


def _whole(pattern: str) -> str:
    return rf"(?<!\w)(?:{pattern})(?!\w)"
