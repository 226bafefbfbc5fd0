"""The artist: a painter of the Secession, with black curls, an orange beret, a patterned smock and her brushes."""

from assets.drawing.kit import GOLD, GREEN, INK, RED, WHITE, Painter, along, oval, ribbon
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

FACE = Face(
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


def draw(p: Painter, mood: Mood) -> None:
    orange, black = "#e8842c", "#3c3238"
    with head(p, mood, -4):
        m.hair(p, m.fluffy("-60,-66 10,-80 80,-56 102,10 94,70 50,86 -50,78 -84,50 -86,-10", 20, 6), black)
        for path, count in (("-72,-34 -79,12 -72,52 -48,74", 7), ("86,-26 94,20 86,62 56,80", 7)):
            for place, _ in along(path, count):
                m.ringlet(p, place, 14, black)
    FACE.neck(p, "-20,60! -20,104 -34,126! 2,170! 60,116! 43,94 44,30!")
    smock = "-28,116! -70,130 -116,148 -150,220! 170,220! 134,140 90,120 50,104! 36,130 2,146 -22,136"
    m.cloth(p, smock, orange)
    yoke = "-38,118 -30,144 2,157 44,138 61,107"
    m.band(p, yoke, 22, INK)
    for i, (place, heading) in enumerate(along(yoke, 21)[1::2]):
        with p.at(place, heading):
            p.flat("-5,-7! 5,-7! 5,7! -5,7!", WHITE if i % 2 else GOLD)
            p.flat("-2,-3.5! 2,-3.5! 2,3.5! -2,3.5!")
    for place in (82 + 142j, 56 + 168j, 110 + 146j, 8 + 183j):
        for radius, colour in ((8.5, GOLD), (5.5, INK), (3, WHITE)):
            p.flat(oval(place, radius), colour)
    with p.at(-72 + 152j, degrees=28):
        m.cloth(p, oval(0j, 54, 32), "#d9b070", depth=8)
        for (place, _), paint in zip(
            along("-14,-21 14,-21 36,-10 40,6", 4), (RED, WHITE, GREEN, "#3c76a8"), strict=True
        ):
            p.part(m.fluffy(oval(place, 5), 5, 2), paint, rim=1.1)
        p.flat(oval(-18 - 2j, 10, 7))
    for degrees, paint in ((-30, "#3c76a8"), (-10, RED)):
        with p.at(-87 + 142j, 0.85, degrees), p.at(26j):
            p.part(ribbon("0,-26 0,-78", (8, 7)), "#c9975a", 4, rim=1.5)
            p.part("-4,-72! -4,-86! 4,-86! 4,-72!", "#cfd6da", rim=1.4)
            p.part("-4,-86! -7,-97 1,-116! 7,-97 4,-86!", paint, 4, rim=1.5)
    with head(p, mood, -4):
        FACE.draw(p, mood)
        FACE.mouth(p, mood)
        p.flat(oval(27 + 47j, 1.7), "#5a3020")
        for place in (66 + 8j, 62 - 14j, 54 - 35j, 36 - 51j, -62 - 28j, -52 - 48j, 14 - 58j, -34 - 60j, -10 - 60j):
            m.ringlet(p, place, 14, black)
        FACE.brows(p, mood)
        hoop = oval(60 + 42j, 11, 15)
        p.line([*hoop, *hoop[:2]], 5.4, taper=(1, 1))
        p.line([*hoop, *hoop[:2]], 3, GOLD, taper=(1, 1))
        m.cloth(p, ribbon("14,-118 16,-128 22,-135", (9, 7)), orange, depth=4)
        m.cloth(
            p,
            "-62,-66! -80,-84 -60,-112 4,-126 72,-110 116,-68 116,-36 78,-32! 44,-58 -8,-72",
            orange,
            depth=16,
            grain=20,
        )
        for crease in ("70,-42 86,-54 90,-76", "44,-62 58,-76 58,-96", "16,-72 24,-84 24,-98"):
            p.line(crease, 2)
        m.band(p, "-63,-64 -8,-70 44,-56 78,-30", 8, m.mix(orange, INK, 0.35))


PORTRAIT = Portrait(draw, "#a9c4e0", looks_right=True, centre=4 + 22j, radius=164)
