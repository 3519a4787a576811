"""Works the real window at random, and checks what it shows."""

import ctypes
import gc
import random
import sys
from collections import deque
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import oracle
import plain
import psutil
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
from registered import EXERCISES, load

from bfsgui.checking.promises import outside_limits
from bfsgui.drawing.language import say
from bfsgui.formats.content import Content
from bfsgui.formats.document_file import write_document
from bfsgui.formats.exercises import Board
from bfsgui.jobs import finish
from bfsgui.messages import Message
from bfsgui.problems.puzzle.board import Puzzle
from bfsgui.problems.puzzle.databases import clear_cache
from bfsgui.problems.registry import REGISTRY
from bfsgui.ui.canvas import Canvas
from bfsgui.ui.history import Provenance
from bfsgui.ui.storage import earlier
from bfsgui.ui.storage.documents import digest_of

# Quitting ends the run, printing needs a printer, and a huge board or a rebuilt window takes a second each time.
NEVER, RARELY = ("Print", "打印", "Quit", "退出"), ("Huge", "超大", "10,000,000", "stored", "已保存的表")
KEYS = """Up Down Left Right Shift+Up Shift+Right Ctrl+Down Return Space Esc Backspace PgDown PgUp F2 F5 H G A
    P E L B F S T 0 + - 1 7 Ctrl+Z Ctrl+Y Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Alt+1 Alt+2 Alt+3 Tab Ctrl+. Ctrl+Tab Ctrl+W
    D Q W Ctrl+M Ctrl+PgUp Ctrl+PgDown Ctrl+Shift+PgUp"""
# The undo steps that leave a board recognisably the same. After any other, what the user made must have been kept.
HAND_EDITS = """Draw/Move a piece/Add a node/Join/Delete/Set people/Arrange/
    Draw walls/Erase walls/Fill/Change the start/Change the goal/Change the rules/Invert/Transpose/Edit/
Make it solvable/Move the farmer/Move the cow/Type a position/Slide a tile/Arrange the tiles/Swap two tiles/
Choose the problem/Type the input/Type a number/Resize a jug/Change the amount wanted/
Thin walls/Add a board/Move the board/Title and question"""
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
        "3 5 4",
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


def all_cases(content):
    return [page.board.cases for page in content.whole_pages()] or [content.cases]


def document_bytes(content):
    return b"".join(write_document(content))


