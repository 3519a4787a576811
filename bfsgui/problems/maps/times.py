"""Grids that change as time passes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any, cast

import numpy as np

from bfsgui.formats.base import Technique
from bfsgui.formats.exercises import dice
from bfsgui.formats.layout import Numbers, Part, Record, Repeat
from bfsgui.formats.notation import Claim, MoveList, move_letter
from bfsgui.formats.parts import Table
from bfsgui.formats.printing import line
from bfsgui.formats.reader import Reader
from bfsgui.jobs import Job, finish
from bfsgui.messages import Message
from bfsgui.problems.maps.board import (
    ONE,
    Field,
    Look,
    Map,
    Marker,
    Piece,
    blank,
    count_neighbours,
    floor,
    rim,
    wall,
)
from bfsgui.problems.maps.rules import MapRules, MapSweep
from bfsgui.problems.maps.space import MapSpace
from bfsgui.search.arrays import Bytes, Ints
from bfsgui.search.coded import NEVER, Prices, Shifts
from bfsgui.search.space import Blocked, Space
from bfsgui.search.steps import EIGHT, FOUR, LETTERS
from bfsgui.search.sweep import sweep


class Fleeing(MapRules):
    """Reach the border, always ahead of a hazard that spreads as fast."""

    technique, sides = Technique.TIME, (1, 1000)
    hazard: Look

    def complete(self, space: MapSpace) -> None:
        space.start_codes = space.board.places(self.hazard)
        arrivals = finish(sweep(space.board, space)).depths
        space.deadlines, space.start_codes = np.where(arrivals < 0, NEVER, arrivals), space.board.places(Look.START)
        space.late = Blocked(
            "late", Message("the {hazard} gets there first, or at the same time", hazard=self.hazard.value)
        )
        space.goals = rim(space.shape).ravel()

    def random_cells(self, chance: Random, shape: tuple[int, ...]) -> Bytes:
        """With few hazards and few gaps in the border, so that the race is close."""
        cells = super().random_cells(chance, shape)
        cells[rim(shape) & (dice(chance, shape, sum(shape)) > 2)] = self.code(Look.WALL)
        cells.flat[chance.choices(range(cells.size), k=chance.randint(0, 3))] = self.code(self.hazard)
        return cells


class Fire(Fleeing):
    id, numbers, names = "uva-11624", ("UVa 11624",), ("Fire", "Fire!")
    name = Message("Fire!")
    about = Message(
        "Leave the maze before the fire catches you. Search from all the fires first, for the time at which each "
        "cell burns; then search from Joe, entering a cell only earlier than that."
    )
    pieces = floor("."), wall("#", share=0.3), Piece("J", Look.START, ONE), Piece("F", Look.FIRE, share=0)
    hazard, repeat, plus, no_answer = Look.FIRE, Repeat.COUNTED, 1, "IMPOSSIBLE"
    asks = Message("moves, with the last one off the map")
    sample = "1 / 7 9 / ######.## / #......F# / #.##.##.# / #..J....# / #.###.#.# / #...#...# / ###.#####"
    traps = ("3 / 1 2 / JF / 3 4 / #### / #J.F / ##.# / 3 3 / ### / #J. / ###",)


class _Escape(MoveList):
    def read(self, space: Space[Any], words: list[str]) -> Job[Claim | None]:
        claim = yield from super().read(space, words)
        return claim if claim and claim.length <= cast(MapSpace, space).plane else None


class Monsters(Fleeing):
    id, numbers, names = "cses-1194", ("CSES 1194",), ("Monsters",)
    name, resources = Message("Monsters"), (1, 512)
    about = Message(
        "Reach the border by a route on which no monster can ever meet you. One search from all the monsters gives "
        "each cell's deadline, and a second keeps ahead of it."
    )
    pieces = floor("."), wall("#", share=0.3), Piece("A", Look.START, ONE), Piece("M", Look.MONSTER, share=0)
    hazard, no_answer, any_length = Look.MONSTER, "NO", True
    notation = _Escape(move_letter, head="YES ([0-9]{1,9})")
    sample = "7 9 / ######### / #M..#.... / #.#.#.#M# / #...A...# / #.##.##.# / #..#....# / ####.####"
    traps = "1 2 / AM", "3 4 / #### / #A.M / ##.#"

    def answer(self, solution: MapSweep) -> Iterator[bytes]:
        letters = "".join(LETTERS[self.steps[move]] for move in solution.moves)
        yield line(self.no_answer if solution.distance is None else f"YES\n{solution.distance}\n{letters}")


class MeteorShower(MapRules):
    id, numbers, names = "luogu-p2895", ("Luogu P2895", "POJ 3669"), ("Meteor Shower", "Meteor Shower S")
    name = Message("Meteor Shower")
    about = Message(
        "Each meteor destroys a point and its four neighbours at its time. Note when each point is first hit, and "
        "search for one that never is, entering points only before their time."
    )
    pieces, markers = [floor(".")], [Marker("q", Look.METEOR, (1, 50_000), (0, 1000))]
    technique, sides, origin, hazard = Technique.TIME, (1, 304), 0, Look.METEOR
    promise = Message("The judge gives coordinates up to 300, and spares the start at time 0.")
    sample = "6 / 0 1 2 / 1 2 2 / 2 0 4 / 3 2 6 / 0 3 3 / 4 1 9"
    traps = "1 / 5 5 0", "3 / 0 0 9 / 0 0 1 / 0 0 8", "3 / 0 0 3 / 1 1 1 / 1 1 7"

    def parts(self) -> list[Part]:
        return [Numbers("k"), Table("q", "k", 3)]

    def cells_in(self, reader: Reader, record: Record) -> Bytes:
        return blank(1, 1)

    def spots_in(self, reader: Reader, record: Record, rows: int, cols: int) -> Ints:
        return reader.all_within(record["q"], 0, [2000, 2000, 10**9], Message("A number"))

    def record(self, problem: Map) -> Record:
        return {"k": len(problem.spots), "q": problem.spots}

    def fitted(self, board: Map) -> Map:
        """The plane has no far edges, but nothing beyond the first safe line matters."""
        side = (int(board.spots[:, :2].max(initial=2)) + 6) // 4 * 4
        return replace(board, cells=blank(side, side))

    def implied(self, board: Map) -> list[tuple[Look, int, int]]:
        return [(Look.START, 0, 0)]

    def complete(self, space: MapSpace) -> None:
        times, (rows, cols, when) = np.full(space.shape[1:], NEVER, np.int32), space.board.spots.T
        for down, right in (0, 0), *FOUR:
            np.minimum.at(times, (np.maximum(0, rows + down), np.maximum(0, cols + right)), when)
        space.deadlines, space.late = times.ravel(), Blocked("late", Message("that point is destroyed by then"))
        space.start_codes, space.goals = np.zeros(int(times[0, 0] > 0), np.int32), space.deadlines == NEVER

    def mended(self, board: Map) -> Map:
        rows, cols, when = board.spots.T
        return replace(board, spots=board.spots[(np.maximum(rows, cols) <= 300) & ((rows + cols > 1) | (when > 0))])

    def furnished(self, cells: Bytes, chance: Random, level: float, far: bool = False) -> Map:
        """Most meteors fall a little after the walker could be there. Or else early ones make walls to go round."""
        side = min(301, cells.shape[1])
        count = min(50_000, chance.randint(1, side * side // 2 + 2) if level < 1 else 50_000)
        points = dice(chance, (count, 2), side)
        times = points.sum(axis=1) + dice(chance, (count,), 8) + chance.randint(-1, 2)
        if level == 1 or chance.random() < 0.5:  # leave no safe point before the far edge
            lattice = np.argwhere((np.indices((side, side)).T @ [1, 2] % 5 == 0).T | rim((1, side, side))[0])
            walls = points[: int(side * side * chance.uniform(0.04, 0.12)) * (level < 1)]
            points = np.vstack([walls, lattice, points[: count - len(lattice) if level == 1 else 0]])
            times = points.sum(axis=1) + dice(chance, (len(points),), 8) + (4 if level == 1 else side)
            times[: len(walls)] = 1
        spots = np.column_stack([points, np.clip(times, 0, 1000)]).astype(np.int32)
        return self.fitted(self.mended(Map(self, cells, (), spots)))


class FatMan(MapRules):
    id, numbers, names = "lanqiao-fat", ("Lanqiao", "Luogu P8693"), ("大胖子走迷宫",)
    name, resources = Message("The Slimming Walker"), (1, 512)
    about = Message(
        "The walker is five cells wide, three from time k and one from time 2k, and may wait. A state is a cell with "
        "the earliest time at it, and a move costs its wait plus 1."
    )
    pieces, fields = (floor("+"), wall("*", share=0.1)), [Field("k", Message("Time to slim"), (1, 1000), 10**6)]
    technique, sides, head, priced, solvable = Technique.TIME, (5, 300), "n k", True, True
    asks, promise = (
        Message("the earliest time of arrival"),
        Message("The judge promises room for the walker at the start."),
    )
    sample = (
        "9 4 / +++++++++ / +++++++++ / +++++++++ / +++++++++ / +++++++++ / ***+++*** / +++++++++ / +++++++*+ / "
        "+++++++++"
    )
    traps = ("5 1 / +++++ / +++++ / +++++ / +++++ / +++++",)

    def implied(self, board: Map) -> list[tuple[Look, int, int]]:
        near, far = min(2, board.rows - 1), max(0, board.rows - 3)
        return [(Look.START, near, near), (Look.GOAL, far, far)]

    def body(self, board: Map, time: int) -> float:
        return 5 - 2 * (time >= board.numbers[0]) - 2 * (time >= 2 * board.numbers[0])

    def complete(self, space: MapSpace) -> None:
        board, shifts = space.board, cast(Shifts, space.successors)
        three = count_neighbours(board.having(Look.FLOOR), ((0, 0), *EIGHT), lambda _, near: near) == 9
        five = count_neighbours(three, EIGHT, lambda _, near: near) == 8
        opens = (2 - three.astype(np.int32) - five) * board.numbers[0]
        space.prices = Prices(shifts.masks, np.zeros_like(shifts.after), opens.ravel())
        start, goal = (np.array([row * board.cols + col], np.int32) for _, row, col in self.implied(board))
        space.start_codes = start
        space.set_goals(goal)

    def mended(self, board: Map) -> Map:
        return board.changed((0, slice(5), slice(5)), 0)


TIMES = MeteorShower, Fire, Monsters, FatMan
