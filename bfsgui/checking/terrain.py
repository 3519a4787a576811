"""What is true of a small board, in the terms in which a program's tables can be compared with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import Any

import numpy as np

from bfsgui.messages import Message
from bfsgui.search.space import Blocked, Space

type Site = tuple[int, ...]  # a row and a column, or a position, from 0

MOST_SITES = 900


@dataclass(frozen=True)
class Search:
    """One breadth-first search, where a state is a site and no more."""

    moves: Mapping[Site, Sequence[Site]]  # from each site that can be stood on
    starts: Sequence[Site]
    goals: Sequence[Site]
    needs_all: bool  # the answer depends on every site's distance

    @classmethod
    def of(cls, space: Space[Any], sites: Mapping[Any, Site], needs_all: bool) -> Search:
        """`sites` has each state that can be stood on."""
        steps = {state: [space.step(state, move) for move in range(len(space.moves))] for state in sites}
        moves = {
            sites[state]: [sites[near] for near in nears if not isinstance(near, Blocked) and near in sites]
            * (not space.ends_walk(state))
            for state, nears in steps.items()
        }
        goals = [site for state, site in sites.items() if space.is_goal(state)]
        return cls(moves, [sites[start] for start in space.starts() if start in sites], goals, needs_all or not goals)

    @cached_property
    def distances(self) -> dict[Site, int]:
        distances = dict.fromkeys(queue := list(self.starts), 0)
        for site in queue:
            for near in self.moves[site]:
                if near not in distances:
                    distances[near] = distances[site] + 1
                    queue.append(near)
        return distances

    @cached_property
    def backwards(self) -> Search:
        sources: dict[Site, list[Site]] = {site: [] for site in self.moves}
        for site, nears in self.moves.items():
            for near in nears:
                sources[near].append(site)
        return Search(sources, self.goals, self.starts, self.needs_all)

    @cached_property
    def distance(self) -> int | None:
        """Of the nearest goal."""
        return min((self.distances[goal] for goal in self.goals if goal in self.distances), default=None)

    @cached_property
    def needed(self) -> set[Site]:
        """The sites that bear on the answer: all, or those of the shortest routes."""
        rest = self.backwards.distances
        return {
            site
            for site, distance in self.distances.items()
            if self.needs_all or (site in rest and distance + rest[site] == self.distance)
        }


@dataclass(frozen=True)
class Terrain:
    shape: tuple[int, ...]
    search: Search | None  # None if states are more than sites, or right programs search in different ways
    origin: int = 0  # what the board's labels count from
    steps: Sequence[Site] = ()  # what each move adds, on a grid
    symbols: Mapping[Site, str] = field(default_factory=dict)  # as the input has them
    walls: frozenset[Site] = frozenset()

    def holds(self, site: Site) -> bool:
        return all(0 <= index < side for index, side in zip(site, self.shape, strict=True))

    def around(self, site: Site, search: Search) -> Sequence[Site]:
        """Where the moves point, whatever is there."""
        return [(site[0] + down, site[1] + right) for down, right in self.steps] or search.moves.get(site, ())

    def name(self, site: Site) -> Message:
        if len(site) == 1:
            return Message("position {position}", position=site[0])
        return Message("row {row}, column {col}", row=site[0] + self.origin, col=site[1] + self.origin)


def is_small(shape: tuple[int, ...]) -> bool:
    return prod(shape) <= MOST_SITES


def by_site[T](cells: Any, convert: Callable[[int], T]) -> dict[Site, T]:
    return {site: convert(int(code)) for site, code in np.ndenumerate(cells)}
