"""The names of cards, suits and contracts. After a bar, a name gives its other forms: "hearts|one=heart".

Their contexts tell the translations' checker which nouns can fill a field.
"""

from collections.abc import Callable

from prefgui.rules import Card, Contract, Message, Parlance, Rank, Strain, Suit

_Names = tuple[Message, Callable[[Suit], Message]]  # of a rank, and of its cards

_FRENCH_SUITS = (
    Message("clubs|one=club", context="suit"),
    Message("spades|one=spade", context="suit"),
    Message("diamonds|one=diamond", context="suit"),
    Message("hearts|one=heart", context="suit"),
)
_GERMAN_SUITS = (
    Message("acorns|one=acorn", context="German suit"),
    Message("leaves|one=leaf", context="German suit"),
    Message("bells|one=bell", context="German suit"),
    Message("hearts|one=heart", context="German suit"),
)
_NUMBERS: tuple[_Names, ...] = (
    (Message("seven|many=sevens", context="rank"), lambda suit: Message("seven of {suit}", context="card", suit=suit)),
    (Message("eight|many=eights", context="rank"), lambda suit: Message("eight of {suit}", context="card", suit=suit)),
    (Message("nine|many=nines", context="rank"), lambda suit: Message("nine of {suit}", context="card", suit=suit)),
    (Message("ten|many=tens", context="rank"), lambda suit: Message("ten of {suit}", context="card", suit=suit)),
)
_KING: _Names = (
    Message("king|many=kings", context="rank"),
    lambda suit: Message("king of {suit}", context="card", suit=suit),
)
_FRENCH_RANKS: tuple[_Names, ...] = (
    *_NUMBERS,
    (Message("jack|many=jacks", context="rank"), lambda suit: Message("jack of {suit}", context="card", suit=suit)),
    (Message("queen|many=queens", context="rank"), lambda suit: Message("queen of {suit}", context="card", suit=suit)),
    _KING,
    (Message("ace|many=aces", context="rank"), lambda suit: Message("ace of {suit}", context="card", suit=suit)),
)
_GERMAN_RANKS: tuple[_Names, ...] = (
    *_NUMBERS,
    (Message("Unter|many=Unters", context="rank"), lambda suit: Message("Unter of {suit}", context="card", suit=suit)),
    (Message("Ober|many=Obers", context="rank"), lambda suit: Message("Ober of {suit}", context="card", suit=suit)),
    _KING,
    (Message("Daus|many=Dauses", context="rank"), lambda suit: Message("Daus of {suit}", context="card", suit=suit)),
)
_STRAINS = {
    Strain.SANS: Message("sans", context="contract"),
    Strain.MISERE: Message("misère", context="contract"),
    Strain.SLAM: Message("slam", context="contract"),
    Strain.UNO: Message("uno", context="contract"),
    Strain.OPEN_MISERE: Message("open misère", context="contract"),
    Strain.OPEN_SLAM: Message("open slam", context="contract"),
    Strain.RASPASY: Message("raspasy", context="contract"),
}


def suit_name(suit: Suit, german: bool) -> Message:
    return (_GERMAN_SUITS if german else _FRENCH_SUITS)[suit]


def rank_name(rank: Rank, german: bool) -> Message:
    return (_GERMAN_RANKS if german else _FRENCH_RANKS)[rank][0]


def card_name(card: Card, german: bool) -> Message:
    return (_GERMAN_RANKS if german else _FRENCH_RANKS)[card.rank][1](card.suit)


def contract_name(contract: Contract, german: bool, parlance: Parlance) -> Message:
    if contract.level and contract.trump:
        return Message("{level} {suit}", context="contract", level=contract.level, suit=contract.trump)
    if contract.level:
        return Message("{level} no trumps", context="contract", level=contract.level)
    if contract.trump:
        return suit_name(contract.trump, german)
    if contract.strain is Strain.MISERE and parlance is Parlance.SERBIAN:
        return Message("betl", context="contract")
    if contract.strain is Strain.RASPASY and parlance is Parlance.GREEK:
        return Message("polles", context="contract")
    return _STRAINS[contract.strain]


def talon_name(parlance: Parlance) -> Message:
    return Message("widow", context="talon") if parlance is Parlance.AMERICAN else Message("talon", context="talon")


POT, KASA = Message("Pot"), Message("Kasa")
DUMMY = Message("Dummy", context="seat")


def seat_name(seat: int, listener: int | None) -> Message:
    """For a player who has no name."""
    if seat == listener:
        return Message("You", context="seat")
    return Message("Player {number}", context="seat", number=seat + 1)
