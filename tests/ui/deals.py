"""Positions that several tests of the window start from."""

from prefgui.game.game import Game
from prefgui.game.settings import rules_from_text
from prefgui.records import Player
from prefgui.rules import Card
from tests.ui.driver import sensibly

SEATS = """
variant: austrian
player 1:
player 2: Anna
player 3: Bruno
bot 2: beginner
bot 3: beginner
"""
CARDS = """
deal 1
dealer: 3
hand 1: AH KH QH JH 9H AS KS 8D 7D 7C
hand 2: TH 8H QS JS TS AD KD 9D 9C 8C
hand 3: 7H 9S 8S QD JD TD AC KC QC JC
talon: 7S TC
"""
DEALT = SEATS + CARDS
TO_DISCARD = DEALT + "moves: bid:4 pass pass\n"
TO_START = TO_DISCARD + "moves: discard:7D,8D declare:hearts play play\n"
TO_LEAD = TO_START + "moves: start\n"
TO_FOLLOW_CLUBS = TO_LEAD + "moves: 7S QS 8S 9C AC\n"
SEVEN_COLD = """
variant: sochi
number: 1
player 1:
player 2: Anna
player 3: Bruno
bot 2: beginner
bot 3: beginner

deal 1
dealer: 3
hand 1: AH KH 9H 7H KD KS QS KC QC 7C
hand 2: 8H AD QD JD 8D JS 9S 7S TC 8C
hand 3: QH JH TH 9D 7D AS TS 8S AC JC
talon: TD 9C
moves: bid:6S pass pass discard:KD,TD declare:7H pass whist open
moves: AH 8H TH
"""


def card(name):
    return Card.named(name)


def number_where(rules, wanted, choose=sensibly):
    """A match whose first deal, with the first seat choosing so and beginners in the others, ends as wanted."""
    rules = rules_from_text(rules)
    for number in range(1, 300):
        game = Game.new(rules, (Player(),) * rules.players, number)
        while not game.deal.finished:
            seat = game.deal.table.decider
            game.play((sensibly if seat else choose)(game.deal.view(seat)))
        if wanted(game.deal.table):
            return number
    raise AssertionError("no such deal")
