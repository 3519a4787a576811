"""Searches a coded space with the kernels, and holds what they found."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from bfsgui.jobs import Job, finish
from bfsgui.kernels.spread import cheapen, spread
from bfsgui.messages import Message
from bfsgui.search.arrays import BATCH, Bools, Ints
from bfsgui.search.coded import NO_BYTES, NO_INTS, NO_MASKS, CodedSpace, Edges, Shifts
from bfsgui.search.solution import DISTANCE, Distances, Solution

type Marks = Callable[[Ints], tuple[Ints, Bools]]  # for some codes, each one's number or -1, and if it waits


class Visits(NamedTuple):
    """The codes in queue order. The last two are empty unless they were recorded."""

    order: Ints
    firsts: Ints  # the first place of each layer, or of each region
    goal: int | None  # the place of the first
    parents: Ints  # places
    ways: Ints  # the move from each parent


def visit(space: CodedSpace, starts: Ints, time: int, whole: bool, record: bool, ranks: Ints) -> Job[Visits]:
    """`time` is that of the starts. With `ranks`, a cell is entered again only in a layer of a higher rank."""
    rule, count = space.successors, space.count
    if isinstance(rule, Edges):
        arrays: tuple[Any, ...] = rule.first, rule.targets, NO_MASKS, NO_INTS, NO_BYTES, NO_INTS, 0, NO_INTS
    else:
        tables = rule.cells, rule.after.ravel(), rule.after.shape[1], rule.landing
        arrays = NO_INTS, NO_INTS, rule.masks, rule.offsets, *tables
    slots = count // max(1, len(ranks))
    seen = np.zeros(slots, np.uint8) if space.closed is None else space.closed.astype(np.uint8)
    seen[starts % slots] = ranks[starts // slots] if len(ranks) else 1
    order, firsts = np.empty(count + 1, np.int32), np.empty(count + 1, np.int32)
    parents, ways = (np.empty((count + 1) * record, np.int32) for _ in range(2))
    order[: len(starts)], parents[: len(starts)], ways[: len(starts)] = starts, -1, -1
    cursor, goal = np.array([0, len(starts), 0, 0, 0], np.int32), None
    deadlines = space.deadlines - time if time else space.deadlines
    while cursor[0] < cursor[1] or (space.floods and cursor[4] < count):
        goals = NO_BYTES if space.goals is None or goal is not None else space.goals.view(np.uint8)
        given = *arrays, deadlines, ranks, goals, space.floods, seen, order, parents, ways, firsts, cursor, BATCH
        if (place := spread(*_views(given))) >= 0:
            goal = place
            if not whole:
                break
        yield cursor[0] / count
    head, tail, layers = cursor[:3].tolist()
    size = tail if whole or goal is None else head + 1
    return Visits(order[:size], firsts[:layers], goal, parents[:size], ways[:size])


def _views(arguments: Iterable[Any]) -> list[Any]:
    return [each.data if isinstance(each, np.ndarray) else each for each in arguments]


class Walk(NamedTuple):
    states: list[int]
    moves: list[int]


class Sweep[P](Solution[P, int]):
    """A breadth-first search of a coded space. Its layers are regions if the space floods."""

    space: CodedSpace
    costly: tuple[str, ...] = "depths", "routes"

    def __init__(self, problem: P, space: CodedSpace, visits: Visits, search: Callable[[], Job[Visits]], time: int):
        """`search` does it again and records the tree, which few answers need."""
        self.problem, self.space, self._search, self._time = problem, space, search, time
        self.order, self.firsts, self.visited = visits.order, visits.firsts, len(visits.order)
        self.layer_sizes = np.diff(visits.firsts, append=self.visited).astype(np.int32)
        self.ends = [] if visits.goal is None else [int(visits.order[visits.goal])]
        self.distance = None if visits.goal is None else int(np.searchsorted(self.firsts, visits.goal, "right")) - 1

    def end_at(self, ends: list[int]) -> None:
        """Have routes lead to these codes, the main one first, where only the whole search could choose them."""
        self.ends, self.distance = ends, int(self.depths[ends[0]]) if ends else None

    @cached_property
    def depths(self) -> Ints:
        """For each code its distance, or the number of its region; -1 if it was not reached."""
        depths = np.full(self.space.count, -1, np.int32)
        depths[self.order] = np.repeat(np.arange(len(self.firsts), dtype=np.int32), self.layer_sizes)
        return depths

    @cached_property
    def depth(self) -> int:
        return max(0, len(self.layer_sizes) - 1)

    @cached_property
    def tree(self) -> Visits:
        return finish(self._search())

    def route_to(self, code: int) -> Walk:
        tree = self.tree
        places, parents = [int(np.argmax(tree.order == code))], tree.parents.data
        while parents[places[-1]] >= 0:
            places.append(parents[places[-1]])
        places.reverse()
        times = np.arange(self._time, self._time + len(places), dtype=np.int64) * self.space.count * self.space.timed
        return Walk((tree.order[places] + times).tolist(), tree.ways[places[1:]].tolist())

    @cached_property
    def routes(self) -> list[Walk]:
        return [self.route_to(code) for code in self.ends]

    @cached_property
    def moves(self) -> list[int]:  # type: ignore[override]
        return self.routes[0].moves if self.ends else []

    def state(self, index: int) -> int:
        return self.routes[0].states[index]

    def distances(self) -> Distances[int]:
        """Of floods: where each began, and its size."""

        def region(index: int) -> tuple[int, int]:
            return int(self.order[self.firsts[index]]), int(self.layer_sizes[index])

        def entry(place: int) -> tuple[int, int]:
            return int(self.order[place]), int(self.depths[self.order[place]])

        if self.space.floods:
            return Distances(len(self.firsts), region, None, Message("States"))
        return Distances(self.visited, entry, self.depth, Message("Cost") if self.space.weighted else DISTANCE)

    def sum_by_layer(self, values: NDArray[Any], how: np.ufunc = np.add) -> NDArray[np.int64]:
        """Combine a value for each code over each layer or region."""
        taken = values.ravel()[self.order]
        return how.reduceat(taken, self.firsts, dtype=np.int64) if len(taken) else np.empty(0, np.int64)

    def marks(self, until: int | None = None) -> Marks:
        """Of the search as far as a layer."""

        def look_up(codes: Ints) -> tuple[Ints, Bools]:
            depths = self.depths[codes]
            return depths if until is None else np.where(depths > until, -1, depths), np.zeros(codes.shape, np.bool_)

        return look_up


class CostSweep[P](Sweep[P]):
    """A search for the least costs, whose layers are the states of each cost."""

    costly = "depths", "routes", "order", "layer_sizes"

    def __init__(self, problem: P, space: CodedSpace, start: int, whole: bool) -> None:
        rule, prices, (self._time, code) = cast(Shifts, space.successors), space.prices, divmod(start, space.count)
        assert prices is not None and space.goals is not None
        self.problem, self.space, self._start = problem, space, start
        self.depths, self._origins = np.full(space.count, -1, np.int32), np.empty(space.count, np.int32)
        dearest = 1 + int(prices.tolls.max(initial=0)) + int(prices.opens.max(initial=0))
        ring = np.full(1 << dearest.bit_length(), -1, np.int32)
        entries = np.empty(6 + 3 * space.count * len(rule.offsets), np.int32)
        tables = rule.cells, rule.after.ravel(), prices.tolls.ravel(), rule.after.shape[1], prices.opens - self._time
        goals = NO_BYTES if whole else space.goals.view(np.uint8)
        given = rule.masks, prices.dear, rule.offsets, *tables, goals, code, self.depths, self._origins, ring, entries
        self.visited = cheapen(*_views(given))
        reached = [int(goal) for goal in np.flatnonzero(space.goals) if self.depths[goal] >= 0]
        self.end_at(sorted(reached, key=self.depths.item)[:1])

    @cached_property
    def order(self) -> Ints:  # type: ignore[override]
        reached = np.flatnonzero(self.depths >= 0).astype(np.int32)
        return reached[np.argsort(self.depths[reached], kind="stable")]

    @cached_property
    def layer_sizes(self) -> Ints:  # type: ignore[override]
        return np.bincount(self.depths[self.depths >= 0]).astype(np.int32)

    def route_to(self, code: int) -> Walk:
        states, moves = [], []
        while code != self._start % self.space.count:
            states.append(self.space.state_at(code, self._time + self.depths.item(code)))
            code, move = divmod(self._origins.item(code), 16)
            moves.append(move)
        return Walk([self._start, *reversed(states)], moves[::-1])


def sweep[P](problem: P, space: CodedSpace, whole: bool = True, start: int | None = None) -> Job[Sweep[P]]:
    """Search from the space's starts, or from one state. Without `whole`, only the answer is wanted."""
    if space.weighted:
        yield 0.0
        return CostSweep(problem, space, space.starts()[0] if start is None else start, whole)
    time, code = divmod(start or 0, space.count)
    starts = space.start_codes if start is None else np.array([code], np.int32)
    search = partial(visit, space, starts, time, whole, ranks=NO_INTS if whole else space.ranks)
    return Sweep(problem, space, (yield from search(record=False)), partial(search, record=True), time)
