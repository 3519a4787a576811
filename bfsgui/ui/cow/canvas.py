"""The number line, with a farmer and a cow to drag."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QKeyEvent, QPainter

from bfsgui.drawing.language import tr
from bfsgui.drawing.line import PIECE, LineScene, fit_line, paint_line, piece_centre
from bfsgui.drawing.theme import Theme
from bfsgui.drawing.viewport import Viewport
from bfsgui.messages import Message
from bfsgui.problems.cow.chase import MAX_POSITION, Chase
from bfsgui.problems.steps import Step
from bfsgui.ui.canvas import ARROW_KEYS, ZoomCanvas
from bfsgui.ui.document import Document


class LineCanvas(ZoomCanvas):
    def __init__(self, document: Document) -> None:
        assert isinstance(document.problem, Chase)
        super().__init__(tr("Number line"))
        self._document = document
        self.shown = LineScene(document.problem)
        self.concealed = False
        self.override: LineScene | None = None
        self.on_click: Callable[[int], object] | None = None
        self.on_arrow: Callable[[Step], object] | None = None
        self._held: str | None = None
        self._pressed: QPointF | None = None

    def take_over(
        self,
        scene: LineScene | None,
        on_click: Callable[[int], object] | None,
        on_arrow: Callable[[Step], object] | None = None,
    ) -> None:
        self.release()
        self.override, self.on_click, self.on_arrow = scene, on_click, on_arrow
        self.fit()

    def scene(self) -> LineScene:
        return self.override or (LineScene(self.shown.chase) if self.concealed else self.shown)

    def set_scene(self, scene: LineScene) -> None:
        if scene.chase != self.shown.chase and not self._held:
            self.fit()
        self.shown = scene
        self.update()

    def paint(self, painter: QPainter, theme: Theme) -> None:
        paint_line(painter, self.area, self.scene(), self.view, theme)

    def fitted(self) -> Viewport:
        return fit_line(self.area, self.scene())

    def scale_limits(self) -> tuple[float, float]:
        return self.width() / (2.2 * MAX_POSITION), 90

    def confine(self, view: Viewport) -> Viewport:
        middle = self.width() / 2
        return Viewport(
            view.scale, min(max(view.x, middle - 2 * MAX_POSITION * view.scale), middle + self._room(view)), 0
        )

    def _room(self, view: Viewport) -> float:
        """To the left of 0, when the search goes there."""
        search = self.scene().search
        return -search.low * view.scale if search else 0

    def reveal(self, place: int) -> None:
        x = self.view.centre(0, place).x()
        if not 0 <= x <= self.width():
            self.pan(QPointF(self.width() / 2 - x, 0))

    def press(self, point: QPointF, shift: bool) -> bool:
        if self.on_click:
            self.on_click(self.view.cell_at(point)[1])
            return False
        for name in "farmer", "cow":
            away = point - piece_centre(self.area, self.shown, self.view, getattr(self.shown.chase, name))
            if abs(away.x()) <= PIECE / 2 + 4 and -PIECE * 2.3 <= away.y() <= PIECE / 2 + 4:
                self._held, self._pressed = name, point
                self.set_view(self.view)  # the line must hold still under the hand
                return True
        return False

    def point(self, point: QPointF | None) -> None:
        if point is None:
            self.pointed.emit("")
            return
        place = min(MAX_POSITION, max(0, self.view.cell_at(point)[1]))
        if self._held and point != self._pressed:
            self._pressed = None
            if place != getattr(self.shown.chase, self._held):
                self._document.drag_to(replace(self.shown.chase, **{self._held: place}))
        parts, search = [tr("Position {place:,}", place=place)], None if self.override else self.scene().search
        if search and (distance := search.distance_to(place)) is not None:
            parts.append(tr("distance {distance:,}", distance=distance))
        elif search:
            parts.append(tr("pruned") if place > search.high else tr("not reached before the cow"))
        self.pointed.emit(" · ".join(parts))

    def release(self) -> None:
        held, self._held = self._held, None
        if held:
            self._document.end_drag(Message("Move the farmer") if held == "farmer" else Message("Move the cow"))
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := ARROW_KEYS.get(event.key())) and self.on_arrow:
            self.on_arrow(step)
        elif step:
            self.pan(QPointF(-step[1] * self.width() / 8, 0))
        else:
            super().keyPressEvent(event)
