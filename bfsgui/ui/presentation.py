"""Presentation: the board, its queue and one sentence, on the whole screen. Nothing here edits."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from bfsgui.drawing.language import tr
from bfsgui.drawing.painter import painter_of
from bfsgui.drawing.slides import SearchSlide, Slides
from bfsgui.drawing.theme import Theme
from bfsgui.formats.content import PageView
from bfsgui.jobs import ignore
from bfsgui.messages import Message
from bfsgui.search.trace import Trace
from bfsgui.ui.canvas import Canvas
from bfsgui.ui.workers import INSTANT, Worker
from bfsgui.ui.workspace import View, Workspace

_Key = Qt.Key
_FORWARD = _Key.Key_Right, _Key.Key_Down, _Key.Key_PageDown, _Key.Key_Space, _Key.Key_Return, _Key.Key_Enter
_BACK = _Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp, _Key.Key_Backspace
_PLAIN_SIZE = 640, 450  # of a screen on which text has its usual size


class Presentation(Canvas):
    """Each board has its question, then the steps of its search if it has those, and then its answer."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Presentation mode"))
        self._workspace, self.document = workspace, workspace.document
        self._worker = Worker(self, ignore)  # a search that is too large to watch has no steps
        self._slides: Slides | None = None
        self._is_asking = workspace.view is not View.LEARN or not self.document.playhead.stop
        self.document.solved.connect(self._trace)
        self.document.page_turned.connect(self._begin_page)
        workspace.show_changed.connect(self._show)
        self._trace()

    def stop(self) -> None:
        for sender in self._workspace, self.document:
            sender.disconnect(self)

    def _begin_page(self) -> None:
        self._is_asking = True
        self._trace()

    def _trace(self) -> None:
        document, self._slides = self.document, None
        self._worker.stop()
        is_stepped = not document.content.pages or document.content.page.view not in (PageView.SOLVE, PageView.TRY)
        if document.solution and is_stepped and not document.content.freehand:
            self._worker.submit(
                Message("Searching…"), document.kind.family.trace(document.solution), self._take, wait=INSTANT
            )
        self._show()

    def _take(self, trace: Trace[Any]) -> None:
        self._slides = Slides(self.document.content, trace, self.document.playhead.grain)
        self._show()

    def _show(self) -> None:
        self.setAccessibleDescription(self.slide.sentence)
        self.update()

    @property
    def slide(self) -> SearchSlide:
        content, solution, hidden = self.document.content, self.document.solution, self._workspace.concealed
        board_painter, page = painter_of(content.family).for_content(content), content.page
        if self._slides and not self._is_asking:
            stop = min(self.document.playhead.stop, self._slides.last)
            slide = replace(self._slides, concealed=hidden).slide(stop)
            said = page.question if hidden else page.answer
            return replace(slide, sentence=said or slide.sentence) if stop == self._slides.last else slide
        bare = board_painter.scene(content.problem)
        if hidden or solution is None:
            return SearchSlide(content, bare, page.question or page.title or board_painter.question(content.problem))
        return SearchSlide(content, bare, page.answer or board_painter.title(solution), solution=solution)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        zoom = max(1.0, min(self.width() / _PLAIN_SIZE[0], self.height() / _PLAIN_SIZE[1]))
        self.slide.paint_in(painter, self.area, theme, zoom)

    def _step(self, by: int) -> None:
        workspace, document, slides = self._workspace, self.document, self._slides
        stop = min(document.playhead.stop, slides.last) + by if slides else 0
        while slides and slides.is_idle(stop):
            stop += by
        if by < 0 and not workspace.concealed:
            workspace.conceal(True)
        elif slides and self._is_asking and by > 0 and workspace.concealed:
            self._is_asking, document.playhead.stop = False, 0
        elif slides and not self._is_asking and stop <= slides.last:
            self._is_asking, document.playhead.stop = stop < 0, max(0, stop)
        elif by > 0 and workspace.concealed:
            workspace.conceal(self._worker.tasks != [] or document.solution is None)
        else:
            document.turn_to(document.content.page_number + by)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_FORWARD, *_BACK):
            self._step(1 if event.key() in _FORWARD else -1)
        elif event.key() == _Key.Key_H:
            self._workspace.conceal(not self._workspace.concealed)
        elif event.key() in (_Key.Key_Escape, _Key.Key_F11):
            self._workspace.toggle_presenting()
