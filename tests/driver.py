"""Works the real window with mouse and key events."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QLineEdit, QMenu
from registered import load

from bfsgui.jobs import finish
from bfsgui.problems.registry import REGISTRY
from bfsgui.ui.storage import earlier
from bfsgui.ui.window import Window
from bfsgui.ui.workers import Worker, shut_down_workers

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Driver:
    def __init__(self, qtbot):
        self.qtbot, self.killed = qtbot, False
        self.window = Window(REGISTRY)
        self.window.resize(1280, 720)
        self.window.show()
        self.focus()

    def focus(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def close(self):
        """Whatever is unsaved."""
        if self.killed:
            return
        self.workspace.exports.drain()
        self.workspace.keeper.worker.drain()
        self.workspace.keeper.unshelved.clear()
        for document in self.window.workspace.documents:
            document.source.path = None
        if self.window.isVisible() and not self.window.close():  # nothing can be kept
            self.workspace.keeper.release()
            shut_down_workers(self.window)
            self.window.hide()
        self.window.deleteLater()

    def kill(self):
        """End as a killed process does: nothing more is written, and only the lock is let go."""
        shut_down_workers(self.window)
        self.workspace.keeper.release()
        self.window.hide()
        self.window.deleteLater()
        self.killed = True

    def wait_until_kept(self):
        keeper = self.workspace.keeper
        self.qtbot.waitUntil(lambda: not (keeper.unkept() or keeper.worker.tasks or keeper.unshelved))

    def open(self, *paths):
        self.window.opener.open_files(list(paths))
        self.settle()

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def document(self):
        return self.workspace.document

    @property
    def question(self):
        """Of the set's board on show."""
        return self.window.strip.question.text() if self.window.strip.question.isVisible() else ""

    @property
    def titles(self):
        return [self.window.tab_bar.tabText(index) for index in range(self.window.tab_bar.count())]

    @property
    def tab(self):
        return self.window.tab

    @property
    def canvas(self):
        return self.tab.canvas

    @property
    def problem(self):
        return self.window.workspace.document.problem

    @property
    def notice(self):
        bars = self.window.standing_bar, self.window.notice_bar
        return "\n".join(bar.text.text() for bar in bars if bar.isVisible())

    @property
    def toast(self):
        return self.window.toast.text.text() if self.window.toast.isVisible() else ""

    def settle(self):
        self.qtbot.waitUntil(
            lambda: not any(worker.tasks for worker in self.window.findChildren(Worker)), timeout=120_000
        )
        QGuiApplication.processEvents()

    @property
    def answer(self):
        self.settle()
        return self.tab.panel.headline.text()

    def show(self, kind):
        """Turn to the first tab of a kind, or open one."""
        bar, kinds = self.window.tab_bar, [document.kind.id for document in self.workspace.documents]
        if kind in kinds:
            bar.setCurrentIndex(kinds.index(kind))
        else:
            self.workspace.open_kind(REGISTRY.kind(kind))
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
        return cell if isinstance(cell, QPoint) else QPointF(self.canvas.viewport.centre(*cell)).toPoint()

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

    def begin_export(self, handout):
        self.keys("Ctrl+E")
        dialog = self.dialog()
        dialog.choices.setCurrentItem(*dialog.choices.findItems(handout, Qt.MatchFlag.MatchStartsWith))
        self.settle()
        return dialog

    def export(self, handout, path):
        self.begin_export(handout).accept()
        self.choose_file(path)
        self.focus()
        return path

    def cell_text(self, table, row, col):
        return table.model().index(row, col).data()

    def pick_row(self, table, row, col=0):
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, col)).center())


def earlier_boards():
    """Newest first."""
    return [finish(load(entry.path.read_bytes())) for entry in earlier.entries() if not entry.is_program]


def earlier_programs():
    return [entry.path.read_text("utf-8") for entry in earlier.entries() if entry.is_program]
