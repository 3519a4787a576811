"""The puzzle's tab in the Learn and Try it views."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bfsgui.drawing import shapes
from bfsgui.drawing.language import tr
from bfsgui.drawing.puzzle import PuzzleScene, paint_tray, tray_view
from bfsgui.jobs import Job
from bfsgui.problems.events import Event
from bfsgui.problems.puzzle.board import Puzzle, Tiles, tiles_text
from bfsgui.problems.puzzle.search import PuzzleSolution
from bfsgui.problems.puzzle.trace import TRACED_CELLS, PuzzleTrace, trace_puzzle
from bfsgui.problems.steps import Step
from bfsgui.problems.trace import Moment
from bfsgui.ui.learn.stager import Stager
from bfsgui.ui.puzzle.canvas import PuzzleCanvas
from bfsgui.ui.style import current_theme


class PuzzleStager(Stager[Puzzle, PuzzleTrace]):
    jumps_on_click = False

    def __init__(
        self, parent: QWidget, canvas: PuzzleCanvas, problem: Callable[[], Puzzle], restore: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._canvas, self._problem, self._restore = canvas, problem, restore

    def refusal(self, problem: Puzzle) -> str:
        if len(problem.tiles) <= TRACED_CELLS:
            return ""
        return tr(
            "A puzzle of more than {limit} cells has too many boards to watch. Choose a smaller size.",
            limit=TRACED_CELLS,
        )

    def trace(self, solution: PuzzleSolution) -> Job[PuzzleTrace]:
        return trace_puzzle(solution.problem)

    def steps(self, trace: PuzzleTrace) -> tuple[Step, ...]:
        return trace.puzzle.steps

    def chip_size(self, trace: PuzzleTrace) -> tuple[float, float]:
        return self.text_size * trace.puzzle.cols + 7, self.text_size * trace.puzzle.rows + 7

    def paint_chip(self, trace: PuzzleTrace, moment: Moment, painter: QPainter, box: QRectF, place: int) -> None:
        theme = current_theme()
        if place >= moment.taken:
            shapes.block(painter, box, 5, theme.waiting, shapes.pen(theme.ink, 1, Qt.PenStyle.DashLine))
        paint_tray(
            painter,
            PuzzleScene(trace.puzzle, trace.board(place)),
            tray_view(box.adjusted(3, 3, -3, -3), trace.puzzle),
            theme,
        )

    def _show(self, puzzle: Puzzle, tiles: Tiles, lit: tuple[int, ...] = (), headline: str = "") -> None:
        self._canvas.set_scene(PuzzleScene(puzzle, tiles, lit=lit, caption=tr("Goal"), headline=headline))

    def watch(self, trace: PuzzleTrace | None, jump: Callable[[int], object]) -> None:
        self._canvas.on_slide = lambda boards: None
        self._show(self._problem(), self._problem().tiles)

    def show_moment(self, trace: PuzzleTrace, moment: Moment, concealed: bool) -> None:
        place = min(moment.taken, trace.size - 1) if moment.current is None else moment.current
        place = trace.size - 1 if moment.event is Event.DONE else place
        tiles = trace.board(place)
        after = None if moment.move is None else trace.puzzle.after(tiles, trace.puzzle.steps[moment.move])
        self._show(trace.puzzle, tiles, (tiles[after.index(0)],) if after else (), tiles_text(tiles))

    def play(self, go: Callable[[Puzzle], object]) -> None:
        def slide(boards: list[Tiles]) -> None:
            for tiles in boards:
                go(self._problem().with_tiles(tiles))

        self._canvas.on_slide = slide
        self._show(self._problem(), self._problem().tiles)

    def show_game(self, trail: Sequence[Puzzle], hint: Puzzle | None) -> None:
        puzzle = trail[-1]
        self._show(puzzle, puzzle.tiles, (puzzle.tiles[hint.tiles.index(0)],) if hint else ())

    def give_back(self) -> None:
        self._canvas.on_slide = None
        self._restore()
