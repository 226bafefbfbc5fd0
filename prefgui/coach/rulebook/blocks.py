"""What a page is made of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from prefgui.rules import Bid, Card, Message
from prefgui.words import Words

RULING_NOTE = Message("† Our own ruling, where the written sources are silent or disagree.")


@dataclass(frozen=True)
class Ruling:
    """A sentence that states a ruling of ours, not a written source. It is marked with a dagger."""

    text: Message


Sentence = Message | Ruling


@dataclass(frozen=True)
class Heading:
    text: Message


@dataclass(frozen=True)
class Paragraph:
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True)
class Definitions:
    """Words, each with what it means."""

    entries: tuple[tuple[Message, Message], ...]


@dataclass(frozen=True)
class AnnotatedCell:
    """A cell with a note in smaller type under its text."""

    text: Message
    note: Message | None
    marked: bool = False


GridCell = Message | AnnotatedCell | int | Fraction | None


@dataclass(frozen=True)
class RulebookGrid:
    head: tuple[Message | None, ...]  # or empty
    rows: tuple[tuple[GridCell, ...], ...]
    figures: tuple[int, ...] = ()  # the columns that hold numbers
    shares: tuple[int, ...] = ()  # of the page's width, in percent, where grids should line up
    seats: tuple[Message, ...] = ()  # what its seats are called, whoever sits at the table

    def seated(self, words: Words) -> Words:
        """The words with this grid's names for the seats."""
        return replace(words, names=tuple(map(words, self.seats)), listener=None)


@dataclass(frozen=True)
class Ladder:
    rungs: tuple[Bid, ...]


@dataclass(frozen=True)
class CardGroup:
    label: Message
    cards: tuple[Card, ...]
    barred: frozenset[Card] = frozenset()


@dataclass(frozen=True)
class Picture:
    """Groups of cards, with a caption that says the same in words."""

    fans: tuple[CardGroup, ...]
    caption: Paragraph


Block = Heading | Paragraph | Definitions | RulebookGrid | Ladder | Picture
Blocks = Iterator[Block | None]


@dataclass(frozen=True)
class RulebookPage:
    name: str
    title: Message
    blocks: tuple[Block, ...]

    @property
    def has_rulings(self) -> bool:
        paragraphs = (block for block in self.blocks if isinstance(block, Paragraph))
        return any(isinstance(sentence, Ruling) for each in paragraphs for sentence in each.sentences)


def paragraph(*sentences: Sentence | Literal[False] | None) -> Paragraph | None:
    """A paragraph of the sentences that are not False or None; None if that leaves none."""
    kept = tuple(sentence for sentence in sentences if sentence)
    return Paragraph(kept) if kept else None
