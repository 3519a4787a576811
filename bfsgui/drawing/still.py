"""A problem as a picture of its own, for previews and exports."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from bfsgui.drawing.grid import board_area, paint_grid
from bfsgui.drawing.grid_scene import GridScene
from bfsgui.drawing.language import tr
from bfsgui.drawing.line import LineScene, fit_line, paint_line
from bfsgui.drawing.puzzle import PuzzleScene, paint_puzzle
from bfsgui.drawing.theme import Theme
from bfsgui.drawing.viewport import Viewport, snapped
from bfsgui.problems import Problem, Solution
from bfsgui.problems.cow.chase import Chase
from bfsgui.problems.cow.search import ChaseSolution
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.search import GridSolution

Scene = GridScene | LineScene | PuzzleScene


def plain_scene(problem: Problem, solution: Solution | None) -> Scene:
    if isinstance(solution, GridSolution):
        return GridScene(solution.problem, solution, route=solution.route.cells if solution.route else None)
    if isinstance(solution, ChaseSolution):
        return LineScene(solution.problem, solution.search, solution.runs)
    if isinstance(problem, Grid):
        return GridScene(problem)
    return LineScene(problem) if isinstance(problem, Chase) else PuzzleScene(problem, problem.tiles, caption=tr("Goal"))


def paint_fitted(painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
    if isinstance(scene, GridScene):
        inner, (rows, cols) = board_area(area, scene.grid), scene.grid.walls.shape
        view = Viewport.centred(inner, rows, cols, snapped(Viewport.fitting(inner, rows, cols, 200).scale, 1))
        paint_grid(painter, area, scene, Viewport(view.scale, round(view.x), round(view.y)), theme)
    elif isinstance(scene, LineScene):
        paint_line(painter, area, scene, fit_line(area, scene), theme)
    else:
        paint_puzzle(painter, area, scene, theme)


def scene_image(scene: Scene, size: QSize, theme: Theme) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_fitted(painter, QRectF(image.rect()), scene, theme)
    return image


def still_image(problem: Problem, solution: Solution | None, size: QSize, theme: Theme) -> QImage:
    return scene_image(plain_scene(problem, solution), size, theme)
