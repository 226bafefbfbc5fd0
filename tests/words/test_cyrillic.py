"""Serbian in Cyrillic."""

import pytest

from prefgui.rules import Card, Message, Who
from prefgui.words import Words, system_language, templates
from prefgui.words.catalogue import catalogue
from prefgui.words.cyrillic import in_cyrillic


@pytest.mark.parametrize(
    ("latin", "english", "cyrillic"),
    [
        ("Ljubav, NJIVA i džep; nadživeti injekciju", "", "Љубав, ЊИВА и џеп; надживети инјекцију"),
        ("&Deljenje", "&Deal", "&Дељење"),
        ("{who:Nosite|# nosi} {card!c:acc}", "", "{who:Носите|# носи} {card!c:acc}"),
        ("dama {suit}|acc=damu {suit}|gender=f", "", "дама {suit}|acc=даму {suit}|gender=f"),
        ("{card:m=otvoren|f=otvorena}", "", "{card:m=отворен|f=отворена}"),
        ("Pritisnite Enter ili Ctrl+Z u prefgui", "", "Притисните Enter или Ctrl+Z у prefgui"),
        (
            "upišite „deal 1”, deals=0 ili AH.jpg",
            "write “deal 1”, deals=0 or AH.jpg",
            "упишите „deal 1”, deals=0 или AH.jpg",
        ),
        ("talon u PDF", "talon in PDF", "талон у PDF"),
        ("Weiter", "Weiter", "Weiter"),
    ],
)
def test_transliteration(latin, english, cyrillic):
    assert in_cyrillic(latin, english) == cyrillic


def shape(text):
    fields = (piece for piece in templates.pieces(text) if isinstance(piece, templates.Field))
    return [field._replace(choices=tuple(map(shape, field.choices))) for field in fields]


def test_every_template_keeps_its_forms_and_fields():
    for key, latin in catalogue("sr").templates.items():
        before, after = templates.forms(latin), templates.forms(catalogue("sr_Cyrl").templates[key])
        assert {name: shape(text) for name, text in after.items()} == {
            name: shape(text) for name, text in before.items()
        }
        assert after.get("gender") == before.get("gender")


def test_a_players_name_stays_as_it_is():
    played = Message("{who:You play|# plays} the {card}.", who=Who(0), card=Card.named("AH"))
    name, rest = Words("sr_Cyrl", names=("Ana",))(played).split(" ", 1)
    assert name == "Ana" and not any(letter.isascii() and letter.isalpha() for letter in rest)


@pytest.mark.parametrize(
    ("name", "code"),
    [("sr_RS.UTF-8", "sr_Cyrl"), ("sr-Cyrl-RS", "sr_Cyrl"), ("sr-Latn-RS", "sr"), ("sr_RS@latin", "sr")],
)
def test_the_systems_script_is_followed(name, code):
    assert system_language([name]) == code
