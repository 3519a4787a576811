"""The colours of a grid's cells, made as one image of the visible part."""

import weakref
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from bfsgui.drawing.pixels import draw_pixels, is_raster
from bfsgui.drawing.shapes import block, pen, saved
from bfsgui.drawing.theme import RAMP_STEPS, Theme, pixels, rgb
from bfsgui.drawing.viewport import Viewport
from bfsgui.problems.grid.painter.scene import GridScene
from bfsgui.problems.grid.search import distances_in
from bfsgui.search.arrays import Bools, Bytes, Ints, bands

_FLOOR, _WAITING, _GLOW = range(RAMP_STEPS, RAMP_STEPS + 3)
_SHADES = 16  # of wall in one pixel
_ROUNDED_FROM = 11  # pixels a cell
_VECTOR_CELLS = 20_000


@dataclass(frozen=True)
class VisibleCells:
    """The visible cells. Zoomed out, one sample stands for a square of `step` × `step`."""

    rows: range
    cols: range
    step: int = 1

    @classmethod
    def of(cls, scene: GridScene, viewport: Viewport, area: QRectF, pixel_ratio: float) -> VisibleCells:
        rows, cols = viewport.visible(area, scene.grid.rows, scene.grid.cols)
        # An even step holds as many walls as corridors of a lattice, so there is no moiré.
        step = 1 if viewport.scale * pixel_ratio >= 1 else 2 * ceil(0.5 / viewport.scale / pixel_ratio)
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


def _remembered[Array, Sampled](
    sample: Callable[[Array, VisibleCells], Sampled],
) -> Callable[[Array, VisibleCells], Sampled]:
    """While the view holds still, as in playback, each frame asks the same of a huge array that never changes."""
    last: list[tuple[weakref.ref[Array], VisibleCells, Sampled]] = []

    def ask(array: Array, visible: VisibleCells) -> Sampled:
        for source, seen, result in last[:]:  # an export may be painting on another thread
            if source() is array and seen == visible:
                return result
        result = sample(array, visible)
        if visible.step > 1:
            last[:] = [(weakref.ref(array), visible, result)]
        return result

    return ask


def _summed_rows(cells: NDArray[np.unsignedinteger], step: int, counted: range) -> NDArray[np.unsignedinteger]:
    """For each `step` rows, the sum of those that are `counted`."""
    total = np.zeros_like(cells[::step], np.uint16 if step > 15 else np.uint8)
    for line in counted:
        total[: len(cells[line::step])] += cells[line::step]
    return total


