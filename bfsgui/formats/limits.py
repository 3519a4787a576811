"""What a judge says of its tests and of the output it wants."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

Span: TypeAlias = tuple[int, int]  # both ends included


@dataclass(frozen=True)
class Limits:
    """Limits and promises. Reading ignores them; generated tests keep to them."""

    cases: int = 1
    rows: Span = (1, 1)
    cols: Span = (1, 1)
    starts: Span = (1, 1)
    goals: Span = (1, 1)
    positions: Span = (0, 0)  # on the number line
    solvable: bool = False
    one_route: bool = False
    walled_border: bool = False
    distinct_ends: bool = False


class Prints(Enum):
    """The shape of one case's output."""

    DISTANCE = auto()
    EXITS = auto()  # how many can be reached, and the distance of the nearest
    MATRIX = auto()
    QUERIES = auto()  # a distance for each goal
    CELLS = auto()  # any shortest route, as `row col`
    BRACKETED_CELLS = auto()  # any shortest route, as `(row, col)`
    FIRST_LETTERS = auto()  # the alphabetically first shortest route
    COUNTED_LETTERS = auto()  # YES, the length and any shortest route
    BLANK_LETTERS = auto()  # any shortest route of a puzzle's blank
