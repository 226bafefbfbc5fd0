# TRANSITIONAL: the whole file
from prefgui.rules.option_spec import NumberRange, Value

Span = NumberRange
__all__ = ["Span", "Value"]
