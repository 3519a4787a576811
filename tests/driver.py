"""Works the real window with mouse and key events."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QLineEdit, QMenu

from bfsgui.problems.kinds import Kind
from bfsgui.ui.lanes import Lane
from bfsgui.ui.window import Window

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Driver:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.window = Window()
        self.window.resize(1280, 720)
        self.window.show()
        self.focus()

    def focus(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def close(self):
        """Whatever is unsaved."""
        for document in self.window.documents.values():
            document.source.path = None
            document.source.saved_revision = document.version.revision
        assert self.window.close()
        self.window.deleteLater()

    @property
    def tab(self):
        return self.window.tab

    @property
    def canvas(self):
        return self.tab.canvas

    @property
    def problem(self):
        return self.window.document.problem

    @property
    def notice(self):
        return self.window.notice.text.text() if self.window.notice.isVisible() else ""

    def settle(self):
        self.qtbot.waitUntil(lambda: not any(lane.runs for lane in self.window.findChildren(Lane)), timeout=30_000)
        QGuiApplication.processEvents()

    @property
    def answer(self):
        self.settle()
        return self.tab.panel.headline.text()

    def show(self, kind):
        bar = self.window.tab_bar
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(list(Kind).index(kind)).center())
        self.settle()
        return self.tab

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.tab.setFocus()
        self.keys("Ctrl+V")
        self.settle()

    def keys(self, *sequences):
        for sequence in sequences:
            combination = QKeySequence(sequence)[0]
            target = QGuiApplication.focusObject() or self.canvas
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def at(self, cell):
        return cell if isinstance(cell, QPoint) else QPointF(self.canvas.view.centre(*cell)).toPoint()

    def hover(self, cell):
        QTest.mouseMove(self.window.windowHandle(), self.canvas.mapTo(self.window, self.at(cell)))

    def press(self, cell, keys=NO_KEYS):
        QTest.mousePress(self.window.windowHandle(), LEFT, keys, self.canvas.mapTo(self.window, self.at(cell)))

    def release(self, cell):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, NO_KEYS, self.canvas.mapTo(self.window, self.at(cell)))

    def drag(self, *cells, keys=NO_KEYS):
        """One cell is a click."""
        points = [self.at(cell) for cell in cells]
        self.press(points[0], keys)
        for point in points[1:]:
            self.hover(point)
        self.release(points[-1])
        self.settle()

    def click(self, text, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        (button,) = [b for b in buttons if b.isVisible() and text in (b.text().replace("&", ""), b.accessibleName())]
        QTest.mouseClick(button, LEFT)

    def menu(self, *path):
        """Trigger an entry of the menu bar."""
        entries = self.window.menuBar().actions()
        for text in path:
            (entry,) = [e for e in entries if e.isVisible() and e.text().replace("&", "").startswith(text)]
            if isinstance(submenu := entry.menu(), QMenu):
                submenu.aboutToShow.emit()
                entries = submenu.actions()
                submenu.aboutToHide.emit()
        assert entry.isEnabled()
        entry.trigger()
        self.settle()

    def dialog(self, kind=QDialog):
        (dialog,) = [found for found in self.window.findChildren(kind) if found.isVisible()]
        return dialog

    def accept(self):
        self.dialog().accept()
        self.settle()
        self.focus()

    def choose_file(self, path, name_filter=None):
        dialog = self.dialog(QFileDialog)
        if name_filter:
            dialog.selectNameFilter(next(name for name in dialog.nameFilters() if name_filter in name))
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def cell_text(self, table, row, col):
        return table.model().index(row, col).data()

    def pick_row(self, table, row, col=0):
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, col)).center())
