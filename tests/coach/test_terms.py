import pytest

from prefgui.coach.terms import TERMS, split_at_terms
from prefgui.words import LANGUAGES, Words


def found(text, words):
    pieces = list(split_at_terms(text, words))
    assert "".join(piece for piece, _ in pieces) == text
    return [(piece, term.name.text) for piece, term in pieces if term]


def test_the_longest_spelling_wins_and_each_term_is_marked_once():
    assert found("Draw trumps, or your trump is ruffed. Ruffs avoid that.", Words()) == [
        ("Draw trumps", "Draw trumps"),
        ("trump", "Trumps"),
        ("ruffed", "Ruff"),
    ]


def test_a_name_is_no_term():
    assert found("Old Duck may duck.", Words(names=("Old Duck",))) == [("duck", "Duck")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_spelling_leads_to_its_own_term(language):
    words = Words(language)
    for term in TERMS:
        for spelling in words(term.spellings).split(","):
            text = spelling.strip().replace("*", "")
            assert found(text, words) == [(text, term.name.text)]
