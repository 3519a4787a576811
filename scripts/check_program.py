"""Try an installed or packaged bfsgui as a user would, away from the checkout: solve, then open the window."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE = 60  # seconds


def check_solve(program: Path, home: str, *, compiled: bool) -> None:
    command = [program, "solve"]
    run = subprocess.run(command, input="5 17", capture_output=True, text=True, cwd=home, timeout=PATIENCE)
    if (run.returncode, run.stdout.split()) != (0, ["4"]):
        sys.exit(f"From 5 to 17 is 4 moves. Got status {run.returncode} and {run.stdout!r}.\n{run.stderr}")
    if ("uncompiled" in run.stderr) == compiled:
        sys.exit(run.stderr if compiled else "The program does not say that it runs uncompiled.")


def shows_window() -> bool:
    search = ["xdotool", "search", "--onlyvisible", "--name", "bfsgui$"]
    return subprocess.run(search, capture_output=True).returncode == 0


def check_window(program: Path, home: str) -> None:
    """On Linux the window must appear, on an X display of its own. Elsewhere we see only that the program lives."""
    on_x = sys.platform == "linux"
    if on_x and shows_window():
        sys.exit("Another bfsgui is open on this display. Use xvfb-run.")
    environment = os.environ | ({"QT_QPA_PLATFORM": "xcb"} if on_x else {})
    log = Path(home, "errors.txt")
    with log.open("wb") as errors, subprocess.Popen([program], stderr=errors, cwd=home, env=environment) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while on_x and process.poll() is None and time.monotonic() < deadline and not shows_window():
                time.sleep(0.1)
            time.sleep(2 if on_x else 10)  # for the first search and painting, which might fail
            is_open = process.poll() is None and (not on_x or shows_window())
        finally:
            process.terminate()
    report = log.read_text(errors="replace")
    if not is_open or "Traceback" in report:
        sys.exit(f"The window did not open cleanly.\n{report}")


def check(program: Path, *, compiled: bool = True) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["BFSGUI_HOME"] = home
        check_solve(program.absolute(), home, compiled=compiled)
        check_window(program.absolute(), home)
    print(f"{program} solves and opens its window.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--uncompiled", action="store_true", help="expect it to say that it runs uncompiled")
    options = parser.parse_args()
    check(options.program, compiled=not options.uncompiled)
