"""The principles of good play, by key and title."""

from enum import Enum

from prefgui.rules import Message


class Principle(Enum):
    """A page of the book. The value may be stored."""

    COUNT_TRICKS = "count-tricks"
    ODDS = "odds"
    BID_LOW = "bid-low"
    HAND_BID = "hand-bid"
    DISCARD_TO_VOID = "discard-to-void"
    WHEN_TO_DEFEND = "when-to-defend"
    DRAW_TRUMPS = "draw-trumps"
    DELAY_TRUMPS = "delay-trumps"
    ESTABLISH = "establish"
    CASH = "cash"
    TENACE = "tenace"
    WIN_CHEAPLY = "win-cheaply"
    GUARDS = "guards"
    COUNT_CARDS = "count-cards"
    SECOND_HAND_LOW = "second-hand-low"
    FORCE_RUFF = "force-ruff"
    GIVE_RUFF = "give-ruff"
    LEAD_THROUGH = "lead-through"
    LEAD_CUSTOMS = "lead-customs"
    SPARE_PARTNER = "spare-partner"
    QUOTA_FIRST = "quota-first"
    MISERE_HOLES = "misere-holes"
    DUCK_HIGH = "duck-high"
    EXITS = "exits"
    CATCH_MISERE = "catch-misere"
    RASPASY = "raspasy"

    @property
    def title(self) -> Message:
        return _TITLES[self]


_TITLES = {
    Principle.COUNT_TRICKS: Message("Count before you bid"),
    Principle.ODDS: Message("Weigh the odds against the stakes"),
    Principle.BID_LOW: Message("Bid low, declare later"),
    Principle.HAND_BID: Message("When to play from the hand"),
    Principle.DISCARD_TO_VOID: Message("Discard to a void"),
    Principle.WHEN_TO_DEFEND: Message("When to defend"),
    Principle.DRAW_TRUMPS: Message("Draw trumps"),
    Principle.DELAY_TRUMPS: Message("When not to draw trumps"),
    Principle.ESTABLISH: Message("Establish a suit"),
    Principle.CASH: Message("Cash your winners in time"),
    Principle.TENACE: Message("Let them lead to you"),
    Principle.WIN_CHEAPLY: Message("Win cheaply"),
    Principle.GUARDS: Message("Keep your guards"),
    Principle.COUNT_CARDS: Message("Count the cards"),
    Principle.SECOND_HAND_LOW: Message("Second hand low"),
    Principle.FORCE_RUFF: Message("Force the declarer to ruff"),
    Principle.GIVE_RUFF: Message("Play for a ruff"),
    Principle.LEAD_THROUGH: Message("Lead through the declarer"),
    Principle.LEAD_CUSTOMS: Message("Lead high up to the declarer"),
    Principle.SPARE_PARTNER: Message("Leave your partner's trick alone"),
    Principle.QUOTA_FIRST: Message("Your quota first"),
    Principle.MISERE_HOLES: Message("Find the holes in a misère"),
    Principle.DUCK_HIGH: Message("Get rid of dangerous cards"),
    Principle.EXITS: Message("Keep an exit"),
    Principle.CATCH_MISERE: Message("Catch a misère"),
    Principle.RASPASY: Message("In a raspasy, take your tricks early"),
}
