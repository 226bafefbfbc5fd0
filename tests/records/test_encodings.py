"""Names come out right in whatever encoding the file was saved, and a guess is announced."""

import codecs

import pytest

from prefgui.records import load, read
from tests.records.sample import CLEAN, fault, warnings

RUSSIAN = ["Иван", "Ольга", "Сергей", "Юрий", "Лев", "Маша", "Иван,Пётр,Ольга", "Анна,Саша,Вера Павловна"]
CENTRAL = ["Győző", "Gergő", "Szűcs", "Đuro", "Perić", "Čačić", "Łukasz", "Erzsébet,Jenő,Tünde", "Miloš,Anđela,Babić"]
WESTERN = ["Jürgen", "René", "Hélène", "Irène", "Søren", "Åsa", "João Simões", "Niccolò", "Guðrún", "Muñoz,Agnès,Zoë"]


def seated(names):
    """The sample record, in ASCII apart from these names."""
    names = (*names.split(","), "Bruno", "Clara")[:3]
    return CLEAN.replace("Zoë", names[2]).replace("East", names[1]).replace("1: Jürgen", f"1: {names[0]}")


@pytest.fixture
def loaded(tmp_path):
    def loaded(data):
        (tmp_path / "match.pref").write_bytes(data)
        return load(tmp_path / "match.pref")

    return loaded


@pytest.mark.parametrize(
    ("names", "encoding"),
    [(names, encoding) for names in RUSSIAN for encoding in ("cp1251", "koi8-r", "cp866")]
    + [("Ђорђе,Милош,Љубица", "cp1251")]
    + [(names, "cp1250") for names in CENTRAL]
    + [(names, "cp1252") for names in WESTERN],
)
def test_short_names_in_an_old_encoding(loaded, names, encoding):
    assert loaded(seated(names).encode(encoding)) == read(seated(names))


def test_a_guess_is_announced_with_a_word_that_depends_on_it(loaded):
    assert warnings(loaded(seated("René,Győző").encode("cp1250"))) == [
        "line 5: the file's encoding was guessed to be Windows-1250: if “Győző” is wrong, save the file as UTF-8"
    ]
    assert "Windows-1252: if “Hélène” is" in warnings(loaded(seated("Hélène").encode("cp1252")))[0]
    assert "KOI8-R: if “Ольга” is" in warnings(loaded(seated("Ольга").encode("koi8-r")))[0]


def test_letters_that_the_latin_encodings_share_need_no_warning(loaded):
    assert loaded(CLEAN.encode("cp1252")).warnings == ()


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252"])
def test_hard_spaces_stay_spaces(loaded, encoding):
    text = seated("Иван" if encoding == "cp1251" else "Anna")
    assert loaded(text.replace(" ", "\xa0").encode(encoding)) == read(text)


def test_a_misere_with_its_accent_settles_the_encoding(loaded):
    text = seated("Ðuro").replace("austrian\noptions: invite=yes", "sochi").split("moves")[0] + "moves: bid:Misère"
    assert loaded(text.encode("cp1252")) == read(text)


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("names", ["Иван,Пётр,Ольга", "Jürgen"])
def test_a_stray_byte_leaves_the_rest_of_utf8_whole(loaded, names, mark):
    record = loaded(mark + seated(names).encode() + b"# caf\xe9\n")
    assert record == read(seated(names))
    assert warnings(record) == ["line 25: “café” holds a byte that is not UTF-8, and may be misread"]


def test_a_stray_hard_space_between_moves_is_still_a_space(loaded):
    assert loaded(CLEAN.encode().replace(b"bid:4 ", b"bid:4\xa0")) == read(CLEAN)


def test_damaged_utf16_is_announced(loaded):
    record = loaded(CLEAN.replace("East", "E\ud800st").encode("utf-16", errors="surrogatepass"))
    assert warnings(record) == ["line 5: “E\ufffdst” holds a byte that is not UTF-16, and may be misread"]


def test_rich_text_from_textedit(loaded):
    body = CLEAN.replace("ü", "\\'fc").replace("ë", "\\u235?").replace("\n", "\\\n")
    assert loaded(f"{{\\rtf1\\ansi\\ansicpg1252\n{{\\fonttbl\\f0\\fswiss Helvetica;}}\n\\f0 {body}}}".encode()) == read(
        CLEAN
    )


def test_rich_text_from_wordpad_in_russian(loaded):
    name = "".join(f"\\'{byte:02x}" for byte in "Иван".encode("cp1251"))
    body = seated(name).replace("\n", "\\par\r\n")
    fonts = "{\\fonttbl{\\f0\\fnil\\fcharset204 Calibri;}}"
    assert loaded(f"{{\\rtf1\\ansi\\ansicpg1251{fonts}\r\n\\f0 {body}}}\r\n\0".encode()) == read(seated("Иван"))


@pytest.mark.parametrize("body", ["{\\field x}", "\\uc x", "\\u99999999 ", "x" * 400_000], ids=lambda body: body[:8])
def test_other_rich_text_is_refused_by_name(body):
    error = fault(f"{{\\rtf1 {body}}}")
    assert error.startswith("this is rich text (RTF), beginning “{\\rtf1 ") and error.endswith("save it as plain text")
