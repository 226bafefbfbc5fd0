"""The small scenes of the numbered cards: each stands on the origin, 350 wide and at most 235 high."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.cards.tell import scenery as land
from assets.cards.tell import small_figures
from assets.cards.tell.scenery import BARK, STRAW
from assets.cards.tell.small_figures import Dress, person
from assets.drawing.kit import BLUE, BROWN, GOLD, GREEN, INK, RED, WHITE, Painter, oval, ribbon

TELL = Dress(GOLD, RED, GREEN, hat=RED, beard=True)
BOY = Dress(BLUE, WHITE, RED, hair=STRAW)


def gessler_riding(p: Painter) -> None:
    land.fir(p, 142 - 22j, 1.15)
    with p.at(-2 - 10j, 0.98):
        small_figures.horse(p, WHITE, "#8b7d6c")
        p.part("-26,-108! 34,-106! 36,-66! -22,-64!", GOLD, 4, rim=1.5)
        with p.at(2 - 38j, 0.86):
            p.part("10,-154! 40,-130 72,-92! 48,-88 22,-76!", RED, 6, rim=1.6, folds=("26,-130 48,-94",))
            gessler = Dress(RED, BLUE, BLUE, hair=INK, hat=BLUE, beard=True)
            person(p, gessler, ("-10,-142 -36,-138 -60,-152", "8,-142 0,-114 -34,-108"), ("2,-88 -22,-60 -12,-18",))


def tells_boat(p: Painter) -> None:
    land.rock(p, -116 - 14j, 0.72)
    land.fir(p, -122 - 62j, 0.9)
    p.part(ribbon("66,-40 70,-222", (6, 4)), BARK, rim=1.3)
    p.part(
        "40,-206! 124,-190! 146,-142 136,-90! 92,-98 54,-94! 62,-150",
        WHITE,
        9,
        80,
        rim=1.7,
        folds=("84,-192 98,-146 92,-104",),
    )
    p.part("70,-222! 88,-222 106,-214! 70,-210!", RED, rim=1.2)
    with p.at(8 - 24j, 0.92, -5):
        person(
            p,
            TELL,
            ("-10,-142 -30,-136 -46,-150", "8,-142 -2,-114 -34,-108"),
            ("-6,-92 -30,-58 -28,-14", "8,-92 14,-50 28,-8"),
        )
    p.part(ribbon("-56,-204 -32,-70 -22,-14", (5, 5)), STRAW, rim=1.3)
    p.part(
        "-66,-66! -30,-48 50,-44 120,-50 152,-68! 140,-32 112,-12! -24,-12! -52,-34",
        BROWN,
        7,
        0,
        rim=1.8,
        folds=("-52,-46 -20,-34 60,-31 138,-42",),
    )
    for x in range(-36, 130, 32):
        p.part(f"{x},-5! {x + 10},-18 {x + 24},-21 {x + 30},-14! {x + 22},-12 {x + 34},-5!", WHITE, rim=1.3)


def castle_on_the_crag(p: Painter) -> None:
    land.rock(p, 4 - 14j, 1.15)
    land.wall(p, 4 - 88j, 92, 48, 5)
    land.wall(p, -46 - 80j, 34, 72)
    land.spire(p, -46 - 152j, 46, 40)
    land.wall(p, 36 - 84j, 44, 88)
    land.spire(p, 36 - 172j, 58, 40, flag=GOLD)
    for sill in (36 - 146j, 36 - 114j, -46 - 124j):
        land.opening(p, sill, 9, 17)
    land.opening(p, -8 - 88j, 20, 28)
    for foot, size in ((-112 - 18j, 1.15), (-144 - 12j, 0.8), (126 - 14j, 1.0)):
        land.fir(p, foot, size)


def castle_in_the_lake(p: Painter) -> None:
    land.wall(p, 4 - 60j, 54, 116)
    land.spire(p, 4 - 176j, 70, 34, flag=BLUE)
    land.wall(p, -6 - 28j, 170, 72)
    p.part("-96,-98! -76,-128! -4,-128! 10,-98!", RED, 5, 70, rim=1.7)
    for x, height in ((-100, 84), (76, 104)):
        land.wall(p, x - 24j, 40, height)
        land.spire(p, complex(x, -24 - height), 54, 46)
        land.opening(p, complex(x, 8 - height), 9, 18)
    for sill in (-62 - 66j, -38 - 66j, 36 - 66j, -8 - 148j, 16 - 148j):
        land.opening(p, sill, 9, 17)
    land.opening(p, -28j, 28, 42)


def crossbow_and_apple(p: Painter) -> None:
    land.tree(p, -128 - 24j, 0.74)
    with p.at(-74 - 8j, 0.66, flip=True):
        person(p, BOY, ("-10,-142 -22,-116 -20,-96", "8,-142 20,-118 14,-98"), child=True)
        p.part(oval(-1 - 224j, 15), RED, rim=2)
        land.blade(p, -238j, 40, 20)
    with p.at(102 + 34j, 1.24):  # Tell kneels
        p.line("34,-150 42,-166", 9, WHITE, taper=(1, 1))
        p.part(ribbon("36,-152 20,-100", (15, 12)), BROWN, 3, rim=1.5)
        small_figures.limb(p, "8,-88 6,-46! 48,-44", (27, 20, 16, 16, 10), TELL.hose)
        p.part("42,-51! 55,-52 60,-44 57,-33! 48,-33! 44,-39!", BARK, rim=1.4)
        small_figures.leg(p, "-2,-86 -42,-84! -42,-42", TELL.hose)
        person(p, TELL, ("-10,-142 -36,-128 -62,-140", "8,-142 10,-118 -20,-136"), ())
        with p.at(-50 - 148j, 0.62, -92):
            small_figures.crossbow(p)


def tells_family(p: Painter) -> None:
    """Tell leads his son away by the hand, and his wife waves after them."""
    with p.at(112 - 8j, 1.1):
        hedwig = Dress(RED, WHITE, BLUE, hair=STRAW, gown=True)
        person(p, hedwig, ("-10,-142 -36,-136 -46,-164", "10,-142 16,-114 -6,-110"))
    with p.at(-78 - 8j, 1.1):
        with p.at(-36 - 140j, 0.62, -14):
            small_figures.crossbow(p)
        stride = ("-6,-92 -24,-52 -28,-8", "8,-92 12,-50 30,-8")
        person(p, TELL, ("-10,-142 -22,-114 -30,-126", "10,-142 26,-116 44,-98"), stride)
    with p.at(10 - 8j, 0.66):
        person(p, BOY, ("-10,-142 -30,-132 -48,-146", "10,-142 36,-140 50,-166"), stride, child=True)


def hat_on_the_pole(p: Painter) -> None:
    land.chapel(p, -112 - 28j, 0.86)
    p.part(ribbon("-14,-16 -14,-196", (11, 8)), WHITE, 3, rim=1.6)
    for y in range(-30, -190, -20):
        p.line(f"-18,{y} -10,{y - 8}", 7, RED, taper=(1, 1))
    p.part("-36,-6! -32,-24! 4,-24! 8,-6!", land.STONE, 4, rim=1.5)
    with p.at(-14 - 190j):
        p.part("10,-20! 24,-42 54,-38 60,-22! 40,-28", WHITE, 3, rim=1.4)
        p.part("-22,-4! -20,-26 0,-35 20,-26 22,-4!", BLUE, 6, rim=1.7)
        p.part("-38,-2 -20,-10 20,-10 38,-2 20,5 -20,5", RED, 3, rim=1.6)
    with p.at(98 - 10j, 0.9):
        p.part(ribbon("-52,0 -52,-206", (5, 5)), BROWN, rim=1.3)
        p.part(
            "-52,-232! -47,-206! -34,-200! -48,-192! -56,-192! -72,-182! -75,-198 -72,-214! -57,-206!",
            land.SLATE,
            rim=1.4,
        )
        person(
            p,
            Dress(RED, GOLD, WHITE, hat=land.SLATE, beard=True),
            ("-10,-142 -26,-122 -44,-130", "8,-142 32,-124 20,-110"),
        )


def tells_house(p: Painter) -> None:
    land.tree(p, 118 - 22j, 0.95)
    land.chalet(p, -4 - 22j, 1.08)
    land.fir(p, -134 - 18j, 1.15)
    land.fence(p, "66,-8 150,-6", 4, 26)


def shepherd(p: Painter) -> None:
    with p.at(-92 - 10j, 1.02, flip=True):
        p.part(ribbon("-48,0 -48,-180 -52,-202 -66,-204 -68,-188", (5, 5)), BROWN, rim=1.3)
        p.part("8,-154! 32,-130 42,-60! 10,-66!", BROWN, 6, rim=1.6)
        person(p, Dress(RED, WHITE, BLUE, hat=STRAW), ("-10,-142 -24,-122 -40,-132", "8,-142 14,-116 -4,-102"))
    with p.at(112 - 24j, 0.95):
        small_figures.sheep(p)
    with p.at(42 - 6j, 1.1):
        small_figures.sheep(p, grazing=True)


def prison(p: Painter) -> None:
    land.wall(p, -72 - 22j, 110, 72, 5)
    land.wall(p, -6 - 16j, 100, 170)
    land.wall(p, -6 - 184j, 118, 36, 5)
    land.opening(p, -6 - 112j, 42, 52)
    with p.at(-4 - 132j, 0.85):
        small_figures.head(p, Dress(WHITE, WHITE, WHITE, hair=WHITE, beard=True))
    land.opening(p, -6 - 16j, 40, 60, BROWN)
    for bar in ("-20,-112 -20,-156", "8,-112 8,-156", "-27,-122 15,-122", "-27,-150 15,-150"):
        p.line(bar, 2.6, land.SLATE, taper=(1, 1))
    for band in ("-26,-30 14,-30", "-26,-52 14,-52", "-6,-16 -6,-76"):
        p.line(band, 3, taper=(1, 1))
    with p.at(108 - 10j, 0.76):
        p.part(ribbon("-50,0 -50,-210", (5, 5)), BROWN, rim=1.3)
        p.part("-50,-240! -43,-212 -50,-202! -57,-212", land.SLATE, rim=1.3)
        person(p, Dress(BLUE, RED, GOLD, hat=land.SLATE), ("-10,-142 -26,-122 -42,-130", "8,-142 32,-124 20,-110"))


def stag(p: Painter) -> None:
    land.fir(p, 124 - 20j, 1.45)
    land.fir(p, -136 - 16j, 0.9)
    with p.at(14 - 12j, 1.06):
        small_figures.deer(p, "#c07f42", antlers=True)


def lakeside_chapel(p: Painter) -> None:
    p.part("-46,-14! -28,-34 10,-46 110,-50 146,-34 158,-16! 60,-10", land.GRASS, 4, 0, rim=1.7)
    land.tree(p, 120 - 30j, 0.95)
    land.chapel(p, 26 - 22j, 1.45)
    p.part("-108,-34! -106,-100! -72,-38!", WHITE, 4, rim=1.5)
    p.part("-142,-34! -66,-34! -78,-20! -130,-20!", RED, 3, rim=1.5)


def cow_at_pasture(p: Painter) -> None:
    land.fir(p, 140 - 22j, 1.2)
    with p.at(14 - 10j, 1.2):
        small_figures.cow(p)


def alphorn(p: Painter) -> None:
    land.fir(p, -136 - 24j, 0.9)
    with p.at(98 - 10j, 1.04):
        person(p, Dress(RED, WHITE, BROWN, hat=GREEN), ("-10,-142 -30,-128 -48,-128", "8,-142 -4,-120 -30,-138"))
        p.part(ribbon("-15,-162 -90,-84 -150,-22 -176,-16 -192,-40", (4, 7, 11, 16, 30)), STRAW, 4, rim=1.6)
        with p.at(-192 - 41j, degrees=-24):
            p.part(oval(0j, 17, 6), BARK, rim=1.6)
        for band in ("-76,-104 -70,-98", "-110,-68 -102,-60", "-142,-37 -133,-28"):
            p.line(band, 5, RED, taper=(1, 1))


def ibex(p: Painter) -> None:
    land.rock(p, -6 - 12j, 0.92)
    with p.at(-14 - 73j, 0.88, flip=True):
        small_figures.deer(p, "#b08a5c", antlers=False)
    for foot, size in ((110 - 16j, 1.2), (144 - 12j, 0.8), (-128 - 14j, 1.0)):
        land.fir(p, foot, size)


def hares(p: Painter) -> None:
    land.tree(p, -24j, 1.32)
    for foot, size, flip in ((88 - 10j, 1.15, False), (-90 - 10j, 0.95, True)):
        with p.at(foot, size, flip=flip):
            small_figures.hare(p)


@dataclass(frozen=True)
class Light:
    """A suit's landscapes share their colours, which help to tell it in a fanned hand."""

    sky: str
    hills: str
    ground: str


