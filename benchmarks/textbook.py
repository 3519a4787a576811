"""Builds the textbook C++ programs, with larger arrays and a clock round their `bfs`."""

import os
import re
import subprocess
from argparse import Namespace
from pathlib import Path

_CLOCK = """
#include <algorithm>
#include <chrono>
#include <cstdio>
template <class Search> auto timed(Search search) {
    struct Lap {
        std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
        ~Lap() {
            std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
            std::fprintf(stderr, "%.9f\\n", taken.count());
        }
    };
    for (int run = 1; run < RUNS; run++) { Lap lap; volatile bool kept = (search(), true); (void) kept; }
    Lap lap;
    return search();
}
#define bfs(...) timed([&] { return textbook_bfs(__VA_ARGS__); })
"""


def build(options: Namespace, name: str, side: int | None = None, runs: int = 0) -> Path:
    """With `runs`, each call of `bfs` is made that often, and its seconds go to standard error."""
    source = (options.textbook / f"{name}.cpp").read_text(encoding="utf-8")
    if side:
        source = re.sub(r"const int N = \w+;", f"const int N = {side + 10};", source)
    if runs:
        source = _CLOCK + re.sub(r"^(void|int) bfs\b", r"\1 textbook_bfs", source, flags=re.MULTILINE)
    program = options.scratch / f"{name}-{side}-{runs}"
    if not program.exists():
        command = [os.environ.get("CXX", "g++"), "-O2", f"-DRUNS={runs}", "-o", program, "-x", "c++", "-"]
        subprocess.run(command, input=source.encode(), check=True)
    return program


def searches(program: Path, given: bytes) -> tuple[list[float], bytes]:
    """The seconds of each search, and the output."""
    run = subprocess.run([program], input=given, capture_output=True, check=True)
    return [float(line) for line in run.stderr.split()], run.stdout
