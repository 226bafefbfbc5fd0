"""The five grown women."""

from assets.drawing.kit import GOLD, GREEN, INK, RED, WHITE, Painter, along, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import jewel, pearls
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

LADY = Face(
    "-46,-72 -56,-42 -59,-16 -57,1 -59,22 -53,48 -41,72 -28,89 -12,93 10,86 38,64 54,36 60,5 62,-34 50,-72 0,-88",
    faces.FINE,
    iris="#4f8a68",
    brow_colour="#8a4020",
    brow=3.2,
    skin="#fbe3c8",
    eye_opening=0.88,
    lashes=True,
    lips="#c8363c",
    mouth_y=58,
    mouth_size=0.9,
    gasps=True,
)


def lady(p: Painter, mood: Mood) -> None:
    """A Viennese in violet, with a plumed hat and pearls."""
    violet, auburn = "#7a4596", "#b85c2a"
    with head(p, mood, 2):
        m.cloth(p, "-140,-34 -96,-84 0,-112 100,-116 152,-92 138,-52 70,-20 -60,-6 -122,-12", "#4c2862", grain=-20)
        m.hair(
            p,
            "-60,-70 -82,-30 -76,10 -52,34 40,62 76,48 94,6 88,-50 40,-90",
            auburn,
            "-50,-60 -78,-16 -56,34",
            "0,-70 0,0 0,50",
            "60,-70 92,-4 62,60",
        )
    LADY.neck(p, "-20,60! -19,104 -34,126! -60,200! 80,200! 64,118! 42,94 44,30!")
    m.cloth(p, "-32,122! -70,134 -116,152 -150,220! 170,220! 134,144 90,126 54,110! 42,146 0,172 -30,156", violet)
    m.band(p, "-34,122 -32,154 0,174 43,148 57,111", 7, GOLD)
    for row in (0, 8):
        pearls(p, [z + row * 1j for z in curve("-19,103 4,111 26,106 43,94")], 9, 4.2)
    jewel(p, -1 + 123j, 6.5, violet)
    m.plume(p, "-42,116 -76,146 -70,210", (14, 44, 46, 40), WHITE)
    m.plume(p, "62,100 98,136 80,210", (14, 48, 50, 40), WHITE)
    with head(p, mood, 2):
        LADY.draw(p, mood)
        LADY.mouth(p, mood)
        m.hair(
            p,
            "-18,-62! -38,-48 -54,-28 -60,0! -74,-16 -76,-48 -52,-78 -16,-84!",
            auburn,
            "-18,-62 -48,-38 -61,-2",
            "-20,-84 -72,-56 -72,-12",
            count=4,
        )
        m.hair(
            p,
            "-24,-64! 4,-50 32,-40 48,-16 56,20! 76,18 88,-14 82,-58 50,-90 -14,-88!",
            auburn,
            "-22,-64 34,-42 58,18",
            "0,-92 76,-62 82,10",
            count=7,
        )
        LADY.brows(p, mood)
        p.line("60,22 61,36", 2.4, GOLD, taper=(1, 1))
        m.button(p, 61 + 42j, 6.5, WHITE)
        m.cloth(p, "-68,-84! -70,-122 -20,-146 44,-150 66,-104!", violet, grain=80)
        m.plume(p, "-30,-106 24,-138 88,-130 128,-84 126,-44", (8, 38, 46, 36, 12), WHITE)
        m.cloth(p, "-142,-32! -112,-72 -50,-100 30,-112 100,-108 124,-92! 70,-88 0,-76 -76,-54", violet, depth=6)
        p.line("-138,-35 -76,-58 0,-80 70,-92 118,-94", 2.2, GOLD)
        for heading in (-30 + 6j, 30 - 8j):
            m.leaf(p, complex(-46, -98) + heading * 0.8, heading, GREEN, 1.5)
        m.rose(p, -62 - 96j, 19, "#ee8fa0")
        m.rose(p, -32 - 108j, 21, "#e0566c")


