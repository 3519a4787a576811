"""A judge's problem with a tab of its own, declared in one class."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from importlib import import_module
from itertools import chain, takewhile
from math import log10, prod
from random import Random
from string import digits
from typing import Any, cast

import numpy as np

from bfsgui.formats.base import Judge, Span
from bfsgui.formats.content import read_text
from bfsgui.formats.document_file import typed
from bfsgui.formats.examples import Example
from bfsgui.formats.index import Outline, title_of
from bfsgui.formats.layout import Numbers, Repeat, Rows
from bfsgui.formats.parts import MethodArguments, Table, read_verbatim
from bfsgui.formats.printing import line
from bfsgui.formats.reader import Reader
from bfsgui.formats.registry import Kind
from bfsgui.formats.text import Text
from bfsgui.jobs import Job, in_one_step
from bfsgui.messages import Message
from bfsgui.search.arrays import Ints
from bfsgui.search.coded import CodedSpace
from bfsgui.search.coded_traces import trace_sweep
from bfsgui.search.family import Family, MovesLeft
from bfsgui.search.general import TreeSolution, breadth_first
from bfsgui.search.solution import Solution
from bfsgui.search.space import Space
from bfsgui.search.sweep import Sweep, sweep
from bfsgui.search.trace import Trace

_SLASH = " / "
MANY_CASES = 10  # where a statement sets no bound


@dataclass(frozen=True, eq=False)
class Board:
    """A problem that knows its exercise. Its other fields are numbers, strings, tuples or arrays."""

    rules: Any

    def _values(self) -> list[Any]:
        return [getattr(self, part.name) for part in fields(self)]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            a is b or (np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b)
            for a, b in zip(self._values(), other._values(), strict=True)
        )

    def __hash__(self) -> int:
        return hash(tuple(value.shape if isinstance(value, np.ndarray) else value for value in self._values()))


class Exercise[P](Judge[P]):
    """Inputs in a declaration are written on one line, with “ / ” for a line break."""

    name: Message
    about: Message  # the task, and what a state is
    asks = Message("the fewest moves")
    sample: str  # our own, which the tab opens on
    traps: Sequence[str] = ()  # inputs that usual wrong programs fail
    plus = 0  # the answer is so much more than the distance
    wording = "{}"  # of an answer that is not `no_answer`
    playable = True
    promise: Message  # what `mended` and `keeps_promise` see to

    def __init__(self) -> None:
        self.kind, self.title, self.family = self.id, title_of(self.numbers[0], self.name), ExerciseFamily(self)

    @abstractmethod
    def space(self, problem: P) -> Space[Any]: ...

    @abstractmethod
    def draft(self, chance: Random, level: float) -> P:
        """A random problem, from tiny at level 0 to the judge's largest at 1. It may break a promise."""

    def cleared(self, problem: P) -> P:
        return problem

    def mended(self, problem: P, /) -> P:
        """The nearest problem that keeps `promise`, as far as that can be arranged."""
        return problem

    def keeps_promise(self, problem: P, /) -> bool:
        """The part of `promise` that `mended` does not see to."""
        return True

    def broken_promise(self, problem: P) -> Job[Message | None]:
        if self.mended(problem) != problem or not self.keeps_promise(problem):
            return self.promise
        return (yield from super().broken_promise(problem))

    def settings(self, problem: P) -> list[tuple[Message, int]]:
        """The numbers that its picture does not show."""
        return []

    def route_ends(self, solution: Sweep[P]) -> list[int] | None:
        """The codes that routes lead to, where only the finished search can say."""
        return None

    def result(self, solution: Any) -> object:
        """What the answer says, or None for `no_answer`."""
        return None if solution.distance is None else solution.distance + self.plus

    def brief(self, solution: Any) -> Message | str:
        return self.no_answer if (result := self.result(solution)) is None else str(result).replace(" ", ", ")

    def answer(self, solution: Any) -> Iterator[bytes]:
        yield line(self.no_answer if (result := self.result(solution)) is None else self.wording.format(result))

    def inputs(self) -> list[str]:
        return [text.replace(_SLASH, "\n") + "\n" for text in (self.sample, *self.traps)]

    def example(self) -> str:
        return self.inputs()[0]

    def implausible(self, problem: P) -> bool:
        """People try larger inputs than the judge's, but a few stray numbers fit many a layout's smallest."""
        return any(found < low for _, found, (low, _) in self.measures(problem))

    def likelihood(self, text: Text) -> float:
        return 0.9 if isinstance(self.layout.parts[0], MethodArguments) and self.outline().fits(text) else 0.0

    def read(self, reader: Reader) -> Job[list[P]]:
        return read_verbatim(reader, super().read)

    def needed_symbols(self) -> str:
        return ""

    def outline(self) -> Outline:
        parts, counted = self.layout.parts, self.layout.repeat is Repeat.COUNTED
        if isinstance(parts[0], MethodArguments):
            return Outline(arguments=list(parts[0].types))
        top = [["t"]] * counted + [
            cast(Numbers, part).names for part in takewhile(lambda p: isinstance(p, Numbers), parts)
        ]
        head, names, (body, *rest) = list(map(len, top)), list(chain(*top)), parts[len(top) - counted :] or [None]
        fixed = not self.batch and not any(isinstance(part, Table) for part in rest)
        if isinstance(body, Rows | Table):
            sides = body.size or () if isinstance(body, Rows) else (body.rows, body.cols)
            size = [-names.index(side) if isinstance(side, str) else side for side in sides]
            symbols, spaced = (body.alphabet, body.spaced) if isinstance(body, Rows) else (digits, True)
            return Outline(head, symbols, spaced, size, len(rest) if fixed else None, self.needed_symbols())
        if counted and len(head) == 2:
            return Outline([1], digits, True, [0, head[1]], 0)
        return Outline() if body or self.batch else Outline(head, tail=0)


