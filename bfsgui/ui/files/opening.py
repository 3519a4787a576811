"""Files, pastes and drops, each landing in its tab as one undo step."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from bfsgui.drawing.language import tr
from bfsgui.formats.base import AnyFormat
from bfsgui.formats.content import Content
from bfsgui.formats.document_file import SUFFIX
from bfsgui.formats.examples import Example
from bfsgui.formats.files import read_file
from bfsgui.formats.reading import Hints, Notes
from bfsgui.formats.registry import Registry
from bfsgui.formats.text import TextError
from bfsgui.jobs import Job, in_one_step
from bfsgui.messages import InputError, Message, paragraph
from bfsgui.reading.choosing import AmbiguousError, Reading, UnknownProblemError
from bfsgui.reading.loading import is_picture, read_input
from bfsgui.ui.files.dialogs import ReadingsDialog, ask_open
from bfsgui.ui.files.saving import Saver, Then
from bfsgui.ui.history import Provenance, Source, Version
from bfsgui.ui.storage.documents import digest_of
from bfsgui.ui.storage.earlier import EarlierEntry
from bfsgui.ui.style import application
from bfsgui.ui.workers import INSTANT, Worker
from bfsgui.ui.workspace import Notice, Workspace, warning

_READ_AS = Message("Read as…")
_MOST_LINES = 5  # of a notice


@dataclass
class _Delivery:
    """Inputs that came together. None replaces another, and what is said of one does not wipe what was of another."""

    kinds: set[str] = field(default_factory=set)
    complaints: list[Message] = field(default_factory=list)


@dataclass(frozen=True)
class _Input:
    """Where input came from, so that it can be read again in another format."""

    label: Message
    fetch: Callable[[], bytes]
    path: Path | None = None
    delivery: _Delivery = field(default_factory=_Delivery)
    hints: Hints = field(default_factory=Hints)

    def again(self, hints: Hints) -> _Input:
        return replace(self, delivery=_Delivery(), hints=hints)


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG", 85)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _is_source(text: str) -> bool:
    from bfsgui.checking.sources import looks_like_source  # the launch does not need it

    return looks_like_source(text)


def _read(registry: Registry, given: _Input) -> Job[tuple[Reading, str | None] | Path]:
    """Read a board, with a document's digest. A program comes back as its path."""
    data = yield from in_one_step(given.fetch)
    from bfsgui.checking.sources import is_program

    if given.path and not (given.hints.format_id or is_picture(data)) and is_program(given.path, data):
        return given.path
    digest = digest_of(data) if given.path and given.path.suffix.lower() == SUFFIX and not is_picture(data) else None
    job = read_input(registry, data, given.hints, given.path)
    del data
    return (yield from job), digest


