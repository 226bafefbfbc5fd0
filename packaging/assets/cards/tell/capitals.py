"""Roman capitals, as outlines: the numerals and the seasons' names. A letter is 100 high and stands on y=0."""

from dataclasses import dataclass

from assets.drawing.kit import INK, Painter, curve, oval

THICK, THIN = 21, 8


@dataclass(frozen=True)
class Letter:
    width: int
    thick: tuple[tuple[int, int], ...] = ()  # full-height strokes: x at the top, x at the foot
    thin: tuple[str, ...] = ()
    bowls: tuple[str, ...] = ()  # strokes that swell in the middle
    heads: tuple[int, ...] = ()  # serifs
    feet: tuple[int, ...] = ()
    solids: tuple[str, ...] = ()
    dots: tuple[int, ...] = ()


TOP_BEAK, FOOT_BEAK = "50,-100! 76,-100! 76,-70! 71,-70! 64,-87", "50,0! 80,0! 80,-32! 75,-32! 66,-13"
TONGUE = "56,-68! 60,-68! 60,-34! 56,-34! 46,-51!"
LETTERS = {
    "B": Letter(
        82, ((22, 22),), (), ("22,-96 54,-93 66,-75 54,-56 22,-53", "22,-53 58,-49 72,-28 58,-7 22,-4"), (22,), (22,)
    ),
    "E": Letter(
        80,
        ((22, 22),),
        ("22,-96 74,-96", "22,-51 56,-51", "22,-4 78,-4"),
        (),
        (22,),
        (22,),
        (TOP_BEAK, FOOT_BEAK, TONGUE),
    ),
    "F": Letter(76, ((22, 22),), ("22,-96 74,-96", "22,-51 56,-51"), (), (22,), (22,), (TOP_BEAK, TONGUE)),
    "G": Letter(
        96,
        (),
        (),
        ("80,-80 50,-98 22,-84 11,-50 22,-16 50,-2 78,-12",),
        (),
        (),
        ("78,-100! 84,-100! 84,-66! 78,-66! 70,-88!", "54,-47! 96,-47! 96,-41! 87,-39! 87,-6! 67,-8! 67,-39! 54,-41!"),
    ),
    "H": Letter(100, ((22, 22), (78, 78)), ("22,-52 78,-52",), (), (22, 78), (22, 78)),
    "I": Letter(44, ((22, 22),), heads=(22,), feet=(22,)),
    "L": Letter(80, ((22, 22),), ("22,-4 78,-4",), (), (22,), (22,), (FOOT_BEAK,)),
    "M": Letter(118, ((26, 58), (96, 96)), ("19,-98 19,-2", "62,-2 90,-98"), (), (20, 96), (20, 96)),
    "N": Letter(98, ((24, 73),), ("19,-98 19,-2", "79,-98 79,0"), (), (20, 78), (20,)),
    "O": Letter(
        94, bowls=("56,-97 47,-98 21,-84 11,-50 21,-16 47,-2 56,-3", "38,-97 47,-98 73,-84 83,-50 73,-16 47,-2 38,-3")
    ),
    "R": Letter(
        90,
        ((22, 22),),
        (),
        ("22,-96 56,-93 68,-73 56,-53 22,-49",),
        (22,),
        (22,),
        ("38,-50! 60,-52! 82,-9! 92,-6! 92,0! 64,0!",),
    ),
    "S": Letter(
        72,
        bowls=("62,-80 38,-98 13,-84 18,-63 52,-40 60,-18 34,-2 7,-22",),
        solids=("60,-100! 66,-100! 66,-68! 60,-68! 53,-88!", "3,0! 9,0! 17,-13! 9,-34! 3,-34!"),
    ),
    "T": Letter(
        86,
        ((43, 43),),
        ("2,-96 84,-96",),
        (),
        (),
        (43,),
        ("0,-100! 24,-100! 12,-87 5,-68! 0,-68!", "86,-100! 62,-100! 74,-87 81,-68! 86,-68!"),
    ),
    "Ü": Letter(
        96,
        (),
        ("78,-98 78,-34 70,-11 48,-2 30,-8",),
        (),
        (22, 77),
        (),
        ("12,-100! 33,-100! 33,-34 37,-13 50,-3! 24,-7 12,-34",),
        (34, 66),
    ),
    "V": Letter(96, ((22, 48),), ("53,-2 79,-98",), heads=(22, 76)),
    "W": Letter(138, ((22, 44), (68, 92)), ("50,-2 71,-70", "98,-2 120,-98"), heads=(22, 68, 118)),
    "X": Letter(96, ((24, 72),), ("74,-98 21,-2",), heads=(23, 75), feet=(21, 73)),
}


def _letter(p: Painter, letter: Letter, colour: str) -> None:
    for top, foot in letter.thick:
        half = THICK / 2
        p.flat([top - half - 100j, top + half - 100j, foot + half + 0j, foot - half + 0j], colour)
    for stroke in letter.thin:
        p.line(stroke, THIN, colour, taper=(1, 1))
    for bowl in letter.bowls:
        p.line(bowl, THICK + 1, colour, taper=(0.33, 0.45, 1, 0.45, 0.33))
    serif = curve("-21,0! 21,0! 21,-5! 10,-8 0,-16! -10,-8 -21,-5!", closed=True)
    for x in letter.feet:
        p.flat([x + z for z in serif], colour)
    for x in letter.heads:
        p.flat([x - 100j - z for z in serif], colour)
    for solid in letter.solids:
        p.flat(solid, colour)
    for x in letter.dots:
        p.flat(oval(x - 120j, 10), colour)


def inscribe(p: Painter, text: str, centre: complex, height: float, gap: int = 7, colour: str = INK) -> None:
    """Sets the text with the middle of its baseline at `centre`."""
    x = -(sum(LETTERS[name].width + gap for name in text) - gap) / 2
    with p.at(centre, height / 100):
        for name in text:
            with p.at(x):
                _letter(p, LETTERS[name], colour)
            x += LETTERS[name].width + gap
