"""Cards, moves and options as a record spells them, and as people type them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from prefgui.records.card_text import CARDS, RUSSIAN_SUITS, card_named, not_a_card, split_words
from prefgui.records.card_text import Unreadable as Unreadable
from prefgui.records.card_text import read_cards as read_cards
from prefgui.records.text import cyrillic_letter, excerpt, in_latin, normalised, whole_number
from prefgui.rules import (
    Bid,
    Call,
    Card,
    Contract,
    Declare,
    Discard,
    Message,
    Move,
    Offer,
    Rules,
    Strain,
    Suit,
    house_rules,
)  # fmt: skip
from prefgui.rules.moves import HAND_NINE
from prefgui.rules.option_spec import Value
from prefgui.rules.options import spell

_LETTERS = {Strain.SPADES: "S", Strain.CLUBS: "C", Strain.DIAMONDS: "D", Strain.HEARTS: "H", Strain.SANS: "N"}
_CARDS_AND_CALLS: dict[str, Move] = {**CARDS, **{call.value: call for call in Call}}
_SUITS = {suit.letter.lower(): suit.name.lower() for suit in Suit}
_RUSSIAN_BID = re.compile("([0-9]*)([птбч]|бк|б/к)")
_YES_OR_NO = {"yes": True, "no": False}


def _as_typed(word: str, text: str) -> str:
    """An excerpt of `text` for one of its normalised words."""
    pieces = [(piece, normalised(piece)) for piece in re.findall(r"[^\s,;]+", text)]
    whole = (piece for piece, plain in pieces if plain == word)
    within = (piece for piece, plain in pieces if plain.endswith(f":{word}"))
    return excerpt(next(whole, None) or next(within, word))


def _cyrillic_fault(typed: str) -> Message | None:
    """Why a word with a Cyrillic letter cannot be read, if it has one."""
    if letter := cyrillic_letter(typed):
        return Message(
            "“{word}” has the Cyrillic letter “{letter}”: type it in Latin letters", word=typed, letter=letter
        )
    return None


def _card(word: str, text: str) -> Card:
    if (card := card_named(word)) is None:
        raise not_a_card(_as_typed(word, text))
    return card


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
    words = iter(split_words(text))
    for word in words:
        if move := _CARDS_AND_CALLS.get(word) or _CARDS_AND_CALLS.get(in_latin(word)):
            yield move
            continue
        kind, _, detail = word.partition(":")
        kind = in_latin(kind)
        if kind == "discard":
            together = len(detail) > 2 and not card_named(detail)  # "♠87"
            cards = (
                {*read_cards(detail)} if together else {_card(name, text) for name in (detail, next(words, "")) if name}
            )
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
    words = split_words(text)
    prefixes = ("bid:", "hand:", "offer:", "discard:", "declare:")
    return bool(words) and all(word in _CARDS_AND_CALLS or word.startswith(prefixes) for word in words)


def read_contract(text: str, rules: Rules) -> Contract:
    """Spelt as after "declare:"."""
    move = _bid_or_declaration("declare", "".join(split_words(text)), rules)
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
    level_first = re.sub(r"^(nt|[cdhsn])(10|[06-9t])$", r"\2\1", detail)
    return re.sub(r"^[t0](?=[cdhsn])", "10", level_first).replace("nt", "n")


def _bid_or_declaration(kind: str, detail: str, rules: Rules) -> Move | None:
    if russian := _RUSSIAN_BID.fullmatch(detail):
        detail = russian[1] + (RUSSIAN_SUITS[russian[2]].letter.lower() if russian[2] in RUSSIAN_SUITS else "n")
    elif len(detail) > len("10nt"):  # in a short one, Cyrillic Н and С could mean H or N, and C or S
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
