"""Inputs for the eight-puzzle."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bfsgui.checking.drafts import (
    EXAMPLE,
    GREEDY,
    NO_ROUTE,
    NO_SEARCH,
    ONE_MOVE,
    START_ON_GOAL,
    Batch,
    Brief,
    Drafter,
    Edge,
    Reduction,
    Shortcut,
    fewer_cases,
    ready,
)
from bfsgui.checking.slips import Model
from bfsgui.jobs import Job, finish, in_one_step
from bfsgui.messages import Message
from bfsgui.problems.puzzle.board import Puzzle, Tiles, in_order, inversions, swapped
from bfsgui.problems.puzzle.formats.judges import EightPuzzle, LeetCode773
from bfsgui.problems.puzzle.search import scramble, solve_puzzle
from bfsgui.problems.puzzle.slips import puzzle_models

_DEEPEST = 31
_TRIES_A_DEPTH = 6


class PuzzleDrafter(Drafter[Puzzle]):
    def __init__(self, judge: EightPuzzle | LeetCode773) -> None:
        super().__init__(judge)
        self._cells, self._deepest = (9, _DEEPEST) if isinstance(judge, EightPuzzle) else (6, 21)

    def models(self, problem: Puzzle, source: str) -> Iterator[Model[Puzzle]]:
        yield from (
            puzzle_models(self.judge, source)
            if isinstance(self.judge, EightPuzzle)
            else super().models(problem, source)
        )
        yield from self.miscounts() if isinstance(self.judge, EightPuzzle) else ()

    def practice(self, like: Puzzle, chance: Random, brief: Brief) -> Job[Puzzle | None]:
        """A few slides from the goal, on the same tray."""
        trail = [like.goal]
        for _ in range(chance.randint(4, 7) + 4 * (2 if brief.size is None else brief.size)):
            onward = (like.after(trail[-1], step) for step in like.steps)
            trail.append(chance.choice([tiles for tiles in onward if tiles and tiles not in trail] or trail[-1:]))
            yield 0.0
        return replace(like, tiles=trail[-1])

    def edges(self) -> Iterator[Edge[Puzzle]]:
        solved, chance = self._solved(in_order(self._cells)), Random(0)
        yield EXAMPLE, _scrambled(solved, chance, 4)
        yield START_ON_GOAL, ready(solved)
        for step in solved.steps:
            if tiles := solved.after(solved.goal, step):
                yield ONE_MOVE, ready(solved.with_tiles(tiles))
        for place in range(self._cells):
            # The tiles keep their reading order, which a blank that wraps round the edge solves too quickly.
            tiles_in_order = [tile for tile in solved.goal if tile]
            tiles = (*tiles_in_order[:place], 0, *tiles_in_order[place:])
            yield Message("The blank in each place"), ready(solved.with_tiles(tiles))
        yield NO_ROUTE, ready(_spoilt(solved))
        yield (
            Message("The same case twice"),
            _joined(_scrambled(solved, Random(1), 5), _scrambled(solved, Random(1), 5)),
        )
        several = (_scrambled(solved, chance, distance) for distance in range(3, 20, 2))
        yield Message("The most cases"), _joined(ready(_spoilt(solved)), *several)
        for _ in range(2):
            yield Message("The hardest board"), _scrambled(solved, chance, self._deepest)

    def random(self, chance: Random, level: float) -> Job[Batch[Puzzle]]:
        solved = self._solved(tuple(chance.sample(range(self._cells), self._cells)))
        (puzzle,) = yield from _scrambled(
            solved, chance, min(self._deepest, chance.randint(2, 5) + int(7 * level + 21 * level**10))
        )
        # A board with no solution costs a program its longest search, so there are few.
        return (_spoilt(puzzle) if not self.judge.solvable and chance.random() < 0.03 else puzzle,)

    def shortcuts(self) -> list[Shortcut[Puzzle]]:
        def unlike(guess: Callable[[Puzzle], int | None], puzzle: Puzzle) -> Job[bool]:
            return guess(puzzle) != (yield from solve_puzzle(puzzle)).distance

        if self.judge.any_length:
            return [Shortcut(GREEDY, lambda puzzle: in_one_step(lambda: _greedy(puzzle) is None))]
        return [Shortcut(NO_SEARCH, partial(unlike, _far)), Shortcut(GREEDY, partial(unlike, _greedy))]

    def tricky(self, chance: Random, level: float, like: Batch[Puzzle] | None) -> Job[Batch[Puzzle]]:
        return _scrambled(
            self._solved(tuple(chance.sample(range(self._cells), self._cells))),
            chance,
            min(self._deepest, round(6 + 24 * level**2)),
        )

    def reductions(self) -> list[Reduction[Puzzle]]:
        return [_nearer_boards]

    def weight(self, batch: Batch[Puzzle]) -> tuple[int, ...]:
        puzzle = batch[0]
        distance = finish(solve_puzzle(puzzle)).distance
        misplaced = sum(tile != home for tile, home in zip(puzzle.tiles, puzzle.goal, strict=True))
        return len(batch), _DEEPEST + 1 if distance is None else distance, misplaced, inversions(puzzle.goal)

    def is_large(self, batch: Batch[Puzzle]) -> bool:
        return self.weight(batch)[1] > 6

    def _solved(self, goal: Tiles) -> Puzzle:
        """At the judge's own goal, if it has one."""
        puzzle: Puzzle = self.judge.adapt(Puzzle(goal, goal, cols=3))
        return puzzle.with_tiles(puzzle.goal)


