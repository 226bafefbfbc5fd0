"""Gives an imported card the proportions of our own. Runs in the import process."""

import io

from PIL import Image, ImageChops, ImageDraw, ImageStat

from prefgui.ui.packs.look import ASPECT

SIZE = (512, 792)
STRETCH = 1.07  # the most that goes unnoticed; paper makes up the rest
RIM = 9  # the pixels taken off all round, with the card's own outline or the scanner's shadow


def _scaled_size(width: float, height: float) -> tuple[int, int]:
    """How much of `SIZE` a card of this shape takes."""
    shape = width / height / ASPECT
    across, down = (min(1, max(0.2, share)) for share in (shape * STRETCH, STRETCH / shape))
    return round(SIZE[0] * across), round(SIZE[1] * down)


def reshaped(card: Image.Image) -> Image.Image:
    """An opaque picture of `SIZE`, of a card that fills its RGBA image."""
    card = card.resize(_scaled_size(*card.size), Image.Resampling.BICUBIC)
    top, bottom = _paper(card, 2 * RIM), _paper(card, card.height - 2 * RIM)
    stock = Image.new("RGB", SIZE, top)
    stock.paste(bottom, (0, 0), Image.linear_gradient("L").resize(SIZE, Image.Resampling.NEAREST))
    stock.paste(card.convert("RGB"), ((SIZE[0] - card.width) // 2, (SIZE[1] - card.height) // 2), _within_rim(card))
    return stock


def encoded(picture: Image.Image) -> bytes:
    out = io.BytesIO()
    picture.save(out, "JPEG", quality=95, subsampling=0)
    return out.getvalue()


def _paper(card: Image.Image, y: int) -> tuple[int, ...]:
    strip = card.crop((card.width // 6, y - RIM // 2, card.width * 5 // 6, y + RIM // 2))
    flat = Image.alpha_composite(Image.new("RGBA", strip.size, "white"), strip)
    return tuple(ImageStat.Stat(flat).median[:3])


def _within_rim(card: Image.Image) -> Image.Image:
    opaque = card.getchannel("A")
    inner, rounded = Image.new("L", card.size), Image.new("L", card.size)
    inner.paste(opaque.resize((card.width - 2 * RIM, card.height - 2 * RIM), Image.Resampling.NEAREST), (RIM, RIM))
    ImageDraw.Draw(rounded).rounded_rectangle((RIM, RIM, card.width - RIM, card.height - RIM), 3 * RIM, fill=255)
    return ImageChops.darker(ImageChops.darker(inner, rounded), opaque)
