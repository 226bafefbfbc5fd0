"""A deal as a diagram of named hands, as it is posted in a forum or a chat."""

import re
from dataclasses import dataclass, field

from prefgui.records.card_text import SIGNS, Unreadable, dealt_twice, read_cards, with_plain_signs
from prefgui.records.record import at_line, tidy_name
from prefgui.records.text import excerpt
from prefgui.rules import PACK, TRICKS, Card, Cards, Hand, Message, hand_of, in_suit
from prefgui.words import Words

LONGEST_DIAGRAM = 10_000  # characters

_TALON_NAMES = ("talon", "widow", "kitty", "skat", "kup", "prikup", "прикуп", "талон", "куп", "tzogos")
_RANK_NAMES = {"en": "7 8 9 10 J Q K A", "de": "7 8 9 10 B D K A", "ru": "7 8 9 10 В Д К Т"}
_SIGN = re.compile("[♠♣♦♥]")
_COLUMN = re.compile(r"\S+(?: \S+)*")  # text between tabs or runs of spaces
_SUIT_COLUMN = re.compile("[♠♣♦♥][^♠♣♦♥]*")


@dataclass(frozen=True)
class Diagram:
    """Three hands in the order written. In an ending they have fewer than ten cards."""

    names: tuple[str, ...]  # "" where there is none
    hands: tuple[Hand, ...]
    talon: Hand = ()

    @staticmethod
    def of(cards: Cards, words: Words) -> "Diagram":
        """The hands that hold cards, by seat."""
        seats = [seat for seat, hand in enumerate(cards.hands) if hand]
        return Diagram(tuple(map(words.name, seats)), tuple(cards.hands[seat] for seat in seats), cards.talon)


@dataclass
class _Pile:
    name: str
    column: int = 0
    cards: list[Card] = field(default_factory=list)


def write_diagram(diagram: Diagram, words: Words) -> str:
    """A hand to a line, with the ranks of the player's language. The talon keeps its order."""
    ranks = _RANK_NAMES.get(words.language, _RANK_NAMES["en"]).split()

    def suits(hand: Hand) -> str:
        held = (" ".join(ranks[card.rank] for card in in_suit(hand_of(hand), suit)) for suit in SIGNS)
        return "  ".join(f"{sign} {cards or '—'}" for sign, cards in zip(SIGNS.values(), held, strict=True))

    lines = [f"{tidy_name(name)}: {suits(hand)}" for name, hand in zip(diagram.names, diagram.hands, strict=True)]
    if diagram.talon:
        talon = "  ".join(f"{SIGNS[card.suit]} {ranks[card.rank]}" for card in diagram.talon)
        lines.append(f"{words(Message('{talon!c}'))}: {talon}")
    return "\n".join(lines) + "\n"


def looks_like_diagram(text: str) -> bool:
    """Whether pasted text is better read as a diagram than as a record."""
    if len(text) > LONGEST_DIAGRAM or re.search(r"variant\s*[:：]", text, re.IGNORECASE):
        return False
    lines = with_plain_signs(text).splitlines()
    return any(map(_SIGN.search, lines)) or sum(bool(_named_cards(line)) for line in lines) > 1


def read_diagram(text: str) -> Diagram:
    """Each hand on a line after its name, or below it; hands may stand side by side. Raises `Unreadable`.

    If three full hands are given, the talon may be left out.
    """
    if len(text) > LONGEST_DIAGRAM:
        raise Unreadable(Message("this is too long for a diagram of one deal"))
    piles = _piles(with_plain_signs(text))
    cards = [card for pile in piles for card in pile.cards]
    if twice := next((card for at, card in enumerate(cards) if card in cards[:at]), None):
        raise Unreadable(dealt_twice(twice, " ".join(_SUIT_COLUMN.findall(text)) or text))
    talons = [pile for pile in piles if pile.name.casefold() in _TALON_NAMES]
    if not talons and len(piles) == 4 and len(pairs := [pile for pile in piles if len(pile.cards) == 2]) == 1:
        talons = pairs
    hands = [pile for pile in piles if pile not in talons[:1]]
    if len(hands) != 3:
        raise Unreadable(Message("a diagram needs three hands, and this has {n}", n=len(hands)))
    for pile in hands:
        if len(pile.cards) > TRICKS:
            name = excerpt(pile.name) or str(hands.index(pile) + 1)
            raise Unreadable(Message("{who} has {n:# card|# cards}, not ten", who=name, n=len(pile.cards)))
    talon = tuple(talons[0].cards) if talons else ()
    if talons and len(talon) != 2:
        raise Unreadable(Message("the talon has {n:# card|# cards}, not two", n=len(talon)))
    if not talons and len(cards) == 3 * TRICKS:
        talon = hand_of(set(PACK).difference(cards))
    return Diagram(tuple(pile.name for pile in hands), tuple(hand_of(pile.cards) for pile in hands), talon)


def _piles(text: str) -> list[_Pile]:
    """Text that no cards follow, such as a title, is left out."""
    piles: list[_Pile] = []
    above: list[_Pile] = []  # the hands whose names head the lines being read
    for number, raw in enumerate(text.splitlines(), 1):
        line = re.sub(r"^[ >]*>", "", raw).expandtabs().rstrip()
        try:
            if len(above) > 1 and _SIGN.match(line.lstrip()):
                _share_out(line, above)
            elif found := _named_cards(line, strict=bool(_SIGN.search(line))):
                name, cards = found
                if name or len(above) != 1 or _begins_new_hand(above[0], cards):
                    above = [_Pile(name)]
                    piles += above
                above[0].cards += cards
            elif line:
                above = [_Pile(tidy_name(cell[0]).rstrip(":"), cell.start()) for cell in _COLUMN.finditer(line)]
                piles += above
        except Unreadable as unreadable:
            raise Unreadable(at_line(number, unreadable.reason)) from unreadable
    return [pile for pile in piles if pile.cards]


def _begins_new_hand(pile: _Pile, cards: Hand) -> bool:
    """Where hands have no names, a suit that comes again begins the next."""
    return bool({card.suit for card in cards} & {card.suit for card in pile.cards})


def _share_out(line: str, piles: list[_Pile]) -> None:
    """A line of hands that stand side by side."""
    cells = list(_SUIT_COLUMN.finditer(line))
    for place, cell in enumerate(cells):
        nearest = min(piles, key=lambda pile: abs(pile.column - cell.start()))
        (piles[place] if len(cells) == len(piles) else nearest).cards += read_cards(cell[0])


def _named_cards(line: str, strict: bool = False) -> tuple[str, Hand] | None:
    """A line's name, if any, and its cards. With `strict`, a line that has none raises `Unreadable`."""
    sign = _SIGN.search(line)
    colons = [colon.end() for colon in re.finditer(":", line[:100])]
    named = [start for start in colons if _SIGN.match(line[start:].lstrip())]
    faults = []
    for start in named[:1] or [0, *colons, *([sign.start()] if sign else [])]:
        try:
            if (cards := read_cards(line[start:])) or _SIGN.search(line, start):
                return tidy_name(line[:start]).removesuffix(":").strip(), cards
        except Unreadable as fault:
            faults.append(fault)
    if strict:
        raise faults[-1]
    return None
