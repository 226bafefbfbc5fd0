"""Whether two records are stages of one match, and how many deals they share."""

import hashlib

from prefgui.game.settings import rules_as_text
from prefgui.records import Record, notation
from prefgui.records.stated_results import agreement_lines, cardless_lines


def fingerprints(record: Record) -> tuple[str, ...]:
    """A hash for each finished deal, which covers the match's date, rules and players and all the deals before it.

    The match number is left out: the cards are hashed anyway, and a typed record gets a new number at each opening.
    """
    rules = record.match.rules
    players = [(player.name, player.bot) for player in record.players]
    running = hashlib.sha256(ascii((record.date, rules_as_text(rules), players)).encode())
    found = []
    for settled in record.match.settled:
        deal, cards = settled.deal, settled.deal.as_dealt
        piles = [notation.spell_cards(pile) for pile in (*cards.hands, cards.talon)]
        moves = [notation.spell_move(move, rules) for move in deal.moves]
        running.update(ascii((deal.table.dealer, piles, moves)).encode())
        if deal.cardless:
            running.update(ascii(list(cardless_lines(deal.cardless))).encode())
        elif deal.table.agreed:
            running.update(ascii(list(agreement_lines(deal.table))).encode())
        found.append(running.hexdigest()[:16])
    return tuple(found)


def continues(later: Record, earlier: Record) -> bool:
    """Whether `later` has every finished deal of `earlier`, move for move."""
    start = fingerprints(earlier)
    return fingerprints(later)[: len(start)] == start
