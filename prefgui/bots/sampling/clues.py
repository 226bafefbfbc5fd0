"""What each seat has said, in the terms of the fitted call model. `packaging/assets/networks/calls.py` fits it.

A clue only names the calls and their circumstances. How much they tell about a hand is all in the weights, so a
change to these names needs a new fit.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from prefgui.bots.forced_bid import bid_was_forced
from prefgui.bots.sampling.knowledge import seats_of
from prefgui.bots.sampling.layout_walk import SUBJECTS
from prefgui.rules import Bid, Call, Contract, Offer, Phase, Suit, Table
from prefgui.rules.copying import replace
from prefgui.rules.option_spec import Family
from prefgui.rules.stages.auction import lowest_level
from prefgui.rules.stages.declaring import declarations
from prefgui.rules.stages.play import first_leader

AS_DEALT, WITH_TALON = SUBJECTS


class Clue(NamedTuple):
    """Some calls of one seat, which speak of the cards `subject`."""

    subject: int  # a place, for its ten cards before the play, or one of `SUBJECTS`
    topic: str
    suits: tuple[str, ...]  # what each suit has to do with the calls
    calls: tuple[str, ...]
    facts: tuple[str, ...]  # the circumstances
    family: Family

    @property
    def tables(self) -> list[str]:
        """For each suit, the name of the weights for its holdings."""
        return [f"{self.topic}: {suit}" for suit in self.suits]

    @property
    def rows(self) -> list[str]:
        """The names of the weights for the calls. Those without a family or a fact serve every game and position."""
        return [
            f"{self.topic}|{call}|{fact}|{family}"
            for call in ("", *self.calls)
            for fact in ("", *self.facts)
            for family in ("", self.family.name)
        ]


def _those(**facts: object) -> tuple[str, ...]:
    return tuple(name for name, holds in facts.items() if holds)


def _levels(tricks: int) -> tuple[str, ...]:
    """A high game has the facts of the lower ones too, so that the rarest learn from the others."""
    return tuple(f"{level} or more" for level in range(7, tricks + 1))


def _kind(table: Table, contract: Contract) -> str:
    if contract.trump is not None:
        return "trumps"
    if contract.slam and table.rules.slam_in_a_row:
        return "row"
    return contract.strain.value.removeprefix("open-")


def _auction(table: Table, seat: int, subject: int) -> Iterator[Clue]:
    rules, stood = table.rules, table.stood[seat]
    acts = [act for act in table.history if act.phase.bidding]
    own = [act.move for act in acts if act.seat == seat]
    if not own:
        return
    first = next(at for at, act in enumerate(acts) if act.seat == seat)
    before = [act.move for act in acts[:first] if isinstance(act.move, Bid)]
    lowest = next(rung for rung in rules.ladder if rung.contract.level >= lowest_level(table))
    bid = stood or (before[-1] if before else lowest)
    forced = rules.all_pass == "dealer" and first == 2 and not before and not bid.hand
    calls = _those(
        bid=stood and not forced and Call.IF_LEFT not in own,
        forced=forced,
        passed=not stood and own[0] is Call.PASS,
        outbid=stood and Call.PASS in own,
        if_left=Call.IF_LEFT in own,
        asked=Call.TAKE in own or any(isinstance(move, Offer) for move in own),
        passed_again=own == [Call.PASS] * 2,
    )
    facts = _those(
        hand=bid.hand,
        raised=bid != lowest and not bid.hand,
        contested=before or (stood and len(own) > 1),
        may_wait=rules.rearhand_may_be_forced and not before,
        forehand=first == 0,
        last=first == len(table.bidders) - 1 and not before,
    )
    trump, kind = bid.contract.trump, _kind(table, bid.contract) if stood else "trumps"
    suits = tuple("suit" for _ in Suit)
    if trump is not None:
        order = [strain.name for strain in rules.strains]
        ranks = [order.index(suit.name) - order.index(trump.name) for suit in Suit]
        suits = tuple("suit, " + ("lower" if rank < 0 else "higher" if rank else "named") for rank in ranks)
    elif not stood:
        facts += ("above the suits",)
    topic = f"auction {kind}" + " of twelve" * (subject == WITH_TALON)
    yield Clue(subject, topic, suits, calls, facts + _levels(bid.contract.level), rules.family)


def _contract(table: Table, seat: int, place: int) -> Iterator[Clue]:
    """The declarer's discard, contract and later calls, or a defender's calls."""
    contract, family = table.contract, table.rules.family
    assert contract is not None
    kind, later = _kind(table, contract), [act for act in table.history if not act.phase.bidding]
    said = [act.move.value for act in later if act.seat == seat and isinstance(act.move, Call)]
    calls = tuple(f"{call} {said[:at].count(call)}" for at, call in enumerate(said))
    leader = first_leader(replace(table, roles=(None,) * table.rules.players))  # if nobody goes home
    facts = _levels(table.target * contract.ordinary) + _those(
        hand=table.from_hand, forced=bid_was_forced(table), open=contract.open, leads=leader == seat
    )
    suits = tuple("trumps" if suit is contract.trump else "side" for suit in Suit)
    if place:
        first = next((act for act in later if act.phase is Phase.DEFENCE), None)
        if first and calls:
            opening = "first" if first.seat == seat else f"after {first.move}"
            yield Clue(place, f"defence {kind}", suits, calls, (*facts, opening), family)
        return
    allowed = [declare.contract for declare in declarations(table)]
    if contract.trump is not None:
        rivals = {other.trump for other in allowed if other.level == contract.level}
        suits = tuple(name if suit in rivals else "side, outbid" for name, suit in zip(suits, Suit, strict=True))
    cheaper = any(other.strain is contract.strain and other.level < contract.level for other in allowed)
    facts += _those(
        chosen=cheaper or (contract.trump is None and allowed[0].trump is not None),
        blind=table.rules.discard_first and not table.from_hand,
    )
    yield Clue(place, f"declaring {kind}", suits, calls, facts, family)
    if table.talon_taken:
        yield Clue(WITH_TALON, f"discarding {kind}", suits, (), facts, family)


def clues(table: Table, places: Collection[int], talon_seen: bool) -> Iterator[Clue]:
    """The clues about the hands in these places."""
    for place, seat in enumerate(seats_of(table)):
        if place in places:
            exchanged = seat == table.declarer and table.talon_taken
            told = [*_auction(table, seat, place if not exchanged else AS_DEALT if talon_seen else WITH_TALON)]
            if table.contract and table.declarer is not None:
                told += _contract(table, seat, place)
            reputation = tuple(filter(None, table.reputations[seat : seat + 1]))
            yield from (clue._replace(facts=clue.facts + reputation) for clue in told) if reputation else told
