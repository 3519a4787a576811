"""Further parts of a layout: tables of numbers, lines of words, and the arguments of a LeetCode method."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import cast

import numpy as np

from bfsgui.formats.layout import Part, Record
from bfsgui.formats.lines import Role
from bfsgui.formats.printing import line, print_numbers
from bfsgui.formats.reader import Given, Number, Reader
from bfsgui.formats.text import Text, TextError
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.search.arrays import bands

_LONGEST_ARGUMENTS = 1 << 25  # bytes, enough for the largest map; `json` takes ten times that in memory
_MOST_NUMBERS = 1 << 24
_WORD = re.compile(rb"[^\s\x1f]+")
_GAP = re.compile(r"[\s,;]*")
_NAME = re.compile(r"(\w+)\s*=\s*")
_LEAVES = {"int": int, "char": str, "str": str}


@dataclass(frozen=True)
class Table(Part):
    """Lines of whole numbers. Its rows and columns are each fixed, or named by an earlier number."""

    name: str
    rows: str | int
    cols: str | int

    def read(self, reader: Reader, record: Record) -> Job[None]:
        sides = [
            record[side] if isinstance(side, str) else Number(side, reader.offset) for side in (self.rows, self.cols)
        ]
        cols = reader.within(sides[1], 1, _MOST_NUMBERS, Message("The count"))
        record[self.name] = reader.table(reader.within(sides[0], 0, _MOST_NUMBERS // cols, Message("The count")), cols)
        yield reader.offset / reader.text.end

    def write(self, record: Record) -> Iterable[bytes]:
        values = np.ascontiguousarray(record[self.name], np.int32)
        for band in bands(len(values), 8 * values.shape[1]):
            if values.max() < 10**8:
                yield print_numbers(values[band], values.shape[1])
            else:
                yield b"".join(line(*row) for row in values[band].tolist())


def _words(reader: Reader, count: int) -> list[Given]:
    data = reader.text.data
    found = list(islice(_WORD.finditer(data, reader.offset, reader.text.end), count))
    if len(found) < count:
        raise reader.error(Message("The input ends too soon: a word is missing."))
    if reader.strict and len(data[found[0].start() : data.index(b"\n", found[0].start())].split()) != count:
        raise reader.error(Message("Expected {n} word(s) on this line.", n=count), found[0].start())
    reader.offset = found[-1].end()
    return [Given(word[0].decode(errors="replace"), word.start()) for word in found]


class Words(Part):
    """One line of words."""

    def __init__(self, names: str) -> None:
        self.names = names.split()

    def read(self, reader: Reader, record: Record) -> Job[None]:
        record.update(zip(self.names, _words(reader, len(self.names)), strict=True))
        yield from ()

    def write(self, record: Record) -> Iterable[bytes]:
        return (line(*(record[name] for name in self.names)),)


@dataclass(frozen=True)
class WordPairs(Part):
    """Lines of two words, to the end of the input."""

    name: str
    most: int

    def read(self, reader: Reader, record: Record) -> Job[None]:
        pairs = [_words(reader, 2)] if reader.strict else []
        while len(pairs) < self.most and _WORD.search(reader.text.data, reader.offset, reader.text.end):
            pairs.append(_words(reader, 2))
        record[self.name] = pairs
        yield from ()

    def write(self, record: Record) -> Iterable[bytes]:
        return (line(*pair) for pair in record[self.name])


def _has_type(value: object, kind: str) -> bool:
    if kind.endswith("[]"):
        return type(value) is list and all(_has_type(item, kind[:-2]) for item in value)
    return type(value) is _LEAVES[kind] and (kind != "int" or abs(cast(int, value)) < 2**31)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


class MethodArguments(Part):
    """A method's arguments as its page shows them. Each type is `int`, `char` or `str`, with `[]` for a list.

    Unless the reading is strict the names may be left out, as in the site's box of test cases.
    """

    def __init__(self, method: str, **types: str) -> None:
        self.method, self.types = method, types

    def read(self, reader: Reader, record: Record) -> Job[None]:
        start, end = reader.offset, reader.text.end
        if end - start > _LONGEST_ARGUMENTS:
            raise reader.error(
                Message("The arguments are over the limit of {limit} MB.", limit=_LONGEST_ARGUMENTS >> 20)
            )
        # A character for each byte, so that offsets hold.
        text, at = reader.text.data[start:end].decode("latin-1").replace("'", '"'), 0
        for name, kind in self.types.items():
            at += len(next(_GAP.finditer(text, at))[0])
            named = _NAME.match(text, at)
            if named[1].lower() != name.lower() if named else reader.strict:
                raise reader.error(Message("Expected “{name} =”.", name=name), start + at)
            reader.offset = start + (at := named.end() if named else at)
            try:
                value, at = json.JSONDecoder().raw_decode(text, at)
            except (ValueError, RecursionError) as error:
                cause = Message("This is not a number, a string or a list.")
                raise reader.error(cause, start + getattr(error, "pos", at)) from None
            if not _has_type(value, kind):
                raise reader.error(Message("{name} must have the type {type}.", name=name, type=kind))
            record[name], reader.offset = Given(value, reader.offset), start + at
            yield at / len(text)

    def write(self, record: Record) -> Iterable[bytes]:
        return (line(", ".join(f"{name} = {compact(record[name])}" for name in self.types)),)


def read_verbatim[T](reader: Reader, read: Callable[[Reader], Job[T]]) -> Job[T]:
    """Read an input in which words may be data, and so must not be taken for notes."""

    def attempt(text: Text) -> Job[T]:
        with reader.over(text) as own:
            own.labels.clear()
            cases = yield from read(own)
        lines = (line for line in text.account.lines if text.start <= line.end < text.end)
        reader.notes.roles |= {line.start: Role.BOARD for line in lines}
        return cases

    *whole, least = reader.text.verbatim()
    for text in whole:
        with suppress(TextError):
            return (yield from attempt(text))
    return (yield from attempt(least))
