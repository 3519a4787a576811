"""Paints the cells of one floor, and the pieces on them."""

from functools import lru_cache
from itertools import pairwise, product
from typing import cast

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from bfsgui.drawing import shapes
from bfsgui.drawing.pixels import draw_pixels
from bfsgui.drawing.sweeps import REGION_COLOURS, SweepScene
from bfsgui.drawing.theme import RAMP_STEPS, Theme, faded, pixels, rgb
from bfsgui.drawing.viewport import Viewport, tick_step
from bfsgui.problems.maps.board import Look, Map
from bfsgui.problems.maps.painter.pieces import PLAIN_LOOKS, ground, letter_of, paint_piece
from bfsgui.problems.maps.regions import Regions
from bfsgui.problems.maps.rules import MapRules, MapSweep
from bfsgui.search.arrays import Bools, Ints

DETAIL_FROM, NUMBERS_FROM = 13, 20  # pixels a cell
type MapScene = SweepScene[Map]
_FLAT_LOOKS = Look.RISING, Look.FALLING, Look.PLUS, Look.MINUS, Look.DIGIT, Look.HEIGHT  # routes go over these
type CellPiece = tuple[QRectF, Look, str]
type CellNumber = tuple[QPointF, str, QColor | None]  # where, what, and the ground of one that stands aside


def _packed(*colours: str) -> NDArray[np.uint32]:
    return pixels(np.array(list(map(rgb, colours)), float))


def _region_tints(scene: MapScene, regions: Ints) -> NDArray[np.uint32]:
    """Those that the answer does not count are pale."""
    tints = np.array(list(map(rgb, REGION_COLOURS)), float)
    palette = pixels(np.vstack([tints, 0.22 * tints + 0.78 * np.array(rgb("#c2c7d1"))]))
    pale = ~np.append(counted_regions(scene.answer), False)[regions] if scene.answer else False
    return palette[regions % len(tints) + pale * len(tints)]


def _colours(scene: MapScene, points: Ints, layer: int | None, theme: Theme) -> tuple[NDArray[np.uint32], Ints]:
    """For some points: their colours, and their numbers in one layer or the least of all."""
    board, rules, space = scene.problem, scene.problem.rules, scene.space
    grounds = _packed(*(ground(piece.look, theme) for piece in rules.pieces for _ in piece.symbols or "."))
    symbols = np.zeros_like(points) if rules.on_corners or not rules.symbols else board.cells.take(points)
    colours, values, waits = grounds[symbols], np.full(points.shape, -1, np.int32), np.zeros(points.shape, np.bool_)
    for each in () if not scene.marks else range(space.layers) if layer is None else [layer]:
        found, waiting = scene.marked(points + each * space.plane)
        # Read without a sign, -1 is above every number.
        values = np.minimum(values.view(np.uint32), found.astype(np.uint32)).view(np.int32)
        waits |= waiting
    tinted = layer is not None or not (rules.priced and rules.layers(board))  # or the cells' own colours set the cost
    if scene.marks and space.floods:
        colours = np.where(values >= 0, _region_tints(scene, values), colours)
    elif tinted:
        steps = (values * np.float32((RAMP_STEPS - 1) / max(1, scene.depth))).astype(np.int32)
        colours = np.where(values >= 0, pixels(theme.ramp).take(steps, mode="clip"), colours)
    if rules.hazard and space and scene.time is not None:
        colours[space.deadlines[points] <= scene.time] = _packed(ground(rules.hazard, theme))
    colours[waits & tinted] = _packed(theme.waiting)
    return colours, values


@lru_cache(2)
def counted_regions(solution: MapSweep) -> Bools:
    return cast(Regions, solution.problem.rules).counted(solution)


@lru_cache(2)
def region_badges(solution: MapSweep) -> NDArray[np.str_] | None:
    return cast(Regions, solution.problem.rules).badges(solution)


