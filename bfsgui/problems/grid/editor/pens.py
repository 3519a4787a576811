"""What a press and a drag do to a grid."""

from enum import Enum, auto

from bfsgui.messages import Message
from bfsgui.problems.grid import edits
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.rooms import is_doorway, with_doorway
from bfsgui.search.steps import Cell
from bfsgui.ui.tools import Gesture

MARK_LABELS = {"starts": Message("Change the start"), "goals": Message("Change the goal")}


class Pen(Enum):
    WALL = auto()
    ERASER = auto()
    LINE = auto()
    BOX = auto()
    FILL = auto()
    START = auto()
    GOAL = auto()


def _clamped(grid: Grid, cell: Cell) -> Cell:
    return min(max(cell[0], 0), grid.rows - 1), min(max(cell[1], 0), grid.cols - 1)


def walls_label(wall: bool) -> Message:
    return Message("Draw walls") if wall else Message("Erase walls")


def _stroke(first: Cell, wall: bool) -> Gesture[Cell]:
    last = first

    def reach(grid: Grid, cell: Cell) -> Grid:
        nonlocal last
        previous, last = last, cell
        return edits.wall_line(grid, previous, cell, wall)

    return Gesture(walls_label(wall), reach)


def doorway_stroke(base: Grid, first: Cell, pen: Pen) -> Gesture[Cell]:
    """Among thin walls, a pen changes only the lines that it touches."""
    wall = pen is Pen.WALL and not (is_doorway(base, first) and base.walls[first])
    return Gesture(walls_label(wall), lambda grid, cell: with_doorway(grid, cell, wall))


def _shape(base: Grid, first: Cell, pen: Pen) -> Gesture[Cell]:
    wall = not base.walls[first]

    def reach(grid: Grid, cell: Cell) -> Grid:
        last = _clamped(base, cell)
        return edits.box(base, first, last, wall) if pen is Pen.BOX else edits.wall_line(base, first, last, wall)

    return Gesture(walls_label(wall), reach, two_clicks=True)


def _carry(base: Grid, mark: edits.Mark, first: Cell, on_click: Grid, two_clicks: bool = False) -> Gesture[Cell]:
    """Carry a mark. Walls that it passes over come back. Left where it was, it gives `on_click`."""
    moved = False

    def reach(grid: Grid, cell: Cell) -> Grid:
        nonlocal moved
        moved = moved or cell != first
        return edits.move_mark(base, mark, first, _clamped(base, cell)) if moved else on_click

    return Gesture(MARK_LABELS[mark], reach, two_clicks)


def begin(grid: Grid, cell: Cell, pen: Pen, several: bool) -> Gesture[Cell]:
    """The gesture of any pen but Fill. With `several`, a mark's pen adds and removes; without, it moves."""
    under = edits.mark_at(grid, cell)
    if pen in (Pen.LINE, Pen.BOX):
        return _shape(grid, cell, pen)
    if pen in (Pen.WALL, Pen.ERASER):
        if under:
            return _carry(grid, under, cell, grid, two_clicks=True)
        return _stroke(cell, pen is Pen.WALL and not grid.walls[cell])
    mark: edits.Mark = "starts" if pen is Pen.START else "goals"
    if grid.position(cell) in getattr(grid, mark):
        last_start = mark == "starts" and len(grid.starts) == 1
        return _carry(grid, mark, cell, grid if last_start else edits.toggle_mark(grid, mark, cell))
    if under and pen is Pen.GOAL and several:
        return _carry(grid, under, cell, grid)
    placed = edits.toggle_mark(grid, mark, cell) if several else edits.only_mark(grid, mark, cell)
    return _carry(placed, mark, cell, placed)
