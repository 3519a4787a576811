"""Writes a file whole or not at all."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message


def write_atomically(path: Path, chunks: Iterable[bytes], expected_chunks: int = 1) -> Job[None]:
    """A stop, an error or a kill leaves the old file as it was."""
    file = QSaveFile(str(path))
    try:
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            for count, chunk in enumerate(chunks):
                if chunk and file.write(chunk) < 0:
                    break
                yield min(1.0, count / expected_chunks)
            if file.commit():
                return
        raise InputError(Message("Cannot save {name}: {cause}", name=path.name, cause=file.errorString()))
    finally:
        del file  # removes the temporary file now, and on this thread