class Monkey:
    def __init__(self, launch, seed, folder):
        self.launch, self.dice, self.folder = launch, random.Random(seed), folder
        self.picture = QImage.fromData(encoded(draw(carve(4, 5), 2, 8)))
        self.checked = None
        self.owed = deque(maxlen=150)  # the latest boards that the user made and something replaced: within the bound
        self.kills = 0
        self.start()

    def start(self):
        self.app = self.launch()
        self.window, self.starts, self.shown = self.app.window, {}, {}
        self.app.workspace.tabs_changed.connect(self.watch_tabs)
        self.watch_tabs()

    def watch_tabs(self):
        documents = self.app.workspace.documents
        for closed in self.starts.keys() - documents:
            self.owe(self.shown.pop(closed)[-1])
            del self.starts[closed]
        for document in set(documents) - self.starts.keys():
            self.starts[document], self.shown[document] = (
                all_cases(document.content),
                deque([document.version], maxlen=2),
            )
            self.watch(document, self.shown[document])

    def watch(self, document, shown):
        latest = document.version.revision

        def stepped():
            nonlocal latest
            if document.version.revision > latest:  # so neither undo nor redo
                if document.undo_stack.undoText() in {say(Message(edit.strip())) for edit in HAND_EDITS.split("/")}:
                    assert document.version.provenance is Provenance.MADE
                else:
                    self.owe(shown[0])
                latest = document.version.revision

        document.changed.connect(lambda: shown[-1] is document.version or shown.append(document.version))
        document.undo_stack.indexChanged.connect(lambda: document in self.starts and stepped())

    def owe(self, version):
        if version.provenance is Provenance.MADE and version.content.cells <= earlier.HUGE_CELLS:
            self.owed.append(digest_of(document_bytes(version.content)))

    def assert_nothing_is_lost(self):
        self.app.workspace.keeper.worker.drain()
        files = [*self.folder.glob("*.bfsgui"), *(entry.path for entry in earlier.entries())]
        on_screen = [document_bytes(document.content) for document in self.app.workspace.documents]
        assert set(self.owed) <= set(map(digest_of, [*on_screen, *map(Path.read_bytes, files)]))

    def memory(self):
        """Resident megabytes and live objects, with no large board or table to account for them."""
        for document in self.app.workspace.documents:
            if (
                document.content.pages
                or document.solution is None
                or max(document.solution.visited, document.content.cells) > 200_000
            ):
                document.load(Message("New"), self.app.workspace.first_example(document.kind))
            document.undo_stack.clear()
            self.starts[document] = all_cases(document.content)
        self.app.workspace.keeper.flush()
        self.checked = None
        clear_cache()
        gc.collect()
        if sys.platform == "linux":
            ctypes.CDLL(None).malloc_trim(0)
        return psutil.Process().memory_info().rss >> 20, len(gc.get_objects())

    def kill_and_relaunch(self):
        """Kill it at once, which may cost the last moment's edits but no replaced board, or a moment later."""
        self.put_everything_down()
        keeper = self.app.workspace.keeper
        keeper.worker.drain()
        if self.dice.random() < 0.5:
            self.app.wait_until_kept()
            for document in self.app.workspace.documents:
                self.owe(document.version)
        owed_on_screen, self.starts = self.owed.copy(), {}
        self.app.kill()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.start()
        self.assert_nothing_is_lost()
        on_screen = {digest_of(document_bytes(document.content)) for document in self.app.workspace.documents}
        self.owed = deque((digest for digest in owed_on_screen if digest not in on_screen), self.owed.maxlen)
        self.kills += 1

    def act(self):
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        if modal := QApplication.activeModalWidget():
            self.answer(modal)
        elif dialogs and self.dice.random() < 0.3:
            self.answer(self.dice.choice(dialogs))
        else:
            acts = {self.menu: 4, self.key: 6, self.mouse: 8, self.control: 5, self.wheel: 1, self.paste: 1}
            acts[self.exercise] = 0.3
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

    def exercise(self, window):
        workspace = self.app.workspace
        for document in workspace.documents[6:]:
            workspace.close(document)
        workspace.open_kind(REGISTRY.kind(self.dice.choice(list(EXERCISES))))

    def key(self, window):
        window.activateWindow()
        self.app.keys(self.dice.choice(KEYS.split()))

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
            case QAbstractButton() if not (
                hasattr(control, "menu") and control.menu()
            ) and not control.text().startswith(NEVER):
                control.click()

    def check(self):
        document, panel = self.app.document, self.window.tab.panel
        problem, solution = document.problem, document.solution
        if solution is None or solution is self.checked:
            return
        self.checked = solution
        assert solution.problem is problem
        if isinstance(problem, Board):
            content = Content((problem,), problem.rules)
            assert finish(load(document_bytes(content))) == content
            if solution.visited <= 2000 and outside_limits(content) is None:
                given = b"".join(problem.rules.write([problem])).decode()
                assert plain.accepts(problem.rules.id, given, b"".join(problem.rules.output(solution, 0)).decode())
            return
        if isinstance(problem, Puzzle):
            moves = oracle.puzzle_neighbours(problem)
            assert all(after in moves(before) for before, after in pairwise(solution.boards))
            assert solution.boards[:1] + solution.boards[-1:] in ((), (problem.tiles, problem.goal))
            if len(problem.tiles) <= 9:
                assert solution.distance == distances_to_goal(problem.with_tiles(problem.goal)).get(problem.tiles)
        elif solution.visited <= 10_000 and document.content.cells <= 10_000:
            assert solution.distance == oracle.search(problem).distance
        if solution.distance is not None and not (self.window.workspace.concealed or document.content.freehand):
            assert panel.headline.text().split()[0] == f"{solution.distance:,}", (
                panel.headline.text(),
                document.content,
            )

    def put_everything_down(self):
        if QApplication.mouseButtons():
            QTest.mouseRelease(self.window.windowHandle(), LEFT)
        for _ in range(2):  # a file that was still being read may open one more
            while dialogs := [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]:
                dialogs[-1].reject()
            self.window.opener.worker.drain()
            self.app.workspace.saves.drain()
        self.window.opener.example_worker.stop()
        self.app.workspace.saves.drain()
        for document in self.app.workspace.documents:
            document.editor.stop()

    def undo_everything(self):
        self.put_everything_down()
        self.window.tab.stop_work()
        for document in self.app.workspace.documents:
            while document.dragging or document.undo_stack.canUndo():
                document.undo()
            assert all_cases(document.content) == self.starts[document]