class ExerciseFamily[P](Family[P]):
    """Solves one exercise, and stores each case as its judge's input."""

    def __init__(self, exercise: Exercise[P]) -> None:
        self.exercise = exercise

    def part(self, name: str) -> Any:
        return import_module(f"{self.exercise.__module__.rpartition('.')[0]}.{name}")

    def space(self, problem: P) -> Space[Any]:
        return self.exercise.space(problem)

    def solve(self, problem: P, whole: bool = True) -> Job[Solution[P, Any]]:
        yield 0.0
        return (yield from self.search(problem, self.space(problem), whole))

    def search(self, problem: P, space: Space[Any], whole: bool) -> Job[Solution[P, Any]]:
        if not isinstance(space, CodedSpace):
            return TreeSolution(problem, space, (yield from breadth_first(space, whole)))
        solution = yield from sweep(problem, space, whole)
        if (ends := self.exercise.route_ends(solution)) is not None:
            solution.end_at(ends)
        return solution

    def solve_from(self, problem: P, state: Any, known: Solution[P, Any] | None = None) -> Job[Solution[P, Any]]:
        if isinstance(space := known.space if known else self.space(problem), CodedSpace):
            return sweep(problem, space, whole=False, start=state)
        return super().solve_from(problem, state)

    def moves_left(self, problem: P) -> Job[MovesLeft]:
        space = self.space(problem)
        if not (isinstance(space, CodedSpace) and space.reversible and space.goals is not None):
            return (yield from super().moves_left(problem))
        depths = (yield from sweep(problem, space, start=int(np.argmax(space.goals)))).depths
        return lambda state: in_one_step(lambda: int(depths[state]) if depths[state] >= 0 else None)

    def trace(self, solution: Any) -> Job[Trace[Any]]:
        exercise = self.exercise
        trace = yield from (trace_sweep(solution) if isinstance(solution, Sweep) else super().trace(solution))
        trace.conclusion = Message(
            "The answer: {answer} ({asks}).", answer=exercise.brief(solution), asks=exercise.asks
        )
        return trace

    def cleared(self, problem: P) -> P:
        return self.exercise.cleared(problem)

    def describe(self, problem: P) -> str:
        layout = self.exercise.layout
        return b"".join(layout.parts[0].write(self.exercise.record(problem))).decode()[:60].strip()

    def write_cases(self, problems: Sequence[P]) -> Iterator[Mapping[str, object]]:
        return ({"input": b"".join(self.exercise.write([problem])).decode()} for problem in problems)

    def read_cases(self, document: Mapping[str, Any]) -> Job[list[P]]:
        problems = []
        for case in document["cases"]:
            reader = Reader((yield from Text.clean(typed(case["input"], str))).whole(), strict=False)
            reader.labels.clear()
            problems.append((yield from Judge.read(self.exercise, reader))[0])
        return problems


def kinds_of(*declared: Callable[[], Exercise[Any]]) -> list[Kind]:
    kinds = []
    for exercise in (declare() for declare in declared):
        examples = [
            Example(
                Message("Trap {number}", number=number) if number else exercise.name, partial(read_text, text, exercise)
            )
            for number, text in enumerate(exercise.inputs())
        ]
        kinds.append(
            Kind(
                exercise.id,
                exercise.name,
                [exercise],
                about=exercise.about,
                playable=exercise.playable,
                own_examples=examples,
            )
        )
    return kinds


def scaled(chance: Random, level: float, span: Span) -> int:
    """A size for a draft. Most levels give a small one, which is quick and finds most slips."""
    top = max(span[0], min(span[1], int(3 + 10 * level + span[1] ** (level ** max(4, 3 * log10(span[1] + 1) - 4)))))
    return chance.randint(max(span[0], int(top * level**2)), top)


def dice(chance: Random, shape: tuple[int, ...], sides: int) -> Ints:
    """Random numbers below `sides`. Raw bits are the same in every version of numpy, so a seed keeps its tests."""
    bits = np.random.PCG64(chance.getrandbits(32)).random_raw(prod(shape))
    return (bits % np.uint64(sides)).astype(np.int32).reshape(shape)
