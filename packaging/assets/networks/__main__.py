"""Fit the files in resources/bots: `python -m assets.networks [NAME...]`, run in packaging/.

It needs numpy, Cython, a compiler and the compiled modules. Every seed is fixed, so a run repeats. With no name, all
files are made.
"""

import argparse
from pathlib import Path

from assets.networks.calls import fit_calls
from assets.networks.policy import train_policy
from assets.networks.values import VALUE_NETWORKS, fit_values
from prefgui.places import RESOURCES

NAMES = (*VALUE_NETWORKS, "policy", "calls")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.networks", description="Fit the bots' networks.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}")
    parser.add_argument("--out", type=Path, default=RESOURCES / "bots", metavar="DIR", help="default: resources/bots")
    asked = parser.parse_args()
    if unknown := [name for name in asked.names if name not in NAMES]:
        parser.error(f"there is no network “{unknown[0]}”: the names are {', '.join(NAMES)}")
    asked.out.mkdir(parents=True, exist_ok=True)
    for name in asked.names or NAMES:
        if name == "policy":
            train_policy(asked.out)
        elif name == "calls":
            fit_calls(asked.out)
        else:
            fit_values(name, asked.out)


if __name__ == "__main__":
    main()
