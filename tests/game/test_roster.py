import unicodedata

import pytest

from prefgui.game.countries import COUNTRIES, variant_for
from prefgui.game.roster import MEN, PORTRAITS, WOMEN, given_name, portrait_named, portraits_of, seated
from prefgui.game.settings import Settings
from prefgui.places import RESOURCES
from prefgui.records import Player
from prefgui.rules import VARIANTS
from prefgui.words import LANGUAGES

UNNAMED = ("",) * 4


def test_every_variant_has_one_country_and_every_language_a_variant():
    assert sorted(variant for country in COUNTRIES.values() for variant in country.variants) == sorted(VARIANTS)
    assert {language: variant_for(language) for language in LANGUAGES} == {
        "en": "austrian",
        "de": "viennese",
        "hu": "balkan",
        "hr": "croatian",
        "sr": "serbian",
        "sr_Cyrl": "serbian",
        "ru": "sochi",
    }


@pytest.mark.parametrize(
    ("language", "script"), [("en", "LATIN"), ("sr", "LATIN"), ("ru", "CYRILLIC"), ("sr_Cyrl", "CYRILLIC")]
)
def test_every_name_is_in_the_languages_script_and_leads_back_to_its_portrait(language, script):
    for portrait in PORTRAITS:
        assert (RESOURCES / "portraits" / f"{portrait}.svgz").is_file()
        for variant in VARIANTS:
            name = given_name(portrait, variant, language)
            assert all(unicodedata.name(letter).startswith(script) for letter in name)
            assert portrait_named(name) == portrait


def test_only_unnamed_bots_are_named():
    settings = Settings(
        rules="sochi players=4", names=("", "", "Rex", ""), portraits=("boy", "lady", "girl", "officer")
    )
    players = seated(settings, "ru")
    assert [player.name for player in players] == ["", "Наталья", "Rex", "Николай"]
    assert portraits_of(players, settings) == settings.portraits


def test_a_bot_does_not_take_a_name_or_a_portrait_that_is_in_use():
    settings = Settings(names=("helene", "", "", ""), portraits=("boy", "lady", "boy", "boy"))
    players = seated(settings, "en")
    assert len({player.name.casefold() for player in players}) == 3
    own, woman, man = portraits_of(players, settings)
    assert own == "boy"
    assert woman in set(WOMEN) - {"lady"}
    assert man in set(MEN) - {"boy"}


def test_the_first_releases_bots_get_fitting_faces():
    players = (Player("Bruno"), *(Player(name, "club") for name in ("Bruno", "Anna", "Clara")))
    assert portraits_of(players, Settings(portraits=("girl",) * 4)) == ("girl", "professor", "lady", "farmer")


def test_unknown_portraits_in_the_settings_are_replaced():
    settings = Settings(names=UNNAMED, portraits=("../x", "", "nobody", ""))
    portraits = portraits_of(seated(settings, "en"), settings)
    assert len(set(portraits) & set(PORTRAITS)) == 3
