"""Presets, and the options that fit them."""

import ast
import re
from pathlib import Path

import pytest

import prefgui
from prefgui.rules import VARIANTS, BadOption, house_rules, preset
from prefgui.rules.options import spell
from prefgui.rules.scoring.examples import examples
from prefgui.words import Words
from tests.rules.scripted_deals import rules_of

PLAY = "lead=declarer must_trump=yes must_head=no no_overtake=advice"
ILLUSTRATED = (
    f"deals=12 stake=100 bidding=jump hold=earlier late_hand=no all_pass=dealer talon_shown=no drop=yes invite=no"
    f" {PLAY} concede=full host_penalty=10 trick_pay=declarer preference_bonus=no four_aces=no no_aces=no"
)
AUSTRIAN = f"{ILLUSTRATED} unit=flat pot_limit=0"
DANUBE = f"deals=12 bidding=jump hold=earlier late_hand=yes talon_shown=yes contra=2 {PLAY}"
BALKAN = f"{DANUBE} stake=1000 top=slam drop=yes invite=yes concede=full contra=0 refa=0 quota=each misere_pay=no"
AMERICAN = f"deals=12 stake=100 unit=flat penalty=10 {PLAY} lead=left must_trump=no"
PULYA = "deals=0 pulya=10 stalingrad=no dummy=no give_up=three half_whist=second talon_pay=no no_talon=no"
PULYA += " dealer_whists=no"
TURNED = "amnesty=no raspasy_talon=open"
PRESETS = {
    "austrian": AUSTRIAN,
    "viennese": f"{AUSTRIAN} must_head=yes invite=yes all_pass=redeal unit=pot pot_limit=50",
    "austrian-1829": f"deals=12 stake=240 bidding=jump hold=earlier unit=suit pot_limit=0 {PLAY}",
    "illustrated": ILLUSTRATED,
    "illustrated-short": ILLUSTRATED,
    "balkan": BALKAN,
    "croatian": f"{BALKAN} top=sans bidding=step late_hand=no contra=2 refa=2 quota=joint misere_pay=yes",
    "danube": DANUBE,
    "american": AMERICAN,
    "american-uspcc": AMERICAN,
    "serbian": "deals=0 bule=100 refa=2 contra=4 quota=joint spades=contra double_fall=no",
    "sochi": f"{PULYA} {TURNED} whist=greedy duty=full ten=checked raspasy=1-2-3 exit=6-7",
    "leningrad": f"{PULYA} {TURNED} whist=gentleman duty=half ten=whist raspasy=2-4-6 exit=6-7-8",
    "rostov": f"{PULYA} whist=gentleman duty=half ten=checked exit=6",
    "prefa": "deals=0 stake=300 four_aces=yes polles=no",
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_presets_options_and_values_never_change(variant):
    """Records leave out what the preset says, so a change here would change old matches."""
    rules, pinned = preset(variant), dict(pair.split("=") for pair in f"players=3 {PRESETS[variant]}".split())
    assert {name: spell(rules.value(name)) for name in rules.options} == pinned


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("austrian trumps=no", "there is no option “trumps”"),
        ("austrian contra=2", "the option contra does not fit austrian"),
        ("illustrated unit=flat", "the option unit does not fit illustrated"),
        ("rostov raspasy=1", "the option raspasy does not fit rostov"),
        ("sochi must_head=no", "the option must_head does not fit sochi"),
        ("austrian invite=maybe", "invite cannot be “maybe”: it takes yes, no"),
        ("austrian invite=1", "invite cannot be “1”: it takes yes, no"),
        ("austrian players=5", "players cannot be “5”: it takes 3, 4"),
        ("austrian stake=0", "stake cannot be “0”: it takes 1–10000"),
        ("austrian stake=-5", "stake cannot be “-5”: it takes 1–10000"),
        ("austrian deals=1001", "deals cannot be “1001”: it takes 0, 1–1000"),
        ("austrian pot_limit=9", "pot_limit cannot be “9”: it takes 0, 10–10000"),
        ("austrian all_pass=play_on", "all_pass cannot be “play_on”: it takes dealer, redeal"),
        ("austrian-1829 unit=flat", "unit cannot be “flat”: it takes suit, pot"),
        ("american unit=pot", "unit cannot be “pot”: it takes flat, suit"),
        ("danube contra=3", "contra cannot be “3”: it takes 0–2"),
        ("danube deals=0", "deals cannot be “0”: it takes 1–1000"),
        ("serbian bule=4", "bule cannot be “4”: it takes 5–500"),
        ("viennese deals=0", "deals=0 needs a pot that can run dry, and with unit=pot it cannot"),
        ("austrian-1829 deals=0 unit=pot", "deals=0 needs a pot that can run dry, and with unit=pot it cannot"),
    ],
)
def test_a_bad_option_is_named(table, cause):
    with pytest.raises(BadOption) as refused:
        rules_of(table)
    assert Words()(refused.value.reason) == cause


def test_options_are_judged_together_and_not_in_turn():
    assert house_rules(rules_of("viennese deals=0 unit=flat invite=yes")) == {"deals": 0, "unit": "flat"}


@pytest.mark.parametrize(
    ("table", "idle"),
    [
        ("austrian", {"pot_limit", "host_penalty"}),
        ("austrian invite=yes drop=no", {"pot_limit", "host_penalty", "invite"}),
        ("viennese", {"stake", "no_overtake"}),
    ],
)
def test_an_option_that_another_makes_idle_is_harmless(table, idle):
    rules = rules_of(table)
    assert {name for name, option in rules.options.items() if option.idle and option.idle(rules)} == idle


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_table_can_show_what_typical_deals_pay(variant):
    for players in (3, 4):
        rules = preset(variant).changed(players=players)
        shown = list(examples(rules))
        assert len({Words(rules=rules)(example.title) for example in shown}) == len(shown) >= 4
        assert all(example.entries for example in shown)


def test_no_code_outside_the_presets_asks_for_a_variants_name():
    def asks(node):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            return getattr(node.func.value, "attr", "") == "variant" and node.func.attr.endswith("with")
        parts = ast.walk(node) if isinstance(node, ast.Compare | ast.MatchValue | ast.Dict | ast.Set) else ()
        return any(isinstance(part, ast.Constant) and part.value in VARIANTS for part in parts)

    suspect = re.compile("|".join([r"\.variant", *(f'"{name}"' for name in VARIANTS)]))
    askers = [
        f"{file}:{node.lineno}"
        for file in Path(prefgui.__file__).parent.rglob("*.py")
        if file.name != "presets.py" and suspect.search(source := file.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if asks(node)
    ]
    assert askers == []
