"""Heads, hair and hands. A head looks left in three-quarter view: eyes at y=0, chin at y=100."""

import cmath

from assets.drawing.kit import INK, SEPIA, SKIN, WHITE, Curve, Painter, along, oval, ribbon

LIP, ROSE = "#c8453a", "#c98468"


def eye(p: Painter, iris: str, gaze: float, lid: float) -> None:
    """Inner corner at the left. The lid cuts the iris: a whole iris stares."""
    upper = "-15,3 -9,-3 0,-5.5 9,-3.5 16,2"
    p.flat("-15,3! -9,-3 0,-5.5 9,-3.5 16,2! 8,5.5 -2,6.3", WHITE)
    p.flat(oval(gaze - 0.3j, 6.6), INK)
    p.flat(oval(gaze - 0.3j, 5.4), iris)
    p.flat(oval(gaze - 0.6j, 3.2))
    p.flat("-15,2! -9,-3 0,-5.5 9,-3.5 16,1! 8,-8 -6,-8", SKIN)
    p.flat(oval(gaze - 2 - 1.8j, 1.3), WHITE)
    p.line(upper + " 20,3", lid, taper=(0.4, 1, 1, 0.2))
    p.line("-14,4 -3,6.6 8,5.8 16,2", 1.2, SEPIA)
    p.line("-15,-2 -7,-9 4,-10.5 18,-3", 1.5)


def man(p: Painter, iris: str, *, brow: float = 5, frown: float = 0, hook: float = 0, gaze: float = -2) -> None:
    """`frown` lowers the brows and `hook` bends the nose, both from -4 to 6."""
    p.part(
        "-50,-80 -59,-44 -64,-15 -60,1 -63,21 -58,48 -49,76 -39,98 -20,105 6,98 40,76 56,45 63,8 64,-34 52,-76 0,-92",
        SKIN,
        13,
        65,
        ink=SEPIA,
        hollows=(
            "-17,-10 4,-15 32,-11 32,-4 4,-8 -8,3 -12,22 -9,34 -20,26 -21,6",
            "-58,-10 -44,-13 -32,-8 -33,2 -44,-7",
            "52,14 46,44 22,58 28,40",
            "-38,47 -12,46 -14,54 -34,54",
        ),
    )
    p.blush(20 + 30j, 30)
    p.blush(-50 + 28j, 13)
    with p.at(11):
        eye(p, iris, gaze, 4)
    with p.at(-45, 0.8, flip=True):
        eye(p, iris, -gaze - 1, 4.4)
    p.line(f"-12,{frown - 13} 4,{frown - 19} 22,{frown / 2 - 20} 39,-11", brow, taper=(0.6, 1, 0.8, 0.1))
    p.line(f"-31,{frown - 13} -44,{frown - 18} -56,{frown / 2 - 18} -64,-12", brow * 0.9, taper=(0.6, 1, 0.8, 0.2))
    p.line(
        f"-30,-10 -28,1 {-33 - hook},16 {-41 - hook * 0.7},31 -44,{39 + hook / 2} -39,{45 + hook / 3} -30,47",
        2.8,
        taper=(0.2, 0.7, 1, 1, 0.6),
    )
    p.line("-30,46 -23,42 -15,44", 3.4)
    p.line("-15,30 -8,36 -8,43 -13,46", 2)
    for wrinkle in (
        "-2,11 10,14 25,10",
        "-53,10 -45,12 -37,9",
        "-6,35 4,45 10,58",
        "-46,-32 -20,-34 16,-33",
        "-20,-22 -19,-10",
    ):
        p.line(wrinkle, 1.3, SEPIA)


def mouth_and_moustache(p: Painter, colour: str) -> None:
    """Goes on after the beard."""
    p.flat("-40,62! -24,58 -4,64! -11,76 -24,79 -35,75", SKIN)
    p.flat("-38,65! -24,62 -7,65! -14,71 -24,73 -33,71", "#cf7560")
    p.line("-41,65 -25,65 -2,66", 2.6)
    p.line("-34,75 -24,76 -12,74", 2.6)
    p.part("-26,50! -12,49 2,55 16,63 32,60! 22,72 4,70 -12,63 -26,60!", colour, rim=1.4)
    p.part("-27,50! -38,50 -48,57 -58,62 -69,58! -62,69 -49,68 -38,62 -27,60!", colour, rim=1.4)
    p.strands("-24,52 -8,53 10,63 28,63", "-25,58 -10,61 6,68 24,69", 4, 1.2)
    p.strands("-28,52 -42,55 -54,63 -66,61", "-28,58 -40,61 -50,66 -62,67", 3, 1.2)


