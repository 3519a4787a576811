"""Programs that misbehave."""

import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from bfsgui.checking.building import build
from bfsgui.checking.headers import trim_headers
from bfsgui.checking.launching import child_environment
from bfsgui.checking.running import STDOUT, Allowance, patiently, run, work_folder
from bfsgui.checking.sources import Program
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


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("g++"), reason="needs g++ and a shell script")
def test_a_compiler_that_builds_nothing_is_passed_over(tmp_path, monkeypatch):
    (broken := tmp_path / "g++").write_text("#!/bin/sh\necho 'cannot find -lm' >&2\nexit 1\n")
    broken.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    right, wrong = (Program.load(f"#include <cstdio>\nint main() {{ {body} }}") for body in ("", "oops"))
    assert finish(patiently(build(right, tmp_path / "right", 0))).command
    assert "oops" in finish(patiently(build(wrong, tmp_path / "wrong", 0))).compiler_output


def test_work_goes_to_an_ascii_folder(tmp_path, monkeypatch):
    (own := tmp_path / "张三").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(own))
    monkeypatch.setenv("PUBLIC", str(tmp_path))
    with work_folder() as folder:
        assert Path(folder).parent == tmp_path


@pytest.mark.skipif(sys.platform == "darwin" or not shutil.which("g++"), reason="needs GCC")
def test_the_second_check_precompiles_the_header(tmp_path, home):
    program, kept = (
        Program.load('// a\n#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { std::puts("7"); }'),
        [],
    )
    for check in "first", "second":
        (tmp_path / check).mkdir()
        built = finish(patiently(build(program, tmp_path / check / "build", 0)))
        kept.append(len(list(home.rglob("*.gch"))))
    assert (kept, subprocess.check_output(built.command).strip()) == ([0, 1], b"7")
    (header,) = home.rglob("*.gch")
    os.truncate(header, 10**7 + 1)  # as good as one that the compiler cannot load
    assert "-std=c++17" in finish(patiently(build(program, tmp_path / "second" / "again", 0))).compile_command
    assert (trim_headers(0) > 10**7, list(home.rglob("*.gch"))) == (True, [])
