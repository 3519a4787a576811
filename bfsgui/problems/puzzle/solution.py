"""What is known of a puzzle's answer."""

import threading
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, starmap

import numpy as np

from bfsgui.problems.arrays import Ints
from bfsgui.problems.puzzle.board import Puzzle, Route, Slide, Tiles
from bfsgui.problems.puzzle.table import Table


@dataclass(frozen=True, eq=False)
class PuzzleSolution:
    problem: Puzzle
    boards: tuple[Tiles, ...]  # from the start to the goal; none when there is no solution
    table: Table | None
    optimal: bool  # proven shortest, or proven to have no solution
    lower_bound: int  # no solution is shorter; 0 when there is none
    visited: int  # the table's boards, or the states of all searches so far

    @property
    def distance(self) -> int | None:
        return len(self.boards) - 1 if self.boards else None

    @property
    def layer_sizes(self) -> Ints:
        return self.table.layer_sizes if self.table else np.zeros(0, np.int32)

    @cached_property
    def slides(self) -> list[Slide]:
        return list(starmap(self.problem.slide_between, pairwise(self.boards)))

    def move_names(self) -> list[str]:
        return [str(slide.name) for slide in self.slides]


class Findings:
    """The shortest route and the highest lower bound that searches on any thread have found."""

    def __init__(self, puzzle: Puzzle, route: Route, lower_bound: int, visited: int = 0) -> None:
        self.puzzle, self.route, self.lower_bound, self.visited = puzzle, route, lower_bound, visited
        self._lock = threading.Lock()

    @property
    def moves(self) -> int:
        return len(self.route) - 1

    def proven(self) -> bool:
        return self.moves == self.lower_bound

    def add(self, route: Route, visited: int, lower_bound: int = 0) -> None:
        """An empty route is none."""
        with self._lock:
            if route and (not self.route or len(route) < len(self.route)):
                self.route = route
            self.lower_bound = max(self.lower_bound, lower_bound)
            self.visited += visited

    def solution(self) -> PuzzleSolution:
        boards = self.puzzle.boards_along(self.route)
        return PuzzleSolution(self.puzzle, boards, None, self.proven(), self.lower_bound, self.visited)
