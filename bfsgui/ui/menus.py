"""The menu bar. Every action of the window is in it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from bfsgui.drawing.language import say, tr
from bfsgui.problems.kinds import KIND_NAMES, Kind
from bfsgui.ui import widgets
from bfsgui.ui.canvas import ZoomCanvas
from bfsgui.ui.localisation import resolve
from bfsgui.ui.tab import View

if TYPE_CHECKING:
    from bfsgui.ui.files.exporting import Exporter
    from bfsgui.ui.window import Window

_Key = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self._recent = widgets.menu(self, tr("Recent files"))
        self._recent.aboutToShow.connect(self._list_recent)
        self._board, self._search = widgets.menu(self, tr("&Board")), widgets.menu(self, tr("&Search"))
        self._step_in = widgets.action(self, tr("Step forward"), lambda: window.set_view(View.LEARN), "PgDown")
        self._search_controls = [
            widgets.action(self, tr("Search again"), lambda: window.document.solve()),
            widgets.action(self, tr("Stop"), window.cancel_work, "Ctrl+."),
        ]
        for menu in (
            self._file_menu(),
            self._edit_menu(),
            self._view_menu(),
            self._board,
            self._search,
            *self._last_menus(),
        ):
            self.addMenu(menu)

    def _file_menu(self) -> QMenu:
        window, saver, action = self._window, self._window.saver, partial(widgets.action, self)
        return widgets.menu(
            self,
            tr("&File"),
            [
                action(tr("Open…"), window.opener.ask, _Key.Open),
                self._recent,
                None,
                action(tr("Save"), lambda: saver.save(window.document), _Key.Save),
                action(tr("Save as…"), lambda: saver.save_as(window.document), "Ctrl+Shift+S"),
                action(tr("Save as judge input or text…"), lambda: saver.save_as_text(window.document)),
                None,
                action(tr("Export the answer…"), lambda: self._exporter(solved=True).ask(), "Ctrl+E"),
                action(tr("Export a worksheet…"), lambda: self._exporter(solved=False).ask()),
                action(tr("Print the answer…"), lambda: self._exporter(solved=True).print(), _Key.Print),
                action(tr("Print a worksheet…"), lambda: self._exporter(solved=False).print()),
                None,
                action(tr("Reset to examples"), window.reset_to_examples),
                action(tr("Quit"), window.close, "Ctrl+Q"),
            ],
        )

    def _edit_menu(self) -> QMenu:
        window, action = self._window, partial(widgets.action, self)
        self.undo = action(tr("Undo"), lambda: window.tab.undo(), "Ctrl+Z")
        self.redo = action(tr("Redo"), lambda: window.document.redo(), "Ctrl+Y; Ctrl+Shift+Z")
        menu = widgets.menu(
            self,
            tr("&Edit"),
            [
                self.undo,
                self.redo,
                None,
                action(tr("Paste"), lambda: window.opener.take(QGuiApplication.clipboard().mimeData()), _Key.Paste),
                action(tr("Copy as a picture"), lambda: self._exporter(not window.concealed).copy(), "Ctrl+Shift+C"),
                action(tr("Copy moves"), lambda: window.tab.copy_moves()),
                action(tr("Copy the judge's input"), lambda: window.tab.panel.judge.copy_input_text()),
                action(tr("Copy the judge's output"), lambda: window.tab.panel.judge.copy_output_text()),
            ],
        )
        menu.aboutToShow.connect(self._name_undo_steps)
        menu.aboutToHide.connect(self._free_undo_keys)
        return menu

    def _view_menu(self) -> QMenu:
        window, action = self._window, partial(widgets.action, self)
        tabs = [
            action(say(KIND_NAMES[kind]), partial(window.show_kind, kind), f"Ctrl+{n}")
            for n, kind in enumerate(Kind, 1)
        ]
        views = {View.SOLVE: tr("Solve"), View.LEARN: tr("Learn"), View.TRY: tr("Try it")}
        self.views = widgets.choices(self, views, window.set_view, window.view)
        for number, entry in enumerate(self.views.values(), 1):
            entry.setShortcut(f"Alt+{number}")
        self._presenting = action(tr("Presentation mode"), window.toggle_presenting, "F11", window.presenting)
        self.zooms = [
            action(tr("Zoom out"), partial(self._zoom, 1 / 1.4), "Ctrl+-; -"),
            action(tr("Zoom in"), partial(self._zoom, 1.4), "Ctrl++; Ctrl+=; +; ="),
            action(tr("Fit"), partial(self._zoom, None), "Ctrl+0; 0"),
        ]
        self.zooms[0].setIconText("−")
        self.zooms[1].setIconText("+")
        themes = {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        languages = {"system": tr("As the system"), "en": "English", "zh_CN": "简体中文"}
        self.themes = widgets.choices(self, themes, partial(window.prefer, "theme"), window.preferences.theme)
        self.languages = widgets.choices(
            self, languages, partial(window.prefer, "language"), window.preferences.language
        )
        self.conceal = action(
            tr("Hide the answer"), lambda: window.conceal(not window.concealed), "H", window.concealed
        )
        return widgets.menu(
            self,
            tr("&View"),
            [
                *tabs,
                None,
                *self.views.values(),
                None,
                *self.zooms,
                None,
                self.conceal,
                self._presenting,
                None,
                widgets.menu(self, tr("Theme"), self.themes.values()),
                widgets.menu(self, "Language / 语言", self.languages.values()),
            ],
        )

    def _last_menus(self) -> list[QMenu]:
        action = partial(widgets.action, self)
        entries = [
            action(tr("What is BFS"), partial(self._help, "bfs")),
            action(tr("About this problem"), lambda: self._help(self._window.kind), "F1"),
            action(tr("Mouse and keys"), partial(self._help, "keys")),
            None,
            action(tr("Start the lesson"), partial(self._window.lesson.ask, 0)),
            None,
            action(tr("About bfsgui"), self._about),
        ]
        checks = [
            action(tr("Test a program…"), partial(self._window.check, 0), "F9"),
            action(tr("Judge an output…"), partial(self._window.check, 1), "Ctrl+J"),
            action(tr("Tests for a class…"), partial(self._window.check, 2)),
        ]
        return [widgets.menu(self, tr("&Check"), checks), widgets.menu(self, tr("&Help"), entries)]

    def _help(self, page: str) -> None:
        from bfsgui.ui.help import show_help  # the launch does not need it

        show_help(self._window, resolve(self._window.preferences.language), page)

    def _about(self) -> None:
        from bfsgui.ui.help import show_about

        show_about(self._window)

    def _exporter(self, solved: bool) -> "Exporter":
        from bfsgui.ui.files.exporting import Exporter  # Pillow and printing cost start-up time

        return Exporter(self._window, solved)

    def _zoom(self, factor: float | None) -> None:
        board = self._window.tab.board
        if isinstance(board, ZoomCanvas):
            board.zoom(factor) if factor else board.fit()

    def _name_undo_steps(self) -> None:
        stack = self._window.document.undo_stack
        self.undo.setText(
            tr("Undo: {step}", step=stack.undoText().replace("&", "&&")) if stack.canUndo() else tr("Undo")
        )
        self.redo.setText(
            tr("Redo: {step}", step=stack.redoText().replace("&", "&&")) if stack.canRedo() else tr("Redo")
        )
        self.undo.setEnabled(stack.canUndo() or self._window.document.dragging)
        self.redo.setEnabled(stack.canRedo())

    def _free_undo_keys(self) -> None:
        self.undo.setEnabled(True)
        self.redo.setEnabled(True)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._window.preferences.recent:
            opens = partial(self._window.opener.open_files, [path])
            self._recent.addAction(widgets.action(self._recent, str(path).replace("&", "&&"), opens))
        if self._recent.isEmpty():
            self._recent.addAction(tr("None yet")).setEnabled(False)

    def follow_tab(self) -> None:
        """Only the actions of the tab on screen are in the menus, so only their keys work."""
        tab = self._window.tab
        for menu in self._board, self._search:
            for entry in menu.actions():
                menu.removeAction(entry)
                if entry.isSeparator():
                    entry.deleteLater()
        entries = tab.guest.entries if tab.guest else tab.search_entries()
        if self._window.presenting and not tab.guest and not tab.below:
            entries = [self._step_in, *entries]
        widgets.fill_menu(self._board, tab.board_entries())
        widgets.fill_menu(self._search, [*entries, None, *self._search_controls])
        for entry in self.zooms:
            entry.setEnabled(isinstance(tab.board, ZoomCanvas))
