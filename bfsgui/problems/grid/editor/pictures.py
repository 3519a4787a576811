"""The dialogs for pictures: adjusting how one is read, and the route drawn over it."""

import io
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from bfsgui.drawing import shapes
from bfsgui.drawing.language import say, tr
from bfsgui.drawing.theme import LIGHT, Theme
from bfsgui.drawing.viewport import Viewport
from bfsgui.formats.content import Backdrop, Content
from bfsgui.formats.reading import Notes
from bfsgui.jobs import Job, stage
from bfsgui.messages import InputError, Message
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.editor.display import GridDisplay
from bfsgui.problems.grid.painter.picture import picture_under, smooth_route
from bfsgui.problems.grid.painter.scene import GridScene
from bfsgui.problems.grid.painter.scenes import GridPainter
from bfsgui.problems.grid.picture.choosing import trace
from bfsgui.problems.grid.picture.decoding import open_picture
from bfsgui.problems.grid.picture.masks import Point
from bfsgui.problems.grid.picture.reading import content_of, route_pixels
from bfsgui.problems.grid.picture.tracing import Adjustments, Tracing
from bfsgui.problems.grid.search import GridSolution, solve_grid
from bfsgui.ui import widgets
from bfsgui.ui.canvas import Canvas
from bfsgui.ui.files.dialogs import ask_save
from bfsgui.ui.notices import Progress
from bfsgui.ui.storage.atomic import write_atomically
from bfsgui.ui.workers import Worker
from bfsgui.ui.workspace import warning

_SHOWN_SIDE = 1600  # pixels
_POINTS_A_STEP = 20_000


