"""What a move costs, measured against what is at stake, so that "clearly worse" means the same at every table."""

from dataclasses import replace

from prefgui.bots.advice import Advice
from prefgui.coach.phrases import percent
from prefgui.rules import (
    TRICKS,
    Bid,
    Bonus,
    Call,
    Card,
    Discard,
    Ending,
    Message,
    Move,
    Outcome,
    Phase,
    Rank,
    Role,
    Suit,
    Table,
    View,
    in_suit,
)
from prefgui.rules.quotas import quota
from prefgui.rules.scoring import net_gains

# Thresholds, as fractions of the swing.
# One sampled layout in a hundred that turns the contract moves a value by 0.01 of it.
EQUAL = 0.01
SLIP = 0.03  # enough for a mistake where open cards confirm a lost trick, and the contract did not hang on it
MISTAKE = 0.12
BLUNDER = 0.2
BAD_LUCK = 0.4  # of a call, or a card in raspasy, with open cards
WORTH_SAYING = 10  # per cent of a chance
RASPASY_TRICKS = 3  # a raspasy has no contract to turn, so its swing is this many tricks


def paying_seat(view: View) -> int:
    """Whose payment hangs on the decision. In the play, a guest's and a passer's cards work for the partner."""
    table, seat = view.table, view.seat
    assert seat is not None
    return table.plays_for(seat) if table.phase is Phase.PLAY else seat


def swing(view: View) -> float:
    """What the seat gains by the one trick that turns its contract or quota."""
    table, seat = view.table, paying_seat(view)
    if table.raspasy:
        raspasy, others = Outcome.of(table), [other for other in table.after(seat) if other in table.playing]
        spreads = ((2, 4, 4), (2 + RASPASY_TRICKS, 2, 3)) if len(others) == 2 else ((3, 7), (3 + RASPASY_TRICKS, 4))
        few, more = (dict(zip((seat, *others), tricks, strict=True)) for tricks in spreads)
        return _difference(seat, _with_tricks(raspasy, few), _with_tricks(raspasy, more))
    deal = _likely_contract(table, seat)
    assert deal.contract is not None
    target = deal.target
    if not deal.contract.ordinary:
        lost = _split(deal, seat, target + 1 if deal.exact else 0, 0)
        return _difference(seat, deal.unplayed(Ending.UNOPPOSED), lost)
    own = min(2, TRICKS - target)
    contract_turns = _difference(seat, _split(deal, seat, target, own), _split(deal, seat, target - 1, own + 1))
    needed = quota(deal, seat)
    if not needed:
        return contract_turns
    short, safe = _split(deal, seat, TRICKS - needed + 1, needed - 1), _split(deal, seat, TRICKS - needed, needed)
    return max(contract_turns, _difference(seat, short, safe))


def cost(view: View, advice: Advice, move: Move) -> float | None:
    """What a move is expected to lose against the advised one, if both have values. Passing up a bluff costs 0."""
    if move not in advice.values or advice.move not in advice.values:
        return None
    if move is Call.PASS and _bluffs(view, advice):
        return 0.0
    return max(advice.values[advice.move] - advice.values[move], 0.0)


def _bluffs(view: View, advice: Advice) -> bool:
    """A bid that would more likely fail than not, or one for tricks with neither a four-card suit nor two aces."""
    if not isinstance(advice.move, Bid):
        return False
    longest = max(len(in_suit(view.hand, suit)) for suit in Suit)
    bare = longest < 4 and sum(card.rank is Rank.ACE for card in view.hand) < 2
    return advice.chances.get(advice.move, 1) < 0.5 or (bare and advice.move.contract.ordinary)


def lost_chance(advice: Advice, move: Move) -> list[Message]:
    """How a card or a discard lowers the chance of the contract or quota, if that is worth saying."""
    if not isinstance(move, Card | Discard) or move not in advice.chances or advice.move not in advice.chances:
        return []
    before, after = percent(advice.chances[advice.move]), percent(advice.chances[move])
    if before - after < WORTH_SAYING:
        return []
    return [Message("The chance of success falls from about {before}% to {after}%.", before=before, after=after)]


def rounded(amount: float) -> float:
    """An amount rounded for a sentence: never to 0, and no finer than the sampling warrants."""
    return round(amount, 0 if amount >= 10 else 1 if amount >= 0.1 else 2) or 0.01


def _likely_contract(table: Table, seat: int) -> Outcome:
    """The deal as it stands. Where the calls have yet to decide: `seat` declares, no lower than the third contract,
    and both defenders play."""
    contracts = table.rules.contracts
    named = table.bid.contract if table.bid else contracts[0]
    declarer = seat if table.declarer is None else table.declarer
    defenders = table.after(declarer)
    return replace(
        Outcome.of(table, Bonus.of(card for player, card in table.played if player == declarer)),
        declarer=declarer,
        contract=table.contract or max(named, contracts[2], key=contracts.index),
        roles=tuple(role or (Role.DEFENDER if other in defenders else None) for other, role in enumerate(table.roles)),
    )


def _split(deal: Outcome, seat: int, declarers: int, own: int) -> Outcome:
    """The declarer takes so many tricks. A defending `seat` has `own` of the rest, unless one defender has them all."""
    assert deal.declarer is not None
    rest = TRICKS - declarers
    one, *others = sorted((other for other in deal.defenders if other in deal.playing), key=lambda s: s != seat)
    defence = {one: own, others[0]: rest - own} if others else {one: rest}
    return _with_tricks(deal, {deal.declarer: declarers, **defence})


def _with_tricks(deal: Outcome, tricks: dict[int, int]) -> Outcome:
    return deal.played([tricks.get(seat, 0) for seat in range(deal.rules.players)])


def _difference(seat: int, one: Outcome, other: Outcome) -> float:
    return abs(float(net_gains(one)[seat]) - float(net_gains(other)[seat]))
