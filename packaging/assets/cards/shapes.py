"""A blank card, and plain SVG shapes to print on it, for pictures that have no frame or dividing line."""

from collections.abc import Iterable

from assets.drawing.kit import HEIGHT, MIDDLE, PAPER, WIDTH, Curve, Painter, Points, curve

CENTRE = complex(WIDTH / 2, MIDDLE)


def trace(source: Curve, closed: bool = True) -> str:
    """The curve as path data."""
    return "M" + " ".join(f"{z.real:.1f},{z.imag:.1f}" for z in curve(source, closed)) + ("z" if closed else "")


def shape(outline: Curve, colour: str) -> str:
    return f'<path fill="{colour}" d="{trace(outline)}"/>'


def filled(outlines: Iterable[Points], colour: str) -> str:
    return f'<path fill="{colour}" d="{"".join(map(trace, outlines))}"/>'


def stroked(outlines: Iterable[Points], colour: str, width: float, closed: bool = True) -> str:
    """A path for each outline: Qt strokes one tangled path far more slowly."""
    paths = "".join(f'<path d="{trace(outline, closed)}"/>' for outline in outlines)
    return f'<g fill="none" stroke="{colour}" stroke-width="{width}">{paths}</g>'


def both_ways(p: Painter) -> str:
    """What was painted, and a copy rotated by 180 degrees."""
    return (
        f'<g id="half" transform="scale(.2)" fill-rule="nonzero">{p.paths()}</g>'
        f'<use href="#half" transform="rotate(180 {CENTRE.real} {CENTRE.imag})"/>'
    )


def card(*printing: str) -> str:
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">',
            f'<rect x="2" y="2" width="{WIDTH - 4}" height="{HEIGHT - 4}" rx="38" fill="{PAPER}" '
            'stroke="#5c5444" stroke-width="4"/>',
            *printing,
            "</svg>\n",
        )
    )
