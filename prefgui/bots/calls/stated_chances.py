"""The chance that is stated with a call: the forecast, corrected by how such forecasts come true in self-play.

A doubtful contract is made more often than forecast, and a likely quota less often. No choice depends on this.
"""

from prefgui.rules import View

DOUBTFUL = 0.8  # a contract's chance below this is raised
BIDDER, DECLARER = 0.3, 0.55  # how strongly, in the auction and after it
LIKELY = 0.4  # a quota's chance above this is lowered
DEFENDER = 0.5  # how strongly


def stated(view: View, forecast: float) -> float:
    bidding = view.table.phase.bidding
    if bidding or view.seat == view.table.declarer:
        return forecast + (BIDDER if bidding else DECLARER) * forecast * max(DOUBTFUL - forecast, 0)
    return forecast - DEFENDER * max(forecast - LIKELY, 0) * (1 - forecast)
