"""Deals for the coach's tests and benchmark, and ways to take a message apart."""

import random
from functools import cache

from prefgui.bots import heuristics
from prefgui.records import read
from prefgui.rules import VARIANTS, Bid, Call, Match, Message, Phase, preset, shuffled

TABLES = [
    *map(preset, VARIANTS),
    preset("austrian").changed(must_trump=False, no_overtake="binding", no_aces=True, four_aces=True),
    preset("balkan").changed(top="sans_uno_slam", must_head=True),
    preset("sochi").changed(players=4),
]


def by_heuristics(view):
    return heuristics.advise(view).move


def played(rules, number, wildness=0.1, choose=by_heuristics):
    """A finished deal, with some of its moves made at random."""
    rng, dealer = random.Random(f"{rules.variant} {number}"), number % rules.players
    deal = Match.start(rules).dealt(dealer, shuffled(rng.randrange(10**9), number, rules.players, dealer)).deal
    while not deal.finished:
        view = deal.view(deal.table.decider)
        deal = deal.apply(rng.choice(view.legal) if rng.random() < wildness else choose(view))
    return deal


def heading_for(contract):
    """A way to choose that bids and declares this contract, or with None leaves everyone passing."""

    def choose(view):
        table = view.table
        if table.phase is Phase.AUCTION:
            wanted = next((bid for bid in view.legal if isinstance(bid, Bid) and bid.contract == contract), None)
            return wanted if wanted and not table.bid else Call.PASS if Call.PASS in view.legal else by_heuristics(view)
        named = [move for move in view.legal if table.phase is Phase.DECLARATION and not isinstance(move, Call)]
        return next((move for move in named if move.contract == contract), None) or by_heuristics(view)

    return choose


@cache
def deals(each):
    """So many deals at each table, and one for each of its special contracts, its sans and its raspasy."""
    found = []
    for rules in TABLES:
        found += [played(rules, number, 0.12) for number in range(each)]
        rare = {contract.strain: contract for contract in reversed(rules.contracts) if not contract.trump}
        for number, contract in enumerate([*rare.values(), *[None] * 2 * rules.has_raspasy], each):
            found.append(played(rules, number, 0, heading_for(contract)))
    return found


def decisions(some):
    """Every position of some deals in which a seat has to move."""
    return [position for deal in some for position in deal.positions()[:-1]]


def typed(variant, hands, talon, moves, options=""):
    """The deal that these lines of a record make. The third seat deals."""
    lines = [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
    header = f"format: 1\nvariant: {variant}\n" + (f"options: {options}\n" if options else "")
    match = read("\n".join([header, "deal 1", "dealer: 3", *lines, f"talon: {talon}", f"moves: {moves}"])).match
    return match.deal or match.settled[-1].deal


def sentences(message):
    """A paragraph's messages, in order."""
    if message.text == "{facts} {conclusion}":
        return [sentence for _, part in message.arguments for sentence in sentences(part)]
    return [message]


def mentioned(value, kind):
    """Every argument of a kind, however deep in a message."""
    if isinstance(value, kind):
        return [value]
    parts = [part for _, part in value.arguments] if isinstance(value, Message) else value
    return [found for part in parts for found in mentioned(part, kind)] if isinstance(parts, list | tuple) else []
