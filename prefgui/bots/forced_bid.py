"""Whether the declarer chose to play, which the book, the call model and the forecasts all allow for."""

from prefgui.rules import Table


def bid_was_forced(table: Table) -> bool:
    """Whether the declarer may have a hand that nobody would bid on."""
    if table.from_hand or table.rules.all_pass != "dealer":
        return table.bidder is None
    return sum(stood is not None for stood in table.stood) == 1 and table.declarer == table.active[-1]
