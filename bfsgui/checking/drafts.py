"""What checking needs of a family: inputs to try, smaller ones like a given one, and the slips that programs make."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from bfsgui.checking.promises import find_breach
from bfsgui.checking.slips import MISSING_MOVE, STATES_COUNTED, Model, Repair, Slip, Values
from bfsgui.checking.terrain import Terrain
from bfsgui.formats.base import Judge
from bfsgui.formats.content import Content
from bfsgui.jobs import Job, in_one_step
from bfsgui.messages import Message
from bfsgui.search.general import breadth_first
from bfsgui.search.solution import Solution

type Batch[P] = tuple[P, ...]  # the cases of one input
type Edge[P] = tuple[Message, Job[Batch[P]]]
type Reduction[P] = Callable[[Batch[P]], Iterator[Batch[P]]]

EXAMPLE = Message("Small example")
START_ON_GOAL = Message("Start on the goal")
ONE_MOVE = Message("One move")
NO_ROUTE = Message("No route")
LARGEST = Message("The largest board")


NO_SEARCH = Message("A formula, and no search")
GREEDY = Message("Greedy")
DEPTH_FIRST = Message("Depth-first")
FEWER_MOVES = Message("Only some of the moves")


@dataclass(frozen=True)
class Shortcut[P]:
    """A plausible wrong solution."""

    name: Message
    fails_on: Callable[[P], Job[bool]]
    slow: bool = False  # it is right, and one large enough test is all that it can fail


@dataclass(frozen=True)
class Brief:
    """What a board for practice should be like."""

    size: int | None = None  # 0, 1 or 2; None for the size of the board that it is like
    difficulty: float = 0.5  # from 0 to 1
    is_written_in: bool = False  # every state gets a number, so they must be few


class Drafter[P](ABC):
    """Drafts inputs for one judge. Each is mended, and then dropped if it still breaks one of the judge's promises."""

    patience = 1.0  # in looking for a tricky case; less where a try costs more than its text

    def __init__(self, judge: Judge[P]) -> None:
        self.judge = judge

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

    @abstractmethod
    def shortcuts(self) -> list[Shortcut[P]]:
        """Those that apply to the judge."""

    def tricky(self, chance: Random, level: float, like: Batch[P] | None) -> Job[Batch[P]]:
        """A random draft on which the shortcuts are likely to fail, perhaps a slight change of `like`."""
        return self.random(chance, level)

    def mend(self, batch: Batch[P]) -> Job[Batch[P]]:
        """Bring a draft nearer to the judge's promises."""
        return ready(*batch)

    def right_values(self, problem: P) -> Job[Values]:
        """The numbers in a right output, or the length of its route."""
        return [(yield from self.judge.family.solve(problem, whole=False)).distance]

    def models(self, problem: P, source: str) -> Iterator[Model[P]]:
        """The slips that a program may have made. `problem` is any of the judge's."""

        def without(move: int, problem: P) -> Job[Values]:
            tree = yield from breadth_first(self.judge.family.space(problem), without=[move])
            return [None if tree.goal is None else tree.distances[tree.goal]]

        for index, move in enumerate(self.judge.family.space(problem).moves):
            yield Model(MISSING_MOVE, partial(without, index), move.name)
        yield from self.miscounts()

    def miscounts(self, kept: int = 0) -> Iterator[Model[P]]:
        """Models that count states for moves, in all but the first `kept` numbers."""

        def one_more(also_zero: bool, problem: P) -> Job[Values]:
            values = yield from self.right_values(problem)
            kept_here = min(kept, len(values) - 1)
            more = (
                value + (also_zero or value > 0) if isinstance(value, int) else value for value in values[kept_here:]
            )
            return [*values[:kept_here], *more]

        return (Model(STATES_COUNTED, partial(one_more, also_zero)) for also_zero in (True, False))

    def practice(self, like: P, chance: Random, brief: Brief) -> Job[P | None]:
        """A random board to work by hand, or None if this try failed."""
        level = 0.3 + 0.14 * (2 if brief.size is None else brief.size) + chance.uniform(0, 0.12)
        batch = (yield from self.mend((yield from self.random(chance, level))))[:1]
        return None if not batch or (yield from find_breach(Content(batch, self.judge))) else batch[0]

    def has_answer(self, solution: Solution[P, Any]) -> bool:
        """Whether a board is fit for practice: it has something to find, which is not there from the start."""
        return bool(solution.distance)

    def terrain(self, problem: P) -> Terrain | None:
        """If a program's tables can be laid over the board, and it is small enough to watch."""
        return None

    def repairs(self) -> dict[Slip, Repair]:
        """For each slip in printing that only this family can make, how to undo it."""
        return {}


def ready[P](*cases: P) -> Job[Batch[P]]:
    return in_one_step(lambda: cases)


def halves(amount: int) -> Iterator[int]:
    while amount > 0:
        yield amount
        amount //= 2


def spans(length: int, most: int = 12) -> Iterator[slice]:
    """Parts of a sequence to drop, longest first. Of each length there are at most `most`, from the two ends."""
    for size in halves(length):
        starts = range(length - size, -size, -size)
        for start in starts if len(starts) <= most else [*starts[: most // 2], *starts[-most // 2 :]]:
            yield slice(max(0, start), start + size)


def fewer_cases[P](batch: Batch[P]) -> Iterator[Batch[P]]:
    return filter(None, (batch[: span.start] + batch[span.stop :] for span in spans(len(batch))))
