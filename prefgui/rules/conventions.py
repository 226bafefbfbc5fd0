"""The three customs between defenders, as the bots, the hints, the lessons and the rulebook word them."""

from prefgui.rules.cards import Rank
from prefgui.rules.message import Message

LEAVE_IT = Message("By custom a defender does not overtake a trick that the partner is already winning.")
LEAD_HIGH = Message("By custom a defender leads the highest card of a suit when the declarer plays last.")
LEAD_LOW = Message(
    "By custom a defender leads the {ace}, the {king} or the lowest card of a suit when the declarer plays next.",
    ace=Rank.ACE,
    king=Rank.KING,
)
