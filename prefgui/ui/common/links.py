"""Links to the glossary and to the book of principles, from any part of the window."""

from html import escape
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject

from prefgui.coach.principles import Principle
from prefgui.coach.terms import TERMS, Term
from prefgui.ui.common import theme

Link = Term | Principle


@runtime_checkable
class LinkOpener(Protocol):
    """The main window is one."""

    def open_link(self, link: Link) -> None: ...


def open_link(source: QObject, link: Link) -> None:
    """Has the nearest `LinkOpener` among the source's parents show the entry."""
    parent = source.parent()
    if isinstance(parent, LinkOpener):
        parent.open_link(link)
    elif parent is not None:
        open_link(parent, link)


def address(link: Link) -> str:
    return f"principle:{link.value}" if isinstance(link, Principle) else f"term:{TERMS.index(link)}"


def link_at(address: str) -> Link:
    kind, key = address.split(":")
    return Principle(key) if kind == "principle" else TERMS[int(key)]


def anchor(text: str, link: Link | None, focused: bool = False) -> str:
    """Rich text. A term is only underlined, so that a sentence with several stays easy to read."""
    if link is None:
        return escape(text)
    colours = theme.colours()
    if focused:
        style = f"color: {colours.paper}; background-color: {colours.focus}"
    elif isinstance(link, Principle):
        style = f"color: {colours.accent}"
    else:
        style = f"color: {colours.ink}; text-decoration-color: {colours.disabled_ink}"
    return f'<a href="{address(link)}" style="{style}">{escape(text)}</a>'
