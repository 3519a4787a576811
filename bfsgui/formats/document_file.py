"""The `.bfsgui` document: versioned, readable JSON."""

import base64
import json
import zlib
from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np

from bfsgui.formats.content import Backdrop, Content
from bfsgui.formats.grid_base import print_rows
from bfsgui.formats.registry import FORMATS
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.problems import Problem, kind_of
from bfsgui.problems.arrays import Bools, Ints, bands
from bfsgui.problems.cow.chase import Chase
from bfsgui.problems.grid.board import Grid, check_size
from bfsgui.problems.grid.rules import Rules
from bfsgui.problems.kinds import Kind
from bfsgui.problems.puzzle.board import Puzzle
from bfsgui.problems.steps import Step

SUFFIX = ".bfsgui"
VERSION = 1
_READABLE_CELLS = 1_000_000
_READABLE_MARKS = 10_000

T = TypeVar("T")


def is_document(text: str) -> bool:
    top = text[:4096].lstrip("\ufeff \t\r\n")
    return top.startswith("{") and ('"bfsgui"' in top or '"cases"' in top)


def _compressed(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def _marks_out(grid: Grid, marks: Ints) -> object:
    if len(marks) > _READABLE_MARKS:
        return _compressed(np.diff(marks, prepend=0).astype("<i4").tobytes())
    return np.column_stack(np.divmod(marks, grid.cols)).tolist()


def _case_out(problem: Problem, boards: dict[int, int]) -> dict[str, object]:
    if isinstance(problem, Chase):
        return {"farmer": problem.farmer, "cow": problem.cow}
    if isinstance(problem, Puzzle):
        return {"cols": problem.cols, "tiles": problem.tiles, "goal": problem.goal, "steps": problem.steps}
    rules = problem.rules
    return {
        "board": boards[id(problem.walls)],
        "starts": _marks_out(problem, problem.starts),
        "goals": _marks_out(problem, problem.goals),
        "steps": rules.steps,
        "horse": rules.horse,
        "exit_ends_walk": rules.exit_ends_walk,
        "origin": rules.origin,
    }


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


def write_document(content: Content) -> Iterator[bytes]:
    """A batch of queries on one map stores the map once."""
    head = {"bfsgui": VERSION, "problem": content.kind, "format": content.format.id, "current": content.current}
    yield json.dumps(head, indent=2).encode().removesuffix(b"\n}") + b',\n  "boards": ['
    boards = {id(case.walls): case.walls for case in content.cases if isinstance(case, Grid)}
    for index, walls in enumerate(boards.values()):
        yield b",\n    " if index else b"\n    "
        yield from _board_out(walls)
    yield b'\n  ],\n  "cases": ['
    numbers = {key: index for index, key in enumerate(boards)}
    for index, case in enumerate(content.cases):
        yield (b",\n    " if index else b"\n    ") + json.dumps(_case_out(case, numbers)).encode()
    yield b"\n  ]"
    if backdrop := content.backdrop:
        picture = {
            "row_edges": backdrop.row_edges.tolist(),
            "col_edges": backdrop.col_edges.tolist(),
            "data": base64.b64encode(backdrop.data).decode(),
        }
        yield b',\n  "picture": ' + json.dumps(picture).encode()
    yield b"\n}\n"


def _typed(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"{kind.__name__} expected")
    return value


def _ints(values: Any) -> tuple[int, ...]:
    return tuple(_typed(value, int) for value in _typed(values, list))


def _pairs(values: Any) -> tuple[Step, ...]:
    return tuple((first, second) for first, second in map(_ints, _typed(values, list)))


def _inflated(packed: str, limit: int) -> bytes:
    inflater = zlib.decompressobj()
    data = inflater.decompress(base64.b64decode(packed, validate=True), limit + 1)
    if len(data) > limit or not inflater.eof:
        raise ValueError("wrong length")
    return data


def _board_in(board: dict[str, Any]) -> Bools:
    rows, cols = _typed(board["rows"], int), _typed(board["cols"], int)
    check_size(rows, cols)
    if "bits" in board:
        packed = _inflated(board["bits"], (rows * cols + 7) // 8)
        return np.unpackbits(np.frombuffer(packed, np.uint8))[: rows * cols].reshape(rows, cols).view(np.bool_)
    symbols = "".join(_typed(board["walls"], list)).encode()
    if set(map(len, board["walls"])) != {cols} or symbols.strip(b".#"):
        raise ValueError("walls")
    walls: Bools = np.frombuffer(symbols, np.uint8).reshape(rows, cols) == ord("#")
    return walls


def _marks_in(marks: Any, walls: Bools) -> Ints:
    if isinstance(marks, str):
        return np.cumsum(np.frombuffer(_inflated(marks, 4 * (walls.size + 10**7)), "<i4"), dtype=np.int32)
    cells = np.array(_pairs(marks), np.int64).reshape(-1, 2)
    return np.ravel_multi_index((cells[:, 0], cells[:, 1]), walls.shape).astype(np.int32)


def _case_in(kind: Kind, case: dict[str, Any], boards: list[Bools]) -> Problem:
    if kind is Kind.COW:
        return Chase(_typed(case["farmer"], int), _typed(case["cow"], int))
    if kind is Kind.PUZZLE:
        return Puzzle(_ints(case["tiles"]), _ints(case["goal"]), _typed(case["cols"], int), _pairs(case["steps"]))
    walls = boards[_typed(case["board"], int)]
    flags = _typed(case["horse"], bool), _typed(case["exit_ends_walk"], bool)
    rules = Rules(_pairs(case["steps"]), *flags, _typed(case["origin"], int))
    return Grid(walls, _marks_in(case["starts"], walls), _marks_in(case["goals"], walls), rules)


def _backdrop_in(picture: dict[str, Any], problem: Problem) -> Backdrop:
    rows, cols = (np.array(picture[key], np.float64) for key in ("row_edges", "col_edges"))
    fits = isinstance(problem, Grid) and (rows.shape, cols.shape) == ((problem.rows + 1,), (problem.cols + 1,))
    if not fits or not np.isfinite(rows).all() or not np.isfinite(cols).all():
        raise ValueError("picture")
    return Backdrop(base64.b64decode(picture["data"], validate=True), rows, cols)


def read_document(text: str) -> Job[Content]:
    try:
        saved = json.loads(text.lstrip("\ufeff"))
        version = _typed(saved["bfsgui"], int)
        if version > VERSION:
            raise InputError(
                Message(
                    "A newer bfsgui saved this, as document version {version}. This one reads up to version {known}.",
                    version=version,
                    known=VERSION,
                )
            )
        kind, chosen, boards, cases = Kind(saved["problem"]), FORMATS[saved["format"]], [], []
        for board in saved["boards"]:
            boards.append(_board_in(board))
            check_size(1, sum(walls.size for walls in boards) // 4 + 1)
            yield 0.0
        for case in saved["cases"]:
            cases.append(_case_in(kind, case, boards))
            yield len(cases) / len(saved["cases"])
        current = _typed(saved["current"], int)
        if not 0 <= current < len(cases) or {kind, chosen.kind, *map(kind_of, cases)} != {kind}:
            raise ValueError("cases")
        backdrop = _backdrop_in(saved["picture"], cases[current]) if "picture" in saved else None
    except json.JSONDecodeError as error:
        cause = Message("The document is damaged ({detail}).", detail=error.msg)
        raise InputError(
            Message("Line {line}, column {column}: {cause}", line=error.lineno, column=error.colno, cause=cause)
        ) from None
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError, zlib.error) as error:
        raise InputError(Message("The document is damaged ({detail}).", detail=str(error)[:80])) from None
    return Content(tuple(cases), chosen, current, backdrop)
