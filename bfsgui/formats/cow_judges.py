"""Judges' formats for Catch That Cow."""

from collections.abc import Iterator, Sequence

from bfsgui.formats.base import Format, line
from bfsgui.formats.limits import Limits
from bfsgui.formats.reader import Number, Reader
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.cow.chase import MAX_POSITION, Chase
from bfsgui.problems.cow.search import ChaseSolution
from bfsgui.problems.kinds import Kind


class Poj3278(Format[Chase, ChaseSolution]):
    id = "poj-3278"
    title = Message("POJ 3278 Catch That Cow")
    limits = Limits(positions=(0, 100_000))
    kind = Kind.COW

    def read(self, reader: Reader) -> Job[list[Chase]]:
        numbers = yield from reader.pairs(reader.numbers(1)[0] if self.batch else Number(1, 0))
        reader.end()
        what = Message("A position")
        places = [reader.within(number, 0, MAX_POSITION, what) for number in numbers]
        return list(map(Chase, places[::2], places[1::2]))

    def write(self, cases: Sequence[Chase]) -> Iterator[bytes]:
        if self.batch:
            yield line(len(cases))
        for chase in cases:
            yield line(chase.farmer, chase.cow)


class LuoguP1588(Poj3278):
    id = "luogu-p1588"
    title = Message("Luogu P1588 Catch That Cow")
    limits = Limits(cases=10, positions=(1, 100_000))
    batch = True
