"""The layout of a judge's input. Declared once, it reads, writes, and gives the input code of a listing."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, cast

from bfsgui.formats.listing import Snippet
from bfsgui.formats.printing import line, print_numbers, print_rows
from bfsgui.formats.reader import Number, Reader
from bfsgui.jobs import Job
from bfsgui.search.arrays import bands

type Record = dict[str, Any]  # one case's parts by name; a number that was read is a `Number`


class Part(ABC):
    """Some lines of an input."""

    @abstractmethod
    def read(self, reader: Reader, record: Record) -> Job[None]:
        """Add to a record, which holds the parts before this one."""

    @abstractmethod
    def write(self, record: Record) -> Iterable[bytes]: ...


class ListedPart(Part):
    """One that a complete listing can read."""

    @abstractmethod
    def code(self, declared: Collection[str]) -> Snippet:
        """Statements that read it. C++ already has the variables that are `declared`."""


class Numbers(ListedPart):
    """One line of whole numbers."""

    def __init__(self, names: str) -> None:
        self.names = names.split()
        self._template = " ".join(f"%({name})d" for name in self.names) + "\n"

    def read(self, reader: Reader, record: Record) -> Job[None]:
        for name, number in zip(self.names, reader.numbers(len(self.names)), strict=False):
            record[name] = number
        yield from ()

    def write(self, record: Record) -> Iterable[bytes]:
        return ((self._template % record).encode(),)

    def code(self, declared: Collection[str]) -> Snippet:
        new, names = ", ".join(name for name in self.names if name not in declared), ", ".join(self.names)
        python = f"{names} = map(int, input().split())" if len(self.names) > 1 else f"{names} = int(input())"
        return Snippet(f"int {new};\n" * bool(new) + f"cin >> {' >> '.join(self.names)};", python)


@dataclass(frozen=True)
class Rows(ListedPart):
    """The board `g` as rows of symbols, each cell its index in `alphabet`.

    `size` names the numbers that give its rows and columns, or is a fixed shape; with neither, it runs to the end.
    """

    alphabet: str
    spaced: bool = False
    size: tuple[str, str] | tuple[int, int] | None = ("n", "m")

    def read(self, reader: Reader, record: Record) -> Job[None]:
        shape = None
        if self.size:
            rows, cols = (record[side] if isinstance(side, str) else Number(side, 0) for side in self.size)
            shape = reader.size(rows, cols)
        record["g"] = yield from reader.cells(shape, self.alphabet, self.spaced)

    def write(self, record: Record) -> Iterable[bytes]:
        return print_rows(record["g"], self.alphabet.encode(), self.spaced)

    def code(self, declared: Collection[str]) -> Snippet:
        if self.size is None:
            return Snippet(
                "for (string row; cin >> row;) g.push_back(row);\nn = g.size(), m = g[0].size();",
                "g = sys.stdin.read().split()\nn, m = len(g), len(g[0])",
            )
        sides = [f"{name} = {side}" for name, side in zip("nm", self.size, strict=True) if name != side]
        return Snippet("\n".join(f"{side};" for side in sides), "\n".join(sides)) + Snippet(
            "g.assign(n, string(m, ' '));\n"
            "for (int i = 0; i < n; i++)\n    for (int j = 0; j < m; j++) cin >> g[i][j];",
            'g = ["".join(input().split()) for _ in range(n)]',
        )


@dataclass(frozen=True)
class CellList(ListedPart):
    """As many lines of a row and a column, counted from 1, as an earlier number says."""

    name: str
    count: str

    def read(self, reader: Reader, record: Record) -> Job[None]:
        record[self.name] = reader.table(reader.count(record[self.count]), 2)
        yield reader.offset / reader.text.end

    def write(self, record: Record) -> Iterable[bytes]:
        cells = record[self.name]
        return (print_numbers(cells[band], 2) for band in bands(len(cells), 16))

    def code(self, declared: Collection[str]) -> Snippet:
        return Snippet(
            f"for (int r, c; {self.count}-- && cin >> r >> c;) {self.name}.push_back(PII(r - 1, c - 1));",
            f"{self.name} = [tuple(int(word) - 1 for word in input().split()) for _ in range({self.count})]",
        )


class Repeat(Enum):
    """How many cases an input holds."""

    ONCE = auto()
    COUNTED = auto()  # as many as its first line says
    TO_END = auto()
    TO_ZEROS = auto()  # up to a case whose first numbers are 0


class Layout:
    """The parts of one case, in order."""

    def __init__(self, *parts: Part, repeat: Repeat = Repeat.ONCE) -> None:
        self.parts, self.repeat = parts, repeat

    def read(self, reader: Reader) -> Job[list[Record]]:
        count = reader.count(reader.numbers(1)[0]) if self.repeat is Repeat.COUNTED else 1
        records: list[Record] = []
        while len(records) < count or self._goes_on(reader):
            records.append({})
            for part in self.parts:
                yield from part.read(reader, records[-1])
            if len(records) % 256 == 0:
                yield reader.offset / reader.text.end
        reader.end()
        return records

    @property
    def _zeros(self) -> int:
        return len(cast(Numbers, self.parts[0]).names)

    def _goes_on(self, reader: Reader) -> bool:
        if self.repeat is Repeat.TO_ZEROS and (
            reader.next_word() == b"0" or (reader.strict and not reader.next_word())
        ):
            reader.numbers(self._zeros)
            return False
        return self.repeat in (Repeat.TO_END, Repeat.TO_ZEROS) and bool(reader.next_word())

    def write(self, records: Iterable[Record], count: int) -> Iterator[bytes]:
        if self.repeat is Repeat.COUNTED:
            yield line(count)
        for record in records:
            for part in self.parts:
                yield from part.write(record)
        if self.repeat is Repeat.TO_ZEROS:
            yield line(*[0] * self._zeros)

    def code(self, then: Snippet, declared: Collection[str] = ()) -> Snippet:
        """Statements that read each case, and run `then` on it."""
        case = sum((cast(ListedPart, part).code(declared) for part in self.parts), Snippet()) + then
        if self.repeat is Repeat.COUNTED:
            return case.within(Snippet("int t;\ncin >> t;\nwhile (t--)", "for _ in range(int(input()))"))
        if self.repeat is Repeat.TO_END:
            python = "lines = deque(sys.stdin.read().strip().splitlines())\ninput = lines.popleft\nwhile lines"
            return case.within(Snippet("while (!(cin >> ws).eof())", python))
        return case
