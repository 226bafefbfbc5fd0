"""What a deal can be played as."""

from dataclasses import dataclass
from enum import Enum

from prefgui.rules.cards import Suit

TRICKS = 10  # in a deal


class Strain(Enum):
    CLUBS = "clubs"
    SPADES = "spades"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SANS = "sans"
    MISERE = "misere"
    SLAM = "slam"
    UNO = "uno"
    OPEN_MISERE = "open-misere"
    OPEN_SLAM = "open-slam"
    RASPASY = "raspasy"


_TRUMPS = {Strain[suit.name]: suit for suit in Suit}


@dataclass(frozen=True, slots=True)
class Contract:
    strain: Strain
    level: int = 0  # the tricks named, in the games that name them

    @property
    def trump(self) -> Suit | None:
        return _TRUMPS.get(self.strain)

    @property
    def ordinary(self) -> bool:
        """A suit or sans, as against a special contract."""
        return self.strain in _TRUMPS or self.strain is Strain.SANS

    @property
    def misere(self) -> bool:
        return self.strain in (Strain.MISERE, Strain.OPEN_MISERE)

    @property
    def slam(self) -> bool:
        return self.strain in (Strain.SLAM, Strain.OPEN_SLAM)

    @property
    def open(self) -> bool:
        return self.strain in (Strain.OPEN_MISERE, Strain.OPEN_SLAM)


MISERE = Contract(Strain.MISERE)
RASPASY = Contract(Strain.RASPASY)
