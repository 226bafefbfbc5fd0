"""Deals in play for the tests: told as records, or reached at random under every play option."""

from dataclasses import replace
from random import Random

from prefgui.records import read
from prefgui.rules import PACK, VARIANTS, Call, Card, Cards, Match, Phase, hand_of, preset, shuffled


def told(variant, hands, moves, options=""):
    """Seat 0 is forehand. A hand is written by suits, clubs first: "AK7 - QT9 KJ87". The rest is the talon."""
    dealt = [
        [rank + suit for suit, ranks in zip("CSDH", hand.split(), strict=True) for rank in ranks.strip("-")]
        for hand in hands
    ]
    talon = [repr(card) for card in PACK if not any(repr(card) in hand for hand in dealt)]
    lines = ["format: 1", f"variant: {variant}", f"options: {options}", "deal 1", "dealer: 3"]
    lines += [f"hand {seat}: {' '.join(hand)}" for seat, hand in enumerate(dealt, 1)]
    return read("\n".join([*lines, f"talon: {' '.join(talon)}", f"moves: {moves}"])).match.latest


def cards(text):
    return {Card.named(name) for name in text.split()}


def any_rules(rng):
    rules = replace(preset(rng.choice(list(VARIANTS))), players=rng.choice((3, 3, 4)))
    if "must_head" in rules.options:
        rules = replace(
            rules,
            must_trump=rng.random() < 0.7,
            must_head=rng.random() < 0.3,
            no_overtake=rng.choice(("advice", "binding")),
            lead=rng.choice(("declarer", "left")),
        )
    if "no_aces" in rules.options:
        rules = replace(rules, no_aces=True, four_aces=True, talon_shown=rng.random() < 0.3)
    return replace(rules, top="sans_uno_slam") if "top" in rules.options else rules


def random_deal(seed):
    """Every position of a deal that is played out, with calls that lean to the ordinary."""
    rng = Random(seed)
    rules = any_rules(rng)
    while True:
        dealer = rng.randrange(rules.players)
        deals = [Match.start(rules).dealt(dealer, shuffled(seed, rng.getrandbits(20), rules.players, dealer)).deal]
        while not deals[-1].finished:
            legal = [move for move in deals[-1].legal_moves() if move is not Call.CONCEDE]
            if Call.NO_ACES in legal:
                legal = [Call.NO_ACES]
            elif deals[-1].table.phase is not Phase.PLAY and rng.random() < 0.6:
                legal = legal[:1]
            deals.append(deals[-1].apply(rng.choice(legal)))
        if deals[-1].table.tricks:
            return deals


def in_play(seed):
    return [deal for deal in random_deal(seed) if deal.table.phase is Phase.PLAY]


def mover(deal):
    return deal.view(deal.table.decider)


def swapped(deal, view, rng):
    """The same position with all the cards that the seat cannot see shuffled among their places."""
    table, cards = deal.table, deal.cards
    turned = sum(seat not in table.active for seat, _ in table.played)
    aside = cards.discard if table.talon_taken else cards.talon[turned:]
    hidden = [*(hand is None for hand in view.hands), (view.discard if table.talon_taken else view.talon) is None]
    places = [*cards.hands, aside]
    pool = [card for place, unseen in zip(places, hidden, strict=True) if unseen for card in place]
    rng.shuffle(pool)
    *hands, aside = (
        hand_of(pool.pop() for _ in place) if unseen else place for place, unseen in zip(places, hidden, strict=True)
    )
    if not table.talon_taken:
        return view.supposing(Cards(tuple(hands), cards.talon[:turned] + aside, cards.discard))
    return view.supposing(Cards(tuple(hands), view.talon or aside, aside))
