"""The Windows installer: installer.nsi, compiled with the bundle and its pictures."""

import os
from pathlib import Path

from bundles.windows import bundle
from bundles.work import Work, emptied, run

ENDING = "-windows-x64-setup.exe"
SCRIPT = Path(__file__).with_name("installer.nsi")
CLOTH = "#14532d"


def build(work: Work) -> None:
    pictures = emptied(work.folder / "windows" / "pictures")
    _draw(bundle.icon(work), pictures)
    kilobytes = sum(path.stat().st_size for path in bundle.folder(work).rglob("*") if path.is_file()) // 1024
    values = {"VERSION": work.version, "BUNDLE": bundle.folder(work), "KILOBYTES": kilobytes, "PICTURES": pictures}
    defined = [f"-D{name}={value}" for name, value in (values | {"OUTPUT": work.download(ENDING)}).items()]
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, SCRIPT, environment=os.environ | _UTF8)


_UTF8 = {"LC_ALL": "C.UTF-8"}  # makensis reads file names by the locale


def _draw(icon: Path, folder: Path) -> None:
    from PIL import Image  # only now: a release has yet to install it when this module is imported

    with Image.open(icon) as large:
        large.save(folder / "icon.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
        side = Image.new("RGB", (328, 628), CLOTH)  # twice the first page's, for dense screens
        small = large.resize((240, 240), Image.Resampling.LANCZOS)
        side.paste(small, (44, 110), small)
        side.save(folder / "side.bmp")
