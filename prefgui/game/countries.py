"""Where each variant is at home, and which one a speaker of each language expects."""

from dataclasses import dataclass

from prefgui.rules import Message


@dataclass(frozen=True)
class Country:
    title: Message
    variants: tuple[str, ...]


COUNTRIES = {
    "austria": Country(
        Message("Austria"), ("austrian", "viennese", "austrian-1829", "illustrated", "illustrated-short")
    ),
    "hungary": Country(Message("Hungary"), ("balkan", "danube")),
    "croatia": Country(Message("Croatia"), ("croatian",)),
    "serbia": Country(Message("Serbia"), ("serbian",)),
    "russia": Country(Message("Russia"), ("sochi", "leningrad", "rostov")),
    "america": Country(Message("USA"), ("american", "american-uspcc")),
}
_BY_LANGUAGE = {"de": "viennese", "hu": "balkan", "hr": "croatian", "sr": "serbian", "ru": "sochi"}


def country_of(variant: str) -> str:
    """A key of `COUNTRIES`."""
    return next(key for key, country in COUNTRIES.items() if variant in country.variants)


def variant_for(language: str) -> str:
    """The variant that the first start offers."""
    return _BY_LANGUAGE.get(language, "austrian")
