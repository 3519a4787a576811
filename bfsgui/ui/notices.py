"""What the window says without stopping the user: a notice above the board, and progress."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QMenu, QProgressBar, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.ui import widgets
from bfsgui.ui.lanes import Lane

_PATIENCE_MS = 200


class Notice(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "notice")
        self.text = widgets.label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._offers = widgets.row()
        self.on_dismiss: Callable[[], object] | None = None  # of the notice on show; an offer does not count
        layout = widgets.row(
            self.text, self._offers, widgets.button("×", self.dismiss, "small", tr("Dismiss")), margins=(14, 5)
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def tell(
        self, text: str, offers: Mapping[str, Callable[[], object]] | None = None, menu: QMenu | None = None
    ) -> None:
        self.dismiss()
        while (item := self._offers.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        self.text.setText(text)
        for name, then in (offers or {}).items():
            self._offers.addWidget(widgets.button(name, partial(self._take, then), "small"))
        if menu:
            opener = widgets.menu_button(menu)
            menu.setParent(opener, menu.windowFlags())
            self._offers.addWidget(opener)
        self.show()

    def dismiss(self) -> None:
        then, self.on_dismiss = self.on_dismiss, None
        self.hide()
        if then:
            then()

    def _take(self, offer: Callable[[], object]) -> None:
        self.on_dismiss = None
        self.hide()
        offer()

    def warn(self, text: str, menu: QMenu | None = None) -> None:
        self.tell("⚠ " + text, menu=menu)


class Progress(QWidget):
    """A lane's progress, with Cancel. It stays hidden for jobs that end at once."""

    def __init__(self, lane: Lane) -> None:
        super().__init__()
        self._lane = lane
        self._text = widgets.label(role="faint")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setMinimumWidth(50)
        self.cancel_button = widgets.button(tr("Cancel"), lane.cancel, "small")
        self.setLayout(widgets.row(self._text, self._bar, self.cancel_button))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._refresh)
        lane.busy_changed.connect(self._restart)
        self._restart()

    def _restart(self) -> None:
        self._timer.stop()
        if self._lane.runs:
            self._timer.start(_PATIENCE_MS)
        else:
            self.hide()

    def _refresh(self) -> None:
        run = self._lane.runs[0]
        self._timer.setInterval(50)
        self._text.setText(say(run.label))
        self._bar.setValue(round(1000 * min(1.0, run.fraction)))
        self.show()
