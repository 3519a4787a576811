"""Programs that misbehave."""

import os
import sys
from dataclasses import replace

import psutil
import pytest

from bfsgui.checking.launching import child_environment
from bfsgui.checking.running import STDOUT, Allowance, run
from bfsgui.checking.verdicts import Verdict
from bfsgui.jobs import finish

ALLOWANCE = Allowance(seconds=20, memory=128 << 20, output=1 << 20)
LEAVE_A_CHILD = """
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], start_new_session={detached})
print(child.pid, flush=True)
"""


def running(code, folder, allowance=ALLOWANCE, given=b""):
    return run([sys.executable, "-c", code], folder, child_environment(), allowance, given)


def assert_ends(pid):
    for _ in range(1000):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return
            psutil.Process(pid).wait(0.01)
        except psutil.NoSuchProcess:
            return
        except psutil.TimeoutExpired:
            continue
    pytest.fail("the child is still running")


@pytest.mark.parametrize(
    ("code", "seconds", "verdict"),
    [
        ("while True: pass", 0.2, Verdict.TIME_LIMIT),
        ("import time; time.sleep(60)", 0.1, Verdict.TIME_LIMIT),
        ("while True: print('x' * 999)", 20, Verdict.OUTPUT_LIMIT),
        ("f = open('a.out', 'w')\nwhile True: f.write('x' * 999)", 20, Verdict.OUTPUT_LIMIT),
        ("kept = []\nwhile True: kept.append(b'x' * 99999 + bytes(len(kept)))", 20, Verdict.MEMORY_LIMIT),
    ],
)
def test_a_limit_ends_the_program(code, seconds, verdict, tmp_path):
    assert finish(running(code, tmp_path, replace(ALLOWANCE, seconds=seconds))).exceeded is verdict
    assert not psutil.Process().children()


@pytest.mark.parametrize("code", ["pass", "import sys; sys.stderr.write('x' * 3_000_000)"])
def test_unread_input_and_standard_error_are_no_fault(code, tmp_path):
    assert finish(running(code, tmp_path, given=b"0" * (4 << 20))).succeeded


def test_waiting_is_not_processor_time(tmp_path):
    assert finish(running("import time; time.sleep(1.1)", tmp_path, Allowance(1))).succeeded


@pytest.mark.parametrize("detached", [False, True])
def test_a_child_left_behind_is_ended(detached, tmp_path):
    assert finish(running(LEAVE_A_CHILD.format(detached=detached), tmp_path)).succeeded
    assert_ends(int((tmp_path / STDOUT).read_text()))


def test_closing_the_job_ends_the_tree(tmp_path):
    job = running(LEAVE_A_CHILD.format(detached=True) + "child.wait()", tmp_path)
    next(_ for _ in job if (tmp_path / STDOUT).read_text())
    job.close()
    assert_ends(int((tmp_path / STDOUT).read_text()))
    assert not psutil.Process().children()


def test_a_package_keeps_its_libraries_to_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{tmp_path}{os.pathsep}mine")
    monkeypatch.setenv("QT_PLUGIN_PATH", str(tmp_path / "plugins"))
    environment = child_environment()
    assert environment["LD_LIBRARY_PATH"] == "mine"
    assert "QT_PLUGIN_PATH" not in environment
