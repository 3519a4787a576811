"""The widget that a board is drawn on, and zooming and panning it by mouse, touchpad or keys."""

from time import monotonic

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from bfsgui.drawing.theme import Theme
from bfsgui.drawing.viewport import Viewport
from bfsgui.problems.steps import DOWN, LEFT, RIGHT, UP
from bfsgui.ui.style import current_theme

ARROW_KEYS = {
    int(Qt.Key.Key_Up): UP,
    int(Qt.Key.Key_Down): DOWN,
    int(Qt.Key.Key_Left): LEFT,
    int(Qt.Key.Key_Right): RIGHT,
}
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_NOTCH = 120


class Canvas(QWidget):
    """Takes no input method, so letter keys arrive as typed while a Chinese one is on."""

    pointed = Signal(str)  # what is under the pointer

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 160)
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._redraw)
        self._animation.stateChanged.connect(self._redraw)

    def _redraw(self) -> None:
        self.update()

    @property
    def area(self) -> QRectF:
        return QRectF(self.rect())

    def animate(self, milliseconds: int, easing: QEasingCurve.Type = QEasingCurve.Type.Linear) -> None:
        self._animation.stop()
        self._animation.setDuration(milliseconds)
        self._animation.setEasingCurve(easing)
        self._animation.start()

    def stop_animation(self) -> None:
        self._animation.stop()

    @property
    def animated(self) -> float | None:
        """How far the running animation is."""
        return self._animation.currentValue() if self._animation.state() == QVariantAnimation.State.Running else None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter, current_theme())

    def paint(self, painter: QPainter, theme: Theme) -> None:
        raise NotImplementedError


class ZoomCanvas(Canvas):
    """Follows the fitted view until the user zooms or pans."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._chosen: Viewport | None = None
        self._pan_from: QPointF | None = None
        self._space = False
        self._touchpad_until = 0.0

    def fitted(self) -> Viewport:
        raise NotImplementedError

    def confine(self, view: Viewport) -> Viewport:
        """The nearest view that keeps some of the board in sight."""
        raise NotImplementedError

    def scale_limits(self) -> tuple[float, float]:
        raise NotImplementedError

    def press(self, point: QPointF, shift: bool) -> bool:
        """False when there is nothing to do there, so that the drag pans."""
        return False

    def point(self, point: QPointF | None) -> None:
        """The pointer moved, with or without a button, or left."""

    def release(self) -> None:
        pass

    @property
    def view(self) -> Viewport:
        return self.confine(self._chosen) if self._chosen else self.fitted()

    def set_view(self, view: Viewport | None) -> None:
        self._chosen = view
        self.update()

    def fit(self) -> None:
        self.set_view(None)

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        low, high = self.scale_limits()
        # The unrounded scale carries on, or small steps would round away to nothing.
        scale = min(high, max(low, (self._chosen or self.view).scale * factor))
        view = self.view.zoomed(self.confine(Viewport(scale, 0, 0)).scale, about or self.area.center())
        self.set_view(Viewport(scale, view.x, view.y))

    def pan(self, by: QPointF) -> None:
        view = self.view
        self.set_view(Viewport(view.scale, view.x + by.x(), view.y + by.y()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        angle = event.angleDelta()
        # Windows reports a touchpad as a wheel that turns by odd amounts.
        if event.phase() != Qt.ScrollPhase.NoScrollPhase or angle.y() % _NOTCH or angle.x():
            self._touchpad_until = monotonic() + 0.3
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or monotonic() > self._touchpad_until:
            self.zoom(1.25 ** (angle.y() / _NOTCH), event.position())
        else:
            self.pan(QPointF(angle) / 2 if event.pixelDelta().isNull() else QPointF(event.pixelDelta()))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() != event.button():
            return
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if self._space or event.button() != Qt.MouseButton.LeftButton or not self.press(event.position(), shift):
            self._pan_from = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is None:
            self.point(event.position())
        else:
            self.pan(event.position() - self._pan_from)
            self._pan_from = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            return
        if self._pan_from is None:
            self.point(event.position())
            self.release()
        self._pan_from = None

    def leaveEvent(self, event: QEvent) -> None:
        self.point(None)

    def _hold_space(self, held: bool) -> None:
        self._space = held
        self.setCursor(Qt.CursorShape.OpenHandCursor if held else Qt.CursorShape.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._hold_space(True)
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hold_space(False)
        self.release()
