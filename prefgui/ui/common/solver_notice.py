"""The warning that stands wherever levels are chosen, if the solver is not compiled."""

from PySide6.QtWidgets import QBoxLayout

from prefgui.rules import Message
from prefgui.solver import COMPILED
from prefgui.ui.common.widgets import label
from prefgui.words import Words

INTERPRETED = Message("The solver was installed without a C compiler, so the stronger levels play by rules of thumb.")


def add_solver_notice(layout: QBoxLayout, words: Words, kind: str) -> None:
    if not COMPILED:
        layout.addWidget(label(words(INTERPRETED), kind, wrap=True))
