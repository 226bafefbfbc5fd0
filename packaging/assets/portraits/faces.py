"""Faces in three-quarter view, in three moods. The eyes are at y=0, and the face's middle line is near x=-14."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from assets.drawing.kit import INK, SEPIA, SKIN, WHITE, Curve, Painter, Points, curve, oval, ribbon, scalloped
from assets.portraits.materials import hair, mix

THROAT, TONGUE = "#5a1c1a", "#dd6f62"


class Mood(Enum):
    """The value ends the file's name."""

    CALM = ""
    PLEASED = "-pleased"
    DISMAYED = "-dismayed"


class Nose(NamedTuple):
    ridge: str
    nostril: str
    wing: str


FINE = Nose("-23,-12 -19,1 -22,16 -28,28 -29,34 -25,38 -19,39", "-18,38 -13,36 -8,37", "-7,28 -3,33 -6,38")
LONG = Nose("-23,-12 -20,1 -25,18 -33,33 -33,40 -27,43 -20,43", "-19,42 -13,39 -7,40", "-7,30 -2,36 -5,41")
SNUB = Nose("-19,4 -21,15 -28,23 -30,30 -25,35 -19,36", "-18,35 -13,32 -7,34", "-7,24 -1,29 -4,35")
BUTTON = Nose("-17,12 -20,19 -25,25 -24,31 -17,33", "-16,32 -12,31 -8,32", "-6,25 -3,28 -5,32")
ROUND = Nose("-21,-6 -21,7 -27,17 -35,26 -35,37 -27,43 -17,43", "-16,42 -10,39 -3,41", "-5,25 4,32 3,39 -2,42")
BULBOUS = Nose("-22,-8 -23,6 -31,17 -40,28 -39,41 -28,48 -16,46", "-15,45 -9,41 -2,43", "-4,26 6,33 5,41 0,44")
HOOKED = Nose("-22,-12 -22,-2 -32,11 -40,28 -39,42 -31,47 -22,45", "-21,44 -14,40 -6,41", "-7,28 0,35 -3,42")
STRAIGHT = Nose("-24,-12 -21,1 -27,16 -35,31 -35,38 -29,42 -21,43", "-20,42 -13,39 -5,41", "-6,28 1,35 -2,42")

CROWS_FEET = ("37,1 44,-3 49,-7", "38,5 45,5 51,4", "36,9 43,13 48,17")
EYE_BAGS = ("3,12 17,16 31,12", "-52,11 -41,14 -30,11")
UNDER_BROW = "-7,-14 6,-19 30,-14 6,-12 -3,-2 -9,4"
UNDER_CHEEKBONE = "58,22 52,48 32,66 42,46"

# Each runs from the nose outwards.
BROWS = {
    Mood.CALM: "-18,-21 -6,-26 9,-25 24,-16",
    Mood.PLEASED: "-19,-23 -7,-31 9,-31 24,-19",
    Mood.DISMAYED: "-22,-36 -11,-27 5,-21 24,-14",
}
LIDS = {  # the upper and the lower
    Mood.CALM: ("-15,3 -9,-4.5 1,-7.5 10,-4.5 16,2", "-15,3 -7,6 2,7 10,5.5 16,2"),
    Mood.PLEASED: ("-15,4 -9,-5.5 1,-9 10,-5.5 16,4", "-15,4 -7,3.8 2,3.2 10,3.4 16,4"),
    Mood.DISMAYED: ("-15,2 -11,-7.5 -3,-9.5 8,-4 16,5", "-15,2 -8,7 2,8 10,7.5 16,5"),
}
TILTS = {Mood.CALM: 0, Mood.PLEASED: 5, Mood.DISMAYED: -5}
MOUSTACHE_BENDS = {Mood.CALM: 0, Mood.PLEASED: -9, Mood.DISMAYED: 12}


@contextmanager
def head(p: Painter, mood: Mood, tilt: float = 0) -> Iterator[None]:
    """The head's coordinates: it goes back in pleasure and droops in dismay."""
    pivot = 6 + 60j
    with p.at(pivot + 7j, degrees=tilt + TILTS[mood]), p.at(-pivot):
        yield


def _height_at(line: Points, x: float) -> float:
    return min(line, key=lambda z: abs(z.real - x)).imag


