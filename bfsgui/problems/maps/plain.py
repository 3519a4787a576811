"""Shortest routes on plain grids, from one start or from several."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import cast

import numpy as np
from numpy.typing import NDArray

from bfsgui.formats.base import Technique
from bfsgui.formats.exercises import ExerciseFamily, dice
from bfsgui.formats.layout import Numbers, Part, Record, Repeat
from bfsgui.formats.parts import MethodArguments, compact
from bfsgui.formats.printing import line, print_rows
from bfsgui.formats.reader import Number, Reader
from bfsgui.jobs import finish
from bfsgui.messages import Message
from bfsgui.problems.maps.board import ONE, SOME, Field, Look, Map, Marker, Piece, blank, ends, floor, rim, wall
from bfsgui.problems.maps.rules import MapRules, MapSweep
from bfsgui.problems.maps.space import MapSpace
from bfsgui.search.arrays import Bytes, Ints, distinct
from bfsgui.search.coded import Shifts
from bfsgui.search.steps import DIAGONALS, EIGHT, JUMPS

_CELLS = Message("cells on a shortest route, both ends included")


class FairyIsland(MapRules):
    id, numbers, names = "ybt-1251", ("YBT 1251", "OpenJudge 3726"), ("仙岛求药",)
    name, resources = Message("Fairy Island"), (1, 64)
    about = Message(
        "Walk from the start to the herb, round the monsters' cells. A state is a cell. One input holds several "
        "mazes, so clear your tables between them."
    )
    pieces = floor("."), wall("#"), *ends("@", "*")
    sides, repeat = (1, 20), Repeat.TO_ZEROS
    sample = "6 8 / @..#.... / .#.#.##. / .#...#*. / .####.#. / ...#.... / .#...##. / 0 0"
    traps = ("1 2 / @* / 1 3 / @#* / 2 2 / @. / .* / 0 0",)


class CountingCells(MapRules):
    id, numbers, names = "ybt-1252", ("YBT 1252", "OpenJudge 3752"), ("走迷宫",)
    name, resources = Message("Across the Maze"), (1, 64)
    about = Message(
        "Walk from the top left to the bottom right. A state is a cell. The answer counts cells, so it is one more "
        "than the moves."
    )
    pieces = floor("."), wall("#")
    sides, solvable, plus, asks = (1, 40), True, 1, _CELLS
    sample = "6 7 / ..#.... / #.#.##. / ..#.#.. / .##.#.# / ....#.. / ##.###."
    traps = ("1 1 / .",)


class OutOfTheMaze(MapRules):
    id, numbers, names = "ybt-1254", ("YBT 1254",), ("走出迷宫",)
    name, resources = Message("Out of the Maze"), (1, 64)
    about = Message(
        "Walk from S to T in the fewest moves. A state is a cell, and the first time that the search finds it is by "
        "a shortest route."
    )
    pieces = floor("."), wall("#"), *ends("S", "T")
    sides, solvable = (1, 100), True
    sample = "6 8 / ........ / .######. / .#..T.#. / .#.####. / .#...S.. / ...##..."


class Algernon(MapRules):
    id, numbers, names = "ybt-1256", ("YBT 1256", "AcWing 1101", "OpenJudge 7218"), ("献给阿尔吉侬的花束",)
    name, resources = Message("Flowers for Algernon"), (1, 64)
    about = Message(
        "A mouse runs from S to the cheese at E. A state is a cell. If the queue empties first, there is no way."
    )
    pieces = floor("."), wall("#"), *ends("S", "E")
    sides, repeat, no_answer = (2, 200), Repeat.COUNTED, "oop!"
    sample = "1 / 6 8 / S.#..... / ..#.###. / .##.#E.. / ....###. / .##...#. / ...##..."
    traps = ("3 / 2 2 / S. / .E / 2 2 / S# / #E / 2 3 / S.. / ..E",)


class KnightMoves(MapRules):
    id, numbers, names = "ybt-1257", ("YBT 1257", "POJ 1915", "YBT 1450"), ("Knight Moves",)
    name, resources = Message("Knight Moves"), (1, 64)
    about = Message(
        "A knight crosses an empty square board, counted from 0. A state is a square, with up to eight neighbours."
    )
    pieces, markers = [floor(".")], (Marker("a b", Look.START), Marker("c d", Look.GOAL))
    sides, head, repeat, steps, origin = (4, 300), "n", Repeat.COUNTED, JUMPS, 0
    sample = "1 / 8 / 0 0 / 7 7"
    traps = ("3 / 4 / 0 0 / 1 1 / 4 / 2 2 / 2 2 / 4 / 0 0 / 0 3",)

    def parts(self) -> list[Part]:
        return [Numbers("n"), Numbers("a b"), Numbers("c d")]

    def cells_in(self, reader: Reader, record: Record) -> Bytes:
        return blank(*reader.size(record["n"], record["n"]))


class TwoWalkers(MapRules):
    """Two searches, each in a layer of its own."""

    technique, playable = Technique.SOURCES, False

    def layers(self, board: Map) -> int:
        return 2

    def layer_name(self, layer: int) -> str:
        return "AB"[layer]

    def complete(self, space: MapSpace) -> None:
        space.start_codes = np.concatenate(
            [space.board.places(Look.START), space.board.places(Look.SECOND) + space.plane]
        )


class TwoHorses(TwoWalkers):
    id, numbers, names = "ybt-1330", ("YBT 1330", "Luogu P1747"), ("最少步数", "好奇怪的游戏")
    name, resources = Message("Two Horses"), (1, 64)
    about = Message(
        "Each of two horses goes to the corner, jumping as a knight or two cells diagonally. A state is a cell, and "
        "each horse has a search of its own."
    )
    pieces, markers = [floor(".")], (Marker("a b", Look.START), Marker("c d", Look.SECOND))
    sides, steps = (1, 110), JUMPS + tuple((2 * down, 2 * right) for down, right in DIAGONALS)
    technique, asks = Technique.MAZES, Message("the fewest moves of each")
    promise = Message("The judge gives two different cells up to 100, and not the corner.")
    sample = "7 4 / 2 6"
    traps = ("2 2 / 1 2", "100 100 / 1 100")

    def parts(self) -> list[Part]:
        return [Numbers("a b"), Numbers("c d")]

    def cells_in(self, reader: Reader, record: Record) -> Bytes:
        return blank(2000, 2000)

    def fitted(self, board: Map) -> Map:
        """The far edges change no answer, so only so much is kept as leaves room to turn."""
        side = (int(board.spots.max()) + 7) // 5 * 5
        return replace(board, cells=blank(side, side))

    def implied(self, board: Map) -> list[tuple[Look, int, int]]:
        return [(Look.GOAL, 0, 0)]

    def route_ends(self, solution: MapSweep) -> list[int]:
        return [0, solution.space.count // 2]

    def result(self, solution: MapSweep) -> str:
        return " ".join(str(solution.depths[end]) for end in solution.ends)

    def answer(self, solution: MapSweep) -> Iterator[bytes]:
        return map(line, self.result(solution).split())

    def keeps_promise(self, board: Map) -> bool:
        return len({0, *board.places(Look.START, Look.SECOND)}) == 3 and int(board.spots.max()) < 100


class FindAWay(TwoWalkers):
    id, numbers, names = "hdu-2612", ("HDU 2612",), ("Find a way",)
    name, resources = Message("Find a Way"), (1, 32)
    about = Message(
        "Two friends choose the meeting place with the least sum of walks, at 11 minutes a move. Search once from "
        "each of them, and not from every place."
    )
    pieces = (
        floor("."),
        wall("#"),
        Piece("Y", Look.START, ONE),
        Piece("M", Look.SECOND, ONE),
        Piece("@", Look.MEETING, SOME, 0.05),
    )
    sides, repeat, asks = (2, 200), Repeat.TO_END, Message("minutes that the two walk together")
    promise = Message("The judge promises a place that both can reach, without passing the other's start.")
    sample = "6 8 / Y..#...@ / .#.#.##. / .#..@..# / .####.#. / @..#.... / ##...#.M"
    traps = ("3 3 / Y.M / #@# / ### / 3 4 / Y@M# / ###@ / @###",)

    def route_ends(self, solution: MapSweep) -> list[int]:
        places = solution.problem.places(Look.MEETING)
        walks = solution.depths.reshape(2, -1)[:, places]
        shared = np.flatnonzero(walks.min(axis=0) >= 0)
        totals: NDArray[np.int64] = walks[:, shared].sum(axis=0)
        nearest: NDArray[np.intp] = shared[totals.argsort(kind="stable")[:1]]
        best = places[nearest].tolist()
        return [place + layer * solution.problem.cells.size for place in best for layer in (0, 1)]

    def result(self, solution: MapSweep) -> int | None:
        return 11 * int(solution.depths[solution.ends].sum()) if solution.ends else None

    def keeps_promise(self, board: Map) -> bool:
        apart = self.space(board)
        cast(Shifts, apart.successors).after[:, [self.code(Look.START), self.code(Look.SECOND)]] = -1
        answer = self.result(finish(self.solved(board)))
        strict = finish(cast(ExerciseFamily[Map], self.family).search(board, apart, whole=True))
        return answer is not None and answer == self.result(cast(MapSweep, strict))


class BinaryMatrix(MapRules):
    id, numbers, names = "lc-1091", ("LeetCode 1091",), ("Shortest Path in Binary Matrix", "二进制矩阵中的最短路径")
    name = Message("Binary Matrix")
    about = Message(
        "Cross the zeros from corner to corner, with diagonal steps too. A state is a cell with eight neighbours. "
        "Either corner may be blocked."
    )
    arguments = MethodArguments("shortestPathBinaryMatrix", grid="int[][]")
    pieces = floor("0"), wall("1", share=0.55)
    sides, square, steps, origin, plus, asks, corners_open = (1, 100), True, EIGHT, 0, 1, _CELLS, False
    sample = "grid = [[0,0,1,0,0,0],[1,1,0,1,1,0],[0,1,1,1,0,1],[0,0,1,0,1,1],[1,0,1,0,1,0],[0,0,1,1,0,0]]"
    traps = (
        "grid = [[0]]",
        "grid = [[1]]",
        "grid = [[1,0],[0,0]]",
        "grid = [[0,0],[0,1]]",
        "grid = [[0,0,0,1],[1,1,0,1],[1,0,1,1],[1,0,0,0]]",
    )


class NearestExit(MapRules):
    id, numbers, names = "lc-1926", ("LeetCode 1926",), ("Nearest Exit from Entrance in Maze", "迷宫中离入口最近的出口")
    name = Message("Nearest Exit")
    about = Message(
        "Reach any open cell of the border other than the entrance. A state is a cell, and the first such cell found "
        "is the nearest."
    )
    arguments = MethodArguments("nearestExit", maze="char[][]", entrance="int[]")
    pieces, markers = (floor("."), wall("+", share=0.3)), [Marker("a b", Look.START)]
    sides, origin = (1, 100), 0
    promise = Message("The judge promises that the start is open.")
    sample = (
        'maze = [["+",".","+","+","+","+"],["+",".",".",".",".","+"],["+","+","+","+",".","+"],'
        '[".",".",".",".",".","+"],["+","+","+","+","+","+"]], entrance = [0,1]'
    )
    traps = 'maze = [["."]], entrance = [0,0]', 'maze = [[".","."]], entrance = [0,1]'

    def spots_in(self, reader: Reader, record: Record, rows: int, cols: int) -> Ints:
        values, offset = record["entrance"]
        if len(values) != 2:
            raise reader.error(Message("Expected a row and a column."), offset)
        return super().spots_in(reader, {"a": Number(values[0], offset), "b": Number(values[1], offset)}, rows, cols)

    def record(self, problem: Map) -> Record:
        return super().record(problem) | {"entrance": problem.spots[0, :2].tolist()}

    def complete(self, space: MapSpace) -> None:
        space.start_codes, exits = space.board.places(Look.START), rim(space.shape).ravel()
        exits[space.start_codes] = False
        space.goals = exits

    def mended(self, board: Map) -> Map:
        return board.changed((0, *board.spots[0, :2]), 0)

    def random_cells(self, chance: Random, shape: tuple[int, ...]) -> Bytes:
        """With few gaps in the border, or the way out is always short."""
        return cast(Bytes, super().random_cells(chance, shape) | rim(shape) & (dice(chance, shape, sum(shape)) > 3))


class Spreading(MapRules):
    """All the sources are in the queue at once."""

    technique, playable = Technique.SOURCES, False
    source: Look

    def complete(self, space: MapSpace) -> None:
        space.start_codes = space.board.places(self.source)


class ZeroOneMatrix(Spreading):
    id, numbers, names = "lc-542", ("LeetCode 542",), ("01 Matrix", "01 矩阵")
    name = Message("01 Matrix")
    about = Message(
        "Give each cell its distance from the nearest 0. Put every 0 in the queue first, and one search serves all "
        "cells."
    )
    arguments = MethodArguments("updateMatrix", mat="int[][]")
    pieces = floor("1"), Piece("0", Look.SOURCE, SOME, 0.1)
    sides, most_cells, origin, source, asks = (1, 10_000), 10_000, 0, Look.SOURCE, Message("the greatest distance")
    sample = "mat = [[1,1,1,1,1,1,1],[1,0,1,1,1,1,1],[1,1,1,1,1,1,1],[1,1,1,1,1,1,0],[1,1,1,1,1,1,0]]"

    def result(self, solution: MapSweep) -> int:
        return solution.depth

    def answer(self, solution: MapSweep) -> Iterator[bytes]:
        yield line(compact(solution.depths.reshape(-1, solution.problem.cols).tolist()))


class RottingOranges(Spreading):
    id, numbers, names = "lc-994", ("LeetCode 994",), ("Rotting Oranges", "腐烂的橘子")
    name = Message("Rotting Oranges")
    about = Message(
        "Each minute a rotten orange spoils its four neighbours. All rotten ones start in the queue, and a layer of "
        "the search is a minute."
    )
    arguments = MethodArguments("orangesRotting", grid="int[][]")
    pieces = Piece("1", Look.FRESH), wall("0", Look.EMPTY, 0.3), Piece("2", Look.ROTTEN, share=0.1)
    sides, origin, source, becomes = (1, 10), 0, Look.ROTTEN, Look.ROTTEN
    asks = Message("minutes until none is fresh")
    sample = "grid = [[2,1,1,0,1,1],[1,0,1,0,1,2],[1,0,1,1,0,1],[1,1,0,1,1,1]]"
    traps = "grid = [[0]]", "grid = [[1]]", "grid = [[2]]", "grid = [[2,0,1]]"

    def result(self, solution: MapSweep) -> int | None:
        return solution.depth if solution.visited == np.count_nonzero(~solution.problem.having(Look.EMPTY)) else None


class GrowingGrass(Spreading):
    id, numbers, names = "lanqiao-grass", ("Lanqiao 149",), ("长草",)
    name = Message("Growing Grass")
    about = Message(
        "Each month grass spreads to its four neighbours. All grass starts in the queue, and the search stops after "
        "k layers."
    )
    pieces = Piece(".", Look.SOIL), Piece("g", Look.GRASS, share=0.04)
    sides, tail, source, becomes = (2, 1000), "k", Look.GRASS, Look.GRASS
    fields, asks = [Field("k", Message("Months"), (1, 1000), 10**9)], Message("cells of grass in the end")
    sample = "7 10 / .......... / ..g....... / .......... / .......... / .......... / ........g. / .......... / 2"
    traps = ("2 2 / .. / .. / 1", "2 5 / g.... / ..... / 1")

    def complete(self, space: MapSpace) -> None:
        super().complete(space)
        space.deadlines = np.full(space.plane, space.board.numbers[0] + 1, np.int32)

    def result(self, solution: MapSweep) -> int:
        return solution.visited

    def answer(self, solution: MapSweep) -> Iterator[bytes]:
        return print_rows((solution.depths >= 0).view(np.uint8).reshape(-1, solution.problem.cols), b".g")


class FireGame(Spreading):
    id, numbers, names = "fzu-2150", ("FZU 2150",), ("Fire Game",)
    name = Message("Fire Game")
    about = Message(
        "Light two cells so that all the grass burns soonest. Try every pair, with both in the queue at the start; "
        "the best pair is shown."
    )
    pieces = Piece("#", Look.GRASS, SOME), wall(".", Look.SOIL, 0.45)
    sides, repeat, most_cases, cell_limit, becomes = (1, 10), Repeat.COUNTED, 100, 900, Look.FIRE
    case_label, asks = "Case {}: ", Message("the time at which the last grass is lit")
    sample = "1 / 5 7 / ####.## / #..#..# / #.##.## / #....#. / ###..##"
    traps = ("4 / 1 1 / # / 1 3 / #.# / 1 5 / #.#.# / 1 5 / #####",)

    def complete(self, space: MapSpace) -> None:
        grass, shifts = space.board.places(Look.GRASS), cast(Shifts, space.successors)
        tried = (shifts.masks[grass, None] >> np.arange(4, dtype=np.uint16) & 1) * shifts.offsets + grass[:, None]
        far = np.where((tried[:, :, None] == grass).any(axis=1), 1, self.cell_limit).astype(np.int16)
        np.fill_diagonal(far, 0)
        for middle in range(len(grass)):  # Floyd's method
            np.minimum(far, far[:, middle, None] + far[middle], out=far)
        times = np.array([np.minimum(row, far).max(axis=1) for row in far])
        space.start_codes = distinct(grass[list(divmod(int(times.argmin()), len(grass)))]) if len(grass) else grass

    def result(self, solution: MapSweep) -> int | None:
        return solution.depth if solution.visited == len(solution.problem.places(Look.GRASS)) else None


PLAIN = (
    CountingCells,
    OutOfTheMaze,
    FairyIsland,
    Algernon,
    BinaryMatrix,
    NearestExit,
    KnightMoves,
    TwoHorses,
    RottingOranges,
    ZeroOneMatrix,
    GrowingGrass,
    FindAWay,
    FireGame,
)
