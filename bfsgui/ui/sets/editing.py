"""Adding, moving, describing and deleting the boards of a set."""

from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from bfsgui.drawing.language import tr
from bfsgui.drawing.wording import grain_names
from bfsgui.formats.content import MOST_PAGES, BoardPage, Content, PageView
from bfsgui.messages import InputError, Message
from bfsgui.ui import widgets
from bfsgui.ui.history import Source, Version
from bfsgui.ui.workspace import View, Workspace

_LONGEST_TEXT = 400


class PageDialog(widgets.Dialog):
    def __init__(self, parent: QWidget, page: BoardPage) -> None:
        super().__init__(parent, tr("Title and question"))
        self._page, form = page, QFormLayout()
        self.title, self.question, self.answer = (QLineEdit(text) for text in (page.title, page.question, page.answer))
        learn = (f"{tr('Learn')}: {grain}" for grain in grain_names().values())
        self.view = widgets.combo(tr("Opens in"), [tr("Solve"), *learn, tr("Try it")], list(PageView).index(page.view))
        names = tr("Title"), tr("Question"), tr("Answer"), tr("Opens in")
        for name, field in zip(names, (self.title, self.question, self.answer, self.view), strict=True):
            field.setAccessibleName(name)
            form.addRow(name, field)
            if isinstance(field, QLineEdit):
                field.setMaxLength(max(_LONGEST_TEXT, len(field.text())))
        self.title.selectAll()
        self.lay_out(form)
        self.setMinimumWidth(520)

    @property
    def page(self) -> BoardPage:
        title, question, answer = (field.text().strip() for field in (self.title, self.question, self.answer))
        return replace(
            self._page, title=title, question=question, answer=answer, view=list(PageView)[self.view.currentIndex()]
        )


class SetEditor(QObject):
    """Each change is one undo step of the set's document."""

    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace

    @property
    def _content(self) -> Content:
        return self._workspace.document.content

    def add(self) -> None:
        """Put a copy of the board on screen in the open set, with its view. With no set open, begin one."""
        workspace, target = self._workspace, self._workspace.open_set
        view = workspace.document.playhead.grain.name if workspace.view is View.LEARN else workspace.view.name
        page = BoardPage(self._content.board(self._content.page_number), view=PageView[view])
        if target is None:
            workspace.load(Message("Add a board"), Version(Content.of_set([page], 0), Source()), None)
            workspace.say(Message("This board begins a set. Ctrl+M adds another, from any tab."))
        elif len(pages := target.content.whole_pages()) == MOST_PAGES:
            workspace.complain(InputError(Message("A set holds at most {n} boards.", n=MOST_PAGES)))
        else:
            pages.insert(number := target.content.page_number + 1, page)
            workspace.show(target)
            target.change(Message("Add a board"), Content.of_set(pages, number))

    def turn(self, by: int) -> None:
        self._workspace.document.turn_to(self._content.page_number + by)

    def move(self, number: int, to: int) -> None:
        pages = self._content.whole_pages()
        if 0 <= to < len(pages) and to != number:
            pages.insert(to, pages.pop(number))
            self._workspace.document.change(Message("Move the board"), Content.of_set(pages, to))

    def shift(self, by: int) -> None:
        self.move(self._content.page_number, self._content.page_number + by)

    def delete(self) -> None:
        pages, number = self._content.whole_pages(), self._content.page_number
        if len(pages) > 1:
            del pages[number]
            self._workspace.document.replace_with(
                Message("Delete the board"), Content.of_set(pages, min(number, len(pages) - 1))
            )

    def describe(self) -> None:
        document, dialog = self._workspace.document, PageDialog(self._window, self._content.page)

        def accept() -> None:
            pages = tuple(dialog.page if page.board is None else page for page in document.content.pages)
            document.change(Message("Title and question"), replace(document.content, pages=pages))

        dialog.accepted.connect(accept)
        dialog.open()
