"""A route as runs of one move, since millions of its steps may be the same."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bfsgui.problems.arrays import Ints
from bfsgui.problems.cow.chase import move_between


@dataclass(frozen=True)
class Run:
    source: int
    target: int
    move: int
    count: int = 1

    def singles(self, within: range | None = None) -> Iterator["Run"]:
        """Its moves one by one, or only those that start in a range."""
        if self.count == 1:
            yield self
            return
        step = 1 if self.move == 0 else -1
        low, high = sorted((self.source, self.target - step))
        sources = range(max(low, within.start), min(high + 1, within.stop)) if within else range(low, high + 1)
        yield from (Run(source, source + step, self.move) for source in sources[::step])


def runs_of(route: Ints) -> tuple[Run, ...]:
    steps = np.diff(route)
    breaks = np.flatnonzero(steps[1:] != steps[:-1]) + 1
    return tuple(
        Run(int(route[first]), int(route[last]), move_between(int(route[first]), int(route[first + 1])), last - first)
        for first, last in pairwise([0, *breaks.tolist(), len(steps)] if len(steps) else [])
    )
