"""What every format can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from bfsgui.formats.limits import Limits, Prints
from bfsgui.formats.reader import Reader
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems import Problem, Solution
from bfsgui.problems.kinds import Kind

P = TypeVar("P", bound=Problem)
S = TypeVar("S", bound=Solution)


class Format(ABC, Generic[P, S]):
    """A text form of a problem. A file holds one case, or in some formats a batch."""

    id: str
    title: Message  # as its judge names it
    kind: Kind
    judge = True
    guessed = True  # false when it is taken only by name
    batch = False
    suffix = ".in"
    prints_every_distance = False
    limits = Limits()
    prints = Prints.DISTANCE
    column_width = 0  # what some copies of the judge want numbers padded to

    @abstractmethod
    def read(self, reader: Reader) -> Job[Sequence[P]]: ...

    @abstractmethod
    def write(self, cases: Sequence[P]) -> Iterator[bytes]:
        """For cases with no `losses`."""

    def answer(self, solution: S) -> Iterator[bytes]:
        """The output for one case."""
        yield b"%d\n" % (-1 if solution.distance is None else solution.distance)

    def losses(self, problem: P) -> list[Message]:
        """What the problem has and this format cannot say."""
        return []

    def adapt(self, problem: P) -> P:
        """The nearest problem with no losses. Raises InputError when there is none."""
        return problem


AnyFormat: TypeAlias = Format[Any, Any]


def line(*values: object) -> bytes:
    return " ".join(map(str, values)).encode() + b"\n"
