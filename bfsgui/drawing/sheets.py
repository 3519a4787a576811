"""A problem as a page: a worksheet, or with its solution the answer sheet."""

from math import ceil, sqrt

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from bfsgui.drawing import shapes
from bfsgui.drawing.grid import board_area
from bfsgui.drawing.language import say, tr
from bfsgui.drawing.puzzle import PuzzleScene, paint_tray, tray_view
from bfsgui.drawing.still import paint_fitted, plain_scene
from bfsgui.drawing.theme import PAPER
from bfsgui.problems import Problem, Solution
from bfsgui.problems.cow.chase import Chase
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.puzzle.search import PuzzleSolution

TITLE_HEIGHT = 52
_WIDTH = 1100
_LONGEST_SIDE = 4400
_MOST_THUMBNAILS = 120
_PUZZLE_HEIGHT = 380


def board_size(problem: Problem, width: int = _WIDTH) -> QSize:
    """For a grid, cells of whole pixels while they fit."""
    if not isinstance(problem, Grid):
        return QSize(width, round(width * (0.5 if isinstance(problem, Chase) else 0.62)))
    longest = max(problem.rows, problem.cols)
    cell = min(96, width // longest) or min(
        1, _LONGEST_SIDE * width / _WIDTH / longest if width >= _WIDTH else width / longest
    )
    if width >= _WIDTH and cell < 24 and 24 * longest <= 2400:
        cell = 24  # room for numbers
    inner = board_area(QRectF(), problem)  # of nothing, so its size is minus the margins
    return QSize(
        max(420, ceil(problem.cols * cell - inner.width()) + 8),
        max(80, ceil(problem.rows * cell - inner.height()) + 8),
    )


def sheet_size(problem: Problem, solution: Solution | None) -> QSize:
    if isinstance(solution, PuzzleSolution) and solution.distance:
        return QSize(_WIDTH, 1200 if solution.distance > 15 else 800)
    return board_size(problem) + QSize(0, TITLE_HEIGHT)


def _question(problem: Problem) -> str:
    if isinstance(problem, Chase):
        return tr("Fewest moves of +1, −1 and ×2 from {farmer} to {cow}: ____", farmer=problem.farmer, cow=problem.cow)
    if not isinstance(problem, Grid):
        return tr("Fewest slides to the goal: ____")
    if not len(problem.goals):
        return tr("Write the fewest moves in each cell.")
    if problem.rules.jumps:
        return tr("Fewest jumps to the target: ____")
    return tr("Fewest moves from S to E, in {n} directions: ____", n=len(problem.rules.steps))


def _title(problem: Problem, solution: Solution | None) -> str:
    if solution is None:
        return _question(problem)
    if solution.distance is not None:
        moves = tr("{n:,} move(s)", n=solution.distance)
        return moves if solution.optimal else tr("{moves}, not proven shortest", moves=moves)
    if isinstance(problem, Grid):
        return tr("No route") if len(problem.goals) else tr("Distances")
    return tr("No solution")


def paint_sheet(painter: QPainter, size: QSize, problem: Problem, solution: Solution | None) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    area = QRectF(0, TITLE_HEIGHT, size.width(), size.height() - TITLE_HEIGHT)
    painter.fillRect(QRectF(0, 0, size.width(), size.height()), QColor(PAPER.canvas))
    if isinstance(solution, PuzzleSolution) and solution.distance:
        _paint_slides(painter, area.adjusted(20, _PUZZLE_HEIGHT, -20, -16), solution)
        area.setHeight(_PUZZLE_HEIGHT)
    paint_fitted(painter, area, plain_scene(problem, solution), PAPER)
    title = _title(problem, solution)
    text_size = 20 * min(1, 0.92 * size.width() / shapes.text_width(title, 20, bold=True))
    shapes.label(painter, QPointF(size.width() / 2, TITLE_HEIGHT / 2 + 2), title, text_size, PAPER.text, bold=True)


def _paint_slides(painter: QPainter, area: QRectF, solution: PuzzleSolution) -> None:
    count = len(solution.slides)
    if count > _MOST_THUMBNAILS:
        text = tr("Slide these tiles in turn: {tiles}", tiles=" ".join(str(slide.tile) for slide in solution.slides))
        painter.setFont(shapes.font(min(20, sqrt(area.width() * area.height() / len(text)))))
        painter.setPen(QColor(PAPER.text))
        painter.drawText(area, int(Qt.TextFlag.TextWordWrap), text)
        return
    columns = next(n for n in range(6, 40) if ceil(count / n) * (area.width() / n + 14) <= area.height())
    pitch = area.width() / columns
    for index, slide in enumerate(solution.slides):
        row, col = divmod(index, columns)
        box = QRectF(area.left() + col * pitch + 5, area.top() + row * (pitch + 14), pitch - 10, pitch - 10)
        scene = PuzzleScene(solution.problem, solution.boards[index + 1], lit=(slide.tile,))
        paint_tray(painter, scene, tray_view(box, solution.problem), PAPER)
        caption = f"({index + 1}) {say(slide.name)}"
        shapes.label(painter, QPointF(box.center().x(), box.bottom() + 11), caption, min(14, pitch / 7.5), PAPER.text)
