"""The windows of the rulebook and of the book of principles."""

from prefgui.ui.rulebook.dialog import Rulebook
from prefgui.ui.rulebook.principle_book import PrincipleBook

__all__ = ["PrincipleBook", "Rulebook"]
