"""Paints what lies over a map: routes, numbers, markers and the walker."""

from collections.abc import Iterable
from itertools import pairwise
from typing import cast

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from bfsgui.drawing import nodes, shapes
from bfsgui.drawing.nodes import fitting_label
from bfsgui.drawing.theme import Theme, faded
from bfsgui.drawing.viewport import Viewport
from bfsgui.problems.maps.board import ONE, Look
from bfsgui.problems.maps.painter.atlas import Atlas
from bfsgui.problems.maps.painter.cells import (
    DETAIL_FROM,
    NUMBERS_FROM,
    CellNumber,
    MapScene,
    counted_regions,
    region_badges,
)
from bfsgui.problems.maps.painter.pieces import PLAIN_LOOKS, letter_of, paint_piece
from bfsgui.problems.maps.rules import MapRules
from bfsgui.search.coded import Shifts
from bfsgui.search.space import Blocked


class Overlay:
    """What lies over the cells of all floors."""

    def __init__(self, painter: QPainter, scene: MapScene, viewport: Viewport, theme: Theme) -> None:
        self.painter, self.scene, self.viewport, self.theme = painter, scene, viewport, theme
        self.board, self.rules, self.atlas = scene.problem, cast(MapRules, scene.problem.rules), Atlas(scene.problem)
        self.scale = viewport.scale

    def centre(self, floor: int, row: float, col: float) -> QPointF:
        shift = 0.5 * self.rules.on_corners
        return self.atlas.floor_view(self.viewport, floor).centre(row - shift, col - shift)

    def _at(self, state: int) -> QPointF:
        return self.centre(*self.scene.space.locate(state)[1:])

    def paint_routes(self) -> None:
        """Each layer's part is a little aside, so that a cell that is visited twice shows it."""
        theme, space, width = self.theme, self.scene.space, max(2, self.scale / 7)
        reach = 3 if self.rules.on_corners else max(max(map(abs, step)) for step in self.rules.steps)
        for index, route in enumerate(self.scene.routes):
            colour = theme.danger if self.scene.astray else theme.home if index else theme.route
            stride, steps, leaps = 1 + len(route) // (1000 if self.scale < 4 else 4000), list[QLineF](), list[QLineF]()
            states = route[::stride]
            if isinstance(shifts := space.successors, Shifts) and len(shifts.landing) and stride == 1:
                states = [each for state in route for each in dict.fromkeys((int(shifts.landing[state]), state))]
            places = list(map(space.locate, states))
            twice = len({place[1:] for place in places}) < len(places) and not self.rules.on_corners
            points = [
                self.centre(*place[1:]) + QPointF(1, 1) * self.scale * twice * (0.3 * n / len(places) - 0.15)
                for n, place in enumerate(places)
            ]
            for (a, b), (tail, tip) in zip(pairwise(places), pairwise(points), strict=True):
                far = a.floor != b.floor or max(abs(a.row - b.row), abs(a.col - b.col)) > reach * stride
                (leaps if far else steps).append(QLineF(tail, tip))
            self.painter.setPen(shapes.pen(colour, width))
            self.painter.drawLines(steps)
            self.painter.setPen(shapes.pen(colour, width * 0.6, Qt.PenStyle.DotLine))
            self.painter.drawLines(leaps)

    def paint_numbers(self, numbers: Iterable[CellNumber]) -> None:
        for centre, text, fill in numbers:
            if fill:
                shapes.pill(self.painter, centre, text, max(8, self.scale * 0.21), fill, self.theme.ink)
            else:
                fitting_label(self.painter, centre, text, self.scale * 0.36, self.scale * 0.85, self.theme.ink)

    def paint_states_along(self) -> None:
        """The walker's keys, health or heading, wherever it changes."""
        space, layer = self.scene.space, None
        for state in next(iter(self.scene.routes), ())[-300:] if self.rules.playable and self.scale >= 24 else ():
            place = space.locate(state)
            if place.layer != layer and space.layers > 1 and not self.rules.priced:
                corner = self._at(state) + QPointF(0, self.scale * 0.36)
                shapes.pill(
                    self.painter,
                    corner,
                    self.rules.layer_name(place.layer),
                    max(9, self.scale * 0.18),
                    self.theme.ink,
                    "#ffffff",
                )
            layer = place.layer

    def paint_markers(self, area: QRectF) -> None:
        """Those too small to see are enlarged."""
        board, rules, side = self.board, self.rules, max(16, self.scale * (0.8 if self.rules.on_corners else 1))
        singles = [(marker.look, 0, row, col, "") for marker, row, col, _ in board.markers()]
        singles += [(look, 0, row, col, "") for look, row, col in rules.implied(board)]
        for route in self.scene.routes if self.scene.answer and rules.playable and not self.scene.astray else ():
            end = self.scene.space.locate(route[-1])
            unmarked = not rules.on_corners and rules.piece(int(board.cells[end[1:]])).look is Look.FLOOR
            singles += [(Look.GOAL, end.floor, end.row, end.col, "")] * (unmarked and len(route) > 1)
        for piece in rules.pieces if self.scale < DETAIL_FROM else ():
            for floor, row, col in np.argwhere(board.having(piece.look)).tolist() if piece.copies == ONE else ():
                singles.append((piece.look, floor, row, col, ""))
        for marker in rules.markers if self.scale >= DETAIL_FROM else ():
            rows, cols = self.viewport.visible(area, board.rows, board.cols)
            seen = np.isin(board.spots[:, 0], rows) & np.isin(board.spots[:, 1], cols) & (marker.copies != ONE)
            earliest = {(row, col): value for row, col, value in sorted(board.spots[seen].tolist(), reverse=True)}
            singles += [(marker.look, 0, row, col, str(value)) for (row, col), value in earliest.items()]
        for look, floor, row, col, text in singles:
            letter = letter_of(look, rules, text)
            if look is Look.START and rules.fields and rules.fields[0].choices:
                letter = rules.layer_name(board.numbers[0])
            paint_piece(self.painter, shapes.square(self.centre(floor, row, col), side), look, letter, self.theme)

    def paint_regions(self, area: QRectF) -> None:
        """Each region's size, on the cell at which the scan found it."""
        solution = self.scene.answer
        if not (solution and solution.space.floods and self.scale >= NUMBERS_FROM):
            return
        rows, cols = self.viewport.visible(area, self.board.rows, self.board.cols)
        down, along = np.divmod(solution.order[solution.firsts], self.board.cols)
        badges, aside = region_badges(solution), self.scale * 0.3 * (self.rules.pieces[-1].look not in PLAIN_LOOKS)
        for region in np.flatnonzero(np.isin(down, rows) & np.isin(along, cols)):
            text = f"{'' if badges is None else badges[region]}{solution.layer_sizes[region]}"
            centre = self.centre(0, down[region], along[region]) - QPointF(aside, aside)
            fill = self.theme.ink if counted_regions(solution)[region] else "#8a93a5"
            shapes.pill(self.painter, centre, text, max(9, self.scale * (0.2 if aside else 0.27)), fill, "#ffffff")

    def paint_walker(self) -> None:
        scene, theme = self.scene, self.theme
        if scene.here is None:
            return
        centre, side = self._at(scene.here), max(12, self.scale * self.rules.body(self.board, scene.time or 0))
        shapes.block(
            self.painter,
            shapes.square(centre, side),
            side / (2 if side < 2 * self.scale else 9),
            faded(theme.route, 70),
            shapes.pen(theme.route, max(2.5, self.scale / 11)),
        )
        if scene.tried is not None:
            tip = self.centre(*scene.space.pointed(scene.here, scene.tried))
            refused = isinstance(scene.space.step(scene.here, scene.tried), Blocked)
            nodes.arc(
                self.painter,
                centre,
                tip,
                self.scale / 6,
                0,
                shapes.pen(theme.danger if refused else theme.accent, max(2, self.scale / 12)),
            )
