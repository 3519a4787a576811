"""The Check dialog. It stays open beside the board, which it marks."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QTabWidget

from bfsgui.checking.programs import Failure
from bfsgui.checking.sources import looks_like_source
from bfsgui.drawing.language import tr
from bfsgui.formats.registry import FORMATS
from bfsgui.messages import Message
from bfsgui.ui import widgets
from bfsgui.ui.check.output_page import OutputPage
from bfsgui.ui.check.program_page import ProgramPage
from bfsgui.ui.check.set_page import SetPage
from bfsgui.ui.history import Source
from bfsgui.ui.lanes import Lane, shut_down_lanes
from bfsgui.ui.results.judge_page import FormatPicker
from bfsgui.ui.tab import View

if TYPE_CHECKING:
    from bfsgui.ui.window import Window


class CheckDialog(widgets.Dialog):
    def __init__(self, main: "Window") -> None:
        super().__init__(main, tr("Check my solution"))
        self.main = main
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # it keeps a pasted program
        self.setAcceptDrops(True)
        self.picker = FormatPicker([entry for entry in FORMATS.values() if entry.judge])
        folder = main.preferences.last_folder
        self.program, self.output = ProgramPage(lambda: self.picker.chosen, folder), OutputPage(self)
        self.test_set = SetPage(lambda: self.picker.chosen, folder)
        self.program.finished.connect(self._open_failure)
        self.picker.currentIndexChanged.connect(self.program.forget)
        self.picker.currentIndexChanged.connect(self.output.judge_soon)
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName(tr("Check my solution"))
        self.pages.addTab(self.program, tr("Test a program"))
        self.pages.addTab(self.output, tr("Judge an output"))
        self.pages.addTab(self.test_set, tr("Tests for a class"))
        self.pages.currentChanged.connect(self._focus_page)
        self.addAction(widgets.action(self, tr("Paste"), self._paste, QKeySequence.StandardKey.Paste))
        for field in self.picker, self.program.time_limit, self.output.output:
            main.opener.guard(field)
        self.program.restore(main.preferences)
        self.buttons.clear()  # or Enter would close it
        self.lay_out(self.picker, self.pages)
        top = main.tab.mapTo(main, QPoint()).y()  # below the switch between views
        self.resize(min(36 * self.font().pixelSize(), main.width() // 2 - 12), min(720, main.height() - top - 30))
        self.move(main.mapToGlobal(QPoint(main.width() - self.width() - 8, top)))

    def show_page(self, index: int) -> None:
        """On the problem of the tab on screen."""
        content = self.main.document.content
        held = [entry for entry in self.picker.formats if entry.kind is content.kind]
        fitting = (
            entry
            for entry in (content.format, *held)
            if entry.judge and (entry is content.format or not content.losses(entry))
        )
        self.picker.choose(next(fitting, held[0]))
        self.pages.setCurrentIndex(index)
        self.show()
        self.main.avoid_checker()
        self.raise_()
        self.activateWindow()
        self._focus_page()

    def _focus_page(self) -> None:
        (self.program.run_button, self.output.output, self.test_set.count)[self.pages.currentIndex()].setFocus()

    def _paste(self) -> None:
        """Wherever the focus is, short of a box that takes the text itself."""
        mime = QGuiApplication.clipboard().mimeData()
        if mime and mime.hasUrls():
            self.main.opener.take(mime)
        elif mime and self.pages.currentWidget() is self.output and not looks_like_source(mime.text()):
            self.output.output.setPlainText(mime.text())
        elif mime and mime.hasText():
            self.pages.setCurrentWidget(self.program)
            self.program.take(mime.text())

    def renewed(self) -> "CheckDialog":
        """A copy in the language and theme of now, with what the user has put in. This one goes."""
        fresh = CheckDialog(self.main)
        fresh.picker.choose(self.picker.chosen)
        if self.program.path:
            fresh.program.take(self.program.path)
        fresh.output.output.setPlainText(self.output.output.toPlainText())
        fresh.pages.setCurrentIndex(self.pages.currentIndex())
        fresh.setVisible(self.isVisible())
        self.hide()
        shut_down_lanes(self)
        self.deleteLater()
        return fresh

    def _open_failure(self, failure: Failure | None) -> None:
        if failure is None:
            self.main.tab.mark(None)
            return

        def mark() -> None:
            self.main.set_view(View.SOLVE)
            self.main.tab.mark(failure.judgement)

        self.main.opener.place(Message("Open the failing input"), failure.content, Source(), mark)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.main.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.main.dropEvent(event)

    def done(self, result: int) -> None:
        for lane in self.findChildren(Lane):
            lane.cancel()
        super().done(result)
        self.main.avoid_checker()
