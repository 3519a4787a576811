"""Judges' formats for mazes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from bfsgui.formats.base import Technique
from bfsgui.formats.layout import CellList, Layout, Numbers, Rows
from bfsgui.formats.notation import MoveList, move_letter
from bfsgui.formats.printing import line, print_numbers
from bfsgui.formats.reader import Reader
from bfsgui.jobs import finish
from bfsgui.messages import Message
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.formats.base import Marks
from bfsgui.problems.grid.formats.judge import CellRoute, GridJudge, Limits, Prints, route_letters
from bfsgui.problems.grid.rules import Rules
from bfsgui.problems.grid.search import GridSolution, solve_grid
from bfsgui.search.arrays import Bytes, bands
from bfsgui.search.steps import steps_from


class NowcoderNC50041(GridJudge):
    id = "nowcoder-nc50041"
    resources = 1, 32
    numbers = ("Nowcoder NC50041",)
    names = ("kotori和迷宫",)
    title = Message("Nowcoder NC50041 Kotori and the Maze")
    layout = Layout(Numbers("n m"), Rows(".*ke"))
    limits = Limits(rows=(1, 30), cols=(1, 30), goals=(0, 899))
    rules = Rules(steps_from("RLDU"), exit_ends_walk=True)
    goals = Marks.ANY
    prints = Prints.EXITS

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        yield line(-1) if solution.distance is None else line(solution.goals_reached, solution.distance)


class CornerToCorner(GridJudge):
    starts = goals = Marks.CORNER
    solvable = True


class AcWing844(CornerToCorner):
    id = "acwing-844"
    resources = 1, 64
    numbers = ("AcWing 844",)
    names = ("走迷宫",)
    title = Message("AcWing 844 Walk the Maze")
    layout = Layout(Numbers("n m"), Rows("01", spaced=True))
    limits = Limits(rows=(1, 100), cols=(1, 100))


class LanqiaoMaze(CornerToCorner):
    id = "lanqiao-maze"
    numbers = ("Lanqiao 602",)
    names = ("迷宫",)
    title = Message("Lanqiao Cup: Maze")
    layout = Layout(Rows("01", size=None))
    limits = Limits(rows=(30, 30), cols=(50, 50))
    rules = Rules(steps_from("DLRU"))  # the first route in this order is the alphabetically first
    prints = Prints.ROUTE
    notation = MoveList(move_letter, first_only=True)
    guessed = False

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        if solution.problem.rules.steps != self.rules.steps:
            solution = finish(solve_grid(replace(solution.problem, rules=self.rules), whole=False))
        yield route_letters(solution) + b"\n" if solution.route else line(-1)


class AcWing1076(CornerToCorner):
    id = "acwing-1076"
    resources = 1, 64
    numbers = ("AcWing 1076",)
    names = ("迷宫问题",)
    title = Message("AcWing 1076 Maze Problem")
    layout = Layout(Numbers("n"), Rows("01", spaced=True, size=("n", "n")))
    limits = Limits(rows=(1, 1000), cols=(1, 1000))
    prints = Prints.ROUTE
    notation = CellRoute("%d %d")

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        if solution.route is None:
            yield line(-1)
            return
        for band in bands(len(solution.route.cells), 16):
            yield print_numbers(np.column_stack(np.divmod(solution.route.cells[band], solution.problem.cols)), 2)


class Poj3984(CornerToCorner):
    id = "poj-3984"
    resources = 1, 64
    numbers = ("POJ 3984",)
    names = ("迷宫问题",)
    title = Message("POJ 3984 Maze Problem")
    layout = Layout(Rows("01", spaced=True, size=(5, 5)))
    limits = Limits(rows=(5, 5), cols=(5, 5), one_route=True)
    prints = Prints.ROUTE
    notation = CellRoute("(%d, %d)")
    guessed = False

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        yield b"".join(b"(%d, %d)\n" % cell for cell in solution.states()) or line(-1)


class LuoguP1746(GridJudge):
    id = "luogu-p1746"
    resources = 1, 125
    numbers = ("Luogu P1746",)
    names = ("离开中山路",)
    title = Message("Luogu P1746 Leaving Zhongshan Road")
    layout = Layout(Numbers("n"), Rows("01", size=("n", "n")), Numbers("r1 c1 r2 c2"))
    limits = Limits(rows=(1, 1000), cols=(1, 1000))
    solvable = True


class AtCoderABC007C(GridJudge):
    id = "atcoder-abc007c"
    resources = 2, 256
    takes_any_spacing = True
    numbers = ("AtCoder ABC007",)
    names = ("幅優先探索", "C - 幅優先探索")
    title = Message("AtCoder ABC007 C Breadth-First Search")
    layout = Layout(Numbers("n m"), Numbers("r1 c1"), Numbers("r2 c2"), Rows(".#"))
    limits = Limits(rows=(1, 50), cols=(1, 50), walled_border=True, distinct_ends=True)
    solvable = True


class Cses1193(GridJudge):
    id = "cses-1193"
    resources = 1, 512
    numbers = ("CSES 1193",)
    names = ("Labyrinth",)
    title = Message("CSES 1193 Labyrinth")
    layout = Layout(Numbers("n m"), Rows(".#AB"))
    limits = Limits(rows=(1, 1000), cols=(1, 1000))
    prints = Prints.ROUTE
    notation = MoveList(move_letter, head="YES ([0-9]{1,9})")
    no_answer = "NO"

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        yield b"YES\n" + line(solution.distance) + route_letters(solution) + b"\n" if solution.route else b"NO\n"


class AcWing173(GridJudge):
    technique = Technique.SOURCES
    id = "acwing-173"
    resources = 1, 64
    numbers = ("AcWing 173",)
    names = ("矩阵距离",)
    title = Message("AcWing 173 Matrix Distance")
    layout = Layout(Numbers("n m"), Rows("01"))
    limits = Limits(rows=(1, 1000), cols=(1, 1000), starts=(1, 1_000_000), goals=(0, 0))
    starts, goals = Marks.ANY, Marks.UNSAID
    has_walls = False
    prints = Prints.MATRIX

    def drawn_code(self, mark: str) -> int | None:
        return 1 if mark == "starts" else None

    def cells_of(self, grid: Grid) -> Bytes:
        cells = np.zeros(grid.walls.shape, np.uint8)
        cells.flat[grid.starts] = 1
        return cells

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        return solution.print_distances()

    def lookalikes(self, reader: Reader, problem: Grid) -> list[str]:
        return ["grid"]


class LuoguP1332(GridJudge):
    technique = Technique.SOURCES
    id = "luogu-p1332"
    resources = 1, 125
    numbers = ("Luogu P1332",)
    names = ("血色先锋队",)
    title = Message("Luogu P1332 Scarlet Vanguard")
    layout = Layout(Numbers("n m a b"), CellList("starts", "a"), CellList("goals", "b"))
    limits = Limits(rows=(1, 500), cols=(1, 500), starts=(1, 100_000), goals=(1, 100_000))
    starts = goals = Marks.SOME
    prints = Prints.QUERIES

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        yield print_numbers(solution.goal_distances(), 1)
