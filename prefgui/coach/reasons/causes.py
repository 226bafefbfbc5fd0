"""Which principle each remark stands for, and what the playouts must show before it is given as the cause."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from prefgui.coach.principles import Principle
from prefgui.coach.reasons import avoiding, catching, estimates, following, leading, throwing
from prefgui.coach.reasons.cards import remarks
from prefgui.coach.reasons.estimates import FAIR_CHANCE, NOTICEABLE, PROBABLE, Comparison, Estimate
from prefgui.coach.reasons.play_facts import Goal, Remark
from prefgui.rules import Card, Message, Rank, Suit


class Argument(NamedTuple):
    text: Message
    principle: Principle | None = None
    decisive: bool = False  # it is not true of the rival as well; for one against, it is proved
    weak: bool = False  # true, but it gives a learner little to go by
    remark: Remark | None = None  # that made it, unless it is an estimate


def _better_now(both: Comparison) -> bool:
    return both.holds >= 0.5 or (both.holds >= FAIR_CHANCE / 2 and both.gain((both.card,)) >= 0)


def _is_worth_cashing(both: Comparison) -> bool:
    return _better_now(both) and both.ruffed_by(both.now.opponents) < PROBABLE


def _brings_a_ruff(both: Comparison) -> bool:
    trumps = both.own(both.now.trump)
    ruffs = both.trials.by_suit_led(lambda trick: trick.ruffed and trick.best in trumps)
    return both.extra_ruffs >= NOTICEABLE and ruffs[both.card.suit] >= FAIR_CHANCE / 2


def _helps_the_catch(both: Comparison) -> bool:
    return both.gain(tuple(card for suit in Suit for card in both.now.out(suit))) >= NOTICEABLE


def _brings_later_tricks(both: Comparison) -> bool:
    return both.trials.wins(both.own(both.card.suit)) - both.holds >= FAIR_CHANCE


def _is_worth_setting_up(both: Comparison) -> bool:
    """With no trick in sight, a sequence is still the natural hope."""
    if both.trials.held(both.now.higher(both.card), both.now.opponents_places) < FAIR_CHANCE:
        return False
    return _brings_later_tricks(both) or both.trials.wins(both.now.own_cards) < FAIR_CHANCE


def _helps_the_next_card(both: Comparison) -> bool:
    return both.trials.wins(both.now.below(both.card)) >= FAIR_CHANCE / 2


def _partner_ruffs(both: Comparison) -> bool:
    return both.now.partner is not None and both.ruffed_by([both.now.partner]) >= FAIR_CHANCE / 2


def _is_worth_forcing(both: Comparison) -> bool:
    return len(both.now.hand) > 2 or both.trials.wins(both.now.own_cards) >= NOTICEABLE


def _opponent_ruffs(both: Comparison) -> bool:
    return both.ruffed_by(both.now.opponents) >= NOTICEABLE


def _saves_a_winner(both: Comparison) -> bool:
    now = both.now
    declarers = both.trials.length(now.opponents_places[0], both.card.suit)
    within_reach = now.wins(both.card) and declarers <= len(now.held(now.trump)) + 1
    return within_reach or both.gain(tuple(card for card in now.hand if card.suit != now.trump)) >= FAIR_CHANCE / 2


def _has_no_better_reason_to_ruff_low(both: Comparison) -> bool:
    return estimates.low_ruff_should_hold(both) is None


def _partner_takes_it(both: Comparison) -> bool:
    return both.trials.now(lambda trick: trick.winner == both.now.partner) >= FAIR_CHANCE


def _not_missed(both: Comparison) -> bool:
    return both.rivals_trials.wins((both.card,)) <= FAIR_CHANCE


def _saves_the_rivals_suit(both: Comparison) -> bool:
    return both.gain(both.own(both.rival.suit)) >= NOTICEABLE / 2


def _saves_the_rival(both: Comparison) -> bool:
    return both.gain((both.rival,)) >= NOTICEABLE / 2 and _saves_the_rivals_suit(both)


def _saves_a_ruff(both: Comparison) -> bool:
    return both.extra_ruffs >= NOTICEABLE and both.card.suit != both.now.trump


def _rival_is_ruffed(both: Comparison) -> bool:
    return both.rivals_trials.now(lambda trick: trick.ruffed and trick.winner in both.now.opponents) >= FAIR_CHANCE


def _rival_is_beaten(both: Comparison) -> bool:
    beaten = both.rivals_trials.now(lambda trick: not trick.ruffed and trick.winner in both.now.opponents)
    worth_more = both.now.led is not None or len(both.now.higher(both.rival)) <= 2
    return worth_more and beaten >= FAIR_CHANCE and (both.holds > 1 - beaten or _saves_the_rival(both))


def _suit_is_led_again(both: Comparison) -> bool:
    suit = both.card.suit
    return both.trials.by_suit_led(lambda _: True)[suit] - both.trials.now(lambda trick: trick.led == suit) >= 0.5


def _guarded_card_wins(both: Comparison) -> bool:
    return both.trials.wins(throwing.barely_guarded(both.now, both.card)[:1]) >= FAIR_CHANCE / 2


def _is_a_way_out(both: Comparison) -> bool:
    return _seldom_holds(both) or both.rival == both.card


def _is_likely_to_be_beaten(both: Comparison) -> bool:
    return both.must_be_beaten > 0.5


def _seldom_holds(both: Comparison) -> bool:
    return both.holds < 0.5


_BORNE_OUT: dict[Remark, Callable[[Comparison], bool]] = {
    leading.top_card: _is_worth_cashing,
    leading.shortens_the_declarers_trumps: _saves_a_winner,
    leading.forces_a_trump: _is_worth_forcing,
    leading.gives_a_ruff: _partner_ruffs,
    leading.may_force_a_high_ruff: _opponent_ruffs,
    leading.sets_up: _is_worth_setting_up,
    leading.long_suit: _brings_later_tricks,
    leading.keeps_the_top: _brings_later_tricks,
    leading.wins_or_draws_a_card: _helps_the_next_card,
    leading.makes_a_void: _brings_a_ruff,
    leading.leads_through: _partner_takes_it,
    leading.may_be_ruffed: _rival_is_ruffed,
    leading.opens_a_suit: _saves_the_rivals_suit,
    leading.spends_a_trump: _saves_a_ruff,
    leading.can_be_beaten: _rival_is_beaten,
    following.takes_it_now: _better_now,
    following.ruffs_low: _has_no_better_reason_to_ruff_low,
    throwing.spares_the_guards: _guarded_card_wins,
    throwing.throws_a_loser: _not_missed,
    throwing.keeps_its_guards: _not_missed,
    throwing.has_cards_to_spare: _not_missed,
    throwing.nobody_leads_it: _not_missed,
    throwing.needs_no_guard: _not_missed,
    throwing.unguards: _saves_the_rivals_suit,
    throwing.shortens_a_suit: _saves_the_rivals_suit,
    following.throws_a_winner: _saves_the_rivals_suit,
    following.throws_a_higher_card: _saves_the_rival,
    avoiding.empties_a_suit: _suit_is_led_again,
    catching.takes_the_lead: _helps_the_catch,
    avoiding.plays_lowest: _is_likely_to_be_beaten,
    avoiding.cannot_be_ducked: _is_a_way_out,
}

_PRINCIPLES: dict[Principle, tuple[Remark | Estimate, ...]] = {
    Principle.DRAW_TRUMPS: (leading.draws_trumps, leading.drives_out_trumps, leading.may_be_ruffed),
    Principle.CASH: (
        leading.draws_the_declarers_trumps, leading.shortens_the_declarers_trumps,
        leading.sure_trick, leading.top_card, following.takes_it_now, following.wins_before_a_ruff,
        estimates.probably_holds,
    ),
    Principle.FORCE_RUFF: (
        leading.forces_a_trump, leading.forces_a_high_ruff, leading.may_force_a_high_ruff,
        leading.wins_or_costs_a_trump, estimates.probably_forces, estimates.may_force,
    ),
    Principle.GIVE_RUFF: (
        leading.gives_a_ruff, leading.makes_a_void, leading.spends_a_trump, estimates.probably_gives_a_ruff,
    ),
    Principle.ESTABLISH: (
        leading.sets_up, leading.long_suit, leading.keeps_the_top, leading.wins_or_draws_a_card,
        throwing.shortens_a_suit, estimates.works_on_a_suit,
    ),
    Principle.LEAD_THROUGH: (leading.leads_through,),
    Principle.LEAD_CUSTOMS: (leading.leads_high,),
    Principle.TENACE: (leading.opens_a_suit, estimates.gives_up_a_loser, following.holds_up, following.keeps_an_exit),
    Principle.WIN_CHEAPLY: (
        following.wins_cheaply, following.ruffs_low, following.ruffs_high, following.wins_dearly,
        following.gives_the_trick_up, following.saves_a_trump, following.has_to_overtake,
        estimates.low_ruff_should_hold,
    ),
    Principle.SPARE_PARTNER: (following.leaves_it,),
    Principle.SECOND_HAND_LOW: (following.plays_low,),
    Principle.GUARDS: (
        following.cannot_win, throwing.throws_a_loser, throwing.unguards, following.throws_a_winner,
        following.throws_a_higher_card, throwing.keeps_its_guards, throwing.throws_low, throwing.spares_the_guards,
        throwing.needs_no_guard, throwing.keeps_an_equal, estimates.matters_least,
    ),
    Principle.COUNT_CARDS: (
        throwing.nobody_leads_it, throwing.has_cards_to_spare, throwing.keeps_the_last_card, estimates.may_hold,
        estimates.keeps_the_suit_to_come, throwing.the_other_hand_holds_it, throwing.keeps_the_better_last_card,
    ),
    Principle.DUCK_HIGH: (
        avoiding.ducks, avoiding.ducks_high, avoiding.sheds_a_danger, avoiding.empties_a_suit, avoiding.wins_high,
        avoiding.throws_high, avoiding.shortens_a_suit, avoiding.throws_a_stranded_card,
    ),
    Principle.EXITS: (
        avoiding.cannot_be_ducked, avoiding.plays_lowest, avoiding.spends_a_low_card, avoiding.nobody_follows,
        estimates.probably_gets_out, estimates.may_get_out, avoiding.cannot_duck,
    ),
    Principle.MISERE_HOLES: (avoiding.is_safe_to_keep, avoiding.stays_safe),
    Principle.CATCH_MISERE: (*catching.FOR, *catching.AGAINST, estimates.probably_catches),
}  # fmt: skip

_ALWAYS_FIRST: tuple[Remark, ...] = (  # even if true of the rival too
    leading.draws_trumps, leading.drives_out_trumps, leading.draws_the_declarers_trumps, leading.sure_trick,
    leading.shortens_the_declarers_trumps, throwing.needs_no_guard,
)  # fmt: skip
_WEAK: tuple[Remark | Estimate, ...] = (
    leading.leads_high, leading.wins_or_draws_a_card, following.overtakes_for_the_lead, following.holds_up,
    following.keeps_an_exit, throwing.keeps_the_last_card, avoiding.shortens_a_suit, catching.passes_the_lead,
    estimates.gives_up_a_loser, estimates.may_hold, estimates.may_force, estimates.matters_least,
)  # fmt: skip


def arguments_for(both: Comparison) -> list[Argument]:
    """What speaks for the card and is borne out, the most telling first."""
    return sorted(_arguments_for(both), key=lambda argument: (argument.weak, not argument.decisive))


def _arguments_for(both: Comparison) -> Iterator[Argument]:
    now, card, rival = both.now, both.card, both.rival
    for remark in remarks(now)[0]:
        if (text := remark(now, card)) and _borne_out(remark, both) and _keeps_the_rival(text, card, rival):
            within_the_suit = remark is throwing.throws_low and rival.suit != card.suit
            decisive = (not remark(now, rival) and not within_the_suit) or remark in _ALWAYS_FIRST
            beside_the_point = (now.goal is Goal.CATCH and remark is avoiding.empties_a_suit) or (
                now.a_trick_loses and remark is avoiding.wins_high
            )
            yield Argument(text, _principle(remark, both), decisive, remark in _WEAK or beside_the_point, remark)
    reverse = Comparison(now, rival, both.rivals_trials, card, both.trials)
    for estimate in estimates.FOR_A_LATER_CARD.get(now.goal, ()) if now.led else estimates.FOR_A_LEAD[now.goal]:
        if text := estimate(both):
            decisive = estimate is not estimates.gives_up_a_loser and not estimate(reverse)
            spends_a_trump = now.defending and not now.led and card.suit == now.trump
            yield Argument(text, _principle(estimate, both), decisive, estimate in _WEAK or spends_a_trump)


def argument_against(both: Comparison) -> Argument | None:
    """What speaks against the rival and not against the card: something proved if it is borne out, else an estimate."""
    now = both.now
    for remark in remarks(now)[1]:
        text = remark(now, both.rival)
        whole_suit = text and "card" not in dict(text.arguments) and both.rival.suit == both.card.suit
        if text and not whole_suit and not remark(now, both.card) and _borne_out(remark, both):
            return Argument(text, _principle(remark, both), True)
    text = estimates.difference(both)
    return Argument(text, None, False) if text else None


def _borne_out(remark: Remark, both: Comparison) -> bool:
    return remark not in _BORNE_OUT or _BORNE_OUT[remark](both)


def _keeps_the_rival(text: Message, card: Card, rival: Card) -> bool:
    """Advice to keep a higher or lower card of the suit says nothing against a rival on the other side of the card."""
    kept = dict(text.arguments).get("kept")
    return (
        not isinstance(kept, Rank) or rival.suit != card.suit or rival == card or (kept > card.rank) == (rival > card)
    )


def _principle(source: Remark | Estimate, both: Comparison) -> Principle | None:
    now = both.now
    if now.goal is Goal.CATCH:
        return Principle.CATCH_MISERE
    if now.table.raspasy and source is avoiding.wins_high:
        return Principle.RASPASY
    found = next((principle for principle, sources in _PRINCIPLES.items() if source in sources), None)
    if now.declaring and not now.led and both.card.suit == now.trump and now.out(now.trump):
        return Principle.DRAW_TRUMPS
    if (now.declaring and found in (Principle.FORCE_RUFF, Principle.GIVE_RUFF)) or (
        now.defending and found is Principle.DRAW_TRUMPS
    ):
        return Principle.COUNT_CARDS
    return None if found is Principle.SECOND_HAND_LOW and len(now.table.trick) > 1 else found
