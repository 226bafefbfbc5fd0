"""Pearls, jewels, braid and other ornaments."""

from assets.drawing.kit import GOLD, INK, RED, WHITE, Curve, Painter, along, curve, oval, ribbon, scalloped


def pearls(p: Painter, path: Curve, count: int, radius: float, colour: str = WHITE) -> None:
    for point, _ in along(path, count):
        p.part(oval(point, radius), colour, rim=1.4)


def jewel(p: Painter, centre: complex, size: float, colour: str) -> None:
    with p.at(centre, size / 10):
        ring = oval(0j, 12)
        p.part(scalloped([*ring, ring[0]], 8, 3.5), GOLD, rim=1.4)
        p.part(oval(0j, 8), colour, rim=1.4)
        p.line("-5,1 -3.5,-3.5 1,-5", 2.4, WHITE)


def braid(p: Painter, path: Curve, width: float, count: int, colour: str = GOLD, ink: str = INK) -> None:
    """A border with a running scroll."""
    p.part(ribbon(path, (width, width)), colour, 3, rim=1.9)
    for i, (point, heading) in enumerate(along(path, 2 * count + 1)[1::2]):
        with p.at(point, heading * width / 20):
            s = 1 if i % 2 else -1
            p.line(f"-12,{2 * s} -6,{-4 * s} 2,{-6 * s} 7,{-1 * s} 4,{5 * s} -1,{3 * s} 1,{-1 * s}", 2.2, ink)
            p.flat(oval(complex(-7, 4.5 * s), 1.7), ink)


def ermine(p: Painter, path: Curve, count: int) -> None:
    for point, _ in along(path, count):
        with p.at(point, degrees=p.random.uniform(-10, 10)):
            p.flat("0,-7! 3,1 4.5,10! 1.5,8! 0,14! -1.5,8! -4.5,10! -3,1")
            for dot in (-4 - 8j, 4 - 8j, -12j):
                p.flat(oval(dot, 1.4))


def sprigs(p: Painter, path: Curve, count: int, colour: str) -> None:
    """Brocade: a row of four-petalled flowers."""
    for point, _ in along(path, count):
        for turn in (1, 1j, -1, -1j):
            with p.at(point, turn):
                p.flat("0,-1.5! 2.6,-5.5 0,-10! -2.6,-5.5", colour)


def acanthus(p: Painter, colour: str = GOLD) -> None:
    """A crown leaf, 60 high, standing on the origin."""
    half = curve("9,0! 7,-12 14,-17! 22,-12 29,-18 27,-29 19,-33 10,-28! 15,-40 10,-52 0,-62")
    p.part(half + [-z.conjugate() for z in half[-2::-1]], colour, 4, rim=1.9)
    for vein in ("0,-2 0,-28 0,-52", "1,-8 8,-21 22,-24", "-1,-8 -8,-21 -22,-24"):
        p.line(vein, 1.8)


def sceptre(p: Painter) -> None:
    p.part(ribbon("0,80 0,-230", (14, 12)), GOLD, 4, 90)
    for point, _ in along("0,-60 0,-200", 12):
        p.line([point + complex(k, -k * 0.8) for k in range(-6, 7, 2)], 1.6)
    p.part("-6,-210! -17,-226 -19,-240 -8,-252! 8,-252! 19,-240 17,-226 6,-210!", GOLD, 6, folds=("0,-214 0,-248",))
    with p.at(-252j, 1.15):
        acanthus(p)
    for height in (-130j, -208j, -254j, 52j):
        p.part(oval(height, 14, 6), GOLD, 2)
    jewel(p, -280j, 6.5, RED)


def heart(p: Painter) -> None:
    p.flat("0,-28! 10,-46 28,-53 47,-43 53,-20 42,8 18,34 0,60! -18,34 -42,8 -53,-20 -47,-43 -28,-53 -10,-46", RED)
