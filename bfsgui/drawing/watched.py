"""Paints a watched program's table over a board."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from bfsgui.checking.terrain import Site, Terrain
from bfsgui.checking.watching.replay import Cell
from bfsgui.drawing import shapes
from bfsgui.drawing.theme import Theme, faded

_INDEX_FROM = 54  # pixels a cell


@dataclass(frozen=True)
class TableScene:
    terrain: Terrain
    cells: Sequence[Cell]
    waiting: Collection[Site] = ()
    here: Site | None = None
    tried: Site | None = None
    blamed: Site | None = None


def _paint_cell(painter: QPainter, box: QRectF, cell: Cell, scene: TableScene, depth: int, theme: Theme) -> None:
    """Where a piece stands, the value goes in a corner."""
    terrain, side = scene.terrain, min(box.width(), box.height())
    ends = [*terrain.search.starts, *terrain.search.goals] if terrain.search and terrain.steps else []
    found = theme.glow if cell.distance is None else theme.heat(cell.distance, depth)
    fill = theme.waiting if cell.site in scene.waiting else found
    size = min(side * 0.42, 26, box.width() * 1.3 / max(1, len(cell.text)))
    ink = theme.ink if cell.is_set else faded("#ffffff" if theme.dark or cell.site in terrain.walls else theme.ink, 170)
    if cell.right:
        shapes.correction(painter, box.center(), side * 0.92, cell.text, cell.right, theme)
        return
    if cell.site in ends:
        corner = box.bottomRight() - QPointF(side * 0.22, side * 0.2)
        shapes.pill(
            painter,
            corner,
            cell.text,
            max(8, size * 0.66),
            fill if cell.is_set else theme.tray,
            theme.ink if cell.is_set else theme.text,
        )
        return
    if cell.is_set:
        shapes.block(painter, box.adjusted(2, 2, -2, -2), side / 9, fill)
    elif theme.dark:  # some floors are light in both themes
        shapes.block(painter, box, side / 9, faded(theme.panel, 130))
    if size >= 7:
        shapes.label(painter, box.center(), cell.text, size, ink, bold=cell.is_set)
    if side >= _INDEX_FROM:
        place = QPointF(box.center().x(), box.top() + side * 0.16)
        shapes.label(
            painter, place, cell.subscripts, min(12, side * 0.18), faded(theme.ink, 170) if cell.is_set else ink
        )


def paint_table(painter: QPainter, box_of: Callable[[Site], QRectF], scene: TableScene, theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    search = scene.terrain.search
    depth = max(search.distances.values(), default=1) if search else 1
    for cell in scene.cells:
        _paint_cell(painter, box_of(cell.site), cell, scene, depth, theme)
    dashed = shapes.pen(theme.ink, 1.4, Qt.PenStyle.DashLine)
    for site in set(scene.waiting):
        shapes.block(painter, box_of(site).adjusted(3, 3, -3, -3), 5, None, dashed)
    if scene.here and scene.tried and scene.tried != scene.here and scene.terrain.steps:
        source, target = box_of(scene.here).center(), box_of(scene.tried).center()
        inset = (target - source) * (0.3 / max(abs(a - b) for a, b in zip(scene.here, scene.tried, strict=True)))
        shapes.arrow(painter, source + inset, target - inset, max(2.0, box_of(scene.here).height() / 14), theme.route)
    for ringed, colour in (scene.here, theme.route), (scene.blamed, theme.goal):
        if ringed:
            shapes.ring(painter, box_of(ringed), colour)