class FloorPainting:
    """One floor, as far as it is in sight."""

    def __init__(self, painter: QPainter, scene: MapScene, view: Viewport, floor: int, theme: Theme) -> None:
        self.painter, self.scene, self.view, self.floor, self.theme = painter, scene, view, floor, theme
        self.board, self.rules = scene.problem, cast(MapRules, scene.problem.rules)
        self.shape = self.rules.points(self.board).shape

    def _points(self, area: QRectF) -> tuple[range, range, Ints]:
        stride = max(1, int(1 / self.view.scale))
        rows, cols = (span[::stride] for span in self.view.visible(area.adjusted(0, 0, 99, 99), *self.shape[1:]))
        return (
            rows,
            cols,
            (
                (self.floor * self.shape[1] + np.array(rows, np.int32)[:, None]) * self.shape[2]
                + np.array(cols, np.int32)
            ),
        )

    def paint_pixels(self, area: QRectF, layer: int | None = None) -> None:
        rows, cols, points = self._points(area)
        if points.size:
            colours = _colours(self.scene, points, layer, self.theme)[0]
            if self.rules.on_corners:
                tiles = self.board.cells[0][
                    np.ix_(np.minimum(rows, self.board.rows - 1), np.minimum(cols, self.board.cols - 1))
                ]
                colours[(tiles > 0) & self.rules.pieces[1].solid] = _packed(self.theme.wall)
            spans = len(rows) * rows.step, len(cols) * cols.step
            draw_pixels(self.painter, self.view.rect(rows.start, cols.start, *spans), colours)

    def paint(self, area: QRectF) -> tuple[list[CellPiece], list[CellNumber]]:
        """The cells. Gives the pieces and the numbers that go over the routes."""
        pieces, numbers = list[CellPiece](), list[CellNumber]()
        if self.view.scale < DETAIL_FROM:
            self.paint_pixels(area)
            return pieces, numbers
        (rows, cols, points), board, rules, theme = self._points(area), self.board, self.rules, self.theme
        colours, values = _colours(self.scene, points, None, theme)
        edge = shapes.pen(faded(theme.faint, 45), 1)
        packed, scale = colours.tolist(), self.view.scale
        burning = rules.hazard is Look.FIRE and self.scene.space
        changed = self.scene.space.deadlines[points] <= self.scene.time if burning else values >= 0
        for (i, row), (j, col) in product(enumerate(rows), enumerate(cols)):
            box, value, fill, look = self.view.rect(row, col), int(values[i, j]), QColor(packed[i][j]), Look.FLOOR
            if row < board.rows and col < board.cols:
                code = int(board.cells[self.floor, row, col])
                look, text = rules.piece(code).look, rules.symbols[code] if rules.symbols else str(code)
                tile = ground(look, theme) if rules.on_corners or look is Look.WALL else fill
                shapes.block(self.painter, box.adjusted(0.6, 0.6, -0.6, -0.6), scale / 9, tile, edge)
                becomes = Look.FIRE if burning else rules.becomes
                if becomes and changed[i, j] and look not in (becomes, Look.START):  # smaller than those given
                    paint_piece(self.painter, shapes.square(box.center(), scale * 0.62), look := becomes, "", theme)
                elif look in _FLAT_LOOKS:
                    paint_piece(self.painter, box, look, text, theme)
                elif look not in PLAIN_LOOKS:
                    pieces.append((box, look, letter_of(look, rules, text)))
            if value >= 0 and rules.on_corners:
                numbers.append((box.topLeft(), str(value), fill))
            elif value >= 0 and not self.scene.space.floods and look not in (Look.START, Look.SECOND, Look.SOURCE):
                aside = QPointF(scale, -scale) * 0.32 * (look not in PLAIN_LOOKS or look is Look.WALL)
                backing = QColor("#e8ebf2") if fill.lightness() < 130 else fill if aside.x() else None
                numbers.append((box.center() + aside, str(value), backing))
        if rules.pieces[0].look is Look.ROOM:
            self._paint_room_walls(rows, cols)
        return pieces, numbers if scale >= NUMBERS_FROM else []

    def _paint_room_walls(self, rows: range, cols: range) -> None:
        self.painter.setPen(shapes.pen(self.theme.wall, max(2, self.view.scale / 8)))
        for row, col in product(rows, cols):
            box, bits = self.view.rect(row, col), self.board.cells[0, row, col]
            corners = box.bottomLeft(), box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()
            self.painter.drawLines([QLineF(*side) for bit, side in enumerate(pairwise(corners)) if bits >> bit & 1])

    def paint_rulers(self, area: QRectF) -> None:
        view, origin, shift = self.view, self.rules.origin, 0.5 * self.rules.on_corners
        if self.rules.has_floors:
            shapes.label(
                self.painter,
                view.centre(-1, (self.board.cols - 1) / 2) + QPointF(0, view.scale / 2 - 9),
                f"{self.floor + 1}F",
                12,
                self.theme.faint,
                True,
            )
            return
        rows, cols = view.visible(area, *self.shape[1:])
        for span, room in (rows, 18), (cols, 30):
            step = tick_step(view.scale, room)
            for index in span[-(span.start + origin) % step :: step]:
                centre = view.centre(index - shift, index - shift)
                place = (
                    QPointF(view.x - 20, centre.y()) if span is rows else QPointF(centre.x(), view.y - 12 - 8 * shift)
                )
                shapes.label(self.painter, place, str(index + origin), 11, self.theme.faint)
