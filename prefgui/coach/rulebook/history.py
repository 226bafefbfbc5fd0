"""Where the game comes from."""

from prefgui.coach.rulebook.blocks import Blocks, Heading, paragraph
from prefgui.rules import Message, Rules


def history(rules: Rules) -> Blocks:
    yield paragraph(
        Message(
            "Préférence grew out of two older games, Ombre and Boston. Its name comes from an idea that was then new: "
            "in the auction, one suit is preferred to another. The words are French, but France hardly knew the game."
        )
    )
    yield paragraph(
        Message(
            "The earliest traces are from Bohemia in 1801 and Vienna in 1803. Rules were first printed in 1829, in the "
            "Viennese “Neuestes allgemeines Spielbuch”."
        )
    )
    yield paragraph(
        Message(
            "The game came to be played from Lithuania to Greece, and Foster's “Complete Hoyle” of 1909 has an "
            "American form. As late as 1980, only one game was more popular in Vienna."
        )
    )
    yield paragraph(
        rules.has_whist
        and Message(
            "Most details of the Russian house rules come from programs that cite the Preferans Codex, "
            "not from the Codex itself."
        ),
        rules.quota_goes_by_place and Message("Our Prefa follows the rules of one online club, Prefadoros."),
    )
    yield Heading(Message("Relatives"))
    yield paragraph(
        Message(
            "Bavaria has Bolachen and Wallachen, and Tippen is called “little Préférence”. "
            "This program does not play them."
        )
    )
