"""Fits the trick counts of prefgui/bots/heuristics/strength.py to the beginner's own play. Needs numpy.

    python -m assets.networks.trick_counts [--deals N]  (in packaging/)

It prints the weights for the honours and for the lengths, first of the trumps and then of the other suits.
"""

import argparse
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from prefgui.bots.heuristics import advise, strength
from prefgui.bots.masks import holdings
from prefgui.rules import Bid, Call, Card, Contract, Deal, Declare, Discard, Match, Phase, Suit, preset, shuffled
from prefgui.rules.cards import mask

HONOURS, LENGTHS = len(strength.Honours._fields), 9
RIDGE = 8  # the pull towards the present weights, which steadies the rare lengths


class CountedHand(NamedTuple):
    features: list[float]
    tricks: int


def arranged(number: int, sans: bool) -> Deal:
    """A deal ready for play, declared by a hand that is the best or near it, so that weak contracts occur too."""
    rng, lead = Random(number), "declarer" if number % 2 else "left" if number % 4 else "forehand"
    rules = preset("balkan").changed(top="sans", drop=False, concede="no", lead=lead)
    deal = Match.start(rules).dealt(2, shuffled(11, number, 3, 2)).deal
    assert deal is not None
    contracts = [contract for contract in rules.contracts if contract.ordinary and (contract.trump is None) == sans]
    worths = [max(strength.hand_strength(hand, contract) for contract in contracts) for hand in deal.cards.hands]
    seat = max(range(3), key=lambda seat: worths[seat] + rng.gauss(0, 0.5))
    while deal.table.phase is Phase.AUCTION:
        deal = deal.apply(Bid(rules.contracts[0]) if deal.table.turn == seat else Call.PASS)
    hand = deal.cards.hands[seat]

    def count(plan: tuple[Contract, tuple[Card, Card]]) -> float:
        contract, pair = plan
        kept = strength.declaring_tricks(mask(hand) ^ mask(pair), contract.trump)
        return kept - 0.01 * sum(card.rank for card in pair) + rng.gauss(0, 0.04)

    contract, pair = max(((contract, pair) for contract in contracts for pair in combinations(hand, 2)), key=count)
    return deal.apply(Discard.of(*pair)).apply(Declare(contract))


def suit_features(held: int) -> list[float]:
    return [*strength.honours(held), *(held.bit_count() == length for length in range(LENGTHS))]


def hand_features(cards: int, trump: Suit | None) -> list[float]:
    """Of the trumps, then of the other suits together."""
    sums = np.zeros((2, HONOURS + LENGTHS))
    for suit, held in enumerate(holdings(cards)):
        sums[int(suit != trump)] += suit_features(held)
    return [float(total) for total in sums.flat]


def examples(deals: int, sans: bool) -> tuple[list[CountedHand], list[CountedHand]]:
    """The declarers' and the defenders'. The last feature is whether the declarer leads."""
    declaring, defending = list[CountedHand](), list[CountedHand]()
    for number in range(deals):
        start = end = arranged(number, sans)
        while not end.finished:
            end = end.apply(advise(end.view(end.table.decider)).move)
        table = start.table
        for seat, hand in enumerate(start.cards.hands):
            features = [*hand_features(mask(hand), table.trump), table.turn == table.declarer]
            (declaring if seat == table.declarer else defending).append(CountedHand(features, end.table.won[seat]))
    return declaring, defending


def fit(name: str, seen: list[CountedHand], *present: tuple[float, ...]) -> None:
    basis = np.array([suit_features(held) for held in range(256)], float)
    prior = np.concatenate([*(np.linalg.lstsq(basis, np.array(table))[0] for table in present), [0]])
    x, y = np.array([example.features for example in seen]), np.array([example.tricks for example in seen])
    weights = prior + np.linalg.solve(x.T @ x + RIDGE * np.eye(len(prior)), x.T @ (y - x @ prior))
    print(f"{name}: spread {np.std(y - x @ weights):.2f}, declarer's lead {weights[-1]:.2f}")
    for part in weights[:-1].round(2).reshape(2, -1).tolist():
        print("   ", tuple(part[:HONOURS]), tuple(part[HONOURS:]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the beginner's trick counts.")
    parser.add_argument("--deals", type=int, default=4000)
    deals = parser.parse_args().deals
    declaring, defending = examples(deals, sans=False)
    fit("declaring", declaring, strength.TRUMPS, strength.SIDE_SUIT)
    fit("defending", defending, strength.AGAINST_TRUMPS, strength.AGAINST_SIDE_SUIT)
    declaring, defending = examples(deals // 2, sans=True)
    fit("declaring sans", declaring, strength.NO_TRUMPS, strength.NO_TRUMPS)
    fit("defending sans", defending, strength.AGAINST_NO_TRUMPS, strength.AGAINST_NO_TRUMPS)


if __name__ == "__main__":
    main()
