"""Flood fills. The background of most is solid, and the other piece makes up the regions."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import cast

import numpy as np
from numpy.typing import NDArray

from bfsgui.formats.base import Span, Technique
from bfsgui.formats.exercises import dice
from bfsgui.formats.layout import Numbers, Part, Record, Repeat
from bfsgui.formats.parts import MethodArguments, Table
from bfsgui.formats.printing import line, print_numbers, print_rows
from bfsgui.formats.reader import Reader
from bfsgui.jobs import finish
from bfsgui.messages import Message
from bfsgui.problems.maps.board import ANY, SOME, Look, Map, Marker, Piece, count_neighbours, floor, overlap, rim, wall
from bfsgui.problems.maps.rules import MapRules, MapSweep
from bfsgui.problems.maps.space import MapSpace
from bfsgui.search.arrays import Bools, Bytes, Ints
from bfsgui.search.steps import DOWN, EIGHT, FOUR, LEFT, RIGHT, UP, Step


class Regions(MapRules):
    """By default the answer is the number of regions that count, and all do."""

    technique, playable = Technique.REGIONS, False
    asks = Message("regions")

    def complete(self, space: MapSpace) -> None:
        space.floods = True

    def counted(self, solution: MapSweep) -> Bools:
        return np.ones(len(solution.firsts), np.bool_)

    def badges(self, solution: MapSweep) -> NDArray[np.str_] | None:
        """A sign to draw beside each region's size."""
        return None

    def result(self, solution: MapSweep) -> object:
        return np.count_nonzero(self.counted(solution))


def _stuff(symbols: str, look: Look, count: Span = ANY) -> Piece:
    return Piece(symbols, look, count, share=0.7)


class LakeCounting(Regions):
    id, numbers = "luogu-p1596", ("Luogu P1596", "YBT 1249", "AcWing 1097", "POJ 2386", "OpenJudge 2386")
    names, name, resources = ("Lake Counting", "Lake Counting S", "池塘计数"), Message("Lake Counting"), (1, 64)
    about = Message(
        "Count the ponds, in which diagonal neighbours join too. Scan the cells, and flood from each wet one that no "
        "flood has reached."
    )
    pieces = wall(".", Look.LAND), Piece("W", Look.WATER, share=0.5)
    sides, steps = (1, 100), EIGHT
    sample = "6 10 / WW....W... / .W...W.W.. / ..W...W... / .........W / WWW.....WW / W.W..W..W."
    traps = ("2 2 / W. / .W",)


class Cells(Regions):
    id, numbers, names = "luogu-p1451", ("Luogu P1451", "YBT 1329"), ("求细胞数量", "细胞")
    name, resources = Message("Counting Cells"), (1, 64)
    about = Message(
        "Digits other than 0 that touch by a side make one cell, whatever their values. Each flood that the scan "
        "starts is one more."
    )
    pieces, sides = (wall("0", Look.EMPTY), _stuff("123456789", Look.DIGIT)), (1, 100)
    sample = "5 9 / 031000770 / 052090080 / 000090000 / 410096002 / 600000015"
    traps = ("2 2 / 10 / 01", "1 3 / 012")


class Enclosed(Regions):
    def counted(self, solution: MapSweep) -> Bools:
        outside: Bools = solution.sum_by_layer(rim(solution.problem.cells.shape)) > 0
        return ~outside

    def result(self, solution: MapSweep) -> object:
        return solution.layer_sizes[self.counted(solution)].sum()

    def inside(self, solution: MapSweep) -> Bools:
        counted: Bools = np.append(self.counted(solution), False)[solution.depths]
        return counted.reshape(solution.problem.cells.shape)


