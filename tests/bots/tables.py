from prefgui.rules import BadOption, preset
from prefgui.rules.option_spec import NumberRange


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
