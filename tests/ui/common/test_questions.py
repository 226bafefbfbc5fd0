"""The button that refuses a question cannot be read as agreeing to it, in any language."""

import ast
import re
from pathlib import Path

import pytest

import prefgui.ui
from prefgui.rules import Message
from prefgui.words import LANGUAGES
from prefgui.words.catalogue import catalogue

STEM = 5  # letters: enough to match "отменить" with "Отмена"
ON_THE_TABLE = [([Message("Give this deal up, and pay for it?"), Message("Yes, concede")], Message("No, go back"))]


def calls(node, name):
    found = (each for each in ast.walk(node) if isinstance(each, ast.Call))
    return [call for call in found if getattr(call.func, "attr", getattr(call.func, "id", "")) == name]


def messages(node):
    contexts = (
        (call, [each.value.value for each in call.keywords if each.arg == "context"]) for call in calls(node, "Message")
    )
    return [Message(call.args[0].value, context="".join(context)) for call, context in contexts]


def questions():
    """For each call of `confirm`: the question with its agreeing buttons, and the refusing button."""
    for path in sorted(Path(prefgui.ui.__file__).parent.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        nodes = ast.walk(ast.parse(source)) if "confirm(" in source else ()
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        for function in functions:
            for call in calls(function, "confirm"):
                refusing = messages(call.keywords[-1] if call.keywords else call.args[-1])
                assert len(refusing) == 1, f"{path.name}:{call.lineno} does not end with a refusing button"
                others = [each for each in messages(function) if each != refusing[0]]
                passed_in = [messages(caller) for caller in functions if calls(caller, function.name)]
                yield from ((texts, refusing[0]) for texts in ([others] if others else passed_in))


def stems(text):
    return {word[:STEM] for word in re.findall(rf"\w{{{STEM},}}", text.casefold())}


def misleads(refusal, texts):
    """Of a text of several sentences only the asking counts: the others may describe either answer."""
    sentences = [re.split(r"(?<=[.?]) ", text) for text in texts]
    asked = " ".join(each for text in sentences for each in text if len(text) == 1 or each.endswith("?"))
    return refusal in texts or bool(stems(refusal) & stems(asked))


def test_the_check_knows_the_fault():
    assert misleads("Abbrechen", ["Partie abbrechen? Ihre Runden bleiben erhalten.", "Ja"])
    assert misleads("Отмена", ["Точно?", "Отменить ход"])
    assert not misleads("Weiterspielen", ["Partie abbrechen?", "Aufgeben"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusing_button_says_what_it_does_in_other_words_than_the_question(language):
    def translated(message):
        return catalogue(language).templates.get((message.context, message.text), message.text)

    found = [*questions(), *ON_THE_TABLE]
    assert len(found) >= 5
    for texts, refusing in found:
        refusal = translated(refusing)
        assert refusal != translated(Message("Cancel"))
        assert not misleads(refusal, list(map(translated, texts))), (refusal, list(map(translated, texts)))
