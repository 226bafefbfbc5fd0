"""A GIF written frame by frame, so that only one is ever held. Each frame stores just the pixels that changed."""

from collections.abc import Sequence

from PIL import GifImagePlugin, Image, ImageChops

CLEAR = 255  # the index of a pixel that stays as it was
END = b";"


def palette_of(samples: Sequence[Image.Image]) -> Image.Image:
    """One for the whole animation, or still areas would flicker."""
    width, height = samples[0].size
    montage = Image.new("RGB", (width, height * len(samples)))
    for place, sample in enumerate(samples):
        montage.paste(sample, (0, height * place))
    return montage.quantize(CLEAR, Image.Quantize.FASTOCTREE)


class Encoder:
    def __init__(self, samples: Sequence[Image.Image]) -> None:
        self._palette = palette_of(samples)
        self._shown: Image.Image | None = None

    def frame(self, picture: Image.Image, milliseconds: int) -> bytes:
        """The file's next bytes. `END` follows the last."""
        indexed = picture.quantize(palette=self._palette, dither=Image.Dither.NONE)
        indices = Image.frombytes("L", picture.size, indexed.tobytes())
        before, self._shown = self._shown, indices
        if before is None:
            indexed.putpalette((self._palette.getpalette() or [])[: 3 * CLEAR] + [0] * 3)
            header, _ = GifImagePlugin.getheader(indexed, info={"loop": 0, "optimize": False})
            return b"".join([*header, *GifImagePlugin.getdata(indices, duration=milliseconds, disposal=1)])
        change = ImageChops.difference(before, indices)
        box = change.getbbox() or (0, 0, 1, 1)
        patch = indices.crop(box)
        patch.paste(CLEAR, mask=change.crop(box).point([255] + [0] * 255))
        return b"".join(GifImagePlugin.getdata(patch, box[:2], duration=milliseconds, disposal=1, transparency=CLEAR))
