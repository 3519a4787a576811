"""Inputs for the knight and the mazes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from bfsgui.checking.drafts import (
    EXAMPLE,
    LARGEST,
    NO_ROUTE,
    ONE_MOVE,
    START_ON_GOAL,
    Batch,
    Brief,
    Drafter,
    Edge,
    Reduction,
    Shortcut,
    ready,
)
from bfsgui.checking.slips import Model, Repair, Slip, Values
from bfsgui.checking.terrain import Search, Terrain, by_site, is_small
from bfsgui.formats.base import Span
from bfsgui.formats.layout import Rows
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.problems.grid import reductions
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.digging import make_solvable
from bfsgui.problems.grid.edits import with_walls
from bfsgui.problems.grid.formats.judge import CellRoute, GridJudge, Prints
from bfsgui.problems.grid.generators import Method, Recipe, generate, generate_walls
from bfsgui.problems.grid.shortcuts import grid_shortcuts
from bfsgui.problems.grid.slips import OpenSearch, cell_repairs, grid_models
from bfsgui.search.arrays import Bools, Ints
from bfsgui.search.solution import Solution
from bfsgui.search.steps import Cell

_SHAPES = [
    (Message("One cell"), 1, 1),
    (Message("One row"), 1, 6),
    (Message("One column"), 6, 1),
    (Message("Two by two"), 2, 2),
    (Message("Tall board"), 7, 4),
    (Message("Wide board"), 4, 7),
]
_SAMPLE_SIDE = 8
_PRACTICE_SHAPES = {True: ((15, 15), (27, 27), (43, 43)), False: ((4, 5), (5, 7), (7, 9))}  # by whether it is a maze


class GridDrafter(Drafter[Grid]):
    judge: GridJudge

    def __init__(self, judge: GridJudge) -> None:
        super().__init__(judge)
        self.limits, self.square, self.has_walls, self.rules = judge.limits, judge.square, judge.has_walls, judge.rules

    def right_values(self, problem: Grid) -> Job[Values]:
        return OpenSearch.of(problem).values(self.judge.prints)

    def models(self, problem: Grid, source: str) -> Iterator[Model[Grid]]:
        yield from grid_models(self.judge)
        yield from self.miscounts(kept=int(self.judge.prints is Prints.EXITS))

    def practice(self, like: Grid, chance: Random, brief: Brief) -> Job[Grid | None]:
        """A maze from corner to corner, or else scattered walls and ends. A goal would cover its cell's number."""
        is_maze = not (brief.is_written_in or like.rules.jumps)
        rows, cols = like.walls.shape if brief.size is None else _PRACTICE_SHAPES[is_maze][brief.size]
        ends = (
            [0, rows * cols - 1] if is_maze else [chance.randrange(rows * cols) for _ in range(2 - brief.is_written_in)]
        )
        blank = Grid(np.zeros((rows, cols), np.bool_), positions(ends[:1]), positions(ends[1:]), like.rules)
        method = (Method.PRIM if brief.difficulty < 0.3 else Method.BACKTRACKER) if is_maze else Method.RANDOM
        density = 25 * bool(like.walls.any() or not like.rules.jumps)
        return (yield from generate(Recipe(method, rows, cols, chance.getrandbits(32), 0, density, is_maze), blank))

    def has_answer(self, solution: Solution[Grid, Any]) -> bool:
        return bool(solution.distance or not len(solution.problem.goals))

    def terrain(self, problem: Grid) -> Terrain | None:
        judge, shape = self.judge, problem.walls.shape
        if not is_small(shape):
            return None
        walls = frozenset(site for site, is_wall in by_site(problem.walls, bool).items() if is_wall)
        floor = {site: site for site in np.ndindex(shape) if site not in walls}
        search = Search.of(judge.family.space(problem), floor, judge.needs_every_distance)
        is_drawn = any(isinstance(part, Rows) for part in judge.layout.parts)
        symbols = by_site(judge.cells_of(problem), judge.alphabet.__getitem__) if is_drawn else {}
        return Terrain(shape, search, self.rules.origin, self.rules.steps, symbols, walls)

    def repairs(self) -> dict[Slip, Repair]:
        return cell_repairs(self.judge.notation) if isinstance(self.judge.notation, CellRoute) else {}

    def edges(self) -> Iterator[Edge[Grid]]:
        yield EXAMPLE, self._scattered(Random(1), self._shape(5, 6), Method.RANDOM, 3, density=20)
        for name, rows, cols in _SHAPES:
            if self._shape(rows, cols) == (rows, cols):
                yield name, _across(_open(rows, cols))
        yield from self._small_edges()
        yield from self._large_edges()

    def _small_edges(self) -> Iterator[Edge[Grid]]:
        floor = _open(*self._shape(7, 7))
        yield Message("Open board"), _across(floor)
        yield Message("From the far corner"), _across(floor, backwards=True)
        yield START_ON_GOAL, _board(floor, (2, 2), (2, 2))
        yield Message("Start in the middle"), _board(_open(*self._shape(3, 3)), (1, 1), (0, 0))
        for down, right in self.rules.steps:
            yield ONE_MOVE, _board(floor, (2, 2), (2 + down, 2 + right))
        if self.has_walls and not self.judge.solvable:
            yield NO_ROUTE, _across(~floor)
        if self.rules.exit_ends_walk:
            yield Message("No exit"), _board(floor, (0, 0))
            yield Message("An exit behind an exit"), _board(_open(1, 5), (0, 0), (0, 2), (0, 4))
            yield Message("An exit behind an exit"), _board(floor, (0, 0), (0, 1), (1, 0), (3, 3))
        if self.has_walls:
            yield Message("Winding route"), _across(_snake(*floor.shape))
            yield Message("Winding route"), _across(_snake(*floor.shape[::-1]).T)

    def _large_edges(self) -> Iterator[Edge[Grid]]:
        rows, cols = largest = self.limits.rows[1], self.limits.cols[1]
        thin = 3 if self.limits.walled_border or (self.rules.jumps and self.judge.solvable) else 1
        for name, shape in (Message("The widest board"), (thin, cols)), (Message("The tallest board"), (rows, thin)):
            if self._shape(*shape) == shape:
                yield name, _across(_open(*shape))
        yield LARGEST, _across(_open(*largest))
        yield LARGEST, _across(_open(*largest), backwards=True)
        if self.has_walls:
            yield Message("The largest maze"), self._scattered(Random(0), largest, Method.BACKTRACKER, 1)
            yield Message("The longest route"), _across(_snake(*largest))
        if max(self.limits.starts[1], self.limits.goals[1]) > 1:
            yield Message("The most starts and goals"), self._scattered(Random(0), largest, Method.RANDOM, None, 0)

    def random(self, chance: Random, level: float) -> Job[Batch[Grid]]:
        def side(span: Span) -> int:
            top = min(span[1], int(3 + 10 * level + span[1] ** (level**2.5)))
            return chance.randint(max(1, int(top * level**2)), top)

        shape = self._shape(side(self.limits.rows), side(self.limits.cols))
        method = chance.choice([Method.RANDOM, Method.RANDOM, chance.choice(list(Method))])
        marks = chance.randint(1, chance.choice([3, max(shape)]))
        return self._scattered(chance, shape, method, marks, chance.randint(5, 60 if self.rules.jumps else 45))

    def shortcuts(self) -> list[Shortcut[Grid]]:
        return grid_shortcuts(self.judge)

    def tricky(self, chance: Random, level: float, like: Batch[Grid] | None) -> Job[Batch[Grid]]:
        """Winding corridors with loops, where the first route found is seldom the shortest."""
        if like and self.has_walls:
            walls = like[0].walls.copy()
            walls.flat[chance.choices(range(walls.size), k=chance.randint(1, 4))] ^= True
            return (with_walls(like[0], walls),)
        (grid,) = yield from self.random(chance, level)
        if not self.has_walls or self.rules.jumps or min(grid.walls.shape) < 7:
            return (grid,)
        recipe = Recipe(Method.BACKTRACKER, grid.rows, grid.cols, chance.getrandbits(32), chance.choice([8, 15, 30]))
        return (with_walls(grid, (yield from generate_walls(recipe)).copy()),)

    def mend(self, batch: Batch[Grid]) -> Job[Batch[Grid]]:
        """Gives a draft the judge's marks and, where they are promised, a border and a route."""
        (grid,) = batch
        border = self.limits.walled_border
        if border:
            if min(grid.rows, grid.cols) < 3:
                return ()
            grid = reductions.keep(grid, np.arange(1, grid.rows - 1), np.arange(1, grid.cols - 1))
        try:
            grid = self.judge.adapt(replace(grid, goals=grid.goals[: self.limits.goals[1]]))
        except InputError:  # no room for both a start and a goal
            return ()
        if self.judge.prints is not Prints.QUERIES:  # only there are marks listed; drawn ones come in reading order
            grid = replace(grid, starts=np.sort(grid.starts), goals=np.sort(grid.goals))
        yield 0.0
        if self.judge.solvable:
            grid = yield from make_solvable(grid)
        if border:
            starts, goals = ([(r + 1, c + 1) for r, c in map(grid.cell, marks)] for marks in (grid.starts, grid.goals))
            grid = Grid.of(np.pad(grid.walls, 1, constant_values=True), starts, goals, grid.rules)
        return (grid,)

    def reductions(self) -> list[Reduction[Grid]]:
        smaller = reductions.smaller_squares if self.square else reductions.smaller_boards
        resizing = [] if self.limits.rows[0] == self.limits.rows[1] else [reductions.tiny_boards, smaller]
        return [*resizing, reductions.fewer_marks, reductions.fewer_walls, reductions.earlier_marks]

    def weight(self, batch: Batch[Grid]) -> tuple[int, ...]:
        grid = batch[0]
        marks = np.concatenate([grid.starts, grid.goals])
        return grid.walls.size, len(marks), int(np.count_nonzero(grid.walls)), int(marks.sum(dtype=np.int64))

    def is_large(self, batch: Batch[Grid]) -> bool:
        return max(batch[0].rows, batch[0].cols) > max(_SAMPLE_SIDE, self.limits.rows[0], self.limits.cols[0])

    def _shape(self, rows: int, cols: int) -> tuple[int, int]:
        """The nearest that the judge allows."""
        rows = min(max(rows, self.limits.rows[0]), self.limits.rows[1])
        return rows, rows if self.square else min(max(cols, self.limits.cols[0]), self.limits.cols[1])

    def _scattered(
        self, chance: Random, shape: tuple[int, int], method: Method, marks: int | None, density: int = 30
    ) -> Job[Batch[Grid]]:
        """With up to `marks` starts and as many goals, or for None as many as the judge allows."""
        dice = np.random.PCG64(chance.getrandbits(32))
        walls = yield from generate_walls(
            Recipe(method, *shape, chance.getrandbits(32), chance.choice([0, 15]), density)
        )

        def places(span: Span) -> Ints:
            count = min(span[1], marks or walls.size)
            if 2 * count > walls.size and marks is None:
                return np.arange(walls.size - count, walls.size, dtype=np.int32)
            taken = np.zeros(walls.size, np.bool_)
            taken[dice.random_raw(count) % np.uint64(walls.size)] = True
            while marks is None and (missing := count - int(np.count_nonzero(taken))):
                taken[dice.random_raw(missing) % np.uint64(walls.size)] = True
            found = np.flatnonzero(taken).astype(np.int32)
            return found[np.argsort(dice.random_raw(len(found)))]

        starts = places(self.limits.starts)
        yield 1.0
        return (Grid(walls, starts, places(self.limits.goals)),)


def _open(rows: int, cols: int) -> Bools:
    return np.zeros((rows, cols), np.bool_)


def _snake(rows: int, cols: int) -> Bools:
    walls = _open(rows, cols)
    walls[1:-1:4, :-1] = walls[3:-1:4, 1:] = True
    return walls


def _board(walls: Bools, start: Cell, *goals: Cell) -> Job[Batch[Grid]]:
    return ready(Grid.of(walls, [start], goals))


def _across(walls: Bools, backwards: bool = False) -> Job[Batch[Grid]]:
    first, last = positions([0]), positions([walls.size - 1])
    return ready(Grid(walls, last, first) if backwards else Grid(walls, first, last))


DRAFTER = GridDrafter
