"""Turns drafts into inputs that keep to a judge's limits and promises, with none given twice."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from bfsgui.checking.cow_cases import CowFamily
from bfsgui.checking.family import Batch, Family
from bfsgui.checking.grid_cases import GridFamily
from bfsgui.checking.judging import require_judge
from bfsgui.checking.promises import find_breach
from bfsgui.checking.puzzle_cases import PuzzleFamily
from bfsgui.formats.base import AnyFormat
from bfsgui.formats.content import Content
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems import Problem
from bfsgui.problems.kinds import Kind

_FAMILIES: dict[Kind, type[Family[Any]]] = {
    Kind.KNIGHT: GridFamily,
    Kind.MAZE: GridFamily,
    Kind.COW: CowFamily,
    Kind.PUZZLE: PuzzleFamily,
}


@dataclass(frozen=True)
class Case:
    """One run's input."""

    name: Message
    content: Content
    text: bytes

    @classmethod
    def of(cls, name: Message, content: Content) -> "Case":
        return cls(name, content, b"".join(content.format.write(content.cases)))


# Cases, with a job's yields between them while the next is being made.
CaseStream: TypeAlias = Generator[Case | float, None, None]


class CaseMaker:
    def __init__(self, judge: AnyFormat, seed: int = 0, taken: Iterable[int] = ()) -> None:
        """`taken` are the hashes of texts not to give."""
        require_judge(judge)
        self.judge, self.family, self.chance = judge, _FAMILIES[judge.kind](judge), Random(seed)
        self._given = set(taken)

    def admit(self, name: Message, batch: Batch[Problem]) -> Job[Case | None]:
        """Every input that a program can be blamed for comes through here."""
        content = Content(batch, self.judge)
        if not 0 < len(batch) <= self.judge.limits.cases or (yield from find_breach(content)):
            return None
        yield 0.0
        case = Case.of(name, content)
        if hash(case.text) in self._given:
            return None
        self._given.add(hash(case.text))
        return case

    def make(self, name: Message, draft: Job[Batch[Problem]]) -> Job[Case | None]:
        return (yield from self.admit(name, (yield from self.family.mend((yield from draft)))))

    def edges(self) -> CaseStream:
        for name, draft in self.family.edges():
            if case := (yield from self.make(name, draft)):
                yield case

    def random(self, name: Message, level: float) -> Job[Case]:
        while not (case := (yield from self.make(name, self.family.random(self.chance, level)))):
            level = min(1.0, level + 0.005)  # there may be no tiny input left
        return case

    def graded(self, count: int, top: float = 1.0) -> CaseStream:
        for number in range(1, count + 1):
            yield (yield from self.random(Message("Random case {number}", number=number), top * number / count))
