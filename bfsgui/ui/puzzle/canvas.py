"""The puzzle's tray and its goal: tiles slide, or are carried to any place."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from bfsgui.drawing.language import tr
from bfsgui.drawing.puzzle import PuzzleScene, board_and_goal, paint_puzzle
from bfsgui.drawing.theme import Theme
from bfsgui.problems.puzzle.board import Puzzle, Tiles, swapped, tiles_text
from bfsgui.ui.canvas import ARROW_KEYS, ENTER_KEYS, Canvas

SLIDE_MS = 130


class PuzzleCanvas(Canvas):
    slid = Signal(object)  # the boards that a click or a key passes through
    arranged = Signal(object)
    goal_clicked = Signal()
    space_pressed = Signal()

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(tr("Sliding puzzle"))
        self.shown = PuzzleScene(puzzle, puzzle.tiles)
        self.arranging = False
        self.on_slide: Callable[[list[Tiles]], object] | None = None
        self._carried: int | None = None  # the place that a tile was picked up from
        self._over: int | None = None
        self._key_place: int | None = None

    def set_scene(self, scene: PuzzleScene, milliseconds: int = SLIDE_MS) -> None:
        old = self.shown
        same_shape = (old.puzzle.rows, old.puzzle.cols) == (scene.puzzle.rows, scene.puzzle.cols)
        if not same_shape:
            self._carried = self._over = self._key_place = None
            self.stop_animation()
        moved = same_shape and scene.tiles != old.tiles
        self.shown = replace(scene, before=old.tiles if moved else old.before if same_shape else None)
        if moved:
            self.animate(milliseconds, QEasingCurve.Type.OutCubic)
        self.update()

    def scene(self) -> PuzzleScene:
        part = self.animated
        scene = replace(
            self.shown, part=1.0 if part is None else part, focus=self._key_place if self.arranging else None
        )
        if self._carried is not None and self._over is not None:
            scene = replace(
                scene,
                tiles=swapped(scene.tiles, self._carried, self._over),
                lit=(scene.tiles[self._carried],),
                before=None,
            )
        return scene

    def paint(self, painter: QPainter, theme: Theme) -> None:
        paint_puzzle(painter, self.area, self.scene(), theme)

    def _place_at(self, point: QPointF, goal: bool = False) -> int | None:
        puzzle = self.shown.puzzle
        row, col = board_and_goal(self.area, puzzle)[goal].cell_at(point)
        return row * puzzle.cols + col if 0 <= row < puzzle.rows and 0 <= col < puzzle.cols else None

    def _slide_from(self, place: int) -> None:
        """A tile in line with the blank pushes those between."""
        puzzle, tiles = self.shown.puzzle, self.shown.tiles
        (row, col), (blank_row, blank_col) = divmod(place, puzzle.cols), divmod(tiles.index(0), puzzle.cols)
        if (row == blank_row) == (col == blank_col):
            return
        step = (row > blank_row) - (row < blank_row), (col > blank_col) - (col < blank_col)
        boards = [tiles]
        while boards[-1][place] and (after := puzzle.after(boards[-1], step)):
            boards.append(after)
        (self.on_slide or self.slid.emit)(boards[1:])

    def _put_down(self) -> None:
        carried, over, self._carried, self._over = self._carried, self._over, None, None
        if carried is not None and over is not None and over != carried:
            self.shown = replace(self.shown, tiles=swapped(self.shown.tiles, carried, over), before=None)
            self.arranged.emit(self.shown.tiles)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        place, self._key_place = self._place_at(event.position()), None
        if place is None:
            if self._place_at(event.position(), goal=True) is not None and not self.on_slide:
                self.goal_clicked.emit()
        elif self.arranging and not self.on_slide:
            self._carried = self._over = place
            self.update()
        else:
            self._slide_from(place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._place_at(event.position())
        if self._carried is not None and event.buttons() and place is not None:
            self._over = place
            self.update()
        self._describe(place)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._put_down()

    def leaveEvent(self, event: QEvent) -> None:
        self._describe(None)

    def _describe(self, place: int | None) -> None:
        if place is None:
            self.pointed.emit("")
            return
        tiles, cols = self.scene().tiles, self.shown.puzzle.cols
        row, col = divmod(place, cols)
        name = tr("Tile {tile}", tile=tiles[place]) if tiles[place] else tr("The blank")
        formula = tr("pos = row × {cols} + col", cols=cols) + f" = {row} × {cols} + {col} = {place}"
        self.pointed.emit(" · ".join([name, formula, *[tiles_text(tiles)] * (len(tiles) <= 10)]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        puzzle, tiles, step = self.shown.puzzle, self.shown.tiles, ARROW_KEYS.get(event.key())
        arranging = self.arranging and not self.on_slide
        if step and arranging:
            row, col = divmod(self._key_place or 0, puzzle.cols)
            row, col = min(max(row + step[0], 0), puzzle.rows - 1), min(max(col + step[1], 0), puzzle.cols - 1)
            self._key_place = self._over = row * puzzle.cols + col
        elif step:
            if after := puzzle.after(tiles, (-step[0], -step[1])):  # the key names the way that the tile goes
                self._slide_from(after.index(0))
        elif event.key() in ENTER_KEYS and arranging and self._carried is None:
            self._carried = self._over = self._key_place = self._key_place or 0
        elif event.key() in ENTER_KEYS:
            self._put_down()
        elif event.key() == Qt.Key.Key_Space:
            self.space_pressed.emit()
        else:
            super().keyPressEvent(event)
        self.update()
