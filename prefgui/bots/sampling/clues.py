"""What the calls suggest about the hands. Nothing here rules a layout out: players misjudge, and some bluff."""

from collections.abc import Iterator
from typing import NamedTuple

from prefgui.bots.sampling.knowledge import Knowledge
from prefgui.bots.sampling.layout_walk import SUBJECTS
from prefgui.bots.sampling.suit_values import BEST_SUIT, DEFENDING, IN_MISERE, PREFERRED, WITHOUT_TRUMPS
from prefgui.rules import Bid, Call, Contract, Offer, Phase, Role, Strain, Table
from prefgui.rules.stages.auction import lowest_level
from prefgui.rules.stages.declaring import declarations

AS_DEALT, WITH_TALON = SUBJECTS
EVERY_SUIT = 0b1111
DECLARER = 0  # the place
TALON_TRICKS = 1.0  # what a bidder hopes for
HAND_MARGIN = 0.55  # the tricks to spare that a player wants before bidding from the hand
USUAL_SHORTFALL = 0.4  # a hand that counts so much under its target has an even chance
# What ten cards must count for an even chance in a special contract. Risks in misère and uno count as negative.
FOR_MISERE, FOR_OPEN_MISERE, FOR_UNO, FOR_ROW, FOR_SLAM = -0.75, -0.5, -2.5, 5.0, 8.0
TO_DEFEND, TO_DEFEND_HIGHER = {6: 1.5, 7: 1.1}, 0.7  # a defender's tricks, by the level of the game


class Clue(NamedTuple):
    """A call was as likely as not if `measure` of the cards `subject` came to `bar`. Each trick more multiplies the
    odds by e**`slope`. With the chance `doubt` it was made whatever the cards."""

    subject: int
    measure: int
    bar: float
    slope: float
    doubt: float = 0.003
    rivals: int = EVERY_SUIT  # the suits that might have been named, a bit for each


def measure_of(contract: Contract) -> int:
    if contract.trump is not None:
        return int(contract.trump)
    return IN_MISERE if contract.misere or contract.strain is Strain.UNO else WITHOUT_TRUMPS


def _needed(table: Table, contract: Contract, hand: bool) -> float:
    """The worth of ten cards that have an even chance in a contract."""
    if contract.misere:
        return FOR_OPEN_MISERE if contract.open else FOR_MISERE
    if contract.strain is Strain.UNO:
        return FOR_UNO
    if contract.slam:
        return FOR_ROW if table.rules.slam_in_a_row else FOR_SLAM
    steep = (contract.strain is Strain.SPADES) + hand if table.rules.steep_targets else 0
    return (contract.level or 6) + steep - USUAL_SHORTFALL


def _suits(contracts: list[Contract]) -> int:
    """Their trump suits, a bit for each."""
    return sum({1 << contract.trump for contract in contracts if contract.trump is not None})


def _enough_for(table: Table, subject: int, bid: Bid, slope: float, doubt: float) -> Clue:
    """The clue that the cards as dealt are good enough for a bid, in its suit or a higher one."""
    contract, contracts = bid.contract, table.rules.contracts
    hand = bid.hand or (table.from_hand and table.rules.bid_is_contract)
    bar = _needed(table, contract, hand) + (HAND_MARGIN if hand else -TALON_TRICKS)
    if contract.trump is None:
        return Clue(subject, measure_of(contract), bar, slope, doubt)
    return Clue(subject, BEST_SUIT, bar, slope, doubt, _suits(list(contracts[contracts.index(contract) :])))


def bid_was_forced(table: Table) -> bool:
    """Whether the declarer may have a hand that nobody would bid on."""
    if table.from_hand or table.rules.all_pass != "dealer":
        return table.bidder is None
    return sum(stood is not None for stood in table.stood) == 1 and table.declarer == table.active[-1]


def _auction(table: Table, seat: int, subject: int) -> Iterator[Clue]:
    rules, stood = table.rules, table.stood[seat]
    calls = [act for act in table.history if act.phase.bidding]
    own = [act.move for act in calls if act.seat == seat]
    if Call.IF_LEFT in own:
        yield _enough_for(table, subject, rules.ladder[0], slope=2.0, doubt=0.02)
        clue = _enough_for(table, subject, rules.ladder[0], slope=-2.0, doubt=0.1)
        yield clue._replace(bar=clue.bar + 1.0)  # a better hand would have bid
    elif stood and not (seat == table.declarer and bid_was_forced(table)):
        clue = _enough_for(table, subject, stood, slope=2.5, doubt=0.004)
        could_wait = rules.all_pass == "dealer" and not stood.hand  # so a doubtful hand would have passed
        yield clue._replace(bar=clue.bar + 0.3 * could_wait)
        if seat != table.declarer and Call.PASS in own and stood.contract.trump is not None:
            yield Clue(subject, PREFERRED + stood.contract.trump, bar=-0.3, slope=2.0, doubt=0.3)
    if stood is None and Call.PASS in own:
        first = next(at for at, act in enumerate(calls) if act.seat == seat)
        standing = [act.move for act in calls[:first] if isinstance(act.move, Bid)]
        lowest = lowest_level(table)
        bid = standing[-1] if standing else next(rung for rung in rules.ladder if rung.contract.level >= lowest)
        if bid.contract.trump is not None:
            clue = _enough_for(table, subject, bid, slope=-2.2, doubt=0.03)
            yield clue._replace(
                bar=clue.bar + 0.4 + 0.3 * bool(standing) + (rules.bid_is_contract and not table.from_hand)
            )
    if any(isinstance(move, Offer) or (move is Call.TAKE and stood is None) for move in own):
        yield Clue(subject, BEST_SUIT, bar=5.8, slope=3.5, doubt=0.01)


