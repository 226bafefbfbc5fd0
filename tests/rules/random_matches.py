"""Seeded random tables and random legal play."""

from prefgui.rules import VARIANTS, BadOption, Call, Match, Phase, possible_totals, preset, shuffled
from prefgui.rules.deal_form import DealForm
from prefgui.rules.option_spec import NumberRange


def random_rules(rng, variant=None):
    """A variant with each of its options drawn at random. Numbers are mostly small, so that pots and sheets run out."""
    rules = preset(variant or rng.choice(list(VARIANTS)))
    while True:
        try:
            return rules.changed(**{name: _value(rng, o.allowed(rules.family)) for name, o in rules.options.items()})
        except BadOption:
            continue


def _value(rng, allowed):
    if not isinstance(allowed, NumberRange):
        return rng.choice(allowed)
    return rng.choice([0 if 0 in allowed else allowed.low, allowed.high, min(allowed.low + 2, allowed.high)])


def random_move(rng, deal):
    """Bids stay low and passes are common, so that every way through a deal comes up."""
    moves = list(deal.legal_moves())
    if deal.table.phase.bidding:
        if Call.PASS in moves and rng.random() < 0.55:
            return Call.PASS
        moves = moves[:4] if rng.random() < 0.7 else moves
    elif Call.CONCEDE in moves and rng.random() < 0.15:
        return Call.CONCEDE
    return rng.choice(moves)


def random_cardless_deal(rng, match):
    form = DealForm.start(match)
    while form.question:
        form = form.answer(rng.choice(form.question.choices))
    return form.deal


def random_play(rng, rules, deals, every_form=False):
    """The match after each dealing and each move, for at most so many deals.

    With `every_form`, some deals end by agreement and some have no cards.
    """
    match = Match.start(rules)
    while not match.over and len(match.settled) < deals:
        if every_form and rng.random() < 0.25:
            match = match.scored(random_cardless_deal(rng, match))
            yield match
            continue
        dealer = match.next_dealer
        match = match.dealt(dealer, shuffled(rng.randrange(10**9), 1, rules.players, dealer))
        yield match
        while match.deal:
            if every_form and match.deal.table.phase is Phase.PLAY and rng.random() < 0.015:
                match = match.agree(rng.choice(possible_totals(match.deal.table)))
            else:
                match = match.apply(random_move(rng, match.deal))
            yield match
