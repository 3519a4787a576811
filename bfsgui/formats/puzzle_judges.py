"""Judges' formats for the eight-puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bfsgui.formats.base import Format
from bfsgui.formats.limits import Limits, Prints
from bfsgui.formats.puzzle_base import checked, expect_rows, row_tiles
from bfsgui.formats.reader import Reader
from bfsgui.formats.text import END, START, SYMBOLS, WORDS
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.problems.kinds import Kind
from bfsgui.problems.puzzle.board import SPIRAL, Puzzle, Tiles, in_order, tiles_text
from bfsgui.problems.puzzle.search import PuzzleSolution
from bfsgui.problems.steps import LETTERS, steps_from

_THREE_BY_THREE = Message("Its board is {rows} × {cols}.", rows=3, cols=3)


class EightPuzzle(Format[Puzzle, PuzzleSolution]):
    kind = Kind.PUZZLE
    goal: Tiles | None = None  # None when the input gives it
    blank: str
    spaced = False
    steps = steps_from("RLDU")

    def read(self, reader: Reader) -> Job[list[Puzzle]]:
        text, rows, tiles = reader.text, expect_rows(reader), []
        wanted = 9 if self.goal else 18
        for count, row in enumerate(rows if self.batch else rows[: wanted + 1]):
            if reader.strict and not self._fits(text.data[row[START] : row[END]], row[SYMBOLS], row[WORDS]):
                raise reader.error(
                    Message("Expected nine tiles with the blank “{blank}”.", blank=self.blank), row[START]
                )
            if row[SYMBOLS] > wanted and not self.batch:
                cause = Message(
                    "Expected {n} tiles, the blank included, but found {found}.", n=wanted, found=row[SYMBOLS]
                )
                raise reader.error(cause, reader.symbol_offset(row, wanted))
            tiles += row_tiles(text, row, run_together=True)
            reader.offset = int(row[END])
            yield count / len(rows)
        if len(tiles) % 9 if self.batch else len(tiles) != wanted:
            cause = Message("Expected {n} tiles, the blank included, but found {found}.", n=wanted, found=len(tiles))
            raise reader.error(cause, tiles[min(wanted, len(tiles) - 1)].offset)
        reader.end()
        boards = [checked(text, tiles[start : start + 9], 9) for start in range(0, len(tiles), 9)]
        goal = self.goal or boards.pop()
        return [Puzzle(board, goal, steps=self.steps) for board in boards]

    def _fits(self, row: bytes, symbols: int, words: int) -> bool:
        # Nine of only 0 and 1 are a row of a maze.
        shaped = symbols == 9 and words == (9 if self.spaced else 1)
        return shaped and self.blank.encode() in row.lower() and any(digit in row for digit in b"2345678")

    def write(self, cases: Sequence[Puzzle]) -> Iterator[bytes]:
        for puzzle in cases:
            for tiles in [puzzle.tiles] if self.goal else [puzzle.tiles, puzzle.goal]:
                yield tiles_text(tiles, self.blank, " " * self.spaced).encode() + b"\n"

    def losses(self, problem: Puzzle) -> list[Message]:
        if (problem.rows, problem.cols) != (3, 3):
            return [_THREE_BY_THREE]
        if self.goal and problem.goal != self.goal:
            return [Message("Its goal is always {goal}.", goal=tiles_text(self.goal, self.blank))]
        return []

    def adapt(self, problem: Puzzle) -> Puzzle:
        if (problem.rows, problem.cols) != (3, 3):
            raise InputError(_THREE_BY_THREE)
        return replace(problem, goal=self.goal or problem.goal, steps=self.steps)


class LuoguP1379(EightPuzzle):
    id = "luogu-p1379"
    title = Message("Luogu P1379 Eight Puzzle")
    limits = Limits(solvable=True)
    goal = SPIRAL
    blank = "0"


class AcWing845(EightPuzzle):
    id = "acwing-845"
    title = Message("AcWing 845 Eight Puzzle")
    goal = in_order(9)
    blank = "x"
    spaced = True
    steps = steps_from("DURL")


class AcWing179(AcWing845):
    id = "acwing-179"
    title = Message("AcWing 179 Eight Puzzle, with the moves")
    prints = Prints.BLANK_LETTERS
    guessed = False
    batch = True

    def answer(self, solution: PuzzleSolution) -> Iterator[bytes]:
        # The letters say where the blank goes, which is against the tile.
        letters = "".join(LETTERS[-slide.step[0], -slide.step[1]] for slide in solution.slides).lower()
        yield letters.encode() + b"\n" if solution.boards else b"unsolvable\n"


class LanqiaoJiugong(EightPuzzle):
    id = "lanqiao-jiugong"
    title = Message("Lanqiao Cup: Rearranging Nine Squares")
    blank = "."
