"""Paints a grid scene."""

from functools import lru_cache
from threading import local

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QStaticText, QTransform

from bfsgui.drawing import shapes
from bfsgui.drawing.theme import Theme, faded
from bfsgui.drawing.viewport import Viewport, snapped, tick_step
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.painter.cells import VisibleCells, paint_cells, shown_distances, waiting_cells
from bfsgui.problems.grid.painter.route import paint_routes
from bfsgui.problems.grid.painter.scene import GridScene, Underway
from bfsgui.problems.grid.painter.thin import THIN_FROM, paint_lines, paint_rooms
from bfsgui.search.arrays import Ints
from bfsgui.search.steps import Cell

DETAIL_FROM = 19  # pixels a cell
LARGEST_FIT = 110
_RULER_TEXT = 11
_MOST_MARKS = 1500
_GOAL_OUT_OF_REACH = "#7d8698"


def board_area(area: QRectF, grid: Grid) -> QRectF:
    """What the rulers leave."""
    return area.adjusted(14 + 7 * len(str(grid.rows)), 22, -12, -10)


def fitted_scale(area: QRectF, scene: GridScene, largest: float, pixel_ratio: float) -> float:
    """Thin walls need room for the outer one."""
    rows, cols = (side + 2 * scene.thin for side in scene.grid.walls.shape)
    scale = Viewport.fitting(board_area(area, scene.grid), rows, cols, largest).scale
    return scale if scene.thin else snapped(scale, pixel_ratio)


