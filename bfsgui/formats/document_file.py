"""The `.bfsgui` document: versioned, readable JSON."""

import base64
import json
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from bfsgui.formats.content import (
    MOST_PAGES,
    Backdrop,
    BoardPage,
    Content,
    PageView,
    Placement,
    Sample,
    check_footprint,
)
from bfsgui.formats.registry import Registry, UnknownIdError
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message

SUFFIX = ".bfsgui"
VERSION = 3
_TEXTS = "title", "question", "answer"


def is_document(text: str) -> bool:
    top = text[:4096].lstrip("\ufeff \t\r\n")
    return top.startswith("{") and ('"bfsgui"' in top or '"cases"' in top)


def write_document(content: Content) -> Iterator[bytes]:
    """As the oldest version that holds it, so that an older bfsgui opens all that it can."""
    chosen, family = content.format, content.family
    head = {
        "bfsgui": VERSION if content.pages else chosen.since,
        "problem": content.kind,
        "format": chosen.id,
        "current": content.current,
    }
    yield json.dumps(head, indent=2).encode().removesuffix(b"\n}") + b',\n  "boards": ['
    for index, board in enumerate(family.write_boards(content.cases)):
        yield b",\n    " if index else b"\n    "
        yield from board
    yield b'\n  ],\n  "cases": ['
    for index, case in enumerate(family.write_cases(content.cases)):
        yield (b",\n    " if index else b"\n    ") + json.dumps(case).encode()
    yield b"\n  ]"
    if backdrop := content.backdrop:
        picture = {key: value.tolist() for key, value in vars(backdrop.placement).items() if value is not None}
        picture["data"] = base64.b64encode(backdrop.data).decode()
        if backdrop.traced is not None:
            picture["traced"] = base64.b64encode(zlib.compress(np.packbits(backdrop.traced).tobytes())).decode()
        yield b',\n  "picture": ' + json.dumps(picture).encode()
    if content.sample:
        yield b',\n  "sample": ' + json.dumps(content.sample._asdict()).encode()
    if content.thin:
        yield b',\n  "style": "lines"'
    for index, page in enumerate(content.pages):
        fields = {name: getattr(page, name) for name in (*_TEXTS, "view")}
        yield (
            (b",\n" if index else b',\n  "set": [\n') + json.dumps(fields).encode().removesuffix(b"}") + b', "board": '
        )
        yield from write_document(page.board) if page.board else [b"null"]
        yield b"}]" if index == len(content.pages) - 1 else b"}"
    yield b"\n}\n"


def typed[T](value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"{kind.__name__} expected")
    return value


def _backdrop_in(picture: dict[str, Any], shape: tuple[int, int] | None) -> Backdrop:
    rows, cols = (np.array(picture[key], np.float64) for key in ("row_edges", "col_edges"))
    fits = shape and (rows.shape, cols.shape) == ((shape[0] + 1,), (shape[1] + 1,))
    warp = np.array(picture["warp"], np.float64).reshape(3, 3) if "warp" in picture else None
    if not (shape and fits and all(np.isfinite(part).all() for part in (rows, cols, warp) if part is not None)):
        raise ValueError("picture")
    traced, cells = None, shape[0] * shape[1]
    if "traced" in picture:
        bits = zlib.decompressobj().decompress(base64.b64decode(picture["traced"], validate=True), cells // 8 + 1)
        traced = np.unpackbits(np.frombuffer(bits, np.uint8))[:cells].view(np.bool_).reshape(shape)
    return Backdrop(base64.b64decode(picture["data"], validate=True), Placement(rows, cols, warp), traced)


def _board_in(registry: Registry, saved: dict[str, Any]) -> Job[Content]:
    chosen = registry.format(typed(saved["format"], str))
    cases = yield from chosen.family.read_cases(saved)
    current = typed(saved["current"], int)
    if not 0 <= current < len(cases) or saved["problem"] != chosen.kind:
        raise ValueError("cases")
    chosen = registry.home_of(cases, chosen)
    backdrop = _backdrop_in(saved["picture"], chosen.family.shape(cases[current])) if "picture" in saved else None
    sample = Sample(*(typed(saved["sample"][key], str) for key in Sample._fields)) if "sample" in saved else None
    return Content(tuple(cases), chosen, current, backdrop, sample, saved.get("style") == "lines")


def _pages_in(registry: Registry, saved: dict[str, Any]) -> Job[tuple[BoardPage, ...]]:
    entries, pages, used = typed(saved.get("set", []), list), [], 0
    if len(entries) > MOST_PAGES or (entries and sum(entry["board"] is None for entry in entries) != 1):
        raise ValueError("set")
    for entry in entries:
        board = None if entry["board"] is None else (yield from _board_in(registry, typed(entry["board"], dict)))
        check_footprint(used := used + (board.footprint if board else 0))
        title, question, answer = (typed(entry[name], str) for name in _TEXTS)
        pages.append(BoardPage(board, title, question, answer, PageView(entry["view"])))
    return tuple(pages)


def read_document(registry: Registry, text: str) -> Job[Content]:
    try:
        saved = json.loads(text.lstrip("\ufeff"))
        version = typed(saved["bfsgui"], int)
        if version > VERSION:
            raise InputError(
                Message(
                    "A newer bfsgui saved this, as document version {version}. This one reads up to version {known}.",
                    version=version,
                    known=VERSION,
                )
            )
        return replace((yield from _board_in(registry, saved)), pages=(yield from _pages_in(registry, saved)))
    except UnknownIdError as error:
        raise InputError(
            Message(
                "This bfsgui does not know the problem “{name}”. A newer one may.", name=ascii(error.args[0])[1:-1][:40]
            )
        ) from None
    except json.JSONDecodeError as error:
        cause = Message("The document is damaged ({detail}).", detail=error.msg)
        raise InputError(
            Message("Line {line}, column {column}: {cause}", line=error.lineno, column=error.colno, cause=cause)
        ) from None
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError, zlib.error) as error:
        raise InputError(Message("The document is damaged ({detail}).", detail=str(error)[:80])) from None
