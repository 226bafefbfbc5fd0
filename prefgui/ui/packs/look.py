"""What the player chooses about the cards' appearance, and the shape that every pack is given."""

from dataclasses import dataclass

from prefgui.rules import Card, Message, Rank

WIDTH, HEIGHT = 640, 990  # the units in which our packs are drawn
ASPECT = WIDTH / HEIGHT
PAPER = "#faf4e3"

CardSide = Card | None  # a card's face, or None for the back


@dataclass(frozen=True)
class Look:
    pack: str = "vienna"  # "vienna", "tell", "deck:NAME" or "folder:PATH"
    indices: str = "small"  # "none", "small", or "large", which is also four-coloured
    back: str = ""  # a name from `backs()`, or "" for the pack's own
    letters: str = "AKQJ"
    german_letters: str = "AKOU"

    @property
    def four_colours(self) -> bool:
        return self.indices == "large"

    def index(self, rank: Rank, german: bool) -> str:
        if rank <= Rank.TEN:
            return str(7 + rank)
        letters = self.german_letters if german else self.letters
        if len(letters) != 4:  # a translation's slip must not leave cards unmarked
            letters = Look.german_letters if german else Look.letters
        return letters[Rank.ACE - rank]


def backs() -> dict[str, Message]:
    """The backs that go with any pack, and their titles."""
    return {
        "lattice": Message("Lattice", context="card back"),
        "rosette": Message("Rosette", context="card back"),
        "tartan": Message("Tartan", context="card back"),
    }


def stem(side: CardSide) -> str:
    """The name of a picture's file: "TH" or "back"."""
    return "back" if side is None else repr(side)
