"""What every exercise on a map has, so that each declares only its pieces and how it differs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, chain, cycle, islice, pairwise
from random import Random
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from bfsgui.formats.base import Measure, Span
from bfsgui.formats.exercises import MANY_CASES, Exercise, dice, scaled
from bfsgui.formats.layout import Layout, Numbers, Part, Record, Repeat, Rows
from bfsgui.formats.parts import MethodArguments
from bfsgui.formats.printing import print_rows
from bfsgui.formats.reader import Reader
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.maps.board import MAX_MAP_CELLS, ONE, Field, Look, Map, Marker, Piece, blank
from bfsgui.problems.maps.space import MapSpace
from bfsgui.search.arrays import Bools, Bytes, Ints
from bfsgui.search.coded import NO_INTS
from bfsgui.search.space import Blocked
from bfsgui.search.steps import FOUR, Step
from bfsgui.search.sweep import Sweep

type MapSweep = Sweep[Map]


class MapRules(Exercise[Map]):
    """By default: a size line, rows of symbols, and the fewest 4-way moves from the start to the goal.

    In a layout `n` is the rows and `m` the columns; without `m` the map is square. The first piece is the background.
    A map with no start piece or marker is walked from corner to corner.
    """

    pieces: Sequence[Piece]
    markers: Sequence[Marker] = ()
    fields: Sequence[Field] = ()
    sides: Span  # on the judge
    most_cells = cell_limit = MAX_MAP_CELLS  # on the judge, and here
    head, tail, spaced, repeat = "n m", "", False, Repeat.ONCE
    arguments: MethodArguments | None = None  # in place of those; the first is the map
    steps: tuple[Step, ...] = FOUR
    origin = 1
    square = has_floors = on_corners = priced = False
    barred: Message  # why `bars` refuses a move
    hazard: Look | None = None  # that a cell has from its deadline on
    becomes: Look | None = None  # what a cell turns into when it is reached
    corners_open = True  # a promise, where the walk is from corner to corner

    def __init__(self) -> None:
        super().__init__()
        self.symbols = "".join(piece.symbols for piece in self.pieces)
        firsts = accumulate((len(piece.symbols) for piece in self.pieces), initial=0)
        self.codes = {piece: range(*span) for piece, span in zip(self.pieces, pairwise(firsts), strict=True)}
        self.square = self.square or not (self.arguments or "m" in self.head)
        self.layout = Layout(*([self.arguments] if self.arguments else self.parts()), repeat=self.repeat)
        if self.batch and self.most_cases == 1:
            self.most_cases = MANY_CASES

    def parts(self) -> list[Part]:
        rows = Rows(self.symbols, self.spaced, ("n", "n" if self.square else "m"))
        return [Numbers(self.head), rows, *[Numbers(self.tail)] * bool(self.tail)]

    def piece(self, code: int) -> Piece:
        return next((piece for piece, codes in self.codes.items() if code in codes), self.pieces[0])

    def code(self, look: Look) -> int:
        return next(codes.start for piece, codes in self.codes.items() if piece.look is look)

    @cached_property
    def corner_to_corner(self) -> bool:
        looks = {each.look for each in chain[Piece | Marker](self.pieces, self.markers)}
        return self.playable and Look.START not in looks

    # The search

    def space(self, problem: Map) -> MapSpace:
        return MapSpace(problem)

    def points(self, board: Map) -> NDArray[Any]:
        """What is walked on."""
        return blank(board.rows + 1, board.cols + 1) if self.on_corners else board.cells

    def bars(self, here: NDArray[Any], there: NDArray[Any], step: Step) -> Bools | None:
        """For many pairs of neighbours at once, whether a step from one to the other is refused."""
        return None

    def layers(self, board: Map) -> int:
        """How many things a walker may be besides somewhere, such as each set of keys; 0 if it has no such state."""
        return 0

    def enter(self, board: Map, layer: int, symbol: str) -> int | Blocked:
        """The layer after a step onto a symbol that is not solid."""
        return layer

    def layer_name(self, layer: int) -> str:
        return ""

    def landing(self, board: Map) -> Ints:
        """For each cell, where a step onto it ends, if that is ever elsewhere."""
        return NO_INTS

    def complete(self, space: MapSpace) -> None:
        """Give a space its starts, its goals and whatever else it has."""
        if self.corner_to_corner:
            space.start_codes = np.zeros(int(space.closed is None or not space.closed[0]), np.int32)
            space.set_goals(np.array([space.plane - 1]))
        else:
            space.start_codes = space.board.places(Look.START)
            space.set_goals(space.board.places(Look.GOAL))

    def implied(self, board: Map) -> list[tuple[Look, int, int]]:
        """The start and goal that the input does not place."""
        _, rows, cols = self.points(board).shape
        return [(Look.START, 0, 0), (Look.GOAL, rows - 1, cols - 1)] if self.corner_to_corner else []

    def body(self, board: Map, time: int) -> float:
        """The walker's width, in cells."""
        return 1

    def settings(self, problem: Map) -> list[tuple[Message, int]]:
        return [
            (each.name, number) for each, number in zip(self.fields, problem.numbers, strict=True) if not each.choices
        ]

    # The input

    def cells_in(self, reader: Reader, record: Record) -> NDArray[Any]:
        if not self.arguments:
            return cast(Bytes, record["g"])[None]
        given = record[next(iter(self.arguments.types))]
        rows = ["".join(map(str, row)).encode("latin-1", "replace") for row in given.value]
        if not rows or not rows[0] or {*map(len, rows), *map(len, given.value)} != {len(rows[0])}:
            raise reader.error(Message("The rows must be equally long, with one symbol for each cell."), given.offset)
        if stray := b"".join(rows).translate(None, self.symbols.encode()):
            raise reader.text.stray(max(given.offset, reader.text.data.find(stray[:1], given.offset)), self.symbols)
        if self.square and len(rows) != len(rows[0]):
            raise reader.error(Message("The board must be square."), given.offset)
        table = bytes.maketrans(self.symbols.encode(), bytes(range(len(self.symbols))))
        return np.frombuffer(b"".join(rows).translate(table), np.uint8).reshape(1, len(rows), -1)

    def spots_in(self, reader: Reader, record: Record, rows: int, cols: int) -> Ints:
        numbers = [record[key] for marker in self.markers for key in marker.keys.split()]
        return np.array([(*cell, 0) for cell in reader.places(numbers, rows, cols, self.origin)], np.int32).reshape(
            -1, 3
        )

    def problem(self, reader: Reader, record: Record) -> Map:
        cells, where = self.cells_in(reader, record), next(each.offset for each in record.values())
        reader.text.check_size(where, len(cells) * cells.shape[1], cells.shape[2], self.cell_limit)
        numbers = tuple(
            reader.within(record[each.key], min(0, each.span[0]), each.most, each.name) for each in self.fields
        )
        for piece, codes in self.codes.items():
            if piece.copies == ONE and (found := np.count_nonzero(cells == codes.start)) != 1:
                cause = Message(
                    "The board must have one “{symbol}”, and has {found:,}.", symbol=piece.symbols, found=found
                )
                raise reader.error(cause, where)
        return self.fitted(Map(self, cells, numbers, self.spots_in(reader, record, *cells.shape[1:])))

    def fitted(self, board: Map) -> Map:
        """With its size mended, where that follows from its markers."""
        return board

    def record(self, problem: Map) -> Record:
        record: Record = {"n": problem.rows, "m": problem.cols, "g": problem.cells.reshape(-1, problem.cols)}
        record.update(zip((each.key for each in self.fields), problem.numbers, strict=True))
        for marker, row, col, _ in problem.markers():
            record.update(zip(marker.keys.split(), (row + self.origin, col + self.origin), strict=False))
        for name, kind in islice(self.arguments.types.items(), 1) if self.arguments else ():
            rows = b"".join(print_rows(record["g"], self.symbols.encode())).decode().split()
            record[name] = (
                rows if kind == "str[]" else [list(map(int if kind == "int[][]" else str, row)) for row in rows]
            )
        return record

    def needed_symbols(self) -> str:
        return "".join(piece.symbols for piece in self.pieces if piece.copies == ONE)

    # The judge's tests

    def measures(self, problem: Map) -> list[Measure]:
        measures: list[Measure] = [
            (Message("the number of rows"), problem.rows, self.sides),
            (Message("the number of columns"), problem.cols, self.sides),
            (Message("the number of cells"), problem.cells.size, (1, self.most_cells)),
            *((each.name, number, each.span) for each, number in zip(self.fields, problem.numbers, strict=True)),
        ]
        counts: dict[Piece | Marker, int] = {m: len(problem.spots) for m in self.markers if m.copies != ONE}
        counts |= {piece: int(np.count_nonzero(problem.having(piece.look))) for piece in self.pieces if piece.copies[0]}
        for each, count in counts.items():
            measures.append((Message("the count of “{piece}”", piece=each.look.value), count, each.copies))
        return measures

    promise = Message("The judge promises that both corners are open.")

    def mended(self, board: Map) -> Map:
        if self.corner_to_corner and self.corners_open and not self.on_corners:
            return board.changed((0, [0, -1], [0, -1]), 0)
        return board

    def random_shape(self, chance: Random, level: float) -> tuple[int, int, int]:
        rows, cols = scaled(chance, level, self.sides), scaled(chance, level, self.sides)
        return 1, rows, rows if self.square else min(cols, self.most_cells // rows)

    def random_cells(self, chance: Random, shape: tuple[int, ...]) -> NDArray[Any]:
        cells, throws, used = np.zeros(shape, np.uint8), dice(chance, shape, 10_000), 0.0
        for piece, codes in islice(self.codes.items(), 1, None):
            share = 10_000 * piece.share * chance.random() ** 0.5 * (piece.copies[1] > 2)
            chosen = (used <= throws) & (throws < (used := used + share))
            cells[chosen] = codes.start + throws[chosen] % len(codes)
        return cells

    def furnished(self, cells: NDArray[Any], chance: Random, level: float, far: bool = False) -> Map:
        """With its single pieces, markers and numbers; with `far`, the first two in opposite corners."""
        size, cells = cells.size, cells.copy()
        needed = [codes.start for piece, codes in self.codes.items() if piece.copies[0]]
        places = [*dict.fromkeys([0, size - 1] * far + chance.sample(range(size), min(size, 6)))]
        if self.corner_to_corner:
            cells.flat[[0, -1]] = 0
        cells.flat[places[: len(needed)]] = needed[: len(places)]
        spots = np.empty((0, 3), np.int32)
        for marker, place in zip(self.markers, cycle(places)):
            count = scaled(chance, level, marker.copies)
            flat = np.array([place]) if marker.copies == ONE else dice(chance, (count,), size)
            values = dice(chance, (count,), scaled(chance, level, marker.values) + 1)
            spots = np.vstack([spots, np.column_stack([*np.divmod(flat, cells.shape[2]), values])], dtype=np.int32)
        numbers = (scaled(chance, level * chance.random() if not far else level, each.span) for each in self.fields)
        return self.fitted(self.mended(Map(self, cells, tuple(numbers), spots)))

    def draft(self, chance: Random, level: float) -> Map:
        cells = self.random_cells(chance, self.random_shape(chance, level))
        return self.furnished(cells, chance, level, far=chance.random() < 0.25)

    def cleared(self, problem: Map) -> Map:
        singles = problem.having(*(piece.look for piece in self.pieces if piece.copies == ONE))
        return self.mended(replace(problem.changed(~singles, 0), spots=problem.spots[: len([*problem.markers()])]))

    def solved(self, board: Map) -> Job[MapSweep]:
        return cast(Job[MapSweep], self.family.solve(board))
