"""A route over a grid: a line for a walk, arcs for a knight."""

from dataclasses import replace
from itertools import pairwise
from math import ceil, hypot

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from bfsgui.drawing import shapes
from bfsgui.drawing.pixels import draw_pixels
from bfsgui.drawing.theme import Theme
from bfsgui.drawing.viewport import Viewport
from bfsgui.problems.grid.painter.cells import VisibleCells
from bfsgui.problems.grid.painter.scene import GridScene
from bfsgui.search.arrays import Ints

ARCS_FROM = 22  # pixels a cell
_MOST_LINES = 500  # beyond this, stamping pixels is faster
_MOST_SAMPLES = 60_000


def paint_routes(painter: QPainter, scene: GridScene, viewport: Viewport, visible: VisibleCells, theme: Theme) -> None:
    width = viewport.scale * (0.3 if scene.grid.rules.jumps else 0.56)
    _paint_route(painter, scene, viewport, visible, theme, shapes.pen(theme.route, max(2.5, width)))
    side = replace(scene, route=scene.side_route, travelled=None)
    _paint_route(painter, side, viewport, visible, theme, shapes.pen(theme.side_route, max(1.5, width * 0.62)))


def _paint_route(
    painter: QPainter, scene: GridScene, viewport: Viewport, visible: VisibleCells, theme: Theme, pen: QPen
) -> None:
    if scene.route is None or len(scene.route) < 2:
        return
    travelled = len(scene.route) - 1 if scene.travelled is None else min(scene.travelled, len(scene.route) - 1)
    route = scene.route[: ceil(travelled) + 1]
    # Zoomed far out, several cells in a row share a pixel.
    route = route[:: 1 + min(int(1 / viewport.scale), len(route) // _MOST_SAMPLES)]
    rows, cols = np.divmod(route, scene.grid.cols)
    near = (rows >= visible.rows.start - 2) & (rows < visible.rows.stop + 2)
    near &= (cols >= visible.cols.start - 2) & (cols < visible.cols.stop + 2)
    moves = np.flatnonzero(near[:-1] & near[1:])
    if scene.grid.rules.jumps and viewport.scale >= ARCS_FROM:
        for move in moves.tolist():
            source, target = (viewport.centre(int(rows[index]), int(cols[index])) for index in (move, move + 1))
            _paint_jump(painter, source, target, min(1.0, travelled - move), viewport, theme)
        return
    steps = np.diff(route)[moves]
    breaks = np.flatnonzero((np.diff(moves) != 1) | (np.diff(steps) != 0)) + 1
    if len(breaks) > _MOST_LINES:
        _stamp(painter, rows[near], cols[near], viewport, visible, pen.color())
        return
    lines = []
    for first, last in pairwise([0, *breaks.tolist(), len(moves)] if len(moves) else []):
        start, end = int(moves[first]), int(moves[last - 1]) + 1
        tail, tip = (viewport.centre(int(rows[index]), int(cols[index])) for index in (start, end))
        if end > travelled:
            tip -= (tip - tail) * ((end - travelled) / (end - start))
        lines.append(QLineF(tail, tip))
    painter.setPen(pen)
    painter.drawLines(lines)


def _stamp(
    painter: QPainter, rows: Ints, cols: Ints, viewport: Viewport, visible: VisibleCells, colour: QColor
) -> None:
    step = ceil(1.5 / viewport.scale)
    top, left = (visible.rows.start - 2) // step, (visible.cols.start - 2) // step
    layer = np.zeros(((visible.rows.stop + 2) // step - top + 1, (visible.cols.stop + 2) // step - left + 1), np.uint32)
    layer[rows // step - top, cols // step - left] = colour.rgba()
    target = viewport.rect(top * step, left * step, layer.shape[0] * step, layer.shape[1] * step)
    draw_pixels(painter, target, layer, opaque=False)


def _paint_jump(
    painter: QPainter, source: QPointF, target: QPointF, part: float, viewport: Viewport, theme: Theme
) -> None:
    along = target - source
    bend = (source + target) / 2 + QPointF(along.y(), -along.x()) * (0.16 if along.x() > 0 else -0.16)

    def point(t: float) -> QPointF:
        return source * (1 - t) ** 2 + bend * (2 * t * (1 - t)) + target * t**2

    clear = 0.3 * viewport.scale / hypot(along.x(), along.y())  # keeps off the numbers at both ends
    end, width = min(part, 1 - clear), max(2.5, viewport.scale * 0.065)
    if end > 2 * clear:
        path = QPainterPath(point(clear))
        for index in range(1, 13):
            path.lineTo(point(clear + (end - clear - 0.05) * index / 12))
        painter.strokePath(path, shapes.pen(theme.route, width))
        shapes.arrow_head(painter, point(end - 0.05), point(end), 3.4 * width, theme.route)
    if part < 1:
        shapes.knight(painter, point(part), viewport.scale * 0.7, theme.start)
