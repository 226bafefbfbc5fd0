"""A proposed result in the words of the table."""

from prefgui.game.agreements import stakeholders, subject
from prefgui.rules import TRICKS, Message, Table, Who
from prefgui.rules.totals import TrickTotals

ACCEPTING, REFUSING = Message("Agreed."), Message("Let’s play on.")
_BY_TRICKS_SHORT = (
    Message("just made"),
    Message("one down"),
    Message("two down"),
    Message("three down"),
    Message("four down"),
    Message("five down"),
    Message("six down"),
    Message("seven down"),
    Message("eight down"),
    Message("nine down"),
    Message("ten down"),
)


def offer_words(table: Table, proposer: int, totals: TrickTotals) -> Message:
    """As the proposer would say it."""
    seat = subject(table, proposer)
    tricks, more = totals[seat], totals[seat] - table.won[seat]
    if seat == proposer and more == TRICKS - len(table.tricks) and not table.exact:
        return Message("the rest are mine")
    if table.raspasy:
        return Message("I take {n} more", n=more) if more else Message("I take no more")
    if seat != proposer and not more and not table.exact:
        return Message("the rest are ours") if len(stakeholders(table)) > 2 else Message("the rest are mine")
    if (short := table.target - tricks) >= 0 and not (table.exact or table.in_a_row):
        return _BY_TRICKS_SHORT[short]
    if not tricks:
        return Message("no trick")
    if seat == proposer:
        return Message("I take {n}", n=tricks)
    return Message("{who:you take|# takes} {n}", who=Who(seat), n=tricks)


def shares(table: Table, totals: TrickTotals, listener: int | None, without: int | None = None) -> tuple[Message, ...]:
    """Each seat's tricks, the listener's last."""
    seats = [seat for seat in range(len(totals)) if seat != without and (seat in table.playing or totals[seat])]
    seats.sort(key=lambda seat: seat == listener)
    return tuple(Message("{who:you|#} {n}", who=Who(seat), n=totals[seat]) for seat in seats)


def warning(seats: tuple[int, ...], tricks: int, at_most: bool, table: Table) -> Message:
    """For a proposer who is sure of more than they ask for."""
    if at_most:
        return Message("You can make sure of taking no more than {n:# trick|# tricks}.", n=tricks)
    if table.exact and table.declarer in seats:
        return Message("You can force {n:# trick|# tricks} on the declarer, however the cards lie.", n=tricks)
    return Message("You are sure of {n:# trick|# tricks}, however the cards lie.", n=tricks)
