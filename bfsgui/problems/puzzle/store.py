"""Tables on disk. A file is a table's bytes and then a checksum of its name and those bytes."""

import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bfsgui.folders import cache_folder
from bfsgui.jobs import Job

MAX_BYTES = 300_000_000
_CHUNK = 1 << 21
_SUFFIX = ".tiles"


def _path(name: str) -> Path:
    return cache_folder() / (name + _SUFFIX)


def _chunks(table: memoryview) -> Iterator[tuple[memoryview, float]]:
    data = table.cast("B")
    return ((data[start : start + _CHUNK], start / len(data)) for start in range(0, len(data), _CHUNK))


def holds(name: str) -> bool:
    return os.path.isfile(_path(name))  # noqa: PTH113, as Path.is_file raises in a folder that cannot be read


def load(name: str, table: memoryview) -> Job[bool]:
    """Fill a table from its file. False, with anything in the table, if that is missing or damaged."""
    check = zlib.crc32(name.encode())
    try:
        with _path(name).open("rb") as file:
            for chunk, done in _chunks(table):
                file.readinto(chunk)
                check = zlib.crc32(chunk, check)
                yield done
            sound = file.read(5) == check.to_bytes(4)
    except OSError:
        return False
    with suppress(OSError):
        os.utime(_path(name))  # the least recently used go first
    return sound


def save(name: str, table: memoryview) -> Job[None]:
    """Readers see the whole file or none. A cache that cannot be written only costs time."""
    check = zlib.crc32(name.encode())
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        trim(MAX_BYTES - table.nbytes - 4)
        handle, draft = tempfile.mkstemp(_SUFFIX, "draft-", cache_folder())
        try:
            with os.fdopen(handle, "wb") as file:
                for chunk, done in _chunks(table):
                    file.write(chunk)
                    check = zlib.crc32(chunk, check)
                    yield done
                file.write(check.to_bytes(4))
            Path(draft).replace(_path(name))
        finally:
            Path(draft).unlink(missing_ok=True)
        trim(MAX_BYTES)  # another program may have been writing too


def _files() -> list[tuple[float, int, Path]]:
    """When last used, size and path; the newest first."""
    files = []
    with suppress(OSError):
        for path in cache_folder().glob("*" + _SUFFIX):
            with suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime, status.st_size, path))
    return sorted(files, reverse=True)


def size() -> int:
    return sum(size for _, size, _ in _files())


def trim(limit: int) -> None:
    """Keep only the newest files that together stay below a number of bytes."""
    for _, size, path in _files():
        limit -= size
        if limit <= 0:
            with suppress(OSError):
                path.unlink()