@dataclass(frozen=True)
class Face:
    skull: str
    nose: Nose
    iris: str
    brow_colour: str
    brow: float = 5  # its width
    skin: str = SKIN
    eye_size: float = 1.1
    eye_opening: float = 1
    lashes: bool = False
    lips: str = ""  # their colour, if both are to be seen
    mouth_y: float = 60
    mouth_size: float = 1
    wrinkles: tuple[str, ...] = ()
    hollows: tuple[str, ...] = (UNDER_BROW,)
    shuts_eyes: bool = False  # when pleased
    gasps: bool = False  # when dismayed
    rosy: bool = False

    @property
    def shade(self) -> str:
        return mix(self.skin, "#a85434", 0.6)

    def neck(self, p: Painter, outline: str = "-24,60! -24,104 -34,124! 2,160! 58,116! 45,92 46,30!") -> None:
        under_jaw = [z + 6 + 22j for z in curve(self.skull, closed=True)]
        p.part(outline, self.skin, 10, ink=mix(self.shade, SEPIA, 0.4), rim=2, hollows=[under_jaw])

    def ear(self, p: Painter, centre: complex = 64 + 16j, size: float = 1, flip: bool = False) -> None:
        outline = "-7,-10 3,-20 13,-13 11,6 1,21 -8,17"
        with p.at(centre, size, flip=flip):
            p.part(outline, self.skin, 4, ink=self.shade, rim=0)
            p.blush(3, 11)
            p.line(outline, 2.2, taper=(0.3, 1, 1, 1, 0.3))
            p.line("-2,-7 4,-13 8,-6 3,8", 1.6, SEPIA)
            p.line("-4,-2 1,2 -2,9", 1.6, SEPIA)

    def draw(self, p: Painter, mood: Mood) -> None:
        """All but the mouth, which goes on after any beard, and the brows, which go on after the hair."""
        ink = self.shade if self.lashes else mix(self.shade, SEPIA, 0.6)
        p.part(self.skull, self.skin, 11 if self.lashes else 13, 65, ink=ink, rim=2.3, hollows=self.hollows)
        p.blush(24 + 32j, 30)
        p.blush(-43 + 31j, 16)
        if mood is Mood.PLEASED or (self.rosy and mood is Mood.CALM):
            p.blush(27 + 31j, 18)
            p.blush(-47 + 30j, 11)
        for wrinkle in self.wrinkles:
            p.line(wrinkle, 1.4, mix(self.shade, SEPIA, 0.6))
        if mood is Mood.DISMAYED:
            p.line("-34,-42 -14,-47 8,-42", 1.5, self.shade)
        for flip in (False, True):
            with _eye_socket(p, flip), p.at(0j, self.eye_size):
                self._eye(p, mood, gaze=-2.2 if flip else 0.6)
        self._nose(p)

    def brows(self, p: Painter, mood: Mood) -> None:
        for flip in (False, True):
            with _eye_socket(p, flip):
                if self.brow > 6:  # bushy, and outlined so that a white brow shows on a small picture
                    outline = ribbon(BROWS[mood], [self.brow * k for k in (0.7, 1, 0.9, 0.25)])
                    p.part(scalloped([*outline[::-1], outline[-1]], 13, 1.3), self.brow_colour, rim=1.7)
                    p.line([z + 0.36j * self.brow for z in curve(BROWS[mood])], 2.8)
                else:
                    p.line(BROWS[mood], self.brow, mix(self.brow_colour, INK, 0.65), taper=(0.65, 1, 0.8, 0.15))

    def _nose(self, p: Painter) -> None:
        ridge = curve(self.nose.ridge)
        end, tip = ridge[-1], min(ridge, key=lambda z: z.real)
        p.line([z + 3 + 3j for z in ridge[-5:] + curve(self.nose.nostril)], 6, mix(self.skin, self.shade, 0.55))
        p.blush(tip + 11 - 1j, 12)
        p.flat(oval(complex(tip.real + 8, end.imag - 14), 2.6, 3.4), mix(self.skin, WHITE, 0.7))
        p.line(ridge, 2.4, mix(SEPIA, INK, 0.6), taper=(0.1, 0.6, 1, 1, 0.6))
        p.line(self.nose.nostril, 3, mix(SEPIA, INK, 0.6))
        p.line(self.nose.wing, 1.9, SEPIA)

    def _eye(self, p: Painter, mood: Mood, gaze: float) -> None:
        p.flat("-17,1 -9,-11 4,-13 18,-3 8,-2", mix(self.skin, self.shade, 0.35))
        if mood is Mood.PLEASED:
            p.line("-11,9 1,7 15,9", 1.3, self.shade)
            if self.shuts_eyes:
                p.line("-15,4 -8,-3 1,-5.5 10,-2.5 18,5", 4.2, taper=(0.4, 1, 1, 0.3))
                return
        opening = self.eye_opening if mood is Mood.CALM else (1 + self.eye_opening) / 2
        upper, lower = ([complex(z.real, 2 + (z.imag - 2) * opening) for z in curve(lid)] for lid in LIDS[mood])
        p.flat(upper + lower[::-1], WHITE)
        for radius, colour in ((7.8, INK), (6.6, self.iris), (4.2, INK)):
            iris = oval(gaze - 0.3j, radius)
            cut = (min(max(z.imag, _height_at(upper, z.real)), _height_at(lower, z.real)) for z in iris)
            p.flat([complex(z.real, y) for z, y in zip(iris, cut, strict=True)], colour)
        p.line([*upper, upper[-1] + 3 + 1j], 3.8 if self.lashes else 3.1, taper=(0.35, 1, 1, 0.3))
        p.flat(oval(gaze + (2.6 if gaze < 0 else -2.6) - 2.4j, 1.8), WHITE)
        p.line(lower, 1.3, SEPIA, taper=(0.5, 1, 1, 0.8))
        p.line([z * 1.08 - 4.4j for z in upper[1:]], 1.2, SEPIA)
        if self.lashes:
            for root in upper[-4::2]:
                p.line([root, root + 3 - 1j, root + 5.5 - 3.5j], 1.9, taper=(1, 0.1))

    def mouth(self, p: Painter, mood: Mood) -> None:
        def shape(points: str, closed: bool = True) -> Points:
            """The far half is foreshortened."""
            return [complex(z.real * (0.84 if z.real < 0 else 1.14), z.imag) for z in curve(points, closed)]

        lips = self.lips or mix(self.skin, "#c8553f", 0.45)
        with p.at(complex(-14, self.mouth_y), self.mouth_size):
            if mood is Mood.CALM:
                if self.lips:
                    p.flat(shape("-18,-2! -10,-3.5 -4,-5.5 0,-3.5! 4,-5.5 10,-4 18,-3! 0,4"), lips)
                p.flat(shape("-17,-1! 0,1 17,-2! 10,6.5 0,9.5 -10,7"), lips)
                p.line(shape("-5,5.5 0,6 5,5.3", False), 1.8, mix(lips, WHITE, 0.45))
                p.line(shape("-22,-6 -12,0 0,2.4 12,0 22,-7", False), 2.5, THROAT, taper=(0.5, 1, 1, 0.5))
                p.line(shape("20,-10.5 23,-7.5 24,-3.5", False), 1.4, SEPIA)
            elif mood is Mood.PLEASED:
                if self.lips:
                    p.flat(shape("-25,-8! -12,-6.5 -4,-7 0,-5.5! 4,-7 12,-6.5 25,-9! 18,10 0,20.5 -17,11"), lips)
                opening = shape("-25,-8! -12,-4 0,-3 12,-4 25,-9! 16,8 0,15.5 -15,8.5")
                p.flat(opening, THROAT)
                p.flat(shape("-10,11! 0,8.5 11,10.5! 0,15"), TONGUE)
                p.flat(shape("-21,-6! -12,-3.4 0,-2.4 12,-3.4 21,-7! 16,0.5 0,4 -15,1"), WHITE)
                p.line([*opening, opening[0]], 1.7, THROAT, taper=(1, 1))
                p.line(shape("22,-13 27,-10 29,-4", False), 1.6, SEPIA)
                p.line(shape("-23,-12 -27,-9 -28,-4", False), 1.4, SEPIA)
            elif self.gasps:
                p.flat(shape("-14,8 -10,-3 0,-7 9,-3 13,8 8,17 -8,17"), lips)
                p.flat(shape("-10,8 -7,0 0,-3 6,0 9.5,8 6,13 -6,13"), THROAT)
                p.flat(shape("-6,12! 0,8.5 6,12! 0,13.6"), TONGUE)
            else:
                p.flat(shape("-19,10! -11,0 0,-3.5 11,0 19,11! 9,13 0,13.5 -9,13"), lips)
                p.flat(shape("-20,11! -12,1.5 0,-1.5 12,1.5 20,12! 10,9 0,7.5 -10,8.5"), THROAT)
                p.flat(shape("-9,1.5! 0,-0.3 9,1.5! 8,3.6 0,2.8 -8,3.6"), WHITE)


