"""The defenders' calls: count your tricks, allow the partner a share, and take the role that pays best."""

from typing import NamedTuple

from prefgui.bots.advice import Advice
from prefgui.bots.heuristics.prices import ContractTerms, likely_tricks, prices_for, roughly
from prefgui.bots.heuristics.prospects import reasoned
from prefgui.bots.heuristics.strength import defending_tricks
from prefgui.rules import TRICKS, Call, Ending, Message, Phase, Rank, Role, Suit, Table, View
from prefgui.rules.cards import mask
from prefgui.rules.facts import refa_allowed
from prefgui.rules.quotas import quota_of_both
from prefgui.rules.stages.play import first_leader

OWN_SPREAD, PARTNER_SPREAD, ALONE_SPREAD = 0.8, 0.85, 1.0
KEEN, SHY = 0.45, -0.35  # the tricks more for a partner who chooses to defend, or not to
WITH_DUMMY = 0.5  # likewise for a dummy, whose cards no pass has shown to be weak and are played openly
CONTRA_CAUTION = 0.15  # tricks to spare for each doubling
# How many tricks stronger than usual a declarer is taken to be.
FROM_HAND, FORCED, FOR_STEEPER_TARGET = 0.4, -0.5, 0.7
PARTNER_LOSES = 0.4  # of each trick more that a defender takes, this much comes from the partner
DEALER_WHISTS = (Role.PASSER, Role.PASSER, Role.DEFENDER)
_ABSENT = (Role.HOME, Role.PASSER, Role.HALF)


class DefenceCount(NamedTuple):
    """The tricks that a defender and the partner may expect when all three play."""

    own: float
    partner: float


def count(table: Table, cards: int) -> DefenceCount:
    """Each is a straight line in the count of the defender's own cards and in the declarer's extra strength."""
    assert table.contract is not None
    own = defending_tricks(cards, table.trump)
    stronger = table.contract.level - 6 if table.contract.level else FROM_HAND * table.from_hand
    only_bid = len(table.acts(Phase.AUCTION)) == 3 and table.declarer == table.active[-1]
    if table.bid is None or (table.rules.all_pass == "dealer" and only_bid and not table.from_hand):
        stronger = FORCED
    stronger += FOR_STEEPER_TARGET * (table.target - 6) * table.rules.steep_targets
    return DefenceCount(max(0.08 + 0.93 * own - 0.35 * stronger, 0), max(2.35 - 0.47 * own - 0.75 * stronger, 0))


def _alone(tricks: float) -> float:
    """A defender's tricks with the partner's cards out of play, from those with three hands."""
    return 1.1 * tricks + 0.2


def _splits(tricks: DefenceCount) -> list[tuple[tuple[int, int], float]]:
    """The likely tricks of a defender and the partner when all three play, each pair with its chance."""
    return [
        ((own, theirs), p * q)
        for own, p in likely_tricks(tricks.own, OWN_SPREAD)
        for theirs, q in likely_tricks(
            tricks.partner - PARTNER_LOSES * (own - tricks.own), PARTNER_SPREAD, TRICKS - own
        )
    ]


def _worth(table: Table, seat: int, tricks: DefenceCount, role: Role, partner: Role, doublings: int = 0) -> float:
    """The expected gain in a role, beside a partner in theirs."""
    assert table.contract is not None
    order = 1 if seat == table.defenders[0] or table.rules.dummy else -1
    place = 1 if order > 0 else 2
    terms = ContractTerms(table.contract, table.from_hand, (role, partner)[::order], (doublings, 0)[::order])
    prices = prices_for(table.rules, terms)
    if role in _ABSENT and partner in _ABSENT:
        return prices.unplayed(Ending.UNOPPOSED)[place]
    if _unplayed_spades(table) and not doublings:
        return 0 if refa_allowed(table) else prices.unplayed(Ending.UNOPPOSED)[place]
    if role is Role.HOME:
        splits = [((0, theirs), p) for theirs, p in likely_tricks(_alone(tricks.partner), ALONE_SPREAD)]
    elif partner is Role.HOME:
        splits = [((own, 0), p) for own, p in likely_tricks(_alone(tricks.own), ALONE_SPREAD)]
    else:
        splits = _splits(tricks)
    return sum(p * prices.played(*split[::order])[place] for split, p in splits) / sum(p for _, p in splits)


