"""The puzzle's tray and its goal: tiles slide, or are carried to any place."""

from dataclasses import replace
from itertools import accumulate
from typing import Any

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QMouseEvent

from bfsgui.drawing.language import tr
from bfsgui.messages import Message
from bfsgui.problems.puzzle.board import Puzzle, Tiles, swapped, tiles_text
from bfsgui.problems.puzzle.painter.board import PuzzleScene, board_and_goal
from bfsgui.problems.puzzle.space import PuzzleSpace
from bfsgui.search.space import Space
from bfsgui.search.steps import Step
from bfsgui.ui.document import Document
from bfsgui.ui.playback import StateCanvas
from bfsgui.ui.tools import DragTool, Gesture, MoveTool, Standing

ON_GOAL = -1  # the spot of the small goal; any other is a place on the board


class PuzzleCanvas(StateCanvas[int]):
    shown: PuzzleScene

    slid = Signal(object)  # the boards that a click or a key passes through
    goal_clicked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(tr("Sliding puzzle"), document)
        self._carried = 0
        self._sliding = MoveTool[int](self, self._standing, self.moves_at, self._slide)
        self._arranging = DragTool[int](self, document, self._pick_up)
        self._arranging.finished.connect(self.update)
        self.set_arranging(bool(document.choices.get("arranging")))

    @property
    def arranging(self) -> bool:
        return self.own_tool is self._arranging

    def set_arranging(self, arranging: bool) -> None:
        self.tool.release()
        self.own_tool, self.key_spot = self._arranging if arranging else self._sliding, None
        self.update()

    def continues(self, old: Puzzle, new: Puzzle) -> bool:
        return (old.rows, old.cols) == (new.rows, new.cols)

    def scene(self) -> PuzzleScene:
        scene: PuzzleScene = replace(super().scene(), focus=self.key_spot)
        return replace(scene, lit=(self._carried,)) if self._arranging.held else scene

    def spot_at(self, point: QPointF) -> int | None:
        puzzle = self.shown.problem
        for on_goal, viewport in enumerate(board_and_goal(self.area, puzzle)):
            row, col = viewport.cell_at(point)
            if 0 <= row < puzzle.rows and 0 <= col < puzzle.cols:
                return ON_GOAL if on_goal else row * puzzle.cols + col
        return None

    def press(self, event: QMouseEvent) -> bool:
        if self.spot_at(event.position()) == ON_GOAL and not self.borrowed_scene:
            self.goal_clicked.emit()
        return super().press(event)

    def moves_at(self, spot: int, space: Space[Any], state: Tiles) -> list[int]:
        """A tile in line with the blank pushes those between."""
        puzzle = self.shown.problem
        (row, col), (blank_row, blank_col) = divmod(spot, puzzle.cols), divmod(state.index(0), puzzle.cols)
        if spot == ON_GOAL or (row == blank_row) == (col == blank_col):
            return []
        count = abs(row - blank_row) + abs(col - blank_col)
        return [puzzle.steps.index(((row - blank_row) // count, (col - blank_col) // count))] * count

    def _standing(self) -> Standing:
        return PuzzleSpace(self.shown.problem), self.shown.state

    def _slide(self, moves: list[int]) -> None:
        space, tiles = self._standing()
        self.slid.emit(list(accumulate(moves, space.step, initial=tiles))[1:])

    def _pick_up(self, first: int, shift: bool) -> Gesture[int] | None:
        if first == ON_GOAL:
            return None
        base, tiles = self.shown.problem, self.shown.state
        self._carried = tiles[first]

        def reach(puzzle: Puzzle, place: int) -> Puzzle:
            if place == ON_GOAL:
                return puzzle
            return base if place == first else base.with_tiles(swapped(tiles, first, place))

        return Gesture(Message("Arrange the tiles"), reach, two_clicks=True)

    def stepped(self, step: Step) -> int | None:
        if self.tool is not self._arranging:
            return None
        puzzle = self.shown.problem
        row, col = divmod(self.key_spot or 0, puzzle.cols)
        return min(max(row + step[0], 0), puzzle.rows - 1) * puzzle.cols + min(max(col + step[1], 0), puzzle.cols - 1)

    def describe(self, spot: int) -> str:
        if spot == ON_GOAL:
            return ""
        tiles, cols = self.shown.state, self.shown.problem.cols
        row, col = divmod(spot, cols)
        name = tr("Tile {tile}", tile=tiles[spot]) if tiles[spot] else tr("The blank")
        formula = tr("pos = row × {cols} + col", cols=cols) + f" = {row} × {cols} + {col} = {spot}"
        return " · ".join([name, formula, *[tiles_text(tiles)] * (len(tiles) <= 10)])
