"""Telling from a file's name which card it shows: AH.jpg, "ace of hearts.png", 10c.png, herz-ober.jpg."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from prefgui.rules import PACK, Card, Message, Rank, Refusal, Suit
from prefgui.ui.packs.look import CardSide

SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif"}


def _words(text: str) -> list[str]:
    """In lower case and without accents; digits and letters part."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return [word.lstrip("0") for word in re.findall(r"\d+|[^\W\d_]+", plain)]


_GERMAN_SUITS = {
    Suit.CLUBS: "acorn acorns eichel eicheln makk",
    Suit.SPADES: "leaf leaves laub blatt gras grün gruen zöld",
    Suit.DIAMONDS: "bell bells schell schelle schellen tök",
    Suit.HEARTS: "piros",
}
_OTHER_SUITS = {
    Suit.CLUBS: "c club clubs kreuz treff tref треф трефы крести",
    Suit.SPADES: "s spade spades pik пик пики",
    Suit.DIAMONDS: "d diamond diamonds karo бубен бубей бубны буби",
    Suit.HEARTS: "h heart hearts herz herc rot червей червы черви",
}
_RANK_WORDS = {
    Rank.SEVEN: "7 vii seven sieben siebener семёрка",
    Rank.EIGHT: "8 viii eight acht achter восьмёрка",
    Rank.NINE: "9 ix nine neun neuner девятка",
    Rank.TEN: "10 t x ten zehn zehner десятка",
    Rank.JACK: "11 j u jack knave bube bub unter alsó валет",
    Rank.QUEEN: "12 q o queen dame dama ober felső дама",
    Rank.KING: "13 k king könig koenig király kralj король",
    Rank.ACE: "1 14 a ace as ass daus sau туз",
}
_SUITS = {word: suit for suit in Suit for word in _words(f"{_GERMAN_SUITS[suit]} {_OTHER_SUITS[suit]}")}
_RANKS = {word: rank for rank in Rank for word in _words(_RANK_WORDS[rank])}
_GERMAN = set(_words(" ".join(_GERMAN_SUITS.values())))
_BACKS = set(_words("back backside cardback reverse rücken ruecken rückseite rueckseite hátlap рубашка"))


@dataclass(frozen=True)
class Scans:
    files: dict[CardSide, Path]  # all 32 faces, and perhaps the back
    german_suits: bool


def find_scans(folder: Path) -> Scans:
    """Of several files for one card, the one with the shortest name is taken. Other files are ignored."""
    try:
        images = [file for file in folder.iterdir() if file.suffix.lower() in SUFFIXES and file.name[0] != "."]
    except (OSError, ValueError):
        raise Refusal(Message("the folder {folder} cannot be opened", folder=str(folder))) from None
    files: dict[CardSide, Path] = {}
    german = False
    for file in sorted(images, key=lambda file: (len(file.stem), file.name)):
        words = _words(file.stem)
        if _BACKS.intersection(words):
            files.setdefault(None, file)
        elif named := _rank_and_suit(words):
            rank, suit = named
            files.setdefault(Card.of(_RANKS[rank], _SUITS[suit]), file)
            german |= suit in _GERMAN
    missing = tuple(card for card in PACK if card not in files)
    if len(missing) == len(PACK):
        text = Message("no image in {folder} is named after a card, as AH.jpg or 10c.png are", folder=str(folder))
        raise Refusal(text)
    if missing:
        raise Refusal(
            Message(
                "{folder} lacks {count:# card|# cards}, such as the {card} (name it {file})",
                folder=str(folder),
                count=len(missing),
                card=missing[0],
                file=f"{missing[0]!r}.jpg",
            )
            if len(missing) > 1
            else Message(
                "{folder} has no image of the {card} (name it {file})",
                folder=str(folder),
                card=missing[0],
                file=f"{missing[0]!r}.jpg",
            )
        )
    return Scans(files, german)


def _rank_and_suit(words: list[str]) -> tuple[str, str] | None:
    words = [word for word in words if word != "of"]
    for word in words:  # run together, as in "AH" or "herzober"; but "herz-as" is no ace of spades
        if word in _RANKS and _SUITS.keys() & words:
            continue
        for cut in range(1, len(word)):
            first, second = word[:cut], word[cut:].removeprefix("of")
            if first in _RANKS and second in _SUITS:
                return first, second
            if first in _SUITS and second in _RANKS:
                return second, first
    suits = [word for word in words if word in _SUITS]
    ranks = [word for word in words if word in _RANKS]
    if not suits or not ranks:
        return None
    suit = max(suits, key=len)
    place = words.index(suit)
    # A number may be only the scan's: a spelt rank goes first, then the one nearest the suit.
    return min(ranks, key=lambda word: (word.isdigit() or len(word) == 1, abs(words.index(word) - place))), suit