def _for_screen(picture: Image.Image) -> QImage:
    small = picture.reduce(-(-max(picture.size) // _SHOWN_SIDE)).convert("RGB")
    return QImage(small.tobytes(), *small.size, 3 * small.width, QImage.Format.Format_RGB888).copy()


def route_over_picture(backdrop: Backdrop, solution: GridSolution) -> Job[Image.Image]:
    picture = open_picture(backdrop.data).convert("RGB")
    if solution.route is None:
        return picture
    points, draw = route_pixels(backdrop, solution), ImageDraw.Draw(picture)
    step = float(np.median(np.hypot(*np.diff(points, axis=0).T))) if len(points) > 1 else 1
    width = max(1, round(min(step * (0.6 if backdrop.traced is None else 1.2), max(picture.size) / 40)))
    for start in range(0, len(points), _POINTS_A_STEP):
        draw.line(points[start : start + _POINTS_A_STEP + 1].ravel().tolist(), LIGHT.goal, width, joint="curve")
        yield start / len(points)
    return picture


class PictureCanvas(Canvas):
    """Shows a picture. A click gives a pixel of the original, and a drag a rectangle."""

    clicked = Signal(object)
    dragged = Signal(object)

    def __init__(self) -> None:
        super().__init__(tr("Picture"))
        self.image, self.original = QImage(), (1, 1)
        self.crop: tuple[int, int, int, int] | None = None
        self.ends: list[tuple[str, float, float]] = []
        self.ringed: Point | None = None  # where the reading is in doubt
        self._pressed: QPointF | None = None

    def set_picture(self, image: QImage, original: tuple[int, int]) -> None:
        self.image, self.original = image, original
        self.update()

    @property
    def viewport(self) -> Viewport:
        return Viewport.fitting(self.area.adjusted(8, 8, -8, -8), self.original[1], self.original[0], 40)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        viewport = self.viewport
        painter.fillRect(self.area, QColor(theme.canvas))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, viewport.scale < 2)
        painter.drawImage(
            viewport.rect(0, 0, self.original[1], self.original[0]), self.image, QRectF(self.image.rect())
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.crop:
            left, top, right, bottom = self.crop
            outline = shapes.pen(theme.accent, 2, Qt.PenStyle.DashLine)
            shapes.block(painter, viewport.rect(top, left, bottom - top, right - left), 0, None, outline)
        if self.ringed:
            ring = shapes.square(viewport.centre(self.ringed[1], self.ringed[0]), 34)
            for colour, width in ("#ffffff", 6), (theme.goal, 3):
                shapes.block(painter, ring, 17, None, shapes.pen(colour, width))
        for letter, x, y in self.ends:
            shapes.pill(
                painter, viewport.centre(y, x), letter, 11, theme.start if letter == "S" else theme.goal, "#ffffff"
            )

    def _pixel(self, point: QPointF) -> tuple[int, int]:
        y, x = self.viewport.cell_at(point)
        return min(max(x, 0), self.original[0] - 1), min(max(y, 0), self.original[1] - 1)

    def _is_drag(self, event: QMouseEvent) -> bool:
        return self._pressed is not None and (event.position() - self._pressed).manhattanLength() > 8

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and self._is_drag(event):
            corners = zip(self._pixel(self._pressed), self._pixel(event.position()), strict=True)
            (left, right), (top, bottom) = map(sorted, corners)
            self.crop = left, top, right + 1, bottom + 1
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self._is_drag(event):
            self.dragged.emit(self.crop)
        else:
            self.clicked.emit(self._pixel(event.position()))
        self._pressed = None


class _PictureDialog(widgets.Dialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.worker = Worker(self, self._complain)
        self.picture = PictureCanvas()
        self.remark = widgets.label(wrap=True)
        self.resize(min(940, parent.window().width() - 40), min(600, parent.window().height() - 40))

    def _complain(self, error: InputError) -> None:
        self.remark.setText(say(error.message))


class AdjustPicture(_PictureDialog):
    def __init__(self, parent: QWidget, data: bytes, then: Callable[[Content, Notes], object]) -> None:
        super().__init__(parent, tr("Check how the picture was read"))
        self._data, self._adjustments = data, Adjustments()
        self._original: Image.Image | None = None
        self._result: tuple[Content, Notes] | None = None
        self._next_is_start = True
        self.result_display = GridDisplay(tr("Maze"), GridScene(Grid.of(np.zeros((1, 1), np.bool_), [])))
        self.invert = QCheckBox(tr("Light is wall"))
        self.invert.toggled.connect(
            lambda light: self._adjust(replace(self._adjustments, invert=light, threshold=None))
        )
        self.threshold = QSlider(Qt.Orientation.Horizontal)
        self.threshold.setRange(1, 255)
        self.threshold.setAccessibleName(tr("Threshold"))
        self.threshold.valueChanged.connect(lambda level: self._adjust(replace(self._adjustments, threshold=level)))
        self.picture.dragged.connect(lambda crop: self._adjust(replace(self._adjustments, crop=crop)))
        self.picture.clicked.connect(self._place_end)
        self._ends = widgets.choices(
            self, {True: tr("Click sets the start"), False: tr("Click sets the goal")}, self._aim, True
        )
        controls = widgets.row(
            *map(widgets.action_button, self._ends.values()),
            self.invert,
            widgets.label(tr("Threshold")),
            self.threshold,
            widgets.button(tr("Reset"), lambda: self._adjust(Adjustments())),
        )
        views = widgets.row(self.picture, self.result_display)
        self.lay_out(
            views,
            controls,
            widgets.label(tr("Drag over the picture to crop it."), "faint"),
            self.remark,
            Progress(self.worker),
            stretched=0,
        )
        self.accepted.connect(lambda: self._result and then(*self._result))
        self.worker.submit(Message("Reading…"), self._open(), self._opened)
        self.ok.setEnabled(False)

    def _open(self) -> Job[tuple[Image.Image, QImage]]:
        original = open_picture(self._data)
        yield 0.5
        return original, _for_screen(original)

    def _opened(self, pictures: tuple[Image.Image, QImage]) -> None:
        self._original = pictures[0]
        self.picture.set_picture(pictures[1], pictures[0].size)
        self._adjust(self._adjustments)

    def _aim(self, at_start: bool) -> None:
        self._next_is_start = at_start
        self._ends[at_start].setChecked(True)

    def _place_end(self, pixel: tuple[int, int]) -> None:
        old = self._adjustments
        self._adjust(replace(old, start=pixel) if self._next_is_start else replace(old, goal=pixel))
        self._aim(not self._next_is_start)

    def _adjust(self, adjustments: Adjustments) -> None:
        self._adjustments, self.picture.crop = adjustments, adjustments.crop
        self.ok.setEnabled(False)
        if self._original:
            self.worker.submit(Message("Reading…"), self._read(self._original, adjustments), self._show)

    def _read(self, original: Image.Image, adjustments: Adjustments) -> Job[tuple[Tracing, GridScene]]:
        tracing = yield from stage(trace(original, adjustments), 0, 0.8)
        content, _ = content_of(self._data, tracing)
        solution = yield from stage(solve_grid(tracing.grid), 0.8, 1)
        if picture := content.freehand:
            smooth_route(picture, solution)
            picture_under(picture)
        return tracing, GridPainter(picture).scene(tracing.grid, solution)

    def _show(self, result: tuple[Tracing, GridScene]) -> None:
        tracing, scene = result
        self._result = content_of(self._data, tracing)
        with QSignalBlocker(self.threshold), QSignalBlocker(self.invert):
            self.threshold.setValue(tracing.threshold)
            self.invert.setChecked(tracing.inverted)
        self.picture.ends = [(letter, *end) for letter, end in zip("SE", tracing.ends[:2], strict=True) if end]
        self.picture.ringed = tracing.doubt and tracing.doubt.place
        self.picture.update()
        self.result_display.set_scene(scene)
        self.remark.setText(say(warning(tracing.doubt.cause)) if tracing.doubt else "")
        self.ok.setEnabled(True)


def _save_picture(path: Path, picture: Image.Image) -> Job[None]:
    encoded = io.BytesIO()
    picture.save(encoded, "PNG", compress_level=3)
    yield from write_atomically(path, [encoded.getvalue()])


class RouteOnPicture(_PictureDialog):
    def __init__(self, parent: QWidget, backdrop: Backdrop, solution: GridSolution, stem: Path) -> None:
        super().__init__(parent, tr("Route on the picture"))
        self._drawn: Image.Image | None = None
        self.picture.setEnabled(False)
        self.close_only()
        kinds = {"png": (tr("PNG picture"), ".png")}
        self.save_button = widgets.button(
            tr("Save…"), lambda: ask_save(self, tr("Save"), stem, kinds, lambda path, _: self.save(path))
        )
        self.save_button.setEnabled(False)
        self.buttons.addButton(self.save_button, self.buttons.ButtonRole.ActionRole)
        self.lay_out(self.picture, self.remark, Progress(self.worker))
        self.worker.submit(Message("Drawing…"), self._draw(backdrop, solution), self._show)

    @staticmethod
    def _draw(backdrop: Backdrop, solution: GridSolution) -> Job[tuple[Image.Image, QImage]]:
        drawn = yield from route_over_picture(backdrop, solution)
        return drawn, _for_screen(drawn)

    def _show(self, pictures: tuple[Image.Image, QImage]) -> None:
        self._drawn = pictures[0]
        self.picture.set_picture(pictures[1], pictures[0].size)
        self.save_button.setEnabled(True)

    def save(self, path: Path) -> None:
        if self._drawn:
            saved = tr("Saved {name}.", name=path.name)
            self.worker.submit(
                Message("Saving…"), _save_picture(path, self._drawn), lambda _: self.remark.setText(saved)
            )
