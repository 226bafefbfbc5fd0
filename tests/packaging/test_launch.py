"""packaging/run, in a toy checkout with a package manager that only takes notes."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FILES = {
    "pyproject.toml": (
        '[project]\ndependencies = []\n[project.optional-dependencies]\ncompile = ["Cython"]\nzig = ["./no-zig"]'
    ),
    "prefgui/__init__.py": "",
    "prefgui/sums.py": "def answer():\n    total = 300\n    return total\n",
    "prefgui/__main__.py": (
        "import json, os, sys\nfrom prefgui import sums\n"
        "print(json.dumps({'arguments': sys.argv[1:], 'folder': os.getcwd(), 'answer': sums.answer(),\n"
        "                  'compiled': not sums.__file__.endswith('.py')}))\n"
    ),
}
DECLARATIONS = "import cython\n@cython.locals(total=cython.{})\ncpdef answer()\n"
# Stands in for the wheel, which is too large to fetch for a test.
ZIGLANG = """\
import os, sys
assert sys.argv[1] == "cc"
target = sys.argv.index("-target")
os.execvp("cc", ["cc", *sys.argv[2:target], *sys.argv[target + 2 :], "-O0"])
"""
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the toy checkout is laid out for Linux")
needs_compiler = pytest.mark.skipif(
    not (shutil.which("cc") and Path(sysconfig.get_config_var("INCLUDEPY"), "Python.h").exists()), reason="no compiler"
)


class Checkout:
    def __init__(self, folder):
        self.root, self.outside, tools = folder / "Győző Загрузки", folder, folder / "tools"
        shutil.copytree(ROOT / "packaging" / "setup", self.root / "packaging" / "setup")
        for name in ("run", "launch", "launch.py"):
            shutil.copy(ROOT / "packaging" / name, self.root / "packaging")
        for name, text in FILES.items():
            self.write(name, text)
        venv.create(self.root / ".venv", symlinks=True)
        self.site = next(self.root.glob(".venv/lib/*/site-packages"))
        (self.site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        self.write(".venv/stamps/dependencies", "['Cython']")
        tools.mkdir()
        for name, line in (("apt-get", f'echo "$@" | tee -a "{folder}/asked"'), ("sudo", 'shift; exec "$@"')):
            (tools / name).write_text(f"#!/bin/sh\n{line}\n")
            (tools / name).chmod(0o755)
        self.environment = os.environ | {"PATH": f"{tools}:{os.environ['PATH']}", "CFLAGS": "-O0", "PIP_NO_INDEX": "1"}

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def start(self, *arguments, **variables):
        command, pipe = [self.root / "packaging" / "run", *arguments], subprocess.PIPE
        environment = self.environment | variables
        return subprocess.Popen(command, cwd=self.outside, env=environment, stdout=pipe, stderr=pipe, text=True)

    def run(self, *arguments, **variables):
        out, said = self.start("replay", *arguments, **variables).communicate()
        assert out, said
        return json.loads(out) | {"said": said}


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_arguments_and_the_working_folder_are_passed_on_and_a_second_start_is_silent(checkout):
    checkout.run()
    second = checkout.run("two words", "", "*")
    assert second["arguments"] == ["replay", "two words", "", "*"]
    assert (second["folder"], second["said"]) == (str(checkout.outside), "")


@needs_compiler
def test_a_binary_never_hides_an_edit(checkout):
    checkout.write("prefgui/sums.pxd", DECLARATIONS.format("int"))
    outputs = [process.communicate() for process in [checkout.start("replay"), checkout.start("replay")]]
    assert [json.loads(out)["compiled"] for out, _ in outputs] == [True, True]
    assert sum(said.count("compiling sums") for _, said in outputs) == 1

    checkout.write("prefgui/sums.pxd", DECLARATIONS.format("double"))
    assert repr(checkout.run()["answer"]) == "300.0"

    checkout.write("prefgui/sums.py", FILES["prefgui/sums.py"].replace("300", "301"))
    without = checkout.run(CC="no-such-compiler")
    assert (without["answer"], without["compiled"]) == (301, False)
    assert (checkout.root / f"prefgui/sums{SUFFIX}.unused").exists()


@needs_compiler
def test_zig_steps_in_for_a_compiler_that_does_not_work(checkout):
    checkout.write("prefgui/sums.pxd", DECLARATIONS.format("double"))
    checkout.write(".venv/stamps/zig", "['./no-zig']")
    (checkout.site / "ziglang.py").write_text(ZIGLANG)
    result = checkout.run(CC="false")
    assert (repr(result["answer"]), result["compiled"]) == ("300.0", True)


@needs_compiler
def test_prebuilt_modules_are_used_and_a_broken_one_is_made_again(checkout):
    checkout.write("prefgui/sums.pxd", DECLARATIONS.format("int"))
    checkout.write("prefgui/sums" + SUFFIX, "cut short")
    checkout.write("prefgui/sums.cp312-win_amd64.pyd", "for another system")
    assert checkout.run()["compiled"]
    (checkout.root / ".venv/stamps/prefgui.sums.py").unlink()  # as if the binary had come from elsewhere
    os.utime(checkout.root / "pyproject.toml")
    result = checkout.run(CC="no-such-compiler")
    assert result["compiled"] and "compiling" not in result["said"]
    assert (checkout.root / "prefgui/sums.cp312-win_amd64.pyd").exists()


def test_a_binary_whose_pxd_has_gone_is_not_used(checkout):
    checkout.run()
    checkout.write("prefgui/sums" + SUFFIX, "left over")
    assert not checkout.run()["compiled"]


def test_a_missing_compiler_is_asked_for_once_and_named_at_every_start(checkout):
    checkout.write("prefgui/sums.pxd", DECLARATIONS.format("int"))
    for _ in range(2):
        result = checkout.run(CC="no-such-compiler")
        assert not result["compiled"]
        assert "runs interpreted" in result["said"] and "could not install Zig" in result["said"]
        assert "sudo apt-get install gcc" in result["said"]
        assert "-qqy" not in result["said"], "the package manager's chatter belongs in the log"
    assert (checkout.outside / "asked").read_text().count(" gcc ") == 1


@needs_compiler
def test_a_failed_compilation_is_explained_and_not_repeated(checkout):
    checkout.write("prefgui/sums.pxd", "cpdef answer(\n")
    first, second = checkout.run(), checkout.run()
    assert "compiling sums" in first["said"]
    assert "compiling sums" not in second["said"]
    assert "compiling.log" in second["said"]
    assert "sums.pxd" in (checkout.root / ".venv" / "compiling.log").read_text()


def test_qt_s_libraries_stop_only_the_commands_that_need_them(checkout):
    packages = checkout.root / "packaging" / "setup" / "packages.py"
    packages.write_text(packages.read_text().replace("libEGL.so.1", "libabsent.so.1"))
    assert checkout.run()["answer"] == 300
    window = checkout.start(QT_QPA_PLATFORM="offscreen")
    out, said = window.communicate()
    assert (window.returncode, out) == (1, "")
    assert "lacks libabsent.so.1" in said
    assert "sudo apt-get install libegl1" in said


def test_a_failed_install_is_tried_again_and_keeps_the_environment(checkout):
    checkout.write("pyproject.toml", FILES["pyproject.toml"].replace("[]", '["./no-such-folder"]'))
    failed = checkout.start("replay")
    *_, fault, details = failed.communicate()[1].splitlines()
    assert "pip could not install" in fault and "no-such-folder" in fault
    assert "pip install" in Path(details.partition("details are in ")[2]).read_text()
    assert failed.returncode == 1
    checkout.write("pyproject.toml", FILES["pyproject.toml"])
    assert "making the environment" not in checkout.run()["said"]
