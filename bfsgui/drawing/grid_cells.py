"""The colours of a grid's cells, made as one image of the visible part."""

import weakref
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from math import ceil
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from bfsgui.drawing.grid_scene import GridScene
from bfsgui.drawing.shapes import block, saved
from bfsgui.drawing.theme import RAMP_STEPS, Theme, pixels, rgb
from bfsgui.drawing.viewport import Viewport
from bfsgui.problems.arrays import Bools, Bytes, Ints
from bfsgui.problems.grid.search import distances_in

_FLOOR, _WAITING, _GLOW = range(RAMP_STEPS, RAMP_STEPS + 3)
_SHADES = 16  # of wall in one pixel
_ROUNDED_FROM = 11  # pixels a cell
_VECTOR_CELLS = 20_000
_STRIP_PIXELS = 40_000
Source = TypeVar("Source")
Sample = TypeVar("Sample")


@dataclass(frozen=True)
class Window:
    """The visible cells. Zoomed out, one sample stands for a square of `step` × `step`."""

    rows: range
    cols: range
    step: int = 1

    @classmethod
    def of(cls, scene: GridScene, view: Viewport, area: QRectF, pixel_ratio: float) -> "Window":
        rows, cols = view.visible(area, scene.grid.rows, scene.grid.cols)
        # An even step holds as many walls as corridors of a lattice, so there is no moiré.
        step = 1 if view.scale * pixel_ratio >= 1 else 2 * ceil(0.5 / view.scale / pixel_ratio)
        if step > 1 and 2 * len(rows) * len(cols) > scene.grid.walls.size:  # then panning finds its samples remembered
            rows, cols = range(scene.grid.rows), range(scene.grid.cols)
        return cls(range(rows.start // step * step, rows.stop), range(cols.start // step * step, cols.stop), step)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.rows.start, self.rows.stop, self.step), slice(self.cols.start, self.cols.stop, self.step)


@cache
def _palette(theme: Theme) -> NDArray[np.uint32]:
    """By share of wall × 256 + colour."""
    colours = np.zeros((256, 3))
    colours[:RAMP_STEPS] = theme.ramp
    colours[_FLOOR : _GLOW + 1] = [rgb(colour) for colour in (theme.floor, theme.waiting, theme.glow)]
    share = np.linspace(0, 1, _SHADES + 1)[:, None, None]
    return pixels(colours * (1 - share) + np.array(rgb(theme.wall)) * share).ravel()


def _remembered(sample: Callable[[Source, Window], Sample]) -> Callable[[Source, Window], Sample]:
    """While the view holds still, as in playback, each frame asks the same of a huge array that never changes."""
    last: list[tuple[weakref.ref[Source], Window, Sample]] = []

    def ask(array: Source, window: Window) -> Sample:
        for source, seen, result in last[:]:  # an export may be painting on another thread
            if source() is array and seen == window:
                return result
        result = sample(array, window)
        if window.step > 1:
            last[:] = [(weakref.ref(array), window, result)]
        return result

    return ask


@_remembered
def _wall_shares(walls: Bools, window: Window) -> Bytes:
    """From 0 to _SHADES. Every cell counts, so thin walls fade but never vanish."""
    part = walls[window.rows.start : window.rows.stop, window.cols.start : window.cols.stop].view(np.uint8)
    for _ in range(2 if window.step > 1 else 0):
        lines = min(window.step, len(part))
        total = np.zeros((ceil(len(part) / window.step), part.shape[1]), np.uint16 if lines > 15 else np.uint8)
        for line in range(0, lines, 1 + lines // 64 * 2):
            total[: len(part[line :: window.step])] += part[line :: window.step]
        part = total.T
    counted = [
        len(range(0, n, 1 + n // 64 * 2)) for n in (min(window.step, len(s)) for s in (window.rows, window.cols))
    ]
    shares: Bytes = (part * np.float32(_SHADES / (counted[0] * counted[1]))).astype(np.uint8)
    return shares


def _sampled(values: Ints, window: Window, prefer: np.ufunc) -> Ints:
    """Zoomed out, a sample that falls on a wall takes the value of the floor next to it."""
    rows, cols = window.slices
    sampled = values[rows, cols]
    if window.step > 1:
        near = values[rows.start + 1 : rows.stop : rows.step, cols.start + 1 : cols.stop : cols.step]
        sampled = sampled.copy()
        part = sampled[: near.shape[0], : near.shape[1]]
        prefer(part, near, out=part)
    return sampled


_sampled_entries = _remembered(partial(_sampled, prefer=np.maximum))
_sampled_places = _remembered(partial(_sampled, prefer=np.minimum))


def shown_distances(scene: GridScene, window: Window) -> Ints | None:
    """Negative where a cell is not reached, or not yet."""
    if scene.solution is None:
        return None
    distances = distances_in(_sampled_entries(scene.solution.entries, window))
    if scene.reach is not None:
        distances[distances > scene.reach] = -1
    if scene.underway:
        distances[_sampled_places(scene.underway.places, window) >= scene.underway.found] = -1
    return distances


def cell_colours(scene: GridScene, window: Window, theme: Theme) -> NDArray[np.uint32]:
    shares, distances = _wall_shares(scene.grid.walls, window), shown_distances(scene, window)
    if distances is None or scene.solution is None:
        colours = np.full(shares.shape, _FLOOR, np.uint16)
    else:
        colours = (
            (distances * np.float32((RAMP_STEPS - 0.5) / max(1, scene.solution.depth))).astype(np.int16).view(np.uint16)
        )
        if scene.underway:
            colours[_sampled_places(scene.underway.places, window) >= scene.underway.taken] = _WAITING
        colours[distances < 0] = _FLOOR
    if scene.glow is not None:
        colours[scene.glow[window.slices]] = _GLOW
    colours += shares.astype(np.uint16) << 8
    return _palette(theme).take(colours)


def _chequer(colours: NDArray[np.uint32], window: Window) -> None:
    for row in range(2):
        dark = colours[row::2, (window.rows.start + window.cols.start + row + 1) % 2 :: 2]
        dark -= dark >> 3 & 0x1F1F1F


@cache
def _grout(side: int, colour: str) -> QImage:
    """The background, with a rounded hole for one cell to show through."""
    tile = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(QColor(colour))
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        gap = max(1, side // 24)
        block(painter, QRectF(gap // 2, gap // 2, side - gap, side - gap), side / 8, "#000000")
    return tile


def as_image(colours: NDArray[np.uint32], image_format: QImage.Format) -> QImage:
    """Shares the array's memory, so the array must outlive it."""
    rows, cols = colours.shape
    return QImage(colours.data, cols, rows, 4 * cols, image_format)


def _is_raster(painter: QPainter) -> bool:
    return painter.paintEngine().type() == painter.paintEngine().Type.Raster


def draw_pixels(painter: QPainter, target: QRectF, colours: NDArray[np.uint32], opaque: bool = True) -> None:
    """SVG and PDF compress an image without letting go of the GIL, so they get it in strips.

    The strips overlap by a row, or viewers would show seams.
    """
    rows, cols = colours.shape
    height = rows if _is_raster(painter) else max(1, _STRIP_PIXELS // cols)
    image_format = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    for top in range(0, rows, height):
        strip, scale = colours[top : top + height + 1], target.height() / rows
        place = QRectF(target.x(), target.y() + top * scale, target.width(), len(strip) * scale)
        painter.drawImage(place, as_image(strip, image_format), QRectF(0, 0, cols, len(strip)))


def paint_cells(painter: QPainter, scene: GridScene, view: Viewport, window: Window, theme: Theme) -> None:
    colours = np.ascontiguousarray(cell_colours(scene, window, theme))
    top, left = window.rows.start, window.cols.start
    if scene.grid.rules.jumps and view.scale >= _ROUNDED_FROM:
        _chequer(colours, window)
    raster = _is_raster(painter)
    if not raster and colours.size <= _VECTOR_CELLS and window.step == 1:
        gap = view.scale / 48 if view.scale >= _ROUNDED_FROM else 0
        for (row, col), colour in np.ndenumerate(colours):
            cell = view.rect(top + row, left + col).adjusted(gap, gap, -gap, -gap)
            block(painter, cell, 6 * gap, QColor.fromRgb(int(colour)))
        return
    target = view.rect(top, left, len(window.rows), len(window.cols))
    if window.step > 1:
        target.setWidth(max(2, target.width()))
        target.setHeight(max(2, target.height()))
    ratio = painter.device().devicePixelRatioF()
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, window.step == 1 and view.scale * ratio < 2.5)
        draw_pixels(painter, target, colours)
        if raster and view.scale >= _ROUNDED_FROM:
            painter.scale(1 / ratio, 1 / ratio)
            device = QRectF(target.topLeft() * ratio, target.size() * ratio).toRect()
            painter.setBrushOrigin(device.topLeft())
            painter.fillRect(device, QBrush(_grout(round(view.scale * ratio), theme.canvas)))
