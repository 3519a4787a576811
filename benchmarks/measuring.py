"""Timing calls and processes, and wording the results."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

BFSGUI = [sys.executable, "-m", "bfsgui"]


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def best(work: Callable[[], object], most: int = 7, patience: float = 3.0) -> float:
    """The least of several timings, but fewer of slow work."""
    times = [timed(work)]
    while len(times) < most and sum(times) < patience:
        times.append(timed(work))
    return min(times)


def process_seconds(command: list, given: Path, output: Path) -> float:
    def run() -> None:
        with given.open("rb") as source, output.open("wb") as sink:
            subprocess.run(command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, check=True)

    return best(run, patience=5)


def peak_bytes(command: list) -> int:
    """Resident memory, sampled. The child's own high-water mark would start from ours."""
    with tempfile.TemporaryFile() as sink:
        process, peak = psutil.Popen(command, stdout=sink, stderr=sink), 0
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.001)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.2g} ms" if seconds < 0.0095 else f"{1000 * seconds:,.0f} ms"


def ratio(theirs: float, ours: float) -> str:
    times = theirs / ours
    return f"{times:,.{2 if times < 0.1 else 1 if times < 100 else 0}f}×"
