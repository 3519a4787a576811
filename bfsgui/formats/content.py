"""All that a file or a tab holds about a problem."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bfsgui.formats.base import AnyFormat
from bfsgui.messages import Message
from bfsgui.problems import Problem, kind_of
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.kinds import Kind


@dataclass(frozen=True, eq=False)
class Backdrop:
    """The picture that a maze was traced from, and the pixels at which its rows and columns part."""

    data: bytes
    row_edges: NDArray[np.float64]
    col_edges: NDArray[np.float64]


@dataclass(frozen=True)
class Content:
    cases: tuple[Problem, ...]
    format: AnyFormat
    current: int = 0
    backdrop: Backdrop | None = None

    @property
    def problem(self) -> Problem:
        return self.cases[self.current]

    @property
    def kind(self) -> Kind:
        return kind_of(self.problem)

    def with_problem(self, problem: Problem) -> Self:
        cases = (*self.cases[: self.current], problem, *self.cases[self.current + 1 :])
        backdrop = self.backdrop
        if backdrop and isinstance(problem, Grid):
            fits = (len(backdrop.row_edges) - 1, len(backdrop.col_edges) - 1) == problem.walls.shape
            backdrop = backdrop if fits else None
        return replace(self, cases=cases, backdrop=backdrop)

    def held_by(self, target: AnyFormat) -> tuple[Problem, ...]:
        """The cases that one file of a format takes: all, or the current one."""
        return self.cases if target.batch else (self.problem,)

    def losses(self, target: AnyFormat) -> list[Message]:
        return next(filter(None, map(target.losses, self.held_by(target))), [])

    def named(self, target: AnyFormat) -> Self:
        """Under another format. Where that changes nothing else, it brings its own neighbour order."""
        return replace(self, format=target) if self.losses(target) else self.adapted(target)

    def adapted(self, target: AnyFormat) -> Self:
        """As near to this as a format can say."""
        if target.batch:
            return replace(self, cases=tuple(map(target.adapt, self.cases)), format=target)
        return replace(self.with_problem(target.adapt(self.problem)), format=target)