class FillTheLoop(Enclosed):
    id, numbers, names = "luogu-p1162", ("Luogu P1162",), ("填涂颜色",)
    name = Message("Fill the Loop")
    about = Message(
        "Turn to 2 every 0 inside the closed loop of ones. A region of zeros is inside when it does not touch the "
        "border."
    )
    pieces = floor("0"), wall("1")
    sides, head, spaced, asks = (3, 30), "n", True, Message("cells are enclosed")
    promise = Message("The judge promises one loop, round one region.")
    sample = "6 / 0 0 1 1 0 0 / 0 1 0 0 1 0 / 1 0 0 0 0 1 / 1 0 1 0 1 0 / 0 1 0 1 0 0 / 0 0 0 0 0 0"
    traps = "3 / 0 1 0 / 1 0 1 / 0 1 0", "3 / 1 1 1 / 1 0 1 / 1 1 1"

    def answer(self, solution: MapSweep) -> Iterator[bytes]:
        return print_rows(np.where(self.inside(solution), 2, solution.problem.cells)[0], b"012", spaced=True)

    def keeps_promise(self, board: Map) -> bool:
        loops = finish(LakeCounting().solved(replace(board, rules=LakeCounting())))
        return np.count_nonzero(self.counted(finish(self.solved(board)))) == 1 == len(loops.firsts)

    def random_cells(self, chance: Random, shape: tuple[int, ...]) -> Bytes:
        """A loop round a random walk, with its islands filled."""
        inside, side = np.zeros(shape, np.bool_), shape[1]
        here = [chance.randrange(1, side - 1) for _ in range(2)]
        for _ in range(chance.randint(1, side * side)):
            inside[0, here[0], here[1]] = True
            here = [min(side - 2, max(1, at + by)) for at, by in zip(here, chance.choice(FOUR), strict=True)]
        loop = ~inside & (count_neighbours(inside, chance.choice([FOUR, EIGHT]), lambda _, near: near) > 0)
        enclosed = self.inside(finish(self.solved(Map(self, loop.view(np.uint8)))))
        return (loop | enclosed & ~inside).view(np.uint8)


class Headquarters(Enclosed):
    id, numbers, names = "luogu-p1506", ("Luogu P1506",), ("拯救oibh总部", "拯救 oibh 总部")
    name = Message("Save the Headquarters")
    about = Message(
        "Water comes in from every side and cannot pass a wall. Count the open cells that stay dry: those of regions "
        "that do not touch the border."
    )
    pieces, sides, asks = (floor("0"), wall("*", share=0.6)), (1, 500), Message("cells are enclosed")
    sample = "6 9 / 00*000000 / 0*0*0***0 / *000*00*0 / 0***0*0*0 / 000000*00 / 0**0000*0"
    traps = ("3 3 / 0*0 / *0* / 0*0", "1 3 / *0*")


class ZeroOneMaze(Regions):
    id, numbers, names = "luogu-p1141", ("Luogu P1141",), ("01迷宫", "01 迷宫")
    name = Message("01 Maze")
    about = Message(
        "A step goes to a neighbour with the other digit, and each query asks how many cells can be reached. Flood "
        "each region once, and remember its size."
    )
    pieces, markers = (
        (Piece("0", Look.FLOOR), Piece("1", Look.DIGIT, share=0.6)),
        [Marker("q", Look.QUERY, (1, 100_000))],
    )
    sides, head, square = (1, 1000), "n k", True
    barred, asks = Message("that cell has the same digit"), Message("cells within reach of the first query")
    sample = "6 3 / 010011 / 101001 / 010110 / 000101 / 110010 / 101001 / 1 1 / 5 5 / 6 1"

    def parts(self) -> list[Part]:
        return [*super().parts(), Table("q", "k", 2)]

    def spots_in(self, reader: Reader, record: Record, rows: int, cols: int) -> Ints:
        return np.pad(reader.all_within(record["q"], 1, rows, Message("A row or column")) - 1, ((0, 0), (0, 1)))

    def record(self, problem: Map) -> Record:
        return super().record(problem) | {"k": len(problem.spots), "q": problem.spots[:, :2] + 1}

    def bars(self, here: Bytes, there: Bytes, step: Step) -> Bools:
        return here == there

    def _sizes(self, solution: MapSweep) -> Ints:
        rows, cols, _ = solution.problem.spots.T
        return cast(Ints, solution.layer_sizes[solution.depths[rows * solution.problem.cols + cols]])

    def result(self, solution: MapSweep) -> object:
        return next(iter(self._sizes(solution)), 0)

    def answer(self, solution: MapSweep) -> Iterator[bytes]:
        yield print_numbers(self._sizes(solution), 1)


