"""Keeps a window's work on disk as it changes, so that it survives closing, a crash or a kill."""

import shutil
import uuid
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bfsgui.folders import state_folder
from bfsgui.formats.registry import Registry
from bfsgui.jobs import Job, ignore
from bfsgui.messages import Message
from bfsgui.ui.history import Provenance, Version
from bfsgui.ui.storage import earlier, kept
from bfsgui.ui.storage.atomic import write_atomically
from bfsgui.ui.workers import INSTANT, Worker

_DELAY_MS = 250
_SHORTEST_PROGRAM = 8  # characters; less is the start of some typing
type _State = tuple[int, int, int, dict[str, object]]  # what tells one kept version from another


def _state(version: Version) -> _State:
    return version.revision, version.content.page_number, version.content.current, kept.header_of(version)


class Keeper(QObject):
    """Writes the boards that `wanted` gives, by their keys, and the pasted program.

    One worker does all the writing, and it shelves what was replaced before it overwrites anything.
    """

    failed = Signal(object)

    def __init__(
        self, parent: QObject, registry: Registry, wanted: Callable[[], dict[str, Version]], folder: Path | None = None
    ) -> None:
        super().__init__(parent)
        self._registry, self._wanted = registry, wanted
        self.worker = Worker(self, self.failed.emit, newest_wins=False)
        self.damaged: list[Path] = []
        self.others: list[Path] = []  # folders that other windows left, with work in them
        self.unshelved: deque[Version | str] = deque()
        self._kept: dict[str, _State] = {}
        self._take_folder([folder] if folder else kept.kept_folders())
        self.program = self._kept_program = kept.read_program(self.folder)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep_changes)

    def _take_folder(self, folders: list[Path]) -> None:
        free = [(folder, lock) for folder in folders if (lock := kept.try_lock(folder))]
        self.folder = free[0][0] if free else state_folder() / "windows" / uuid.uuid4().hex
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = free[0][1] if free else kept.try_lock(self.folder)
        for other, lock in free[1:]:
            lock.unlock()
            if kept.has_work(other):
                self.others.append(other)
            else:
                shutil.rmtree(other, ignore_errors=True)

    def restore(self) -> dict[str, Version]:
        """The boards as they were left, by their keys. A damaged one is set aside."""
        versions = {}
        for file in sorted(self.folder.glob("*.kept")):
            try:
                versions[file.stem] = kept.read_kept(self._registry, file)
                self._kept[file.stem] = _state(versions[file.stem])
            except kept.DAMAGE:
                with suppress(OSError):
                    self.damaged.append(file.replace(file.with_suffix(f".{uuid.uuid4().hex[:8]}.damaged")))
        return versions

    def shelve(self, replaced: Version | str) -> None:
        """Put a board or a program among the earlier boards, unless it is an untouched example."""
        if replaced.strip() if isinstance(replaced, str) else replaced.provenance is not Provenance.EXAMPLE:
            self.unshelved.append(replaced)
            self.worker.submit(Message("Saving…"), self._shelve_all(), ignore, wait=INSTANT)

    def _shelve_all(self) -> Job[None]:
        while self.unshelved:
            yield from earlier.shelve(self.unshelved[0])
            self.unshelved.popleft()

    def shelve_others(self) -> None:
        """Move the work that other windows left to the earlier boards."""
        self.worker.submit(Message("Saving…"), self._shelve_folders(self.others), ignore)

    def _shelve_folders(self, folders: list[Path]) -> Job[None]:
        for folder in folders:
            if lock := kept.try_lock(folder):
                for file in folder.glob("*.kept"):
                    try:
                        version = kept.read_kept(self._registry, file)
                    except kept.DAMAGE:
                        continue  # the folder stays, and opening it says where the damaged board is
                    if version.provenance is not Provenance.EXAMPLE:
                        yield from earlier.shelve(version)
                    file.unlink()
                if program := kept.read_program(folder):
                    yield from earlier.shelve(program)
                    (folder / kept.PROGRAM_FILE).unlink()
                lock.unlock()

    def set_program(self, text: str, replaces: bool = False) -> None:
        """The pasted program. One that it `replaces` is kept first."""
        old, self.program = self.program or "", text
        if text != old and replaces and len(old) >= _SHORTEST_PROGRAM:
            self.shelve(old)
        self.note_change()

    def note_change(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def unkept(self) -> list[str]:
        """The keys of the boards that are not on disk as they are now."""
        return [key for key, version in self._wanted().items() if self._kept.get(key) != _state(version)]

    def _keep_changes(self) -> None:
        if self.worker.tasks:
            self._timer.start()
            return
        wanted = self._wanted()
        changed = {key: (wanted[key], _state(wanted[key])) for key in self.unkept()}
        self.worker.submit(Message("Saving…"), self._write(changed, self._kept.keys() - wanted, self.program), ignore)

    def _write(self, changed: dict[str, tuple[Version, _State]], gone: set[str], program: str | None) -> Job[None]:
        yield from self._shelve_all()
        with suppress(OSError):  # a write reports it
            self.folder.mkdir(parents=True, exist_ok=True)
        for key, (version, state) in changed.items():
            yield from write_atomically(self.folder / f"{key}.kept", kept.kept_bytes(version, state[-1]))
            self._kept[key] = state
        for key in gone:
            with suppress(OSError):
                (self.folder / f"{key}.kept").unlink(missing_ok=True)
                del self._kept[key]
        if program is not None and program != self._kept_program:
            yield from write_atomically(self.folder / kept.PROGRAM_FILE, [program.encode(errors="replace")])
            self._kept_program = program

    def flush(self) -> bool:
        """Keep everything now. False if some replaced board or the program could not be kept."""
        self.worker.drain()
        self._keep_changes()
        self.worker.drain()
        self._timer.stop()
        return not self.unshelved and (self.program or "") == (self._kept_program or "")

    def release(self) -> None:
        self._timer.stop()
        if self._lock:
            self._lock.unlock()
