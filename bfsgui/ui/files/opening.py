"""Files, pastes and drops, each landing in its tab as one undo step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject
from PySide6.QtGui import QGuiApplication, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.formats.choosing import AmbiguousError
from bfsgui.formats.content import Content
from bfsgui.formats.document_file import SUFFIX
from bfsgui.formats.examples import Example
from bfsgui.formats.files import read_file
from bfsgui.formats.loading import is_picture, load, traced_content
from bfsgui.formats.registry import FORMATS
from bfsgui.jobs import Job, in_one_step
from bfsgui.messages import InputError, Message
from bfsgui.ui import widgets
from bfsgui.ui.files.dialogs import ReadingsDialog, ask_open
from bfsgui.ui.history import Source
from bfsgui.ui.lanes import INSTANT, Lane
from bfsgui.ui.style import application

if TYPE_CHECKING:
    from bfsgui.ui.window import Window


@dataclass(frozen=True)
class _Origin:
    """Where input came from, so that it can be read again in another format."""

    label: Message
    fetch: Callable[[], bytes]
    path: Path | None = None


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG", 85)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _is_source(text: str) -> bool:
    from bfsgui.checking.sources import looks_like_source  # the launch does not need it

    return looks_like_source(text)


def _read(origin: _Origin, format_id: str | None) -> Job[Content | bytes | Path]:
    """A picture whose reading is doubtful comes back as its bytes, and a program as its path."""
    from bfsgui.checking.sources import is_program

    data = yield from in_one_step(origin.fetch)
    if not is_picture(data):
        if origin.path and not format_id and is_program(origin.path, data):
            return origin.path
        job = load(data, format_id, origin.path)
        del data
        return (yield from job)
    from bfsgui.formats.picture import open_picture, trace  # Pillow costs start-up time

    tracing = yield from trace(open_picture(data))
    return data if tracing.doubt else traced_content(data, tracing)


class Opener(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.lane = Lane(self, newest_wins=False)
        self.example_lane = Lane(self)
        application().focusChanged.connect(self._watch_pastes)

    def _watch_pastes(self, old: QWidget | None, focused: QWidget | None) -> None:
        if focused and focused.window() is self._window:
            self.guard(focused)

    def guard(self, field: QWidget) -> None:
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A text field does not get to claim the paste of a program, so the window takes it."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and _is_source(QGuiApplication.clipboard().text())
        )

    def ask(self) -> None:
        ask_open(self._window, tr("Open"), self._window.preferences.last_folder, self.open_files, several=True)

    def open_files(self, paths: list[Path]) -> None:
        for path in paths:
            self._open(_Origin(Message("Open {name}", name=path.name), partial(read_file, path), path))

    @staticmethod
    def accepts(mime: QMimeData) -> bool:
        return mime.hasUrls() or mime.hasImage() or mime.hasText()

    def take(self, mime: QMimeData | None) -> None:
        """A paste or a drop. Spreadsheets offer a picture of their cells too, so text comes first."""
        if mime is None or not self.accepts(mime):
            self._window.notice.tell(tr("There is nothing to paste."))
        elif files := [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]:
            self.open_files(files)
        elif mime.hasImage() and (mime.hasUrls() or not mime.text().strip() or "://" in mime.text()[:12]):
            self._open(_Origin(Message("Paste"), partial(_png, QImage(mime.imageData()))))
        elif _is_source(mime.text()):
            self._window.check().program.take(mime.text())
        else:
            self._open(_Origin(Message("Paste"), partial(mime.text().encode, errors="replace")))

    def open_example(self, example: Example) -> None:
        def place(content: Content) -> None:
            self.place(example.title, content, Source(example=True))

        self.example_lane.submit(example.title, example.make(), place, wait=INSTANT)

    def _open(self, origin: _Origin, format_id: str | None = None) -> None:
        job = _read(origin, format_id)
        self.lane.submit(
            Message("Reading…"), job, partial(self._arrived, origin), partial(self._failed, origin), INSTANT
        )

    def _arrived(self, origin: _Origin, result: Content | bytes | Path) -> None:
        if isinstance(result, Path):
            self._window.check().program.take(result)
            return
        if isinstance(result, bytes):
            self._adjust(origin, result)
            return
        path = origin.path
        is_document = path is not None and path.suffix.lower() == SUFFIX
        source = Source(path.name if path else "", path.absolute() if path and is_document else None)
        if path:
            self._window.preferences.remember(path)
        self.place(origin.label, result, source, None if is_document else partial(self._say_format, origin, result))

    def _say_format(self, origin: _Origin, content: Content) -> None:
        notice, panel = self._window.notice, self._window.tab.panel
        if content.format.prints_every_distance:  # then there may be no moves to show
            panel.pages.setCurrentWidget(panel.judge)
        if backdrop := content.backdrop:
            notice.tell(
                tr("Read as a picture of a maze."), {tr("Adjust…"): partial(self._adjust, origin, backdrop.data)}
            )
        else:
            notice.tell(tr("Read as {title}.", title=content.format.title), menu=self._formats_menu(origin))

    def _formats_menu(self, origin: _Origin) -> QMenu:
        menu = widgets.menu(self._window, tr("Read as"))
        entries = (
            widgets.action(menu, say(entry.title), partial(self._open, origin, entry.id)) for entry in FORMATS.values()
        )
        return widgets.fill_menu(menu, entries)

    def _adjust(self, origin: _Origin, data: bytes) -> None:
        from bfsgui.ui.files.pictures import AdjustPicture

        AdjustPicture(self._window, data, partial(self._arrived, origin)).open()

    def _failed(self, origin: _Origin, error: InputError) -> None:
        if not isinstance(error, AmbiguousError):
            text = say(error.message)
            named = (
                tr("{name}: {cause}", name=origin.path.name, cause=text)
                if origin.path and origin.path.name not in text
                else text
            )
            self._window.notice.warn(named, self._formats_menu(origin) if error.cause is not error.message else None)
            return
        here = [reading for reading in error.readings if reading.kind is self._window.kind]
        shown = [reading for reading in here if reading.format is self._window.document.content.format]
        if len(shown or here) == 1:
            self._arrived(origin, (shown or here)[0])
        else:
            ReadingsDialog(self._window, error.readings, partial(self._arrived, origin)).open()

    def place(self, label: Message, content: Content, source: Source, then: Callable[[], object] | None = None) -> None:
        window, document = self._window, self._window.documents[content.kind]

        window.notice.dismiss()  # first, as that ends a lesson and brings back the board to be replaced

        def replace_board() -> None:
            document.load(label, content, source)
            window.show_kind(content.kind)
            if then:
                then()

        window.saver.settle(document, replace_board)
