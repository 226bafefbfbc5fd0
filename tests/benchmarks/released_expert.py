"""The expert of release 1.0.0 as an outside bot. `against_release` runs this file in the checkout.

It reads a position a line, as JSON, and writes the move. The expert is given its seat's view only.
"""

import json
import sys
from functools import lru_cache

from prefgui.bots.levels import advise

from prefgui.records.notation import read_cards, read_moves, spell_move
from prefgui.rules import Cards, Match, preset
from prefgui.solver import COMPILED


@lru_cache(maxsize=256)
def position(variant, dealer, cards, moves):
    if moves:
        deal = position(variant, dealer, cards, moves[:-1])
        return deal.apply(next(iter(read_moves(moves[-1], deal.table.rules))))
    *hands, talon = map(read_cards, cards)
    return Match.start(preset(variant).changed(deals=1)).dealt(dealer, Cards(tuple(hands), talon)).deal


def main():
    if not COMPILED:
        sys.exit("the solver in the checkout is not compiled: run its packaging/run --version first")
    for line in sys.stdin:
        variant, dealer, cards, moves, seed = json.loads(line)
        deal = position(variant, dealer, tuple(cards), tuple(moves))
        print(spell_move(advise("expert", deal.view(deal.table.decider), seed).move, deal.table.rules), flush=True)


if __name__ == "__main__":
    main()
