# PyInstaller's recipe. It bundles the prefgui that this Python imports: a checkout, or an installed wheel.
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_all

sys.path.insert(0, str(Path(SPECPATH).parent))

import prefgui
from bundles import exclusions, licences
from prefgui.places import RESOURCES

LINUX, WINDOWS = sys.platform == "linux", sys.platform == "win32"
PACKAGE = Path(prefgui.__file__).parent
DESKTOP = Path(SPECPATH).parent / "desktop"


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


def properties():
    """What Explorer, the task manager and "Open with" call the program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, prefgui.__version__.split(".")), 0)
    texts = {"FileDescription": "Préférence", "ProductName": "prefgui", "ProductVersion": prefgui.__version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


# Commands and a worker's jobs are imported by name, so every module is listed.
modules = [".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in PACKAGE.rglob("*.py")]
resources = [path for path in RESOURCES.rglob("*.*") if path.suffix not in (".py", ".pyc")]
chardet_data, chardet_binaries, chardet_modules = collect_all("chardet")  # it reads its models from data files
found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=["_cffi_backend", *chardet_modules, *(name for name in modules if not name.endswith("__"))],
    binaries=chardet_binaries,
    datas=chardet_data
    + [(str(path), str("prefgui/resources" / path.parent.relative_to(RESOURCES))) for path in resources]
    + ([(str(DESKTOP / "prefgui.*"), "desktop")] if LINUX else []),
    excludes=exclusions.MODULES_LEFT_OUT,
)
entries = exclusions.needed_entries([*found.binaries, *found.datas], linked)
picture = icon()
# A Windows program has a console always or never, so there are two, which share their code in prefgui.pkg.
contents = PYZ(found.pure), found.scripts
options = {"exclude_binaries": True, "upx": False, "icon": None if LINUX else picture}
if WINDOWS:
    options |= {"append_pkg": False, "version": properties()}
programs = [EXE(*contents, name="prefgui", console=LINUX, **options)]
if WINDOWS:
    programs.append(EXE(*contents, name="console", console=True, **options))
folder = COLLECT(*programs, entries, name="prefgui", upx=False)
bundle = Path(DISTPATH, "prefgui")
if WINDOWS:
    (bundle / "console.exe").rename(bundle / "prefgui.com")  # a console prefers it when "prefgui" is typed
    (bundle / "console.pkg").unlink()
licences.gather([*entries, *found.pure], bundle / "licences")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(f"licences/{path.name}", str(path), "DATA") for path in (bundle / "licences").iterdir()],
        name="prefgui.app",
        icon=picture,
        version=prefgui.__version__,
        bundle_identifier="local.prefgui.prefgui",
        info_plist={
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "Préférence match", "CFBundleTypeExtensions": ["pref"], "CFBundleTypeRole": "Editor"}
            ]
        },
    )
