"""The round picture that holds a portrait.

A portrait is drawn looking left, with the eyes at y=0 and the chin near y=95. It says what its disc shows.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from assets.drawing.kit import BLUSH, PAPER, Painter, unit
from assets.portraits.faces import Mood
from assets.portraits.materials import mix

CENTRE, RADIUS = 320 + 262j, 230  # on the painter's sheet


class Portrait(NamedTuple):
    draw: Callable[[Painter, Mood], None]
    tint: str  # of the disc
    looks_right: bool = False
    centre: complex = 4 + 20j  # of the disc, in the portrait's coordinates
    radius: float = 170


def _clip_to_disc(point: complex, inset: float) -> complex:
    """Moves an outside point towards the chest, since towards the centre would smear a shoulder up along the rim."""
    reach, chest = RADIUS - 2.5 * inset, 110j
    if abs(point - CENTRE) <= reach:
        return point
    heading = unit(point - CENTRE - chest)
    ahead = (chest / heading).real
    return CENTRE + chest + heading * (math.sqrt(ahead**2 + reach**2 - abs(chest) ** 2) - ahead)


def _background(colour: str) -> str:
    """Level lines that swell towards the rim and vanish behind the head."""
    p = Painter(_clip_to_disc)
    for y in range(3 - RADIUS, RADIUS, 6):
        rim = math.sqrt(RADIUS**2 - y**2)
        for side in (-1, 1):
            points = [complex(side * rim * k / 6, y) for k in range(7)]
            swell = [(CENTRE + z, 2.2j * max(0, abs(z) / RADIUS - 0.45)) for z in points]
            p.flat([z + half for z, half in swell] + [z - half for z, half in swell[::-1]], colour)
    return p.paths()


def medallion(portrait: Portrait, mood: Mood) -> str:
    p = Painter(_clip_to_disc)
    with p.at(CENTRE, RADIUS / portrait.radius, flip=portrait.looks_right), p.at(-portrait.centre):
        portrait.draw(p, mood)
    left, top = RADIUS - CENTRE.real, RADIUS - CENTRE.imag
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * RADIUS} {2 * RADIUS}">
{BLUSH}
<radialGradient id="disc"><stop offset=".45" stop-color="{mix(PAPER, portrait.tint, 0.1)}"/>
<stop offset="1" stop-color="{mix(PAPER, portrait.tint, 0.35)}"/></radialGradient>
<circle cx="{RADIUS}" cy="{RADIUS}" r="{RADIUS}" fill="url(#disc)"/>
<g transform="translate({left:g} {top:g}) scale(.2)" fill-rule="nonzero">
{_background(mix(PAPER, portrait.tint, 0.7))}
{p.paths()}</g></svg>
"""
