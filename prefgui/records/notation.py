"""Cards, moves and options as a record spells them, and as people type them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from prefgui.records.text import cyrillic_letter, excerpt, in_latin, normalised
from prefgui.records.text import whole_number as whole_number  # TRANSITIONAL: only the re-export
from prefgui.rules import (
    PACK,
    Bid,
    Call,
    Card,
    Contract,
    Declare,
    Discard,
    Message,
    Move,
    Offer,
    Refusal,
    Rules,
    Strain,
    Suit,
    house_rules,
)  # fmt: skip
from prefgui.rules.moves import HAND_NINE
from prefgui.rules.option_spec import Value
from prefgui.rules.options import spell

_LETTERS = {Strain.SPADES: "S", Strain.CLUBS: "C", Strain.DIAMONDS: "D", Strain.HEARTS: "H", Strain.SANS: "N"}
_RANKS = {"T": ("t", "10"), "J": ("j", "u"), "Q": ("q", "o")}
_CARDS = {
    spelling: card
    for card in PACK
    for rank in _RANKS.get(card.rank.letter, (card.rank.letter.lower(),))
    for spelling in (rank + card.suit.letter.lower(), card.suit.letter.lower() + rank)
}
_TWO_HALVES = re.compile(r"([a-z]+:)?((10|[6-9tjuqoka]) ([cdhs]|nt?)|[cdhs] (10|[6-9tjuqoka]))")  # "10 ♥", "bid:7 N"
_CARDS_AND_CALLS: dict[str, Move] = {**_CARDS, **{call.value: call for call in Call}}
_SUITS = {suit.letter.lower(): suit.name.lower() for suit in Suit}
_GROUPED = re.compile(r"[cdhs]:?(10|[7-9tjuqoka]){2,}|(10|[7-9tjuqoka]){2,}[cdhs]")  # "♠AKQ7"
_YES_OR_NO = {"yes": True, "no": False}


class Unreadable(Refusal):
    """A word that is no card, move or option."""


def _words(text: str) -> list[str]:
    words: list[str] = []
    for word in re.findall(r"[^ ,;]+", re.sub(r" ?: ?", ":", normalised(text))):
        if words and word not in _CARDS and _TWO_HALVES.fullmatch(f"{words[-1]} {word}"):
            words[-1] += word
        else:
            words.append(word)
    return words


def _as_typed(word: str, text: str) -> str:
    """An excerpt of `text` for one of its normalised words."""
    pieces = [(piece, normalised(piece)) for piece in re.findall(r"[^\s,;]+", text)]
    whole = (piece for piece, plain in pieces if plain == word)
    within = (piece for piece, plain in pieces if plain.endswith(f":{word}"))
    return excerpt(next(whole, None) or next(within, word))


def _cyrillic_fault(typed: str) -> Message | None:
    """Why a word with a Cyrillic letter cannot be read, if it has one."""
    if re.fullmatch("т.|.т", normalised(typed)):
        return Message("“{word}” has the Cyrillic letter “Т”: write 10 for a ten, or A for an ace", word=typed)
    if letter := cyrillic_letter(typed):
        return Message(
            "“{word}” has the Cyrillic letter “{letter}”: type it in Latin letters", word=typed, letter=letter
        )
    return None


def _card(word: str, text: str) -> Card:
    if (card := _CARDS.get(in_latin(word))) is not None:
        return card
    typed = _as_typed(word, text)
    if _GROUPED.fullmatch(word):
        raise Unreadable(Message("“{word}” is not a card: give each card its own suit, as in AS KS QS", word=typed))
    hint = Message("“{word}” is not a card: the ranks are A K Q J T 9 8 7, and the suits C S D H", word=typed)
    raise Unreadable(_cyrillic_fault(typed) or hint)


def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(_card(word, text) for word in _words(text))


def spell_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(map(repr, cards))


def spell_contract(contract: Contract) -> str:
    return f"{contract.level}{_LETTERS[contract.strain]}" if contract.level else contract.strain.value


def spell_move(move: Move, rules: Rules) -> str:
    match move:
        case Call():
            return move.value
        case Bid(contract, hand):
            rung = spell_contract(contract) if rules.bids_name_tricks else rules.number(contract)
            if move == HAND_NINE:
                rung = contract.level
            return f"{'hand' if hand else 'bid'}:{rung}"
        case Declare(contract):
            return f"declare:{spell_contract(contract)}"
        case Offer(amount):
            return f"offer:{amount}"
        case Discard(cards):
            return "discard:" + ",".join(map(repr, sorted(cards, reverse=True)))
    return repr(move)


def read_moves(text: str, rules: Rules) -> Iterator[Move]:
    if move := _CARDS_AND_CALLS.get(text.lower()):  # the quick way for a record with a move to a line
        yield move
        return
    words = iter(_words(text))
    for word in words:
        if move := _CARDS_AND_CALLS.get(in_latin(word)):
            yield move
            continue
        kind, _, detail = word.partition(":")
        kind = in_latin(kind)
        if kind == "discard":
            cards = {_card(name, text) for name in (detail, next(words, "")) if name}
            if len(cards) != 2:
                raise Unreadable(Message("a discard names two different cards, as in discard:7D,8D"))
            yield Discard.of(*cards)
        elif kind == "offer" and (amount := whole_number(detail)) is not None:
            yield Offer(amount)
        elif kind in ("bid", "hand", "declare") and detail:
            if (move := _bid_or_declaration(kind, detail, rules)) is None:
                typed = _as_typed(word, text)
                absent = Message("there is no “{word}” in {variant}", word=typed, variant=rules.variant)
                raise Unreadable(_cyrillic_fault(typed) or absent)
            yield move
        else:
            typed = _as_typed(word, text)
            raise Unreadable(_cyrillic_fault(typed) or Message("“{word}” is not a move", word=typed))


def looks_like_moves(text: str) -> bool:
    """Whether every word has the form of a move, in some variant."""
    words = _words(text)
    prefixes = ("bid:", "hand:", "offer:", "discard:", "declare:")
    return bool(words) and all(word in _CARDS_AND_CALLS or word.startswith(prefixes) for word in words)


def read_contract(text: str, rules: Rules) -> Contract:
    """Spelt as after "declare:"."""
    move = _bid_or_declaration("declare", "".join(_words(text)), rules)
    if not isinstance(move, Declare):
        raise Unreadable(Message("there is no “{word}” in {variant}", word=excerpt(text), variant=rules.variant))
    return move.contract


def in_notation(reason: Message, rules: Rules) -> Message:
    """The reason with its calls spelt as in a record: "start", where the window says "Play"."""

    def spelt(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(spelt, value))
        if isinstance(value, Message):
            return value.with_arguments(spelt)
        return spell_move(value, rules) if isinstance(value, Call | Bid | Declare | Offer) else value

    return reason.with_arguments(spelt)


def _numbered_contract(detail: str) -> str:
    """As a record spells it: "10n" for "tn", "10nt" or "n10"."""
    level_first = re.sub(r"^(nt|[cdhsn])(10|[6-9t])$", r"\2\1", detail)
    return re.sub(r"^t(?=[cdhsn])", "10", level_first).replace("nt", "n")


def _bid_or_declaration(kind: str, detail: str, rules: Rules) -> Move | None:
    if len(detail) > len("10nt"):  # in a short one, Cyrillic Н and С could mean H or N, and C or S
        detail = in_latin(detail)
    word = f"{kind}:{_numbered_contract(detail) if rules.bids_name_tricks else _SUITS.get(detail, detail)}"
    return _moves_by_spelling(rules).get(word)


@lru_cache(maxsize=16)
def _moves_by_spelling(rules: Rules) -> dict[str, Move]:
    """Every bid and declaration, by its spelling in lower case."""
    moves: tuple[Move, ...] = (*rules.ladder, *map(Declare, rules.contracts))
    return {spell_move(move, rules).lower(): move for move in reversed(moves)}


def read_options(text: str) -> dict[str, Value]:
    """From "invite=yes stake=50". `Rules.changed` checks the names and values."""
    values: dict[str, Value] = {}
    for word in re.findall(r"[^ ,;]+", re.sub(r" ?= ?", "=", normalised(text))):
        name, _, spelt = in_latin(word).partition("=")
        if not name or not spelt:
            raise Unreadable(Message("“{word}” is not an option: write name=value", word=_as_typed(word, text)))
        if values.setdefault(excerpt(name), excerpt(spelt)) != excerpt(spelt):
            raise Unreadable(Message("the option {name} is given twice", name=excerpt(name)))
    return values


def with_options(rules: Rules, values: dict[str, Value]) -> Rules:
    """Apply options whose values are still text. Raises `BadOption`."""

    def typed(name: str, spelt: str) -> Value:
        rules.declaration(name)
        if isinstance(rules.value(name), bool):
            return _YES_OR_NO.get(spelt, spelt)
        number = whole_number(spelt)
        return number if isinstance(rules.value(name), int) and number is not None else spelt

    return rules.changed(**{name: typed(name, spell(value)) for name, value in values.items()})


def spell_options(rules: Rules) -> str:
    return " ".join(f"{name}={spell(value)}" for name, value in house_rules(rules).items())
