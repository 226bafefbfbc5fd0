"""What the template language can say, with a few words of each language."""

import gettext
from dataclasses import replace
from fractions import Fraction

import pytest

from prefgui.rules import Bid, Card, Contract, Message, Strain, Who
from prefgui.words import Words, rendering
from prefgui.words.catalogue import Catalogue
from tests.words.tooling import files

QUEEN, KING, ACE = map(Card.named, ("QS", "KS", "AS"))
NOUNS = {
    "ru": {
        ("suit", "spades|one=spade"): "пики|acc=пики|gen=пик|f=пиковая|f_acc=пиковую|m=пиковый|gender=p",
        ("card", "queen of {suit}"): "{suit:f} дама|acc={suit:f_acc} даму|gender=f",
        ("card", "king of {suit}"): "{suit:m} король|acc=короля {suit:gen}|gender=m",
        ("seat", "You"): "Вы|gen=вас",
        ("seat", "Player {number}"): "Игрок {number}|gen=игрока {number}",
        ("", "{some} and {last}"): "{some} и {last}",
        ("", "{contract} from the hand"): "{contract:*} без прикупа",
    },
    "hu": {
        ("suit", "spades|one=spade"): "pikk",
        ("card", "ace of {suit}"): "ász|acc=ászt",
        ("card", "king of {suit}"): "{suit} király|acc={suit} királyt",
    },
}


@pytest.fixture
def say(monkeypatch):
    def said(language, translation, words=None, **arguments):
        templates = {**NOUNS[language], ("", "sample"): translation}
        found = Catalogue(templates, gettext.c2py(files.PLURALS[language][1]), ",")
        monkeypatch.setattr(rendering, "catalogue", lambda _: found)
        return replace(words or Words(), language=language)(Message("sample", **arguments))

    return said


def test_a_case_reaches_the_adjective_and_every_item_of_a_list(say):
    assert say("ru", "Снесите {cards:acc}.", cards=(QUEEN, KING)) == "Снесите пиковую даму и короля пик."


@pytest.mark.parametrize(
    ("card", "expected"),
    [(QUEEN, "открыта"), (KING, "открыт"), ((QUEEN,), "открыта"), ((QUEEN, KING), "открыты"), (ACE, "открыт")],
)
def test_words_agree_with_a_gender(say, card, expected):
    assert say("ru", "{card:m=открыт|f=открыта|p=открыты}", card=card) == expected


def test_a_form_passes_through_a_move_and_a_phrase(say):
    spades = Contract(Strain.SPADES)
    assert say("ru", "вместо {move:gen}", move=QUEEN) == "вместо пиковая дама"  # a form that is lacking
    assert say("ru", "вместо {move:gen}", move=Bid(spades)) == "вместо Пик"
    game = Message("{contract} from the hand", contract=spades)
    assert say("ru", "{game!c}, против {game:gen}", game=game) == "Пики без прикупа, против пик без прикупа"


@pytest.mark.parametrize(
    ("n", "expected"),
    [(1, "1 взятка"), (3, "3 взятки"), (0, "0 взяток"), (12, "12 взяток"), (21, "21 взятка"),
     (Fraction(11, 2), "5,5 взятки"), (4.999, "5 взяток")],
)  # fmt: skip
def test_slavic_plurals(say, n, expected):
    assert say("ru", "{n:# взятка|# взятки|# взяток}", n=n) == expected


def test_choices_nest(say):
    template = "{who:Вы берёте {n:# взятку|# взятки|# взяток}|# берёт {n:{card:acc}|#|#}}"
    words = Words(names=("", "Вера"), listener=0)
    assert say("ru", template, words, who=Who(0), n=2, card=QUEEN) == "Вы берёте 2 взятки"
    assert say("ru", template, words, who=Who(1), n=1, card=QUEEN) == "Вера берёт пиковую даму"


def test_only_nameless_seats_are_declined_and_a_name_is_never_interpreted(say):
    words = Words(names=("", "{n}|gen=#", ""), listener=0)
    assert [say("ru", "у {who:gen}", words, who=Who(seat)) for seat in range(3)] == [
        "у вас",
        "у {n}|gen=#",
        "у игрока 3",
    ]


def test_the_hungarian_article(say):
    assert say("hu", "{card!A:acc}, {other!a}", card=ACE, other=KING) == "Az ászt, a pikk király"
    numbers = (1, 2, 5, 10, 15, 50, 100, 1000)
    assert [say("hu", "{n!a}", n=n).split()[0] for n in numbers] == ["az", "a", "az", "a", "a", "az", "a", "az"]
