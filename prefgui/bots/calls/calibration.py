"""How real play departs from play with open cards."""

from typing import NamedTuple

from prefgui.bots.calls.play_kinds import PlayKind


class Calibration(NamedTuple):
    """How to blend the network's estimate of a score with the solver's open-card score."""

    network_share: float  # the rest is the solver's
    shift: float  # added to the estimate's centre, in the declarer's favour
    extra_spread: float = 0


# `assets.networks.calibration` fits these to deals that the expert has played; for "open", games of six to nine tricks
# in about equal numbers. The shifts without trumps are set lower than their fit, since such a contract should hold
# against good defenders too.
CALIBRATIONS = {
    "closed": Calibration(0.7, 0.25, 0.1875),
    "lone": Calibration(0.6, 0.0, 0.25),
    "closed sans": Calibration(0.8, 0.75, 0.375),
    "lone sans": Calibration(0.7, 0.375, 0.25),
    "open": Calibration(0.1, 0.375, 0.125),
    "special": Calibration(0.3, 1.5),
    "open special": Calibration(0.3, 0.0),
}


def calibration_key(kind: PlayKind, lone: bool, faced: bool) -> str:
    """`lone`: one defender plays alone. `faced`: some hands lie face up."""
    if kind.ordinary:
        hidden = ("lone" if lone else "closed") + " sans" * (kind.trump is None)
        return "open" if faced else hidden
    return "open special" if faced else "special"
