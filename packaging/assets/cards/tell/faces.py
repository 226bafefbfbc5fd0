"""A face for each court. Heads look left, with the eyes at y=0 and the chin near y=100."""

from dataclasses import dataclass

from assets.drawing.kit import INK, SEPIA, SKIN, WHITE, Painter, Points, curve, oval

LIP = "#dc8f76"


def _eye(p: Painter, iris: str, gaze: float, opening: float) -> None:
    """Inner corner at the left; `opening` is 1 for a calm eye."""

    def lid(points: str, closed: bool = False) -> Points:
        return [complex(z.real, 2 + (z.imag - 2) * opening) for z in curve(points, closed)]

    p.flat(lid("-15,3! -9,-3 0,-5.5 9,-3.5 16,2! 8,5.5 -2,6.3", True), WHITE)
    top, bottom = 2 - 7.5 * opening, 2 + 4.2 * opening
    for radius, colour in ((6.9, INK), (5.6, iris), (3.4, INK)):
        p.flat([complex(z.real, min(max(z.imag, top), bottom)) for z in oval(gaze - 0.3j, radius)], colour)
    p.flat(oval(gaze - 2 - 1j, 1.3), WHITE)
    p.line(lid("-15,3 -9,-3 0,-5.5 9,-3.5 16,2 20,3"), 3.8, taper=(0.4, 1, 1, 0.2))
    p.line(lid("-14,4 -3,6.6 8,5.8 16,2"), 1.4, SEPIA)
    p.line("-15,-2 -7,-9 4,-10.5 18,-3", 1.5)


def _side_eye(p: Painter, iris: str, opening: float) -> None:
    top = -7 * opening
    p.flat(f"-8,{top}! 4,{top / 2 - 1} 15,3! 4,6 -7,6! -9,0", WHITE)
    p.flat(oval(-4 + 0.2j, 4.8, 6), INK)
    p.flat(oval(-4.4 + 0.2j, 3.4, 4.8), iris)
    p.flat(oval(-5.4, 2.2, 3.2))
    p.line(f"-13,{top} -6,{top} 5,{top / 2 - 1} 18,4", 4, taper=(0.4, 1, 1, 0.2))
    p.line("-8,6.5 4,6.5 15,3", 1.4, SEPIA)
    p.line(f"-9,{top - 5} 4,{top - 4} 18,-2", 1.5)


@dataclass(frozen=True)
class Face:
    skull: str
    eyes: tuple[float, ...]  # x of the near eye and the far one; a profile has one
    brows: tuple[str, ...]  # from the nose outwards
    brow: float
    nose: tuple[str, ...]  # the ridge, the nostril, then finer lines
    hollows: tuple[str, ...]
    cheeks: tuple[tuple[complex, float], ...]
    wrinkles: tuple[str, ...] = ()
    opening: float = 1
    far_eye: float = 0.8
    depth: float = 11

    def draw(self, p: Painter, iris: str, gaze: float = -2, brows: str = INK) -> None:
        p.part(self.skull, SKIN, self.depth, 65, ink=SEPIA, hollows=self.hollows, rim=2.4)
        for centre, radius in self.cheeks:
            p.blush(centre, radius)
        if len(self.eyes) == 1:
            with p.at(self.eyes[0], 1.05):
                _side_eye(p, iris, self.opening)
        else:
            with p.at(self.eyes[0], 1.04):
                _eye(p, iris, gaze, self.opening)
            with p.at(self.eyes[1], 1.04 * self.far_eye, flip=True):
                _eye(p, iris, -gaze - 1, self.opening)
        for brow in self.brows:
            p.line(brow, self.brow, taper=(0.6, 1, 0.8, 0.15))
            if brows != INK:
                p.line(brow, self.brow - 2.8, brows, taper=(0.5, 1, 0.7, 0))
        ridge, nostril, *wings = self.nose
        p.line(ridge, 2.7, taper=(0.15, 0.7, 1, 1, 0.6))
        p.line(nostril, 3.4)
        for wing in wings:
            p.line(wing, 2)
        for wrinkle in self.wrinkles:
            p.line(wrinkle, 1.5, SEPIA)


