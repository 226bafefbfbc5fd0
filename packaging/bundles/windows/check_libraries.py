"""Checks, from the files alone, what Wine cannot show: it has its own copies of libraries that Windows may lack."""

import re
from pathlib import Path

from bundles.windows.wine import OBJDUMP
from bundles.work import expect, run

IN_WINDOWS_10 = re.compile(
    r"""(api-ms-win-.*|advapi32|authz|bcrypt|comctl32|comdlg32|d3d9|d3d11|d3d12|dwmapi|dwrite|dxgi|gdi32|icuuc|imm32
    |iphlpapi|kernel32|mpr|mscms|msvcrt|netapi32|ntdll|ole32|oleaut32|rpcrt4|setupapi|shell32|shlwapi|user32|userenv
    |uiautomationcore|uxtheme|version|winmm|ws2_32|wtsapi32)\.dll|winspool\.drv""",
    re.VERBOSE,
)


def check_libraries(bundle: Path) -> None:
    files = [path for path in bundle.rglob("*") if path.suffix.lower() in (".exe", ".com", ".dll", ".pyd")]
    held = {file.name.lower() for file in files}
    expect(not any(map(IN_WINDOWS_10.fullmatch, held)), "the bundle holds a library that belongs to Windows")
    headers = {file.relative_to(bundle).as_posix(): run(OBJDUMP, "-p", file) for file in files}
    needed = {name.lower() for header in headers.values() for name in re.findall(r"DLL Name: (\S+)", header)}
    lacking = sorted(name for name in needed - held if not IN_WINDOWS_10.fullmatch(name))
    expect(not lacking, f"neither in the bundle nor known to come with Windows 10: {', '.join(lacking)}")
    expect("(Windows GUI)" in headers["prefgui.exe"], "prefgui.exe, and so each worker, would open a console")
    expect("(Windows CUI)" in headers["prefgui.com"], "prefgui.com would have no console")
