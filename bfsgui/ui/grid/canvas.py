"""The board of the Knight and Maze tabs: drawn on with the mouse or the keys."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from bfsgui.drawing.grid_scene import Flag, GridScene
from bfsgui.drawing.language import say, tr
from bfsgui.messages import Message
from bfsgui.problems.arrays import Bools
from bfsgui.problems.grid import edits
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.search import GridSolution, Route
from bfsgui.problems.steps import Cell, Step
from bfsgui.ui.canvas import ARROW_KEYS, ENTER_KEYS
from bfsgui.ui.document import Document
from bfsgui.ui.grid.corrections import Corrections
from bfsgui.ui.grid.tools import Gesture, Tool, begin
from bfsgui.ui.grid.view import GridView
from bfsgui.ui.style import application

_FLOOD_PART = 0.6  # of the opening animation; the route takes the rest
_INPUT_EVENTS = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride, QEvent.Type.Wheel)
_LONGEST_ANIMATED = 60


class GridCanvas(GridView):
    tool_used = Signal()

    def __init__(self, document: Document, name: str) -> None:
        assert isinstance(document.problem, Grid)
        super().__init__(name, GridScene(document.problem))
        self._document = document
        self.tool = Tool.PEN
        self.several_starts = False
        self.concealed = False
        self.glow: Bools | None = None
        self.flags: tuple[Flag, ...] = ()
        self.corrections: Corrections | None = None
        self.chosen_cell: Cell | None = None  # of the move picked in the list
        # Another view can take over what is shown, and what clicks and arrow keys do.
        self.override: GridScene | None = None
        self.on_click: Callable[[Cell], object] | None = None
        self.on_arrow: Callable[[Step], object] | None = None
        self._solution: GridSolution | None = None
        self._tint: GridSolution | None = None
        self._gesture: Gesture | None = None
        self._by_keys = False
        self._pointer: Cell | None = None
        self._key_cell: Cell | None = None
        self._pointed_route: Route | None = None
        self._opening = False

    def show_grid(self, grid: Grid, solution: GridSolution | None) -> None:
        if grid is not self.grid:
            self.glow, self.flags, self.chosen_cell = None, (), None
            self.stop_animation()
            self._key_cell = self._key_cell if self._key_cell and grid.contains(self._key_cell) else None
        if not self._document.dragging:
            self._gesture = None
        # In mid-stroke, the last colours stay under the pen until the new ones come, or the board would flicker.
        self._tint = (solution or self._tint or self._solution) if self._gesture else None
        self._solution = solution
        self.set_scene(GridScene(grid))
        self._follow(self._pointer)

    def take_over(
        self,
        scene: GridScene | None,
        on_click: Callable[[Cell], object] | None,
        on_arrow: Callable[[Step], object] | None = None,
    ) -> None:
        self.release()
        self.override, self.on_click, self.on_arrow, self._key_cell = scene, on_click, on_arrow, None
        self.stop_animation()
        self._follow(None)
        self.update()

    def scene(self) -> GridScene:
        if self.override:
            return replace(self.override, focus=self._key_cell or self.override.focus)
        scene = GridScene(self.grid, focus=self._key_cell or self.chosen_cell)
        solution = self._solution
        if self.concealed or solution is None:
            return replace(scene, solution=None if self.concealed else self._tint, numbers=False)
        if self.corrections:
            return replace(scene, solution=solution, flags=self.corrections.flags, route=self.corrections.route)
        route, side = solution.route, self._pointed_route
        if self.grid.rules.jumps:
            route, side = side or route, None
        scene = replace(scene, solution=solution, glow=self.glow, flags=self.flags)
        scene = replace(scene, route=route.cells if route else None, side_route=side.cells if side else None)
        part, length = self.animated, len(route.moves) if route else 0
        if part is None:
            return scene
        if not self._opening:
            return replace(scene, travelled=part * length)
        drawn = max(0.0, part - _FLOOD_PART) / (1 - _FLOOD_PART)
        return replace(scene, reach=part / _FLOOD_PART * solution.depth, travelled=drawn * length, side_route=None)

    def play_opening(self) -> None:
        self._opening = True
        application().installEventFilter(self)
        self.animate(1700)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT_EVENTS or self.animated is None:
            application().removeEventFilter(self)
            self._opening = False
            self.stop_animation()
        return False

    def animate_jumps(self) -> None:
        route = self._pointed_route or (self._solution.route if self._solution else None)
        self.stop_animation()
        if self.grid.rules.jumps and route and not self._gesture and 0 < len(route.moves) <= _LONGEST_ANIMATED:
            self.animate(min(170 * len(route.moves), 1100))

    def _follow(self, cell: Cell | None) -> None:
        """Show the route to the cell under the pointer, and say what is there."""
        self._pointer, self._pointed_route = cell, None
        if cell is None or not self.grid.contains(cell):
            self.pointed.emit("")
            return
        solution = None if self.concealed or self.override else self._solution
        text = say(self.grid.label(cell))
        parts = [
            text[:1].upper() + text[1:],
            tr(
                "from 0, pos = {formula}",
                formula=f"{cell[0]} × {self.grid.cols} + {cell[1]} = {self.grid.position(cell)}",
            ),
        ]
        if self.grid.walls[cell]:
            parts.append(tr("blocked") if self.grid.rules.jumps else tr("wall"))
        elif solution:
            distance = solution.distance_to(cell)
            parts.append(tr("unreachable") if distance is None else tr("distance {distance:,}", distance=distance))
            self._pointed_route = solution.route_to(cell) if distance and not self._gesture else None
        self.pointed.emit(" · ".join(parts))

    def _begin(self, cell: Cell, shift: bool) -> None:
        if self.on_click:
            self.on_click(cell)
        elif self.tool is Tool.FILL:
            self._document.edit_later(Message("Fill"), edits.fill(self.grid, cell))
        else:
            grid = self.grid
            if self.tool is Tool.START:
                several = self.several_starts or len(grid.starts) > 1
            else:
                several = not grid.rules.jumps or len(grid.goals) > 1
            self._gesture = begin(grid, cell, self.tool, several or shift)
            self._document.drag_to(self._gesture.reach(grid, cell))

    def _move_to(self, cell: Cell | None) -> None:
        if cell == self._pointer:
            return
        had_route = self._pointed_route is not None
        if self._gesture and cell:
            self._document.drag_to(self._gesture.reach(self.grid, cell))
        self._follow(cell)
        if not self._opening and (self._pointed_route or had_route):
            self.animate_jumps()
        self.update()

    def press(self, point: QPointF, shift: bool) -> bool:
        self.release()
        cell = self.view.cell_at(point)
        if not self.grid.contains(cell):
            return False
        self._key_cell = self.chosen_cell = None
        self._by_keys, self._pointer = False, cell
        self._begin(cell, shift)
        return True

    def point(self, point: QPointF | None) -> None:
        if not (self._gesture and self._by_keys):
            self._move_to(self.view.cell_at(point) if point is not None else None)

    def release(self) -> None:
        gesture, self._gesture, self._tint = self._gesture, None, None
        if gesture:
            self._document.end_drag(gesture.label)
            self.tool_used.emit()
            self.animate_jumps()
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.key() == Qt.Key.Key_Escape and (self._gesture or self._key_cell):
            self._key_cell = self._key_cell if self._gesture else None
            self._document.end_drag(None)
        elif self._gesture and not self._by_keys:
            return
        elif (step := ARROW_KEYS.get(event.key())) and self.on_arrow:
            self.on_arrow(step)
        elif step:
            self._arrow(step, shift, far=bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))
        elif event.key() in ENTER_KEYS:
            self._enter(shift)
        else:
            super().keyPressEvent(event)
        self.update()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift and self._by_keys and self.tool in (Tool.PEN, Tool.ERASER):
            self.release()
        super().keyReleaseEvent(event)

    def _cursor_cell(self) -> Cell:
        if self._key_cell is None:
            self._key_cell = self.grid.cell(self.grid.starts[0]) if len(self.grid.starts) else (0, 0)
        return self._key_cell

    def _arrow(self, step: Step, shift: bool, far: bool) -> None:
        row, col = self._cursor_cell()
        if shift and not self._gesture and not self.on_click and self.tool is not Tool.FILL:
            self._by_keys = True
            self._begin((row, col), False)
        stride = 10 if far else 1
        row, col = row + stride * step[0], col + stride * step[1]
        self._key_cell = min(max(row, 0), self.grid.rows - 1), min(max(col, 0), self.grid.cols - 1)
        self.reveal(self._key_cell)
        self._move_to(self._key_cell)

    def _enter(self, shift: bool) -> None:
        """A click. It also picks up and puts down a mark, or sets the two corners of a shape."""
        if self._gesture:
            self.release()
            return
        cell = self._cursor_cell()
        carries = self.tool in (Tool.PEN, Tool.ERASER) and edits.mark_at(self.grid, cell)
        self._by_keys, self._pointer = True, cell
        self._begin(cell, shift)
        if not carries and self.tool not in (Tool.LINE, Tool.BOX):
            self.release()
