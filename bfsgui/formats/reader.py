"""Reads numbers and rows of cells from a text, in order."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from bfsgui.formats.labels import Label
from bfsgui.formats.lines import Role
from bfsgui.formats.reading import Choice, Hints, Notes
from bfsgui.formats.text import END, SEPARATORS, START, SYMBOLS, WORD, WORDS, Text, TextError
from bfsgui.jobs import Job
from bfsgui.kernels.text import scan_numbers
from bfsgui.messages import Message
from bfsgui.search.arrays import Bytes, Ints, bands
from bfsgui.search.steps import Cell

_NUMBER = re.compile(rb"[+-]?\d{1,18}")
_IS_SEPARATOR = bytes(code in SEPARATORS for code in range(256))


@dataclass(slots=True)  # not frozen, which would double the cost of each
class Number:
    value: int
    offset: int


class Given(NamedTuple):
    """A word, a list or an array, and where it begins."""

    value: Any
    offset: int


class Reader:
    """A position in a text. When `strict`, the text must also have its format's own lines and spacing.

    A format reads all its shape, calls `end`, and only then checks the values. So `fitted` tells a
    text with a wrong value from one in another format.
    """

    def __init__(self, text: Text, strict: bool, hints: Hints | None = None, notes: Notes | None = None) -> None:
        self.text, self.strict, self.hints, self.notes = text, strict, hints or Hints(), notes or Notes()
        self.labels = list(text.account.labels)  # those that are not yet accounted for
        self.offset = text.start
        self.fitted = False

    @contextmanager
    def over(self, text: Text) -> Iterator[Reader]:
        """A reader of another view of the same input. How far it gets counts as how far this one did."""
        inner = Reader(text, self.strict, self.hints, self.notes)
        try:
            yield inner
        finally:
            self.offset, self.fitted = inner.offset, inner.fitted

    def error(self, cause: Message, offset: int | None = None) -> TextError:
        return self.text.error(self.offset if offset is None else offset, cause)

    def assume(self, sentence: Message) -> None:
        if str(sentence) not in map(str, self.notes.assumed):
            self.notes.assumed.append(sentence)

    def doubt(self, cause: Message, offset: int, remedy: str = "") -> None:
        """Go on with a guess, which the user must then confirm."""
        self.notes.doubts.append(self.error(cause, offset))
        self.notes.doubts[-1].remedy = remedy

    def choose(self, key: str, name: Message | str, options: Mapping[str, Message], guess: str) -> str:
        """The user's option for something that the text leaves open, or else the guess."""
        taken = self.hints.chosen.get(key, guess)
        self.notes.choices[key] = Choice(name, options, taken if taken in options else guess)
        return self.notes.choices[key].taken

    def take_labels(self, role: Role) -> list[Label]:
        taken = [label for label in self.labels if label.role is role]
        self.labels = [label for label in self.labels if label.role is not role]
        return taken

    def remaining(self) -> Ints:
        """The rows not yet read, which must start on a new one."""
        rows = self.text.rows
        index = int(np.searchsorted(rows[:, END], np.int32(self.offset), "right"))  # or it would convert every row
        if index < len(rows) and rows[index, START] < self.offset:
            self._expect_nothing_before(rows[index, END])
            index += 1
        return rows[index:]

    def _expect_nothing_before(self, end: int) -> None:
        if word := WORD.search(self.text.data, self.offset, end):
            found = self.text.excerpt(word.start(), len(word[0]))
            raise self.error(Message("“{found}” is more than was expected.", found=found), word.start())

    def end(self) -> None:
        self._expect_nothing_before(self.text.end)
        for label in self.labels[:1]:
            raise self.error(
                Message("This names a {end}, which this format has no place for.", end=label.role.value), label.offset
            )
        self.fitted = True

    def _expect_numbers(self, rows: int, cols: int) -> None:
        if self.strict and len(odd := (lines := self.remaining()[:rows])[lines[:, WORDS] != cols]):
            cause = Message("Expected {n} number(s) on this line, but found {found}.", n=cols, found=odd[0, WORDS])
            raise self.error(cause, odd[0, START])

    def numbers(self, count: int) -> list[Number]:
        """A line of whole numbers."""
        self._expect_numbers(1, count)
        numbers = []
        for word in islice(WORD.finditer(self.text.data, self.offset, self.text.end), count):
            if not (word[0].isdigit() and len(word[0]) <= 18) and not _NUMBER.fullmatch(word[0]):
                found = self.text.excerpt(word.start(), len(word[0]))
                raise self.error(Message("Expected a whole number, but found “{found}”.", found=found), word.start())
            numbers.append(Number(int(word[0]), word.start()))
            self.offset = word.end()
        if len(numbers) < count:
            raise self.error(Message("The input ends too soon: a number is missing."))
        return numbers

    def next_word(self) -> bytes:
        """Without taking it. It is empty at the end."""
        word = WORD.search(self.text.data, self.offset, self.text.end)
        return word[0] if word else b""

    def table(self, rows: int, cols: int) -> Given:
        """Lines of whole numbers from 0 to 2³¹ − 1, as an array."""
        self._expect_numbers(rows, cols)
        start, body = self.offset, memoryview(self.text.data)[self.offset : self.text.end]
        values = np.empty(min(rows * cols, len(body)), np.int32)  # with no more, one is sure to be missing
        end = scan_numbers(body, memoryview(_IS_SEPARATOR), values.data)
        self.offset += ~end if end < 0 else end
        if end < 0 or len(values) < rows * cols:
            self.strict = False
            self.within(self.numbers(1)[0], 0, 2**31 - 1, Message("A number"))
            raise self.error(Message("Write this number without a sign."), start + ~end)
        return Given(values.reshape(rows, cols), start)

    def all_within(self, table: Given, low: int | list[int], high: int | list[int], *what: Message) -> Ints:
        """The array, each of whose columns may have its own bounds and name."""
        values: Ints = table.value
        if (wrong := (values < low) | (values > high)).any():
            index = int(np.argmax(wrong))
            word = next(islice(WORD.finditer(self.text.data, table.offset), index, None))
            least, most = (int(np.broadcast_to(bound, values.shape).flat[index]) for bound in (low, high))
            self.within(Number(int(values.flat[index]), word.start()), least, most, what[index % len(what)])
        return values

    def count(self, number: Number) -> int:
        if number.value < 1:
            raise self.error(Message("The count must be at least 1."), number.offset)
        return number.value

    def size(self, rows: Number, cols: Number) -> tuple[int, int]:
        """The shape of a board, checked against the limit."""
        self.text.check_size(min(rows.offset, cols.offset), rows.value, cols.value)
        return rows.value, cols.value

    def within(self, number: Number, low: int, high: int, what: Message) -> int:
        if not low <= number.value <= high:
            cause = Message(
                "{what} must be from {low} to {high:,}, not {found}.", what=what, low=low, high=high, found=number.value
            )
            raise self.error(cause, number.offset)
        return number.value

    def places(self, numbers: list[Number], rows: int, cols: int, origin: int = 1) -> list[Cell]:
        """Pairs of row and column, counted from `origin`."""
        row_name, col_name = Message("The row"), Message("The column")
        return [
            (
                self.within(row, origin, rows - 1 + origin, row_name) - origin,
                self.within(col, origin, cols - 1 + origin, col_name) - origin,
            )
            for row, col in zip(numbers[::2], numbers[1::2], strict=True)
        ]

    def cells(self, shape: tuple[int, int] | None, alphabet: str | None, spaced: bool | None) -> Job[Bytes]:
        """Rows of characters, as indexes into `alphabet` or else as they are. Without a shape, all that are left."""
        rows = self.remaining()
        if shape is None:
            if not len(rows):
                raise self.error(Message("The input ends too soon: the rows are missing."))
            shape = len(rows), int(rows[0, SYMBOLS])
            self.text.check_size(rows[0, START], *shape)
        rows = rows[: shape[0]]
        if self.strict and spaced is not None:
            odd = rows[rows[:, WORDS] != (rows[:, SYMBOLS] if spaced else 1)][:1]
            for start in odd[:, START]:
                cause = Message("Expected spaces between cells.") if spaced else Message("Expected no spaces here.")
                raise self.error(cause, start)
        codes = alphabet_table(alphabet) if alphabet else None
        ragged = np.flatnonzero(rows[:, SYMBOLS] != shape[1])
        whole = int(ragged[0]) if len(ragged) else len(rows)
        cells = np.empty((whole, shape[1]), np.uint8)
        for band in bands(whole, shape[1]):
            cells[band].ravel()[:] = self._decode(rows[band], alphabet, codes)
            yield band.stop / whole
        if len(ragged):
            self._decode(rows[whole : whole + 1], alphabet, codes)
            cause = Message(
                "Expected {n} cell(s) in this row, but found {found}.", n=shape[1], found=rows[whole, SYMBOLS]
            )
            raise self.error(cause, self.symbol_offset(rows[whole], shape[1]))
        self.offset = int(rows[-1, END]) if len(rows) else self.offset
        if whole < shape[0]:
            at = self.offset if whole else self.text.start
            raise self.error(Message("Expected {n} row(s), but found {found}.", n=shape[0], found=whole), at)
        self._cell_rows = rows
        return cells

    def _decode(self, rows: Ints, alphabet: str | None, codes: bytes | None) -> Bytes:
        start, end = rows[0, START], rows[-1, END]
        cells = self.text.data[start:end].translate(codes, SEPARATORS)
        if alphabet and 255 in cells:
            allowed = SEPARATORS + (alphabet.lower() + alphabet.upper()).encode()
            raise self.text.stray(end - len(self.text.data[start:end].lstrip(allowed)), alphabet)
        return np.frombuffer(cells, np.uint8)

    def symbol_offset(self, row: Ints, index: int) -> int:
        """Where a row's symbol is, or its end if it has too few."""
        line = np.frombuffer(self.text.data, np.uint8, row[END] - row[START], row[START])
        places = np.flatnonzero(~np.isin(line, list(SEPARATORS)))
        return int(row[START] + (places[index] if index < len(places) else places[-1] + 1))

    def only(self, cells: Bytes, code: int, symbol: str) -> Ints:
        """The position of the one cell with a mark, among the cells last read."""
        marks = find_marks(cells, code, code)
        if not len(marks):
            self.fitted = False  # then it is likelier some other maze
            raise self.error(Message("The board has no “{symbol}”.", symbol=symbol), self._cell_rows[0, START])
        if len(marks) > 1:
            row, col = divmod(int(marks[1]), cells.shape[1])
            offset = self.symbol_offset(self._cell_rows[row], col)
            raise self.error(Message("This is a second “{symbol}”; there must be one.", symbol=symbol), offset)
        return marks


def alphabet_table(alphabet: str) -> bytes:
    """For `bytes.translate`: a character, in either case, to its index, and any other to 255."""
    table = bytearray([255] * 256)
    for index, symbol in enumerate(alphabet):
        table[ord(symbol.lower())] = table[ord(symbol.upper())] = index
    return bytes(table)


def find_marks(cells: Bytes, low: int, high: int) -> Ints:
    """The positions of the cells with codes from `low` to `high`."""
    flat = cells.ravel()
    parts = (np.flatnonzero(flat[band] - np.uint8(low) <= high - low) + band.start for band in bands(len(flat)))
    return np.concatenate([part.astype(np.int32) for part in parts])
