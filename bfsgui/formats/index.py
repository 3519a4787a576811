"""What is known of the further problems without loading them. `scripts/index_problems.py` writes it."""

import json
import pkgutil
import re
from collections.abc import Sequence
from typing import NamedTuple

from bfsgui.formats.text import END, SEPARATORS, START, SYMBOLS, WORD, WORDS, Text
from bfsgui.messages import Message

_SITES = {"Luogu": Message("Luogu"), "YBT": Message("YBT"), "Lanqiao": Message("Lanqiao Cup")}
_LOOKED_AT = 4096  # bytes


def site_name(site: str) -> Message | str:
    return _SITES.get(site, site)


def title_of(number: str, name: Message) -> Message:
    site, _, rest = number.partition(" ")
    return Message("{site}{number} {name}", site=site_name(site), number=f" {rest}".rstrip(), name=name)


class Outline(NamedTuple):
    """Enough of a layout to tell whether a text is in it."""

    head: Sequence[int] = ()  # the numbers on each of the first lines
    symbols: str = ""  # that the lines below them are made of
    spaced: bool = False
    size: Sequence[int] = ()  # of those lines; a side below 1 is minus the index of the number that gives it
    tail: int | None = None  # further lines, if that is fixed
    needs: str = ""  # symbols that must occur
    arguments: Sequence[str] = ()
    word: str = ""  # a pattern for each word of those lines

    def fits(self, text: Text) -> bool:
        if self.arguments:
            return all(f"{name} =".encode() in text.account.original for name in self.arguments)
        rows, count = text.rows, len(self.head)
        if not count or rows[:count, WORDS].tolist() != list(self.head):
            return False
        numbers = WORD.findall(text.data, text.start, min(rows[count - 1, END], text.start + _LOOKED_AT))
        if len(numbers) != sum(self.head) or not all(number.isdigit() and len(number) < 10 for number in numbers):
            return False
        height, width = (side if side > 0 else int(numbers[-side]) for side in self.size) if self.size else (0, 0)
        body = rows[count : count + height]
        if len(body) < height or (self.tail is not None and len(rows) != count + height + self.tail):
            return False
        if not len(body):
            return True
        cells = text.data[body[0, START] : min(body[-1, END], body[0, START] + _LOOKED_AT)]
        return (
            (body[0, WORDS] == width if self.spaced else body[0, [SYMBOLS, WORDS]].tolist() == [width, 1])
            and not cells.upper().translate(None, SEPARATORS + self.symbols.upper().encode())
            and all(text.has(symbol.encode()) for symbol in self.needs)
            and all(re.fullmatch(self.word.encode(), word) for word in WORD.findall(cells)[: 2 * bool(self.word)])
        )


class Listed(NamedTuple):
    id: str
    folder: str
    name: str  # in English
    numbers: Sequence[str]
    names: Sequence[str]
    outline: Outline

    @property
    def title(self) -> Message:
        return title_of(self.numbers[0], Message(self.name))


def read_index() -> dict[str, Listed]:
    rows = json.loads(pkgutil.get_data("bfsgui.resources", "problems.json") or b"")
    return {row[0]: Listed._make([*row[:-1], Outline(*row[-1])]) for row in rows}
