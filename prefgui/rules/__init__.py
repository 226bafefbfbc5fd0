"""The rules of every variant, as immutable values. Standard library only. Seats count from 0."""

from prefgui.rules.cardless import CardlessDeal, ImpossibleDeal
from prefgui.rules.cards import PACK, Card, Hand, Rank, Suit, hand_of, in_suit
from prefgui.rules.contracts import MISERE, RASPASY, TRICKS, Contract, Strain
from prefgui.rules.deal import Deal, IllegalMove, Misdeal, View
from prefgui.rules.facts import Ending
from prefgui.rules.ledger import Account, Entry, Standing
from prefgui.rules.match import Match, Settled
from prefgui.rules.message import Message, Refusal, Who
from prefgui.rules.moves import Bid, Call, Declare, Discard, Move, Offer
from prefgui.rules.options import BadOption, Rules
from prefgui.rules.outcome import Bonus, Outcome
from prefgui.rules.presets import VARIANTS, house_rules, preset, variant_of
from prefgui.rules.quotas import tricks_needed
from prefgui.rules.roles import Role
from prefgui.rules.scoring import score
from prefgui.rules.shuffle import shuffled
from prefgui.rules.table import Act, Cards, Phase, Played, Table, Trick
from prefgui.rules.totals import ImpossibleTricks, possible_totals
from prefgui.rules.traits import Book, Parlance, Scoring, Step

__all__ = [
    "MISERE", "PACK", "RASPASY", "TRICKS", "VARIANTS", "Account", "Act", "BadOption", "Bid", "Bonus", "Book", "Call",
    "Card", "CardlessDeal", "Cards", "Contract", "Deal", "Declare", "Discard", "Ending", "Entry", "Hand", "IllegalMove",
    "ImpossibleDeal", "ImpossibleTricks", "Match", "Message", "Misdeal", "Move", "Offer", "Outcome", "Parlance",
    "Phase", "Played", "Rank", "Refusal", "Role", "Rules", "Scoring", "Settled", "Standing", "Step", "Strain", "Suit",
    "Table", "Trick", "View", "Who", "hand_of", "house_rules", "in_suit", "possible_totals", "preset", "score",
    "shuffled", "tricks_needed", "variant_of",
]  # fmt: skip
