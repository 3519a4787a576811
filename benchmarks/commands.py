"""`bfsgui solve` as a whole process, from a file to a file. Memory is the peak beyond start-up and the input."""

from argparse import Namespace
from collections.abc import Iterator

from benchmarks import textbook
from benchmarks.boards import as_input, board, format_of
from benchmarks.measuring import BFSGUI, ms, peak_bytes, process_seconds, ratio

HEADINGS = "Input", "bfsgui", "Packaged", "Textbook C++", "Ratio", "Bytes a cell"
_BOARDS = ("random", 100), ("knight", 400), ("random", 4096), ("perfect", 4096), ("knight", 4000)


def rows(options: Namespace) -> Iterator[tuple[str, ...]]:
    given, ours, theirs = (options.scratch / name for name in ("given", "ours", "theirs"))
    start_up = None
    for kind, side in _BOARDS:
        grid = board(kind, side, options.seed)
        given.write_bytes(as_input(grid))
        seconds = process_seconds([*BFSGUI, "solve"], given, ours)
        packaged = ms(process_seconds([options.packaged, "solve"], given, ours)) if options.packaged else ""
        yardstick = process_seconds([textbook.build(options, format_of(grid), side)], given, theirs)
        assert ours.read_bytes().split() == theirs.read_bytes().split()
        peak = peak_bytes([*BFSGUI, "solve", given]) - given.stat().st_size
        start_up = start_up or peak
        memory = f"{(peak - start_up) / grid.walls.size:.1f}" if side > 1000 else ""
        name = f"`{format_of(grid)}`, {kind} {side}²"
        yield name, ms(seconds), packaged, ms(yardstick), ratio(yardstick, seconds), memory
