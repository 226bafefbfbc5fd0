"""Faces in three-quarter view, from the front and in profile. Eyes are at y=0, the chin near y=100; all look left."""

from dataclasses import dataclass

from assets.drawing.body import LIP, eye
from assets.drawing.kit import INK, SEPIA, SKIN, WHITE, Curve, Painter, Points, curve, oval

PALE_LIP = "#dc8f78"


def mirrored(half: Curve) -> Points:
    """A symmetrical outline from its right half, which starts and ends on x=0."""
    points = curve(half)
    return points + [-z.conjugate() for z in points[-2:0:-1]]


@dataclass(frozen=True)
class Face:
    """What sets one three-quarter face apart from another."""

    skull: str
    nose: str  # its far edge, from the brow to under the tip
    brows: tuple[str, str]
    iris: str
    brow_weight: float = 4
    eye_size: float = 1
    gaze: float = -2
    hollows: tuple[str, ...] = ()
    creases: tuple[str, ...] = ()
    shade: str = SEPIA


def three_quarter(p: Painter, face: Face) -> None:
    """All but the mouth."""
    base = curve(face.nose)[-1]
    side = f"-16,-10 2,-14 -5,0 -10,{base.imag - 22} -10,{base.imag - 12} -19,{base.imag - 20} -20,4"
    depth = 11 if face.shade == SEPIA else 9
    p.part(face.skull, SKIN, depth, 65, ink=face.shade, hollows=(side, *face.hollows))
    p.blush(20 + 32j, 32)
    p.blush(-47 + 30j, 14)
    with p.at(12, face.eye_size):
        eye(p, face.iris, face.gaze, 3.9)
    with p.at(-43, 0.8 * face.eye_size, flip=True):
        eye(p, face.iris, -face.gaze - 1, 4.3)
    for brow in face.brows:
        p.line(brow, face.brow_weight, taper=(0.6, 1, 0.8, 0.1))
    p.line(face.nose, 2.6 if face.shade == SEPIA else 2, taper=(0.1, 0.6, 1, 1, 0.6))
    with p.at(base):
        p.line("0,0 6,-3 13,-2", 3.1)
        p.line("14,-13 19,-8 19,-3 15,0", 1.7)
    for crease in face.creases:
        p.line(crease, 1.3, SEPIA)


def mouth(p: Painter, centre: complex, colour: str = PALE_LIP, smile: float = 0, size: float = 1) -> None:
    with p.at(centre, size):
        left, right = f"-16,{-smile * 0.7}", f"22,{-smile}"
        p.flat(f"{left}! -8,-4 -3,-5.5 0,-4! 5,-5.5 12,-3.5 {right}! 13,6 1,9 -9,6.5", colour)
        p.line(f"{left} -8,0 0,1.5 9,0.5 {right}", 2.4, taper=(0.6, 1, 1, 0.6))
        p.line(f"21,{-smile - 3} 24,{-smile} 24,{3 - smile}", 1.3, SEPIA)
        p.line("-3,5 6,5", 2, "#f4b4a0")
        p.line("-7,14 2,13 12,14", 1.5 if colour == LIP else 2.2, SEPIA)
        p.line("0,-14 -1,-10 0,-6", 1.2, SEPIA)


def ear(p: Painter, centre: complex, size: float = 1) -> None:
    with p.at(centre, size):
        p.part("-7,-10 2,-19 12,-13 12,2 5,15 -2,21 -8,15", SKIN, 3, ink=SEPIA, rim=1.8)
        p.line("-3,-7 3,-13 8,-8 6,3 1,10", 1.5)
        p.line("-4,-2 1,1 -2,8", 2, SEPIA)


def neck(p: Painter, width: float = 36, shade: str = SEPIA) -> None:
    left, right = 12 - width, 12 + width
    outline = f"{left},60! {left},116 {left - 10},160! {right + 14},160! {right},104 {right + 2},40!"
    p.part(outline, SKIN, 8, 40, ink=shade, hollows=(f"{left},90 {right},60 {right - 6},94 6,120 {left},116",))


