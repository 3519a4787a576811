"""What the window says without stopping the user: a notice above the board, a toast, and progress."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.ui import widgets
from bfsgui.ui.workers import Worker
from bfsgui.ui.workspace import Notice

_PATIENCE_MS, _OFFER_MS = 200, 15_000


class NoticeBar(QFrame):
    """Shows a `Notice`. Taking an offer also dismisses it."""

    def __init__(self, dismiss: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._dismiss = dismiss
        self.text = widgets.label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._offers = widgets.row()
        layout = widgets.row(
            self.text, self._offers, widgets.button("×", dismiss, "small", tr("Dismiss")), margins=(14, 5)
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def present(self, notice: Notice | None) -> None:
        widgets.clear(self._offers)
        self.hide()
        if notice is None:
            return
        self.text.setText("\n".join(map(say, notice.lines)))
        for name, then in notice.offers:
            self._offers.addWidget(widgets.button(say(name), partial(self._take, then), "small"))
        self.show()

    def _take(self, offer: Callable[[], object]) -> None:
        self._dismiss()
        offer()


class Progress(QWidget):
    """A worker's progress, with Cancel. It stays hidden for jobs that end at once."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._text = widgets.label(role="faint")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setMinimumWidth(50)
        self.cancel_button = widgets.button(tr("Cancel"), worker.cancel, "small")
        self.setLayout(widgets.row(self._text, self._bar, self.cancel_button))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._refresh)
        worker.busy_changed.connect(self._restart)
        self._restart()

    def _restart(self) -> None:
        self._timer.stop()
        if self._worker.tasks:
            self._timer.start(_PATIENCE_MS)
        else:
            self.hide()

    def _refresh(self) -> None:
        task = self._worker.tasks[0]
        self._timer.setInterval(50)
        self._text.setText(say(task.label))
        self._bar.setValue(round(1000 * min(1.0, task.fraction)))
        self.show()


class Toast(NoticeBar):
    """A notice that floats over a window's status bar, clear of the board, moves nothing, and goes by itself."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(lambda: self.hide())
        self.setParent(window)
        self.setProperty("role", "toast")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def present(self, notice: Notice | None) -> None:
        super().present(notice)
        if notice and (window := self.parentWidget()):
            self.text.setWordWrap(False)
            self.adjustSize()
            width = min(self.sizeHint().width() + 8, window.width() - 80)
            self.text.setWordWrap(width < self.sizeHint().width())
            self.resize(width, max(self.sizeHint().height(), self.heightForWidth(width)))
            self.move((window.width() - width) // 2, window.height() - self.height() - 2)
            self.raise_()
            self._timer.start(_OFFER_MS if notice.offers else max(3000, 70 * len(self.text.text())))

    def withdraw_offers(self) -> None:
        if self._offers.count():
            self.hide()
