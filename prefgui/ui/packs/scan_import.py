"""Crops cards out of scans and photographs. Runs in the import process."""

import warnings
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from prefgui.rules import Message, Refusal
from prefgui.ui.packs.look import CardSide
from prefgui.ui.packs.reshaping import encoded, reshaped

MOST_MEGAPIXELS = 50
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")
WORKING_SIZE = 2000
CONTRAST = 16  # how far a colour must be from the background's to be part of the card
TILTS = sorted((half / 2 for half in range(-16, 17)), key=abs)  # in degrees


def card_pictures(files: dict[CardSide, Path]) -> Iterator[tuple[CardSide, bytes]]:
    for side, file in files.items():
        card = trimmed(opened(file))
        if card.width > card.height:
            card = card.transpose(Image.Transpose.ROTATE_270)
        yield side, encoded(reshaped(card))


def opened(file: Path) -> Image.Image:
    """Upright, in RGBA, and no larger than the work needs."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            image.draft("RGB", (WORKING_SIZE // 2, WORKING_SIZE // 2))
            upright = ImageOps.exif_transpose(image) or image
            if upright.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
                upright = upright.convert("I").point(lambda level: level / 256)
            upright = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise Refusal(
            Message("the image {file} is too large: over {limit} megapixels", file=str(file), limit=MOST_MEGAPIXELS)
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal(Message("the image {file} is broken or cannot be read", file=str(file))) from None
    upright.thumbnail((WORKING_SIZE, WORKING_SIZE))
    return upright


def trimmed(scan: Image.Image) -> Image.Image:
    """The card, set straight, without the background that it lay on. A card that fills the image is left alone."""
    if scan.getchannel("A").getpixel((0, 0)) == 0:
        return scan.crop(scan.getbbox())
    small = scan.convert("RGB")
    small.thumbnail((400, 400))
    background = _background(small)
    difference = ImageChops.difference(small, Image.new("RGB", small.size, background)).split()
    strongest = ImageChops.lighter(ImageChops.lighter(*difference[:2]), difference[2])
    mask = strongest.point(lambda level: 255 * (level > CONTRAST))
    mask = mask.filter(ImageFilter.MinFilter(3)).filter(ImageFilter.MaxFilter(3))  # without the dust
    tilt = min(TILTS, key=lambda tilt: _area(mask.rotate(tilt, expand=True).getbbox()))
    mask = mask.rotate(tilt, expand=True)
    box = mask.getbbox()
    if box is None or not _card_shaped(box[2] - box[0], box[3] - box[1]):
        return scan
    if min(background) > 170 and _card_shaped(*scan.size):  # the light "background" may be the card's own margin
        solid = ImageStat.Stat(mask.crop(box)).mean[0] > 0.9 * 255
        edged_with_paper = min(_background(ImageOps.crop(small.rotate(tilt, expand=True).crop(box), 1))) > 170
        if not solid or (_area(box) > 0.7 * small.width * small.height and not edged_with_paper):
            return scan
    scan = scan.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
    left, top, right, bottom = (round(edge * scan.height / mask.height) for edge in box)
    return scan.crop((left, top, right, bottom))


def _background(image: Image.Image) -> tuple[int, ...]:
    border = ImageOps.expand(Image.new("L", (max(0, image.width - 4), max(0, image.height - 4))), 2, 255)
    return tuple(ImageStat.Stat(image, border.resize(image.size)).median)


def _area(box: tuple[int, int, int, int] | None) -> int:
    return (box[2] - box[0]) * (box[3] - box[1]) if box else 0


def _card_shaped(width: int, height: int) -> bool:
    return 0.5 < min(width, height) / max(width, height) < 0.78