def mouth(p: Painter, centre: complex, far: float, near: float, smile: float = 0, lip: float = 7) -> None:
    """Closed lips that reach `far` to the left and `near` to the right."""
    left, right = f"{-far},{-smile * 0.7}", f"{near},{-smile}"
    with p.at(centre):
        p.flat(f"{left}! -4,{-lip * 0.6} 0,{-lip * 0.4}! 5,{-lip * 0.6} {right}! 9,{lip * 0.85} -5,{lip}", LIP)
        p.line(f"{left} -6,0 0,1 8,0.3 {right}", 2.6, taper=(0.5, 1, 1, 0.5))
        p.line(f"{near - 1},{-smile - 3} {near + 2},{-smile} {near + 2},{3 - smile}", 1.5, SEPIA)
        p.line(f"-8,{lip + 4} 1,{lip + 4} 11,{lip + 3}", 2, SEPIA)


def ear(p: Painter, centre: complex, flip: bool = False) -> None:
    with p.at(centre, flip=flip):
        p.part("-8,-12 2,-20 11,-11 8,9 -2,22 -9,15", SKIN, 3, ink=SEPIA, rim=1.8)
        p.line("-4,-7 2,-13 6,-5 0,10", 1.6)
        p.line("-5,-2 -1,2 -4,8", 1.6)


def neck(p: Painter, width: float = 40) -> None:
    """Goes on before the collar, in the head's coordinates."""
    p.part(f"{8 - width},50! {6 - width},122! 6,132 {16 + width},110! {12 + width},30!", SKIN, 8, ink=SEPIA)