GRANDMOTHER = Face(
    "-46,-66 -57,-40 -60,-14 -60,2 -66,26 -62,52 -48,74 -32,90 -12,95 12,90 42,72 60,42 64,5 62,-34 50,-68 0,-84",
    faces.ROUND,
    iris="#5c8cb4",
    brow_colour="#d8d2c6",
    brow=3.6,
    skin="#f6d6b4",
    eye_size=1,
    eye_opening=0.85,
    lips="#d07f6e",
    mouth_y=62,
    wrinkles=(
        *("37,1 44,-3 49,-7", "38,5 45,5 51,4", "36,9 43,13 48,17", "3,11 17,15 31,11", "-52,10 -41,14 -30,10"),
        *("6,38 17,48 22,64", "-38,42 -44,52 -43,64", "-30,84 -14,87 4,83", "-32,-36 -12,-39 14,-36"),
    ),
    shuts_eyes=True,
    rosy=2,
)


def grandmother(p: Painter, mood: Mood) -> None:
    """At the dacha, in a flowered red headscarf and a knitted shawl."""
    silver, wool = "#e9e5dc", "#4a4450"
    m.cloth(p, m.BROAD_SHOULDERS, wool)
    for place in m.scatter(m.BROAD_SHOULDERS, 17, 6):
        if abs(place - 20j) < 180 and place.imag > 105:
            p.line([place - 3.5 - 2j, place + 2j, place + 3.5 - 2j], 2, "#b9b0b8", taper=(0.6, 1, 0.6))
    with head(p, mood, -2):
        m.cloth(
            p,
            "-4,-112 56,-100 92,-52 100,10 96,62 112,104! 60,118 -10,116 -58,90 -82,36 -84,-30 -60,-90",
            RED,
            "86,50 70,90 30,112",
        )
        GRANDMOTHER.draw(p, mood)
        GRANDMOTHER.mouth(p, mood)
        m.hair(
            p,
            "-14,-62! -34,-48 -52,-34 -62,-8! -72,-40 -50,-80 -12,-88!",
            silver,
            "-14,-62 -46,-40 -62,-10",
            "-12,-86 -54,-74 -72,-34",
            count=4,
        )
        m.hair(
            p,
            "-14,-62! 14,-48 42,-34 60,4! 74,-30 50,-80 -12,-88!",
            silver,
            "-14,-62 38,-38 60,0",
            "-12,-86 48,-78 74,-26",
            count=5,
        )
        GRANDMOTHER.brows(p, mood)
        hem = "-14,104 -48,84 -69,46 -71,-6 -58,-54 -14,-80 40,-64 66,-14 67,40 42,82 -6,104"
        outer = curve("-6,114 52,98 90,50 98,-10 82,-72 44,-106 -10,-116 -58,-96 -84,-40 -86,30 -64,86 -14,114")
        m.cloth(p, curve(hem) + outer, RED, depth=7)
        m.band(p, hem, 8, GOLD)
        m.dots(p, hem, 44, 1.6, RED)
        for i, (place, heading) in enumerate(along("-68,-60 -44,-90 -4,-99 46,-85 76,-42 83,14 66,68", 10)):
            m.leaf(p, place, heading * 19, "#2f6a3c")
            m.flower(p, place, 7 if i < 2 else 10, WHITE if i % 2 else GOLD, GOLD if i % 2 else WHITE)
        m.cloth(p, "-14,108! -42,116 -62,140 -68,166! -40,156 -18,134", RED, "-18,116 -38,132 -52,150", depth=5)
        m.cloth(p, "-6,108! 22,116 44,140 50,172! 20,160 -2,136", RED, "0,118 20,134 34,154", depth=5)
        m.flower(p, -38 + 146j, 6, WHITE)
        m.flower(p, 18 + 148j, 6, WHITE)
        m.cloth(p, "-22,104 -8,99 5,106 3,122 -10,127 -23,120", RED, "-13,103 -14,113 -10,123", depth=4)


