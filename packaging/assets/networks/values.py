"""Fits the value networks, which the bots' calls rely on.

Random deals are labelled by the open-card solver, and raspasy by the rules of thumb playing it out. A tenth of the
examples is held out of the fit. The log loss on those is printed, for the new network and the one in resources/bots.
"""

import gzip
import json
import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prefgui.bots import heuristics
from prefgui.bots.calls import value_network as shape
from prefgui.bots.calls.play_kinds import PlayConditions, PlayKind, likely_discards, solved, solver_for
from prefgui.bots.calls.value_network import SCALE, WIDTH, ValueNetwork, hand_rows, layout_rows
from prefgui.rules import PACK, TRICKS, Call, Match, preset, shuffled
from prefgui.rules.cards import mask

Floats = NDArray[np.float32]

DEALS = {"trumps": 120_000, "sans": 40_000, "misere": 30_000, "slam": 60_000, "uno": 12_000, "row": 25_000}
PLAYED_OUT = {"trumps": 24_000, "sans": 8_000}
VALUE_NETWORKS = (*DEALS, "raspasy")
RASPASY_DEALS = 5_000
# How strongly the declarer's cards lean to the high ranks, so that hands worth bidding are common.
LEANING = {
    "trumps": (-0.03, 0.25), "sans": (0.0, 0.45), "misere": (-0.7, -0.05), "slam": (0.2, 0.9), "uno": (-0.5, 0.0),
    "row": (0.0, 0.45),
}  # fmt: skip
STEPS, BATCH = 4000, 256
DECAY = {"layout": 50, "split": 150}  # the networks with many rows need more


class TrainingExample(NamedTuple):
    rows: list[int]
    score: int
    best: int  # the highest score that there could have been
    offset: float = 0  # added to the network's centre


def dealt(name: str, rng: random.Random, exchanged: bool) -> tuple[PlayKind, int, list[int]]:
    """A kind of play, the declarer's twelve or ten cards, and the other cards shuffled."""
    leaning, suits = rng.uniform(*LEANING[name]), [rng.gauss(0, 0.3) for _ in range(4)]
    pack = sorted(range(32), key=lambda card: rng.gauss(-leaning * (card & 7) + suits[card >> 3], 1))
    hand, rest = mask(pack[: TRICKS + 2 * exchanged]), pack[TRICKS + 2 * exchanged :]
    rng.shuffle(rest)
    lengths = [(hand >> 8 * suit & 255).bit_count() ** 4 + 1 for suit in range(4)]
    return PlayKind(name, rng.choices(range(4), lengths)[0] if name == "trumps" else None), hand, rest


def any_conditions(rng: random.Random) -> PlayConditions:
    return PlayConditions(rng.choice((0, 0, 1, 2)), rng.random() < 0.65, rng.random() < 0.8, rng.random() < 0.2)


def solved_examples(name: str, rng: random.Random) -> tuple[list[TrainingExample], list[TrainingExample]]:
    """For the network that sees the declarer's hand, and for the one that sees every hand."""
    own, every = [], []
    for _ in range(DEALS[name]):
        conditions = any_conditions(rng)
        kind, hand, rest = dealt(name, rng, conditions.exchanged)
        if conditions.exchanged:
            hand ^= rng.choice(likely_discards(kind, hand))
        hands = [hand, mask(rest[:TRICKS]), mask(rest[TRICKS : 2 * TRICKS])]
        score = solved(kind, hands, conditions)
        own.append(TrainingExample(hand_rows(hand, kind.trump) + conditions.rows, score, kind.top_score))
        if kind.ordinary:
            every.append(TrainingExample(layout_rows(hands, kind.trump) + conditions.rows, score, TRICKS))
            if rng.random() < 0.6:
                conditions = conditions._replace(leader=min(conditions.leader, 1))
                score = solved(kind, hands[:2], conditions)
                every.append(TrainingExample(layout_rows(hands[:2], kind.trump) + conditions.rows, score, TRICKS))
    return own, every


def exchanged(rate: ValueNetwork, kind: PlayKind, hand: int, conditions: PlayConditions) -> tuple[float, int]:
    """The expected score of the best ten of twelve cards, and those ten."""
    rows = conditions._replace(exchanged=True).rows
    kept = (hand ^ discard for discard in likely_discards(kind, hand))
    return max((rate(hand_rows(ten, kind.trump) + rows).centre, ten) for ten in kept)


