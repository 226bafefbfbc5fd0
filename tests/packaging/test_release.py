"""The parts of packaging/release that decide whether a download is fit to publish."""

import hashlib
import re
from itertools import product
from pathlib import Path

import pytest
from PIL import Image

from bundles import checksums, licences, release
from bundles.check_commands import check_compiled_files, check_licences
from bundles.check_indices import check_indices
from bundles.windows import check_downloads, installer
from bundles.work import Work
from prefgui.cli import sheet
from prefgui.ui.packs.look import Look
from prefgui.words import LANGUAGES

ROOT = Path(__file__).parents[2]
DOWNLOADS = (
    *("prefgui-2.3.4-windows-x64-setup.exe", "prefgui-2.3.4-windows-x64-portable.zip", "prefgui_2.3.4_amd64.deb"),
    *("prefgui-2.3.4-linux-x86_64.tar.gz", "prefgui-2.3.4-cp312-cp312-win_amd64.whl"),
    *("prefgui-2.3.4-cp311-cp311-linux_x86_64.whl", "prefgui-2.3.4.tar.gz"),
)


@pytest.fixture
def work(tmp_path):
    """A release of version 2.3.4, all of whose downloads have passed."""
    work = Work(tmp_path, tmp_path / "dist")
    (work.source / "prefgui").mkdir(parents=True)
    (work.source / "prefgui" / "__init__.py").write_text('__version__ = "2.3.4"')
    work.dist.mkdir()
    for name in DOWNLOADS:
        (work.dist / name).write_text(name)
        checksums.record_passed(work, work.dist / name)
    return work


def test_the_checksums_cover_this_version_s_downloads(work):
    (work.dist / "prefgui-2.3.3.tar.gz").touch()
    checksums.write(work)
    lines = (work.dist / "SHA256SUMS").read_text().splitlines()
    assert lines == [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in DOWNLOADS]


@pytest.mark.parametrize("spoil", [Path.unlink, lambda file: file.write_text("built again, and not checked")])
def test_there_are_no_checksums_unless_every_download_has_passed(work, spoil):
    spoil(work.dist / DOWNLOADS[0])
    with pytest.raises(SystemExit, match=r"setup\.exe"):
        checksums.write(work)
    assert not (work.dist / "SHA256SUMS").exists()


def test_a_step_is_repeated_when_its_inputs_change_or_it_failed(work):
    done = []
    for inputs in "aab":
        work.once("step", inputs, lambda inputs=inputs: done.append(inputs))
    with pytest.raises(ZeroDivisionError):
        work.once("step", "c", lambda: 1 / 0)
    work.once("step", "b", lambda: done.append("b"))
    assert done == ["a", "b", "b"]


def test_a_package_without_a_compiled_module_fails(tmp_path):
    for name in ("source/prefgui/solver/a.pxd", "source/prefgui/solver/b.pxd", "package/solver/a.cp312-win_amd64.pyd"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    with pytest.raises(SystemExit, match=r"not compiled .*: \['solver.+b'\]"):
        check_compiled_files(tmp_path / "package", tmp_path / "source")
    (tmp_path / "package/solver/b.cpython-311-x86_64-linux-gnu.so").touch()
    check_compiled_files(tmp_path / "package", tmp_path / "source")


def test_a_bundle_gets_the_licences_of_what_it_holds_and_fails_for_one_unknown(tmp_path):
    entries = [("PIL.Image", Image.__file__, "PYMODULE"), ("libunheard.so.1", "/usr/lib/libunheard.so.1", "BINARY")]
    licences.gather(entries, tmp_path / "licences")
    assert "Python Imaging Library" in (tmp_path / "licences" / "pillow.txt").read_text(encoding="utf-8")
    assert not (tmp_path / "licences" / "pytest.txt").exists()
    with pytest.raises(SystemExit, match="libunheard"):
        check_licences(tmp_path)


@pytest.mark.usefixtures("qapp")
def test_a_sheet_whose_indices_look_alike_fails(tmp_path, monkeypatch):
    for rank, suit in product("789TJQKA", "CSDH"):
        Image.new("RGB", (64, 99), "white").save(tmp_path / f"{rank}{suit}.png")
    out = tmp_path / "sheets" / "out.png"
    out.parent.mkdir()
    arguments = [str(tmp_path), str(out), "--height", "80", "--indices", "large"]
    assert sheet.main(arguments) == 0
    check_indices(out, 80)
    monkeypatch.setattr(Look, "index", lambda *_: "□")
    assert sheet.main(arguments) == 0
    with pytest.raises(SystemExit, match="only 1 shapes"):
        check_indices(out, 80)


def test_the_installer_has_every_text_in_each_of_the_game_s_languages():
    texts = installer.SCRIPT.with_name("texts.nsh").read_text(encoding="utf-8")
    used = set(re.findall(r"\$\((\w+)\)", installer.SCRIPT.read_text(encoding="utf-8")))
    languages = re.findall(r'MUI_LANGUAGE "(\w+)"', texts)
    assert len(languages) == len(LANGUAGES)
    for language in languages:
        assert set(re.findall(rf'LangString (\w+) \$\{{LANG_{language.upper()}\}} ".+"', texts)) == used


def test_the_manual_names_every_stage_and_the_installer_s_exit_codes():
    manual = (ROOT / "docs" / "installing.md").read_text(encoding="utf-8")
    assert [name for name in release.STAGES if f"`{name}`" not in manual] == []
    for name in ("GAME_IS_RUNNING", "FOLDER_IS_TAKEN"):
        code = getattr(check_downloads, name)
        assert f"!define {name} {code}\n" in installer.SCRIPT.read_text(encoding="utf-8")
        assert f" {code} " in manual
