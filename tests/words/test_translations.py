import pytest

from prefgui.words import LANGUAGES
from tests.words.tooling import ROOT, messages, sources


@pytest.fixture(scope="module")
def extracted():
    return sources.extract(ROOT / "prefgui")


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code not in ("en", "sr_Cyrl")])
def test_every_message_is_translated_with_its_fields(extracted, code):
    language = messages.Language(code, ROOT, extracted)
    complaints = messages.check(language)
    assert not complaints, f"{len(complaints)} faults: run python -m assets.translations check {code}"
    assert language.translations.keys() == extracted.keys(), "run python -m assets.translations merge"