def talon_effect(name: str, rate: ValueNetwork, rng: random.Random) -> list[float]:
    """A straight line from a hand's centre to its centre after an exchange, and the spread about that line."""
    before, after = [], []
    for _ in range(4000):
        conditions = any_conditions(rng)._replace(exchanged=False)
        kind, hand, rest = dealt(name, rng, False)
        before.append(rate(hand_rows(hand, kind.trump) + conditions.rows).centre)
        after.append(exchanged(rate, kind, hand | mask(rest[:2]), conditions)[0])
    slope, base = np.polyfit(before, after, 1)
    deviation = np.std(np.array(after) - slope * np.array(before))
    return [round(float(value), 3) for value in (base, slope, deviation * 3**0.5 / np.pi)]


def played_out(kind: PlayKind, hands: list[int], conditions: PlayConditions, tricks: int) -> list[int]:
    """Each hand's tricks in best play. Among equal cards a player leads high, wins cheaply and spares the partner."""
    solver, leader, won, hands = solver_for(kind, conditions), conditions.leader, [0, 0, 0], list(hands)
    trump = None if kind.trump is None else PACK[8 * kind.trump].suit
    for _ in range(TRICKS):
        trick: list[int] = []
        winner, top = leader, PACK[0]
        for seat in (leader, (leader + 1) % 3, (leader + 2) % 3):
            keeps = solver.cards_at_least(hands, leader, trick, tricks - won[0] + (seat != 0))
            cards = sorted((PACK[card] for card in keeps if keeps[card] == (seat == 0)), key=lambda card: card.rank)
            winners = [card for card in cards if card.beats(top, trump)]
            spares = seat and winner and len(trick) == 2
            card = cards[-1] if not trick else winners[0] if winners and not spares else cards[0]
            if not trick or card in winners:
                winner, top = seat, card
            trick.append(int(card))
            hands[seat] ^= 1 << card
        won[leader := winner] += 1
    return won


def defence_examples(
    name: str, rate: ValueNetwork, rng: random.Random
) -> tuple[list[TrainingExample], list[TrainingExample]]:
    """Against hands that would be declared: how the defenders' tricks divide, and what one hand alone promises."""
    split, single = list[TrainingExample](), list[TrainingExample]()
    while len(split) < PLAYED_OUT[name]:
        conditions = any_conditions(rng)._replace(exchanged=True)
        kind, hand, rest = dealt(name, rng, True)
        centre, hand = exchanged(rate, kind, hand, conditions)
        if not rng.uniform(4.5, 6.2) < centre < rng.uniform(7, 10):
            continue
        hands = [hand, mask(rest[:TRICKS]), mask(rest[TRICKS:])]
        _, first, second = played_out(kind, hands, conditions, solved(kind, hands, conditions, round(centre)))
        if both := first + second:
            split.append(TrainingExample(layout_rows(hands, kind.trump) + conditions.rows, first, both, both / 2))
        single += [TrainingExample(hand_rows(hands[1], kind.trump), first, TRICKS)]
        single += [TrainingExample(hand_rows(hands[2], kind.trump), second, TRICKS)]
    return split, single


def raspasy_examples() -> Iterator[TrainingExample]:
    start = Match.start(preset("sochi"))
    for number in range(RASPASY_DEALS):
        cards = shuffled(0, number, 3, 2)
        deal = start.dealt(2, cards).deal
        assert deal is not None
        deal = deal.apply(Call.PASS).apply(Call.PASS).apply(Call.PASS)
        while not deal.finished:
            legal = deal.legal_moves()
            deal = deal.apply(heuristics.advise(deal.view(deal.table.decider)).move if len(legal) > 1 else legal[0])
        for place in range(3):
            yield TrainingExample([*hand_rows(mask(cards.hands[place]), None), place], deal.table.won[place], TRICKS)


def basis(rows: int, low_cards: bool) -> Floats:
    """Each row as a sum of features, so that like holdings learn together: cards, length, and length by honours."""
    features: dict[tuple[object, ...], int] = {}
    used = []
    for row in range(rows):
        block, holding = divmod(row - shape.CIRCUMSTANCES, 256)
        length, honours = holding.bit_count(), holding & 15 if low_cards else holding >> 4
        names: list[tuple[object, ...]] = [(row,)]
        if shape.CIRCUMSTANCES <= row < shape.LENGTHS:
            names = [(block, "card", rank) for rank in range(8) if holding >> rank & 1]
            names += [(block, "length", length), (block, "honours", honours, min(length, 6))]
        used.append([features.setdefault(name, len(features)) for name in names])
    matrix = np.zeros((rows, len(features)), np.float32)
    for row, columns in enumerate(used):
        matrix[row, columns] = 1
    return matrix


