"""The King of diamonds: in profile, red-bearded, in cloth of gold, one hand raised."""

from assets.cards.vienna.dress import AUBURN, belt, chain, gems, net
from assets.cards.vienna.faces import PALE_LIP, Profile, ear, profile
from assets.cards.vienna.hands import forearm, gripping_arm, open_hand
from assets.cards.vienna.suits import corner_pip
from assets.cards.vienna.weapons import staff_of_state
from assets.drawing.body import curl, lock
from assets.drawing.kit import BLUE, GOLD, GREEN, INK, RED, WHITE, Painter, curve, oval, ribbon, scalloped
from assets.drawing.ornaments import braid, ermine, jewel, pearls, sprigs

FACE = Profile(
    front="-46,-84 -58,-50 -67,-17 -63,-4 -75,10 -85,28 -88,41 -80,46 -69,47! "
    "-72,58 -66,65! -69,71 -62,80 -63,96 -48,107",
    nostril=-71 + 42j,
    lips=-66 + 65j,
    brow="-64,-13 -48,-19 -30,-18 -14,-9",
    iris=GREEN,
    brow_weight=7,
    creases=("-48,11 -36,13 -24,9", "-16,3 -8,7", "-16,0 -7,-1", "-58,32 -46,42 -40,54", "-58,-34 -40,-36 -22,-32"),
)


def crown(p: Painter) -> None:
    """Tall rays round a blue cap."""
    p.part("-56,-70! -78,-130 -72,-190 -30,-225 70,-225 106,-180 106,-120 84,-56!", BLUE, 18, 80)
    for ray in ("-50,-76 -98,-196", "78,-62 130,-184", "-20,-80 -42,-200", "48,-72 76,-196", "14,-78 16,-204"):
        p.part(ribbon(curve(ray), (38, 20, 4)), GOLD, 5, 90)
        p.line(ray, 2)
        p.part(oval(curve(ray)[-1], 9), WHITE, 2, rim=1.7)
    p.part("-62,-48! 10,-46 84,-28! 94,-68! 12,-86 -68,-88!", GOLD, 9, 90)
    pearls(p, "-66,-88 12,-86 92,-68", 17, 4.6)
    gems(p, "-50,-68 10,-66 74,-52", 5, 8.5, (RED, GREEN))
    p.part(ribbon("-64,-48 10,-46 86,-28", (8, 8)), RED, rim=1.6)


def head(p: Painter) -> None:
    p.part("-4,-50! 80,-44! 98,6 100,60 112,100 70,112 40,70", AUBURN, 10)
    profile(p, FACE)
    for tress in ("78,-40 92,0 88,50 106,96", "58,-44 74,0 70,50 88,104", "38,-48 54,-8 52,44 66,100"):
        lock(p, tress, 27, AUBURN)
    for centre in (104 + 88j, 82 + 102j, 58 + 96j):
        curl(p, centre, 15, AUBURN, centre.real * 7)
    p.part("22,-4! 30,46 16,92 -24,126 -92,152! -76,112 -66,72! -48,64 -34,56 -8,48 6,22 6,-10!", AUBURN, 8)
    for tress in (
        "20,36 14,74 -6,104 -34,128",
        "2,50 -8,82 -30,112 -58,138",
        "-20,60 -30,90 -52,118 -78,146",
        "-44,78 -54,104 -72,128 -94,154",
        "-60,80 -68,100 -76,120 -92,140",
    ):
        lock(p, tress, 22, AUBURN)
    for tress in ("18,-50 24,-22 16,6 18,40", "-4,-52 6,-32 4,-8 10,20"):
        lock(p, tress, 22, AUBURN)
    ear(p, 32 + 16j)
    p.part("-68,61! -54,62 -44,68! -54,74 -65,75 -70,69", PALE_LIP, rim=1.6)
    p.part("-70,48! -54,50 -40,62 -32,80 -20,88! -38,88 -50,70 -62,62 -76,62!", AUBURN, 2, rim=1.6)
    p.strands("-68,51 -52,54 -38,70 -26,86", "-72,59 -56,62 -46,72 -34,86", 4, 1.2)
    crown(p)


def sun(p: Painter) -> None:
    for k in range(12):
        with p.at(-38j, 1 if k % 2 else 0.78, 30 * k + 30):
            p.part("-8,-14! 0,-46! 8,-14!", GOLD, 4, rim=1.7)
    jewel(p, -38j, 13, BLUE)


def king_of_diamonds() -> str:
    p = Painter()
    p.part(
        "42,510! 60,420 116,350 230,300 400,280 500,310 568,380 596,460 598,510!",
        GOLD,
        24,
        70,
        folds=("128,380 106,430 98,490", "520,380 546,430 552,490"),
    )
    for column in ("476,400 488,440 492,478", "512,412 522,446 524,478", "104,430 94,474"):
        sprigs(p, column, 3, RED)
    braid(p, "496,318 560,384 586,460 588,505", 18, 9, RED, GOLD)
    braid(p, "200,320 122,358 69,424 52,505", 18, 10, RED, GOLD)
    p.part("250,290! 400,280! 410,510! 226,510! 224,390", BLUE, 18, 80)
    net(p, ("246,340 236,420 240,500", "390,340 390,420 390,500"), 4, GOLD, 2.6)
    belt(p, "228,474 310,480 408,474", 28, RED, 0.42)
    with p.at(346 + 196j, 0.82):
        p.part("-90,104 20,90 110,84 150,130 60,190 -60,180", INK, 8)
    p.part("240,292! 330,300 420,276! 400,330 310,346 250,334!", INK, 3)
    p.part("306,282! 256,286 210,316 188,400 186,510! 228,510! 232,410 254,340", WHITE, 8)
    ermine(p, "226,346 210,410 207,470", 4)
    with p.at(346 + 196j, 0.82):
        head(p)
    p.part("258,322! 330,312 420,290! 410,330 340,356 250,350!", INK, 3)
    braid(p, "248,346 330,350 420,314", 22, 8)
    p.part(scalloped("318,306 366,308 420,286", 10, 5) + curve("420,298 366,320 312,318"), WHITE, 2, rim=1.6)
    p.part("420,290! 450,278 486,300 478,350 440,420 436,510! 390,510! 384,420 398,350", WHITE, 10)
    ermine(p, "456,308 424,376 412,424 412,472", 4)
    chain(p, "244,356 266,394 312,408 366,392 404,342", 19)
    jewel(p, 310 + 426j, 15, RED)
    with p.at(478 + 396j, degrees=9):
        with p.at(-232j):
            staff_of_state(p, BLUE, 300)
            sun(p)
        gripping_arm(p, 84 + 96j, RED)
    with p.at(152 + 350j, 0.98, 72):
        open_hand(p)
        forearm(p, 62 + 0j, 160 + 26j, RED)
    corner_pip(p, "D")
    return p.svg()


PICTURES = {"packs/vienna/KD": king_of_diamonds}
