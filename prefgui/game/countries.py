"""Where each variant is at home, and which one a speaker of each language expects."""

from dataclasses import dataclass

from prefgui.rules import VARIANTS, Message


@dataclass(frozen=True)
class Country:
    title: Message
    variants: tuple[str, ...]


_TITLES = {
    "austria": Message("Austria"),
    "hungary": Message("Hungary"),
    "croatia": Message("Croatia"),
    "serbia": Message("Serbia"),
    "russia": Message("Russia"),
    "greece": Message("Greece"),
    "america": Message("USA"),
}
COUNTRIES = {
    key: Country(title, tuple(name for name, variant in VARIANTS.items() if variant.country == key))
    for key, title in _TITLES.items()
}
_BY_LANGUAGE = {variant.language: name for name, variant in VARIANTS.items() if variant.language}


def country_of(variant: str) -> str:
    """A key of `COUNTRIES`."""
    return VARIANTS[variant].country


def variant_for(language: str) -> str:
    """The variant that the first start offers."""
    return _BY_LANGUAGE.get(language.partition("_")[0], _BY_LANGUAGE["en"])
