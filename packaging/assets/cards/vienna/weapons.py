"""The Jacks' weapons and the Kings' staves, upright, with the head's socket at the origin."""

from assets.cards.vienna.dress import STEEL
from assets.cards.vienna.faces import mirrored
from assets.cards.vienna.lettering import inscribe
from assets.drawing.kit import BROWN, GOLD, RED, WHITE, Painter, along, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import pearls

BLADES = {
    "axe": "-6,-22! -22,-22 -44,-6! -54,-44 -58,-92! -32,-70 -6,-66!",
    "crescent": "-6,-30! -20,-30 -32,-18 -30,4! -56,-20 -62,-50 -52,-80 -28,-100! -32,-76 -22,-64 -6,-62!",
    "horned": "-6,-24! -28,-20 -58,2! -46,-26 -44,-48 -48,-70 -62,-96! -30,-72 -6,-66!",
}


def shaft(p: Painter, colour: str, length: float = 420) -> None:
    p.part(ribbon(f"0,0 0,{length}", (15, 16)), colour, 4, 90)


def tassel(p: Painter, colour: str) -> None:
    p.part(
        curve("9,18 19,36 21,62") + scalloped("21,62 0,66 -21,62", 6, 3) + curve("-21,62 -19,36 -9,18"), colour, 5, 90
    )
    p.strands("-6,22 -14,40 -15,64", "6,22 14,40 15,64", 6)
    p.part(oval(18j, 14, 7), GOLD, 2)


def halberd(p: Painter, blade: str, fringe: str) -> None:
    shaft(p, BROWN)
    pearls(p, "0,84 0,400", 15, 2.6, GOLD)
    p.part("6,-32! 24,-36 48,-20! 38,-48 22,-60 6,-62!", STEEL, 5)
    p.part(BLADES[blade], STEEL, 9, 20)
    for hole in (-30 - 52j, -30 - 41j, -21 - 46j):
        p.flat(oval(hole, 3.2))
    p.part(mirrored("0,-156 6,-126 13,-98! 7,-80! 8,-20 10,14! 0,14"), STEEL, 5, 90)
    p.line("0,-150 0,-110 0,-80", 2)
    for height in (-74j, -12j):
        p.part(oval(height, 12, 5), GOLD, 2, rim=1.7)
    tassel(p, fringe)


def lance(p: Painter) -> None:
    """Its pennant flies to the right."""
    p.part("4,0! 40,-6 84,4 134,-2! 116,38! 136,82! 86,86 42,76 4,82!", WHITE, 4)
    for edge in ("5,4 40,-1 84,9 130,3", "5,78 42,71 86,81 132,77"):
        p.part(ribbon(edge, (14, 14)), RED, 2, rim=1.6)
    inscribe(p, "Wien", "20,55 46,53 80,57 110,57")
    shaft(p, BROWN)
    for point, _ in along("0,4 0,164", 3):
        p.part(oval(point, 11, 5), GOLD, 2, rim=1.7)
    p.part(mirrored("0,-98 9,-70 18,-42 6,-20! 8,-2! 0,-2"), STEEL, 6, 90)
    p.line("0,-92 0,-50 0,-18", 2.2)
    p.part(oval(-6j, 14, 7), GOLD, 2)


def staff_of_state(p: Painter, colour: str, length: float) -> None:
    """A sceptre with gold mounts, for a finial to stand on."""
    p.part(ribbon(f"0,0 0,{length}", (13, 16)), colour, 4, 90)
    for point, _ in along(f"0,60 0,{length - 10}", round(length / 18)):
        p.line([point + complex(k, -k * 0.8) for k in range(-6, 7, 2)], 3.4, GOLD, taper=(1, 1))
    p.part(mirrored("0,0 14,2! 18,16 8,36 7,52! 0,52"), GOLD, 5, folds=("0,6 0,40",))
    for height in (0, 52, 104, length):
        p.part(oval(height * 1j, 14, 6), GOLD, 2)
