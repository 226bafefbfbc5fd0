"""What a variant is made of, apart from its options: no table can change these."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Literal

from prefgui.rules.contracts import Strain
from prefgui.rules.option_spec import Family
from prefgui.rules.roles import Role


class Step(Enum):
    """A stage of the deal. `stages` has the rules of each."""

    AUCTION = auto()
    SERBIAN_AUCTION = auto()
    RUSSIAN_AUCTION = auto()
    ONE_CALL_AUCTION = auto()
    OFFERS = auto()
    SECOND_CHANCE = auto()
    TAKE_OR_DECLARE = auto()
    EXCHANGE = auto()
    DECLARATION = auto()
    GAME_DECLARATION = auto()
    DEFENCE = auto()
    DANUBE_DEFENCE = auto()
    SERBIAN_DEFENCE = auto()
    WHIST = auto()
    DOUBLING = auto()
    UNDOUBLED_SPADES = auto()
    LAST_WORD = auto()
    RASPASY = auto()
    PLAY = auto()
    PREFA_AUCTION = auto()
    ACES = auto()
    PREFA_DEFENCE = auto()
    DEALERS_WHIST = auto()


class Scoring(Enum):
    """A way to settle a deal. `scoring` has a module for each."""

    AUSTRIAN = auto()
    OLD_VIENNA = auto()
    BALKAN = auto()
    DANUBE = auto()
    AMERICAN = auto()
    SERBIAN = auto()
    RUSSIAN = auto()
    PREFA = auto()


class Book(Enum):
    """Where the score is kept."""

    POT = auto()
    BULE = auto()
    PULYA = auto()


class Parlance(Enum):
    """The tradition whose words are used for the calls."""

    AUSTRIAN = auto()
    OLD_VIENNA = auto()
    BALKAN = auto()
    AMERICAN = auto()
    SERBIAN = auto()
    RUSSIAN = auto()
    GREEK = auto()


TALON = 0  # in `packets`: the point at which the talon is dealt


@dataclass(frozen=True)
class Traits:
    """The fields are set by the presets. The properties name what follows from them.

    Code outside the rules asks these, and never looks for a particular step, scoring family or variant.
    """

    variant: str = "austrian"
    family: Family = Family.AUSTRIAN
    steps: tuple[Step, ...] = (Step.AUCTION, Step.EXCHANGE, Step.DECLARATION, Step.DEFENCE, Step.LAST_WORD, Step.PLAY)
    scoring: Scoring = Scoring.AUSTRIAN
    book: Book = Book.POT
    has_pot: bool = True

    parlance: Parlance = Parlance.AUSTRIAN
    german_suits: bool = False  # the customary pack
    clockwise: bool = True
    packets: tuple[int, ...] = (3, TALON, 4, 3)  # the cards dealt to each hand at a time

    strains: tuple[Strain, ...] = (Strain.CLUBS, Strain.SPADES, Strain.DIAMONDS, Strain.HEARTS)  # lowest first
    first_number: int = 1  # of the lowest contract
    levels: tuple[int, ...] = ()  # the tricks that a bid may name, where it names them
    hand_bids: bool = True
    preference: bool = True  # hearts from the hand has to be bid, and other hand bids hide their suit at first
    slam_in_a_row: bool = False  # the slam is six tricks running
    steep_targets: bool = False  # one more trick in spades, one more from the hand
    discard_first: bool = False  # from the ten cards, before the talon is taken
    every_offer_paid: bool = False
    sans_lead_right: bool = False  # in sans the second defender leads
    stop_when_lost: Literal["special", "always", "never"] = "special"

    aid: bool = True  # pulya past the target fills the others'
    sheet_weight: int = 1  # gora and whists are written, and the pulya reckoned, this many times over
    consolation: int = 0  # whists an undertrick, if not the game's value
    raspasy_for_whists: bool = False  # no talon is turned, and whoever takes fewest writes whists

    @cached_property
    def bids_name_tricks(self) -> bool:
        """A bid names a number of tricks as well as the trumps: one of `levels`."""
        return bool(self.levels)

    @cached_property
    def bid_is_contract(self) -> bool:
        """Each seat has one call, and the highest bid is played from the hand with no declaration."""
        return Step.ONE_CALL_AUCTION in self.steps

    @cached_property
    def fresh_bid_is_answered(self) -> bool:
        """A seat that has bid may only hold or pass when it faces a new talon bid."""
        return Step.SERBIAN_AUCTION in self.steps

    @cached_property
    def misere_is_binding(self) -> bool:
        """Misère is declared by whoever bid it, and by nobody else."""
        return Step.RUSSIAN_AUCTION in self.steps

    @cached_property
    def has_offers(self) -> bool:
        """After three passes the players may offer units for the widow."""
        return Step.OFFERS in self.steps

    @cached_property
    def has_second_chance(self) -> bool:
        """After three passes forehand may take the talon, or else rearhand has to."""
        return Step.SECOND_CHANCE in self.steps

    @cached_property
    def bids_climb_singly(self) -> bool:
        """One call is open besides a pass: the next rung, or from the fourth call on a hold of a fresh bid."""
        return Step.PREFA_AUCTION in self.steps

    @cached_property
    def has_if_left(self) -> bool:
        """Before anyone has bid, a seat may ask for the talon in case both others pass."""
        return Step.PREFA_AUCTION in self.steps

    @cached_property
    def concedes_before_declaring(self) -> bool:
        """Giving up is said in place of the declaration, and is priced at the bid."""
        return Step.GAME_DECLARATION in self.steps

    @cached_property
    def either_defender_may_invite(self) -> bool:
        """Even a defender who went home may invite. Host and guest keep a quota each, and the host pays for both."""
        return Step.PREFA_DEFENCE in self.steps

    @cached_property
    def quota_goes_by_place(self) -> bool:
        """The first and the second defender each have a quota that depends on the game's level."""
        return self.scoring is Scoring.PREFA

    @cached_property
    def talon_is_optional(self) -> bool:
        """The auction's winner chooses between taking the talon and declaring from the hand."""
        return Step.TAKE_OR_DECLARE in self.steps

    @cached_property
    def has_whist(self) -> bool:
        """Defenders whist or pass, a passer's cards are played, and the quota depends on the game."""
        return Step.WHIST in self.steps

    @cached_property
    def declining_role(self) -> Role:
        """The role of a defender who declines to defend."""
        return Role.PASSER if self.has_whist else Role.HOME

    @cached_property
    def has_quota(self) -> bool:
        """A defender who takes too few tricks is penalised."""
        return self.scoring not in (Scoring.DANUBE, Scoring.AMERICAN)

    @cached_property
    def contras_are_separate(self) -> bool:
        """Each defender doubles only their own payment, and nobody becomes a guest."""
        return Step.DANUBE_DEFENCE in self.steps

    @cached_property
    def contra_has_own_round(self) -> bool:
        """Contra is said only after both defenders have said whether they play."""
        return Step.SERBIAN_DEFENCE in self.steps

    @cached_property
    def contras_alternate(self) -> bool:
        """After a contra, its sayer and the declarer may go on doubling in turn."""
        return Step.DOUBLING in self.steps

    @cached_property
    def pays_for_paired_talon(self) -> bool:
        """The declarer pays the dealer when the talon is a pair."""
        return self.scoring is Scoring.DANUBE

    @cached_property
    def pot_is_refilled(self) -> bool:
        """An empty pot gets new stakes. If not, the match ends when the pot cannot pay for ten tricks."""
        return self.scoring is not Scoring.PREFA
