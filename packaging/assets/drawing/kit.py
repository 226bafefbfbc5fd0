"""Curves, and a painter that imitates engraving: flat colours under ink lines of varying width.

Points are complex numbers, in tenths of a millimetre. A curve is the text of the points it
passes through, "10,20 30,5! 50,20", where "!" marks a corner. Light falls from the upper left.
"""

import cmath
import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby, pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

Points = list[complex]
Curve = str | Points
Clip = Callable[[complex, float], complex]  # moves a point into the picture, at least so far from its edge

WIDTH, HEIGHT, MIDDLE, MARGIN = 640, 990, 495, 28
INK, PAPER, WHITE, SKIN, SEPIA = "#21160f", "#faf4e3", "#fffcf2", "#f8dcbd", "#8a4a30"
RED, BLUE, GOLD, GREEN, BROWN = "#cc2b26", "#3c76a8", "#efbf3c", "#4e8a48", "#a96a35"
TO_SHADE = cmath.rect(1, math.radians(35))
PITCH = 4.4  # between hatch lines
BLUSH = """<radialGradient id="blush"><stop stop-color="#e4543f" stop-opacity=".4"/>
<stop offset="1" stop-color="#e4543f" stop-opacity="0"/></radialGradient>"""


def unit(z: complex) -> complex:
    return z / abs(z) if z else 0j


