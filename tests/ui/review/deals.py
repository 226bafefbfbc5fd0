"""Records of one deal, for the tests of the review, the editor and the GIF."""

from functools import cache
from itertools import count

from prefgui.records import Player, Record, read
from prefgui.rules import Match, preset
from tests.coach.sample_deals import played

PLAYERS = (Player("Vera"), Player("<b>A&B</b>", "club"), Player("Bruno", "club"), Player("Анастасия " * 30, "club"))
PATIENCE = 120_000

HANDS = """variant: austrian
options: invite=yes
player 1: Vera
player 2: East
player 3: West
bot 2: club
bot 3: club
deal 1
dealer: 3
hand 1: AH KH QH JH 9H AS KS 8D 7D 7C
hand 2: TH 8H QS JS TS AD KD 9D 9C 8C
hand 3: 7H 9S 8S QD JD TD AC KC QC JC
talon: 7S TC
"""
TO_THE_LEAD = "moves: bid:4 pass pass discard:7D,8D declare:hearts play home alone start\n"


def typed(moves=""):
    return read(HANDS + moves)


def record_of(deal):
    return Record(Match.of_deal(deal), PLAYERS[: deal.table.rules.players])


@cache
def found(variant, wanted=lambda table: len(table.tricks) == 10, **options):
    deals = (played(preset(variant).changed(**options), number, 0.25) for number in count(1))
    return record_of(next(deal for deal in deals if wanted(deal.table)))
