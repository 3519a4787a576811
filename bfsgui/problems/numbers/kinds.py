"""The exercises on numbers."""

import re
from dataclasses import replace
from math import isqrt
from random import Random
from typing import Any

import numpy as np

from bfsgui.formats.base import Measure
from bfsgui.formats.exercises import kinds_of, scaled
from bfsgui.formats.layout import Layout, Numbers, Record, Repeat
from bfsgui.formats.notation import Claim, Notation
from bfsgui.formats.parts import MethodArguments, Table
from bfsgui.formats.reader import Given, Reader
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.numbers.board import Track, TrackRules, TrackSpace
from bfsgui.search.space import Move, Space
from bfsgui.search.steps import DOWN, UP
from bfsgui.search.sweep import Sweep


class StrangeLift(TrackRules):
    id, numbers, names = "luogu-p1135", ("Luogu P1135", "YBT 1360"), ("奇怪的电梯",)
    name, resources = Message("The Strange Lift"), (1, 64)
    about = Message(
        "On each floor the lift goes up or down by that floor's own number. A state is a floor, with at most two "
        "neighbours."
    )
    layout = Layout(Numbers("n a b"), Table("k", 1, "n"))
    size_name, sizes, fields = Message("Floors"), (1, 200), (Message("From"), Message("To"))
    neighbours = "s + k[s], s - k[s]"
    sample = "10 1 9 / 3 5 4 4 4 3 2 3 1 2"
    traps = "1 1 1 / 0", "3 1 3 / 3 1 1", "3 1 3 / 1 0 1", "4 4 3 / 2 1 1 3"

    def problem(self, reader: Reader, record: Record) -> Track:
        size = self.size_in(reader, record["n"])
        ends = tuple(reader.within(record[key], 1, size, Message("A floor")) for key in "ab")
        return Track(self, size, ends, reader.all_within(record["k"], 0, 10**9, Message("A number"))[0])

    def record(self, problem: Track) -> Record:
        return dict(zip("nabk", (problem.size, *problem.numbers, problem.jumps[None]), strict=True))

    def space(self, problem: Track) -> TrackSpace:
        floors = np.arange(problem.size)
        up, down = Move(Message("up"), (0, 0), UP), Move(Message("down"), (1, 0), DOWN)
        return TrackSpace(problem, {up: floors + problem.jumps, down: floors - problem.jumps})

    def ends(self, track: Track) -> tuple[int, int]:
        return track.numbers[0] - 1, track.numbers[1] - 1

    def measures(self, problem: Track) -> list[Measure]:
        return [*super().measures(problem), (Message("a floor's number"), int(problem.jumps.max()), (0, problem.size))]

    def resized(self, track: Track, size: int) -> Track:
        return replace(super().resized(track, size), jumps=np.minimum(np.resize(track.jumps, size), size))

    def draft(self, chance: Random, level: float) -> Track:
        size = scaled(chance, level, self.sizes)
        most = chance.choice([min(size, 3), size // 3 + 1, size])
        jumps = [chance.randint(chance.random() < 0.8, most) for _ in range(size)]
        return Track(self, size, (chance.randint(1, size), chance.randint(1, size)), np.array(jumps, np.int32))


def square_place(square: Any, side: int) -> tuple[Any, Any]:
    """The row and column of a square of a dice board, or of many, all counted from 0."""
    up, along = divmod(square, side)
    return side - 1 - up, along + up % 2 * (side - 1 - 2 * along)


class SnakesAndLadders(TrackRules):
    id, numbers, names = "lc-909", ("LeetCode 909",), ("Snakes and Ladders", "蛇梯棋")
    name = Message("Snakes and Ladders")
    about = Message(
        "Choose each roll of the die, and follow at most one snake or ladder from where it lands. A state is the "
        "square on which a roll ends."
    )
    layout = Layout(MethodArguments("snakesAndLadders", board="int[][]"))
    size_name, sizes, asks = Message("Squares"), (4, 400), Message("the fewest rolls")
    neighbours = "ends_of_rolls(s)"
    sample = (
        "board = [[-1,-1,-1,-1,-1,-1],[-1,-1,9,-1,-1,-1],[-1,-1,-1,-1,-1,33],[-1,-1,-1,28,-1,-1],[-1,-1,-1,-1,-1,-1],"
        "[-1,-1,16,-1,-1,-1]]"
    )
    traps = "board = [[-1,-1,-1],[-1,9,8],[-1,8,9]]", "board = [[1,1,-1],[1,1,1],[-1,1,1]]", "board = [[-1,4],[-1,3]]"

    def problem(self, reader: Reader, record: Record) -> Track:
        rows, offset = record["board"]
        if not rows or set(map(len, rows)) != {side := len(rows)}:
            raise reader.error(Message("The board must be square."), offset)
        values = np.array(rows, np.int32)
        reader.all_within(Given(np.where(values == -1, 1, values), offset), 1, side * side, Message("A square"))
        return Track(self, side * side, (), np.maximum(0, values[square_place(np.arange(side * side), side)]))

    def record(self, problem: Track) -> Record:
        side = isqrt(problem.size)
        values = np.empty((side, side), np.int32)
        values[square_place(np.arange(problem.size), side)] = np.where(problem.jumps, problem.jumps, -1)
        return {"board": values.tolist()}

    def space(self, problem: Track) -> TrackSpace:
        squares = np.arange(problem.size)
        ends = np.append(np.where(problem.jumps, problem.jumps - 1, squares), [-1] * 6)
        rolls = {Move(Message("roll {n}", n=n), divmod(n - 1, 3)): ends[squares + n] for n in range(1, 7)}
        return TrackSpace(problem, rolls)

    def ends(self, track: Track) -> tuple[int, int]:
        return 0, track.size - 1

    promise = Message("The judge puts no jump on the first or the last square.")

    def keeps_promise(self, track: Track) -> bool:
        return not track.jumps[[0, -1]].any()

    def resized(self, track: Track, size: int) -> Track:
        jumps = np.zeros(size := max(2, isqrt(size)) ** 2, np.int32)
        kept = min(size - 1, track.size)
        jumps[:kept] = np.minimum(track.jumps[:kept], size)
        return Track(self, size, (), jumps)

    def cleared(self, problem: Track) -> Track:
        return replace(problem, jumps=np.zeros_like(problem.jumps))

    def draft(self, chance: Random, level: float) -> Track:
        size, share = scaled(chance, level, (2, 20)) ** 2, chance.choice([0.1, 0.3, 0.8])
        jumps = [chance.randint(1, min(size, 2 * n)) * (chance.random() < share) for n in range(2, size)]
        return Track(self, size, (), np.array([0, *jumps, 0], np.int32))


class _Digits(Notation):
    def read(self, space: Space[Any], words: list[str]) -> Job[Claim | None]:
        yield 0.0
        return Claim(list(map(int, words[0][1:]))) if re.fullmatch("1[01]{0,99}", " ".join(words)) else None


class FindTheMultiple(TrackRules):
    id, numbers, names = "poj-1426", ("POJ 1426", "OpenJudge 1426"), ("Find The Multiple",)
    name, resources = Message("Find the Multiple"), (1, 64)
    about = Message(
        "Find a multiple of n written with only 0 and 1. Start from 1 and append digits; a state is just the "
        "remainder, so there are only n of them."
    )
    layout = Layout(Numbers("n"), repeat=Repeat.TO_ZEROS)
    size_name, sizes, first, asks = Message("Modulus"), (1, 200), 0, Message("the smallest such multiple")
    notation, any_length, most_cases = _Digits(), True, 200
    neighbours = "s * 10 % n, (s * 10 + 1) % n"
    sample = "14 / 0"
    traps = ("1 / 198 / 99 / 200 / 0",)

    def problem(self, reader: Reader, record: Record) -> Track:
        return Track(self, self.size_in(reader, record["n"]))

    def record(self, problem: Track) -> Record:
        return {"n": problem.size}

    def space(self, problem: Track) -> TrackSpace:
        tens = 10 * np.arange(problem.size)
        digits = {Move(Message("append {n}", n=n), (0, n)): (tens + n) % problem.size for n in (0, 1)}
        return TrackSpace(problem, digits)

    def ends(self, track: Track) -> tuple[int, int]:
        return 1 % track.size, 0

    def result(self, solution: Sweep[Track]) -> str:
        return "1" + "".join(map(str, solution.moves))

    def draft(self, chance: Random, level: float) -> Track:
        return Track(self, scaled(chance, level**0.5, self.sizes))


class SettingTheWatch(TrackRules):
    id, numbers, names = "lanqiao-watch", ("Lanqiao", "Luogu P8674"), ("调手表",)
    name, resources = Message("Setting the Watch"), (3, 256)
    about = Message(
        "One button adds 1 and the other adds k, round a dial of n. A state is a reading; the answer is the depth of "
        "the search's last layer."
    )
    layout = Layout(Numbers("n k"))
    size_name, sizes, first, fields = Message("Modulus"), (2, 100_000), 0, [Message("Long step")]
    asks, playable = Message("presses for the hardest reading"), False
    neighbours = "(s + 1) % n, (s + k) % n"
    sample = "17 7"
    traps = "2 1", "10 7", "100000 1", "100000 99999"

    def problem(self, reader: Reader, record: Record) -> Track:
        size = self.size_in(reader, record["n"])
        return Track(self, size, (reader.within(record["k"], 0, size - 1, self.fields[0]),))

    def record(self, problem: Track) -> Record:
        return {"n": problem.size, "k": problem.numbers[0]}

    def space(self, problem: Track) -> TrackSpace:
        readings, steps = np.arange(problem.size), enumerate((1, *problem.numbers))
        buttons = {Move(f"+{n}", (0, index), in_csv=f"add {n}"): (readings + n) % problem.size for index, n in steps}
        return TrackSpace(problem, buttons)

    def ends(self, track: Track) -> tuple[int, None]:
        return 0, None

    def route_ends(self, solution: Sweep[Track]) -> list[int]:
        return [int(solution.order[-1])]

    def measures(self, problem: Track) -> list[Measure]:
        return [*super().measures(problem), (self.fields[0], problem.numbers[0], (1, problem.size - 1))]

    def draft(self, chance: Random, level: float) -> Track:
        size = scaled(chance, level**0.5, self.sizes)
        return Track(self, size, (chance.randrange(1, size),))


KINDS = kinds_of(StrangeLift, SnakesAndLadders, SettingTheWatch, FindTheMultiple)
