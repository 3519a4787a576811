"""Saving a board as a document or as text, and keeping a document in step with its file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.formats.base import AnyFormat
from bfsgui.formats.content import Content
from bfsgui.formats.document_file import SUFFIX
from bfsgui.messages import InputError, Message
from bfsgui.search.arrays import BATCH
from bfsgui.ui import widgets
from bfsgui.ui.document import Document
from bfsgui.ui.files.dialogs import ask_save
from bfsgui.ui.history import Provenance, Source, Version
from bfsgui.ui.storage.atomic import write_atomically
from bfsgui.ui.storage.documents import DiskChange, find_change, save_document
from bfsgui.ui.workers import INSTANT
from bfsgui.ui.workspace import Notice, Workspace, warning

type Then = Callable[[], object] | None

_SAVING = Message("Saving…")


class Saver(QObject):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._workspace, self._worker = window, workspace, workspace.saves
        self._conflict_notice: Notice | None = None

    def stem(self, document: Document) -> Path:
        """A file's likely folder and name, without the suffix."""
        source = document.source
        folder = source.path.parent if source.path else self._workspace.preferences.last_folder
        return folder / (Path(source.name).stem or document.kind.id)

    def save(self, document: Document, then: Then = None) -> None:
        """Save to the document's file. If something else has changed that, ask first."""
        if path := document.source.path:
            self._compare(
                document, partial(self._ask_which, document, then), partial(self.save_to, document, path, then)
            )
        else:
            self.save_as(document, then)

    def save_as(self, document: Document, then: Then = None) -> None:
        kinds = {SUFFIX: (tr("bfsgui document"), SUFFIX)}
        ask_save(
            self._window, tr("Save"), self.stem(document), kinds, lambda path, _: self.save_to(document, path, then)
        )

    def save_to(self, document: Document, path: Path, then: Then = None) -> None:
        version, path = document.version, path.resolve()

        def saved(digest: str) -> None:
            source = version.source
            source.name, source.path, source.digest, source.saved_revision = path.name, path, digest, version.revision
            self._workspace.preferences.remember(path)
            self._workspace.note_names()
            self._end_conflict()
            self._workspace.say(Message("Saved {name}.", name=path.name))
            if then:
                then()

        self._worker.submit(_SAVING, save_document(path, version.content), saved, wait=INSTANT)

    def _compare(self, document: Document, changed: Callable[[DiskChange], object], same: Then = None) -> None:
        """Compare a document's file with what was last read or written."""
        source, digest = document.source, document.source.digest

        def compared(change: DiskChange | None) -> None:
            if document not in self._workspace.documents or document.source is not source:
                return
            if source.digest != digest:  # a save of ours came between
                self._compare(document, changed, same)
            elif change and change.content != document.content:
                changed(change)
            else:
                if change:
                    source.digest, source.saved_revision = change.digest, document.version.revision
                    self._workspace.note_names()
                if same:
                    same()

        if source.path:
            job = find_change(self._workspace.registry, source.path, digest)
            self._worker.submit(Message("Reading…"), job, compared, wait=INSTANT)

    def follow_disk(self, document: Document) -> None:
        """Take up a change that something else made to a document's file or, if there are changes here too, ask."""

        def changed(change: DiskChange) -> None:
            name = document.source.name
            if not document.modified and change.content and document.can_show(change.content):
                self._reload(document, change)
                self._workspace.say(Message("{name} was changed elsewhere, and has been read again.", name=name))
            elif document.source.digest and document is self._workspace.document:
                answers = enumerate(self._answers(document, None, change))
                offers = [(name, partial(self._answer_afresh, document, index)) for index, (name, _) in answers]
                self._conflict_notice = Notice([warning(self._conflict(document))], offers)
                self._workspace.tell(self._conflict_notice)

        self._compare(document, changed)

    def _answer_afresh(self, document: Document, index: int) -> None:
        """The file may have changed again while the bar stood."""

        def changed(change: DiskChange) -> None:
            for _, answer in self._answers(document, None, change)[index : index + 1]:
                answer()

        self._compare(document, changed)

    def _end_conflict(self) -> None:
        if self._workspace.notice is self._conflict_notice:
            self._workspace.tell(None)

    @staticmethod
    def _conflict(document: Document) -> Message:
        return Message("{name} on disk is not what this board was opened from or saved as.", name=document.source.name)

    def _reload(self, document: Document, change: DiskChange, then: Then = None) -> None:
        assert change.content is not None
        source = document.source
        source.digest = change.digest
        self._end_conflict()
        document.load(
            Message("Open {name}", name=source.name), Version.fresh(change.content, source, Provenance.SUPPLIED)
        )
        if then:
            then()

    def _answers(
        self, document: Document, then: Then, change: DiskChange
    ) -> list[tuple[Message, Callable[[], object]]]:
        """The ways out of a conflict. Whichever board loses joins the earlier boards."""
        path = document.source.path

        def overwrite() -> None:
            if change.content:
                self._workspace.keeper.shelve(Version(change.content, Source()))
            if path:
                self.save_to(document, path, then)

        answers: list[tuple[Message, Callable[[], object]]] = [
            (Message("Save as…"), partial(self.save_as, document, then)),
            (Message("Replace the file"), overwrite),
        ]
        if change.content and document.can_show(change.content):
            answers.append((Message("Take the file's board"), partial(self._reload, document, change, then)))
        return answers

    def _ask_which(self, document: Document, then: Then, change: DiskChange) -> None:
        answers = {say(name): answer for name, answer in self._answers(document, then, change)}
        widgets.ask(self._window, say(self._conflict(document)), answers)

    def save_as_text(self, document: Document) -> None:
        content = document.content
        formats = sorted(document.kind.formats, key=lambda entry: entry is not content.format)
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
        reason = Message("{title} cannot hold all of this board.", title=chosen.title)
        try:
            adapted = content.adapted(chosen)
        except InputError:
            self._workspace.tell(Notice([warning(reason), *losses]))
        else:
            answers = {tr("Save what it can hold"): partial(self._write_text, adapted, path, chosen)}
            widgets.ask(self._window, "\n".join([say(reason), "", *map(say, losses)]), answers)

    def _write_text(self, content: Content, path: Path, chosen: AnyFormat) -> None:
        def saved(_: None) -> None:
            self._workspace.preferences.remember(path)
            self._workspace.say(Message("Saved {name}.", name=path.name))

        job = write_atomically(
            path, chosen.write(content.held_by(chosen)), len(content.cases) + 4 + content.cells // BATCH
        )
        self._worker.submit(_SAVING, job, saved, wait=INSTANT)

    def settle(self, document: Document | None, then: Callable[[], object], saved: Then = None) -> None:
        """Go on once the changes to a named file are given up, or saved: then with `saved`, if that is given."""
        if not (document and document.source.path and document.modified):
            then()
            return
        self.ask_to_save(document, saved or then, then)

    def ask_to_save(self, document: Document, saved: Callable[[], object], given_up: Callable[[], object]) -> None:
        answers: dict[str, Callable[[], object]] = {
            tr("Save"): partial(self.save, document, saved),
            tr("Don't save"): given_up,
        }
        self._workspace.show(document)
        name = document.source.name or self._workspace.title(document)
        widgets.ask(self._window, tr("Save the changes to {name}?", name=name), answers)

    def settle_all(self, documents: Sequence[Document], then: Callable[[], object]) -> None:
        if documents:
            self.settle(documents[0], partial(self.settle_all, documents[1:], then))
        else:
            then()

    def close_tab(self, document: Document) -> None:
        if self._workspace.closable(document):
            self.settle(document, partial(self._workspace.close, document))