def _unplayed_spades(table: Table) -> bool:
    return table.rules.spades_need_contra and table.trump is Suit.SPADES and not table.from_hand


def _beside(view: View, seat: int, tricks: DefenceCount, call: Call, partner: Role) -> float:
    """The worth of a call if the partner takes this role."""
    table, rules = view.table, view.rules
    if rules.dummy:
        tricks = DefenceCount(tricks.own, tricks.partner + WITH_DUMMY)
    elif rules.may_decline_defence:
        tricks = DefenceCount(tricks.own, max(tricks.partner + (SHY if partner in _ABSENT else KEEN), 0))
    if call is Call.CONTRA:
        wary = DefenceCount(tricks.own, tricks.partner - CONTRA_CAUTION)
        roles = (Role.DEFENDER,) * 2 if rules.contras_are_separate else (Role.DOUBLER, Role.GUEST)
        return _worth(table, seat, wary, roles[0], roles[1], doublings=1)
    if call is Call.INVITE:
        return _worth(table, seat, tricks, Role.HOST, Role.GUEST)
    role = {Call.HOME: Role.HOME, Call.PASS: Role.PASSER, Call.HALF: Role.HALF}.get(call, Role.DEFENDER)
    worth = _worth(table, seat, tricks, role, Role.PASSER if partner is Role.HALF and call is Call.WHIST else partner)
    invites_now = Call.INVITE in view.legal and rules.either_defender_may_invite
    if call is Call.PLAY and partner is Role.HOME and rules.invite and not invites_now:
        return max(worth, _worth(table, seat, tricks, Role.HOST, Role.GUEST))
    return worth


def _call_worth(view: View, seat: int, tricks: DefenceCount, call: Call) -> float:
    table = view.table
    partner = table.roles[table.partner(seat)]
    if partner or not table.rules.may_decline_defence:
        return _beside(view, seat, tricks, call, partner or Role.DEFENDER)
    keen = min(max(0.38 * tricks.partner - 0.15, 0.1), 0.8)  # the chance that the partner defends
    absent = table.rules.declining_role
    beside_keen, beside_shy = (_beside(view, seat, tricks, call, role) for role in (Role.DEFENDER, absent))
    return keen * beside_keen + (1 - keen) * beside_shy


def _why_invite_or_not(call: Call) -> Message:
    if call is Call.INVITE:
        return Message("Invite your partner: both hands together should earn you more than they risk.")
    return Message("Play alone: with a guest you would pay for that hand's shortfall too.")


def _why(table: Table, seat: int, call: Call, tricks: DefenceCount) -> Message:
    partner = table.roles[table.partner(seat)]
    own = _alone(tricks.own) if partner is Role.HOME and call not in (Call.INVITE, Call.CONTRA) else tricks.own
    facts = Message(
        "Against {contract} your own cards promise about {n:# trick|# tricks}.", contract=table.contract, n=roughly(own)
    )
    if call is Call.CONTRA:
        why = Message("With your partner's help that may well beat the contract, so raise the stakes.")
    elif call in (Call.INVITE, Call.ALONE) and table.rules.quota_goes_by_place:
        why = _why_invite_or_not(call)
    elif call is Call.INVITE:
        why = Message("Invite your partner: your tricks then count together, and you need four.")
    elif call is Call.ALONE:
        why = Message("Alone you need two; with a guest you would need four between you.")
    elif call is Call.HALF:
        why = Message("Half-whist earns a little at no risk, which is more than whisting promises.")
    elif call in (Call.HOME, Call.PASS):
        why = Message("Defending would risk more in penalties than it stands to earn.")
    elif call is Call.ACCEPT or not table.rules.may_decline_defence:
        why = Message("That is not safe enough to raise the stakes.")
    elif _unplayed_spades(table):
        why = Message("This contract is played only if it is doubled, so staying in costs you nothing.")
    else:
        why = Message("Defending should earn more than it risks in penalties.")
    return reasoned(facts, why)


