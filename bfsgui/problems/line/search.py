"""Breadth-first search of the number line, with and without pruning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bfsgui.jobs import Job, finish
from bfsgui.kernels import chase as kernel
from bfsgui.messages import Message
from bfsgui.problems.line.chase import MOVE_NAMES, Chase, fewest_moves
from bfsgui.problems.line.routes import Stretch, moves_along, stretches_of
from bfsgui.problems.line.space import PRUNED, LineSpace, Pruning
from bfsgui.search.arrays import BATCH, Ints, bands
from bfsgui.search.solution import Distances, Solution
from bfsgui.search.space import Blocked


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
        distance = int(self.distances(np.array(place, np.int32))) if self.low <= place <= self.high else -1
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


class ChaseSolution(Solution[Chase, int]):
    """The distance needs no search, so that is made only if something else is asked for."""

    costly = *Solution.costly, "stretches"
    distance: int

    def __init__(self, chase: Chase, search: LineSearch | None) -> None:
        self.problem, self.space, self._search = chase, LineSpace(chase), search
        self.distance = fewest_moves(chase.farmer, chase.cow)

    @cached_property
    def search(self) -> LineSearch:
        return self._search or finish(search_line(self.problem))

    @cached_property
    def visited(self) -> int:  # type: ignore[override]
        return len(self.search.order)

    @cached_property
    def route(self) -> Ints:
        return self.search.route_to(self.problem.cow)

    @cached_property
    def stretches(self) -> tuple[Stretch, ...]:
        return stretches_of(self.route)

    @cached_property
    def layer_sizes(self) -> Ints:  # type: ignore[override]
        return self.search.layer_sizes

    @cached_property
    def moves(self) -> Sequence[int]:  # type: ignore[override]
        return moves_along(self.route).data

    def state(self, index: int) -> int:
        return int(self.route[index]) if index else self.problem.farmer

    def states(self) -> Iterator[int]:
        return iter(self.route.data)

    def first_move(self) -> int:
        nears = (self.space.step(self.problem.farmer, move) for move in range(3))
        left = [None if isinstance(near, Blocked) else fewest_moves(near, self.problem.cow) for near in nears]
        return left.index(self.distance - 1)

    def move_names(self) -> list[str]:
        return [MOVE_NAMES[move] for move in self.moves]

    def distances(self) -> Distances[int]:
        search = self.search

        def entry(position: int) -> tuple[int, int | Message]:
            distance = search.distance_to(position)
            return position, Message("not reached before the cow") if distance is None else distance

        def in_queue_order() -> Iterator[tuple[int, int]]:
            for band in bands(len(search.order), 512):
                yield from zip(search.order[band].tolist(), search.distances(search.order[band]).tolist(), strict=True)

        return Distances(search.high + 1, entry, self.distance, in_queue_order=in_queue_order)


def solve_chase(chase: Chase, whole: bool = True) -> Job[ChaseSolution]:
    return ChaseSolution(chase, (yield from search_line(chase)) if whole else None)
