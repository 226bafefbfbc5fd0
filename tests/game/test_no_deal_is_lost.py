"""Random lives of one home: several copies, new, opened and abandoned matches, undo, kills and failing writes."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from prefgui import records
from prefgui.game import archive, autosave
from prefgui.game.game import Game, progress
from prefgui.game.match_store import MatchStore
from prefgui.game.real_table import RealTable, RealTableStore
from prefgui.game.record_store import UnsavedPlay
from prefgui.game.settings import Settings
from prefgui.rules import Refusal, preset
from tests.game.evenings import NAMES, next_deal
from tests.game.stages import full_disk, kill, move, new_game, play, read_only_disk


class Killed(BaseException):
    pass


def killed_at(step):
    """The process dies just before it replaces or deletes a file for the `step`th time, counting from 0."""
    steps, stack = iter(range(step, -99, -1)), ExitStack()

    def mortal(real):
        def act(*arguments):
            if next(steps) <= 0:
                raise Killed
            return real(*arguments)

        return act

    for name in ("replace", "unlink"):
        stack.enter_context(patch.object(Path, name, mortal(getattr(Path, name))))
    return stack


def deals_of(record):
    """Each finished deal, with its match and the way there."""
    moves = tuple(settled.deal.cardless or settled.deal.moves for settled in record.match.settled)
    return {(record.date, record.number, moves[:count]) for count in range(1, len(moves) + 1)}


@cache
def deals_in(text):
    return deals_of(records.read(text))


class Household:
    """`owed` has the deals that the player was given to believe are safe."""

    def __init__(self, seed):
        self.rng, self.copies, self.owed, self.saves = Random(seed), [], set(), []

    def weights(self):
        weights = {self.launch: 2, self.finish_deal: 8, self.moves: 2, self.undo: 2, self.new: 2, self.open: 3}
        return weights | {self.resume: 2, self.stop: 1, self.quit: 1, self.kill: 1}

    def step(self):
        rng = self.rng
        weights = self.weights()
        action = rng.choices(list(weights), list(weights.values()))[0] if self.copies else self.launch
        store = rng.choice(self.copies) if self.copies else None
        running = len(self.copies)
        faults = [full_disk("history"), full_disk("autosave"), full_disk("history", "autosave"), read_only_disk()]
        try:
            with rng.choice([*faults, *[ExitStack()] * 7, None]) or killed_at(rng.randrange(4)):
                action(store)
        except Killed:
            for each in self.copies[running:] if action == self.launch else [store]:
                self.kill(each)
        for each in self.copies:
            if not each.unsaved:
                self.owed |= deals_of(each.record)

    def launch(self, _):
        if len(self.copies) < 3:
            store = MatchStore(Settings())
            self.copies.append(store)
            if not progress(store.game.record).begun:
                store.start(self.fresh(), abandon=True)  # with seeded cards
            store.save()

    def fresh(self):
        return new_game(self.rng.randrange(10**6), deals=3)

    def finish_deal(self, store):
        if not store.game.over:
            play(store.game, len(store.game.match.settled) + 1, self.rng.random())
            self.saves += [] if store.game.over else [store.game.record]
            store.save()

    def moves(self, store):
        for _ in range(3):
            if not store.game.over:
                move(store.game, self.rng)
                store.save()

    def undo(self, store):
        before = deals_of(store.game.record)
        store.game.undo()
        self.owed -= before - deals_of(store.game.record)
        store.save()

    def stop(self, store):
        if store.game.deal.finished and not store.game.over:
            store.game.stop()
            store.save()

    def switch(self, store, change):
        record = store.record
        try:
            change(discard=False)
        except UnsavedPlay:
            if self.rng.random() < 0.5:
                change(discard=True)
        else:
            self.owed |= deals_of(record) if store.record is not record else set()

    def new(self, store, game=None):
        game, abandon = game or self.fresh(), self.rng.random() < 0.6
        self.switch(store, lambda discard: store.start(game, abandon, discard))

    def open(self, store):
        if self.saves:
            self.new(store, Game(self.rng.choice(self.saves[-3:])))

    def resume(self, store):
        if waiting := store.waiting():
            match = self.rng.choice(waiting)
            self.switch(store, lambda discard: store.resume(match, discard))

    def quit(self, store):
        if not store.unsaved:  # or else the window asks
            store.close()
            self.copies.remove(store)

    def kill(self, store):
        kill(store)
        self.copies.remove(store)


class Club(Household):
    """Keeps the score of real tables. A deal stops being owed only when the keeper corrects it or takes it back."""

    def __init__(self, seed):
        super().__init__(seed)
        self.withdrawn = set()  # another running copy may still show them

    def step(self):
        super().step()
        self.owed -= self.withdrawn

    def weights(self):
        weights = {self.launch: 2, self.enter: 14, self.correct: 3, self.take_back: 2, self.put_back: 1, self.new: 2}
        return weights | {self.open: 2, self.amend: 2, self.resume: 2, self.stop: 2, self.quit: 1, self.kill: 1}

    def launch(self, _):
        if len(self.copies) < 3:
            self.copies.append(store := RealTableStore())
            if not store.started:
                store.start(self.fresh(), abandon=True)

    def fresh(self):
        table = RealTable.new(preset("sochi").changed(deals=4), NAMES[:3])
        table.record = replace(table.record, date=f"2026-03-01T19:30:00.{self.rng.randrange(10**6):06}")
        return table

    def enter(self, store):
        if not store.record.over:
            store.table.enter(next_deal(store.record.match, self.rng))
            self.saves += [] if store.record.over else [store.record]
            store.save()

    def changed(self, table, change):
        before = deals_of(table.record)
        with suppress(Refusal):
            change()
        after = deals_of(table.record)
        self.withdrawn = (self.withdrawn | (before - after)) - (after - before)

    def corrected(self, table):
        if table.match.settled:
            index = self.rng.randrange(len(table.match.settled))
            deal = next_deal(table.match.before(index), self.rng)
            self.changed(table, lambda: table.correct(index, deal))
        return table

    def correct(self, store):
        self.corrected(store.table)
        store.save()

    def take_back(self, store):
        self.changed(store.table, store.table.take_back)
        store.save()

    def put_back(self, store):
        self.changed(store.table, store.table.put_back)
        store.save()

    def stop(self, store):
        if store.record.stopped:
            store.table.go_on()
        elif store.at_stake:
            store.table.stop()
        store.save()

    def open(self, store):
        if self.saves:
            self.new(store, RealTable(self.rng.choice(self.saves[-3:])))

    def amend(self, store):
        """Correct a match of the history."""
        if kept := sorted(archive.folder().glob("*.pref")):
            record = records.load(self.rng.choice(kept))
            table = self.corrected(RealTable(record))
            self.switch(store, lambda discard: store.start(table, False, discard, corrects=record))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("kind", "slots", "new_store"),
    [(Household, autosave.MATCH, lambda: MatchStore(Settings())), (Club, autosave.REAL_TABLE, RealTableStore)],
    ids=["matches", "real tables"],
)
def test_every_finished_deal_stays_in_the_history_or_a_resumable_match(kind, slots, new_store, seed):
    household = kind(seed)
    for step in range(120):
        household.step()
        files = [*archive.folder().glob("*.pref"), *(slot.path for slot in autosave.filled_slots(slots))]
        on_disk = set().union(*(deals_in(path.read_text(encoding="utf-8")) for path in files))
        assert household.owed <= on_disk, f"step {step}"

    for store in list(household.copies):
        household.kill(store)
    store = new_store()
    store.save()
    reachable = [store.record, *(match.record for match in store.waiting())]
    reachable += map(records.load, archive.folder().glob("*.pref"))
    assert len(household.owed) > 10
    assert household.owed <= set().union(*map(deals_of, reachable))
    assert not store.take_problems()
