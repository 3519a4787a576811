"""Keeps each window's boards on disk as they change, so that they survive closing, a crash or a kill.

A window has a folder, which it locks. A launch takes over the newest folder that nobody holds.
"""

import json
import shutil
import uuid
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from bfsgui.folders import state_folder
from bfsgui.formats.document_file import read_document, write_document
from bfsgui.formats.examples import EXAMPLES
from bfsgui.jobs import Job, finish
from bfsgui.messages import InputError, Message
from bfsgui.problems.kinds import Kind
from bfsgui.ui.document import Document
from bfsgui.ui.files.atomic import write_atomically
from bfsgui.ui.history import Source, Version
from bfsgui.ui.lanes import Lane

_DELAY_MS = 250
_DAMAGE = (OSError, ValueError, LookupError, TypeError, RecursionError, InputError)


def _try_lock(folder: Path) -> QLockFile | None:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # only a dead owner makes it stale, never its age
    return lock if lock.tryLock(0) else None


def _last_change(folder: Path) -> float:
    return max((file.stat().st_mtime for file in folder.glob("*.kept")), default=0)


def _has_own_work(folder: Path) -> bool:
    for file in folder.glob("*.kept"):
        with suppress(*_DAMAGE), file.open("rb") as stream:
            about = json.loads(stream.readline())
            if about["modified"] or not (about["path"] or about["example"]):
                return True
    return any(folder.glob("*.damaged"))


def _kept_folders() -> list[Path]:
    """Newest first."""
    try:
        return sorted((state_folder() / "windows").iterdir(), key=_last_change, reverse=True)
    except OSError:
        return []


def _lock_free(folders: list[Path]) -> list[tuple[Path, QLockFile]]:
    return [(folder, lock) for folder in folders if (lock := _try_lock(folder))]


def example_version(kind: Kind) -> Version:
    version = Version(finish(EXAMPLES[kind][0].make()), Source(example=True))
    version.source.saved_revision = version.revision
    return version


def _keep(file: Path, version: Version, about: dict[str, object]) -> Job[None]:
    with suppress(OSError):  # the write reports it
        file.parent.mkdir(parents=True, exist_ok=True)
    yield from write_atomically(file, chain([json.dumps(about).encode() + b"\n"], write_document(version.content)))


class Session(QObject):
    def __init__(self, parent: QObject, folder: Path | None = None) -> None:
        super().__init__(parent)
        self.lane = Lane(self, newest_wins=False)
        self.damaged: list[Path] = []
        self.others: list[Path] = []  # folders that other windows left, with work in them
        self._documents: dict[Kind, Document] = {}
        self._kept: dict[Kind, tuple[Version, dict[str, object]]] = {}
        free = _lock_free([folder] if folder else _kept_folders())
        self.folder = free[0][0] if free else state_folder() / "windows" / uuid.uuid4().hex
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = free[0][1] if free else _try_lock(self.folder)
        for other, other_lock in free[1:]:
            other_lock.unlock()
            if _has_own_work(other):
                self.others.append(other)
            else:
                shutil.rmtree(other, ignore_errors=True)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep_changes)

    def discard_others(self) -> None:
        for other, lock in _lock_free(self.others):
            lock.unlock()
            shutil.rmtree(other, ignore_errors=True)

    def _restore(self, kind: Kind) -> Version:
        file = self.folder / f"{kind}.kept"
        try:
            head, _, body = file.read_text(encoding="utf-8").partition("\n")
            about, content = json.loads(head), finish(read_document(body))
            if content.kind is not kind:
                raise ValueError(kind)
            source = Source(
                str(about["name"]), Path(about["path"]) if about["path"] else None, 0, bool(about["example"])
            )
            version = Version(content, source)
            source.saved_revision = 0 if about["modified"] else version.revision
        except (FileNotFoundError, NotADirectoryError):
            return example_version(kind)
        except _DAMAGE:
            with suppress(OSError):
                self.damaged.append(file.replace(file.with_suffix(f".{uuid.uuid4().hex[:8]}.damaged")))
            return example_version(kind)
        return version

    def open_document(self, owner: QObject, kind: Kind) -> Document:
        """The board as it was left, kept from now on."""
        document = self._documents[kind] = Document(owner, self._restore(kind))
        self._kept[kind] = document.version, self._about(document)
        document.changed.connect(self.note_change)
        return document

    @staticmethod
    def _about(document: Document) -> dict[str, object]:
        version = document.own_version
        source = version.source
        path = str(source.path) if source.path else None
        return {"name": source.name, "path": path, "example": source.example, "modified": version.modified}

    def note_change(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _keep_changes(self) -> None:
        if self.lane.runs:
            self._timer.start()
            return
        for kind, document in self._documents.items():
            state = document.own_version, self._about(document)
            if state[0] is not self._kept[kind][0] or state[1] != self._kept[kind][1]:
                job = _keep(self.folder / f"{kind}.kept", *state)
                self.lane.submit(Message("Saving…"), job, partial(self._note_kept, kind, state))

    def _note_kept(self, kind: Kind, state: tuple[Version, dict[str, object]], _: None) -> None:
        self._kept[kind] = state

    def flush(self) -> list[Document]:
        """Keep everything now. Gives the documents that could not be kept."""
        self.lane.drain()
        self._keep_changes()
        self.lane.drain()
        self._timer.stop()
        return [
            document for kind, document in self._documents.items() if document.own_version is not self._kept[kind][0]
        ]

    def release(self) -> None:
        self._timer.stop()
        if self._lock:
            self._lock.unlock()
