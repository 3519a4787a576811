"""Reading a file's bytes, within the size limit."""

from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from bfsgui.messages import InputError, Message

MAX_BYTES = 512 << 20  # the largest board as a nested list in UTF-16
_TOO_LARGE = Message("The file is over the limit of {limit} MB.", limit=MAX_BYTES >> 20)


def read_stream(stream: BinaryIO) -> bytes:
    """A piece at a time, as one read would reserve all of the limit."""
    data = BytesIO()
    while piece := stream.read(1 << 20):
        data.write(piece)
        if data.tell() > MAX_BYTES:
            raise InputError(_TOO_LARGE)
    return data.getvalue()


def read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(_TOO_LARGE)
        with path.open("rb") as stream:
            return stream.read() if path.is_file() else read_stream(stream)
    except OSError as error:
        raise InputError(Message("Cannot read {name}: {cause}", name=path, cause=error.strerror)) from None
