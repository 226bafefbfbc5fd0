"""The page of the house rules, from their declarations."""

from prefgui.coach.rulebook.blocks import AnnotatedCell, Blocks, GridCell, RulebookGrid, Ruling, paragraph
from prefgui.rules import Message, Rules, house_rules, variant_of


def your_table(rules: Rules) -> Blocks:
    changed = house_rules(rules)
    yield paragraph(
        Message("The rules marked ● differ from the variant's.")
        if changed
        else Message("This table plays the variant as it comes."),
        Ruling(Message("Where tables differ, the variant's settings are our choice.")),
    )
    names = sorted(rules.options, key=lambda name: name not in changed)
    yield RulebookGrid((), tuple(_row(rules, name, name in changed) for name in names), shares=(64, 36))


def _row(rules: Rules, name: str, changed: bool) -> tuple[GridCell, ...]:
    option, note = rules.options[name], None
    if option.idle and option.idle(rules):
        note = Message("No effect at this table")
    elif changed:
        note = Message("The variant has: {value}", value=option.in_words(variant_of(rules).rules.value(name)))
    return AnnotatedCell(option.label, option.help, changed), AnnotatedCell(option.in_words(rules.value(name)), note)
