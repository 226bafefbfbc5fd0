"""The round picture that holds a portrait.

A portrait is drawn looking left, with the eyes at y=0 and the chin near y=95. The disc shows about 170 around 4,20.
"""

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
    centre: complex = 4 + 20j  # in the portrait's coordinates
    radius: float = 170


def _clip_to_disc(point: complex, inset: float) -> complex:
    reach = RADIUS - 2.5 * inset
    return point if abs(point - CENTRE) <= reach else CENTRE + reach * unit(point - CENTRE)


def medallion(portrait: Portrait, mood: Mood) -> str:
    p = Painter(_clip_to_disc)
    with p.at(CENTRE, RADIUS / portrait.radius, flip=portrait.looks_right), p.at(-portrait.centre):
        portrait.draw(p, mood)
    left, top = RADIUS - CENTRE.real, RADIUS - CENTRE.imag
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * RADIUS} {2 * RADIUS}">
{BLUSH}
<radialGradient id="disc"><stop offset=".45" stop-color="{mix(PAPER, portrait.tint, 0.15)}"/>
<stop offset="1" stop-color="{mix(PAPER, portrait.tint, 0.5)}"/></radialGradient>
<circle cx="{RADIUS}" cy="{RADIUS}" r="{RADIUS}" fill="url(#disc)"/>
<g transform="translate({left:g} {top:g}) scale(.2)" fill-rule="nonzero">{p.paths()}</g></svg>
"""
