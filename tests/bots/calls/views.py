from random import Random

from prefgui.records.notation import read_cards, read_moves, read_options, with_options
from prefgui.rules import PACK, Cards, Match, preset


def view_of(table, hand, moves="", seat=0, talon="", declarer=""):
    """`seat` holds `hand`; forehand, if another, holds `declarer`. The cards not named are dealt anyhow."""
    variant, _, options = table.partition(" ")
    rules = with_options(preset(variant), read_options(options))
    places = [[], [], [], list(read_cards(talon))]
    places[0], places[seat] = list(read_cards(declarer)), list(read_cards(hand))
    rest = [card for card in PACK if not any(card in place for place in places)]
    Random(0).shuffle(rest)
    *hands, talon = (
        (*place, *(rest.pop() for _ in range(size - len(place))))
        for place, size in zip(places, (10, 10, 10, 2), strict=True)
    )
    deal = Match.start(rules).dealt(2, Cards(tuple(hands), talon)).deal
    for move in read_moves(moves, rules):
        deal = deal.apply(move)
    return deal.view(seat)