def paint_grid(painter: QPainter, area: QRectF, scene: GridScene, viewport: Viewport, theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(area, QColor(theme.canvas))
    visible = VisibleCells.of(scene, viewport, area, painter.device().devicePixelRatioF())
    if not visible.rows or not visible.cols:
        return
    if scene.picture:
        from bfsgui.problems.grid.painter.picture import paint_picture  # Pillow costs start-up time

        paint_picture(painter, scene, scene.picture, viewport, visible)
    elif scene.thin and viewport.scale >= THIN_FROM:
        paint_rooms(painter, scene, viewport, visible, theme)
        paint_routes(painter, scene, viewport, visible, theme)
        paint_lines(painter, scene, viewport, visible, theme)
    else:
        _paint_blocks(painter, area, scene, viewport, visible, theme)
        return
    _paint_marks(painter, scene, viewport, visible, theme)
    if scene.focus:
        _ring(painter, scene.focus, viewport, theme.accent)


def _paint_blocks(
    painter: QPainter, area: QRectF, scene: GridScene, viewport: Viewport, visible: VisibleCells, theme: Theme
) -> None:
    """A board with a square for each cell, walls included, and its rulers."""
    paint_cells(painter, scene, viewport, visible, theme)
    paint_routes(painter, scene, viewport, visible, theme)
    if (
        viewport.scale >= DETAIL_FROM
        and (scene.numbers or scene.underway)
        and (distances := shown_distances(scene, visible)) is not None
    ):
        _paint_details(painter, scene, distances, viewport, visible, theme)
    _paint_marks(painter, scene, viewport, visible, theme)
    for cell in scene.options:
        shapes.block(
            painter,
            shapes.square(viewport.centre(*cell), viewport.scale * 0.26),
            viewport.scale,
            faded(theme.accent, 170),
        )
    if scene.underway:
        _paint_attempt(painter, scene.underway, viewport, theme)
    for flag in scene.flags:
        if flag.cell[0] in visible.rows and flag.cell[1] in visible.cols:
            wrong = flag.wrong * (viewport.scale >= DETAIL_FROM)
            shapes.correction(
                painter, viewport.centre(*flag.cell), max(viewport.scale * 0.92, 7), wrong, flag.right, theme
            )
    if scene.focus:
        _ring(painter, scene.focus, viewport, theme.accent)
    _paint_rulers(painter, area, scene.grid, viewport, visible, theme)


def _ring(painter: QPainter, cell: Cell, viewport: Viewport, colour: str) -> None:
    shapes.ring(painter, shapes.square(viewport.centre(*cell), max(viewport.scale, 12)), colour)


def _number(value: int, size: int, family: str) -> tuple[QStaticText, float, float]:
    """The text and half its size. `family` is for the cache: the application's font can change."""
    text = QStaticText(str(value))
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.prepare(QTransform(), shapes.font(size))
    return text, text.size().width() / 2, text.size().height() / 2


class _Numbers(local):
    """A cache for each thread, since a QStaticText holds a font that dies with the thread that drew it."""

    def __init__(self) -> None:
        self.prepared = lru_cache(8192)(_number)


_NUMBERS = _Numbers()


def _paint_details(
    painter: QPainter, scene: GridScene, distances: Ints, viewport: Viewport, visible: VisibleCells, theme: Theme
) -> None:
    """Numbers, and the signs that say without colour which cells wait and which are out of reach."""
    top, left, scale = visible.rows.start, visible.cols.start, viewport.scale
    reached = np.argwhere(distances >= 0)
    if scene.underway:
        waiting = waiting_cells(scene, visible, distances)
        outline = shapes.pen(theme.ink, max(1.0, scale / 45), Qt.PenStyle.DashLine)
        for row, col in np.argwhere(waiting).tolist():
            shapes.block(
                painter, shapes.square(viewport.centre(top + row, left + col), scale * 0.8), scale / 9, None, outline
            )
    elif scene.reach is None:
        for row, col in np.argwhere((distances < 0) & ~scene.grid.walls[visible.slices]).tolist():
            shapes.cross(painter, viewport.centre(top + row, left + col), scale * 0.14, faded(theme.faint, 130))
    if scene.parent_arrows and scene.solution:
        moves, steps = scene.solution.entries[visible.slices] & 7, scene.grid.rules.steps
        for row, col in np.argwhere(distances > 0).tolist():
            down, right = steps[moves[row, col]]
            centre, back = (
                viewport.centre(top + row, left + col),
                QPointF(-right, -down) * (scale / max(abs(down), abs(right))),
            )
            shapes.arrow_head(painter, centre, centre + back * 0.56, scale * 0.22, faded(theme.ink, 170))
    size = int(min(scale * 0.42, 12 + scale * 0.13, scale * 1.5 / len(str(distances.max()))))
    if size < 8 or not scene.numbers:
        return
    painter.setFont(shapes.font(size))
    painter.setPen(QColor(theme.ink))
    family, origin = painter.font().family(), viewport.centre(top, left)
    places = reached * scale + (origin.y(), origin.x())
    for (y, x), value in zip(places.tolist(), distances[distances >= 0].tolist(), strict=True):
        text, half_width, half_height = _NUMBERS.prepared(value, size, family)
        painter.drawStaticText(round(x - half_width), round(y - half_height), text)


def _visible_marks(grid: Grid, marks: Ints, visible: VisibleCells) -> list[Cell]:
    """None when they are too many to tell apart."""
    marks = marks[(marks >= visible.rows.start * grid.cols) & (marks < visible.rows.stop * grid.cols)]
    cols = marks % grid.cols
    marks = marks[(cols >= visible.cols.start) & (cols < visible.cols.stop)]
    return [grid.cell(mark) for mark in marks.tolist()] if len(marks) <= _MOST_MARKS else []


def _mark_side(scene: GridScene, scale: float) -> float:
    if scene.picture:
        return 22
    if scene.thin:
        return max(13, min(60, scale * 1.5))
    return max(scale * 0.84, 15 if len(scene.grid.starts) + len(scene.grid.goals) < 50 else 4)


def _paint_marks(painter: QPainter, scene: GridScene, viewport: Viewport, visible: VisibleCells, theme: Theme) -> None:
    grid, side = scene.grid, _mark_side(scene, viewport.scale)
    settled = scene.solution if scene.numbers and scene.reach is None and not scene.underway else None
    for cell in _visible_marks(grid, grid.goals, visible):
        centre, lost = viewport.centre(*cell), settled is not None and settled.distance_to(cell) is None
        colour = _GOAL_OUT_OF_REACH if lost else theme.goal
        if grid.rules.jumps and viewport.scale >= DETAIL_FROM:
            for rim in shapes.pen("#ffffff", side / 6), shapes.pen(colour, side / 10):
                shapes.block(painter, shapes.square(centre, side * 0.86), side, None, rim)
            continue
        outline = shapes.pen("#ffffff", side / 16, Qt.PenStyle.DotLine if lost else Qt.PenStyle.SolidLine)
        shapes.block(painter, shapes.square(centre, side), side / 4, colour, outline)
        if side > 12:
            shapes.label(painter, centre, "E", side * 0.6, "#ffffff", bold=True)
    for cell in _visible_marks(grid, grid.starts, visible):
        centre = viewport.centre(*cell)
        if grid.rules.jumps and side > 12:
            shapes.knight(painter, centre, max(side * 1.08, 22), theme.start)
            continue
        shapes.block(painter, shapes.square(centre, side), side, theme.start, shapes.pen("#ffffff", side / 16))
        if side > 12:
            shapes.label(painter, centre, "S", side * 0.6, "#ffffff", bold=True)


def _paint_attempt(painter: QPainter, underway: Underway, viewport: Viewport, theme: Theme) -> None:
    if underway.current is None:
        return
    _ring(painter, underway.current, viewport, theme.route)
    if underway.tried and viewport.scale >= 8:
        source, target = viewport.centre(*underway.current), viewport.centre(*underway.tried)
        length = max(abs(a - b) for a, b in zip(underway.current, underway.tried, strict=True))
        inset = (target - source) * (0.28 / length)
        shapes.arrow(painter, source + inset, target - inset, max(2.0, viewport.scale / 11), theme.route)
        if underway.accepted:
            _ring(painter, underway.tried, viewport, theme.home)
        else:
            shapes.cross(painter, target, viewport.scale * 0.42, theme.route)


def _paint_rulers(
    painter: QPainter, area: QRectF, grid: Grid, viewport: Viewport, visible: VisibleCells, theme: Theme
) -> None:
    """They sit against the board, and stop at the edge of the area when the board runs past it."""
    inner, origin = board_area(area, grid), grid.rules.origin
    x, y = max(inner.left(), viewport.x), max(inner.top(), viewport.y)
    if viewport.x < inner.left() - 1:
        painter.fillRect(QRectF(area.topLeft(), QPointF(x, area.bottom())), QColor(theme.canvas))
    if viewport.y < inner.top() - 1:
        painter.fillRect(QRectF(area.topLeft(), QPointF(area.right(), y)), QColor(theme.canvas))
    painter.setFont(shapes.font(_RULER_TEXT))
    painter.setPen(QColor(theme.faint))
    step = tick_step(viewport.scale, 7 * len(str(grid.cols)) + (5 if viewport.scale > 10 else 30))
    for col in range(visible.cols.start + -(visible.cols.start + origin) % step, visible.cols.stop, step):
        if (middle := viewport.centre(0, col).x()) > x:
            painter.drawText(QRectF(middle - 40, y - 20, 80, 18), shapes.CENTRED, str(col + origin))
    step = tick_step(viewport.scale, 15 if viewport.scale > 10 else 36)
    right = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    for row in range(visible.rows.start + -(visible.rows.start + origin) % step, visible.rows.stop, step):
        if (middle := viewport.centre(row, 0).y()) > y:
            painter.drawText(QRectF(x - 87, middle - 9, 80, 18), right, str(row + origin))