class Battleships(Regions):
    id, numbers, names = "luogu-p1331", ("Luogu P1331",), ("海战",)
    name = Message("Battleships")
    about = Message(
        "Count the ships, each of which must be a full rectangle. Flood each, and compare its size with that of its "
        "bounding box."
    )
    pieces, sides = (wall(".", Look.WATER), Piece("#", Look.SHIP, share=0.2)), (1, 1000)
    wording, no_answer, asks = "There are {} ships.", "Bad placement.", Message("ships, if all are rectangles")
    sample = "6 9 / ###...#.. / ###...#.. / ......#.. / .#..##..# / ....##..# / ##......#"
    traps = "2 2 / ## / #.", "2 2 / #. / .#", "1 1 / .", "3 3 / ### / #.# / ###"

    def counted(self, solution: MapSweep) -> Bools:
        area = np.ones(len(solution.firsts), np.int64)
        for index in map(np.asarray, np.indices(solution.problem.cells.shape, np.int32)[1:]):
            area *= solution.sum_by_layer(index, np.maximum) - solution.sum_by_layer(index, np.minimum) + 1
        return cast(Bools, area == solution.layer_sizes)

    def result(self, solution: MapSweep) -> int | None:
        return len(solution.firsts) if self.counted(solution).all() else None

    def random_cells(self, chance: Random, shape: tuple[int, ...]) -> Bytes:
        """Some of the rectangles between random lines, and at times one cell changed."""
        rows, cols = (np.cumsum(dice(chance, (side,), 2)) for side in shape[1:])
        ships = dice(chance, (shape[1] + 1, shape[2] + 1), 3) > 0
        ships[::2], ships[:, ::2] = False, False
        cells = ships[rows[:, None], cols][None]
        cells.flat[chance.randrange(cells.size)] ^= chance.random() < 0.4
        return cast(Bytes, cells.view(np.uint8))


class Numbered(Regions):
    """Its cells are numbers in a span, and none is solid."""

    values: Span

    def cells_in(self, reader: Reader, record: Record) -> Ints:
        reader.size(record["n"], record["n" if self.square else "m"])
        return reader.all_within(record["g"], *self.values, Message("A number"))[None]


SIDE_BITS = {LEFT: 1, UP: 2, RIGHT: 4, DOWN: 8}


class Castle(Numbered):
    id, numbers = "ybt-1250", ("YBT 1250", "AcWing 1098", "POJ 1164", "OpenJudge 2815")
    names, name, resources = ("The Castle", "城堡问题"), Message("The Castle"), (1, 64)
    about = Message(
        "Each cell's number says which of its sides have walls. Flood across the open sides, to count the rooms and "
        "measure the largest."
    )
    pieces, sides, values = [Piece("", Look.ROOM)], (1, 50), (0, 15)
    barred, asks = Message("a wall is between them"), Message("rooms, and cells in the largest")
    promise = Message("The judge promises outer walls, each inner wall in both its cells, and two rooms.")
    sample = "4 / 5 / 3 2 6 11 6 / 9 8 12 7 5 / 3 6 15 9 12 / 9 8 10 10 14"
    traps = ("1 / 2 / 15 15",)

    def parts(self) -> list[Part]:
        return [Numbers("n"), Numbers("m"), Table("g", "n", "m")]

    def bars(self, here: Ints, there: Ints, step: Step) -> Bools:
        return (here & SIDE_BITS[step] | there & SIDE_BITS[-step[0], -step[1]]) > 0

    def result(self, solution: MapSweep) -> str:
        return f"{len(solution.firsts)} {solution.layer_sizes.max()}"

    def answer(self, solution: MapSweep) -> Iterator[bytes]:
        return map(line, self.result(solution).split())

    def mended(self, board: Map) -> Map:
        cells = np.full(board.cells.shape, 15, np.int32)
        for step, bit in SIDE_BITS.items():
            here, there = overlap(cells.shape, (0, *step))
            cells[here] -= bit * ~self.bars(board.cells[here], board.cells[there], step)
        return replace(board, cells=cells)

    def keeps_promise(self, board: Map) -> bool:
        return len(finish(self.solved(board)).firsts) > 1

    def random_cells(self, chance: Random, shape: tuple[int, ...]) -> Ints:
        share = chance.randint(3, 7)
        return cast(Ints, ((dice(chance, shape, 10) < share) + 2 * (dice(chance, shape, 10) < share)).astype(np.int32))


