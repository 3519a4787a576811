"""Solving and scrambling sliding puzzles."""

import random
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, starmap

from bfsgui.jobs import Job
from bfsgui.problems.arrays import Ints
from bfsgui.problems.puzzle.board import Puzzle, Slide, Tiles
from bfsgui.problems.puzzle.table import Table, table_for


@dataclass(frozen=True, eq=False)
class PuzzleSolution:
    problem: Puzzle
    boards: tuple[Tiles, ...]  # from the start to the goal; none when there is no solution
    table: Table

    optimal = True

    @property
    def distance(self) -> int | None:
        return len(self.boards) - 1 if self.boards else None

    @property
    def visited(self) -> int:
        return len(self.table.boards)

    @property
    def layer_sizes(self) -> Ints:
        return self.table.layer_sizes

    @cached_property
    def slides(self) -> list[Slide]:
        return list(starmap(self.problem.slide_between, pairwise(self.boards)))

    def move_names(self) -> list[str]:
        return [str(slide.name) for slide in self.slides]


def solve_puzzle(puzzle: Puzzle) -> Job[PuzzleSolution]:
    """Descending the table in neighbour order gives the route that a search from the start would."""
    table = yield from table_for(puzzle)
    if not puzzle.solvable:
        return PuzzleSolution(puzzle, (), table)
    boards = [puzzle.tiles]
    for distance in reversed(range(table.distance(puzzle.tiles))):
        neighbours = (puzzle.after(boards[-1], step) for step in puzzle.steps)
        boards.append(next(tiles for tiles in neighbours if tiles and table.distance(tiles) == distance))
    return PuzzleSolution(puzzle, tuple(boards), table)


def scramble(puzzle: Puzzle, chance: random.Random, distance: int | None = None) -> Job[Puzzle]:
    """Any solvable board but the goal, or one at exactly `distance`, or as far as boards get."""
    table = yield from table_for(puzzle)
    deepest = len(table.layer_sizes) - 1
    places = range(1, len(table.boards)) if distance is None else table.layer(min(distance, deepest))
    return puzzle.with_tiles(table.board(chance.choice(places)))
