"""The state of the deal in a headline: who plays what, where the match stands, and what raises the stakes."""

from collections.abc import Iterator

from prefgui.rules import Message, Phase, Role, Suit, Table, Who, variant_of
from prefgui.rules.facts import by_series, refa_allowed
from prefgui.rules.scoring import common, prefa
from prefgui.rules.stages.auction import lowest_level
from prefgui.rules.traits import Book
from prefgui.ui.table.context import DealContext
from prefgui.ui.table.labels import HeadlineText
from prefgui.words import Words, status
from prefgui.words.calls import named_suit
from prefgui.words.scores import game_name

_LOWEST_GAME = 6


def headline_text(table: Table, context: DealContext, words: Words) -> HeadlineText:
    title, suit = _title(table)
    raised = [*_stakes(table), *([Message("Last lap")] if context.last_deal else [])]
    detail, stakes = (" · ".join(map(words, parts)) for parts in (_details(table, context), raised))
    return HeadlineText(words(title), suit, detail, stakes)


def _title(table: Table) -> tuple[Message, Suit | None]:
    if table.contract and table.declarer is not None:
        return Message("{who:You play|# plays} {game}", who=Who(table.declarer), game=game_name(table)), table.trump
    if table.contract:
        return Message("{contract!c}", contract=game_name(table)), None
    if table.bid:
        return Message("Bid: {bid}", bid=status.standing_bid(table)), named_suit(table.bid, table.rules)
    if table.declarer is not None:
        return Message("Exchange"), None
    if table.offer:
        return Message("Offer {amount}", amount=table.offer), None
    return Message("Thrown in") if table.ending else Message("Auction"), None


def _details(table: Table, context: DealContext) -> Iterator[Message]:
    rules, number = table.rules, context.deal_number
    deals = min(filter(None, (rules.deals, context.last_deal)), default=0)
    yield variant_of(rules).title
    yield context.title or (
        Message("Deal {number} of {deals}", number=number, deals=deals)
        if deals
        else Message("Deal {number}", number=number)
    )
    if context.assisted:
        yield Message("assisted")
    settled = context.payment.entries if context.payment and table.phase is Phase.FINISHED else ()
    standing = table.standing.post(settled)
    if table.contract and not table.trump:
        yield status.aim(table)
    elif rules.book is Book.PULYA and number:
        yield Message("Pulya {done} of {all}", done=sum(standing.pulya), all=rules.pulya * len(rules.live_seats))
    elif rules.book is Book.BULE and number:
        yield Message("Bule {left}", left=sum(standing.bule))
    if context.last_lap_at:
        yield Message("Last lap at {time}", time=context.last_lap_at)


def _stakes(table: Table) -> Iterator[Message]:
    rules, in_auction = table.rules, table.phase is Phase.AUCTION
    all_may_pass = in_auction and table.bid is None
    if rules.book is Book.PULYA and not rules.raspasy_for_whists and (all_may_pass or table.raspasy):
        yield Message("Raspasy costs {price} a trick", price=by_series(rules.raspasy, table))
    if rules.polles and table.raspasy:
        yield Message("Each trick above the lowest count costs {price}", price=prefa.POLLES_PRICE)
    if rules.quota_goes_by_place and table.contract and not table.raspasy:
        yield Message("A trick is worth {price}", price=prefa.trick_value(table))
    if rules.no_talon and table.from_hand:
        yield Message("Without the {talon}")
    if all_may_pass and lowest_level(table) > _LOWEST_GAME:
        yield Message("Bids start at {level}", level=lowest_level(table))
    if all_may_pass and refa_allowed(table):
        yield Message("Refa if all pass")
    if in_auction and table.turn is not None and table.standing.marks[table.turn]:
        yield Message("{who:Your game|A game by #} counts double (refa)", who=Who(table.turn))
    doubled = common.multiplier(table) if table.with_role(Role.DOUBLER) else 1 + common.marked(table)
    if (times := doubled * common.unit(table)) > 1:
        refa = common.marked(table)
        yield Message("Stakes ×{times}, with refa", times=times) if refa else Message("Stakes ×{times}", times=times)
    if table.offer and table.declarer is not None:
        yield Message("Offer {amount}", amount=table.offer)
    if table.aces:
        yield Message("Four aces", context="call")
    if table.no_aces:
        yield Message("No aces", context="call")
