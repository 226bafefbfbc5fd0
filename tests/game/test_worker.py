import queue
import subprocess
import sys
import time

import psutil
import pytest

from prefgui import records
from prefgui.game import jobs
from prefgui.game.worker import ReportKind, Worker
from tests.ui import deals


@pytest.fixture
def reports():
    return queue.SimpleQueue()


@pytest.fixture
def worker(reports):
    made = Worker(reports.put)
    yield made
    made.close()


def test_a_bot_thinks_in_a_process_without_qt(worker, reports):
    view = records.read(deals.TO_FOLLOW_CLUBS).match.deal.view(0)
    worker.start(jobs.bot_move, "expert", view, 1)
    assert reports.get(timeout=60).value in view.legal
    worker.start(eval, "'PySide6' in __import__('sys').modules")
    assert reports.get(timeout=60).value is False


def test_a_new_job_stops_the_last(worker, reports):
    worker.start(time.sleep, 600)
    worker.start(divmod, 7, 2)
    assert reports.get(timeout=60) == (worker.ticket, ReportKind.DONE, (3, 1))


def test_a_failure_is_reported(worker, reports):
    worker.start(divmod, 7, 0)
    report = reports.get(timeout=60)
    assert report.kind is ReportKind.FAILED
    assert "ZeroDivisionError" in report.value


def test_a_busy_worker_ends_when_its_parent_is_killed():
    program = (
        "import time; from prefgui.game.worker import Worker\n"
        "worker = Worker(print); worker.start(time.sleep, 600); print(worker.pid, flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    for _ in range(600):
        try:
            if child.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.1)
    raise AssertionError("the worker was left behind")
