"""The rulebook for one set of rules, as data. It leaves out what does not apply, and gets its figures by scoring."""

from prefgui.coach.rulebook import bidding, defence, glossary, history, options, overview, play, scoring
from prefgui.coach.rulebook.blocks import RulebookPage
from prefgui.rules import RASPASY, Message, Rules


def pages(rules: Rules) -> tuple[RulebookPage, ...]:
    chapters = (
        ("game", Message("The game"), overview.game),
        ("auction", Message("The auction"), bidding.auction),
        ("contract", Message("The contract"), bidding.contract),
        ("defence", Message("The defence"), defence.defence),
        ("play", Message("The play"), play.play),
        ("raspasy", Message("{contract!c}", contract=RASPASY), play.raspasy),
        ("scoring", Message("Scoring"), scoring.scoring),
        ("worked", Message("Worked examples"), scoring.worked),
        ("match", Message("The match"), overview.match),
        ("table", Message("Your table"), options.your_table),
        ("glossary", Message("Glossary"), glossary.glossary),
        ("history", Message("The game's history"), history.history),
    )
    written = (RulebookPage(name, title, tuple(filter(None, write(rules)))) for name, title, write in chapters)
    return tuple(page for page in written if page.blocks)


__all__ = ["RulebookPage", "pages"]
