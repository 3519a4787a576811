"""The contract of a family: the problems that share one type of board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from importlib import import_module
from typing import Any, cast

from bfsgui.jobs import Job, stage
from bfsgui.messages import Message, usage_error
from bfsgui.search.general import TreeSolution, TreeTrace, breadth_first
from bfsgui.search.solution import Solution
from bfsgui.search.space import Space
from bfsgui.search.trace import Trace

type MovesLeft = Callable[[Any], Job[int | None]]  # from a state to a goal


class Family[P](ABC):
    """How to solve and store one type of problem. Only `space` and `solve` have no default.

    The rest of a family lies in modules beside its own, which `part` loads when they are first wanted.
    """

    problem_type: type[P]

    def part(self, name: str) -> Any:
        """The module `examples`, `painter`, `editor`, `listing` or `cases` of the family's folder."""
        return import_module(f"{self.__module__.rpartition('.')[0]}.{name}")

    @abstractmethod
    def space(self, problem: P) -> Space[Any]: ...

    @abstractmethod
    def solve(self, problem: P, whole: bool = True) -> Job[Solution[P, Any]]:
        """An answer at once. Without `whole`, the distances of other states are not wanted."""

    def solve_best(self, problem: P, whole: bool = False, time_limit: float | None = None) -> Job[Solution[P, Any]]:
        """The best answer that time allows, where the first may not be the shortest."""
        return self.solve(problem, whole)

    def solve_all(
        self, problems: Sequence[P], solved: Callable[[Solution[P, Any]], None], whole: bool, time_limit: float | None
    ) -> Job[None]:
        """`solve_best` for each, handed over in order."""
        for index, problem in enumerate(problems):
            share = index / len(problems), (index + 1) / len(problems)
            solved((yield from stage(self.solve_best(problem, whole, time_limit), *share)))
            yield share[1]

    def solve_from(self, problem: P, state: Any, known: Solution[P, Any] | None = None) -> Job[Solution[P, Any]]:
        """The way on from a state. `known` is an earlier answer, which may pass through it."""
        space = self.space(problem)
        return TreeSolution(problem, space, (yield from breadth_first(space, starts=[state])))

    def moves_left(self, problem: P) -> Job[MovesLeft]:
        """A measure of the fewest moves to a goal, for every state along a route."""

        def measure(state: Any) -> Job[int | None]:
            return (yield from self.solve_from(problem, state)).distance

        yield 0.0
        return measure

    def trace(self, solution: Any) -> Job[Trace[Any]]:
        """The search behind a solution, step by step. Raises InputError if it is too large to watch."""
        return TreeTrace(solution.space, (yield from breadth_first(solution.space)))

    def describe(self, problem: P) -> str:
        """One case of a batch, in a line."""
        return " ".join(map(str, self._values(problem).values()))

    def shape(self, problem: P) -> tuple[int, int] | None:
        """The rows and columns of a board that can be large, or lie over a picture."""
        return None

    def footprint(self, problems: Sequence[P]) -> int:
        """The bytes that some problems take in memory, if a document can hold them in far fewer."""
        return 0

    def cleared(self, problem: P) -> P:
        """A board like this one with nothing on it, to begin from."""
        return problem

    def second_opinion(self, solution: Solution[P, Any]) -> Job[tuple[Message, P] | None]:
        """For a problem with no route: a usual other way to mean the same board that has one, and a sentence on it."""
        yield 0.0
        return None

    def with_moves(self, problem: P, moves: str) -> P:
        """With the command line's `--moves`."""
        raise usage_error("--moves applies to a plain grid or a picture.")

    def missing_ends(self, problem: P) -> list[str]:
        """Which of `start` and `goal` it lacks."""
        return []

    def with_ends(self, problem: P, start: str | None, goal: str | None) -> P:
        """With the command line's `--start` and `--goal`."""
        raise usage_error(f"{'--start' if start else '--goal'} does not apply to this problem.")

    def stow(self, problem: P, shown: P) -> Callable[[P], P] | None:
        """For undo: a smaller way to get a problem back from the one shown, or None to keep it whole."""
        return None

    def write_boards(self, problems: Sequence[P]) -> Iterator[Iterable[bytes]]:
        """A document's `boards`: the JSON of each large part that its cases share."""
        return iter(())

    def write_cases(self, problems: Sequence[P]) -> Iterator[Mapping[str, object]]:
        """A document's `cases`. By default a problem is a dataclass of whole numbers, or tuples of them."""
        return map(self._values, problems)

    def read_cases(self, document: Mapping[str, Any]) -> Job[list[P]]:
        """The problems of a parsed document. Damage may raise LookupError, TypeError or ValueError."""
        names, problems = [part.name for part in fields(cast(Any, self.problem_type))], []
        for case in document["cases"]:
            problems.append(self.problem_type(*(whole_numbers(case[name]) for name in names)))
            yield len(problems) / len(document["cases"])
        return problems

    @staticmethod
    def _values(problem: Any) -> dict[str, object]:
        return {part.name: getattr(problem, part.name) for part in fields(problem)}


def whole_numbers(value: object) -> Any:
    """A whole number from JSON, or lists of them as tuples."""
    if type(value) is int:
        return value
    if type(value) is list:
        return tuple(map(whole_numbers, value))
    raise TypeError("int expected")