def log_loss(outputs: Floats, labels: Floats) -> tuple[float, Floats]:
    """The mean negative log likelihood, and its gradient by the centre and by the logarithm of the spread."""
    score, best, offset = labels.T
    centre, spread = outputs[:, 0] + offset, np.exp(outputs[:, 1])
    high, low = (score + 0.5 - centre) / spread, (score - 0.5 - centre) / spread
    upper = np.where(score < best, 0.5 + 0.5 * np.tanh(high / 2), 1)
    lower = np.where(score > 0, 0.5 + 0.5 * np.tanh(low / 2), 0)
    chance, rise, fall = upper - lower + 1e-5, upper * (1 - upper), lower * (1 - lower)
    gradient = np.stack([(rise - fall) / spread, rise * high - fall * low], axis=1) / chance[:, None]
    return float(-np.log(chance).mean()), gradient / len(labels)


def shipped_loss(name: str, examples: Sequence[TrainingExample]) -> float:
    """The log loss of the network now in resources/bots, or NaN if there is none."""
    try:
        estimates = [shape.network(name)(example.rows) for example in examples]
    except FileNotFoundError:
        return math.nan
    outputs = np.array([(centre, math.log(spread)) for centre, spread in estimates], np.float32)
    return log_loss(outputs, np.array([example[1:] for example in examples], np.float32))[0]


def fitted(name: str, examples: Sequence[TrainingExample]) -> dict[str, Any]:
    """By Adam with weight decay, which is the stronger the fewer examples there are."""
    rng = np.random.default_rng(0)
    layout = any(row >= shape.FIRST for row in examples[0].rows)
    features = basis(shape.ALL_ROWS if layout else shape.FIRST, name.startswith(("misere", "uno", "raspasy")))
    counts = features.astype(np.uint8)
    inputs = np.array([counts[example.rows].sum(axis=0, dtype=np.uint8) for example in examples])
    labels = np.array([example[1:] for example in examples], np.float32)
    decay = DECAY.get(name.partition("-")[2], 25) / len(examples)
    held, yes_or_no = len(examples) // 10, labels[:, 1].max() == 1
    rows = rng.normal(0, 0.05, (features.shape[1], WIDTH)).astype(np.float32)
    weights = (rng.normal(0, 0.1, (WIDTH, 2)) * [1, 0]).astype(np.float32)
    bias = np.full(WIDTH, 0.1, np.float32)
    offsets = np.array([(labels[:, 0] - labels[:, 2]).mean(), 0], np.float32)
    parts = [rows, weights, bias, offsets]
    means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
    for step in range(1, STEPS + 1):
        chosen = rng.integers(held, len(examples), BATCH)
        batch = inputs[chosen].astype(np.float32)
        hidden = np.maximum(batch @ rows + bias, 0)
        gradient = log_loss(hidden @ weights + offsets, labels[chosen])[1]
        if yes_or_no:
            gradient[:, 1] = 0  # two outcomes cannot tell a spread from a centre
        inner = gradient @ weights.T * (hidden > 0)
        slopes = [batch.T @ inner + decay * rows, hidden.T @ gradient + decay * weights, inner.sum(0), gradient.sum(0)]
        rate = 0.008 * min(step / 200, 1 - step / STEPS)
        for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.005, 1 / step) * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-6)
            part[np.abs(part) < 1e-8] = 0  # subnormal numbers are very slow
    outputs = np.maximum(inputs[: 2 * held].astype(np.float32) @ rows + bias, 0) @ weights + offsets
    score, best, offset = labels[:held].T
    error = np.sqrt(np.mean((np.clip(outputs[:held, 0] + offset, 0, best) - score) ** 2))
    unseen, seen = (log_loss(outputs[at : at + held], labels[at : at + held])[0] for at in (0, held))
    losses = (
        f"{unseen:.3f} (on fitted examples {seen:.3f}; the shipped network {shipped_loss(name, examples[:held]):.3f})"
    )
    print(f"{name}: {len(examples)} examples, held-out log loss {losses}, error {error:.2f}", flush=True)
    return {
        "rows": np.rint(features @ rows * SCALE).astype(int).tolist(),
        "bias": np.rint(bias * SCALE).astype(int).tolist(),
        "weights": weights.T.astype(float).round(4).tolist(),
        "offsets": offsets.astype(float).round(4).tolist(),
    }


def save(folder: Path, name: str, network: dict[str, Any]) -> None:
    text = json.dumps(network, separators=(",", ":"))
    (folder / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def fit_values(name: str, folder: Path) -> None:
    if name == "raspasy":
        save(folder, name, fitted(name, list(raspasy_examples())))
        return
    own, every = solved_examples(name, random.Random(name))
    hand = fitted(name, own)
    rate = ValueNetwork(hand)
    save(folder, name, hand | {"talon": talon_effect(name, rate, random.Random(1))})
    if every:
        split, single = defence_examples(name, rate, random.Random(2))
        for part, examples in {"layout": every, "split": split, "defender": single}.items():
            save(folder, f"{name}-{part}", fitted(f"{name}-{part}", examples))