@_remembered
def _wall_shares(walls: Bools, visible: VisibleCells) -> Bytes:
    """From 0 to _SHADES. Every cell counts, so thin walls fade but never vanish."""
    rows, cols, step = visible.rows, visible.cols, visible.step
    part = walls[rows.start : rows.stop, cols.start : cols.stop].view(np.uint8)
    if step == 1:
        return part * np.uint8(_SHADES)
    down, across = (range(0, side, 1 + side // 64 * 2) for side in (min(step, len(rows)), min(step, len(cols))))
    shares = np.empty((len(rows[::step]), len(cols[::step])), np.uint8)
    for band in bands(len(shares), len(down) * len(cols)):
        total = _summed_rows(_summed_rows(part[band.start * step : band.stop * step], step, down).T, step, across)
        shares[band] = total.T * np.float32(_SHADES / (len(down) * len(across)))
    return shares


def _sampled(values: Ints, visible: VisibleCells, prefer: np.ufunc) -> Ints:
    """Zoomed out, a sample that falls on a wall takes the value of the floor next to it."""
    rows, cols = visible.slices
    sampled = values[rows, cols]
    if visible.step > 1:
        near = values[rows.start + 1 : rows.stop : rows.step, cols.start + 1 : cols.stop : cols.step]
        sampled = sampled.copy()
        part = sampled[: near.shape[0], : near.shape[1]]
        prefer(part, near, out=part)
    return sampled


_sampled_entries = _remembered(partial(_sampled, prefer=np.maximum))
_sampled_places = _remembered(partial(_sampled, prefer=np.minimum))


def shown_distances(scene: GridScene, visible: VisibleCells) -> Ints | None:
    """Negative where a cell is not reached, or not yet."""
    if scene.solution is None:
        return None
    distances = distances_in(_sampled_entries(scene.solution.entries, visible))
    if scene.reach is not None:  # all ones make any number -1
        distances |= (distances > scene.reach) * np.int32(-1)
    if scene.underway:
        distances |= (_sampled_places(scene.underway.places, visible) >= scene.underway.found) * np.int32(-1)
    return distances


def waiting_cells(scene: GridScene, visible: VisibleCells, distances: Ints) -> Bools:
    underway = scene.underway
    if underway is None:
        return np.zeros(distances.shape, np.bool_)
    waiting: Bools = _sampled_places(underway.places, visible) >= underway.taken
    rows, cols = np.divmod(np.asarray(underway.waiting, np.intp), scene.grid.cols)
    rows, cols = (rows - visible.rows.start) // visible.step, (cols - visible.cols.start) // visible.step
    inside = (rows >= 0) & (rows < waiting.shape[0]) & (cols >= 0) & (cols < waiting.shape[1])
    waiting[rows[inside], cols[inside]] = True
    return waiting & (distances >= 0)


def _cover(colours: NDArray[np.uint16], cells: Bools, colour: int) -> None:
    """Put a colour over all that come before it in the palette. Assigning through a mask is ten times slower."""
    np.maximum(colours, cells * np.uint16(colour), out=colours)


def cell_colours(scene: GridScene, visible: VisibleCells, theme: Theme) -> NDArray[np.uint32]:
    shares, distances = _wall_shares(scene.grid.walls, visible), shown_distances(scene, visible)
    colours = np.full(shares.shape, _FLOOR, np.uint16)
    if distances is not None and scene.solution:
        scale = np.float32((RAMP_STEPS - 0.5) / max(1, scene.solution.depth))
        np.multiply(np.maximum(distances, 0), scale, out=colours, dtype=np.float32, casting="unsafe")
        _cover(colours, distances < 0, _FLOOR)
        if scene.underway:
            _cover(colours, waiting_cells(scene, visible, distances), _WAITING)
    if scene.glow is not None:
        _cover(colours, scene.glow[visible.slices], _GLOW)
    colours += shares.astype(np.uint16) << 8
    return _palette(theme).take(colours, mode="clip")


def _chequer(colours: NDArray[np.uint32], visible: VisibleCells, theme: Theme) -> None:
    """Only bare floor, or equal distances would differ in colour."""
    for row in range(2):
        dark = colours[row::2, (visible.rows.start + visible.cols.start + row + 1) % 2 :: 2]
        dark[dark == _palette(theme)[_FLOOR]] = QColor(theme.line).rgba()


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


def paint_cells(painter: QPainter, scene: GridScene, viewport: Viewport, visible: VisibleCells, theme: Theme) -> None:
    colours = np.ascontiguousarray(cell_colours(scene, visible, theme))
    top, left = visible.rows.start, visible.cols.start
    if scene.grid.rules.jumps and viewport.scale >= _ROUNDED_FROM:
        _chequer(colours, visible, theme)
    raster = is_raster(painter)
    if (theme.is_line_art or not raster) and colours.size <= _VECTOR_CELLS and visible.step == 1:
        gap = viewport.scale / 48 if viewport.scale >= _ROUNDED_FROM and not theme.is_line_art else 0
        outline = pen(theme.ink, 0.8) if theme.is_line_art else None
        for (row, col), colour in np.ndenumerate(colours):
            cell = viewport.rect(top + row, left + col).adjusted(gap, gap, -gap, -gap)
            block(painter, cell, 6 * gap, QColor.fromRgb(int(colour)), outline)
        return
    target = viewport.rect(top, left, len(visible.rows), len(visible.cols))
    if visible.step > 1:
        target.setWidth(max(2, target.width()))
        target.setHeight(max(2, target.height()))
    ratio = painter.device().devicePixelRatioF()
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(
            QPainter.RenderHint.SmoothPixmapTransform, visible.step == 1 and viewport.scale * ratio < 2.5
        )
        draw_pixels(painter, target, colours)
        if raster and viewport.scale >= _ROUNDED_FROM:
            painter.scale(1 / ratio, 1 / ratio)
            device = QRectF(target.topLeft() * ratio, target.size() * ratio).toRect()
            painter.setBrushOrigin(device.topLeft())
            painter.fillRect(device, QBrush(_grout(round(viewport.scale * ratio), theme.canvas)))
