"""A map, and the pieces that stand on one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from bfsgui.formats.base import Span
from bfsgui.formats.exercises import Board
from bfsgui.messages import Message
from bfsgui.search.arrays import Bools, Bytes, Ints, check_size
from bfsgui.search.steps import Step

MAX_MAP_CELLS = 1 << 22
ANY: Span = 0, MAX_MAP_CELLS
ONE: Span = 1, 1
SOME: Span = 1, MAX_MAP_CELLS


class Look(Enum):
    """What a piece is drawn as, and its pen's name."""

    FLOOR = Message("floor")
    WALL = Message("wall")
    START = Message("start")
    GOAL = Message("goal")
    SECOND = Message("second start")
    SOURCE = Message("source")
    MEETING = Message("meeting place")
    EMPTY = Message("empty")
    FRESH = Message("fresh orange")
    ROTTEN = Message("rotten orange")
    SOIL = Message("bare soil")
    GRASS = Message("grass")
    WATER = Message("water")
    LAND = Message("land")
    SHIP = Message("ship")
    OIL = Message("oil")
    ICE = Message("ice cream")
    DIGIT = Message("digit")
    HEIGHT = Message("height")
    ROOM = Message("wall between cells")
    QUERY = Message("query")
    REFILL = Message("refill")
    KEY = Message("key")
    DOOR = Message("door")
    TRAP = Message("trap")
    STAR = Message("power-up")
    SLIDE = Message("slide")
    PLUS = Message("positive")
    MINUS = Message("negative")
    FIRE = Message("fire")
    MONSTER = Message("monster")
    METEOR = Message("meteor")
    RISING = Message("rising wire")
    FALLING = Message("falling wire")
    RED = Message("red")
    YELLOW = Message("yellow")


class Piece(NamedTuple):
    symbols: str  # any one of which stands for it
    look: Look
    copies: Span = ANY  # of each symbol, on the judge; `ONE` binds every board
    share: float = 0.4  # the most that a random board has
    solid: bool = False


def wall(symbol: str, look: Look = Look.WALL, share: float = 0.4) -> Piece:
    return Piece(symbol, look, share=share, solid=True)


def floor(symbol: str) -> Piece:
    return Piece(symbol, Look.FLOOR)


def ends(start: str, goal: str) -> tuple[Piece, Piece]:
    return Piece(start, Look.START, ONE), Piece(goal, Look.GOAL, ONE)


class Marker(NamedTuple):
    """Something that the input places by its row and column."""

    keys: str  # the names of those in the layout, or of the table that lists many
    look: Look
    copies: Span = ONE
    values: Span = (0, 0)  # of the number that each carries


class Field(NamedTuple):
    """A number that goes with a map."""

    key: str
    name: Message
    span: Span  # on the judge
    most: int  # here
    choices: Sequence[Message] = ()  # a name for each value


@dataclass(frozen=True, eq=False)
class Map(Board):
    cells: NDArray[Any]  # by floor, row and column: an index into the exercise's symbols, or else a number
    numbers: tuple[int, ...] = ()  # one for each field
    spots: Ints = field(default_factory=lambda: np.empty((0, 3), np.int32))  # each a row, a column and a value

    def __post_init__(self) -> None:
        check_size(len(self.cells) * self.rows, self.cols, self.rules.cell_limit)

    @property
    def rows(self) -> int:
        return int(self.cells.shape[1])

    @property
    def cols(self) -> int:
        return int(self.cells.shape[2])

    def having(self, *looks: Look) -> Bools:
        """Which cells have one of some pieces."""
        found = np.zeros(self.cells.shape, np.bool_)
        for piece, codes in self.rules.codes.items():
            if piece.look in looks:
                found |= self.cells - np.uint8(codes.start) < len(codes)
        return found

    def places(self, *looks: Look) -> Ints:
        """The flat positions of some pieces or single markers."""
        marked = [row * self.cols + col for marker, row, col, _ in self.markers() if marker.look in looks]
        return np.array(marked, np.int32) if marked else np.flatnonzero(self.having(*looks)).astype(np.int32)

    def markers(self) -> Iterator[tuple[Marker, int, int, int]]:
        """Those of which there is one each."""
        singles = [marker for marker in self.rules.markers if marker.copies == ONE]
        return ((marker, *spot) for marker, spot in zip(singles, self.spots[: len(singles)].tolist(), strict=True))

    def changed(self, index: Any, code: Any) -> Self:
        """With some cells set."""
        cells = self.cells.copy()
        cells[index] = code
        return replace(self, cells=cells)


def blank(rows: int, cols: int, floors: int = 1) -> Bytes:
    """It takes no memory, and cannot be written to."""
    return np.broadcast_to(np.uint8(0), (floors, rows, cols))


def rim(shape: tuple[int, ...]) -> Bools:
    border = np.ones(shape, np.bool_)
    border[:, 1:-1, 1:-1] = False
    return border


def overlap(shape: tuple[int, ...], offset: tuple[int, ...]) -> tuple[tuple[slice, ...], tuple[slice, ...]]:
    """The cells from which an offset stays on the board, and the cells that it reaches."""
    here, there = (
        tuple(slice(max(0, -way * by), max(0, side - max(0, way * by))) for side, by in zip(shape, offset, strict=True))
        for way in (1, -1)
    )
    return here, there


def count_neighbours(cells: NDArray[Any], steps: Sequence[Step], test: Callable[[Any, Any], Bools]) -> Bytes:
    """For each cell, the neighbours for which `test(cell, neighbour)` holds."""
    counts = np.zeros(cells.shape, np.uint8)
    for step in steps:
        here, there = overlap(cells.shape, (0, *step))
        counts[here] += test(cells[here], cells[there])
    return counts
