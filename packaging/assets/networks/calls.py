"""Fits the call model, by which the bots read the calls, to deals among the simulated players of `players.py`.

The fit is by contrastive divergence. From the true layout of a position, the product's own walk wanders off under
the present weights, and the weights are moved in favour of where it began and against where it ended.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from assets.networks.players import Character, SimulatedPlayer
from assets.networks.values import Floats, save
from prefgui.bots.calls.table_model import TableModel, model_of
from prefgui.bots.heuristics.strength import declaring_tricks, forced_tricks
from prefgui.bots.masks import HOLDINGS, WHOLE_PACK, holdings
from prefgui.bots.registry import TEMPERAMENTS
from prefgui.bots.sampling.clues import Clue, clues
from prefgui.bots.sampling.knowledge import Layout, seats_of
from prefgui.bots.sampling.layout_walk import SHAPE, LayoutWalk
from prefgui.rules import PACK, VARIANTS, Cards, Deal, Phase, Rules, Suit, Table, preset
from prefgui.rules.cards import mask
from prefgui.rules.scoring import books

Whole = NDArray[np.int64]

UNITS, STEPS_IN_ONE = SHAPE
DEALS = 3_000  # for each share of a table
SHARES = {"austrian": 3, "balkan": 2, "croatian": 2, "danube": 2, "serbian": 6, "sochi": 6, "leningrad": 2, "prefa": 2}
ORDINARY_KEPT = 0.2  # the share of deals without a remarkable hand that are played, so that rare calls are met
RARITY = 0.5  # a contract and doubling that is n times as rare is shown n**RARITY times more often than it occurs
WITH_REPUTATION = 0.5  # the share of players who are known to be careful or bold
EARLIER = 0.08  # the chance that a position in the middle of the calls is an example too
STEPS, BATCH, ROUNDS, RATE = 2_500, 384, 5, 0.015
DECAY, RAREST_ROW = 2e-5, 8


class CallExample(NamedTuple):
    layout: Layout
    talon: int  # if it is shown
    clues: tuple[Clue, ...]
    group: object  # the contract and its doublings
    weight: float


def tables() -> Iterator[tuple[Rules, int]]:
    for variant in VARIANTS:
        yield preset(variant), SHARES.get(variant, 1)
    yield preset("balkan").changed(top="sans_uno_slam", contra=4), 2
    yield preset("sochi").changed(dummy=True, no_talon=True), 1


def _remarkable(hand: int) -> bool:
    longest = max(Suit, key=lambda suit: holdings(hand)[suit].bit_count())
    return declaring_tricks(hand, longest) > 7.2 or forced_tricks(hand) < 1.6


def dealt(model: TableModel, rng: Random) -> tuple[Deal, float]:
    """A new deal, and the number of deals that it stands for."""
    while True:
        pack = rng.sample(PACK, len(PACK))
        hands = tuple(tuple(pack[start : start + 10]) for start in (0, 10, 20))
        remarkable = any(_remarkable(mask(hand)) for hand in hands)
        if remarkable or rng.random() < ORDINARY_KEPT:
            deal = Deal.dealt(model.rules, model.table.dealer, Cards(hands, tuple(pack[30:])), model.table.standing)
            return deal, 1 if remarkable else 1 / ORDINARY_KEPT


def called(model: TableModel, deal: Deal, characters: Sequence[Character], rng: Random) -> list[Deal]:
    """The positions after each call, up to the first lead."""
    players = [SimulatedPlayer(model, seat, character, rng) for seat, character in enumerate(characters)]
    deal, deals = Deal(replace(deal.table, reputations=tuple(each.reputation for each in characters)), deal.cards), []
    while deal.table.turn is not None and deal.table.phase is not Phase.PLAY:
        deal = deal.apply(players[deal.table.turn].call(deal))
        deals.append(deal)
    return [deal for deal in deals if _cards_lie_still(deal.table)]


def _cards_lie_still(table: Table) -> bool:
    """False between the discard's start and the declaration, where only the declarer decides."""
    return table.declarer is None or table.contract is not None


@cache
def _shared(clue: Clue) -> Clue:
    """One object for all equal clues, to save memory."""
    return clue


def example_of(deal: Deal, weight: float) -> CallExample:
    table, cards = deal.table, deal.cards
    first, second, third = (mask(cards.hands[seat]) for seat in seats_of(table))
    shown, contract = table.talon_taken and table.rules.talon_shown, table.contract
    group = contract and (contract.trump is None and contract.strain, table.target, sum(table.doublings))
    layout = first, second, third, WHOLE_PACK ^ first ^ second ^ third
    told = tuple(map(_shared, clues(table, range(3), shown)))
    return CallExample(layout, mask(cards.talon) * shown, told, group, weight)


