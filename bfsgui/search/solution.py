"""What a search found, in the terms that the tables, the game and the commands share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.search.arrays import Ints
from bfsgui.search.space import Space

DISTANCE = Message("Distance")
NO_STATE = "#"  # the remark on a place in a matrix that is no state, such as a wall


@dataclass(frozen=True)
class Matrix:
    """Distances that lie in rows and columns."""

    cols: int
    origin: int  # what labels count from
    text: Callable[[], Iterator[bytes]]  # all of them, spaced, with -1 for none


@dataclass(frozen=True)
class Distances[State: Hashable]:
    """States and their distances, each worked out only when asked for."""

    count: int
    entry: Callable[[int], tuple[State, int | Message | str]]  # by index; a state without a distance has a remark
    depth: int | None  # that colours are scaled to, if the numbers are distances
    heading: Message = DISTANCE
    to_goal: bool = False  # measured from the goal, not from the start
    in_queue_order: Callable[[], Iterator[tuple[State, int]]] | None = None  # if that differs, or is quicker
    matrix: Matrix | None = None


class Solution[P, State: Hashable](ABC):
    """The answer to a problem. Its route is the textbook's: the first shortest one in the order of the moves."""

    problem: P
    space: Space[State]
    distance: int | None  # None when no goal can be reached
    moves: Sequence[int]  # of the route
    visited: int
    layer_sizes: Ints
    costly: tuple[str, ...] = "moves", "layer_sizes"  # what is lazy and will be shown

    @property
    def optimal(self) -> bool:
        """Whether the route is proven shortest, or it is proven that there is none."""
        return True

    def least_distance(self) -> int:
        """What no route is shorter than."""
        return self.distance or 0

    @abstractmethod
    def state(self, index: int) -> State:
        """The state after that many moves of the route."""

    @abstractmethod
    def distances(self) -> Distances[State]: ...

    def states(self) -> Iterator[State]:
        """The whole route, both ends included."""
        return map(self.state, range(0 if self.distance is None else len(self.moves) + 1))

    def first_move(self) -> int:
        return self.moves[0]

    def move_names(self) -> list[str]:
        """The route as `solve --json` gives it."""
        return [str(self.space.move_name(state, move)) for move, state in zip(self.moves, self.states(), strict=False)]

    def prepare(self) -> Job[None]:
        """Work out, off the window's thread, all that is `costly`."""
        for name in self.costly:
            getattr(self, name)
            yield 1.0
