"""The student: fair and unkempt, in a green uniform cap and a long scarf."""

from assets.drawing.kit import Painter
from assets.portraits import faces
from assets.portraits import materials as m
from assets.portraits.faces import Face, Mood, head
from assets.portraits.medallion import Portrait

FACE = Face(
    "-46,-72 -55,-42 -59,-16 -55,1 -57,20 -51,50 -43,74 -31,92 -15,97 6,91 40,66 52,38 59,5 61,-34 50,-72 0,-88",
    faces.LONG,
    iris="#6a8a58",
    brow_colour="#a87430",
    brow=5.6,
    eye_size=1.08,
    mouth_y=63,
    mouth_size=1.02,
)


def draw(p: Painter, mood: Mood) -> None:
    green, fair, rust, cream = "#468a4c", "#dba64e", "#c85a34", "#f2e4c0"
    m.cloth(p, m.SHOULDERS, green, "-88,136 -80,160 -82,190", "104,126 96,154 98,190")
    for place in (-40 + 164j, 4 + 168j):
        m.button(p, place, 6)
    FACE.neck(p, "-23,60! -24,120! 44,116! 44,30!")
    m.cloth(p, "34,124! 70,116! 76,160 74,210! 36,210! 40,164", rust, depth=12, grain=85)
    for y in (152, 163):
        m.band(p, f"40,{y + 2} 58,{y + 2} 75,{y}", 5, cream)
    scarf = "-28,100! -40,112 -38,132 -6,146 38,139 68,116 64,94 46,84! 30,102 0,110"
    m.cloth(p, scarf, rust, "-30,120 6,130 52,106", depth=12, grain=-20)
    with head(p, mood, 3):
        mane = "-58,-60 -70,-34 -68,-8 -72,6! -58,2 0,0 44,54! 60,50 74,38 76,26! 83,12 82,-4 82,-30 66,-64"
        m.hair(p, mane, fair, "-60,-56 -68,-20 -70,6", "40,-50 52,10 48,50", "70,-60 81,-14 80,14 80,44", count=6)
        FACE.draw(p, mood)
        FACE.mouth(p, mood)
        m.hair(
            p,
            "32,-70! 38,-46 47,-20 47,14! 56,2 66,-2 80,4! 85,-14 81,-38 66,-66!",
            fair,
            "36,-66 46,-28 48,14",
            "66,-64 81,-28 80,2",
            count=5,
        )
        FACE.ear(p, 62 + 17j)
        forelock = "42,-70! 26,-50 2,-41 -22,-38! -14,-46! -38,-42 -56,-30 -76,-30! -68,-38! -82,-44! -68,-58 -40,-78"
        m.hair(p, forelock, fair, "42,-68 16,-46 -22,-38", "10,-72 -36,-46 -74,-31", "-30,-76 -60,-56 -82,-44", count=4)
        FACE.brows(p, mood)
        with p.at(6 - 66j, degrees=8):
            m.cloth(p, "-62,-16! -82,-34 -62,-54 0,-62 64,-49 90,-23 68,-2!", green, grain=10)
            p.line("-84,-36 -40,-40 30,-34 90,-22", 2.2, cream)
            m.cloth(p, "-63,-22! -10,-28 68,-12! 66,10! 0,-4 -62,0!", "#23502e", depth=4)
            p.part("-63,-2! -80,14 -66,20 -20,11 16,8 40,2! -8,-7", "#2a2428", 4, rim=1.8)
            p.line("-68,10 -46,3 -20,0", 3, "#8a8894")
            m.button(p, -22 - 17j, 7)


PORTRAIT = Portrait(draw, "#c8d8a0", looks_right=True, centre=6 + 21j, radius=163)
