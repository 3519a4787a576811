"""`movingai`: the benchmark maps of the Moving AI Lab, and their `.scen` batches of queries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path, PureWindowsPath

from bfsgui.formats.cleaning import decode
from bfsgui.formats.files import read_file
from bfsgui.formats.lines import Role
from bfsgui.formats.reader import Number, Reader
from bfsgui.formats.text import Text
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.formats.base import GridFormat, Marks

_GAP = rb"[\s\x1f,;\"]"
_HEADER = re.compile(
    rb"(?i)\btype~+\w+~+(height|width)~+(\d{1,18})~+(height|width)~+(\d{1,18})~+map\b".replace(b"~", _GAP)
)
_VERSION = re.compile(rb"(?im)^~*version~+[\d.]+[^\n]*\n(?=~*\d+~[^\n]*\.map)".replace(b"~", _GAP))
_QUERY = re.compile(
    rb"~*\d+~+([^\t\n]*?[^\s,;\"])".replace(b"~", _GAP)
    + (_GAP + rb"+(\d{1,18})") * 6
    + _GAP
    + rb"+\d+(?:[.,]\d+)?"
    + _GAP
    + b"*"
)
_NEAR_TOP = 4096


def _beside(path: Path | None, name: str) -> Path | None:
    """The map that a query names. Only the file's own folder is searched, whatever path the query gives."""
    files = [path.parent / name, path.with_suffix(""), path.with_suffix(".map")] if path else []
    return next((file for file in files if file.suffix.lower() == ".map" and file.is_file()), None)


class MovingAI(GridFormat):
    id = "movingai"
    title = Message("Moving AI map")
    guessed = False  # its header names it
    suffix = ".map"
    alphabet = ".@"
    starts = goals = Marks.NONE

    def claims(self, text: Text) -> bool:
        return any(pattern.search(text.account.original, 0, _NEAR_TOP) for pattern in (_HEADER, _VERSION))

    def read(self, reader: Reader) -> Job[list[Grid]]:
        for line in reader.text.account.prose:
            line.role = Role.BOARD  # its header and its queries are words
        if version := _VERSION.search(reader.text.account.original, 0, _NEAR_TOP):
            return (yield from self._read_queries(reader, version.end()))
        return [(yield from self._read_map(reader.text))]

    def _read_map(self, text: Text) -> Job[Grid]:
        header = _HEADER.search(text.account.original, 0, _NEAR_TOP)
        if header is None or header[1].lower() == header[3].lower():
            raise text.error(0, Message("Expected the lines “type”, “height”, “width” and “map”."))
        rows, cols = (int(header[2]), int(header[4]))[:: 1 if header[1].lower() == b"height" else -1]
        text.check_size(header.start(2), rows, cols)
        reader = Reader(replace(text, data=text.account.original, start=header.end(), end=len(text.data)), strict=False)
        cells = yield from reader.cells((rows, cols), ".GS@OTW", None)
        reader.end()
        return Grid(cells >= 3, positions(), positions(), self.rules)

    def _read_queries(self, reader: Reader, start: int) -> Job[list[Grid]]:
        data, maps, cases = reader.text.account.original, dict[Path, Grid](), []
        find = cache(partial(_beside, reader.text.path))
        for row in re.compile(rb"[^\n]*\w[^\n]*").finditer(data, start):
            query = _QUERY.fullmatch(data, *row.span()) if len(row[0]) < 1000 else None
            if query is None:
                raise reader.error(Message("Expected a bucket, a map, its size, two cells and a length."), row.start())
            name = PureWindowsPath(query[1].decode(errors="replace")).name
            if (found := find(name)) is None:
                raise reader.error(Message("The map {name} must lie beside this file.", name=name), query.start(1))
            grid = maps[found] = maps.get(found) or (yield from self._read_file(found))
            width, height, x1, y1, x2, y2 = (Number(int(query[group]), query.start(group)) for group in range(2, 8))
            if (height.value, width.value) != grid.walls.shape:
                raise reader.error(Message("The map is {rows} × {cols}.", rows=grid.rows, cols=grid.cols), width.offset)
            source, target = (
                positions([grid.position(cell)]) for cell in reader.places([y1, x1, y2, x2], grid.rows, grid.cols, 0)
            )
            cases.append(replace(grid, starts=source, goals=target))
            yield row.end() / len(data)
        return cases

    def _read_file(self, found: Path) -> Job[Grid]:
        try:
            return (yield from self._read_map((yield from Text.clean(decode(read_file(found))))))
        except InputError as error:
            raise InputError(Message("{name}: {cause}", name=found.name, cause=error.message)) from None

    def write(self, cases: Sequence[Grid]) -> Iterator[bytes]:
        (grid,) = cases
        yield b"type octile\nheight %d\nwidth %d\nmap\n" % grid.walls.shape
        yield from super().write(cases)
