"""Paints a graph by its layers, with the search tree in bold; or, when it is too large, the layers as a table."""

from collections import Counter
from functools import lru_cache
from math import inf, sqrt

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from bfsgui.drawing import nodes, shapes
from bfsgui.drawing.language import tr
from bfsgui.drawing.nodes import node, ring_of, route_arcs
from bfsgui.drawing.sweeps import SweepPainter, SweepScene
from bfsgui.drawing.theme import Theme
from bfsgui.jobs import finish
from bfsgui.kernels.edges import tree_depths
from bfsgui.problems.graphs.board import Graph, GraphSpace
from bfsgui.search.coded import NO_INTS
from bfsgui.search.sweep import sweep, visit

_MOST_NODES, _MOST_EDGES = 120, 500
_MARGIN = 46


def is_drawn(graph: Graph) -> bool:
    return graph.size <= _MOST_NODES and len(graph.edges) <= _MOST_EDGES


@lru_cache(8)
def places_of(graph: Graph) -> tuple[tuple[float, float], ...]:
    """Unless the user has placed them: a column for each layer, with each component to the right of the last."""
    if graph.places:
        return graph.places
    space, depths = GraphSpace(graph), np.empty(graph.size, np.int32)
    space.floods, space.start_codes, space.goals = True, NO_INTS, None
    search = finish(sweep(graph, space))
    tree_depths(search.tree.parents.data, depths.data)
    columns = np.cumsum(np.append(0, (np.diff(depths) != 0) | (depths[1:] == 0)))
    heights, places = np.bincount(columns), {}
    for place, (code, column) in enumerate(zip(search.order.tolist(), columns.tolist(), strict=True)):
        index = place - int(np.searchsorted(columns, column))
        across, down = (column + 0.5) / len(heights), (index + 0.5) / int(heights[column])
        places[code] = (down, across) if graph.rules.is_tree else (across, down)
    return tuple(places[code] for code in range(graph.size))


def unit_square(area: QRectF) -> QRectF:
    """What the unit square covers."""
    return area.adjusted(_MARGIN / 2, _MARGIN / 2, -_MARGIN / 2, -_MARGIN / 2)


def centres(graph: Graph, area: QRectF) -> list[QPointF]:
    box = unit_square(area)
    return [box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in places_of(graph)]


def radius_of(graph: Graph, area: QRectF) -> float:
    xs, ys = (len(set(axis)) for axis in zip(*places_of(graph), strict=True))
    layer_room = inf if graph.places else area.height() / ys if graph.rules.is_tree else area.width() / xs
    return max(7, min(22, sqrt(area.width() * area.height() / graph.size) / 6, layer_room / 3))


def _paint_table(painter: QPainter, area: QRectF, scene: SweepScene[Graph], theme: Theme) -> None:
    graph = scene.problem
    title = tr("{nodes:,} nodes and {edges:,} edges are too many to draw.", nodes=graph.size, edges=len(graph.edges))
    shapes.label(painter, QPointF(area.center().x(), area.top() + 24), title, 14, theme.faint)
    values = scene.marked(np.arange(graph.size, dtype=np.int32))[0]
    sizes, lines = np.bincount(values[values >= 0]), max(1, int((area.height() - 60) // 28))
    for row, layer in enumerate(range(max(0, len(sizes) - lines) * (not scene.answer), len(sizes))[:lines]):
        box = QRectF(area.left() + 20, area.top() + 48 + 28 * row, area.width() - 40, 25)
        shapes.block(painter, box, 6, scene.colour(layer, False, theme))
        first = " ".join(map(str, np.flatnonzero(values == layer)[:40] + 1))
        name = tr("Region {number:,}", number=layer + 1) if scene.space.floods else tr("Layer {layer:,}", layer=layer)
        painter.setFont(shapes.font(13))
        painter.setPen(QColor(theme.ink))
        text = painter.fontMetrics().elidedText(
            f"{name}  ({sizes[layer]:,})   {first}", Qt.TextElideMode.ElideRight, int(box.width() - 16)
        )
        painter.drawText(box.adjusted(8, 0, 0, 0), int(Qt.AlignmentFlag.AlignVCenter), text)


class GraphPainter(SweepPainter[Graph]):
    def paint_board(self, painter: QPainter, area: QRectF, scene: SweepScene[Graph], theme: Theme) -> None:
        graph, rules = scene.problem, scene.problem.rules
        if not is_drawn(graph):
            _paint_table(painter, area, scene, theme)
            return
        at, radius = centres(graph, area), radius_of(graph, area)
        values, waits = scene.marked(np.arange(graph.size, dtype=np.int32))
        tree = _tree_edges(scene.space) if scene.marks else set()
        bends: dict[tuple[int, int], float] = {}
        drawn = Counter[frozenset[int]]()
        for tail, head in graph.edges.tolist():
            repeats = drawn[frozenset((tail, head))]
            drawn[frozenset((tail, head))] += 1
            level = abs(at[tail].x() - at[head].x()) < 1 and not graph.places
            bend = 0.22 * (repeats + level)
            bends.setdefault((tail, head), bend)
            bends.setdefault((head, tail), -bend)
            bold = (
                not repeats
                and min(values[[tail, head]]) >= 0
                and bool({(tail, head), *[(head, tail)] * (not rules.directed)} & tree)
            )
            pen = shapes.pen(theme.text, 2.6) if bold else shapes.pen(theme.faint, 1.1)
            nodes.arc(painter, at[tail], at[head], radius, bend, pen, rules.directed)
        for here, there, pen in route_arcs(scene, theme):
            nodes.arc(painter, at[here], at[there], radius, bends.get((here, there), 0), pen)
        labels = rules.labels(scene.answer) if scene.answer else graph.weights or None
        starts = scene.space.start_codes.tolist() if scene.space else []
        start = next(iter(starts), 0 if rules.playable else None)
        for code, centre in enumerate(at):
            ring = ring_of(code, scene, start, graph.size - 1 if rules.playable else None, theme)
            node(
                painter,
                centre,
                radius,
                str(code + 1),
                scene.colour(int(values[code]), bool(waits[code]), theme),
                theme,
                ring,
            )
            if values[code] >= 0 and not scene.space.floods and radius > 9:
                shapes.pill(
                    painter,
                    centre + QPointF(radius, -radius),
                    str(values[code]),
                    max(8, radius * 0.45),
                    theme.ink,
                    "#ffffff",
                )
            if labels is not None and radius > 9:
                shapes.pill(
                    painter,
                    centre + QPointF(0, radius * 1.5),
                    rules.label.format(labels[code], side="AB"[labels[code] % 2]),
                    max(9, radius * 0.52),
                    theme.selection,
                    theme.text,
                )


@lru_cache(4)
def _tree_edges(space: GraphSpace) -> set[tuple[int, int]]:
    tree = finish(visit(space, space.start_codes, 0, whole=True, record=True, ranks=NO_INTS))
    return {
        (int(tree.order[parent]), code)
        for code, parent in zip(tree.order.tolist(), tree.parents.tolist(), strict=True)
        if parent >= 0
    }
