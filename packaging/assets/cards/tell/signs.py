"""The four German suit signs, each about 136 high, at most 108 wide, and drawn about the origin.

On a small card only shape and tone are left, so the bell is round and light, and the acorn slim and dark.
"""

from collections.abc import Callable
from functools import partial

from assets.drawing.kit import GREEN, INK, RED, WHITE, Painter, Points, between, curve, oval, ribbon, scalloped

DEEP_RED, DEEP_GREEN = "#7c1512", "#1f4a26"
YELLOW, AMBER = "#fbd12f", "#dd9c2e"


def mirrored(half: Points) -> Points:
    """The whole of a symmetrical outline, from its right half."""
    return half + [-z.conjugate() for z in half[-2:0:-1]]


def acorn(p: Painter) -> None:
    """Half red and half amber, in a scaly green cup."""
    p.part(ribbon("0,40 1,56 9,70", (9, 8, 11)), DEEP_GREEN, rim=1.8)
    nut = curve("0,-70! 3,-63! 16,-57 26,-38 29,-14 26,10! 0,10!")
    p.flat(mirrored(nut), "#b5211d")
    p.flat(nut, AMBER)
    for rib in ("10,-54 17,-32 17,0", "17,-48 23,-26 22,0"):
        p.line(rib, 2.2, DEEP_RED)
    p.line("-10,-52 -18,-40 -21,-24", 3.4, "#f2a08c")
    p.contour(mirrored(nut), 3.4)
    p.part("-34,8 -29,32 -14,46 0,49 14,46 29,32 34,8 0,0", "#2f7036", rim=3.4)
    for row, count in (("22,35 0,39 -22,35", 4), ("30,23 0,28 -30,23", 5)):
        p.line(scalloped(row, count, 6), 2.4, taper=(1, 1))
    p.part(scalloped("-34,1 0,-2 34,1", 6, 5) + scalloped("35,10 0,14 -35,10", 6, 6), GREEN, rim=2.6)


def leaf(p: Painter) -> None:
    """A linden leaf, half green and half yellow, point upward."""
    p.part(ribbon("0,26 0,52 9,70", (7, 7, 10)), GREEN, rim=1.8)
    half = curve("0,-68! 11,-48 33,-24 48,4 45,32 27,45 9,40 0,28!")
    p.part(mirrored(half), GREEN, 7, 125, rim=0)
    p.flat([-z.conjugate() for z in half], "#b4c93e")
    for vein in ("0,26 18,27 36,22", "0,14 22,8 39,-3", "0,-3 16,-11 28,-23", "0,-20 9,-28 15,-38"):
        p.line(vein, 2.4, taper=(1, 0.8, 0.2))
        p.line([-z.conjugate() for z in curve(vein)], 3.4, GREEN, taper=(1, 0.8, 0.2))
    p.line("0,34 0,-62", 3.6, taper=(1, 0.8, 0.3))
    p.line([-0.9 * z.conjugate() - 1j for z in half], 7, GREEN, taper=(0.5, 1, 1, 0.7))
    p.contour(mirrored(half), 2.8)


def bell(p: Painter) -> None:
    """A hawk bell: a yellow ball with a red band and a green base."""
    p.part(oval(-53j, 10), YELLOW, rim=2.6)
    p.flat(oval(-54j, 4))
    ball = oval(6j, 53)
    p.flat(ball, YELLOW)
    for rib in ("22,-38 40,-22 48,2", "20,-33 34,-19 41,3", "46,26 39,38 28,47"):
        p.line(rib, 2.6, AMBER)
    p.line("-40,-10 -30,-27 -13,-37", 6, WHITE)
    p.part(scalloped("-27,50 0,47 27,50", 3, 8) + curve("27,51 0,59 -27,51"), GREEN, rim=1.8)
    p.line("0,34 0,59", 4.4, taper=(1, 1))
    p.flat(oval(33j, 4.6))
    p.part("-53,1! 0,9 53,1! 52,15! 0,23 -52,15!", RED, rim=1.4)
    for stud in (-40 + 11j, -21 + 14.5j, 16j, 21 + 14.5j, 40 + 11j):
        p.flat(oval(stud, 3.2), YELLOW)
    p.contour(ball, 3.2)


def heart(p: Painter) -> None:
    """Red, with one side hatched."""
    half = curve("0,-29! 10,-47 27,-54 45,-44 51,-20 41,9 18,36 0,62!")
    p.part(mirrored(half), RED, rim=0)
    for rib in between("3,-27 12,-44 28,-50 43,-41 48,-20 38,9 16,35 2,56", "2,-20 3,-10 3,20 2,52", 9)[:-1]:
        p.line(rib, 2.6, DEEP_RED, taper=(0.2, 0.7, 1, 0.8, 0.1))
    p.line("-41,-18 -38,-36 -25,-44", 5, "#f2a08c")
    p.line("0,-29 0,60", 1.8, INK, taper=(1, 1, 0.3))
    p.contour(mirrored(half), 3.2)


SIGNS: dict[str, Callable[[Painter], None]] = {"C": acorn, "S": leaf, "D": bell, "H": heart}


def svg_group(p: Painter) -> str:
    """What was painted, as an SVG group named "half", without the card around it."""
    card = p.svg()
    return card[card.index('<g id="half"') : card.index('<use href="#half"')]


def alone(suit: str) -> str:
    """The sign filling a square. The slim acorn is broadened, to hold its own at the size of a letter."""
    side, breadth = {"C": (144, 1.16), "S": (144, 1.16), "D": (128, 1.04), "H": (126, 1.08)}[suit]
    p = Painter()
    with p.at(320 + {"H": 246j, "D": 252j}.get(suit, 250j)):
        SIGNS[suit](p)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
        f'<g transform="translate({side / 2} {side / 2}) scale({breadth} 1) translate(-320 -250)">'
        f"{svg_group(p)}</g></svg>\n"
    )


PICTURES = {f"packs/tell/sign-{suit}": partial(alone, suit) for suit in SIGNS}