def _character(rng: Random) -> Character:
    character = Character.any(rng)
    return character.known_as(rng.choice(list(TEMPERAMENTS))) if rng.random() < WITH_REPUTATION else character


def positions(rules: Rules, deals: int, rng: Random) -> Iterator[tuple[Deal, float]]:
    """The end of the calls in so many deals, and some earlier positions, each with its weight."""
    model = model_of(Table.laid(rules, 2, books.opening(rules)))
    for _ in range(deals):
        deal, weight = dealt(model, rng)
        every = called(model, deal, [_character(rng) for _ in range(3)], rng)
        for position in [early for early in every[:-1] if rng.random() < EARLIER] + every[-1:]:
            yield position, weight


def _basis() -> Floats:
    """Each holding as a sum of features, so that like holdings learn together."""
    features: dict[object, int] = {}
    used = []
    for holding in range(HOLDINGS):
        length = holding.bit_count()
        names: list[object] = [("card", rank) for rank in range(8) if holding >> rank & 1]
        names += [("at least", least) for least in range(1, length + 1)]
        names += [("high", holding >> 4, min(length, 6)), ("low", holding & 15, min(length, 5))]
        used.append([features.setdefault(name, len(features)) for name in names])
    matrix = np.zeros((HOLDINGS, len(features)), np.float32)
    for holding, columns in enumerate(used):
        matrix[holding, columns] = [1] * (len(columns) - 2) + [0.5, 0.5]
    matrix -= matrix[[held for held in range(HOLDINGS) if held.bit_count() in (2, 3)]].mean(axis=0)
    return matrix


def _added_up(places: Whole, values: Floats, size: int) -> Floats:
    """For each of `size` places, the sum of the rows of `values` that go there."""
    columns = [np.bincount(places, column, size) for column in np.ascontiguousarray(values.T, np.float64)]
    return np.stack(columns, axis=1).astype(np.float32)