def _far(puzzle: Puzzle) -> int:
    """The sum of the tiles' distances from their homes."""
    places = ((place, puzzle.goal.index(tile)) for place, tile in enumerate(puzzle.tiles) if tile)
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in places)


def _greedy(puzzle: Puzzle) -> int | None:
    for moves in range(_DEEPEST + 1):
        if puzzle.tiles == puzzle.goal:
            return moves
        nearby = filter(None, (puzzle.after(puzzle.tiles, step) for step in puzzle.steps))
        puzzle = min(map(puzzle.with_tiles, nearby), key=_far)
    return None


def _scrambled(puzzle: Puzzle, chance: Random, distance: int) -> Job[Batch[Puzzle]]:
    return ((yield from scramble(puzzle, chance, distance)),)


def _joined(*drafts: Job[Batch[Puzzle]]) -> Job[Batch[Puzzle]]:
    batch: Batch[Puzzle] = ()
    for draft in drafts:
        batch += yield from draft
    return batch


def _spoilt(puzzle: Puzzle) -> Puzzle:
    """Swapping two tiles flips the parity."""
    places = [place for place, tile in enumerate(puzzle.tiles) if tile]
    return puzzle.with_tiles(swapped(puzzle.tiles, *places[-2:]))


def _nearer_boards(batch: Batch[Puzzle]) -> Iterator[Batch[Puzzle]]:
    if len(batch) > 1:
        yield from fewer_cases(batch)
        return
    (puzzle,) = batch
    solved, chance = puzzle.with_tiles(puzzle.goal), Random(0)
    route = finish(solve_puzzle(puzzle)).boards
    yield from ((puzzle.with_tiles(tiles),) for tiles in reversed(route))
    for distance in range(1, len(route) - 1 if route else 8):
        yield from (finish(_scrambled(solved, chance, distance)) for _ in range(_TRIES_A_DEPTH))
    yield (_spoilt(solved),)
    names = {tile: name for name, tile in enumerate([0, *filter(None, puzzle.goal)])}
    yield (replace(puzzle, tiles=tuple(names[t] for t in puzzle.tiles), goal=tuple(names[t] for t in puzzle.goal)),)


DRAFTER = PuzzleDrafter
