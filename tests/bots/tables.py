from prefgui.rules import BadOption, preset
from prefgui.rules.option_spec import NumberRange

# The tables at which other seats decide, or other calls and cards are open, than in any preset.
CLUB_TABLES = {
    "polles": preset("prefa").changed(polles=True, players=4),
    "dummy": preset("sochi").changed(dummy=True, talon_pay=True),
    "dummy for whists": preset("rostov").changed(dummy=True, no_talon=True, give_up="no"),
    "dealer whists": preset("sochi").changed(players=4, dealer_whists=True, half_whist="no", raspasy_talon="closed"),
    "agreements": preset("leningrad").changed(half_whist="both", no_talon=True, amnesty=True, give_up="two"),
    "double fall": preset("serbian").changed(double_fall=True, bule=10),
}


def any_rules(variant, rng):
    """A variant with each of its options chosen at random."""
    rules = preset(variant)
    for name, option in rules.options.items():
        allowed = option.allowed(rules.family)
        value = rng.randint(allowed.low, allowed.high) if isinstance(allowed, NumberRange) else rng.choice(allowed)
        try:
            rules = rules.changed(**{name: value})
        except BadOption:
            continue
    return rules
