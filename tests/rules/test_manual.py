"""docs/variants.md agrees with the declarations."""

from pathlib import Path

import pytest

from prefgui.rules import VARIANTS, preset
from prefgui.rules.option_spec import NumberRange
from prefgui.rules.options import OPTIONS, spell

MANUAL = (Path(__file__).parents[2] / "docs" / "variants.md").read_text(encoding="utf-8")
CELLS = (line.replace("`", "").split("|")[1:-1] for line in MANUAL.splitlines() if line.startswith("| `"))
ROWS = {name.strip(): [cell.replace(";", " ").replace(",", " ").split() for cell in rest] for name, *rest in CELLS}


def test_every_variant_and_option_has_a_row():
    assert set(ROWS) == {*VARIANTS, *OPTIONS}


def test_an_options_row_has_all_its_values():
    for name, option in OPTIONS.items():
        values, listed = option.values, set(ROWS[name][0])
        if isinstance(values, NumberRange):
            assert f"{values.low}–{values.high}" in listed, name
        else:
            assert set(map(spell, values)) == listed, name


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_two_tables_give_a_variants_options_and_preset(variant):
    (group,), _, departures = ROWS[variant]
    told = {name: ROWS[name][0][0] for name in OPTIONS if {group, "all"} & set(ROWS[name][1])}
    rules = preset(variant)
    assert told | dict(pair.split("=") for pair in departures) == {
        name: spell(rules.value(name)) for name in rules.options
    }