def woman(p: Painter, iris: str) -> None:
    p.part(
        "-46,-78 -56,-44 -60,-16 -58,1 -60,22 -55,48 -44,74 -33,92 -18,97 6,90 36,68 53,38 60,5 62,-34 50,-76 0,-92",
        SKIN,
        9,
        65,
        ink=ROSE,
        rim=1.9,
        hollows=("-15,-10 -4,-14 -7,2 -13,24 -18,8", "-32,44 -16,43 -18,49 -30,49"),
    )
    p.blush(18 + 32j, 32)
    p.blush(-46 + 31j, 14)
    with p.at(12 + 1j, 1.04):
        eye(p, iris, -1.5, 3.6)
    with p.at(-42 + 1j, 0.82, flip=True):
        eye(p, iris, 0.5, 4)
    p.line("-9,-16 6,-22 24,-22 39,-13", 2.8, taper=(0.5, 1, 0.7, 0.1))
    p.line("-29,-15 -41,-21 -52,-20 -58,-15", 2.6, taper=(0.5, 1, 0.7, 0.1))
    p.line("-28,-13 -25,1 -29,17 -35,30 -37,36 -33,41 -27,42", 1.9, taper=(0.1, 0.5, 0.9, 1, 0.6))
    p.line("-26,41 -21,39 -15,40", 2.8)
    p.line("-14,31 -10,36 -13,41", 1.4)
    p.flat("-37,60! -31,56 -26,54.5 -23,56.5! -18,54.5 -11,57 -1,60! -10,67 -22,70 -32,67", LIP)
    p.line("-39,59 -31,61 -23,62 -14,61 -4,61 2,58", 2)
    p.line("-26,65 -17,65", 2, "#f0a090")
    p.line("-29,76 -21,75 -12,76", 1.4, SEPIA)


def lock(p: Painter, spine: Curve, width: float, colour: str) -> None:
    """A wavy tress, pointed at its end."""
    outline = ribbon(spine, (width * 0.6, width, width * 0.85, 1))
    half = len(outline) // 2
    p.part(outline, colour, 3, 20, rim=1.5)
    p.strands(outline[:half], outline[: half - 1 : -1], round(width / 4) + 1, 1.2)


def curl(p: Painter, centre: complex, radius: float, colour: str, degrees: float = 0) -> None:
    with p.at(centre, degrees=degrees):
        p.part(oval(0j, radius), colour, 3, 20, rim=1.5)
        for start in (0.0, 3.1):
            p.line([cmath.rect(radius * (0.95 - k / 28), start + k / 3.4) for k in range(24)], 1.6)


def fist(p: Painter) -> None:
    """Closed on an upright shaft at x=0, drawn beforehand; the wrist is at 62,15."""
    p.part("42,-14 28,-35 12,-45 -4,-47 -15,-43 -14,-35 0,-31 14,-22", SKIN, 4, ink=SEPIA, rim=1.9)
    p.line("-13,-43 -5,-40 -3,-46", 1.1)
    p.part(
        "68,-2! 50,-10 34,-24 19,-32 -2,-34 -19,-30 -26,-23 -22,-17! -29,-12 -29,-4 -22,-1! -27,4 -25,11 -17,14! "
        "-19,20 -14,26 0,27 16,30 34,33 50,30 68,31!",
        SKIN,
        7,
        70,
        ink=SEPIA,
        rim=2.3,
        hollows=("22,-20 30,-12 32,10 26,28 18,26 22,4",),
    )
    for gap in ("-22,-17 -4,-20 17,-16", "-22,-1 -4,-4 18,0", "-17,14 -1,12 17,15"):
        p.line(gap, 2, taper=(1, 1, 0.1))
    for crease in (
        "-4,-31 -6,-27 -5,-23",
        "-6,-16 -8,-12 -7,-7",
        "-4,0 -6,4 -5,9",
        "24,-21 34,-14 46,-3",
        "26,-6 36,-2 46,5",
        "25,9 35,11 44,14",
    ):
        p.line(crease, 1.2, SEPIA)


def finger(p: Painter, spine: str, width: float) -> None:
    """Left open at its root, so that it grows out of the hand."""
    outline = ribbon(spine, (width * 1.1, width, width * 0.85, width * 0.68))
    tip, heading = along(spine, 2)[-1]
    half = len(outline) // 2
    cap = [tip + heading * cmath.rect(width * 0.34, turn) for turn in (1.0, 0.4, -0.4, -1.0)]
    outline = outline[:half] + cap + outline[half:]
    p.flat(outline, SKIN)
    p.line(outline, 1.8, taper=(0.2, 1, 1, 1, 1, 0.2))


def pinch(p: Painter) -> None:
    """A lady's hand, over a stem that passes -16,-28; the wrist is at 62,4. Spread fingers make a claw."""
    p.part("68,-8! 50,-10 30,-18 8,-20! 2,-6 6,12 14,22! 34,21 50,16 68,17!", SKIN, 3.5, ink=ROSE, rim=0)
    p.line("68,17 50,16 34,21 12,23", 2.4, taper=(1, 1))
    finger(p, "50,-4 28,-19 8,-30 -12,-32", 14)
    p.flat("60,-4 30,-12 8,-20! 6,10 50,10", SKIN)
    finger(p, "18,17 -2,17 -16,19 -26,24", 11)
    finger(p, "12,7 -12,5 -27,8 -37,14", 12.5)
    finger(p, "10,-3 -16,-6 -32,-3 -44,4", 13)
    finger(p, "14,-13 -12,-17 -29,-15 -43,-8", 13)
    for dimple in ("17,-9 13,-7 10,-8", "18,2 14,3 11,2", "21,11 18,12 15,12"):
        p.line(dimple, 1.2, SEPIA)
