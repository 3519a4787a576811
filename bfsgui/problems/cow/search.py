"""Breadth-first search of the number line, with and without pruning."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from bfsgui.jobs import Job, finish
from bfsgui.kernels import chase as kernel
from bfsgui.problems.arrays import BATCH, Ints, bands
from bfsgui.problems.cow.chase import MOVE_NAMES, Chase, fewest_moves, move_between
from bfsgui.problems.cow.routes import Run, runs_of


@dataclass(frozen=True)
class Pruning:
    no_negatives: bool = True
    step_only_below_cow: bool = True  # +1 only from x < cow
    no_far_doubling: bool = True  # ×2 only if 2x ≤ cow + 1

    def limits(self, chase: Chase) -> tuple[int, int, int]:
        """The lowest position, what +1 must start below, and where ×2 may land at most."""
        bound = 2 * max(chase.farmer, chase.cow)
        return (
            0 if self.no_negatives else -bound,
            chase.cow if self.step_only_below_cow else bound,
            chase.cow + 1 if self.no_far_doubling else bound,
        )


PRUNED = Pruning()
UNPRUNED = Pruning(step_only_below_cow=False, no_far_doubling=False)  # 0 to twice the larger position


@dataclass(frozen=True, eq=False)
class LineSearch:
    """A search that stopped on finding the cow."""

    low: int
    table: Ints
    order: Ints  # positions in queue order

    @property
    def high(self) -> int:
        """The last position that the rules leave in reach."""
        return self.low + len(self.table) - 1

    def distances(self, places: Ints) -> Ints:
        """-1 where the search did not go."""
        entries = self.table.take(places - self.low, mode="clip")
        return np.where((places >= self.low) & (places <= self.high), (entries >> 2) - 1, -1)

    def distance_to(self, place: int) -> int | None:
        distance = int(self.distances(np.array(place, np.int32)))
        return distance if distance >= 0 else None

    @cached_property
    def layer_sizes(self) -> Ints:
        sizes = np.zeros(int(self.distances(self.order[-1:])[0]) + 1, np.int32)
        for band in bands(len(self.order)):
            distances = self.distances(self.order[band])
            sizes[distances[0] : distances[-1] + 1] += np.bincount(distances - distances[0])
        return sizes

    def route_to(self, place: int) -> Ints:
        distance = self.distance_to(place)
        route = np.empty(0 if distance is None else distance + 1, np.int32)
        kernel.walk_back(self.table.data, self.low, place, route.data)
        return route


def search_line(chase: Chase, pruning: Pruning = PRUNED) -> Job[LineSearch]:
    low, step_below, double_up_to = pruning.limits(chase)
    size = max(chase.farmer, step_below, double_up_to & ~1) - low + 1
    table, queue = np.zeros(size, np.int32), np.empty(size, np.int32)
    table[chase.farmer - low], queue[0] = 4, chase.farmer
    head, tail = 0, 1
    while not table[chase.cow - low]:
        head, tail = kernel.spread(table.data, queue.data, head, tail, BATCH, low, chase.cow, step_below, double_up_to)
        yield tail / size
    return LineSearch(low, table, queue[:tail])


def count_visited(chase: Chase, pruning: Pruning) -> Job[int]:
    return len((yield from search_line(chase, pruning)).order)


@dataclass(frozen=True, eq=False)
class ChaseSolution:
    problem: Chase
    distance: int
    finished_search: LineSearch | None

    optimal = True

    @cached_property
    def search(self) -> LineSearch:
        return self.finished_search or finish(search_line(self.problem))

    @property
    def visited(self) -> int:
        return len(self.search.order)

    @cached_property
    def route(self) -> Ints:
        return self.search.route_to(self.problem.cow)

    @cached_property
    def runs(self) -> tuple[Run, ...]:
        return runs_of(self.route)

    @property
    def layer_sizes(self) -> Ints:
        return self.search.layer_sizes

    def move_names(self) -> list[str]:
        return [MOVE_NAMES[move_between(here, there)] for here, there in pairwise(self.route.data)]


def solve_chase(chase: Chase, whole: bool = True) -> Job[ChaseSolution]:
    search = (yield from search_line(chase)) if whole else None
    return ChaseSolution(chase, fewest_moves(chase.farmer, chase.cow), search)
