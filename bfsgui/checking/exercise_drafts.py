"""Inputs for any exercise, and the mistakes that are searches of a spoilt space."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import Any, cast

from bfsgui.checking.drafts import (
    EXAMPLE,
    FEWER_MOVES,
    LARGEST,
    Batch,
    Drafter,
    Edge,
    Reduction,
    Shortcut,
    fewer_cases,
    ready,
)
from bfsgui.checking.promises import find_breach
from bfsgui.checking.slips import MISSING_MOVE, STATES_COUNTED, Model, Slip, Values
from bfsgui.formats.base import AnyJudge
from bfsgui.formats.content import Content, read_text
from bfsgui.formats.exercises import Exercise, ExerciseFamily
from bfsgui.jobs import Job, finish, ignore, in_one_step
from bfsgui.messages import Message
from bfsgui.search.coded import ListedSpace
from bfsgui.search.solution import Solution

_MOST_IN_A_BATCH = 4
_TRIES = 20
_SAMPLE_SIZE = 100

type Solver[P] = Callable[[P], Job[Solution[P, Any]]]

FOUR_FOR_EIGHT = Slip(Message("Only four directions seem to be tried. Diagonal neighbours count too."))
EIGHT_FOR_FOUR = Slip(Message("Diagonal neighbours seem to be tried, but only the four sides count."))
STATE_FORGOTTEN = Slip(
    Message("The visited table seems to know only the cell. It needs the rest of the state too, as one more index.")
)
TIE_ALLOWED = Slip(Message("Arriving at the same time as the danger seems to be allowed. It must be strictly earlier."))
PLAIN_QUEUE = Slip(
    Message("The first cost found for a state seems to be kept. Where costs differ, the cheapest must be taken first.")
)
ONE_WAY = Slip(Message("Each edge seems to be added one way only. Add it at both its ends."))
BOTH_WAYS = Slip(Message("Each edge seems to be added both ways, but here edges go one way."))
MOVES_COUNTED = Slip(Message("Each answer is one too few: it counts moves, and this problem asks for one more."))


@dataclass(frozen=True)
class Mistake[P]:
    slip: Slip | None  # None if it is only a wrong solution to test against
    solve: Solver[P]  # as a program that has it would
    name: Message | None = None  # as a wrong solution, if tests are to be chosen against it
    lost_move: Message | str | None = None


class ExerciseDrafter[P](Drafter[P]):
    judge: Exercise[P]
    patience = 0.3

    @abstractmethod
    def size(self, problem: P) -> tuple[int, ...]:
        """What shrinking lowers. The first is about the number of states."""

    @abstractmethod
    def smaller(self, problem: P) -> Iterator[P]:
        """The boldest first."""

    def extremes(self) -> Iterator[tuple[Message, Callable[[], P]]]:
        """Edge cases besides the exercise's own, from small to large."""
        for seed in range(2):
            yield LARGEST, partial(self.judge.draft, Random(seed), 1.0)

    def has_answer(self, solution: Solution[P, Any]) -> bool:
        return self.judge.result(solution) is not None and bool(solution.distance or not self.judge.playable)

    def mended(self, problem: P) -> P:
        return self.judge.mended(problem)

    def nudged(self, problem: P, chance: Random) -> P | None:
        """With a slight change, if the family has one."""
        return None

    def _first_case(self, text: str) -> Job[P]:
        return cast(P, (yield from read_text(text, self.judge)).problem)

    @cached_property
    def sample(self) -> P:
        return finish(self._first_case(self.judge.example()))

    def spoilt(self, spoil: Callable[[Any], object] = ignore, **changes: object) -> Solver[P]:
        """A search by rules with some attributes changed, of the space as `spoil` leaves it."""
        rules = copy(self.judge)
        vars(rules).update(changes)

        def solve(problem: P) -> Job[Solution[P, Any]]:
            spoil(space := rules.space(problem := replace(cast(Any, problem), rules=rules)))
            return ExerciseFamily(rules).search(problem, space, whole=False)

        return solve

    def without(self, moves: Collection[int]) -> Solver[P]:
        return self.spoilt(lambda space: setattr(space, "successors", space.successors.without(moves)))

    def mistakes(self) -> Iterator[Mistake[P]]:
        if not isinstance(space := self.judge.space(self.sample), ListedSpace):
            count = len(space.moves)
            yield Mistake(None, self.without(range(count // 2, count)), FEWER_MOVES)
            yield from (Mistake(MISSING_MOVE, self.without([i]), None, space.moves[i].name) for i in range(count))

    def _printed(self, solve: Solver[P], problem: P, judge: AnyJudge | None = None) -> Job[Values]:
        return list(b"".join((judge or self.judge).answer((yield from solve(problem)))).decode().split())

    def right_values(self, problem: P) -> Job[Values]:
        return self._printed(partial(self.judge.family.solve, whole=False), problem)

    def models(self, problem: P, source: str) -> Iterator[Model[P]]:
        for mistake in self.mistakes():
            if mistake.slip:
                yield Model(
                    mistake.slip,
                    partial(self._printed, mistake.solve),
                    mistake.lost_move,
                    telling=list(map(self._first_case, self.judge.inputs())),
                )
        miscounting = copy(self.judge)
        miscounting.plus = 1 - self.judge.plus
        solve = partial(self.judge.family.solve, whole=False)
        yield Model(
            MOVES_COUNTED if self.judge.plus else STATES_COUNTED, partial(self._printed, solve, judge=miscounting)
        )

    def shortcuts(self) -> list[Shortcut[P]]:
        def fails(mistake: Mistake[P], problem: P) -> Job[bool]:
            return (yield from self._printed(mistake.solve, problem)) != (yield from self.right_values(problem))

        return [Shortcut(mistake.name, partial(fails, mistake)) for mistake in self.mistakes() if mistake.name]

    def edges(self) -> Iterator[Edge[P]]:
        def read(text: str) -> Job[Batch[P]]:
            return (yield from read_text(text, self.judge)).cases

        for number, text in enumerate(self.judge.inputs()):
            yield Message("Trap {number}", number=number) if number else EXAMPLE, read(text)
        if self.judge.batch:
            yield Message("The same case twice"), ready(self.sample, self.sample)
            yield Message("The most cases"), self._batch(Random(0), 0.7, self.judge.most_cases)
        for name, make in self.extremes():
            yield name, in_one_step(lambda made: (made(),), make)

    def _batch(self, chance: Random, level: float, count: int) -> Job[Batch[P]]:
        """Each case of several is vetted by itself, or few inputs would keep the promises."""
        cases: list[P] = []
        for _ in range(_TRIES * count):
            draft = self.judge.draft(chance, level)
            cases += [draft] * (count == 1 or not (yield from find_breach(Content((draft,), self.judge))))
            if len(cases) == count:
                break
        yield 0.0
        return tuple(cases)

    def random(self, chance: Random, level: float) -> Job[Batch[P]]:
        return self._batch(chance, level, chance.randint(1, min(_MOST_IN_A_BATCH, self.judge.most_cases)))

    def tricky(self, chance: Random, level: float, like: Batch[P] | None) -> Job[Batch[P]]:
        nudged = like and self.nudged(like[0], chance)
        return ready(nudged, *like[1:]) if like and nudged else self.random(chance, level)

    def mend(self, batch: Batch[P]) -> Job[Batch[P]]:
        return ready(*map(self.mended, batch))

    def reductions(self) -> list[Reduction[P]]:
        def smaller_cases(batch: Batch[P]) -> Iterator[Batch[P]]:
            for index, case in enumerate(batch):
                yield from ((*batch[:index], less, *batch[index + 1 :]) for less in self.smaller(case))

        def tiny_cases(batch: Batch[P]) -> Iterator[Batch[P]]:
            return ((self.judge.draft(Random(seed), seed / 100),) for seed in range(30))

        return [fewer_cases, tiny_cases, smaller_cases]

    def weight(self, batch: Batch[P]) -> tuple[int, ...]:
        return tuple(map(sum, zip(*map(self.size, batch), strict=True)))

    def is_large(self, batch: Batch[P]) -> bool:
        return any(self.size(case)[0] > _SAMPLE_SIZE for case in batch)