def _declaration(table: Table) -> Iterator[Clue]:
    contract = table.contract
    assert contract is not None
    measure, bar = measure_of(contract), _needed(table, contract, table.from_hand)
    allowed = [declare.contract for declare in declarations(table)]
    if contract.trump is not None:
        rivals = _suits([other for other in allowed if other.level == contract.level])
        yield Clue(
            DECLARER if table.from_hand else WITH_TALON,
            PREFERRED + contract.trump,
            bar=-0.1,
            slope=3.5,
            doubt=0.002,
            rivals=rivals,
        )
        yield Clue(DECLARER, PREFERRED + contract.trump, bar=-0.6, slope=2.0, doubt=0.05)
    cheaper = any(other.strain is contract.strain and other.level < contract.level for other in allowed)
    if cheaper:
        yield Clue(DECLARER, measure, bar=bar + 0.6, slope=3.5, doubt=0.0001)
    elif contract.trump is None and table.bid and table.bid.contract != contract:
        yield Clue(DECLARER, measure, bar=bar, slope=3.0, doubt=0.00002)
    elif bid_was_forced(table):
        yield Clue(DECLARER, measure, bar=bar - 1.4, slope=1.3, doubt=0.02)
    elif contract.level and table.rules.may_concede:  # with less, the game would have been given up
        yield Clue(DECLARER, measure, bar=bar - 0.5, slope=2.5)
    else:
        yield Clue(DECLARER, measure, bar=bar - 0.7, slope=1.6)
    if contract.level:
        yield Clue(DECLARER, measure, bar=bar + 1.9 + 0.3 * cheaper, slope=-2.5, doubt=0.03)
    said = [act.move for act in table.history if act.seat == table.declarer]
    if Call.RECONTRA in said:
        yield Clue(DECLARER, measure, bar=bar + 0.6 + 0.6 * said.count(Call.RECONTRA), slope=3.0, doubt=0.005)
    if Call.START in said and table.rules.may_concede and not table.rules.concedes_before_declaring:
        yield Clue(DECLARER, measure, bar=bar - 2.2, slope=2.0, doubt=0.1)


def _defence(table: Table, seat: int, subject: int) -> Iterator[Clue]:
    assert table.contract is not None
    said = [act.move for act in table.history if act.seat == seat and act.phase is Phase.DEFENCE]
    if not table.contract.ordinary:
        if Call.CONTRA in said and table.contract.misere:
            yield Clue(subject, IN_MISERE, bar=-2.5, slope=1.0, doubt=0.1)
        return
    bar = TO_DEFEND.get(table.contract.level or 6, TO_DEFEND_HIGHER)
    if Call.CONTRA in said:
        yield Clue(subject, DEFENDING, bar=bar + 1.4, slope=2.5, doubt=0.01)
    elif Call.HOME in said or Call.PASS in said or Call.HALF in said:
        whist_passes = Call.HOME not in said  # a passer may have tricks, and leave them to the partner
        yield Clue(subject, DEFENDING, bar=bar + 0.5 * whist_passes, slope=-1.5 if whist_passes else -3.0, doubt=0.04)
    elif Call.WHIST in said or (Call.PLAY in said and table.rules.drop):
        yield Clue(subject, DEFENDING, bar=bar, slope=2.0 if Call.WHIST in said else 3.0, doubt=0.04)
    if table.roles[seat] is Role.HOST:
        yield Clue(subject, DEFENDING, bar=bar + 0.8, slope=1.5, doubt=0.1)


def clues(knowledge: Knowledge) -> Iterator[Clue]:
    """The clues about the hands that the view does not show."""
    view, table = knowledge.view, knowledge.view.table
    for place, seat in enumerate(knowledge.seats):
        if view.hands[seat] is not None:
            continue
        if seat != table.declarer or not table.talon_taken:
            yield from _auction(table, seat, place)
        elif view.talon:
            yield from _auction(table, seat, AS_DEALT)
        else:  # any two of the twelve may have been the talon, so the ten that were kept have to speak for the bid
            for clue in _auction(table, seat, DECLARER):
                yield clue._replace(bar=clue.bar + 0.6 * TALON_TRICKS, slope=0.7 * clue.slope)
        if table.contract and table.declarer is not None:
            yield from _declaration(table) if seat == table.declarer else _defence(table, seat, place)
