"""The program's icon: three cards, one for each player, fanned on green cloth."""

from assets.cards.shapes import shape
from assets.cards.vienna.suits import outline
from assets.drawing.kit import GOLD, INK, PAPER, RED

CROWN = "-34,0! -44,-44! -20,-24! 0,-54! 20,-24! 44,-44! 34,0!"


def _card(degrees: float, face: str) -> str:
    return (
        f'<g transform="translate(128 300) rotate({degrees}) translate(0 {abs(degrees) * 0.6 - 170})">'
        f'<rect x="-59" y="-94" width="118" height="190" rx="13" fill="{PAPER}" stroke="{INK}" stroke-width="5"/>'
        f"{face}</g>"
    )


def _sign(suit: str, centre: complex, scale: float, colour: str) -> str:
    return shape([centre + scale * z for z in outline(suit)], colour)


def icon() -> str:
    crown = f'<g stroke="{INK}" stroke-width="4" stroke-linejoin="round" transform="translate(0 -26) scale(.92)">'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256">'
        '<rect x="4" y="4" width="248" height="248" rx="50" fill="#17603a" stroke="#0b3820" stroke-width="6"/>'
        + '<g transform="translate(128 128) scale(.93) translate(-128 -138)">'
        + _card(-15, _sign("S", -32 - 60j, 0.33, INK))
        + _card(15, _sign("C", 32 - 60j, 0.33, INK))
        + _card(0, f"{crown}{shape(CROWN, GOLD)}</g>{_sign('H', 28j, 0.84, RED)}")
        + "</g></svg>\n"
    )


PICTURES = {"icon": icon}
