"""What checking needs of each problem: inputs to try, and smaller ones like a given one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from random import Random
from typing import Generic, TypeAlias

from bfsgui.formats.base import AnyFormat, P
from bfsgui.jobs import Job, in_one_step
from bfsgui.messages import Message

Batch: TypeAlias = tuple[P, ...]  # the cases of one input
Edge: TypeAlias = tuple[Message, Job[Batch[P]]]
Reduction: TypeAlias = Callable[[Batch[P]], Iterator[Batch[P]]]

EXAMPLE = Message("Small example")
START_ON_GOAL = Message("Start on the goal")
ONE_MOVE = Message("One move")
NO_ROUTE = Message("No route")


class Family(ABC, Generic[P]):
    """What it offers are drafts: each is mended, and then dropped if it still breaks one of the judge's promises."""

    def __init__(self, judge: AnyFormat) -> None:
        self.judge, self.limits = judge, judge.limits

    @abstractmethod
    def edges(self) -> Iterator[Edge[P]]:
        """A small example, then the edge cases from small to large."""

    @abstractmethod
    def random(self, chance: Random, level: float) -> Job[Batch[P]]:
        """From tiny at level 0 to the largest at 1. Most levels are small, which is quick and finds most slips."""

    @abstractmethod
    def reductions(self) -> list[Reduction[P]]:
        """Ways to make an input smaller, each with its boldest try first."""

    @abstractmethod
    def weight(self, batch: Batch[P]) -> tuple[int, ...]:
        """What shrinking lowers and tests are graded by."""

    @abstractmethod
    def is_large(self, batch: Batch[P]) -> bool:
        """Whether it needs more room than a sample does."""

    def mend(self, batch: Batch[P]) -> Job[Batch[P]]:
        return ready(*batch)


def ready(*cases: P) -> Job[Batch[P]]:
    return in_one_step(lambda: cases)


def halves(amount: int) -> Iterator[int]:
    while amount > 0:
        yield amount
        amount //= 2


def runs(length: int, most: int = 12) -> Iterator[slice]:
    """Parts of a sequence to drop, longest first. Of each length there are at most `most`, from the two ends."""
    for size in halves(length):
        starts = range(length - size, -size, -size)
        for start in starts if len(starts) <= most else [*starts[: most // 2], *starts[-most // 2 :]]:
            yield slice(max(0, start), start + size)
