"""Works the real window at random, and checks what it shows."""

import random
from functools import lru_cache
from itertools import pairwise

import oracle
from drawn_mazes import carve, draw, encoded
from driver import LEFT, NO_KEYS
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QSpinBox,
    QTabBar,
    QTableView,
)

from bfsgui.problems.grid.board import Grid
from bfsgui.problems.puzzle.board import Puzzle
from bfsgui.ui.canvas import Canvas

# Quitting ends the run, printing needs a printer, and a huge board or a rebuilt window takes a second each time.
NEVER, RARELY = ("Print", "打印", "Quit", "退出"), ("Huge", "超大", "10,000,000", "stored", "已保存的表")
KEYS = [
    "Up",
    "Down",
    "Left",
    "Right",
    "Shift+Up",
    "Shift+Right",
    "Ctrl+Down",
    "Return",
    "Space",
    "Esc",
    "Backspace",
    "PgDown",
    "PgUp",
    "F2",
    "F5",
    "H",
    "G",
    "A",
]
KEYS += [
    "P",
    "E",
    "L",
    "B",
    "F",
    "S",
    "T",
    "0",
    "+",
    "-",
    "1",
    "7",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+1",
    "Ctrl+2",
    "Ctrl+3",
    "Ctrl+4",
    "Alt+1",
    "Alt+2",
    "Alt+3",
    "Tab",
    "Ctrl+.",
]
TEXTS = [
    *("3 3 1 1", "1 1 1 1", "1500 1500 7 9", "2 3\nk.e\n*.e", "2 2\n0 0\n1 0", "S#.\n.#E", "..#\n...", "5 17", "0 0"),
    *(
        "3\n5 17\n9 2\n1 9999",
        "283104765",
        "1 2 3 4 5 6 8 7 x",
        "1 2\n3 0",
        "1 2 3\n4 5 6\n7 0 8",
        "3 3\n010\n000\n001",
    ),
    *(
        "14 9 3 8\n2 0 12 5\n15 1 7 11\n6 13 4 10",
        "+--+\n|  |\n+--+",
        "4",
        "RRDD",
        "<b>&",
        "",
        "3 3 9",
        "print(input())",
    ),
]


@lru_cache(maxsize=4)
def distances_to_goal(solved):
    return oracle.bfs([solved.goal], oracle.puzzle_neighbours(solved), set()).dist


def leaves(menu):
    for entry in menu.actions():
        if entry.isVisible() and entry.isEnabled() and not entry.isSeparator():
            if entry.menu():
                entry.menu().aboutToShow.emit()
                entry.menu().aboutToHide.emit()
            yield from leaves(entry.menu()) if entry.menu() else [entry]