def _against_special(view: View, seat: int) -> Advice:
    table = view.table
    assert table.contract is not None
    aces = [card for card in view.hand if card.rank is Rank.ACE]
    if aces and table.contract.slam and not table.in_a_row and first_leader(table) == seat:
        return Advice(Call.CONTRA, Message("You lead, and the {card} beats the slam at once.", card=aces[0]))
    call = next(move for move in view.legal if move is not Call.CONTRA)
    why = Message(
        "Nothing in your hand is sure to beat {contract}, so leave the stakes alone.", contract=table.contract
    )
    return Advice(call, why)


def _open_or_closed(table: Table, tricks: DefenceCount) -> Advice:
    assert table.contract is not None
    if tricks.own >= quota_of_both(table.rules, table.contract):
        return Advice(Call.CLOSED, Message("Your own cards should meet the duty, so show the declarer nothing."))
    return Advice(Call.OPEN, Message("You need your partner's tricks too. With open cards you plan both hands as one."))


def _as_dealer(view: View) -> Advice:
    """The calls of a dealer who sits out, after both defenders have passed."""
    table = view.table
    assert table.contract is not None
    if table.looked_at is None:
        why = Message("A look costs nothing. The first defender may have passed with tricks, hoping for the second.")
        return Advice(Call.LOOK_FIRST, why)
    tricks = count(table, mask(view.hands[table.looked_at] or ()))
    if Call.OPEN in view.legal:
        return Advice(Call.OPEN, Message("With open cards you plan both hands as one."))
    prices = prices_for(table.rules, ContractTerms(table.contract, table.from_hand, DEALER_WHISTS))
    worth = sum(p * prices.played(*split)[table.rules.players - 1] for split, p in _splits(tricks))
    call = Call.WHIST if worth > prices.unplayed(Ending.UNOPPOSED)[table.rules.players - 1] else Call.PASS
    facts = Message("The hand that you saw promises about {n:# trick|# tricks}.", n=roughly(tricks.own))
    if call is Call.WHIST:
        return Advice(call, reasoned(facts, Message("Defending should earn more than it risks in penalties.")))
    return Advice(call, reasoned(facts, Message("Defending would risk more in penalties than it stands to earn.")))


def choose_defender_call(view: View, optimism: float = 0.0) -> Advice:
    table, seat = view.table, view.seat
    assert seat is not None and table.contract is not None
    if len(view.legal) == 1:
        return Advice(view.legal[0], Message("The rules leave you no other call."))
    if not table.contract.ordinary:
        return _against_special(view, seat)
    if seat not in table.active:
        return _as_dealer(view)
    tricks = count(table, mask(view.hand))
    tricks = tricks._replace(own=max(tricks.own + optimism, 0))
    if Call.OPEN in view.legal:
        half, whist = (_call_worth(view, seat, tricks, call) for call in (Call.HALF, Call.WHIST))
        if Call.HALF in view.legal and half > whist:
            return Advice(Call.HALF, _why(table, seat, Call.HALF, tricks))
        return _open_or_closed(table, tricks)
    if table.phase is Phase.DOUBLING:
        call = Call.CONTRA if tricks.own >= TRICKS - table.target + 0.5 * sum(table.doublings) else Call.ACCEPT
    else:
        calls = [move for move in view.legal if isinstance(move, Call)]
        call = max(calls, key=lambda call: _call_worth(view, seat, tricks, call))
    return Advice(call, _why(table, seat, call, tricks))