YOUTH = Face(
    skull="-48,-80 -57,-44 -61,-16 -58,1 -60,20 -55,48 -46,74 -37,94 -21,100 4,93 38,70 53,40 61,5 62,-34 50,-76 0,-92",
    eyes=(11, -43),
    brows=("-11,-15 4,-20 22,-20 37,-13", "-29,-15 -41,-20 -52,-19 -59,-14"),
    brow=4,
    nose=("-28,-13 -26,1 -31,17 -38,31 -40,37 -35,42 -28,43", "-28,42 -22,39 -15,41", "-15,30 -10,36 -13,42"),
    hollows=("-15,-10 -2,-14 -7,2 -13,26 -19,8", "-33,45 -15,44 -18,50 -30,50"),
    cheeks=((18 + 32j, 28), (-47 + 30j, 12)),
    opening=1.1,
    depth=8,
)
HERDSMAN = Face(
    skull="-50,-78 -59,-44 -64,-15 -60,1 -63,20 -57,48 -49,76 -41,97 -22,103 4,97 42,74 57,42 63,5 64,-34 52,-76 0,-92",
    eyes=(12, -44),
    brows=("-11,-14 4,-19 23,-20 39,-12", "-30,-14 -43,-19 -55,-18 -63,-12"),
    brow=6.5,
    nose=("-29,-11 -27,2 -32,17 -40,30 -42,37 -37,43 -29,44", "-29,43 -22,40 -15,42", "-15,29 -8,35 -12,43"),
    hollows=("-15,-10 2,-14 28,-10 2,-7 -7,3 -12,26 -19,8", "-34,46 -15,45 -18,51 -31,51"),
    cheeks=((20 + 30j, 30), (-50 + 28j, 13)),
    wrinkles=("-4,37 5,45 9,56", "0,10 12,12 25,9"),
    opening=0.92,
    depth=9,
)
YEOMAN = Face(
    skull="-52,-80 -62,-44 -68,-15 -64,1 -71,24 -69,56 -58,84 -42,102 -16,108 18,102 52,80 66,45 68,8 "
    "66,-34 52,-76 0,-92",
    eyes=(13, -47),
    brows=("-10,-15 5,-23 24,-23 42,-11", "-32,-14 -45,-19 -58,-18 -68,-10"),
    brow=8,
    nose=("-30,-8 -29,3 -35,16 -47,27 -49,39 -41,47 -29,48", "-29,47 -21,43 -12,45", "-14,27 -4,34 -3,42 -9,47"),
    hollows=("-15,-9 4,-15 32,-11 4,-8 -7,3 -11,24 -20,24 -20,6", "58,24 52,62 24,84 40,50"),
    cheeks=((24 + 28j, 32), (-58 + 26j, 13), (-34 + 33j, 17)),
    wrinkles=("0,10 13,14 28,9", "33,2 44,-1", "33,6 43,11", "-56,9 -47,12 -39,9", "-34,92 -22,89 -8,92"),
    opening=0.8,
)
ELDER = Face(
    skull="-46,-84 -57,-48 -64,-15 -57,2 -62,20 -53,46 -48,78 -38,104 -20,110 6,102 36,78 52,45 60,8 "
    "62,-34 50,-80 0,-94",
    eyes=(10, -43),
    brows=("-13,-19 2,-20 22,-16 40,-5", "-29,-19 -42,-19 -56,-14 -67,-5"),
    brow=9,
    nose=("-28,-12 -28,0 -36,14 -42,32 -45,45 -39,51 -29,51", "-29,50 -22,46 -14,48", "-15,33 -8,39 -8,46 -12,50"),
    hollows=("-17,-12 4,-15 32,-8 30,10 22,-4 4,-8 -8,3 -12,24 -9,36 -20,28 -21,6", "50,16 42,46 14,56 22,34"),
    cheeks=((20 + 26j, 20),),
    wrinkles=(
        *("-3,10 10,15 25,10", "0,18 12,22 28,15", "-52,10 -44,14 -37,10", "-5,38 6,47 12,60", "31,4 42,8"),
        *("-48,-32 -20,-36 22,-31", "-44,-41 -18,-45 20,-41", "-20,-28 -20,-14"),
    ),
    opening=0.8,
)
PATRIARCH = Face(
    skull="-52,-84 -60,-48 -65,-15 -61,1 -65,22 -60,50 -50,80 -34,102 -12,106 14,98 44,76 58,45 63,8 "
    "64,-34 52,-80 0,-94",
    eyes=(19, -38),
    brows=("-5,-13 10,-22 28,-22 47,-9", "-22,-13 -36,-22 -52,-21 -65,-10"),
    brow=9,
    nose=("-20,-9 -19,3 -24,17 -32,32 -33,41 -26,47 -17,48", "-18,47 -11,43 -3,45", "-4,29 4,35 4,43 -1,47"),
    hollows=("-8,-10 10,-16 38,-10 12,-8 1,3 -2,26 -10,26 -11,6", "-54,-9 -38,-15 -23,-8 -24,3 -36,-7"),
    cheeks=((28 + 28j, 26), (-48 + 28j, 17)),
    wrinkles=("5,11 18,15 33,10", "-50,10 -39,14 -28,10", "39,3 50,8", "8,34 18,42 24,52", "-44,-33 -14,-35 28,-33"),
    opening=0.9,
    far_eye=0.88,
)
SOVEREIGN = Face(
    skull="-48,-82 -56,-46 -60,-15 -56,1 -59,22 -52,52 -42,82 -32,104 -16,110 8,100 38,76 54,44 61,8 "
    "62,-34 50,-78 0,-92",
    eyes=(14, -39),
    brows=("-8,-15 6,-24 24,-25 41,-14", "-24,-15 -36,-23 -49,-23 -59,-15"),
    brow=6,
    nose=("-24,-12 -22,2 -26,18 -33,34 -35,42 -29,47 -22,47", "-23,46 -17,43 -10,45", "-10,32 -4,38 -5,44 -9,47"),
    hollows=("-12,-10 6,-17 34,-11 8,-9 -3,3 -7,28 -15,28 -16,6", "52,16 46,48 26,64 32,40"),
    cheeks=((24 + 30j, 26), (-46 + 30j, 12)),
    wrinkles=("2,11 14,14 27,10", "-49,10 -41,12 -33,9"),
    opening=0.9,
    far_eye=0.85,
    depth=9,
)
SOLDIER = Face(
    skull="-52,-80 -60,-44 -66,-14 -61,1 -65,18 -59,48 -56,80 -47,103 -22,108 8,104 46,84 58,48 63,8 "
    "64,-34 52,-76 0,-92",
    eyes=(10, -46),
    brows=("-14,-7 2,-14 22,-19 40,-15", "-31,-7 -44,-14 -56,-18 -66,-15"),
    brow=7.5,
    nose=("-30,-6 -31,3 -40,12 -43,25 -49,36 -43,43 -31,45", "-31,44 -23,40 -14,42", "-15,27 -6,33 -6,41 -12,44"),
    hollows=("-17,-6 4,-12 32,-12 32,-3 4,-6 -8,3 -12,22 -21,24 -21,6", "52,12 46,56 22,66 24,36"),
    cheeks=((20 + 26j, 22),),
    wrinkles=("-2,10 10,13 25,9", "-54,9 -46,12 -38,9", "-20,-22 -19,-8", "-26,-22 -26,-9", "-28,90 -27,97 -28,104"),
    opening=0.78,
)
MAGISTRATE = Face(
    skull="-50,-78 -60,-36 -61,0 -63,24 -59,56 -49,82 -27,99 -5,107 19,100 46,83 60,56 65,22 64,0 62,-36 50,-78 0,-92",
    eyes=(23, -33),
    brows=("5,-14 18,-19 35,-19 49,-10", "-15,-14 -28,-19 -43,-19 -56,-10"),
    brow=5.5,
    nose=(
        *("-13,-10 -12,4 -15,22 -18,35 -14,44 -6,47 1,44", "0,44 5,41 11,43"),
        *("8,29 14,36 12,44", "-20,31 -25,38 -21,44 -15,43"),
    ),
    hollows=("1,-10 20,-15 42,-9 18,-8 7,3 7,30 0,30 -2,6", "-18,48 10,47 6,54 -14,54", "56,18 50,58 34,70 38,40"),
    cheeks=((34 + 30j, 24), (-40 + 30j, 20)),
    wrinkles=(
        *("10,11 23,15 37,10", "-46,10 -33,15 -20,11", "16,38 26,52 29,74", "-27,39 -35,53 -37,74"),
        *("-38,-31 -4,-34 34,-31", "-8,-24 -7,-12", "-2,-24 -2,-12", "-20,92 -5,87 11,92"),
    ),
    opening=0.88,
    far_eye=0.96,
)
STOUT = Face(
    skull="-54,-78 -64,-36 -67,0 -72,30 -66,66 -44,94 -6,104 38,94 64,66 72,30 68,0 66,-36 54,-78 0,-92",
    eyes=(22, -37),
    brows=("3,-16 16,-24 34,-24 50,-12", "-18,-16 -31,-24 -47,-23 -61,-12"),
    brow=7.5,
    nose=(
        *("-16,-8 -15,4 -19,18 -23,29 -19,39 -9,42 -1,39", "-1,39 4,36 11,38"),
        *("7,23 15,30 13,39", "-25,25 -31,32 -27,39 -20,39"),
    ),
    hollows=("-1,-10 18,-16 42,-9 16,-8 5,3 5,24 -2,24 -4,6",),
    cheeks=((36 + 26j, 28), (-46 + 26j, 24), (-9 + 30j, 13)),
    wrinkles=("9,11 22,14 37,9", "-51,9 -38,14 -24,11", "42,3 53,6", "-56,3 -64,6"),
    far_eye=0.94,
)
TYRANT = Face(
    skull="-44,-84 -58,-50 -68,-16 -64,-3 -73,12 -80,26 -85,37 -80,43 -67,45! -69,58 -62,64! -66,70 -61,80 -66,98 "
    "-54,108 -20,100 22,76 40,40 64,10 68,-50 20,-92",
    eyes=(-41,),
    brows=("-64,-8 -48,-16 -30,-23 -12,-15",),
    brow=7,
    nose=("-61,26 -54,32 -54,39 -59,43", "-75,40 -68,37 -60,40"),
    hollows=("-60,-6 -40,-15 -16,-10 -20,0 -40,-8 -54,4", "12,16 4,44 -28,58 -18,34"),
    cheeks=((-22 + 26j, 22),),
    wrinkles=("-50,12 -38,15 -24,10", "-50,32 -39,42 -33,56", "-20,3 -9,1", "-20,7 -11,12", "-58,-32 -42,-35 -24,-34"),
    opening=0.7,
)
PRINCE = Face(
    skull="-44,-84 -58,-50 -64,-16 -62,-2 -70,16 -80,33 -77,40 -65,44! -68,56 -61,62! -66,68 -59,78 -61,93 -50,102 "
    "-18,96 20,74 38,40 64,10 68,-50 20,-92",
    eyes=(-39,),
    brows=("-59,-15 -46,-20 -29,-20 -14,-12",),
    brow=4.4,
    nose=("-59,27 -52,32 -53,39 -57,41", "-71,38 -65,35 -58,38"),
    hollows=("-56,-8 -40,-14 -24,-9 -42,-8 -52,4",),
    cheeks=((-20 + 32j, 30),),
    depth=8,
)