TEACHER = Face(
    "-46,-74 -55,-44 -58,-16 -56,1 -58,20 -53,50 -42,76 -28,95 -13,99 8,91 38,68 53,38 59,5 61,-34 50,-74 0,-88",
    faces.LONG,
    iris="#7a5030",
    brow_colour="#5a3620",
    brow=3.8,
    lashes=True,
    lips="#d0685a",
    mouth_y=63,
    mouth_size=0.92,
)


def teacher(p: Painter, mood: Mood) -> None:
    """With her hair up, round spectacles, a pencil in her bun and a lace collar."""
    teal, brown = "#1f8a8c", "#7a4a2a"
    m.cloth(p, m.SHOULDERS, teal, "-84,134 -78,160 -80,190", "100,124 92,154 94,190")
    bib = "-28,112! -52,126! -30,200! 40,200! 76,116! 46,102!"
    m.linen(p, bib)
    m.stripes(p, bib, "-40,120 -22,200", "62,110 32,200", 9, 1.1, "#8a867e")
    for edge in ("-30,200 -44,160 -54,122", "78,112 62,160 40,200"):
        p.part(scalloped(edge, 8, -6), WHITE, rim=1.4)
    m.linen(p, "-24,80! -25,122! 6,133 48,114! 46,60!")
    m.band(p, "-26,120 6,130 49,112", 8, teal)
    p.part(oval(-1 + 133j, 12, 14.5), GOLD, rim=1.6)
    p.part(oval(-1 + 133j, 7.5, 10), "#d9604c", rim=1.2)
    p.line("-4,134 -3,129 0,127", 2, WHITE)
    with head(p, mood):
        p.part(ribbon("-42,-136 74,-110", (7, 7)), RED, rim=1.5)
        p.part("-42,-139.5! -56,-139! -43,-132.5!", "#f0d8a8", rim=1.3)
        m.hair(
            p,
            oval(12 - 120j, 36, 27),
            brown,
            "-20,-104 -16,-134 14,-147",
            "4,-100 14,-122 44,-132",
            "30,-96 42,-106 50,-118",
            count=4,
        )
        m.hair(p, "-56,20 -70,-30 0,-60 80,-20 76,30 48,56", brown)
        TEACHER.draw(p, mood)
        TEACHER.mouth(p, mood)
        TEACHER.ear(p, 61 + 18j, 0.85)
        m.hair(
            p,
            "-16,-58! -40,-52 -54,-30 -58,4! -78,-12 -88,-46 -72,-86 -34,-108 12,-113 60,-102 92,-68 96,-26 "
            "78,4 56,8! 48,-22 32,-46 6,-56",
            brown,
            "-58,4 -86,-48 -30,-108",
            "-48,-40 -54,-78 -6,-112",
            "-16,-58 -14,-90 8,-114",
            "28,-48 44,-80 24,-112",
            "50,-14 76,-58 44,-108",
            "62,10 98,-44 60,-104",
            count=5,
        )
        TEACHER.brows(p, mood)
        p.line("52,-4 50,16 54,32 49,44", 1.8, brown)
        m.button(p, 60 + 37j, 4, teal)
        faces.spectacles(p, 22, GOLD)


ARTIST = Face(
    "-46,-72 -56,-42 -60,-16 -58,1 -62,20 -55,46 -41,72 -26,91 -13,94 6,86 38,62 56,32 60,5 62,-34 50,-72 0,-88",
    faces.STRAIGHT,
    iris="#4a2e1c",
    brow_colour="#30242a",
    brow=4.6,
    skin="#f5d2ac",
    eye_size=1.18,
    eye_opening=0.92,
    lashes=True,
    lips="#bd2f2a",
    mouth_y=61,
)