class RidgesAndValleys(Numbered):
    id, numbers = "acwing-1106", ("AcWing 1106", "YBT 1454", "Luogu P3456")
    names, name = ("山峰和山谷", "Ridges and Valleys"), Message("Ridges and Valleys")
    about = Message(
        "Cells of equal height join in eight directions. Such a region is a peak if nothing beside it is higher, and "
        "a valley if nothing is lower."
    )
    pieces, sides, values, head, steps = [Piece("", Look.HEIGHT)], (1, 1000), (0, 10**9), "n", EIGHT
    barred, asks = Message("that cell has another height"), Message("peaks, and valleys")
    sample = "6 / 5 5 4 4 2 2 / 5 4 4 4 4 2 / 4 4 1 4 4 4 / 4 1 4 4 7 4 / 3 4 4 7 4 4 / 3 3 4 4 4 6"
    traps = "1 / 7", "2 / 0 0 / 0 0", "2 / 1000000000 0 / 0 1000000000"

    def parts(self) -> list[Part]:
        return [Numbers("n"), Table("g", "n", "n")]

    def bars(self, here: Ints, there: Ints, step: Step) -> Bools:
        return here != there

    def _extremes(self, solution: MapSweep) -> list[Bools]:
        nearby = (count_neighbours(solution.problem.cells, EIGHT, test) for test in (np.less, np.greater))
        return [solution.sum_by_layer(counts) == 0 for counts in nearby]

    def counted(self, solution: MapSweep) -> Bools:
        peaks, valleys = self._extremes(solution)
        return peaks | valleys

    def badges(self, solution: MapSweep) -> NDArray[np.str_]:
        peaks, valleys = self._extremes(solution)
        return cast(NDArray[np.str_], np.array(["", "▲", "▼", "▲▼"])[peaks + 2 * valleys])

    def result(self, solution: MapSweep) -> str:
        return " ".join(str(np.count_nonzero(each)) for each in self._extremes(solution))

    def random_cells(self, chance: Random, shape: tuple[int, ...]) -> Ints:
        return dice(chance, shape, chance.choice([2, 3, 5, 9]))


class OilDeposits(Regions):
    id, numbers, names = "hdu-1241", ("HDU 1241", "POJ 1562"), ("Oil Deposits",)
    name, resources = Message("Oil Deposits"), (1, 32)
    about = Message(
        "Count the deposits, in which diagonal neighbours join too. One input holds several fields, so clear your "
        "marks between them."
    )
    pieces = wall("*", Look.SOIL), Piece("@", Look.OIL, share=0.33)
    sides, steps, repeat = (1, 100), EIGHT, Repeat.TO_ZEROS
    promise = Message("The judge promises no region of over 100 cells.")
    sample = "6 9 / @@***@**@ / *@**@***@ / *****@*** / **@*****@ / @**@@**@* / @*****@** / 0 0"
    traps = ("1 1 / * / 2 2 / @* / *@ / 1 3 / @*@ / 0 0",)

    def mended(self, board: Map) -> Map:
        solution = finish(self.solved(board))
        return board.changed(
            np.append(solution.layer_sizes > 100, False)[solution.depths].reshape(board.cells.shape), 0
        )


