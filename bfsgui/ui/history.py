"""What undo keeps."""

from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

import numpy as np

from bfsgui.formats.content import Content
from bfsgui.problems.arrays import Bools, Bytes
from bfsgui.problems.grid.board import Grid

_SMALL = 1 << 12  # cells; smaller boards are kept whole
_NO_WALLS = np.zeros((1, 1), np.bool_)
_revisions = count(1)


def new_revision() -> int:
    return next(_revisions)


@dataclass
class Source:
    """Where a board came from. Its edits share this, and a newly loaded board gets its own."""

    name: str = ""
    path: Path | None = None  # the document that Save writes to
    saved_revision: int = 0
    example: bool = False
    displaced: "Version | None" = None  # the user's own board, while a lesson's stands in for it


@dataclass(frozen=True)
class Version:
    content: Content
    source: Source
    revision: int = field(default_factory=new_revision)

    @property
    def modified(self) -> bool:
        return self.revision != self.source.saved_revision


class Stowed:
    """A version that is not on screen. Large walls are kept as the bytes in which they differ from those that are."""

    def __init__(self, version: Version, shown: Content) -> None:
        self._version, self._grid = version, None
        grid = version.content.problem
        if not isinstance(grid, Grid) or grid.walls.size <= _SMALL:
            return
        self._grid = grid.walls.shape, grid.starts, grid.goals, grid.rules
        self._base = shown.current
        bits = self._against(shown, np.packbits(grid.walls), grid.walls.shape)
        self._places = np.flatnonzero(bits) if np.count_nonzero(bits) < len(bits) // 9 else None
        self._bits = bits if self._places is None else bits[self._places]
        cases = list(version.content.cases)
        cases[version.content.current] = Grid.of(_NO_WALLS, [])
        self._version = replace(version, content=replace(version.content, cases=tuple(cases)))

    def _against(self, shown: Content, bits: Bytes, shape: tuple[int, ...]) -> Bytes:
        base = shown.cases[self._base]
        return bits ^ np.packbits(base.walls) if isinstance(base, Grid) and base.walls.shape == shape else bits

    def restore(self, shown: Content) -> Version:
        if self._grid is None:
            return self._version
        shape, starts, goals, rules = self._grid
        size, bits = shape[0] * shape[1], self._bits
        if self._places is not None:
            bits = np.zeros((size + 7) // 8, np.uint8)
            bits[self._places] = self._bits
        walls: Bools = np.unpackbits(self._against(shown, bits, shape), count=size).reshape(shape).view(np.bool_)
        return replace(self._version, content=self._version.content.with_problem(Grid(walls, starts, goals, rules)))
