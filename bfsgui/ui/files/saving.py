"""Saving a board as a document or as text."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from bfsgui.drawing.language import say, tr
from bfsgui.formats.base import AnyFormat
from bfsgui.formats.content import Content
from bfsgui.formats.document_file import SUFFIX, write_document
from bfsgui.formats.registry import formats_for
from bfsgui.messages import InputError, Message
from bfsgui.problems.arrays import BATCH
from bfsgui.problems.grid.board import Grid
from bfsgui.ui import widgets
from bfsgui.ui.document import Document
from bfsgui.ui.files.atomic import write_atomically
from bfsgui.ui.files.dialogs import ask_save
from bfsgui.ui.lanes import INSTANT, Lane

if TYPE_CHECKING:
    from bfsgui.ui.window import Window

Then = Callable[[], object] | None


def _expected_chunks(content: Content) -> int:
    return len(content.cases) + 4 + (content.problem.walls.size // BATCH if isinstance(content.problem, Grid) else 0)


class Saver(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.lane = Lane(self, newest_wins=False)

    def stem(self, document: Document) -> Path:
        """A file's likely folder and name, without the suffix."""
        source = document.source
        folder = source.path.parent if source.path else self._window.preferences.last_folder
        return folder / (Path(source.name).stem or document.content.kind)

    def save(self, document: Document, then: Then = None) -> None:
        if document.source.path:
            self.save_to(document, document.source.path, then)
        else:
            self.save_as(document, then)

    def save_as(self, document: Document, then: Then = None) -> None:
        kinds = {SUFFIX: (tr("bfsgui document"), SUFFIX)}
        ask_save(
            self._window, tr("Save"), self.stem(document), kinds, lambda path, _: self.save_to(document, path, then)
        )

    def save_to(self, document: Document, path: Path, then: Then = None) -> None:
        version = document.version

        def saved(_: None) -> None:
            source = version.source
            source.name, source.path, source.saved_revision, source.example = path.name, path, version.revision, False
            source.displaced = None
            self._window.preferences.remember(path)
            self._window.session.note_change()
            self._window.show_title()
            if then:
                then()

        job = write_atomically(path, write_document(version.content), _expected_chunks(version.content))
        self.lane.submit(Message("Saving…"), job, saved, wait=INSTANT)

    def save_as_text(self, document: Document) -> None:
        content = document.content
        formats = sorted(formats_for(content.kind), key=lambda entry: entry is not content.format)
        kinds = {entry: (say(entry.title), entry.suffix) for entry in formats}
        ask_save(
            self._window,
            tr("Save as judge input or text"),
            self.stem(document),
            kinds,
            partial(self.write_text, content),
        )

    def write_text(self, content: Content, path: Path, chosen: AnyFormat) -> None:
        losses = content.losses(chosen)
        if len(content.cases) > 1 and not chosen.batch:
            losses = [*losses, Message("It holds one case, and not the whole batch.")]
        if not losses:
            self._write_text(content, path, chosen)
            return
        reasons = "\n".join([tr("{title} cannot hold all of this board.", title=chosen.title), "", *map(say, losses)])
        try:
            adapted = content.adapted(chosen)
        except InputError:
            self._window.notice.warn(reasons.replace("\n", " "))
        else:
            widgets.ask(
                self._window, reasons, {tr("Save what it can hold"): partial(self._write_text, adapted, path, chosen)}
            )

    def _write_text(self, content: Content, path: Path, chosen: AnyFormat) -> None:
        job = write_atomically(path, chosen.write(content.held_by(chosen)), _expected_chunks(content))
        self.lane.submit(Message("Saving…"), job, lambda _: self.report_saved(path, remember=True), wait=INSTANT)

    def report_saved(self, path: Path, remember: bool = False) -> None:
        if remember:
            self._window.preferences.remember(path)
        self._window.notice.tell(tr("Saved {name}.", name=path.name))

    def settle(self, document: Document, then: Callable[[], object]) -> None:
        """Go on once the changes to a named file are saved or given up."""
        if not (document.source.path and document.modified):
            then()
            return
        answers: dict[str, Callable[[], object]] = {
            tr("Save"): partial(self.save, document, then),
            tr("Don't save"): then,
        }
        widgets.ask(self._window, tr("Save the changes to {name}?", name=document.source.name), answers)
