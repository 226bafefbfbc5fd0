"""A book as plain text, and tables to write one for."""

import random
from contextlib import suppress

from prefgui.coach.rulebook import pages
from prefgui.coach.rulebook.blocks import (
    AnnotatedCell,
    Definitions,
    Heading,
    Ladder,
    Paragraph,
    Picture,
    RulebookGrid,
    Ruling,
)
from prefgui.rules import VARIANTS, BadOption
from prefgui.rules.option_spec import NumberRange
from prefgui.words import Words


def said(part, words):
    match part:
        case Heading(text):
            return words(text)
        case Ruling(text):
            return f"{words(text)}†"
        case Paragraph(sentences):
            return " ".join(said(sentence, words) for sentence in sentences)
        case Definitions(rows) | RulebookGrid(_, rows):
            words = part.seated(words) if isinstance(part, RulebookGrid) else words
            rows = (getattr(part, "head", ()), *rows)
            return "\n".join(" | ".join(said(cell, words) for cell in row) for row in rows if row)
        case AnnotatedCell(text, note, marked):
            return "● " * marked + words(text) + (f" [{words(note)}]" if note else "")
        case Ladder(rungs):
            return " < ".join(map(words.of, rungs))
        case Picture(_, caption):
            return said(caption, words)
    return "–" if part is None else words.of(part)


def book(rules, german=False):
    """Each page's text, by its name."""
    words = Words(german_suits=german, rules=rules)
    return {page.name: "\n".join(said(block, words) for block in page.blocks) for page in pages(rules)}


def values(rules, name):
    allowed = rules.options[name].allowed(rules.family)
    if isinstance(allowed, NumberRange):
        return [value for value in dict.fromkeys((0, allowed.low, allowed.low + 1, allowed.high)) if value in allowed]
    return list(allowed)


def mixed(variant, seed):
    rng, rules = random.Random(f"{variant} {seed}"), VARIANTS[variant].rules
    for name in rules.options:
        with suppress(BadOption):
            rules = rules.changed(**{name: rng.choice(values(rules, name))})
    return rules