LIGHTS = {
    "C": Light(land.SKY, "#8fa3ba", "#7d9a58"),
    "S": Light("#a9cf9a", "#a5c79a", land.GRASS),
    "D": Light("#f0c24e", "#efd486", "#e9cb55"),
    "H": Light("#f0a396", "#e3b9b6", land.GRASS),
}


@dataclass(frozen=True)
class Scene:
    subject: Callable[[Painter], None]
    wings: tuple[str, str]  # what stands to the left and right when the scene runs across the card
    afloat: bool = False
    peaks: bool = True  # behind the subject

    def draw(self, p: Painter, light: Light, wide: bool) -> None:
        reach = 380 if wide else 176
        land.sky(p, -reach, reach, -200, -40, light.sky)
        with p.at(0j, flip=p.random.random() < 0.5):
            if wide:
                land.peak(p, -226 - 20j, p.random.uniform(1.1, 1.4), False, light.hills)
                land.peak(p, 236 - 20j, p.random.uniform(0.9, 1.3), True, light.hills)
            if self.peaks:
                land.peak(p, 76 - 20j, p.random.uniform(0.62, 0.74), True, light.hills)
                land.peak(p, -56 - 20j, p.random.uniform(0.95, 1.08), False, light.hills)
        if self.afloat:
            land.lake(p, reach, 54)
        else:
            land.meadow(p, reach, light.ground)
        if wide:
            for wing, side in zip(self.wings, (-1, 1), strict=True):
                with p.at(side * 256 - 16j, flip=side < 0):
                    WINGS[wing](p)
        self.subject(p)


