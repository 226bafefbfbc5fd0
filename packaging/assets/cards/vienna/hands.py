"""Hands and forearms. Each hand points left, and its wrist is about 64 to the right of the origin."""

from assets.drawing.body import ROSE, finger
from assets.drawing.kit import GOLD, SEPIA, SKIN, WHITE, Painter, along, curve, oval, scalloped, unit
from assets.drawing.ornaments import braid


def forearm(p: Painter, wrist: complex, elbow: complex, colour: str, width: float = 40, cuff: str = GOLD) -> None:
    """In the hand's coordinates: a sleeve that swells toward the elbow, with a band and a frill."""
    length, half = abs(elbow - wrist), width / 2
    with p.at(wrist, unit(elbow - wrist)):
        wide = half + 15
        p.part(
            f"8,{-half}! {length * 0.5},{-wide + 2} {length},{-wide} {length + 26},0 {length},{wide} "
            f"{length * 0.5},{wide - 3} 8,{half}!",
            colour,
            13,
            folds=(f"26,-8 {length * 0.6},-14 {length},-10", f"28,9 {length * 0.6},12 {length - 4},21"),
        )
        frill = scalloped(f"-1,{half + 4} -4,0 -1,{-half - 4}", 6, 4)
        p.part(frill + curve(f"12,{-half} 10,0 12,{half}"), WHITE, 2, rim=1.6)
        braid(p, f"17,{-half - 4} 14,0 17,{half + 4}", 15, 3, cuff)


def open_hand(p: Painter) -> None:
    """The palm, raised in greeting, thumb uppermost; the wrist is at 64,0."""
    for spine, width in (
        ("6,19 -16,20 -37,17", 13),
        ("2,8 -26,7 -49,2", 14.5),
        ("0,-4 -30,-6 -54,-12", 15),
        ("2,-14 -24,-18 -45,-25", 15),
    ):
        finger(p, spine, width)
        for point, heading in along(spine, 5)[2:4]:
            p.line([point + heading * k * 1j for k in range(-4, 5, 2)], 1.1, SEPIA)
    palm = "68,-17! 52,-19 30,-24 -4,-21! -9,-4 -6,12 0,25! 24,26 50,18 68,17!"
    p.part(palm, SKIN, 5, ink=ROSE, rim=0, hollows=("14,-8 30,-2 40,4 18,6",))
    p.line("68,17 50,18 24,25 -2,26", 2.6, taper=(1, 1, 0.7))
    p.line("-6,-23 6,-23 16,-22", 1.9, taper=(1, 1))
    finger(p, "52,-6 34,-21 20,-34 3,-40", 18)
    for crease in ("13,-21 24,-8 46,-1", "6,-18 12,0 22,14", "1,-4 4,10 10,23", "55,-10 57,0 55,10"):
        p.line(crease, 1.3, SEPIA)


def resting_hand(p: Painter, shade: str = SEPIA) -> None:
    """The back of a hand laid flat; the wrist is at 64,0."""
    finger(p, "50,-4 32,-21 18,-31 2,-34", 18)
    back = "68,-16! 50,-15 26,-20 2,-20! -4,-2 2,14 10,25! 32,22 52,16 68,16!"
    p.part(back, SKIN, 5, ink=shade, rim=0)
    p.line("68,16 52,16 32,22 8,25", 2.5, taper=(1, 1))
    p.line("68,-16 52,-15 42,-17", 1.9, taper=(1, 1))
    finger(p, "14,18 -8,19 -28,23", 13)
    finger(p, "8,8 -20,8 -42,13", 14.5)
    finger(p, "6,-3 -24,-3 -49,3", 15)
    finger(p, "16,-14 -18,-15 -44,-9", 15)
    for crease in ("10,-9 24,-7 38,-5", "10,3 24,3 38,2", "-20,-21 -22,-17 -21,-13", "-24,-7 -26,-3 -25,1"):
        p.line(crease, 1.2, SEPIA)
    p.part(oval(-10 + 8j, 3.4, 6.5), GOLD, rim=1.3)


def ladys_grip(p: Painter) -> None:
    """Curled lightly round a stem at x=0, drawn beforehand; the wrist is at 60,16."""
    finger(p, "40,2 26,-20 10,-32 -6,-35", 14)
    back = "64,2! 48,-5 32,-17 12,-24! 4,-6 6,12 10,26! 30,28 48,28 62,30!"
    p.part(back, SKIN, 5, ink=ROSE, rim=0)
    p.line("62,30 48,28 30,28 10,26", 2.4, taper=(1, 1))
    p.line("64,2 48,-5 32,-17 16,-24", 1.9, taper=(1, 1))
    finger(p, "20,20 4,19 -6,21 -12,25", 11.5)
    finger(p, "16,9 -2,6 -13,8 -19,13", 13)
    finger(p, "14,-3 -4,-7 -16,-5 -23,1", 13.5)
    finger(p, "20,-16 0,-20 -14,-18 -22,-12", 13.5)
    for dimple in ("24,-9 20,-8 17,-10", "24,4 20,4 17,3", "26,15 23,15 20,15"):
        p.line(dimple, 1.2, SEPIA)


def cupped_hand(p: Painter) -> None:
    """Under an orb of radius 42 centred on 0,-36, drawn beforehand; the wrist is at 60,22."""
    palm = "64,4! 48,-2 36,-10! 20,2 -4,6 -26,0 -36,-6! -26,16 0,28 30,34 60,39!"
    p.part(palm, SKIN, 6, ink=SEPIA)
    for spine in ("-14,16 -34,2 -43,-14 -44,-27", "-2,20 -20,7 -29,-8 -31,-23", "12,22 -6,10 -15,-4 -17,-17"):
        finger(p, spine, 13.5)
    finger(p, "46,16 36,-4 31,-20 30,-35", 17)


def gripping_arm(p: Painter, elbow: complex, colour: str, cuff: str = GOLD) -> None:
    """A man's hand closed on a shaft at x=0, drawn beforehand, and the forearm that rises to it."""
    p.part("40,-8 28,-33 12,-44 -4,-46 -15,-42 -14,-34 0,-30 14,-20", SKIN, 4, ink=SEPIA, rim=1.9)
    p.line("-13,-42 -5,-39 -3,-45", 1.1)
    hand = (
        "70,22! 52,3 38,-19 20,-31 -2,-33 -19,-29 -26,-22 -22,-16! -29,-11 -29,-3 -22,0! -27,5 -25,12 -17,15! "
        "-19,21 -14,27 0,28 14,32 30,40 46,52!"
    )
    p.part(hand, SKIN, 7, 70, ink=SEPIA, rim=2.3, hollows=("22,-18 28,-10 28,12 22,28 16,26 20,4",))
    for gap in ("-22,-16 -4,-19 17,-14", "-22,0 -4,-3 18,2", "-17,15 -1,13 16,17"):
        p.line(gap, 2, taper=(1, 1, 0.1))
    for crease in (
        "-4,-30 -6,-26 -5,-22",
        "-6,-15 -8,-11 -7,-6",
        "-4,1 -6,5 -5,10",
        "26,-16 36,-3 46,13",
        "27,2 35,10 42,20",
    ):
        p.line(crease, 1.2, SEPIA)
    forearm(p, 54 + 34j, elbow, colour, cuff=cuff)
