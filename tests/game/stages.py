"""Stages and branches of one match, kills and failing disks."""

import errno
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from prefgui.game.game import Game
from prefgui.records import Player, Record
from prefgui.rules import Call, Match, Phase, preset

PLAYERS = (Player("Vera"), Player("Anna", "beginner"), Player("Bruno", "beginner"))


def new_game(number=1, deals=4):
    rules = preset("austrian").changed(deals=deals)
    return Game(Record(Match.start(rules), PLAYERS, number, f"2026-03-01T19:30:00.{number:06}"))


def move(game, rng):
    """One random move, with bids kept low; or the next deal."""
    if game.deal.finished:
        game.deal_next()
        return
    moves = [each for each in game.deal.legal_moves() if each is not Call.CONCEDE]
    game.play(rng.choice(moves[:3] if game.deal.table.phase is Phase.AUCTION else moves))


def play(game, deals, seed=0):
    """Until so many deals are finished in all."""
    rng = Random(seed)
    while len(game.match.settled) < deals:
        move(game, rng)
    return game


def earlier(record, deals):
    """The record as it was after so many deals."""
    settled = record.match.settled[:deals]
    return replace(record, match=Match(record.match.rules, settled[-1].standing, settled), stopped=False)


def kill(store):
    """The system frees a dead process's lock."""
    if store._slot:
        store._slot.unlock()


@contextmanager
def full_disk(*folders):
    """No file can be written in folders of these names."""
    real = Path.replace

    def failing(source, target):
        if Path(target).parent.name in folders:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(source, target)

    with patch.object(Path, "replace", failing):
        yield


def read_only_disk():
    """Neither a lock nor a file can be made, whoever runs the tests."""
    return patch.object(Path, "mkdir", side_effect=OSError(errno.EROFS, "Read-only file system"))