def artist(p: Painter, mood: Mood) -> None:
    """A painter of the Secession: black curls, an orange beret, a patterned smock and her brushes."""
    orange, black = "#ea7a22", "#3c3238"
    with head(p, mood, -4):
        m.hair(p, m.fluffy("-60,-66 10,-80 80,-56 102,10 94,70 50,86 -50,78 -84,50 -86,-10", 20, 6), black)
        for path, count in (("-72,-34 -79,12 -72,52 -48,74", 7), ("86,-26 94,20 86,62 56,80", 7)):
            for place, _ in along(path, count):
                m.ringlet(p, place, 14, black)
    ARTIST.neck(p, "-20,60! -20,104 -34,126! 2,170! 60,116! 43,94 44,30!")
    smock = "-28,116! -70,130 -116,148 -150,220! 170,220! 134,140 90,120 50,104! 36,130 2,146 -22,136"
    m.cloth(p, smock, orange)
    yoke = "-38,118 -30,144 2,157 44,138 61,107"
    m.band(p, yoke, 22, INK)
    for i, (place, heading) in enumerate(along(yoke, 21)[1::2]):
        with p.at(place, heading):
            p.flat("-5,-7! 5,-7! 5,7! -5,7!", WHITE if i % 2 else GOLD)
            p.flat("-2,-3.5! 2,-3.5! 2,3.5! -2,3.5!")
    for place in (-68 + 150j, -42 + 174j, 82 + 142j, 56 + 168j, 110 + 146j, 8 + 183j):
        for radius, colour in ((8.5, GOLD), (5.5, INK), (3, WHITE)):
            p.flat(oval(place, radius), colour)
    for degrees, paint in ((-20, "#3c76a8"), (-4, RED)):
        with p.at(-88 + 180j, degrees=degrees):
            p.part(ribbon("0,20 0,-78", (8, 7)), "#c9975a", 4, rim=1.5)
            p.part("-4,-72! -4,-86! 4,-86! 4,-72!", "#cfd6da", rim=1.4)
            p.part("-4,-86! -7,-97 1,-116! 7,-97 4,-86!", paint, 4, rim=1.5)
    with head(p, mood, -4):
        ARTIST.draw(p, mood)
        ARTIST.mouth(p, mood)
        p.flat(oval(27 + 47j, 1.7), "#5a3020")
        for place in (66 + 8j, 62 - 14j, 54 - 35j, 36 - 51j, -62 - 28j, -52 - 48j, 14 - 58j, -34 - 60j, -10 - 60j):
            m.ringlet(p, place, 14, black)
        ARTIST.brows(p, mood)
        hoop = oval(60 + 42j, 11, 15)
        p.line([*hoop, *hoop[:2]], 5.4, taper=(1, 1))
        p.line([*hoop, *hoop[:2]], 3, GOLD, taper=(1, 1))
        m.cloth(p, ribbon("14,-118 16,-130 23,-139", (9, 7)), orange, depth=4)
        m.cloth(
            p,
            "-62,-66! -80,-84 -60,-112 4,-126 72,-110 116,-68 116,-36 78,-32! 44,-58 -8,-72",
            orange,
            "74,-44 92,-52 98,-70",
            "46,-70 62,-78 66,-92",
            depth=11,
            grain=20,
        )
        m.band(p, "-63,-64 -8,-70 44,-56 78,-30", 8, m.mix(orange, INK, 0.35))


FARMER = Face(
    "-48,-70 -58,-42 -61,-16 -60,1 -66,24 -61,52 -48,76 -32,90 -12,94 14,88 44,68 59,38 63,5 63,-34 50,-70 0,-86",
    faces.SNUB,
    iris="#6a7a34",
    brow_colour="#4a2c1c",
    brow=5.2,
    skin="#efc497",
    lashes=True,
    lips="#c8564a",
    mouth_y=57,
    mouth_size=1.08,
    rosy=2,
    wrinkles=("38,4 44,3 49,1", "37,8 43,11 47,14"),
)


