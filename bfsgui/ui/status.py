"""The status bar: what is under the pointer or how to go on, work in progress, and zoom buttons."""

from collections.abc import Iterable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QStatusBar, QWidget

from bfsgui.ui import widgets
from bfsgui.ui.notices import Progress
from bfsgui.ui.workers import Worker


class Status(QStatusBar):
    def __init__(self, parent: QWidget, workers: Iterable[Worker], zooms: Iterable[QAction]) -> None:
        super().__init__(parent, sizeGripEnabled=False)
        self.text = widgets.label()
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.text.setIndent(10)
        self._hint = self._pointed = ""
        self.zoom_buttons = widgets.frame(widgets.row(*map(widgets.action_button, zooms), margins=(8, 0), spacing=4))
        self.addPermanentWidget(self.text, 1)
        self.addPermanentWidget(widgets.frame(widgets.row(*map(Progress, workers))))
        self.addPermanentWidget(self.zoom_buttons)
        self.setMinimumHeight(self.fontMetrics().height() + 12)

    def set_hint(self, hint: str) -> None:
        self._hint = hint
        self.set_pointed(self._pointed)

    def set_pointed(self, pointed: str) -> None:
        self._pointed = pointed
        self.text.setText("      ".join(filter(None, [pointed, self._hint])))
