import sys

import pytest

from setup import log

OFFLINE = """\
WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError('Failed to establish a connection')'
ERROR: No matching distribution found for polib>=1.2
"""


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (OFFLINE, "the package server cannot be reached, and the first start needs the network"),
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "the disk is full"),
        ("ERROR: No matching distribution found for Qt\n\n[notice] Upgrade", "No matching distribution found for Qt"),
        ("Reading package lists...\nE: Unable to locate package gcc\n", "Unable to locate package gcc"),
        ("", "it ended with status 1"),
    ],
)
def test_the_cause_of_a_failure_is_picked_out(output, cause):
    assert log.Outcome(1, output).cause == cause


def test_output_goes_to_the_log_alone(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(log, "PATH", tmp_path / "setup.log")
    log.run(sys.executable, "-c", "print('first'.upper())")
    outcome = log.run(sys.executable, "-X", "utf8", "-c", "raise SystemExit('Győző')")
    assert (outcome.status, outcome.output.strip()) == (1, "Győző")
    assert "FIRST" in log.PATH.read_text(encoding="utf-8")
    assert capfd.readouterr() == ("", "")
