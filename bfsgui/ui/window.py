"""The main window. It only composes widgets over a workspace, and builds them again when their look changes."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget

from bfsgui import kernels
from bfsgui.formats.registry import Registry
from bfsgui.messages import Message
from bfsgui.ui import widgets
from bfsgui.ui.closing import Closer
from bfsgui.ui.document import Document
from bfsgui.ui.files.opening import Opener
from bfsgui.ui.files.saving import Saver
from bfsgui.ui.lesson import Lesson
from bfsgui.ui.localisation import use_language
from bfsgui.ui.menus import Menus
from bfsgui.ui.notices import NoticeBar, Toast
from bfsgui.ui.sets.editing import SetEditor
from bfsgui.ui.sets.strip import Strip
from bfsgui.ui.status import Status
from bfsgui.ui.style import application, themed
from bfsgui.ui.tab import AnyTab
from bfsgui.ui.tab_bar import TabBar
from bfsgui.ui.workers import shut_down_workers
from bfsgui.ui.workspace import Notice, Workspace, warning
from bfsgui.ui.zooming import ZoomCanvas

if TYPE_CHECKING:
    from bfsgui.ui.check.dialog import CheckDialog
    from bfsgui.ui.presentation import Presentation

_TEXT_SIZE = 14
_other_windows: list[Window] = []  # nothing else holds them


class Window(QMainWindow):
    def __init__(self, registry: Registry, kept_in: Path | None = None) -> None:
        super().__init__()
        self.workspace = workspace = Workspace(self, registry, kept_in)
        self.saver = Saver(self, workspace)
        self.opener, self.lesson = Opener(self, workspace, self.saver), Lesson(workspace)
        self.set_editor = SetEditor(self, workspace)
        self.presentation: Presentation | None = None
        self._closer = Closer(self, workspace, self.saver)
        self.tabs: dict[Document, AnyTab] = {}
        self._check_dialog: CheckDialog | None = None
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 540)  # or a tab, before it is styled, would make the window grow
        self._build()
        workspace.show_changed.connect(self._show_tab)
        workspace.show_changed.connect(self._follow_disk, Qt.ConnectionType.QueuedConnection)
        workspace.tabs_changed.connect(self._drop_closed_tabs)
        workspace.board_changed.connect(self._show_title)
        workspace.notice_changed.connect(self._show_notice)
        workspace.presenting_changed.connect(self._present)
        workspace.show_changed.connect(self._present_the_shown)
        workspace.restyled.connect(self._rebuild)
        application().styleHints().colorSchemeChanged.connect(self._rebuild)
        self.opener.program_arrived.connect(self._take_program)
        self.opener.input_read.connect(self._show_output)
        if not self.restoreGeometry(workspace.preferences.geometry):
            room = self.screen().availableGeometry()
            self.resize(min(1280, room.width() - 16), min(800, room.height() - 48))
        self._greet()
        self._follow_disk()

    @property
    def tab(self) -> AnyTab:
        return self.tabs[self.workspace.document]

    def _greet(self) -> None:
        workspace, keeper = self.workspace, self.workspace.keeper
        if keeper.damaged:
            damage = Message("A kept board could not be read. It is in {name}.", name=keeper.damaged[0])
            workspace.tell_standing(Notice([warning(damage)]))
        elif keeper.others:
            offers = (
                (Message("Open them"), self._open_others),
                (Message("Move to Earlier boards"), keeper.shelve_others),
            )
            workspace.tell_standing(Notice([Message("Boards from another window were kept too.")], offers))
        elif kernels.uncompiled():
            workspace.tell(Notice([kernels.UNCOMPILED]))
        if not workspace.preferences.contains("tab"):
            workspace.preferences.setValue("tab", workspace.document.key)
            QTimer.singleShot(0, self.tab, self.tab.greet)
            offer = Notice(
                [Message("New to breadth-first search?")], [(Message("Start the lesson"), self.lesson.start)]
            )
            QTimer.singleShot(0, self, partial(workspace.toasted.emit, offer))

    def _open_others(self) -> None:
        for folder in self.workspace.keeper.others:
            other = Window(self.workspace.registry, folder)
            other.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            _other_windows.append(other)
            other.show()

    def _build(self) -> None:
        use_language(self.workspace.preferences.language)
        with themed(self, self.workspace.preferences.theme, _TEXT_SIZE):
            self._compose()

    def _compose(self) -> None:
        workspace, opener = self.workspace, self.opener
        self.menus = Menus(
            self, workspace, opener, self.saver, self.lesson, self.set_editor, lambda: self.tab, self.open_check
        )
        self.setMenuBar(self.menus)
        workers = opener.worker, opener.example_worker, workspace.saves, workspace.exports
        self.status = Status(self, workers, self.menus.zooms)
        self.setStatusBar(self.status)
        self.tab_bar, self._pages = TabBar(workspace, self.saver.close_tab), QStackedWidget()
        more = widgets.action_button(self.menus.more_problems, "more")
        views = map(widgets.action_button, self.menus.views.values())
        top = widgets.frame(widgets.row(self.tab_bar, more, None, *views, margins=(12, 0), spacing=4), "tabs")
        self.strip = Strip(workspace, self.set_editor, self.menus.set_entries, self.lesson.end)
        self.standing_bar = NoticeBar(partial(workspace.tell_standing, None))
        self.notice_bar = NoticeBar(partial(workspace.tell, None))
        desk = widgets.column(top, self.standing_bar, self.strip, self.notice_bar, self._pages, spacing=0)
        desk.setStretchFactor(self._pages, 1)
        self._desk = widgets.frame(desk)
        self._screens = widgets.column(self._desk)
        self.setCentralWidget(widgets.frame(self._screens))
        self.toast = Toast(self)
        workspace.toasted.connect(self.toast.present)
        workspace.tabs_changed.connect(self.toast.withdraw_offers)
        self.strip.refresh()
        self._show_tab()
        self._show_notice()

    def _rebuild(self) -> None:
        self.workspace.document.end_drag(Message("Edit"))
        self.toast.hide()
        self.toast.deleteLater()
        for document in list(self.tabs):
            self._drop_tab(document)
        for entry in self.menus.actions():
            self.menus.removeAction(entry)
        self._build()
        self.lesson.translate()
        self._present()
        if old := self._check_dialog:
            self._check_dialog, was_open = None, old.isVisible()
            old.hide()
            shut_down_workers(old)
            old.deleteLater()
            if was_open:
                self.open_check(self.workspace.check.page, follow=False)

    def _present(self) -> None:
        """Its keys are the only ones that work meanwhile, since a hidden menu bar has none."""
        presenting = self.workspace.presenting
        if old := self.presentation:
            shut_down_workers(old)
            old.stop()
            old.hide()
            old.deleteLater()
        from bfsgui.ui.presentation import Presentation

        self.presentation = Presentation(self.workspace) if presenting else None
        for part in self._desk, self.menus, self.status:
            part.setHidden(presenting)
        self.toast.hide()
        if self.isFullScreen() != presenting:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self.presentation:
            self._screens.addWidget(self.presentation)
            self.presentation.show()
        elif old and self.tab.side_view:
            self.tab.side_view.refresh()
        self._show_tab()

    def _present_the_shown(self) -> None:
        if self.presentation and self.presentation.document is not self.workspace.document:
            self._present()

    def _change_kind(self) -> None:
        """A set's tab is made again for each kind of board."""
        for document in [each for each, tab in self.tabs.items() if tab.kind is not each.kind]:
            self._drop_tab(document)
        self._show_tab()

    def _drop_tab(self, document: Document) -> None:
        tab = self.tabs.pop(document)
        tab.stop()
        shut_down_workers(tab)
        self._pages.removeWidget(tab)
        tab.deleteLater()

    def _drop_closed_tabs(self) -> None:
        for document in self.tabs.keys() - self.workspace.documents:
            self._drop_tab(document)
        self._show_title()

    def _add_tab(self, document: Document) -> None:
        """Make a tab when it is first shown, which keeps the launch short."""
        tab = self.tabs[document] = document.kind.family.part("editor").TAB(document)
        document.kind_changed.connect(self._change_kind, Qt.ConnectionType.UniqueConnection)
        tab.example_chosen.connect(self.opener.open_example)
        tab.said.connect(self.workspace.say)
        tab.panel.check_asked.connect(self.open_check)
        tab.view_changed.connect(self.workspace.show_changed)
        tab.hint_changed.connect(self._show_hint)
        tab.canvas.pointed.connect(self.status.set_pointed)
        tab.stem = partial(self.saver.stem, document)
        self._pages.addWidget(tab)
        tab.start()

    def _show_tab(self) -> None:
        workspace = self.workspace
        if workspace.document not in self.tabs:
            self._add_tab(workspace.document)
        self._pages.setCurrentWidget(self.tab)
        self.tab.conceal(workspace.concealed)
        self.tab.set_view(workspace.view)
        self.menus.follow_tab()
        self.status.zoom_buttons.setVisible(isinstance(self.tab.canvas, ZoomCanvas))
        self.status.set_pointed("")
        self._avoid_check_dialog()
        self._show_hint()
        self._show_title()
        (self.presentation or self.tab).setFocus()

    def _show_notice(self) -> None:
        self.standing_bar.present(self.workspace.standing_notice)
        self.notice_bar.present(self.workspace.notice)

    def _show_hint(self) -> None:
        self.status.set_hint((self.tab.side_view or self.tab).hint())

    def _show_title(self) -> None:
        document = self.workspace.document
        name, star = document.source.name, "*" if document.source.path and document.modified else ""
        self.setWindowTitle(f"{name}{star} – bfsgui".replace("[*]", "[*][*]") if name else "bfsgui")

    def _show_output(self) -> None:
        if self.workspace.document.content.format.needs_every_distance:  # then there may be no moves to show
            self.tab.panel.pages.setCurrentWidget(self.tab.panel.judge)

    def _follow_disk(self) -> None:
        self.saver.follow_disk(self.workspace.document)

    def open_check(self, page: int = 0, follow: bool = True) -> CheckDialog:
        """Show the Check dialog. With `follow`, it turns to the problem on show, if that has changed."""
        if follow:
            self.workspace.check.follow(self.workspace.judge_on_show())
        if self._check_dialog is None:
            from bfsgui.ui.check.dialog import CheckDialog  # the launch does not need it

            self._check_dialog = CheckDialog(
                self, self.workspace, self.opener, lambda: self.tab.panel.judge.copy_input_text()
            )
            self._check_dialog.stand_beside(self, self._pages.mapTo(self, QPoint()).y() or self.height() // 8)
            self._check_dialog.finished.connect(self._avoid_check_dialog)
        self._check_dialog.show_page(page)
        self._avoid_check_dialog()
        return self._check_dialog

    def _take_program(self, program: Path | str) -> None:
        self.workspace.check.take(program)
        self.open_check(follow=not (self._check_dialog and self._check_dialog.isVisible()))

    def _avoid_check_dialog(self) -> None:
        dialog = self._check_dialog
        self.tab.keep_clear(dialog.width() + 12 if dialog and dialog.isVisible() else 0)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._follow_disk()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.opener.offer(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if not self.presentation:
            self.opener.drop(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closer.may_close():
            event.ignore()
            return
        if not self.workspace.presenting:
            self.workspace.preferences.setValue("geometry", self.saveGeometry())
        self.workspace.preferences.sync()
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        shut_down_workers(self)
        self.workspace.clear_builds()
