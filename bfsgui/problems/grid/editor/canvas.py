"""The board of the Knight and Maze tabs: drawn on with the mouse or the keys."""

from dataclasses import replace
from typing import Any, cast

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent

from bfsgui.drawing.language import say, tr
from bfsgui.messages import Message
from bfsgui.problems.grid import edits
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.editor.corrections import Corrections
from bfsgui.problems.grid.editor.display import GridDisplay
from bfsgui.problems.grid.editor.pens import Pen, begin, doorway_stroke
from bfsgui.problems.grid.painter.scene import Flag, GridScene
from bfsgui.problems.grid.search import GridSolution, Route
from bfsgui.search.arrays import Bools
from bfsgui.search.steps import Cell, Step
from bfsgui.ui.document import Document
from bfsgui.ui.style import application
from bfsgui.ui.tools import DragTool, Gesture, Tool

_FLOOD_PART = 0.6  # of the opening animation; the route takes the rest
_INPUT_EVENTS = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride, QEvent.Type.Wheel)
_LONGEST_ANIMATED = 60
_GRIP = 13  # pixels from the middle of an end on a picture


class GridCanvas(GridDisplay):
    def __init__(self, document: Document, name: str) -> None:
        super().__init__(name, GridScene(document.problem))
        self._document = document
        self.own_tool = self.drag = DragTool[Cell](self, document, self._begin)
        self.drag.finished.connect(self._finish)
        self.glow: Bools | None = None
        self.flags: tuple[Flag, ...] = ()
        self.corrections: Corrections | None = None
        self.chosen_cell: Cell | None = None  # of the move picked in the list
        self._solution: GridSolution | None = None
        self._tint: GridSolution | None = None
        self._pointed_route: Route | None = None
        self._opening = False

    def show_grid(self, grid: Grid, solution: GridSolution | None) -> None:
        if grid is not self.grid:
            self.glow, self.flags, self.chosen_cell = None, (), None
            self.stop_animation()
            self.key_spot = self.key_spot if self.key_spot and grid.contains(self.key_spot) else None
        # In mid-stroke, the last colours and route stay until the new ones come, or the board would flicker.
        self._tint = (solution or self._tint or self._solution) if self.drag.held else None
        self._solution = solution
        self.set_scene(GridScene(grid))
        self.follow(self.pointer)

    @property
    def pen(self) -> Pen:
        return cast(Pen, self._document.choices.get("pen", Pen.WALL))

    def borrow(self, scene: Any, tool: Tool[Cell] | None) -> None:
        super().borrow(scene, tool)
        self.stop_animation()

    def spot_at(self, point: QPointF) -> Cell:
        """It may lie off the board, where a stroke can pass."""
        return self.viewport.cell_at(point)

    def scene(self) -> GridScene:
        scene, picture = self._cells_scene(), self._document.content.freehand
        # A search in progress and a program's tables have a value in each doorway too.
        scene = replace(scene, thin=self._document.content.thin and not (scene.underway or self._document.watching))
        return (
            replace(scene, picture=picture) if picture and picture.placement.shape == scene.grid.walls.shape else scene
        )

    def _cells_scene(self) -> GridScene:
        if self.borrowed_scene:
            borrowed: GridScene = self.borrowed_scene
            return replace(borrowed, focus=self.key_spot or borrowed.focus)
        scene = GridScene(self.grid, focus=self.key_spot or self.chosen_cell)
        solution = self._solution
        if self.concealed or solution is None:
            last = None if self.concealed else self._tint
            return replace(scene, solution=last, route=last.route.cells if last and last.route else None, numbers=False)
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
        if self.grid.rules.jumps and route and not self.drag.held and 0 < len(route.moves) <= _LONGEST_ANIMATED:
            self.animate(min(170 * len(route.moves), 1100))

    def follow(self, spot: Cell | None) -> None:
        """Also show the route to the cell under the pointer."""
        plain = self.concealed or self.borrowed_scene or self.drag.held or self._document.content.freehand
        solution = None if plain else self._solution
        self._pointed_route = (
            solution.route_to(spot)
            if solution and spot and self.grid.contains(spot) and solution.distance_to(spot)
            else None
        )
        super().follow(spot)

    def describe(self, spot: Cell) -> str:
        cell, solution = spot, None if self.concealed or self.borrowed_scene else self._solution
        if not self.grid.contains(cell) or self._document.content.freehand:
            return ""
        text = say(self.grid.label(cell))
        parts = [
            text[:1].upper() + text[1:],
        ]
        if self.grid.walls[cell]:
            parts.append(tr("blocked") if self.grid.rules.jumps else tr("wall"))
        elif solution:
            distance = solution.distance_to(cell)
            parts.append(tr("unreachable") if distance is None else tr("distance {distance:,}", distance=distance))
        return " · ".join(parts)

    def _begin(self, cell: Cell, shift: bool) -> Gesture[Cell] | None:
        grid, self.chosen_cell = self.grid, None
        if not grid.contains(cell):
            return None
        if self.pen is Pen.FILL:
            self._document.edit_later(Message("Fill"), edits.fill(grid, cell))
            return None
        if picture := self._document.content.freehand:
            from bfsgui.problems.grid.editor.picture_pens import begin_on_picture  # Pillow costs start-up time

            return begin_on_picture(grid, picture, cell, self.pen, _GRIP / self.viewport.scale)
        if self._document.content.thin and self.pen in (Pen.WALL, Pen.ERASER) and not edits.mark_at(grid, cell):
            return doorway_stroke(grid, cell, self.pen)
        if self.pen is Pen.START:
            several = self._document.choices.get("several starts") or len(grid.starts) > 1
        else:
            several = not grid.rules.jumps or len(grid.goals) > 1
        return begin(grid, cell, self.pen, several or shift)

    def _finish(self) -> None:
        self._tint = None
        self.animate_jumps()
        self.update()

    def move_to(self, spot: Cell | None) -> None:
        route = self._pointed_route
        super().move_to(spot)
        if not self._opening and self._pointed_route is not route:
            self.animate_jumps()

    def stepped(self, step: Step) -> Cell:
        row, col = self.key_spot or (self.grid.cell(self.grid.starts[0]) if len(self.grid.starts) else (0, 0))
        return min(max(row + step[0], 0), self.grid.rows - 1), min(max(col + step[1], 0), self.grid.cols - 1)

    def arrow(self, step: Step, modifiers: Qt.KeyboardModifier) -> None:
        """With Shift, the cursor draws as it goes."""
        drawing = modifiers & Qt.KeyboardModifier.ShiftModifier and self.tool is self.drag and self.pen is not Pen.FILL
        if drawing and not self.drag.held:
            self.by_keys = True
            self.drag.press(self.stepped((0, 0)), shift=False)
        super().arrow(step, modifiers)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift and self.by_keys and self.pen in (Pen.WALL, Pen.ERASER):
            self.tool.release()
        super().keyReleaseEvent(event)