@contextmanager
def _eye_socket(p: Painter, far: bool) -> Iterator[None]:
    """Coordinates about one eye, with the nose to the left."""
    with p.at(-39 if far else 17, 0.86 if far else 1, flip=far):
        yield


def moustache(p: Painter, mood: Mood, top: float, colour: str, half: str, *guides: str) -> None:
    """`half` is the near half, from x=0 under the nose. Its tips rise and fall with the mood."""
    for side in (-0.8, 1.0):

        def placed(source: Curve, closed: bool = False, side: float = side) -> Points:
            bent = (z + 1j * MOUSTACHE_BENDS[mood] * (z.real / 50) ** 2 for z in curve(source, closed))
            return [complex(z.real * side - 17, z.imag + top) for z in bent]

        hair(p, placed(half, closed=True), colour, *map(placed, guides), count=4, rim=1.6)


def spectacles(p: Painter, radius: float, colour: str, arm: bool = True) -> None:
    frames = [oval(18 + 2j, radius, radius * 0.88), oval(-42 + 2j, radius * 0.84, radius * 0.88)]
    wires = [[*frame, *frame[:2]] for frame in frames]
    wires.append(curve(f"{radius * 0.84 - 42},-1 -15,-7 {18 - radius},-1"))
    if arm:
        wires.append(curve(f"{18 + radius},-1 52,-4 64,-4"))
    for width, ink in ((3.8, INK), (1.7, colour)):
        for wire in wires:
            p.line(wire, width, ink, taper=(1, 1))
    for frame, centre in zip(frames, (18 + 2j, -42 + 2j), strict=True):
        p.line([centre + (z - centre) * 0.78 for z in frame[2 : len(frame) // 5]], 2, WHITE)