def farmer(p: Painter, mood: Mood) -> None:
    """From the Balkans, in her Sunday best: a yellow kerchief, an embroidered waistcoat and a necklace of ducats."""
    yellow, dark = "#f3c230", "#54341f"
    with head(p, mood, 2):
        m.cloth(p, "70,10! 108,4 142,24! 118,40 84,32", yellow, "84,18 104,18 124,24", depth=5)
        m.cloth(p, "70,20! 106,44 122,88! 90,74 70,46", yellow, "80,34 96,52 108,72", depth=5)
    FARMER.neck(p, "-27,60! -27,104 -36,124! 2,170! 62,116! 48,92 48,30!")
    m.linen(p, "-32,110! -70,124 -120,142 -156,220! 174,220! 138,134 90,114 54,100! 38,128 2,144 -24,132")
    m.band(p, "-35,112 -26,136 2,148 40,132 57,102", 10, RED)
    m.zigzag(p, "-35,112 -26,136 2,148 40,132 57,102", 25, 2.8, WHITE)
    for vest, edge in (
        ("-50,116! -96,132! -100,210! -34,210! -48,164", "-53,119 -51,164 -38,210"),
        ("72,106! 114,122! 116,210! 44,210! 66,160", "75,109 69,160 48,210"),
    ):
        m.cloth(p, vest, "#35282a")
        m.band(p, edge, 7, GOLD)
    for place in (-74 + 142j, -72 + 162j, 94 + 132j, 88 + 154j):
        m.flower(p, place, 8, RED)
    for place, _ in along("-36,146 0,167 52,142", 6):
        p.part(oval(place, 9), GOLD, rim=1.4)
        p.part(oval(place, 5), "#d9a028", rim=0.8)
    with head(p, mood, 2):
        FARMER.draw(p, mood)
        FARMER.mouth(p, mood)
        m.hair(
            p,
            "-14,-60! -36,-46 -54,-28 -61,6! -72,-34 -52,-76 -12,-86!",
            dark,
            "-14,-60 -48,-36 -62,2",
            "-12,-84 -54,-70 -70,-24",
            count=4,
        )
        m.hair(
            p,
            "-14,-60! 16,-46 42,-28 56,10! 76,0 56,-74 -12,-86!",
            dark,
            "-14,-60 38,-34 57,8",
            "-12,-84 50,-68 72,0",
            count=5,
        )
        FARMER.ear(p, 63 + 20j, 0.85)
        m.button(p, 62 + 43j, 6)
        FARMER.brows(p, mood)
        scarf = "-69,-28! -74,-64 -50,-100 2,-116 56,-102 88,-60 94,-10 82,22! 62,-22 30,-58 -14,-73 -50,-60"
        m.cloth(p, scarf, yellow, "20,-96 62,-62 82,-6")
        for place in m.scatter(scarf, 19, 7):
            m.flower(p, place, 4.6, RED, WHITE)
        m.band(p, "-68,-28 -50,-60 -14,-73 30,-58 62,-22 80,20", 8, RED)
        m.zigzag(p, "-68,-28 -50,-60 -14,-73 30,-58 62,-22 80,20", 44, 2, WHITE)
        m.cloth(p, oval(87 + 20j, 12, 14), yellow, "82,10 88,20 86,31", depth=4)
        for heading in (-20 - 22j, -30 + 4j):
            m.leaf(p, -72 - 36j, heading * 1.2, GREEN, 1.5)
        m.flower(p, -72 - 34j, 18, RED, INK, 1.5)


PORTRAITS = {
    "lady": Portrait(lady, "#c9a6dc", centre=4 + 12j, radius=174),
    "grandmother": Portrait(grandmother, "#e9c98a", looks_right=True, centre=6 + 22j, radius=162),
    "teacher": Portrait(teacher, "#96d2c8", centre=4 + 14j),
    "artist": Portrait(artist, "#a9c4e0", looks_right=True, centre=6 + 18j),
    "farmer": Portrait(farmer, "#b4d490", centre=10 + 26j, radius=164),
}
