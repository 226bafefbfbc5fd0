"""A Windows program has a stack of 1 MB, and a macOS thread 512 kB. A large C local overflows them."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODULES = sorted((ROOT / "prefgui").rglob("*.pxd"))
LARGEST_FRAME = 256 * 1024  # bytes

IN_A_SMALL_STACK = """
import concurrent.futures, importlib, pathlib, threading

def run():
    for path in pathlib.Path("prefgui").rglob("*.pxd"):
        importlib.import_module(".".join(path.with_suffix("").parts))
    from prefgui.bots import bot_named, claims
    from tests.bots.sampling.positions import in_play, mover

    deals = in_play(1)
    view = mover(deals[1])
    claims.sure_tricks(view), claims.foregone(deals[-6])
    return all(bot_named(level)(view, 1).move in view.legal for level in ("club", "expert"))

threading.stack_size(512 * 1024)
print(concurrent.futures.ThreadPoolExecutor().submit(run).result())
"""

reads_machine_code = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64") or not (shutil.which("objdump") and shutil.which("cc")),
    reason="reads x86-64 code with objdump",
)


def large_frames(binary):
    """The functions that reserve too much, in one step or, where stack clashes are guarded against, in a loop."""
    code = subprocess.check_output(["objdump", "--disassemble", "--no-show-raw-insn", binary], text=True)
    found, function = {}, None
    for name, at_once, in_a_loop in re.findall(
        r"<(\S+)>:\n|sub +\$0x(\w{1,8}),%r(?:sp|11)|-0x(\w+)\(%rsp\),%r11", code
    ):
        function = name or function
        if (size := int(at_once or in_a_loop or "0", 16)) > LARGEST_FRAME:
            found[function] = size
    return found


@reads_machine_code
@pytest.mark.parametrize("module", MODULES, ids=lambda path: path.stem)
def test_no_function_has_a_large_frame_whether_or_not_a_test_calls_it(module):
    if not (binary := module.with_suffix(sysconfig.get_config_var("EXT_SUFFIX"))).exists():
        pytest.skip("not compiled")
    assert large_frames(binary) == {}


@reads_machine_code
@pytest.mark.parametrize("guard", ["-fstack-clash-protection", "-fno-stack-clash-protection"])
def test_a_large_frame_would_be_found(tmp_path, guard):
    (tmp_path / "large.c").write_text("void use(float *); void load(void) { float weights[655360]; use(weights); }")
    subprocess.run(["cc", "-c", "-O2", guard, "large.c"], cwd=tmp_path, check=True)
    assert large_frames(tmp_path / "large.o") == {"load": pytest.approx(4 * 655360, rel=0.01)}


def test_every_compiled_module_imports_and_runs_in_a_small_stack():
    command = [sys.executable, "-c", IN_A_SMALL_STACK]
    answer = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (answer.returncode, answer.stdout) == (0, "True\n"), answer.stderr
