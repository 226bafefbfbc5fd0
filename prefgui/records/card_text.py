"""Cards as people write them: one by one, or suit by suit, with English, German or Russian letters."""

import re
import unicodedata

from prefgui.records.text import excerpt, in_latin, normalised
from prefgui.rules import Card, Message, Rank, Refusal, Suit

SIGNS = {Suit.SPADES: "♠", Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥"}

# In lower case. Cyrillic т is the ace (туз) and Latin t the ten. The second а, к and о are Cyrillic too.
_RANK_LETTERS = {
    Rank.ACE: "a а т", Rank.KING: "k к", Rank.QUEEN: "q o о d д", Rank.JACK: "j u b в", Rank.TEN: "10 t 0",
    Rank.NINE: "9", Rank.EIGHT: "8", Rank.SEVEN: "7",
}  # fmt: skip
_RANKS = {letter: rank for rank, letters in _RANK_LETTERS.items() for letter in letters.split()}
_LATIN_SUITS = {suit.letter.lower(): suit for suit in Suit} | {"с": Suit.CLUBS, "н": Suit.HEARTS}  # with look-alikes
RUSSIAN_SUITS = {"п": Suit.SPADES, "т": Suit.CLUBS, "б": Suit.DIAMONDS, "ч": Suit.HEARTS}
_SUIT_LETTERS = _LATIN_SUITS | RUSSIAN_SUITS
_SUIT_OF_SIGN = {sign: suit for suit, sign in SIGNS.items()}

CARDS = {  # by normalised word. A Russian suit letter only follows its rank, as т is both.
    **{letter + name: Card.of(rank, suit) for name, rank in _RANKS.items() for letter, suit in _LATIN_SUITS.items()},
    **{name + letter: Card.of(rank, suit) for name, rank in _RANKS.items() for letter, suit in _SUIT_LETTERS.items()},
}

_RANK = "(?:" + "|".join(_RANKS) + ")"
_HALVES = re.compile(rf"([a-z]+:)?(({_RANK}|6) ([cdhsпбч]|nt?|бк)|[cdhs] ({_RANK}|6))")  # "10 ♥", "bid:7 N"
_ENGLISH_CARD = re.compile(r"(10|[7-9tjuqoka])[cdhs]|[cdhs](10|[7-9tjuqoka])")
_RANKS_ONLY = re.compile(f"{_RANK}+")
_PLAIN_SIGNS = str.maketrans("♧♤♢♡–—‐‑−", "♣♠♦♥-----", "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff")
_SIGN = re.compile("([♠♣♦♥]):?")


class Unreadable(Refusal):
    """A word that is no card, move or option."""


def split_words(text: str) -> list[str]:
    """Normalised, with a rank and a suit that stand apart joined."""
    words: list[str] = []
    for word in re.findall(r"[^ ,;]+", normalised(text).replace(" :", ":").replace(": ", ":")):
        if words and len(word) < 3 and word not in CARDS and _HALVES.fullmatch(f"{words[-1]} {word}"):
            words[-1] += word
        else:
            words.append(word)
    return words


def card_named(word: str) -> Card | None:
    """For a normalised word."""
    return CARDS.get(word) or CARDS.get(in_latin(word))


def with_plain_signs(text: str) -> str:
    """With one sign for each suit and one dash; the letters keep their case."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS)


def read_cards(text: str, count: int | None = None) -> tuple[Card, ...]:
    """In the order written. Raises `Unreadable`.

    A rank and a suit for each card is the record's own notation. That reading comes first if it gives the `count`
    expected; otherwise "♠ A K D" is three spades, and not two cards.
    """
    words = split_words(text)
    plain = tuple(CARDS[word] for word in words) if all(map(_ENGLISH_CARD.fullmatch, words)) else None
    if plain is not None and (text.isascii() or len(plain) == count):
        return plain
    typed = re.findall(r"[^\s,;]+", with_plain_signs(text))
    try:
        _check_queen_or_daus(typed)
        return tuple(_by_signs(typed) if _SIGN.search(" ".join(typed)) else plain or _by_letters(typed))
    except Unreadable:
        if plain is None:
            raise
        return plain


def not_a_card(typed: str) -> Unreadable:
    return Unreadable(
        Message("“{word}” is not a card: the ranks are A K Q J T 9 8 7, and the suits C S D H", word=excerpt(typed))
    )


def _no_suit(typed: str) -> Unreadable:
    return Unreadable(Message("“{word}” has no suit: write the suit's sign before its cards", word=excerpt(typed)))


def _ranks(letters: str, typed: str) -> list[Rank]:
    """A dash stands for none."""
    letters = letters.lower().strip("-")
    if letters and not _RANKS_ONLY.fullmatch(letters):
        raise not_a_card(typed)
    return [_RANKS[name] for name in re.findall(_RANK, letters)]


def _check_queen_or_daus(typed: list[str]) -> None:
    """Among Obers and Unters, a D may well be the Daus."""
    beside_sign = [word for word in typed if _SIGN.search(word) and not _ENGLISH_CARD.fullmatch(normalised(word))]
    doubtful = next((word for word in beside_sign if "d" in word.lower()), None)
    if doubtful and any(re.search("[ou]", word.lower()) for word in typed):
        reason = Message("“{word}” is unclear: write A for the Daus, or O for the queen", word=excerpt(doubtful))
        raise Unreadable(reason)


def _by_signs(typed: list[str]) -> list[Card]:
    """Either every suit's sign stands before its cards, or after them; a single card may have it on either side."""
    singles = [card_named(normalised(word)) for word in typed]
    if all(singles):
        return [card for card in singles if card]
    first = next((word for word, single in zip(typed, singles, strict=True) if _SIGN.search(word) or not single), "")
    return _signs_first(typed) if _SIGN.match(first) else _signs_last(typed)


def _unclear_side(word: str) -> Unreadable:
    return Unreadable(
        Message("“{word}” is unclear: put every suit's sign before its cards, or every one after", word=excerpt(word))
    )


def _signs_first(typed: list[str]) -> list[Card]:
    cards: list[Card] = []
    suit, count = None, 0  # the suit being read, and its cards so far
    for word in typed:
        before, *groups = _SIGN.split(word)
        if not groups and (card := card_named(word.lower())):
            if not suit or not _RANKS_ONLY.fullmatch(word.lower()):
                cards.append(card)
                continue
            if count:
                reason = Message("“{word}” is unclear: is it one card, or two of the suit before?", word=excerpt(word))
                raise Unreadable(reason)
        if before.strip("-") and groups and not groups[-1]:
            raise _unclear_side(word)
        for sign, letters in ((None, before), *zip(groups[::2], groups[1::2], strict=True)):
            if sign:
                suit, count = _SUIT_OF_SIGN[sign], 0
            for rank in _ranks(letters, word):
                if not suit:
                    raise _no_suit(word)
                cards.append(Card.of(rank, suit))
                count += 1
    return cards


def _signs_last(typed: list[str]) -> list[Card]:
    cards: list[Card] = []
    waiting: list[Rank] = []
    for word in typed:
        pieces = _SIGN.split(word)
        if len(pieces) == 1 and not waiting and (card := card_named(word.lower())):
            cards.append(card)
            continue
        if len(pieces) > 1 and pieces[-1].strip("-"):
            raise _unclear_side(word)
        for letters, sign in zip(pieces[::2], (*pieces[1::2], None), strict=True):
            waiting += _ranks(letters, word)
            if sign:
                cards += [Card.of(rank, _SUIT_OF_SIGN[sign]) for rank in waiting]
                waiting = []
    if waiting:
        raise _no_suit(typed[-1])
    return cards


def _by_letters(typed: list[str]) -> list[Card]:
    """Suit letters in place of signs: "Тп 7ч", "AKQ7S", or "S: A K Q 7"."""
    if any(":" in word for word in typed) or any(map(_opens_suit, typed[:1])):
        return _signs_first([_with_sign(word) for word in typed])
    cards: list[Card] = []
    for word in split_words(" ".join(typed)):
        as_typed = next((each for each in typed if each.lower() == word), word)
        if card := card_named(word):
            cards.append(card)
        elif word[-1] in _SUIT_LETTERS and len(word) > 2 and word[0] not in _LATIN_SUITS.keys() - {"d"}:
            cards += [Card.of(rank, _SUIT_LETTERS[word[-1]]) for rank in _ranks(word[:-1], as_typed)]
        elif word[0] in _LATIN_SUITS and len(word) > 2:
            cards += [Card.of(rank, _LATIN_SUITS[word[0]]) for rank in _ranks(word[1:], as_typed)]
        else:
            raise _no_suit(as_typed) if _RANKS_ONLY.fullmatch(word) else not_a_card(as_typed)
    return cards


def _opens_suit(word: str) -> bool:
    """Alone, D is diamonds, and т is clubs in lower case only."""
    return word.lower() in _SUIT_LETTERS and word != "Т"


def _with_sign(word: str) -> str:
    letter, colon, ranks = word.partition(":")
    if letter.lower() in _SUIT_LETTERS and (colon or _opens_suit(word)):
        return SIGNS[_SUIT_LETTERS[letter.lower()]] + ranks
    return word


def dealt_twice(card: Card, typed: str) -> Message:
    """With the likely cause, if the deal's text has a letter that can be taken for another."""
    return with_letter_explained(Message("{card} is dealt twice", card=repr(card)), card, typed)


def with_letter_explained(cause: Message, card: Card, typed: str) -> Message:
    """An error about a card, with a word on Т and T if the text may have mixed them up."""
    words = re.findall(r"[^\s,;]+", typed)
    if card.rank is Rank.ACE and (word := _word_with(card, "т", words)):
        return Message("{cause}: in “{word}”, the Cyrillic Т is the ace; write 10 for a ten", cause=cause, word=word)
    if card.rank is Rank.TEN and re.search("[дДпПбБчЧ]", typed) and (word := _word_with(card, "t", words)):
        return Message("{cause}: in “{word}”, the Latin T is the ten; write A for an ace", cause=cause, word=word)
    return cause


def _word_with(card: Card, letter: str, words: list[str]) -> str:
    """The word that names this card with that letter, or else the first with the letter."""
    having = [word for word in words if letter in word.lower()]
    return excerpt(next((word for word in having if card_named(normalised(word)) == card), having[0] if having else ""))
