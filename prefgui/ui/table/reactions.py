"""How the players take the latest move. It is worked out from the public table alone, so it can give nothing away."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from prefgui.rules import TRICKS, Call, Card, Declare, Message, Rank, Table, tricks_needed
from prefgui.rules.table import put
from prefgui.ui.table.portraits import DISMAYED, PLEASED

_MADE = (Message("That will do."), Message("Home and dry."), Message("Just as planned."))
_FAILED = (Message("Oh dear."), Message("That went wrong."), Message("Too bold of me."))
_ADMIRING = (Message("Well played."), Message("Nothing to be done."))
_GLOATING = (Message("Got you!"), Message("Not this time."))
_ACE_RUFFED = (Message("My ace!"), Message("Ouch."))
_SAFE = (Message("That’s my share."), Message("Phew."))
_UNWANTED = (Message("Mine again?"), Message("I didn’t want that."))


class Reaction(NamedTuple):
    mood: str
    remark: Message | None = None


def _verdict(table: Table) -> bool | None:
    if table.declarer is None or table.contract is None:
        return None
    if table.agreed:
        return table.made
    if table.lost:
        return False
    if table.exact:
        return True if len(table.tricks) == TRICKS else None
    return True if (table.run if table.in_a_row else table.won[table.declarer]) >= table.target else None


def contract_decided(table: Table) -> bool | None:
    """True once the tricks taken make the contract, False once they beat it."""
    return _verdict(table) if any(table.won) else None


def _before_last_trick(table: Table) -> Table:
    winner = table.tricks[-1].winner
    return replace(table, tricks=table.tricks[:-1], won=put(table.won, winner, table.won[winner] - 1), ending=None)


def trick_just_ended(table: Table) -> bool:
    return bool(table.tricks) and not table.agreed and table.history[-1].move == table.tricks[-1].plays[-1].card


def decided_by_last_trick(table: Table) -> bool | None:
    """As `contract_decided`, but only if the move just made completed the trick that decided it."""
    if not trick_just_ended(table) or _verdict(_before_last_trick(table)) is not None:
        return None
    return _verdict(table)


def reactions(table: Table, bots: frozenset[int]) -> dict[int, Reaction]:
    """By seat. At most one of the `bots` speaks, and most moves draw no reaction at all."""
    if not table.history:
        return {}
    luck = crc32(repr([str(act.move) for act in table.history]).encode())  # the same whenever the position is shown
    wanted = _feelings(table, luck)
    speakers = [seat for seat, (_, remarks) in wanted.items() if seat in bots and remarks]
    speaker = speakers[luck % len(speakers)] if speakers else None
    return {
        seat: Reaction(mood, remarks[luck // 7 % len(remarks)] if seat == speaker else None)
        for seat, (mood, remarks) in wanted.items()
        if seat in bots
    }


def _feelings(table: Table, luck: int) -> dict[int, tuple[str, tuple[Message, ...]]]:
    """Each seat's mood, and what it might say."""
    move, declarer = table.history[-1].move, table.declarer
    if move is Call.CONTRA and declarer is not None:
        return {declarer: (DISMAYED, ())}
    if isinstance(move, Declare) and not move.contract.ordinary and declarer is not None:
        return {declarer: (PLEASED, ())}
    if not isinstance(move, Card) or not trick_just_ended(table):
        return {}
    trick, made = table.tricks[-1], decided_by_last_trick(table)
    if made is not None and declarer is not None:
        theirs = (DISMAYED, _ADMIRING) if made else (PLEASED, _GLOATING)
        others = {seat: theirs for seat in table.playing if seat != declarer}
        return others | {declarer: (PLEASED, _MADE) if made else (DISMAYED, _FAILED)}
    now_and_then = luck // 64 % 3 == 0
    if table.raspasy:
        return {trick.winner: (DISMAYED, _UNWANTED if now_and_then and table.won[trick.winner] > 2 else ())}
    leader, lead = trick.plays[0]
    if lead.rank is Rank.ACE and leader is not None and leader != trick.winner:
        return {leader: (DISMAYED, _ACE_RUFFED)}
    if tricks_needed(table, trick.winner) == 0 and tricks_needed(_before_last_trick(table), trick.winner):
        return {trick.winner: (PLEASED, _SAFE if now_and_then else ())}
    return {}
