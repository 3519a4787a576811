"""`tiles`: a sliding puzzle as rows, or one square board a line, perhaps with its goal."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from math import isqrt

import numpy as np

from bfsgui.formats.base import Format
from bfsgui.formats.lines import Role
from bfsgui.formats.printing import line
from bfsgui.formats.reader import Reader
from bfsgui.formats.text import END, SEPARATORS, START, SYMBOLS, WORD, WORDS, Text
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.problems.puzzle.board import GOAL_NAMES, Puzzle, in_order, tiles_text, usual_goals
from bfsgui.problems.puzzle.family import PUZZLES
from bfsgui.problems.puzzle.typed import (
    Tile,
    checked,
    expect_rows,
    is_square,
    plain_tiles,
    row_tiles,
    runs_together,
    say_goal,
)
from bfsgui.search.arrays import Ints

_FROM_42 = re.compile(rb"(?i)# ?This puzzle is (?:un)?solvable")  # as the 42 school's generator heads its files
_BY = re.compile(rb"(\d{1,2}) ?[xX*] ?(\d{1,2})")
_LONGEST_ROW = 400  # symbols: ten by ten on one line, and a comment


def _has_size_line(rows: Ints) -> bool:
    """A first line of one or two numbers is a size, unless it is a row like the others and completes the tiles."""
    first, rest = rows[0], rows[1:]
    if not len(rest) or first[WORDS] > 2:
        return False
    return bool(first[WORDS] != rest[0, WORDS] or (first[WORDS] == 1 and first[SYMBOLS] != rest[0, SYMBOLS]))


def _is_board(tiles: list[Tile]) -> bool:
    return sorted(tile.number for tile in tiles) == list(range(len(tiles)))


def _mostly_differ(tiles: list[Tile]) -> bool:
    return 2 * len({tile.number for tile in tiles}) > len(tiles)


def _has_a_board_a_line(lines: list[list[Tile]], size: list[int]) -> bool:
    first = lines[0]
    if len(lines) == 1:
        return is_square(len(first)) and len(set(size)) <= 1
    # The top row of a 4 × 4 may be 0 to 3, which is a 2 × 2. But then the rows below have other tiles.
    one_board = all(len(tiles) == len(first) for tiles in lines) and _mostly_differ(list(chain(*lines)))
    return is_square(len(first)) and _is_board(first) and not one_board


class TilesFormat(Format[Puzzle]):
    id = "tiles"
    title = Message("Sliding puzzle as rows of tiles")
    kind = "puzzle"
    family = PUZZLES
    since = 1
    batch = True
    suffix = ".txt"

    def claims(self, text: Text) -> bool:
        return bool(_FROM_42.search(text.account.original, 0, 200))

    def likelihood(self, text: Text) -> float:
        words = WORD.findall(text.data, text.start, min(text.end, text.start + 2000))
        tiles = set(b"".join(words)) if runs_together(text.rows) else set(words)
        numbers = sum(word.isdigit() for word in words)
        return (
            0.7
            if text.has(b"23456789")
            and len(tiles) > max(3, len(words[:100]) // 3)
            and 2 * numbers >= len(words)
            and text.rows[-1, WORDS] != 2
            else 0.0
        )

    def lookalikes(self, reader: Reader, problem: Puzzle) -> list[str]:
        text = reader.text
        nine = text.has(b"0") and text.rows[:, SYMBOLS].sum() == 9 and not text.account.labels
        return ["luogu-p1379"] if nine and problem.cols == 3 and not reader.hints.goal else []

    def read(self, reader: Reader) -> Job[list[Puzzle]]:
        text, labels = reader.text, reader.take_labels(Role.GOAL)
        if len(labels) > 1:
            raise reader.error(Message("This is a second goal."), labels[1].offset)
        for start in text.rows[text.rows[:, SYMBOLS] > _LONGEST_ROW][:1, START]:
            raise reader.error(Message("This is too long for a row of tiles."), start)
        with reader.over(plain_tiles(text)) as inner:
            inner.labels = reader.labels
            puzzles, stacked = yield from _read_boards(inner)
        if labels:
            named = Reader(plain_tiles(text.labelled(labels[0])), strict=False)
            rows = expect_rows(named)
            together = rows[:, SYMBOLS].sum() == len(puzzles[0].tiles)
            tiles = [tile for row in rows for tile in row_tiles(named.text, row, together)]
            goal = checked(text, tiles, len(puzzles[0].tiles))
        elif stacked and len(puzzles) == 2:
            goal = puzzles.pop().tiles
            reader.notes.roles |= {int(start): Role.GOAL for start in inner.text.rows[-puzzles[0].rows :, START]}
            reader.assume(Message("The second board is the goal of the first."))
        else:
            name = reader.choose("goal", Message("Goal"), GOAL_NAMES, "snail" if self.claims(text) else "ordered")
            goals = {shape: usual_goals(*shape)[name] for shape in {(each.rows, each.cols) for each in puzzles}}
            for goal in goals.values():
                say_goal(reader, goal)
            return (
                puzzles if name == "ordered" else [replace(each, goal=goals[each.rows, each.cols]) for each in puzzles]
            )
        say_goal(reader, goal)
        if any(len(each.tiles) != len(goal) for each in puzzles):
            raise reader.error(Message("The goal and the board differ in size."), text.start)
        return [replace(each, goal=goal) for each in puzzles]

    def write(self, cases: Sequence[Puzzle]) -> Iterator[bytes]:
        goals = {puzzle.goal for puzzle in cases}
        unusual = [goal for goal in goals if goal != in_order(len(goal))]
        if unusual and len(goals) > 1:
            raise InputError(Message("A file of several boards holds only one goal."))
        yield from self._write_boards(cases)
        yield from (b"Goal: " + line(*goal) for goal in unusual)

    def _write_boards(self, cases: Sequence[Puzzle]) -> Iterator[bytes]:
        if len(cases) > 1:
            if any(puzzle.rows != puzzle.cols for puzzle in cases):
                raise InputError(Message("A file of several boards holds only square ones."))
            yield from (tiles_text(puzzle.tiles, separator=" ").encode() + b"\n" for puzzle in cases)
            return
        (puzzle,) = cases
        yield line(puzzle.rows, puzzle.cols)
        for start in range(0, len(puzzle.tiles), puzzle.cols):
            yield line(*puzzle.tiles[start : start + puzzle.cols])


def _read_size(reader: Reader, rows: Ints) -> list[int]:
    first = reader.text.data[rows[0, START] : rows[0, END]]
    if len(rows) > 1 and (by := _BY.fullmatch(first.strip(SEPARATORS))):
        return [int(by[1]), int(by[2])]
    return [number.value for number in reader.numbers(int(rows[0, WORDS]))] if _has_size_line(rows) else []


def _with_empty_cell(text: Text, row: Ints, tiles: list[Tile]) -> list[Tile]:
    """A row of a spreadsheet that is one tile short has its blank as an empty cell."""
    fields = re.split(rb"[,;\t]", text.data[row[START] : row[END]])
    empty = [place for place, field in enumerate(fields) if not field.strip(SEPARATORS)]
    return [*tiles[: empty[0]], Tile(0, row[START]), *tiles[empty[0] :]] if len(fields) > 1 and empty else tiles


def _stacked(text: Text, rows: Ints, lines: list[list[Tile]], size: list[int]) -> list[list[Tile]]:
    """The boards in some rows of equal length: one, or several of one shape that each have every tile."""
    cols, flat = len(lines[0]), list(chain(*lines))
    gaps = np.flatnonzero(rows[1:, START] - rows[:-1, END] > 1) + 1
    for height in size[:1] or [*gaps[:1].tolist(), cols]:
        boards = [flat[start : start + height * cols] for start in range(0, len(flat), height * cols or len(flat))]
        if 1 < height < len(lines) and len(lines) % height == 0 and (_is_board(boards[0]) or size):
            return boards
    return [flat]


def _read_boards(reader: Reader) -> Job[tuple[list[Puzzle], bool]]:
    """The boards, and whether they stand one above another as rows."""
    text, rows = reader.text, expect_rows(reader)
    size = _read_size(reader, rows)
    rows = rows[bool(size) :]
    together = runs_together(rows)
    lines = [row_tiles(text, row, together) for row in rows[:101]]
    flat = list(chain(*lines))
    if not size and len(lines) > 1 and [t.number for t in lines[0]] == [len(lines) - 1, 2] and _is_board(flat[2:]):
        size, lines, rows, flat = [len(lines) - 1, 2], lines[1:], rows[1:], flat[2:]
    if size:
        reader.notes.roles[int(text.rows[0, START])] = Role.SIZE
    a_board_a_line, width = _has_a_board_a_line(lines, size), max(map(len, lines))
    sample = lines[0] if a_board_a_line else flat[: max(width * width, 2 * width)]
    if reader.strict and (len({tile.number for tile in sample}) < 3 or not _mostly_differ(sample)):
        raise reader.error(Message("Expected tiles with different numbers."), rows[0, START])
    for count, row in enumerate(rows[101:]):
        if not a_board_a_line:
            raise reader.error(Message("This is too many rows of tiles."), row[START])
        lines.append(row_tiles(text, row, together))
        yield count / len(rows)
    if a_board_a_line:
        boards = [(tiles, isqrt(len(tiles)) ** 2, isqrt(len(tiles))) for tiles in lines]
    else:
        for index, row in enumerate(rows):
            if len(lines[index]) == width - 1:
                lines[index] = _with_empty_cell(text, row, lines[index])
            if len(lines[index]) != len(lines[0]):
                cause = Message(
                    "Expected {n} cell(s) in this row, but found {found}.", n=len(lines[0]), found=len(lines[index])
                )
                raise reader.error(cause, row[START])
        cols = size[-1] if size and len(lines) == 1 else len(lines[0])
        boards = [(tiles, len(tiles), cols) for tiles in _stacked(text, rows, lines, size)]
    cells, cols = boards[0][1:]
    if size and (size[-1] != cols or size[0] * cols != cells) and not (a_board_a_line and size == [len(lines)]):
        raise reader.error(Message("The size line does not match the rows below it."), text.rows[0, START])
    if cells == cols:
        raise reader.error(Message("A puzzle has more than one row of tiles."), rows[0, START])
    reader.offset = int(rows[-1, END])
    reader.end()
    return [_puzzle(reader, *board) for board in boards], not a_board_a_line


def _puzzle(reader: Reader, tiles: list[Tile], cells: int, cols: int) -> Puzzle:
    board = checked(reader.text, tiles, cells)
    try:
        return Puzzle(board, in_order(cells), cols)
    except InputError as error:
        raise reader.error(error.message, tiles[0].offset) from None
