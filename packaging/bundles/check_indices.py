"""Checks that a contact sheet's indices are letters: without a font, Qt draws a box for each, and says nothing."""

from pathlib import Path

from PIL import Image

from bundles.work import expect

ROWS, RANKS = 4, 8


def check_indices(sheet: Path, card_height: int) -> None:
    """The sheet's cards must all have the same picture, so that only their indices can tell them apart."""
    with Image.open(sheet) as image:
        gap = (image.height - ROWS * card_height) // (2 * ROWS + 2)
        across = (image.width - 2 * gap) // (RANKS + 1)
        lefts = range(gap, gap + RANKS * across, across)
        cards = {image.crop((left, gap, left + across, gap + card_height)).tobytes() for left in lefts}
    expect(len(cards) == RANKS, f"the indices of {RANKS} ranks have only {len(cards)} shapes: no font was found")