class CallFit:
    """The weights while they are fitted. Tables whose names differ only after a comma share most of theirs."""

    def __init__(self, data: Sequence[CallExample]) -> None:
        self._data, self._rng = data, np.random.default_rng(0)
        met = Counter(clue for example in data for clue in example.clues)
        times = Counter[str]()
        for clue, count in met.items():
            times.update(dict.fromkeys(clue.rows, count))
        self.row_names = [name for name, count in times.items() if count >= RAREST_ROW or name.endswith("|||")]
        self.table_names = sorted({name for clue in met for name in clue.tables})
        numbers, rows = {clue: at for at, clue in enumerate(met)}, {name: at for at, name in enumerate(self.row_names)}
        self._clues = [np.array([numbers[clue] for clue in example.clues]) for example in data]
        self._rows = [np.array([rows[name] for name in clue.rows if name in rows]) for clue in met]
        self._tables = np.array([[self.table_names.index(name) for name in clue.tables] for clue in met])
        self._subjects = np.array([clue.subject for clue in met])
        stems = sorted({name.partition(",")[0] for name in self.table_names})
        shared = [[name.partition(",")[0] == stem for stem in stems] for name in self.table_names]
        self._mix = np.hstack([np.array(shared), np.diag([0.5 * ("," in name) for name in self.table_names])])
        self._mix, self._basis = self._mix.astype(np.float32), _basis()
        self.features = self._rng.normal(0, 0.1, (self._mix.shape[1], self._basis.shape[1], UNITS)).astype(np.float32)
        self.features[len(stems) :] = 0
        self.rows = np.zeros((len(rows), 2 * UNITS), np.float32)
        self.rows[[name.endswith("|||") for name in self.row_names], UNITS:] = -0.3

    def holdings(self) -> Floats:
        """By table and holding, a row of weights."""
        tables: Floats = self._basis @ np.tensordot(self._mix, self.features, 1)
        return tables.reshape(-1, UNITS)

    def _wandered(self, chosen: Whole, clues: Whole, weights: Floats, tables: Floats) -> list[Layout]:
        whole, rng = np.rint(tables * STEPS_IN_ONE).astype(np.intc).ravel(), self._rng
        told = zip(
            self._subjects[clues].tolist(),
            (self._tables[clues] * HOLDINGS * UNITS).tolist(),
            np.rint(weights * STEPS_IN_ONE).astype(int).tolist(),
            strict=True,
        )
        ends = []
        for number, seed in zip(chosen.tolist(), rng.integers(1 << 30, size=len(chosen)).tolist(), strict=True):
            example = self._data[number]
            may = WHOLE_PACK, WHOLE_PACK ^ example.talon, WHOLE_PACK ^ example.talon, WHOLE_PACK
            walk = LayoutWalk(seed, example.layout, may, (0, 0, 0, 0), example.talon, whole)  # type: ignore[arg-type]
            for _ in example.clues:
                walk.add_clue(*next(told))
            if seed % 16 == 0:  # from afar, to find any likely-looking layouts that no deal comes near
                walk.walk(3, 0)
                walk.walk(4 * ROUNDS)
            ends.append(walk.walk(ROUNDS))
        return ends

    def slopes(self, chosen: Whole) -> tuple[Floats, Floats]:
        """The gradient of the log likelihood of these examples, by `features` and by `rows`."""
        clues = np.concatenate([self._clues[number] for number in chosen])
        owners = np.repeat(np.arange(len(chosen)), [len(self._clues[number]) for number in chosen])
        kinds, kind_of = np.unique(clues, return_inverse=True)
        rows, lengths = np.concatenate([self._rows[kind] for kind in kinds]), [len(self._rows[kind]) for kind in kinds]
        weights = np.add.reduceat(self.rows[rows], np.cumsum([0, *lengths[:-1]]))[kind_of]
        tables, talons = self.holdings(), np.array([self._data[number].talon for number in chosen])
        by_table, by_clue = np.zeros_like(tables), np.zeros_like(weights)
        true = [self._data[number].layout for number in chosen]
        for sign, layouts in (1, np.array(true)), (-1, np.array(self._wandered(chosen, clues, weights, tables))):
            twelve = layouts[:, 0] | layouts[:, 3]
            hands = np.column_stack([layouts[:, :3], twelve & ~talons, twelve])[owners, self._subjects[clues]]
            places = self._tables[clues] * HOLDINGS + (hands[:, None] >> 8 * np.arange(4) & 255)
            hidden = np.maximum(weights[:, :UNITS] + tables[places].sum(axis=1), 0)
            inner = weights[:, UNITS:] * (hidden > 0)
            by_clue += sign * np.hstack([inner, hidden])
            by_table += sign * _added_up(places.T.ravel(), np.tile(inner, (4, 1)), len(tables))
        by_kind = _added_up(kind_of, by_clue, len(kinds))
        by_row = _added_up(rows, np.repeat(by_kind, lengths, axis=0), len(self.rows))
        by_feature = np.tensordot(self._mix.T, self._basis.T @ by_table.reshape(-1, HOLDINGS, UNITS), 1)
        return (by_feature / len(chosen)).astype(np.float32), (by_row / len(chosen)).astype(np.float32)

    def run(self, steps: int) -> None:
        """By Adam with weight decay."""
        common = Counter[object]()
        for example in self._data:
            common[example.group] += round(example.weight)
        shares = np.cumsum([example.weight / (common[example.group] + 100) ** RARITY for example in self._data])
        parts = self.features, self.rows
        means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
        for step in range(1, steps + 1):
            slopes = self.slopes(np.searchsorted(shares, self._rng.random(BATCH) * shares[-1]))
            rate = RATE * min(step / 100, 1 - step / steps)
            for part, slope, mean, square, pace in zip(parts, slopes, means, squares, (1, 0.3), strict=True):
                slope -= DECAY / pace**2 * part
                mean += 0.2 * (slope - mean)
                square += max(0.003, 1 / step) * (slope * slope - square)
                part += pace * rate * mean / (np.sqrt(square) + 1e-4)
                for small in part, mean, square:
                    small[np.abs(small) < 1e-15] = 0  # subnormal numbers are very slow

    def fitted(self) -> dict[str, Any]:
        tables = np.rint(self.holdings() * STEPS_IN_ONE).astype(int).reshape(len(self.table_names), -1).tolist()
        rows = np.rint(self.rows * STEPS_IN_ONE).astype(int).tolist()
        return {
            "tables": dict(zip(self.table_names, tables, strict=True)),
            "rows": {name: row for name, row in zip(self.row_names, rows, strict=True) if any(row)},
        }


def fit_calls(folder: Path, deals: int = DEALS, steps: int = STEPS) -> None:
    data = [
        example_of(*position)
        for number, (rules, share) in enumerate(tables())
        for position in positions(rules, share * deals, Random(f"calls {number}"))
    ]
    print(f"calls: {len(data)} positions", flush=True)
    fit = CallFit(data)
    fit.run(steps)
    save(folder, "calls", fit.fitted())
