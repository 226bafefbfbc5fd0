"""The translators' commands, on a small source tree."""

import polib
import pytest

from prefgui.words import LANGUAGES, catalogue
from tests.words.tooling import ROOT, files, messages, sources

SOURCE = """
Message("queen of {suit}", context="card", suit=suit)
Message("spades|one=spade", context="suit")
Message("Keep the {card}.", card=card)
Message("{who:You take|# takes} {n:# trick|# tricks}.", who=Who(seat), n=n)
Message("Two " "lines\\nwith \\"quotes\\"")
Message("&Match")
Message("It pays {value:+}.", value=round(value))
Message("{card!c}", card=card)
"""
KEEP, TAKES = "Keep the {card}.", "{who:You take|# takes} {n:# trick|# tricks}."
RUSSIAN = {
    KEEP: "Сохраните {card:acc}.",
    "queen of {suit}": "дама {suit:gen}|acc=даму {suit:gen}|gender=f",
    "spades|one=spade": "пики|gen=пик",
    TAKES: "{who:Вы берёте|# берёт} {n:# взятку|# взятки|# взяток}.",
    'Two lines\nwith "quotes"': 'Две\\n"строки"',
    "&Match": "&Игра",
    "It pays {value:+}.": "Выходит {value:+}.",
}


class Project:
    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.source, self.po = root / "prefgui" / "sample.py", root / "resources" / "translations" / "ru.po"
        self.source.parent.mkdir()
        self.source.write_text(SOURCE)

    def run(self, *arguments):
        return messages.main(arguments, self.root), *self._capsys.readouterr()

    def fill(self, translations):
        ids = {source.text: source.id for source in sources.extract(self.source.parent).values()}
        batch = self.root / "batch.txt"
        batch.write_text("".join(f"{ids.get(text, text)}\t{new}\n" for text, new in translations.items()), "utf-8")
        return self.run("fill", "ru", str(batch))


@pytest.fixture
def project(tmp_path, capsys):
    return Project(tmp_path, capsys)


def test_missing_lists_the_nouns_first_and_writes_nothing(project):
    code, out, _ = project.run("missing", "ru", "--limit", "2")
    assert (code, out.splitlines()[0]) == (0, "# prefgui/sample.py")
    assert [line.split("\t")[1:] for line in out.splitlines()[1:-1]] == [
        ["queen of {suit}", "[card]"],
        ["spades|one=spade", "[suit]"],
    ]
    assert out.endswith("0 translated, 7 missing\n")
    assert not project.po.exists()


def test_a_filled_language_passes_and_the_game_reads_it(project, monkeypatch):
    assert project.run("check", "ru")[0] == 1
    assert project.fill(RUSSIAN)[0] == 0
    assert project.run("check", "ru") == (0, "# ru: 7 translated, 0 missing\n", "")
    assert "=> Сохраните" in project.run("show", "ru", "keep")[1]
    po = polib.pofile(str(project.po))
    assert "model-translated" in po.header
    assert po[0].occurrences == [("prefgui/sample.py", "")]
    monkeypatch.setattr(catalogue, "RESOURCES", project.root / "resources")
    loaded = catalogue.catalogue.__wrapped__("ru")
    assert loaded.templates["", 'Two lines\nwith "quotes"'] == 'Две\n"строки"'
    assert list(map(loaded.plural, (1, 2, 5, 11, 21))) == [0, 1, 2, 2, 0]


@pytest.mark.parametrize(
    ("english", "translation", "complaint"),
    [
        (KEEP, "Сохраните.", "{card} is missing"),
        (KEEP, "{card} {suit}", "there is no {suit}"),
        (KEEP, "Сохраните {card", "braces"),
        (KEEP, "{card:dat}", "the form “dat”, which these lack: queen of {suit}"),
        (KEEP, "{card!r}", "no !r"),
        (KEEP, "{card}|карта", "a bar"),
        (KEEP, "{card} #", "only inside a choice"),
        (KEEP, "{card} {card:m=он|x=она}", "no gender x"),
        (KEEP, "{card:m=он|f=она}", "{card} is never shown"),
        (KEEP, "Keep the {card}.\t{card}", "the translation alone"),
        (TAKES, "{who} {n:# взятку|# взятки}", "needs 3 choices, not 2"),
        (TAKES, "{who:Вы|#|#} {n}", "needs 2 choices, not 3"),
        (TAKES, "{who} {n:# взяток}", "neither a form nor a choice"),
        (TAKES, "{who} {n:acc}", "cannot have the form"),
        (TAKES, "{who} {who:m=взял|f=взяла} {n}", "cannot have the form “gender”"),
        ("queen of {suit}", "дама {suit}|acc=даму", "{suit} is missing"),
        ("It pays {value:+}.", "{value}", ":+"),
        ("&Match", "Игра", "menu's key"),
        ("1234567", "Игра", "no message has the id 1234567"),
    ],
)
def test_a_bad_line_is_named_and_changes_nothing(project, english, translation, complaint):
    project.fill(RUSSIAN)
    before = project.po.read_bytes()
    code, _, err = project.fill({english: translation})
    assert code == 1
    assert complaint in err
    assert project.po.read_bytes() == before


def test_good_lines_are_kept_unless_they_need_a_noun_that_was_refused(project):
    project.fill({**RUSSIAN, "spades|one=spade": "пики|gen={"})
    assert {text for _, text in files.read(project.po)} == RUSSIAN.keys() - {
        "spades|one=spade",
        "queen of {suit}",
        KEEP,
    }


def test_merge_keeps_translations_and_drops_what_is_gone(project):
    project.fill(RUSSIAN)
    project.source.write_text(SOURCE.replace("&Match", "&Deal"))
    assert project.run("merge")[1].endswith("ru: 6 translated, 1 missing\n")
    assert "Игра" not in project.po.read_text("utf-8")
    assert {path.stem for path in project.po.parent.iterdir()} == LANGUAGES.keys() - {"en", "sr_Cyrl"}


@pytest.mark.parametrize(
    "call", ["Message(text)", "Message(f'{a}')", "rules.Message('a' + b)", "Message('a', context=c)"]
)
def test_a_template_must_be_a_literal(project, call):
    project.source.write_text(f"\n{call}\n")
    code, _, err = project.run("merge")
    assert code == 1
    assert err.startswith("prefgui/sample.py:2: ")


def test_the_english_of_every_message_passes_as_its_own_translation():
    extracted = sources.extract(ROOT / "prefgui")
    language = messages.Language("de", ROOT, extracted)
    assert language.faults({key: key[1] for key in extracted}) == {}
    assert len({source.id for source in extracted.values()}) == len(extracted)
    assert [text for _, text in extracted if text != text.strip() or "\t" in text] == []
