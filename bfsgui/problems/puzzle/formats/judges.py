"""Judges' formats for the eight-puzzle."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import cast

from bfsgui.formats.base import Judge, Technique
from bfsgui.formats.layout import Layout, ListedPart, Record, Repeat
from bfsgui.formats.listing import Snippet
from bfsgui.formats.notation import MoveList, move_letter
from bfsgui.formats.parts import MethodArguments, read_verbatim
from bfsgui.formats.reader import Reader
from bfsgui.formats.text import END, START, SYMBOLS, WORD, WORDS, Text
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.problems.puzzle.board import SPIRAL, Puzzle, Tiles, in_order, tiles_text
from bfsgui.problems.puzzle.family import PUZZLES
from bfsgui.problems.puzzle.solution import PuzzleSolution
from bfsgui.problems.puzzle.typed import Tile, checked, expect_rows, read_tile, say_goal
from bfsgui.search.arrays import Ints
from bfsgui.search.space import Move
from bfsgui.search.steps import steps_from

_SYMBOL = re.compile(WORD.pattern.removesuffix(b"+"))


@dataclass(frozen=True)
class NineTiles(ListedPart):
    """A board of the eight-puzzle, a character a tile."""

    name: str
    blank: str
    spaced: bool = False

    def read(self, reader: Reader, record: Record) -> Job[None]:
        text = reader.text
        if reader.strict and not self._fits(text, row := expect_rows(reader)[0]):
            raise reader.error(Message("Expected nine tiles with the blank “{blank}”.", blank=self.blank), row[START])
        symbols = islice(_SYMBOL.finditer(text.data, reader.offset, text.end), 9)
        record[self.name] = tiles = [read_tile(text, symbol[0], symbol.start()) for symbol in symbols]
        if len(tiles) < 9:
            cause = Message("Expected {n} tiles, the blank included, but found {found}.", n=9, found=len(tiles))
            raise reader.error(cause, tiles[-1].offset if tiles else None)
        reader.offset = tiles[-1].offset + 1
        yield from ()

    def _fits(self, text: Text, row: Ints) -> bool:
        # Nine of only 0 and 1 are a row of a maze.
        shaped = row[SYMBOLS] == 9 and row[WORDS] == (9 if self.spaced else 1)
        symbols = text.data[row[START] : row[END]].lower() if shaped else b""
        return self.blank.encode() in symbols and any(digit in symbols for digit in b"2345678")

    def write(self, record: Record) -> Iterable[bytes]:
        return (tiles_text(record[self.name], self.blank, " " * self.spaced).encode() + b"\n",)

    def code(self, declared: Collection[str]) -> Snippet:
        return Snippet(
            f"string {self.name}(9, ' ');\nfor (int i = 0; i < 9; i++) cin >> {self.name}[i];",
            f'{self.name} = "".join(input().split())',
        )


def blank_letter(move: Move) -> str:
    return move_letter(move).lower()


class PuzzleJudge(Judge[Puzzle]):
    """A judge with one shape of board, and perhaps one goal."""

    kind, family, technique = "puzzle", PUZZLES, Technique.STRINGS
    shape: tuple[int, int]
    goal: Tiles | None = None
    steps = steps_from("RLDU")

    @property
    def blank(self) -> str:
        return "0"

    @property
    def only_shape(self) -> Message:
        return Message("Its board is {rows} × {cols}.", rows=self.shape[0], cols=self.shape[1])

    def losses(self, problem: Puzzle) -> list[Message]:
        if (problem.rows, problem.cols) != self.shape:
            return [self.only_shape]
        if self.goal and problem.goal != self.goal:
            return [Message("Its goal is always {goal}.", goal=tiles_text(self.goal, self.blank))]
        return []

    def adapt(self, problem: Puzzle) -> Puzzle:
        if (problem.rows, problem.cols) != self.shape:
            raise InputError(self.only_shape)
        return replace(problem, goal=self.goal or problem.goal, steps=self.steps)


class EightPuzzle(PuzzleJudge):
    """A judge whose layout has the board `start`, and `goal` unless that is fixed."""

    since, shape = 1, (3, 3)

    @property
    def blank(self) -> str:
        return cast(NineTiles, self.layout.parts[0]).blank

    def problem(self, reader: Reader, record: Record) -> Puzzle:
        tiles = checked(reader.text, record["start"], 9)
        if self.goal:
            say_goal(reader, self.goal)
        return Puzzle(tiles, self.goal or checked(reader.text, record["goal"], 9), steps=self.steps)

    def record(self, problem: Puzzle) -> Record:
        return {"start": problem.tiles, "goal": problem.goal}


class LuoguP1379(EightPuzzle):
    id = "luogu-p1379"
    resources = 1, 125
    numbers = ("Luogu P1379",)
    names = ("八数码难题",)
    title = Message("Luogu P1379 Eight Puzzle")
    layout = Layout(NineTiles("start", "0"))
    solvable = True
    goal = SPIRAL

    def lookalikes(self, reader: Reader, problem: Puzzle) -> list[str]:
        return [] if reader.hints.goal or problem.solvable else ["tiles"]


class AcWing845(EightPuzzle):
    id = "acwing-845"
    resources = 1, 64
    numbers: Sequence[str] = ("AcWing 845",)
    names: Sequence[str] = ("八数码",)
    title = Message("AcWing 845 Eight Puzzle")
    goal = in_order(9)
    layout = Layout(NineTiles("start", "x", spaced=True))
    steps = steps_from("DURL")


class AcWing179(AcWing845):
    id = "acwing-179"
    numbers = ("AcWing 179",)
    title = Message("AcWing 179 Eight Puzzle, with the moves")
    layout = Layout(*AcWing845.layout.parts, repeat=Repeat.TO_END)
    notation = MoveList(blank_letter)
    no_answer = "unsolvable"
    guessed = False

    def answer(self, solution: PuzzleSolution) -> Iterator[bytes]:
        letters = "".join(blank_letter(solution.space.moves[move]) for move in solution.moves)
        yield letters.encode() + b"\n" if solution.boards else b"unsolvable\n"


class Poj1077(AcWing179):
    id = "poj-1077"
    since = 2
    numbers = ("POJ 1077",)
    names = ("Eight",)
    title = Message("POJ 1077 Eight")
    layout = AcWing845.layout
    any_length = True


class Hdu1043(Poj1077):
    id = "hdu-1043"
    resources = 5, 32
    numbers = ("HDU 1043",)
    title = Message("HDU 1043 Eight")
    layout = AcWing179.layout
    most_cases = 10


class LanqiaoJiugong(EightPuzzle):
    id = "lanqiao-jiugong"
    names = ("九宫重排",)
    title = Message("Lanqiao Cup: Rearranging Nine Squares")
    layout = Layout(NineTiles("start", "."), NineTiles("goal", "."))


class LeetCode773(PuzzleJudge):
    id, numbers, names = "lc-773", ("LeetCode 773",), ("Sliding Puzzle", "滑动谜题")
    title = Message("LeetCode 773 Sliding Puzzle")
    layout = Layout(MethodArguments("slidingPuzzle", board="int[][]"))
    shape, goal = (2, 3), in_order(6)

    def read(self, reader: Reader) -> Job[list[Puzzle]]:
        return read_verbatim(reader, super().read)

    def problem(self, reader: Reader, record: Record) -> Puzzle:
        rows, offset = record["board"]
        if list(map(len, rows)) != [3, 3]:
            raise reader.error(self.only_shape, offset)
        return Puzzle(checked(reader.text, [Tile(tile, offset) for tile in chain(*rows)], 6), self.goal, cols=3)

    def record(self, problem: Puzzle) -> Record:
        return {"board": [problem.tiles[:3], problem.tiles[3:]]}

    def example(self) -> str:
        return "board = [[4,3,0],[2,1,5]]"
