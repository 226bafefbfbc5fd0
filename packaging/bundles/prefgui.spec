# PyInstaller's recipe, which build.py runs.
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_all

sys.path.insert(0, str(Path(SPECPATH).parent))

from bundles import exclusions, licences
from prefgui import __version__
from setup.checkout import ROOT, files_ending

LINUX = sys.platform == "linux"
DESKTOP = ROOT / "packaging" / "desktop"


def linked(file):
    """On Linux PyInstaller would give the whole tree, with all that the desktop's own libraries need."""
    if LINUX:
        return exclusions.needed_by_elf(file)
    return [name for name, _ in get_imports(file)]


def icon():
    """PyInstaller turns it into the platform's format."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader

    reader, path = QImageReader(str(DESKTOP / "prefgui.svg")), str(Path(workpath, "icon.png"))
    reader.setScaledSize(QSize(512, 512))
    reader.read().save(path)
    return path


# Commands and a worker's jobs are imported by name, so every module is listed.
modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in files_ending(".py")]
resources = [path for path in (ROOT / "resources").rglob("*.*") if path.suffix not in (".py", ".pyc")]
chardet_data, chardet_binaries, chardet_modules = collect_all("chardet")  # it reads its models from data files
found = Analysis(
    [str(ROOT / "prefgui" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=["_cffi_backend", *chardet_modules, *(name for name in modules if not name.endswith("__"))],
    binaries=chardet_binaries,
    datas=chardet_data
    + [(str(path), str("prefgui" / path.parent.relative_to(ROOT))) for path in resources]
    + ([(str(DESKTOP / "prefgui.*"), "desktop")] if LINUX else []),
    excludes=exclusions.MODULES_LEFT_OUT,
)
entries = exclusions.needed_entries([*found.binaries, *found.datas], linked)
picture = icon()
program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="prefgui",
    exclude_binaries=True,
    console=LINUX,
    icon=None if LINUX else picture,
)
folder = COLLECT(program, entries, name="prefgui")
notices = Path(DISTPATH, "prefgui", "licences")
licences.gather(entries, notices)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(f"licences/{path.name}", str(path), "DATA") for path in notices.iterdir()],
        name="prefgui.app",
        icon=picture,
        version=__version__,
        bundle_identifier="local.prefgui.prefgui",
        info_plist={
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "Préférence match", "CFBundleTypeExtensions": ["pref"], "CFBundleTypeRole": "Editor"}
            ]
        },
    )