class Monkey:
    def __init__(self, app, seed, folder):
        self.app, self.window, self.dice, self.folder = app, app.window, random.Random(seed), folder
        self.starts = {kind: document.content for kind, document in self.window.documents.items()}
        self.picture = QImage.fromData(encoded(draw(carve(4, 5), 2, 8)))
        self.checked = None

    def act(self):
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        if modal := QApplication.activeModalWidget():
            self.answer(modal)
        elif dialogs and self.dice.random() < 0.3:
            self.answer(self.dice.choice(dialogs))
        else:
            acts = {self.menu: 4, self.key: 6, self.mouse: 8, self.control: 5, self.wheel: 1, self.paste: 1}
            self.dice.choices(list(acts), list(acts.values()))[0](self.window)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.check()

    def pick(self, parent, *kinds):
        found = (widget for kind in kinds for widget in parent.findChildren(kind))
        usable = [widget for widget in found if widget.isVisible() and widget.isEnabled() and widget.window() is parent]
        return self.dice.choice(usable) if usable else None

    def point(self, widget):
        return QPoint(self.dice.randrange(max(1, widget.width())), self.dice.randrange(max(1, widget.height())))

    def answer(self, dialog):
        roll = self.dice.random()
        if isinstance(dialog, QFileDialog):
            kept = sorted(self.folder.iterdir())
            if dialog.fileMode() is QFileDialog.FileMode.AnyFile and roll < 0.7:
                dialog.selectNameFilter(name := self.dice.choice(dialog.nameFilters()))
                path = self.folder / f"文件 {self.dice.randrange(3)}{name[name.rindex('*') + 1 : -1]}"
                path.unlink(missing_ok=True)  # or Qt asks, in an event loop of its own
            elif dialog.fileMode() is not QFileDialog.FileMode.Directory and kept and roll < 0.7:
                path = self.dice.choice(kept)
            else:
                return dialog.reject()
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()
            if dialog.isVisible():
                dialog.reject()
            return None
        return dialog.reject() if roll < 0.15 else self.mouse(dialog) if roll < 0.3 else self.control(dialog)

    def menu(self, window):
        entry = self.dice.choice(list(leaves(window.menuBar())))
        slow = any(word in entry.text() for word in RARELY) or entry.shortcut().toString() == "F11"
        if not entry.text().startswith(NEVER) and not (slow and self.dice.random() < 0.9):
            entry.trigger()

    def key(self, window):
        window.activateWindow()
        self.app.keys(self.dice.choice(KEYS))

    def mouse(self, window):
        """Presses, moves and releases come apart, so that anything may happen in mid-stroke."""
        if canvas := self.pick(window, Canvas):
            place, handle = canvas.mapTo(window, self.point(canvas)), window.windowHandle()
            held, keys = (
                QApplication.mouseButtons(),
                self.dice.choice([NO_KEYS] * 5 + [Qt.KeyboardModifier.ShiftModifier]),
            )
            QTest.mouseMove(handle, place)
            if self.dice.random() < 0.6:
                (QTest.mouseRelease if held else QTest.mousePress)(handle, LEFT, keys, place)

    def wheel(self, window):
        place, turn = QPointF(self.point(self.app.canvas)), QPoint(0, self.dice.choice([-360, 360, 7]))
        arguments = QPoint(), turn, Qt.MouseButton.NoButton, NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(self.app.canvas, QWheelEvent(place, place, *arguments))

    def paste(self, window):
        if self.dice.random() < 0.1:
            QApplication.clipboard().setImage(self.picture)
        else:
            QApplication.clipboard().setText(self.dice.choice(TEXTS))
        self.app.keys("Ctrl+V")

    def control(self, window):
        kinds = QAbstractButton, QSpinBox, QSlider, QTabBar, QTableView, QComboBox, QPlainTextEdit
        match control := self.pick(window, *kinds):
            case QSpinBox():
                control.setValue(self.dice.choice([1, 2, 3, 4, 5, 9, 30, 77]))
            case QSlider():
                control.setValue(self.dice.randint(control.minimum(), control.maximum()))
            case QTabBar():
                QTest.mouseClick(control, LEFT, pos=self.point(control))
            case QTableView():
                QTest.mouseClick(control.viewport(), LEFT, pos=self.point(control.viewport()))
            case QComboBox():
                control.setCurrentIndex(self.dice.randrange(control.count()))
            case QPlainTextEdit() if not control.isReadOnly():
                control.setPlainText(self.dice.choice(TEXTS))
            case QAbstractButton() if not (hasattr(control, "menu") and control.menu()):
                control.click()

    def check(self):
        document, panel = self.window.document, self.window.tab.panel
        problem, solution = document.problem, document.solution
        if solution is None or solution is self.checked:
            return
        self.checked = solution
        assert solution.problem is problem
        if isinstance(problem, Puzzle):
            moves = oracle.puzzle_neighbours(problem)
            assert all(after in moves(before) for before, after in pairwise(solution.boards))
            assert solution.boards[:1] + solution.boards[-1:] in ((), (problem.tiles, problem.goal))
            if len(problem.tiles) <= 9:
                assert solution.distance == distances_to_goal(problem.with_tiles(problem.goal)).get(problem.tiles)
        elif (problem.walls.size if isinstance(problem, Grid) else max(problem.farmer, problem.cow)) <= 10_000:
            assert solution.distance == oracle.search(problem).distance
        if solution.distance is not None and not self.window.concealed:
            assert panel.headline.text().split()[0] == f"{solution.distance:,}"

    def undo_everything(self):
        if QApplication.mouseButtons():
            QTest.mouseRelease(self.window.windowHandle(), LEFT)
        for _ in range(2):  # a file that was still being read may open one more
            while dialogs := [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]:
                dialogs[-1].reject()
            self.window.opener.lane.drain()
        self.window.cancel_work()
        for kind, document in self.window.documents.items():
            while document.dragging or document.undo_stack.canUndo():
                document.undo()
            assert document.content == self.starts[kind]