class Opener(QObject):
    program_arrived = Signal(object)  # its text or its path
    input_read = Signal()  # into the tab on show

    def __init__(self, window: QWidget, workspace: Workspace, saver: Saver) -> None:
        super().__init__(window)
        self._window, self._workspace, self._saver = window, workspace, saver
        self.worker = Worker(self, workspace.complain, newest_wins=False)
        self.example_worker = Worker(self, workspace.complain)
        application().focusChanged.connect(self._watch_pastes)

    def _watch_pastes(self, old: QWidget | None, focused: QWidget | None) -> None:
        if focused and focused.window() is self._window:
            self.guard(focused)

    def guard(self, field: QWidget) -> None:
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep a text field from claiming the paste of a program, so that the window takes it."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and _is_source(QGuiApplication.clipboard().text())
        )

    def ask(self) -> None:
        ask_open(self._window, tr("Open"), self._workspace.preferences.last_folder, self.open_files, several=True)

    def open_files(self, paths: list[Path]) -> None:
        delivery = _Delivery()
        for path in paths:
            self._open(_Input(Message("Open {name}", name=path.name), partial(read_file, path), path, delivery))

    @staticmethod
    def accepts(mime: QMimeData) -> bool:
        return mime.hasUrls() or mime.hasImage() or mime.hasText()

    def offer(self, event: QDragEnterEvent) -> None:
        if self.accepts(event.mimeData()):
            event.acceptProposedAction()

    def drop(self, event: QDropEvent) -> None:
        self.take(event.mimeData())
        event.acceptProposedAction()

    def take(self, mime: QMimeData | None) -> None:
        """Open a paste or a drop. Spreadsheets offer a picture of their cells too, so text comes first."""
        if mime is None or not self.accepts(mime):
            self._workspace.say(Message("There is nothing to paste."))
        elif files := [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]:
            self.open_files(files)
        elif mime.hasImage() and (mime.hasUrls() or not mime.text().strip() or "://" in mime.text()[:12]):
            self._open(_Input(Message("Paste"), partial(_png, QImage(mime.imageData()))))
        elif _is_source(mime.text()):
            self.program_arrived.emit(mime.text())
        else:
            self._open(_Input(Message("Paste"), partial(mime.text().encode, errors="replace")))

    def open_example(self, example: Example) -> None:
        def place(content: Content) -> None:
            self.place(example.title, Version.example(content))

        self.example_worker.submit(example.title, example.make(), place, wait=INSTANT)

    def new(self) -> None:
        content = self._workspace.first_example(self._workspace.document.kind).content
        blank = Version.example(content.with_problem(content.family.cleared(content.problem)))
        self.place(Message("New"), blank, beside=self._workspace.document.lent_as is not None)

    def reset_to_examples(self) -> None:
        """Put the first example in each kind's first tab, which can undo it, and close its other tabs."""
        workspace = self._workspace
        documents = [document for document in workspace.documents if not document.lent_as]

        def reset() -> None:
            firsts = {document.kind.id: document for document in reversed(documents) if not document.content.pages}
            for document in documents:
                if document is firsts.get(document.kind.id):
                    document.load(Message("Reset to examples"), workspace.first_example(document.kind))
                else:
                    workspace.close(document)
            workspace.note_names()

        self._saver.settle_all(documents, reset)

    def read_again(self) -> None:
        if again := self._workspace.document.source.read_again:
            again()
        else:
            self._workspace.say(Message("Paste or open a text first, and then choose how it is read."))

    def bring_back(self, entry: EarlierEntry) -> None:
        if entry.is_program:
            job = in_one_step(lambda: read_file(entry.path).decode(errors="replace"))
            self.worker.submit(Message("Reading…"), job, self.program_arrived.emit, wait=INSTANT)
        else:
            self._open(_Input(Message("Bring back an earlier board"), partial(read_file, entry.path)), quietly=True)

    def place(self, label: Message, version: Version, then: Then = None, beside: bool = False) -> None:
        """Load a board into the tab that has its file, or else into its kind's, or `beside` that in a new one."""
        workspace, path = self._workspace, version.source.path
        content = version.content
        alike = (each for each in workspace.documents if each.can_show(content))
        same_file = next((document for document in alike if path and document.source.path == path), None)
        into = same_file or (None if beside or content.pages else workspace.own_document(content.kind, or_set=not path))
        if into and into.content.pages and not same_file:
            into.replace_with(label, content)
            into.source.read_again = version.source.read_again
            workspace.tell(None)
            if then:
                then()
            return

        def load_it() -> None:
            workspace.load(label, version, into)
            if then:
                then()

        # Once its changes are saved, the tab has what the file has, and what was read before is stale.
        self._saver.settle(into, load_it, partial(workspace.show, same_file) if same_file else None)

    def _open(self, given: _Input, quietly: bool = False) -> None:
        def done(result: tuple[Reading, str | None] | Path) -> None:
            if isinstance(result, Path):
                self.program_arrived.emit(result)
            elif result[0].notes.doubts and (backdrop := result[0].content.backdrop):
                self._adjust(given, backdrop.data)
            elif result[0].notes.doubts:
                self._preview(given)
            else:
                self._arrived(given, *result, quietly=quietly)

        given = replace(given, hints=given.hints._replace(shown=self._workspace.document.content.format.id))
        job = _read(self._workspace.registry, given)
        self.worker.submit(Message("Reading…"), job, done, partial(self._failed, given), INSTANT)

    def _arrived(self, given: _Input, reading: Reading, digest: str | None = None, quietly: bool = False) -> None:
        content, path, kinds = reading.content, given.path, given.delivery.kinds
        source = Source(path.name if path else "", path.resolve() if path and digest else None, digest)
        again = given.again(given.hints._replace(format_id=content.format.id))
        if reading.account:
            source.read_again = partial(self._preview, again)
        elif content.backdrop and not digest:
            source.read_again = partial(self._adjust, again, content.backdrop.data)
        if path:
            self._workspace.preferences.remember(path)
        version = Version.fresh(content, source, Provenance.SUPPLIED if path else Provenance.MADE)
        beside = content.kind in kinds
        kinds.add(content.kind)
        notes = None if digest or quietly else reading.notes
        self.place(given.label, version, partial(self._announce, given, content, notes), beside)

    def _announce(self, given: _Input, content: Content, notes: Notes | None) -> None:
        """Say how an input was read, if that was chosen for the user."""
        complaints = given.delivery.complaints[:_MOST_LINES]
        if notes is None:
            self._workspace.tell(Notice(complaints) if complaints else None)
            return
        self.input_read.emit()
        if content.backdrop:
            said = paragraph([Message("Read as a picture of a maze."), *notes.assumed])
            offers = [(Message("Adjust…"), self.read_again)]
        else:
            said = paragraph([Message("Read as {title}.", title=content.format.title), *notes.assumed])
            offers = [(_READ_AS, self.read_again)] * bool(self._workspace.document.source.read_again)
        rivals = self._offers_of(given, map(self._workspace.registry.format, notes.rivals))
        self._workspace.tell(Notice([*complaints, said], [*rivals, *offers]))

    def _offers_of(self, given: _Input, formats: Iterable[AnyFormat]) -> list[tuple[Message, Callable[[], object]]]:
        return [
            (Message("Read as {title}", title=entry.title), partial(self._open, given.again(Hints(entry.id))))
            for entry in islice(formats, 1)  # there is no room for more, and the preview has them all
        ]

    def _preview(self, given: _Input) -> None:
        def accepted(reading: Reading, hints: Hints) -> None:
            self._arrived(replace(given, hints=hints), reading)

        from bfsgui.ui.files.preview import PreviewDialog  # the launch does not need it

        PreviewDialog(self._window, self._workspace.registry, given.fetch, given.path, given.hints, accepted).open()

    def _adjust(self, given: _Input, data: bytes) -> None:
        dialog = self._workspace.registry.picture_kind().family.part("editor.pictures").AdjustPicture
        dialog(self._window, data, lambda *read: self._arrived(given, Reading(*read))).open()

    def _failed(self, given: _Input, error: InputError) -> None:
        if isinstance(error, AmbiguousError):
            self._choose(given, error.readings)
            return
        message, complaints = error.message, given.delivery.complaints
        if given.path and given.path.name not in str(message):
            message = Message("{name}: {cause}", name=given.path.name, cause=message)
        complaints.append(warning(message))
        if len(complaints) > _MOST_LINES:
            more = len(complaints) - _MOST_LINES + 1
            complaints[_MOST_LINES - 1] = warning(Message("{n} more file(s) could not be read.", n=more))
        nearest = error.nearest if isinstance(error, UnknownProblemError) else []
        offers = self._offers_of(given, (reading.content.format for reading in nearest))
        if isinstance(error, TextError | UnknownProblemError):
            offers.append((_READ_AS, partial(self._preview, given.again(given.hints))))
        self._workspace.tell(Notice(complaints[:_MOST_LINES], offers))

    def _choose(self, given: _Input, readings: list[Reading]) -> None:
        """Take the reading that belongs to the tab on show, or else ask."""
        here = [reading for reading in readings if reading.content.kind == self._workspace.document.kind.id]
        if len(here) == 1:
            self._arrived(given, here[0])
        else:
            ReadingsDialog(self._window, readings, partial(self._arrived, given)).open()