def full_face(p: Painter, half: str, iris: str, *, brow: float, nose: float, shade: str, gaze: float = 0) -> None:
    """From the front, all but the mouth. `nose` is half its width at the wings."""
    hollows = (f"8,-10 22,-14 12,2 {nose},30 7,26", f"{-nose},44 {nose},44 6,51 -4,51")
    p.part(mirrored(half), SKIN, 11, 65, ink=shade, hollows=hollows)
    for flip in (False, True):
        with p.at(0j, flip=flip):
            p.blush(36 + 32j, 26)
            with p.at(28, 0.98):
                eye(p, iris, -gaze if flip else gaze, 3.8)
            p.line("10,-15 22,-21 38,-22 52,-13", brow, taper=(0.6, 1, 0.8, 0.1))
            p.line(f"{nose - 4},28 {nose},34 {nose},40 {nose - 4},42", 1.9)
            p.line(f"0,45 4,43 {nose - 5},40", 2.8, taper=(0.5, 1, 0.5))
            p.line("18,11 29,13 41,10", 1.2, SEPIA)
    p.line("10,-13 6,0 6,16 8,28", 1.8)
    p.line("-9,-12 -6,-2 -6,8", 1.2, SEPIA)


def full_mouth(p: Painter, centre: complex, colour: str) -> None:
    with p.at(centre):
        p.flat(mirrored("0,-4 5,-6 11,-4 19,0! 11,7 0,9"), colour)
        p.line("-21,-1 -9,0 0,1.5 9,0 21,-1", 2.2, taper=(0.5, 1, 1, 0.5))
        p.line("-5,5 4,5", 2, "#f0a090")
        p.line("-9,15 0,14 9,15", 1.4, SEPIA)


@dataclass(frozen=True)
class Profile:
    """`front` runs from the forehead to under the chin; `lips` is where they meet on it."""

    front: str
    nostril: complex
    lips: complex
    brow: str
    iris: str
    brow_weight: float = 5
    lip_colour: str = PALE_LIP
    hollows: tuple[str, ...] = ()
    creases: tuple[str, ...] = ()
    shade: str = SEPIA
    throat: str = "-28,105 -16,112 -11,134 -16,172! 68,172! 55,116 56,70"
    jaw: str = "-30,105 -6,95 15,77 25,50"


def profile(p: Painter, face: Profile) -> None:
    """With the neck; the ear belongs at 30,16."""
    jaw = curve(face.jaw)
    under_jaw = jaw + [z + 5 + 14j for z in jaw[::-1]]
    outline = f"{face.front} {face.throat} 76,20 76,-44 30,-92"
    socket = "-56,-10 -38,-15 -16,-8 -34,-8 -52,-2"
    p.part(outline, SKIN, 10, 65, ink=face.shade, rim=2.5, hollows=(under_jaw, socket, *face.hollows))
    p.blush(-22 + 34j, 30)
    p.line(jaw, 1.9, SEPIA)
    with p.at(-37, 1.08):
        p.flat("-10,-5! 0,-4.5 16,2! 3,6 -8,6! -11,1", WHITE)
        p.flat(oval(-5 + 0.3j, 5, 6), INK)
        p.flat(oval(-4.6 + 0.6j, 3.6, 4.8), face.iris)
        p.flat(oval(-6.4, 2.4, 3.4))
        p.line("-15,-5 -8,-5.4 3,-3.6 20,3", 4, taper=(0.4, 1, 1, 0.2))
        p.line("-9,6.5 3,6 16,2", 1.3, SEPIA)
        p.line("-11,-9 1,-10.5 17,-4", 1.5)
    p.line(face.brow, face.brow_weight, taper=(0.7, 1, 0.8, 0.1))
    with p.at(face.nostril):
        p.line("-7,1 -1,-1 6,0", 3.2)
        p.line("4,-13 11,-9 12,-2 7,2", 1.8)
    with p.at(face.lips):
        p.flat("-4,-6! 3,-5 16,1! 8,6 1,9 -2,6 1,0!", face.lip_colour)
        p.line("-1,0 8,0 19,1", 2.4, taper=(1, 1, 0.6))
        p.line("18,-3 21,1 20,5", 1.3, SEPIA)
    for crease in face.creases:
        p.line(crease, 1.3, SEPIA)
