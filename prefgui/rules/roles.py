"""The parts that a defender can play."""

from enum import Enum, auto


class Role(Enum):
    """What a defender has taken on."""

    DEFENDER = auto()  # plays on their own account; in Russian games, a whister, who may be the dealer
    HOME = auto()  # stays out, and the cards are not played
    HOST = auto()  # invited the other defender, and answers for both hands
    GUEST = auto()  # plays for a host or a doubler, and neither pays nor receives
    DOUBLER = auto()  # said contra, and answers for both hands
    PASSER = auto()  # did not whist, but the cards are played; so is the dummy
    HALF = auto()  # said half-whist
    CATCHER = auto()  # plays against a Russian misère or checked ten, with no duty
