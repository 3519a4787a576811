"""Cleaned text, split into rows, and the errors that point into it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from bfsgui.formats.account import Account
from bfsgui.formats.cleaning import fold
from bfsgui.formats.code import unwrap
from bfsgui.formats.labels import Label
from bfsgui.formats.lines import FILLER, ROW_BREAK, Role
from bfsgui.jobs import Job
from bfsgui.kernels import text as kernel
from bfsgui.messages import InputError, Message
from bfsgui.search.arrays import MAX_CELLS, Bytes, Ints, bands, check_size

ROW_ENDS = b"\n]}" + ROW_BREAK
SEPARATORS = b" \t\f\v,;|\"'()[{" + FILLER + ROW_ENDS
WORD = re.compile(b"[^" + re.escape(SEPARATORS) + b"]+")
START, END, SYMBOLS, WORDS = range(4)  # the columns of `Text.rows`

_NESTED = re.compile(rb"[\s\x1f(]*+[\[{][\s\x1f]*+[\[{]")


class TextError(InputError):
    """Bad input at a place in the text."""

    def __init__(self, data: bytes, offset: int, cause: Message) -> None:
        self.offset = offset = int(offset)
        self.line = data.count(b"\n", 0, offset) + 1
        before = data[data.rfind(b"\n", 0, offset) + 1 : offset]
        self.column = len(before.decode(errors="replace")) + 1
        super().__init__(
            Message("Line {line}, column {column}: {cause}", line=self.line, column=self.column, cause=cause)
        )
        self.cause = cause


@dataclass(frozen=True)
class Text:
    """A part of a text, such as its board, with all else in it blanked."""

    account: Account
    data: bytes
    start: int
    end: int
    path: Path | None = None

    @classmethod
    def clean(cls, text: str) -> Job[Self]:
        account = Account((yield from fold(text)))
        return cls(account, account.data, account.start, account.end)

    def between(self, start: int, end: int) -> Self:
        """Some whole rows of this."""
        part = replace(self, start=int(start), end=int(end))
        part.__dict__["rows"] = self.rows[slice(*np.searchsorted(self.rows[:, END], np.array([start, end], np.int32)))]
        return part

    def verbatim(self) -> list[Self]:
        """The input as typed, for formats that hold words; then without a title; then without all notes round it."""
        account, sample = self.account, self.account.page.sample
        notes = [line for line in sample if line.role in (Role.TITLE, Role.PROSE)]
        untitled = sample[1:] if notes[:1] == sample[:1] else sample
        sentences = {line for line in notes if len(line.text.split()) > 2 or not line.text.isascii()}
        board = [line for line in sample if line not in sentences or "=" in line.text]
        spans = []
        for lines in filter(None, (sample, untitled, board)):
            start = next((end for start, end in account.headings if start == lines[0].start), lines[0].start)
            below = (line.start for line in account.lines if line.start > lines[-1].end)
            spans.append((start, next(below, len(account.original))))
        return [replace(self, data=account.original, start=a, end=b) for a, b in dict.fromkeys(spans)] or [self]

    def whole(self) -> Self:
        """Every line, whatever it looks like."""
        return replace(self, data=self.account.original, start=0, end=len(self.account.original))

    def labelled(self, label: Label) -> Self:
        """The value of a label."""
        original = self.account.original
        data = bytes(label.start) + unwrap(original[label.start : label.end] + b"\n")
        return replace(self, data=data, start=label.start, end=label.end + 1)

    @cached_property
    def rows(self) -> Ints:
        """The rows that hold anything. A row of a nested list may run over several lines."""
        kinds = np.full(256, kernel.SYMBOL, np.uint8)
        kinds[list(SEPARATORS)] = kernel.SEPARATOR
        kinds[list(ROW_ENDS)] = kernel.ROW_END
        end = self.end
        if _NESTED.match(self.data, self.start, end):
            last = max(self.data.rfind(bracket, self.start, end) for bracket in b"]}") + 1
            if last and not WORD.search(self.data, last, end):
                kinds[ord("\n")], end = kernel.SEPARATOR, last
        body = memoryview(self.data)[self.start : end]
        rows = np.empty((len(body) // 2 + 1, 4), np.int32)  # the system backs only the pages that get written
        count = kernel.scan_rows(body, kinds.data, rows.ravel().data)
        rows.resize((count, 4), refcheck=False)
        rows[:, :SYMBOLS] += self.start
        return rows

    def has(self, symbols: bytes) -> bool:
        return any(self.data.find(symbol, self.start, self.end) >= 0 for symbol in symbols)

    def error(self, offset: int, cause: Message) -> TextError:
        return TextError(self.account.original, offset, cause)

    def excerpt(self, offset: int, length: int) -> str:
        """The characters that start in `length` bytes, or the first few, safe to print."""
        count = len(self.account.original[offset : offset + min(length, 20)].decode(errors="replace"))
        shown = self.account.original[offset : offset + 24].decode(errors="ignore")[:count]
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in shown)

    def stray(self, offset: int, allowed: str) -> TextError:
        cause = Message("“{found}” is not one of {allowed}", found=self.excerpt(offset, 1), allowed=" ".join(allowed))
        return self.error(offset, cause)

    def check_size(self, offset: int, rows: int, cols: int, limit: int = MAX_CELLS) -> None:
        try:
            check_size(rows, cols, limit)
        except InputError as error:
            raise self.error(offset, error.message) from None

    def drawing(self, first: int) -> Job[tuple[Bytes, Ints]]:
        """The lines from an offset as a block where spaces count, and the offset of each line.

        Short lines are filled with spaces. Lines of nothing but spaces count only if as long as a neighbour.
        """
        body = np.frombuffer(self.data, np.uint8, self.end - first, first)
        ends = np.concatenate([np.flatnonzero(body[part] == 10) + part.start for part in bands(len(body))]) + first
        lengths = np.diff(ends, prepend=first - 1) - 1
        starts, lengths = (ends - lengths)[lengths > 0], lengths[lengths > 0]
        width = int(lengths.max())
        if len(starts) * width > 4 * MAX_CELLS:
            self.check_size(first, len(starts), width)
        block = np.full((len(starts), width), ord(" "), np.uint8)
        for band in bands(len(starts), max(width, 256)):
            for row, start, length in zip(block[band], starts[band] - first, lengths[band], strict=True):
                row[:length] = body[start : start + length]
            block[band][block[band] == ord(FILLER)] = ord(" ")
            yield band.stop / len(starts)
        inked = np.concatenate([(block[band] != ord(" ")).any(axis=1) for band in bands(*block.shape)])
        keep = inked | (lengths >= lengths[inked].min(initial=width))
        return (block, starts.astype(np.int32)) if keep.all() else (block[keep], starts[keep].astype(np.int32))
