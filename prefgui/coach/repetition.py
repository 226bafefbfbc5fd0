"""Keeping a sentence from being said twice, where the case against one move is also the case for another."""

from prefgui.rules import Message


def unless_said(text: Message, other: Message) -> list[Message]:
    """`text`, unless `other` has all of its sentences."""
    said = _sentences(other)
    return [] if all(sentence in said for sentence in _sentences(text)) else [text]


def _sentences(text: Message) -> list[Message]:
    """Undoes `join_sentences`."""
    if text.text != "{facts} {conclusion}":
        return [text]
    return [sentence for _, part in text.arguments if isinstance(part, Message) for sentence in _sentences(part)]
