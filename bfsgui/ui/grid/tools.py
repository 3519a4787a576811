"""What a press and a drag do to a grid."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from bfsgui.messages import Message
from bfsgui.problems.grid import edits
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.steps import Cell


class Tool(Enum):
    PEN = auto()
    ERASER = auto()
    LINE = auto()
    BOX = auto()
    FILL = auto()
    START = auto()
    GOAL = auto()


@dataclass(frozen=True)
class Gesture:
    label: Message
    reach: Callable[[Grid, Cell], Grid]  # from the board on screen and the pointer's cell, which may be off it


def _clamped(grid: Grid, cell: Cell) -> Cell:
    return min(max(cell[0], 0), grid.rows - 1), min(max(cell[1], 0), grid.cols - 1)


def _walls_label(wall: bool) -> Message:
    return Message("Draw walls") if wall else Message("Erase walls")


def _stroke(first: Cell, wall: bool) -> Gesture:
    last = first

    def reach(grid: Grid, cell: Cell) -> Grid:
        nonlocal last
        previous, last = last, cell
        return edits.line(grid, previous, cell, wall, side_by_side=True)

    return Gesture(_walls_label(wall), reach)


def _shape(base: Grid, first: Cell, tool: Tool) -> Gesture:
    wall = not base.walls[first]

    def reach(grid: Grid, cell: Cell) -> Grid:
        last = _clamped(base, cell)
        return edits.box(base, first, last, wall) if tool is Tool.BOX else edits.line(base, first, last, wall, True)

    return Gesture(_walls_label(wall), reach)


def _carry(base: Grid, mark: edits.Mark, first: Cell, on_click: Grid) -> Gesture:
    """Walls that the mark passes over come back. Left where it was, it gives `on_click`."""
    moved = False

    def reach(grid: Grid, cell: Cell) -> Grid:
        nonlocal moved
        moved = moved or cell != first
        return edits.move_mark(base, mark, first, _clamped(base, cell)) if moved else on_click

    return Gesture(Message("Change the start") if mark == "starts" else Message("Change the goal"), reach)


def begin(grid: Grid, cell: Cell, tool: Tool, several: bool) -> Gesture:
    """For every tool but Fill. With `several`, a mark tool adds and removes marks; otherwise it moves the one."""
    under = edits.mark_at(grid, cell)
    if tool in (Tool.LINE, Tool.BOX):
        return _shape(grid, cell, tool)
    if tool in (Tool.PEN, Tool.ERASER):
        if under:
            return _carry(grid, under, cell, grid)
        return _stroke(cell, tool is Tool.PEN and not grid.walls[cell])
    mark: edits.Mark = "starts" if tool is Tool.START else "goals"
    if grid.position(cell) in getattr(grid, mark):
        last_start = mark == "starts" and len(grid.starts) == 1
        return _carry(grid, mark, cell, grid if last_start else edits.toggle_mark(grid, mark, cell))
    if under and tool is Tool.GOAL and several:
        return _carry(grid, under, cell, grid)
    placed = edits.toggle_mark(grid, mark, cell) if several else edits.only_mark(grid, mark, cell)
    return _carry(placed, mark, cell, placed)
