"""The main window. It owns the documents; the widgets over them are rebuilt when the language changes."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget, QTabBar

from bfsgui import kernels
from bfsgui.drawing.language import say, tr
from bfsgui.messages import InputError, Message
from bfsgui.problems.kinds import KIND_NAMES, Kind
from bfsgui.ui import widgets
from bfsgui.ui.canvas import ZoomCanvas
from bfsgui.ui.document import Document
from bfsgui.ui.files.opening import Opener
from bfsgui.ui.files.saving import Saver
from bfsgui.ui.files.session import Session, example_version
from bfsgui.ui.grid.tab import GridTab
from bfsgui.ui.lanes import Lane, shut_down_lanes
from bfsgui.ui.lesson import Lesson
from bfsgui.ui.localisation import use_language
from bfsgui.ui.menus import Menus
from bfsgui.ui.notices import Notice
from bfsgui.ui.preferences import Preferences
from bfsgui.ui.status import Status
from bfsgui.ui.style import application, apply_theme
from bfsgui.ui.tab import Tab, View

if TYPE_CHECKING:
    from bfsgui.ui.check.dialog import CheckDialog

_TEXT_SIZE, _PRESENTING_TEXT_SIZE = 14, 20
_other_windows: list["Window"] = []  # nothing else holds them


def _make_tab(document: Document) -> Tab[Any, Any]:
    """Tabs load when first shown, which keeps the launch short."""
    if document.content.kind is Kind.COW:
        from bfsgui.ui.cow.tab import CowTab

        return CowTab(document)
    if document.content.kind is Kind.PUZZLE:
        from bfsgui.ui.puzzle.tab import PuzzleTab

        return PuzzleTab(document)
    return GridTab(document)


class Window(QMainWindow):
    def __init__(self, kept_in: Path | None = None) -> None:
        super().__init__()
        self.preferences = Preferences(self)
        self.session = Session(self, kept_in)
        self.documents = {kind: self.session.open_document(self, kind) for kind in Kind}
        self.opener, self.saver = Opener(self), Saver(self)
        self.lesson = Lesson(self)
        self.kind = Kind(self.preferences.choice("tab", Kind.MAZE, *Kind))
        self.view = View.SOLVE
        self.concealed = self.presenting = False
        self.export_lane = Lane(self, newest_wins=False)
        self.tabs: dict[Kind, Tab[Any, Any]] = {}
        self._checker: CheckDialog | None = None
        self._given_up: list[Document] = []
        self._warned_unkept = False
        self._lanes = [self.opener.lane, self.opener.example_lane, self.saver.lane, self.export_lane]
        for document in self.documents.values():
            document.changed.connect(self.show_title)
            document.solver.failed.connect(self._complain)
            self._lanes.append(document.editor)
        for lane in self._lanes:
            lane.failed.connect(self._complain)
        self.session.lane.failed.connect(self._warn_unkept)
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 540)  # or a tab, before it is styled, would make the window grow
        application().styleHints().colorSchemeChanged.connect(self.rebuild)
        self._build()
        if not self.restoreGeometry(self.preferences.geometry):
            room = self.screen().availableGeometry()
            self.resize(min(1280, room.width() - 16), min(800, room.height() - 48))
        self._greet()

    def _greet(self) -> None:
        if self.session.damaged:
            self.notice.warn(tr("A kept board could not be read. It is in {name}.", name=self.session.damaged[0]))
        elif self.session.others:
            offers = {tr("Open them"): self._open_others, tr("Discard them"): self.session.discard_others}
            self.notice.tell(tr("Boards from another window were kept too."), offers)
        elif kernels.uncompiled():
            self.notice.tell(say(kernels.UNCOMPILED))
        if not self.preferences.contains("tab") and isinstance(self.tab, GridTab):
            self.preferences.setValue("tab", str(self.kind))
            QTimer.singleShot(0, self.tab.canvas.play_opening)

    def _open_others(self) -> None:
        for folder in self.session.others:
            other = Window(folder)
            other.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            _other_windows.append(other)
            other.show()

    @property
    def document(self) -> Document:
        return self.documents[self.kind]

    @property
    def tab(self) -> Tab[Any, Any]:
        return self.tabs[self.kind]

    def _build(self) -> None:
        use_language(self.preferences.language)
        apply_theme(self.preferences.theme, _PRESENTING_TEXT_SIZE if self.presenting else _TEXT_SIZE)
        self.tabs = {}
        self.menus = Menus(self)
        self.setMenuBar(self.menus)
        self.status = Status(self, self._lanes, self.menus.zooms)
        self.setStatusBar(self.status)
        self.tab_bar = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tab_bar.setProperty("role", "main")
        self.tab_bar.setAccessibleName(tr("Problem"))
        self.tab_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for kind in Kind:
            self.tab_bar.addTab(say(KIND_NAMES[kind]))
        self.tab_bar.currentChanged.connect(lambda index: self.show_kind(list(Kind)[index]))
        self.notice, self._pages = Notice(self), QStackedWidget()
        views = map(widgets.action_button, self.menus.views.values())
        top = widgets.frame(widgets.row(self.tab_bar, None, *views, margins=(12, 0), spacing=4), "tabs")
        self.setCentralWidget(widgets.frame(widgets.column(top, self.notice, self._pages, spacing=0)))
        self.show_kind(self.kind)

    def rebuild(self) -> None:
        for document in self.documents.values():
            document.end_drag(Message("Edit"))
        old = self.takeCentralWidget()
        assert old is not None
        shut_down_lanes(old)
        for tab in self.tabs.values():
            tab.stop()
        old.deleteLater()
        for entry in self.menus.actions():
            self.menus.removeAction(entry)
        self._build()
        self.lesson.tell()
        self._checker = self._checker and self._checker.renewed()
        self.avoid_checker()

    def check(self, page: int = 0) -> "CheckDialog":
        from bfsgui.ui.check.dialog import CheckDialog  # the launch does not need it

        self._checker = self._checker or CheckDialog(self)
        self._checker.show_page(page)
        return self._checker

    def prefer(self, key: str, value: str) -> None:
        self.preferences.setValue(key, value)
        self.rebuild()

    def show_kind(self, kind: Kind) -> None:
        if kind is not self.kind:
            self.document.end_drag(Message("Edit"))
            self.notice.dismiss()
            self.preferences.setValue("tab", str(kind))
        self.kind = kind
        if kind not in self.tabs:
            tab = self.tabs[kind] = _make_tab(self.document)
            tab.example_chosen.connect(self.opener.open_example)
            tab.failed.connect(self._complain)
            tab.said.connect(self.notice.tell)
            tab.panel.check_asked.connect(self.check)
            tab.hint_changed.connect(self._show_hint)
            tab.board.pointed.connect(self.status.set_pointed)
            tab.stem = partial(self.saver.stem, self.document)
            self._pages.addWidget(tab)
            tab.start()
            tab.conceal(self.concealed)
        self.tab_bar.blockSignals(True)
        self.tab_bar.setCurrentIndex(list(Kind).index(kind))
        self.tab_bar.blockSignals(False)
        self._pages.setCurrentWidget(self.tab)
        self.tab.toolbar.setHidden(self.presenting)
        self.tab.set_view(self.view)
        self.avoid_checker()
        self.menus.follow_tab()
        self.status.zoom_buttons.setVisible(isinstance(self.tab.board, ZoomCanvas))
        self.status.set_pointed("")
        self._show_hint()
        self.show_title()
        self.tab.setFocus()

    def avoid_checker(self) -> None:
        self.tab.keep_clear(self._checker.width() + 12 if self._checker and self._checker.isVisible() else 0)

    def set_view(self, view: View) -> None:
        self.view = view
        self.menus.views[view].setChecked(True)
        self.show_kind(self.kind)

    def toggle_presenting(self) -> None:
        self.presenting = self.concealed = not self.presenting
        self.rebuild()
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self.presenting and self.lesson.index is None:
            self.notice.tell(tr("H shows the answer, Page Down steps, and F11 leaves."))

    def _show_hint(self) -> None:
        self.status.set_hint((self.tab.guest or self.tab).hint())

    def show_title(self) -> None:
        source = self.document.source
        star = "*" if source.path and self.document.modified else ""
        self.setWindowTitle(f"{source.name}{star} – bfsgui".replace("[*]", "[*][*]") if source.name else "bfsgui")

    def conceal(self, concealed: bool) -> None:
        self.concealed = concealed
        self.menus.conceal.setChecked(concealed)
        for tab in self.tabs.values():
            tab.conceal(concealed)
        self.lesson.tell()

    def cancel_work(self) -> None:
        for lane in *self._lanes, self.document.solver, *self.tab.findChildren(Lane):
            lane.cancel()

    def _complain(self, error: InputError) -> None:
        self.notice.warn(say(error.message))

    def _warn_unkept(self, error: InputError) -> None:
        if not self._warned_unkept:
            self._warned_unkept = True
            self.notice.warn(
                tr("Boards cannot be kept for next time, so save what you need. {cause}", cause=error.message)
            )

    def reset_to_examples(self, kinds: tuple[Kind, ...] = tuple(Kind)) -> None:
        """Each tab can undo it."""
        if kinds:
            document, version = self.documents[kinds[0]], example_version(kinds[0])

            def reset() -> None:
                document.load(Message("Reset to examples"), version.content, version.source)
                self.reset_to_examples(kinds[1:])

            self.saver.settle(document, reset)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.opener.accepts(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.take(event.mimeData())
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.notice.dismiss()  # which ends a lesson
        self.saver.lane.drain()
        self.export_lane.drain()
        unkept = self.session.flush()
        given_up, self._given_up = self._given_up, []
        for document in self.documents.values():
            if document.modified and (document.source.path or document in unkept) and document not in given_up:
                event.ignore()
                self._ask_before_closing(document, given_up)
                return
        for document in given_up:
            # The changes stay as an unnamed board, and the file is not asked about again.
            document.source.name, document.source.path = "", None
        self.session.flush()
        self.session.release()
        if not self.presenting:
            self.preferences.setValue("geometry", self.saveGeometry())
        self.preferences.sync()
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        shut_down_lanes(self)

    def _ask_before_closing(self, document: Document, given_up: list[Document]) -> None:
        def go_on(*also: Document) -> None:
            self._given_up = [*given_up, *also]
            QTimer.singleShot(0, self.close)

        self.show_kind(document.content.kind)
        name = document.source.name or say(KIND_NAMES[document.content.kind])
        answers = {tr("Save"): partial(self.saver.save, document, go_on), tr("Don't save"): partial(go_on, document)}
        widgets.ask(self, tr("Save the changes to {name}?", name=name), answers)
