"""Grids in a document. A batch of queries on one map stores the map once."""

import base64
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from bfsgui.formats.content import check_footprint
from bfsgui.formats.document_file import typed
from bfsgui.formats.printing import print_rows
from bfsgui.jobs import Job
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.rules import Rules
from bfsgui.search.arrays import Bools, Ints, bands, check_size
from bfsgui.search.steps import Step

_READABLE_CELLS = 1_000_000
_READABLE_MARKS = 10_000


def _compressed(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def _marks_out(grid: Grid, marks: Ints) -> object:
    if len(marks) > _READABLE_MARKS:
        return _compressed(np.diff(marks, prepend=0).astype("<i4").tobytes())
    return np.column_stack(np.divmod(marks, grid.cols)).tolist()


def _board_out(walls: Bools) -> Iterator[bytes]:
    yield b'{"rows": %d, "cols": %d, ' % walls.shape
    if walls.size <= _READABLE_CELLS:
        rows = b"".join(print_rows(walls.view(np.uint8), b".#")).rstrip().replace(b"\n", b'",\n      "')
        yield b'"walls": [\n      "' + rows + b'"\n    ]}'
        return
    packer, parts, flat = zlib.compressobj(1), [], walls.ravel()
    for band in bands(len(flat)):
        parts.append(packer.compress(np.packbits(flat[band]).data))
        yield b""
    yield b'"bits": "' + base64.b64encode(b"".join(parts) + packer.flush()) + b'"}'


def _distinct_walls(grids: Sequence[Grid]) -> dict[int, Bools]:
    return {id(grid.walls): grid.walls for grid in grids}


def footprint(grids: Sequence[Grid]) -> int:
    return sum(walls.nbytes for walls in _distinct_walls(grids).values()) + sum(map(_mark_bytes, grids))


def _mark_bytes(grid: Grid) -> int:
    return grid.starts.nbytes + grid.goals.nbytes


def write_boards(grids: Sequence[Grid]) -> Iterator[Iterable[bytes]]:
    return map(_board_out, _distinct_walls(grids).values())


def write_cases(grids: Sequence[Grid]) -> Iterator[dict[str, object]]:
    boards = {key: index for index, key in enumerate(_distinct_walls(grids))}
    for grid in grids:
        yield {
            "board": boards[id(grid.walls)],
            "starts": _marks_out(grid, grid.starts),
            "goals": _marks_out(grid, grid.goals),
            "steps": grid.rules.steps,
            "horse": grid.rules.horse,
            "exit_ends_walk": grid.rules.exit_ends_walk,
            "origin": grid.rules.origin,
        }


def _pairs(values: Any) -> tuple[Step, ...]:
    return tuple((typed(first, int), typed(second, int)) for first, second in typed(values, list))


def _inflated(packed: str, limit: int) -> bytes:
    inflater = zlib.decompressobj()
    data = inflater.decompress(base64.b64decode(packed, validate=True), limit + 1)
    if len(data) > limit or not inflater.eof:
        raise ValueError("wrong length")
    return data


def _board_in(board: dict[str, Any]) -> Bools:
    rows, cols = typed(board["rows"], int), typed(board["cols"], int)
    check_size(rows, cols)
    if "bits" in board:
        packed = _inflated(board["bits"], (rows * cols + 7) // 8)
        return np.unpackbits(np.frombuffer(packed, np.uint8))[: rows * cols].reshape(rows, cols).view(np.bool_)
    symbols = "".join(typed(board["walls"], list)).encode()
    if set(map(len, board["walls"])) != {cols} or symbols.strip(b".#"):
        raise ValueError("walls")
    walls: Bools = np.frombuffer(symbols, np.uint8).reshape(rows, cols) == ord("#")
    return walls


def _marks_in(marks: Any, walls: Bools) -> Ints:
    if isinstance(marks, str):
        return np.cumsum(np.frombuffer(_inflated(marks, 4 * (walls.size + 10**7)), "<i4"), dtype=np.int32)
    cells = np.array(_pairs(marks), np.int64).reshape(-1, 2)
    return np.ravel_multi_index((cells[:, 0], cells[:, 1]), walls.shape).astype(np.int32)


def read_cases(document: Mapping[str, Any]) -> Job[list[Grid]]:
    boards, grids, used = [], [], 0
    for board in document["boards"]:
        boards.append(_board_in(board))
        check_footprint(used := used + boards[-1].nbytes)
        yield 0.0
    for case in document["cases"]:
        walls = boards[typed(case["board"], int)]
        flags = typed(case["horse"], bool), typed(case["exit_ends_walk"], bool)
        rules = Rules(_pairs(case["steps"]), *flags, typed(case["origin"], int))
        grids.append(Grid(walls, _marks_in(case["starts"], walls), _marks_in(case["goals"], walls), rules))
        check_footprint(used := used + _mark_bytes(grids[-1]))
        yield len(grids) / len(document["cases"])
    return grids
