"""Inputs and classic mistakes for the exercises on maps."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations, product
from math import isqrt
from random import Random
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike

from bfsgui.checking.drafts import LARGEST, Batch, halves, spans
from bfsgui.checking.exercise_drafts import (
    EIGHT_FOR_FOUR,
    FOUR_FOR_EIGHT,
    PLAIN_QUEUE,
    STATE_FORGOTTEN,
    TIE_ALLOWED,
    ExerciseDrafter,
    Mistake,
)
from bfsgui.checking.terrain import Search, Terrain, by_site, is_small
from bfsgui.formats.base import Technique
from bfsgui.formats.layout import Rows
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.maps.board import ONE, Look, Map
from bfsgui.problems.maps.rules import MapRules, MapSweep
from bfsgui.problems.maps.space import MapSpace
from bfsgui.search.arrays import Ints
from bfsgui.search.coded import NEVER, NO_INTS, Shifts
from bfsgui.search.solution import Solution
from bfsgui.search.space import Blocked
from bfsgui.search.steps import EIGHT, FOUR, Step
from bfsgui.search.sweep import sweep

_MOST_TIES = 25  # that are added to a board, until one matters


def _forget_state(space: MapSpace) -> None:
    space.ranks = np.ones(space.layers, np.int32)


def _allow_ties(space: MapSpace) -> None:
    space.deadlines = np.minimum(space.deadlines, NEVER - 1) + 1


def _in_queue_order(steps: tuple[Step, ...], improves: bool, board: Map) -> Job[Solution[Map, Any]]:
    """Each state is taken once, first in first out. With `improves`, its cost may fall until then."""
    solution = yield from sweep(board, space := board.rules.space(board))
    moves, costs = [board.rules.steps.index(step) for step in steps], dict.fromkeys(queue := space.starts(), 0)
    for place, state in enumerate(queue):
        for move in moves:
            if isinstance(near := space.step(state, move), Blocked):
                continue
            cost = costs[state] + space.cost(state, move)
            queue += [near] * (near not in costs)
            costs[near] = min(costs.get(near, cost), cost if improves else NEVER)
        if place % 1024 == 0:
            yield 0.0
    solution.distance = min((cost for state, cost in costs.items() if space.is_goal(state)), default=None)
    return solution


def _with_a_tie(board: Map, solution: MapSweep, chance: Random) -> Job[Map]:
    """With a hazard that reaches a cell of the route just when the walker does."""
    space, rules, route = cast(MapSpace, solution.space), board.rules, solution.routes[0].states
    if rules.markers:
        time = chance.randint(min(2, len(route)), max(2, len(route) - 1))
        place = space.locate(route[min(time, len(route)) - 1])
        return cast(
            Map,
            rules.fitted(replace(board, spots=np.vstack([board.spots, [place.row, place.col, time]], dtype=np.int32))),
        )
    space.deadlines = NO_INTS
    depths = (yield from sweep(board, space, start=route[-1] % space.count)).depths
    places = np.argwhere((depths == len(route) - 1).reshape(board.cells.shape) & board.having(Look.FLOOR))
    return board.changed(tuple(chance.choice(places)), rules.code(rules.hazard)) if len(places) else board


def _without_lines(board: Map, axes: tuple[int, ...], span: slice) -> Map:
    """Markers move up with what is left, and stay on the board."""
    cells, spots = board.cells, board.spots.copy()
    for axis in axes:
        cells = np.delete(cells, span, axis)
        if axis:
            along = spots[:, axis - 1]
            last = cells.shape[axis] - 1 + board.rules.on_corners
            along[:] = np.minimum(along - np.clip(along - span.start, 0, span.stop - span.start), last)
    return replace(board, cells=cells, spots=spots)


class MapDrafter(ExerciseDrafter[Map]):
    judge: MapRules

    def mistakes(self) -> Iterator[Mistake[Map]]:
        rules, space = self.judge, self.judge.space(self.sample)
        if rules.steps == EIGHT:
            yield Mistake(FOUR_FOR_EIGHT, self.spoilt(steps=FOUR), Message("Four directions for eight"))
        elif rules.steps == FOUR and space.floods and rules.pieces[0].look is not Look.ROOM:
            yield Mistake(EIGHT_FOR_FOUR, self.spoilt(steps=EIGHT))
        # What these two find depends on the order of the moves.
        for index, steps in enumerate(permutations(rules.steps) if len(rules.steps) == 4 else ()):
            if rules.technique is Technique.STATE and space.layers > 1 and isinstance(space.successors, Shifts):
                name = None if index else Message("A table of cells alone")
                yield Mistake(STATE_FORGOTTEN, self.spoilt(_forget_state, steps=steps), name)
            for improves in (False, True) if rules.technique is Technique.COSTS else ():
                name = None if index or improves else Message("A plain queue")
                yield Mistake(PLAIN_QUEUE, partial(_in_queue_order, steps, improves), name)
        if rules.hazard:
            yield Mistake(TIE_ALLOWED, self.spoilt(_allow_ties), Message("A tie allowed"))
        yield from super().mistakes()

    def terrain(self, problem: Map) -> Terrain | None:
        rules, shape = self.judge, self.judge.points(problem).shape[1:]
        if rules.has_floors or not is_small(shape):
            return None
        space, cells = rules.space(problem), problem.cells[0]
        walls = frozenset(site for site, solid in by_site(cells, lambda code: rules.piece(code).solid).items() if solid)
        search = None
        if rules.technique in (Technique.MAZES, Technique.SOURCES) and not (space.layers > 1 or rules.fields):
            floor = {code: site for code, site in enumerate(np.ndindex(shape)) if site not in walls}
            search = Search.of(space, floor, needs_all=False)
        is_drawn = (
            rules.symbols
            and not rules.on_corners
            and (rules.arguments or any(isinstance(part, Rows) for part in rules.layout.parts))
        )
        symbols = by_site(cells, rules.symbols.__getitem__) if is_drawn else {}
        return Terrain(shape, search, rules.origin, rules.steps, symbols, walls)

    def _board(self, rows: int, cols: int, pattern: Callable[[Ints, Ints], ArrayLike] | None, seed: int = 0) -> Map:
        """The first two pieces in a pattern, or else random ones."""
        rules, chance = self.judge, Random(seed)
        cols = rows if rules.square else min(cols, max(1, rules.most_cells // rows))
        shape = min(rows, cols) if rules.has_floors else 1, rows, cols
        cells = rules.random_cells(chance, shape)
        if pattern:
            second = pattern(*np.indices(shape[1:], np.int32))
            cells = np.broadcast_to(np.asarray(second, cells.dtype) * (len(rules.symbols) != 1), shape)
        return rules.furnished(cells, chance, 1.0 if rows * cols > 99 else 0.0, far=True)

    def extremes(self) -> Iterator[tuple[Message, Callable[[], Map]]]:
        low, high = self.judge.sides
        side, middle = min(high, isqrt(self.judge.most_cells)), min(high, max(low, 7))
        patterns: list[Callable[[Ints, Ints], ArrayLike]] = [
            lambda r, c: 0,
            lambda r, c: 1,
            lambda r, c: (r % 2 == 1) & (c != np.where(r % 4 == 1, c.max(), 0)),
        ]
        shapes = {
            Message("The smallest board"): (low, low),
            Message("One row"): (low, middle),
            Message("One column"): (middle, low),
        }
        for (name, shape), pattern in product(shapes.items(), [*patterns[:2], None]):
            yield name, partial(self._board, *shape, pattern)
        yield Message("Winding route"), partial(self._board, middle, middle, patterns[2])
        for name, shape in (Message("The widest board"), (low, high)), (Message("The tallest board"), (high, low)):
            yield name, partial(self._board, *shape, patterns[0])
        for seed, pattern in enumerate([*patterns, None, None]):
            yield LARGEST, partial(self._board, side, side, pattern, seed)

    def mended(self, problem: Map) -> Map:
        return self.judge.fitted(self.judge.mended(problem))

    def tricky(self, chance: Random, level: float, like: Batch[Map] | None) -> Job[Batch[Map]]:
        board, *others = yield from super().tricky(chance, level, like)
        lenient = self.spoilt(_allow_ties)
        for _ in range(_MOST_TIES if self.judge.hazard else 0):
            solution = yield from self.judge.solved(board)
            if not solution.distance or solution.distance != (yield from lenient(board)).distance:
                break
            board = yield from _with_a_tie(board, solution, chance)
        return (board, *others)

    def nudged(self, problem: Map, chance: Random) -> Map:
        cells, spots = problem.cells.copy(), problem.spots.copy()
        for _ in range(chance.randint(1, 3)):
            swapped = chance.choices(range(cells.size), k=2)
            cells.flat[swapped] = cells.flat[swapped[::-1]]
        for marker in self.judge.markers:
            spots[chance.randrange(len(spots)), 2] += chance.choice([-1, 1])
            spots[:, 2] = spots[:, 2].clip(*marker.values)
        return replace(problem, cells=cells, spots=spots)

    def size(self, problem: Map) -> tuple[int, ...]:
        marks = int(np.count_nonzero(problem.cells))
        return problem.cells.size, len(problem.spots), marks, sum(problem.numbers), int(problem.spots.sum())

    def smaller(self, problem: Map) -> Iterator[Map]:
        rules, shape = self.judge, problem.cells.shape
        for span in spans(len(problem.spots)) if any(marker.copies != ONE for marker in rules.markers) else ():
            yield replace(problem, spots=np.delete(problem.spots, span, 0))
        for axes in [(0,), *([(1, 2)] if rules.square else [(1,), (2,)])]:
            least = rules.sides[0] if axes[0] else 1
            dropped = (span for span in spans(shape[axes[0]]) if shape[axes[0]] - (span.stop - span.start) >= least)
            yield from (_without_lines(problem, axes, span) for span in dropped)
        common = np.flatnonzero(
            (problem.cells > 0) & ~problem.having(*(p.look for p in rules.pieces if p.copies == ONE))
        )
        for span in spans(len(common)):
            yield problem.changed(np.unravel_index(common[span], shape), 0)
        for index, number in enumerate(problem.numbers):
            for less in halves(number):
                yield replace(problem, numbers=(*problem.numbers[:index], number - less, *problem.numbers[index + 1 :]))


DRAFTER = MapDrafter