def _firs(p: Painter) -> None:
    for foot, size in ((36 - 8j, 1.75), (-30 - 8j, 1.0), (2 + 4j, 1.3)):
        land.fir(p, foot, size)


def _tree(p: Painter) -> None:
    land.tree(p, 12 - 2j, 1.2)
    land.fence(p, "-44,8 70,8", 5, 22)


def _farm(p: Painter) -> None:
    land.fir(p, 50 - 12j, 1.3)
    land.chalet(p, -8 - 12j, 0.56)
    land.fence(p, "-56,8 70,8", 6, 22)


def _village(p: Painter) -> None:
    land.bush(p, 50 - 34j, 26)
    land.chapel(p, -10 - 6j, 0.95)


def _crag(p: Painter) -> None:
    land.rock(p, 28 + 0j, 1.1)
    land.fir(p, 40 - 72j, 1.0)
    land.fir(p, 2 - 74j, 0.7)


def _skiff(p: Painter) -> None:
    p.part("0,-24! 2,-106! 42,-28!", WHITE, 4, rim=1.5)
    p.part("-4,-26! -2,-92! -32,-28!", STRAW, 4, rim=1.5)
    p.part("-40,-22! 48,-22! 34,-6! -28,-6!", BROWN, 3, rim=1.5)


WINGS = {"firs": _firs, "tree": _tree, "farm": _farm, "village": _village, "crag": _crag, "skiff": _skiff}
SCENES = {
    "7H": Scene(gessler_riding, ("crag", "tree")),
    "8H": Scene(tells_boat, ("skiff", "crag"), afloat=True),
    "9H": Scene(castle_on_the_crag, ("farm", "tree")),
    "TH": Scene(castle_in_the_lake, ("crag", "skiff"), afloat=True),
    "7D": Scene(crossbow_and_apple, ("crag", "village"), peaks=False),
    "8D": Scene(tells_family, ("tree", "farm"), peaks=False),
    "9D": Scene(hat_on_the_pole, ("farm", "tree")),
    "TD": Scene(tells_house, ("village", "firs")),
    "7S": Scene(shepherd, ("tree", "farm")),
    "8S": Scene(prison, ("firs", "crag")),
    "9S": Scene(stag, ("tree", "firs")),
    "TS": Scene(lakeside_chapel, ("crag", "skiff"), afloat=True),
    "7C": Scene(cow_at_pasture, ("farm", "firs")),
    "8C": Scene(alphorn, ("crag", "farm")),
    "9C": Scene(ibex, ("firs", "crag")),
    "TC": Scene(hares, ("firs", "village")),
}
