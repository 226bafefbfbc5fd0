"""What import-linter cannot see: which names a module takes from the layers below."""

import ast
from pathlib import Path

import pytest

import prefgui.ui

UI = Path(prefgui.ui.__file__).parent
VIEWS_ONLY = [
    *sorted((UI / "table").rglob("*.py")),
    *(UI / "controllers" / f"{name}.py" for name in ("opponents", "coach", "move_chooser", "tutor")),
]
HOLD_HIDDEN_CARDS = {"Cards", "Deal", "Game", "Match", "Record", "Screen", "Settled", "TableController", "open_view"}


def names_in(path):
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    return {node.name for node in nodes if isinstance(node, ast.alias)} | {
        node.attr for node in nodes if isinstance(node, ast.Attribute)
    }


@pytest.mark.parametrize("path", VIEWS_ONLY, ids=lambda path: path.stem)
def test_what_draws_the_table_or_asks_a_bot_is_given_views_only(path):
    assert not names_in(path) & HOLD_HIDDEN_CARDS