def curve(source: Curve, closed: bool = False) -> Points:
    """A smooth line through the points, sampled about every three units."""
    if not isinstance(source, str):
        return source
    words = source.split()
    knots = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count = len(knots)

    def heading(i: int, chord: complex) -> complex:
        if words[i].endswith("!") or (not closed and i in (0, count - 1)):
            return chord
        return unit(unit(knots[(i + 1) % count] - knots[i]) + unit(knots[i] - knots[i - 1])) * abs(chord)

    points = []
    for i in range(count if closed else count - 1):
        a, d = knots[i], knots[(i + 1) % count]
        b, c = a + heading(i, d - a) / 3, d - heading((i + 1) % count, d - a) / 3
        steps = max(3, round(abs(d - a) / 3))
        for t in (k / steps for k in range(steps)):
            points.append((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return points if closed else [*points, knots[-1]]


def along(source: Curve, count: int) -> list[tuple[complex, complex]]:
    """Evenly spaced (point, direction) pairs from end to end: places for ornament."""
    legs = [(a, b) for a, b in pairwise(curve(source)) if a != b]
    step, ahead = sum(abs(b - a) for a, b in legs) / (count - 1), 0.0
    places = []
    for a, b in legs:
        while ahead <= abs(b - a) + 1e-6:
            places.append((a + unit(b - a) * ahead, unit(b - a)))
            ahead += step
        ahead -= abs(b - a)
    return places


def ribbon(spine: Curve, widths: Sequence[float]) -> Points:
    """The outline of a stroke whose width eases through `widths`."""
    points = curve(spine)
    last = len(points) - 1
    left, right = [], []
    for i, point in enumerate(points):
        at = i / last * (len(widths) - 1)
        k = min(int(at), len(widths) - 2)
        width = widths[k] + (widths[k + 1] - widths[k]) * (1 - math.cos(math.pi * (at - k))) / 2
        side = unit(points[min(i + 1, last)] - points[max(i - 1, 0)]) * 0.5j * width
        left.append(point + side)
        right.append(point - side)
    return left + right[::-1]


def between(first: Curve, second: Curve, count: int) -> list[Points]:
    """Curves that blend from one guide to the other: strands, pleats, ribs."""
    pairs = [(a, b) for (a, _), (b, _) in zip(along(first, 28), along(second, 28), strict=True)]
    return [[a + (b - a) * k / (count - 1) for a, b in pairs] for k in range(count)]


def oval(centre: complex, rx: float, ry: float | None = None) -> Points:
    count = max(10, round(rx * 2))
    turns = (math.tau * k / count for k in range(count))
    return [centre + complex(rx * math.cos(t), (ry or rx) * math.sin(t)) for t in turns]


def scalloped(source: Curve, count: int, height: float) -> Points:
    """The curve as a row of arches, bulging to its left: lace, fur, petals."""
    knots = [point for point, _ in along(source, count + 1)]
    turns = [math.pi * k / 6 for k in range(6)]
    arches = [
        a + (b - a) * (1 - math.cos(t)) / 2 - 1j * unit(b - a) * height * math.sin(t)
        for a, b in pairwise(knots)
        for t in turns
    ]
    return [*arches, knots[-1]]


def _clip_to_half_card(p: complex, inset: float) -> complex:
    return complex(min(max(p.real, MARGIN), WIDTH - MARGIN), min(max(p.imag, MARGIN + inset), MIDDLE - inset))


def _path(outlines: Sequence[Points], fill: str, clip: Clip, inset: float = 0) -> str:
    """The outlines as one SVG path. They are clipped here, since Qt ignores clipPath."""
    data = []
    for outline in outlines:
        cut = [(round(5 * p.real), round(5 * p.imag)) for p in (clip(point, inset) for point in outline)]
        steps = " ".join(f"{x - u} {y - v}" for (u, v), (x, y) in pairwise(cut) if (u, v) != (x, y))
        if steps:
            data.append(f"M{cut[0][0]} {cut[0][1]}l{steps}z".replace(" -", "-"))
    return f'<path fill="{fill}" d="{"".join(data)}"/>' if data else ""


def _mask(outlines: Sequence[Points]) -> Image.Image:
    image = Image.new("L", (WIDTH, MIDDLE + 60))
    for outline in outlines:
        ImageDraw.Draw(image).polygon([(p.real, p.imag) for p in outline], fill=255)
    return image


def _soft(mask: Image.Image, radius: float, shift: complex = 0j) -> Image.Image:
    moved = ImageChops.offset(mask, round(shift.real), round(shift.imag))
    return moved.filter(ImageFilter.GaussianBlur(radius))


@dataclass(frozen=True)
class _Shading:
    outline: Points
    hollows: list[Points]
    depth: float
    grain: complex
    ink: str

    def hatching(self, above: Image.Image, clip: Clip) -> str:
        """Hatch the far side of the form, its hollows, and the shadow of all that lies above."""
        mask = _mask([self.outline])
        form = ImageChops.invert(_soft(mask, self.depth * 0.7, -TO_SHADE * self.depth * 0.7))
        if self.depth >= 12 and self.ink == INK:  # cloth turns away on its lit side too
            form = ImageChops.screen(form, _soft(mask, self.depth * 0.6).point(lambda v: 28 + (255 - v) * 0.55))
        tone = ImageChops.screen(form, _soft(_mask(self.hollows), min(3.0, self.depth / 3)).point(lambda v: v * 0.7))
        tone = ImageChops.screen(tone, _soft(above, 4, 3 + 6j).point(lambda v: v * 0.8))
        tone = ImageChops.multiply(tone, ImageChops.subtract(mask, above))
        crossing = self.grain * cmath.rect(1, 1.0)
        return _path([*_hatch(tone, self.grain, 0.14, 2.7), *_hatch(tone, crossing, 0.55, 2.6)], self.ink, clip)


def _hatch(tone: Image.Image, grain: complex, floor: float, gain: float) -> Iterator[Points]:
    """Gently bowed parallel lines that swell with the tone and vanish below `floor`."""
    box = tone.getbbox()
    if not box:
        return
    pixels = tone.tobytes()
    centre, reach = complex(box[0] + box[2], box[1] + box[3]) / 2, math.dist(box[:2], box[2:]) / 2 + 6

    def half_width(p: complex) -> float:
        inside = 0 <= p.real < tone.width and 0 <= p.imag < MIDDLE
        return max(0.0, pixels[int(p.imag) * tone.width + int(p.real)] / 255 - floor) * gain / 2 if inside else 0.0

    for row in range(-int(reach / PITCH), int(reach / PITCH)):
        line = [
            centre + grain * complex(t, row * PITCH - 0.25 * t * t / reach) for t in range(-int(reach), int(reach), 2)
        ]
        for inked, group in groupby(line, lambda p: half_width(p) > 0.05):
            run = list(group)
            if inked and len(run) > 1:
                swell = [(p, 1j * grain * half_width(p)) for p in run[::2]]
                yield [run[0] - grain, *(p + w for p, w in swell), run[-1] + grain, *(p - w for p, w in swell[::-1])]


class Painter:
    """Paints from back to front: the upper half of a card, or the area within it that `clip` allows."""

    def __init__(self, clip: Clip = _clip_to_half_card) -> None:
        self._clip = clip
        self.random = random.Random(1)
        self._layers: list[str | _Shading] = []
        self._origin, self._turn, self._flip = 0j, 1 + 0j, False

    def _place(self, points: Points) -> Points:
        return [self._origin + self._turn * (-p.conjugate() if self._flip else p) for p in points]

    @contextmanager
    def at(self, origin: complex, scale: complex = 1, degrees: float = 0, flip: bool = False) -> Iterator[None]:
        """Draw in local coordinates. A complex `scale` also turns, so a direction fits it."""
        saved = self._origin, self._turn, self._flip
        turn = scale * cmath.rect(1, math.radians(degrees))
        self._origin = self._place([origin])[0]
        self._turn *= turn.conjugate() if self._flip else turn
        self._flip ^= flip
        yield
        self._origin, self._turn, self._flip = saved

    def flat(self, outline: Curve, colour: str = INK) -> None:
        self._layers.append(_path([self._place(curve(outline, closed=True))], colour, self._clip))

    def line(
        self, spine: Curve, width: float = 2, colour: str = INK, taper: Sequence[float] = (0.15, 1, 0.9, 0.15)
    ) -> None:
        self.flat(ribbon(spine, [width * k for k in taper]), colour)

    def contour(self, outline: Curve, width: float = 2.2) -> None:
        """A closed line, heavier on the side away from the light."""
        points = self._place(curve(outline, closed=True))
        winding = math.copysign(1, sum((a.conjugate() * b).imag for a, b in pairwise([*points, points[0]])))
        outer, inner = [], []
        for i, point in enumerate(points):
            normal = -1j * winding * unit(points[(i + 1) % len(points)] - points[i - 1])
            side = normal * width / 2 * (1 + 0.45 * (normal / TO_SHADE).real)
            outer.append(point + side)
            inner.append(point - side)
        self._layers.append(_path([[*outer, outer[0], inner[0], *inner[::-1]]], INK, self._clip))

    def part(
        self,
        outline: Curve,
        colour: str,
        depth: float = 0,
        grain: float = 60,
        *,
        folds: Sequence[Curve] = (),
        hollows: Sequence[Curve] = (),
        rim: float = 2.2,
        ink: str = INK,
    ) -> None:
        """A coloured, outlined form. `depth` rounds it with hatching that runs at `grain` degrees."""
        points = curve(outline, closed=True)
        self.flat(points, colour)
        if depth:
            dark = [self._place(curve(hollow, closed=True)) for hollow in hollows]
            dark += [[p + 4 * TO_SHADE for p in self._place(ribbon(fold, (2, 14, 2)))] for fold in folds]
            self._layers.append(_Shading(self._place(points), dark, depth, cmath.rect(1, math.radians(grain)), ink))
        for fold in folds:
            self.line(fold, 3.4 if depth >= 12 else 2.2)
        if rim:
            self.contour(points, rim)

    def strands(self, first: Curve, second: Curve, count: int, width: float = 1.5, colour: str = INK) -> None:
        """Hair or fur: lines between two guides, of uneven length and weight."""
        for strand in between(first, second, count):
            start, end = self.random.randint(0, 5), self.random.randint(21, 28)
            self.line(strand[start:end], width * self.random.uniform(0.6, 1.4), colour)

    def blush(self, centre: complex, radius: float) -> None:
        at = 5 * self._place([centre])[0]
        size = 5 * radius * abs(self._turn)
        self._layers.append(f'<circle cx="{at.real:.0f}" cy="{at.imag:.0f}" r="{size:.0f}" fill="url(#blush)"/>')

    def paths(self) -> str:
        """What has been drawn, as paths at five times the card's scale."""
        above, half = _mask([]), []
        for layer in reversed(self._layers):
            if isinstance(layer, _Shading):
                half.append(layer.hatching(above, self._clip))
                above = ImageChops.lighter(above, _mask([layer.outline]))
            else:
                half.append(layer)
        forms = [layer.outline for layer in self._layers if isinstance(layer, _Shading) and layer.depth >= 4]
        silhouette = _path([form[::2] for form in forms], "none", self._clip, inset=1)
        half.append(f'<g stroke="{INK}" stroke-width="22" stroke-linejoin="round">{silhouette}</g>')
        return "\n".join(filter(None, reversed(half)))

    def svg(self, corner: float = 0) -> str:
        """The whole card: this half, the same half turned about, and a frame over the cut edges."""
        body = self.paths()
        return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">
{BLUSH}
<rect x="2" y="2" width="{WIDTH - 4}" height="{HEIGHT - 4}" rx="38" fill="{PAPER}" stroke="#5c5444" stroke-width="4"/>
<g id="half" transform="scale(.2)" fill-rule="nonzero">{body}</g>
<use href="#half" transform="rotate(180 {WIDTH / 2} {MIDDLE})"/>
<g fill="none" stroke="{INK}" stroke-width="3"><path d="M{MARGIN} {MIDDLE}H{WIDTH - MARGIN}"/>
<rect x="{MARGIN}" y="{MARGIN}" width="{WIDTH - 2 * MARGIN}" height="{HEIGHT - 2 * MARGIN}" rx="{corner}"/></g></svg>
"""
