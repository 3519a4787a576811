"""Grids on which a state is more than a cell, or a step is more than a step."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from string import ascii_uppercase, digits
from typing import cast

import numpy as np

from bfsgui.formats.base import Measure, Technique
from bfsgui.formats.exercises import dice, scaled
from bfsgui.formats.index import Outline
from bfsgui.formats.layout import Numbers, Part, Record, Repeat, Rows
from bfsgui.formats.parts import MethodArguments, Words
from bfsgui.formats.reader import Number, Reader
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.maps.board import ONE, Field, Look, Map, Marker, Piece, ends, floor, rim, wall
from bfsgui.problems.maps.rules import MapRules
from bfsgui.problems.maps.space import MapSpace
from bfsgui.search.arrays import Bools, Bytes, Ints
from bfsgui.search.coded import NO_INTS, Edges
from bfsgui.search.space import Blocked, Move
from bfsgui.search.steps import DOWN, LEFT, RIGHT, UP, Step, step_arrow, step_name


class Stateful(MapRules):
    technique = Technique.STATE


class _Floors(Rows):
    def read(self, reader: Reader, record: Record) -> Job[None]:
        floors = reader.count(record["l"])
        shape = reader.size(Number(floors * reader.count(record["n"]), record["n"].offset), record["m"])
        record["g"] = (yield from reader.cells(shape, self.alphabet, self.spaced)).reshape(floors, -1, shape[1])

    def write(self, record: Record) -> Iterator[bytes]:
        for cells in np.split(record["g"], record["l"]):
            yield from super().write({"g": cells})
            yield b"\n"


class DungeonMaster(Stateful):
    id, numbers = "poj-2251", ("POJ 2251", "YBT 1248", "AcWing 1096", "OpenJudge 2251")
    names, name, resources = ("Dungeon Master", "地牢大师"), Message("Dungeon Master"), (1, 64)
    about = Message(
        "Escape from a dungeon of several floors. A state is a floor, a row and a column, so it has six neighbours."
    )
    pieces = floor("."), wall("#", share=0.6), *ends("S", "E")
    sides, has_floors, repeat = (1, 30), True, Repeat.TO_ZEROS
    wording, no_answer = "Escaped in {} minute(s).", "Trapped!"
    sample = "2 4 5 / S.#.. / #.#.E / ..### / ##### / ##..# / ##.## / ...#. / .#... / 0 0 0"
    traps = ("2 1 1 / S / E / 3 1 1 / S / # / E / 2 1 2 / .E / S# / 0 0 0",)

    def parts(self) -> list[Part]:
        return [Numbers("l n m"), _Floors(self.symbols)]

    def cells_in(self, reader: Reader, record: Record) -> Bytes:
        return cast(Bytes, record["g"])

    def record(self, problem: Map) -> Record:
        return super().record(problem) | {"l": len(problem.cells)}

    def measures(self, problem: Map) -> list[Measure]:
        return [(Message("Floors"), len(problem.cells), self.sides), *super().measures(problem)]

    def random_shape(self, chance: Random, level: float) -> tuple[int, int, int]:
        return scaled(chance, level * level, self.sides), *super().random_shape(chance, level)[1:]

    def outline(self) -> Outline:
        return Outline()


_HEADINGS, _COMPASS = "ESWN", (RIGHT, DOWN, LEFT, UP)


class RobotSpace(MapSpace):
    """Its moves depend on the heading, so they are in a table."""

    def __init__(self, board: Map) -> None:
        super().__init__(board)
        turns = Move(Message("turn left"), (3, 0), LEFT), Move(Message("turn right"), (3, 2), RIGHT)
        strides = (Move(Message("forward {n}", n=n), (3 - n, 1), UP if n == 1 else None) for n in (1, 2, 3))
        self.moves, free = [*turns, *strides], board.cells[0] == 0
        legal = np.pad(free[:-1, :-1] & free[1:, :-1] & free[:-1, 1:] & free[1:, 1:], 1).ravel()
        points, table = np.arange(self.plane, dtype=np.int32), np.empty((4, self.plane, 5), np.int32)
        for heading, (down, right) in enumerate(_COMPASS):
            table[heading, :, :2] = points[:, None] + (heading + np.array([-1, 1])) % 4 * self.plane
            offset, clear = down * self.shape[2] + right, legal
            for stride in 1, 2, 3:
                clear = clear & np.roll(legal, -stride * offset)
                table[heading, :, 1 + stride] = np.where(clear, points + stride * offset + heading * self.plane, -1)
        self.successors = Edges.table(table.reshape(-1, 5))
        start, goal = (board.spots[:, :2] @ [self.shape[2], 1]).tolist()
        self.start_codes = np.array([start + board.numbers[0] * self.plane] * int(legal[start]), np.int32)
        self.set_goals(np.array([goal]))

    def pointed(self, state: int, move: int) -> tuple[int, int, int]:
        place, stride = self.locate(state), max(0, move - 1)
        return 0, place.row + stride * _COMPASS[place.layer][0], place.col + stride * _COMPASS[place.layer][1]

    def why_not(self, code: int, move: int) -> Blocked:
        return Blocked("wall", Message("the robot would touch an obstacle or the outer wall"))


class Robot(Stateful):
    id, numbers, names = "luogu-p1126", ("Luogu P1126",), ("机器人搬重物",)
    name = Message("The Robot")
    about = Message(
        "A wide robot stands on the corners of cells, and each command turns it or moves it one to three steps. A "
        "state is a corner and a heading."
    )
    pieces, markers = (floor("0"), wall("1", share=0.12)), (Marker("a b", Look.START), Marker("c d", Look.GOAL))
    fields = (Field("h", Message("Heading"), (0, 3), 3, [step_name(step) for step in _COMPASS]),)
    sides, spaced, on_corners, origin, cell_limit = (2, 50), True, True, 0, 1 << 20
    promise = Message("The judge gives inner corners, and a start with room for the robot.")
    sample = (
        "7 8 / 0 0 0 0 0 0 0 0 / 0 0 0 1 0 0 0 0 / 0 0 0 1 0 0 0 0 / 0 0 0 0 0 1 0 0 / 0 0 0 0 0 0 0 0 / 0 1 0 0 0 0 "
        "0 0 / 0 0 0 0 0 0 0 1 / 1 1 1 6 E"
    )
    traps = "2 2 / 0 0 / 0 0 / 1 1 1 1 N", "2 3 / 0 0 0 / 0 0 0 / 1 1 1 2 W", "2 5 / 0 0 1 0 0 / 0 0 0 0 0 / 1 1 1 4 E"

    def parts(self) -> list[Part]:
        return [*super().parts(), Words("a b c d h")]

    def problem(self, reader: Reader, record: Record) -> Map:
        for key, symbols in zip("abcdh", [digits] * 4 + [_HEADINGS], strict=True):
            word, offset = record[key]
            if word.upper().strip(symbols) or len(word) > (1 if key == "h" else 9):
                raise reader.text.stray(offset, symbols)
            record[key] = Number(_HEADINGS.index(word.upper()) if key == "h" else int(word), offset)
        return super().problem(reader, record)

    def spots_in(self, reader: Reader, record: Record, rows: int, cols: int) -> Ints:
        return super().spots_in(reader, record, rows + 1, cols + 1)

    def record(self, problem: Map) -> Record:
        return super().record(problem) | {"h": _HEADINGS[problem.numbers[0]]}

    def space(self, problem: Map) -> MapSpace:
        return RobotSpace(problem)

    def layers(self, board: Map) -> int:
        return 4

    def layer_name(self, layer: int) -> str:
        return step_arrow(_COMPASS[layer])

    def body(self, board: Map, time: int) -> float:
        return 1.6

    def mended(self, board: Map) -> Map:
        spots = np.clip(board.spots, [1, 1, 0], [board.rows - 1, board.cols - 1, 0]).astype(np.int32)
        return replace(board.changed((0, *(slice(at - 1, at + 1) for at in spots[0, :2])), 0), spots=spots)


class GoingHome(Stateful):
    id, numbers, names = "luogu-p2802", ("Luogu P2802",), ("回家",)
    name = Message("Going Home")
    about = Message(
        "Each move costs one of six points of health, and a refill restores them. A state is a cell and the health "
        "left, so a cell may be worth visiting twice."
    )
    pieces = floor("1"), wall("0", share=0.25), *ends("2", "3"), Piece("4", Look.REFILL, share=0.25)
    sides, spaced = (1, 9), True
    sample = "5 7 / 0 0 0 4 0 0 0 / 2 1 1 1 1 1 0 / 0 0 0 0 0 1 1 / 0 3 1 1 1 4 1 / 0 0 0 0 0 1 1"
    traps = "1 7 / 2 1 1 1 1 1 3", "1 6 / 2 1 1 1 1 3", "1 8 / 2 1 1 1 1 1 4 3"

    def layers(self, board: Map) -> int:
        return 6

    def enter(self, board: Map, layer: int, symbol: str) -> int | Blocked:
        """A layer is the health lost."""
        if layer == 5:
            return Blocked("wall", Message("no health would be left"))
        return 0 if symbol == "4" else layer + 1

    def layer_name(self, layer: int) -> str:
        return f"♥{6 - layer}"


class Elimination(Stateful):
    id, numbers = "lc-1293", ("LeetCode 1293",)
    names, name = (
        ("Shortest Path in a Grid with Obstacles Elimination", "网格中的最短路径"),
        Message("Breaking Through Walls"),
    )
    about = Message(
        "Cross the grid, breaking through at most k walls. A state is a cell and the number of walls broken so far."
    )
    arguments = MethodArguments("shortestPath", grid="int[][]", k="int")
    pieces, fields = (
        (floor("0"), Piece("1", Look.WALL, share=0.75)),
        [Field("k", Message("Walls to break"), (1, 1600), 10**9)],
    )
    sides, origin, promise = (1, 40), 0, Message("The judge promises open corners, and k at most the number of cells.")
    sample = "grid = [[0,1,0,0,0,1,0],[0,1,0,1,0,1,1],[0,1,0,1,0,1,1],[0,0,0,1,0,0,1],[1,1,1,1,1,1,0]], k = 1"
    traps = "grid = [[0]], k = 1", "grid = [[0,1,1,0]], k = 1"

    def layers(self, board: Map) -> int:
        """More than a straight walk needs are of no use."""
        return min(board.numbers[0], board.rows + board.cols) + 1

    def enter(self, board: Map, layer: int, symbol: str) -> int | Blocked:
        if symbol == "1" and layer == board.numbers[0]:
            return Blocked("wall", Message("no more walls can be broken"))
        return min(layer + (symbol == "1"), self.layers(board) - 1)

    def layer_name(self, layer: int) -> str:
        return f"×{layer}"

    def complete(self, space: MapSpace) -> None:
        super().complete(space)
        space.ranks = np.arange(space.layers, 0, -1, dtype=np.int32) if space.layers < 256 else NO_INTS

    def mended(self, board: Map) -> Map:
        return replace(super().mended(board), numbers=(min(board.numbers[0], board.cells.size),))


_KEYS = "abcdef"


class AllKeys(Stateful):
    id, numbers, names = "lc-864", ("LeetCode 864",), ("Shortest Path to Get All Keys", "获取所有钥匙的最短路径")
    name = Message("All the Keys")
    about = Message(
        "Collect every key; a door opens only to its own. A state is a cell and the set of keys held, kept as bits."
    )
    arguments = MethodArguments("shortestPathAllKeys", grid="str[]")
    pieces = (
        floor("."),
        wall("#", share=0.35),
        Piece("@", Look.START, ONE),
        Piece(_KEYS, Look.KEY, (0, 1)),
        Piece(_KEYS.upper(), Look.DOOR, (0, 1)),
    )
    sides, origin, cell_limit = (1, 30), 0, 1 << 20
    promise = Message("The judge gives one key and one door for each of the first letters.")
    sample = 'grid = ["..@..#.b",".###.#.#","..B#.A..","####.###","a....###"]'
    traps = 'grid = ["@Aa"]', 'grid = ["a.@Ab","B####"]'

    def _held(self, board: Map) -> int:
        return sum(1 << key for key in set((board.cells[board.having(Look.KEY)] - self.code(Look.KEY)).tolist()))

    def layers(self, board: Map) -> int:
        return 1 << self._held(board).bit_length()

    def enter(self, board: Map, layer: int, symbol: str) -> int | Blocked:
        if symbol.isupper() and not layer >> _KEYS.index(symbol.lower()) & 1:
            return Blocked("wall", Message("its key is not held"))
        return layer | 1 << _KEYS.index(symbol) if symbol.islower() else layer

    def layer_name(self, layer: int) -> str:
        return "{" + "".join(key for index, key in enumerate(_KEYS) if layer >> index & 1) + "}"

    def complete(self, space: MapSpace) -> None:
        space.start_codes = space.board.places(Look.START)
        space.goals = np.repeat(np.arange(space.layers) == self._held(space.board), space.plane)

    def keeps_promise(self, board: Map) -> bool:
        letters = sorted(self.symbols[code] for code in board.cells[board.having(Look.KEY, Look.DOOR)])
        keys = _KEYS[: len(letters) // 2]
        return bool(keys) and "".join(letters) == keys.upper() + keys

    def furnished(self, cells: Bytes, chance: Random, level: float, far: bool = False) -> Map:
        board = super().furnished(cells, chance, level, far)
        free = np.flatnonzero(~board.having(Look.START)).tolist()
        keys = _KEYS[: min(len(free) // 2, 6 if level == 1 else chance.randint(1, 2 + int(5 * level)))]
        places = np.unravel_index(np.array(chance.sample(free, 2 * len(keys)), np.intp), cells.shape)
        return board.changed(places, [self.symbols.index(letter) for letter in keys + keys.upper()])


class Traps(Stateful):
    id, numbers, names = "lanqiao-trap", ("Lanqiao", "Luogu P8673"), ("迷宫与陷阱",)
    name, resources = Message("The Maze and Its Traps"), (3, 256)
    about = Message(
        "A power-up lets you walk over traps for the next K moves. A state is a cell and the moves of power left."
    )
    pieces = floor("."), wall("#", share=0.2), Piece("X", Look.TRAP, share=0.4), Piece("%", Look.STAR, share=0.1)
    sides, head, fields = (1, 1000), "n k", [Field("k", Message("Moves of power"), (1, 10), 250)]
    sample = "6 6 / ..%### / .##### / .XX... / ####.# / %X.... / .####."
    traps = "3 1 / .%X / ##. / ##.", "3 1 / .%X / ##X / ##.", "1 1 / ."

    def layers(self, board: Map) -> int:
        return board.numbers[0] + 1

    def enter(self, board: Map, layer: int, symbol: str) -> int | Blocked:
        if symbol == "X" and not layer:
            return Blocked("wall", Message("that is a trap, and no power is left"))
        return board.numbers[0] if symbol == "%" else max(0, layer - 1)

    def layer_name(self, layer: int) -> str:
        return f"★{layer}"

    def complete(self, space: MapSpace) -> None:
        super().complete(space)
        space.ranks = np.arange(1, space.layers + 1, dtype=np.int32) if space.layers > 1 else NO_INTS


class CornMaze(Stateful):
    id, numbers, names = "luogu-p1825", ("Luogu P1825",), ("Corn Maze", "Corn Maze S")
    name = Message("Corn Maze")
    about = Message("Stepping on a letter slides you, for free, to its twin. A state is the cell on which a move ends.")
    pieces = floor("."), wall("#", share=0.35), *ends("@", "="), Piece(ascii_uppercase, Look.SLIDE, (0, 2))
    sides, solvable = (3, 300), True
    promise = Message("The judge promises a wall all round with the exit in it, and letters in pairs.")
    sample = "7 9 / ######### / #@.A#B..# / #...###.# / #####A#.= / #B....#.# / #.#...#.# / #########"
    traps = ("3 7 / ####### / #@A#A.# / ##=####",)

    def landing(self, board: Map) -> Ints:
        landing, ends = np.arange(board.cells.size, dtype=np.int32), board.places(Look.SLIDE)
        for code in set(board.cells.ravel()[ends].tolist()):
            twins = ends[board.cells.ravel()[ends] == code][:2]
            landing[twins] = twins[::-1]
        return landing

    def mended(self, board: Map) -> Map:
        board = board.changed(rim(board.cells.shape) & ~board.having(Look.GOAL), self.code(Look.WALL))
        return board.changed(board.having(Look.SLIDE) & (np.bincount(board.cells.ravel()) != 2)[board.cells], 0)

    def keeps_promise(self, board: Map) -> bool:
        return bool(rim(board.cells.shape)[board.having(Look.GOAL)].all())

    def furnished(self, cells: Bytes, chance: Random, level: float, far: bool = False) -> Map:
        inner, cells = np.flatnonzero(~rim(cells.shape)).tolist(), cells.copy()
        places = chance.sample(inner, min(len(inner), 1 + 2 * chance.randint(0, min(26, len(inner) // 5))))
        cells.flat[places] = [self.code(Look.START), *(self.code(Look.SLIDE) + np.arange(len(places) - 1) // 2)]
        side = chance.choice([cells[0, 0], cells[0, -1], cells[0, :, 0], cells[0, :, -1]])
        side[chance.randrange(1, len(side) - 1)] = self.code(Look.GOAL)
        return self.mended(Map(self, cells))


class Minefield(Stateful):
    id, numbers, names = "lanqiao-mines", ("Lanqiao 141", "Luogu P8628"), ("穿越雷区",)
    name, resources = Message("Through the Minefield"), (1, 512)
    about = Message(
        "Drive from A to B, never onto a cell with the same sign as the last. A state is a cell; one that is refused "
        "from here may be entered from elsewhere."
    )
    pieces = Piece("+", Look.PLUS), Piece("-", Look.MINUS, share=0.6), *ends("A", "B")
    sides, head, spaced, barred = (4, 99), "n", True, Message("that cell has the same sign")
    sample = "5 / A + - - + / - - + - - / + + + + - / - + - - + / + + - + B"

    def bars(self, here: Bytes, there: Bytes, step: Step) -> Bools:
        return here == there

    def random_cells(self, chance: Random, shape: tuple[int, ...]) -> Bytes:
        """A chequerboard with flaws, since a random board has no long routes."""
        flawed = dice(chance, shape, 100) < chance.randint(5, 30)
        return cast(Bytes, (np.indices(shape).sum(axis=0) % 2 ^ flawed).astype(np.uint8))


STATES = DungeonMaster, Minefield, CornMaze, GoingHome, Elimination, Traps, AllKeys, Robot
