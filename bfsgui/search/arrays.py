"""The array types that problems share, and the limit on their size."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from bfsgui.messages import InputError, Message

type Floats = NDArray[np.float64]
type Ints = NDArray[np.int32]
type Bools = NDArray[np.bool_]
type Bytes = NDArray[np.uint8]

MAX_CELLS = 1 << 26
BATCH = 1 << 20  # states between two chances to stop: a few milliseconds


def distinct(values: Ints) -> Ints:
    """The first of each value, in their order. Plain `np.unique` would also load `numpy.ma`, which is slow."""
    return values[np.sort(np.unique(values, return_index=True)[1])]


def bands(rows: int, cols: int = 1) -> Iterator[slice]:
    """Runs of rows of about one batch of cells each."""
    height = max(1, BATCH // cols)
    return (slice(top, min(top + height, rows)) for top in range(0, rows, height))


def check_size(rows: int, cols: int, limit: int = MAX_CELLS) -> None:
    """Refuse a board of rows and columns that is empty or over the limit. Call it before allocating."""
    if rows < 1 or cols < 1:
        raise InputError(Message("A board needs at least one row and one column."))
    if rows * cols > limit:
        raise InputError(
            Message("{rows} × {cols} is over the limit of {limit:,} cells.", rows=rows, cols=cols, limit=limit)
        )