class GlobalWarming(Regions):
    id, numbers, names = "lanqiao-warming", ("Lanqiao", "Luogu P8662", "AcWing 1233"), ("全球变暖",)
    name, resources = Message("Global Warming"), (1, 256)
    about = Message(
        "Land beside the sea goes under. Count the islands that vanish whole: flood each one, and look for a cell "
        "with land on all four sides."
    )
    pieces, sides, head = (wall(".", Look.WATER), _stuff("#", Look.LAND)), (1, 1000), "n"
    asks, promise = Message("islands go under"), Message("The judge promises sea all round.")
    sample = (
        "9 / ......... / .###..##. / .###..##. / .###..... / ......#.. / .##..###. / ..#...#.. / .......#. / ........."
    )
    traps = (
        "9 / ......... / ......... / ......... / .###.###. / .#######. / .###.###. / ......... / .#....... / .........",
    )

    def counted(self, solution: MapSweep) -> Bools:
        return solution.sum_by_layer(count_neighbours(solution.problem.cells, FOUR, np.greater) == 0) == 0

    def mended(self, board: Map) -> Map:
        return board.changed(rim(board.cells.shape), 0)


class Islands(Regions):
    id, numbers, names = "lc-200", ("LeetCode 200",), ("Number of Islands", "岛屿数量")
    name = Message("Number of Islands")
    about = Message(
        "Count the islands, whose cells join by their sides. Scan the map, and flood from each land cell that no "
        "flood has reached."
    )
    arguments = MethodArguments("numIslands", grid="char[][]")
    pieces, sides, origin = (wall("0", Look.WATER), _stuff("1", Look.LAND)), (1, 300), 0
    sample = (
        'grid = [["1","1","0","0","1","1"],["1","0","0","1","0","1"],["0","0","1","0","0","1"],'
        '["1","0","1","1","0","0"]]'
    )


class CountingRooms(Regions):
    id, numbers, names = "cses-1192", ("CSES 1192",), ("Counting Rooms",)
    name, takes_any_spacing = Message("Counting Rooms"), True
    about = Message(
        "Count the rooms of a building, whose floor cells join by their sides. One room may have a million cells, "
        "which a queue takes more safely than recursion."
    )
    pieces, sides = (floor("."), wall("#", share=0.65)), (1, 1000)
    sample = "6 10 / ..#...#... / ..#.#.#### / ###.#.#..# / ....#.##.# / ######.### / ...#...#.."


class IcyPerimeter(Regions):
    id, numbers, names = "usaco-895", ("USACO 895", "Luogu P5198"), ("Icy Perimeter", "Icy Perimeter S")
    name, uses_files = Message("Icy Perimeter"), True
    about = Message(
        "Find the largest blob of ice cream, and its perimeter, holes included. While flooding, count every side "
        "that faces no ice cream."
    )
    pieces, sides, head = (wall(".", Look.EMPTY), _stuff("#", Look.ICE, SOME)), (1, 1000), "n"
    asks = Message("the largest area, and its perimeter")
    sample = "7 / ##..... / ...#### / ...#..# / .#.#### / .#...#. / .###... / .....##"
    traps = ("4 / #### / .... / ##.. / ##..",)

    def _best(self, solution: MapSweep) -> tuple[Ints, NDArray[np.int64]]:
        perimeters = solution.sum_by_layer(4 - count_neighbours(solution.problem.cells, FOUR, np.equal))
        return np.lexsort((perimeters, -solution.layer_sizes))[:1].astype(np.int32), perimeters

    def counted(self, solution: MapSweep) -> Bools:
        return np.isin(np.arange(len(solution.firsts)), self._best(solution)[0])

    def result(self, solution: MapSweep) -> str:
        best, perimeters = self._best(solution)
        return f"{solution.layer_sizes[best].sum()} {perimeters[best].sum()}"


REGIONS = (
    LakeCounting,
    Cells,
    Islands,
    CountingRooms,
    OilDeposits,
    FillTheLoop,
    Headquarters,
    ZeroOneMaze,
    Battleships,
    GlobalWarming,
    Castle,
    IcyPerimeter,
    RidgesAndValleys,
)
