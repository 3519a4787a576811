"""Turns text as people copy and save it into the bytes that readers expect.

What is dropped becomes FILLER, a byte for a character, so that errors keep their line and column.
"""

import logging
import re
import unicodedata
from itertools import islice

from bfsgui.jobs import Job

FILLER = b"\x1f"
ROW_BREAK = b"\x1e"  # ends a row without ending a line

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of every empty or binary input

_CHUNK = 1 << 18
_LOOKALIKES = {"█": "#", "■": "#", "□": ".", "·": ".", "。": ".", "、": ",", "−": "-", "–": "-", "—": "--", "×": "x"}
_LOOKALIKES |= dict.fromkeys("“”", '"') | dict.fromkeys("‘’", "'") | {"\x1a": "", "\u2028": "\n"}

_LINE = re.compile(rb"[^\n]+")
_WORD = re.compile(r"[^\W\d_]+")
_FENCE = re.compile(rb"(?:```|~~~)[\w+]*")
_COMMENT = re.compile(rb"//[^\n]*")
_ASSIGNMENT = re.compile(rb"\s*(?:[A-Za-z_][\w \t\[\]<>:,*]*=\s*)?(?:[\w.]+\()?(?=\s*[\[{])")
_WHOLE_FRACTION = re.compile(rb"(?<=\d)(?:\.0+(?:[eE]\+00)?|[eE]\+00)(?![\d.])")
_SEPARATED_FRACTION = re.compile(rb"(?<![^\s,;\[])\d+(?:\.0+(?:[eE]\+00)?|[eE]\+00)[ ,;\t]+\w")
_COMMA_AFTER_STRING = re.compile(rb"""(?<=[^"',\n]{2}["']),""")


class _Folding(dict[int, str]):
    """For `str.translate`: full-width and look-alike characters become ASCII, and invisible ones go."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character in _LOOKALIKES:
            folded = _LOOKALIKES[character]
        elif unicodedata.category(character) == "Cf":
            folded = ""
        else:
            folded = unicodedata.normalize("NFKC", character)
        self[code] = folded
        return folded


def decode(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit  # the window opens without it

    return UnicodeDammit(data, user_encodings=["utf-8", "gb18030"]).unicode_markup or ""


def fold(text: str) -> Job[bytes]:
    """UTF-8 with plain line ends, closed by one."""
    folding, chunks, start = _Folding(), [], 0
    while start < len(text):
        end = start + _CHUNK + text.startswith("\r\n", start + _CHUNK - 1)
        chunk = text[start:end]
        if not chunk.isascii() or "\x1a" in chunk:
            chunk = chunk.translate(folding)
        data = chunk.encode(errors="replace")
        chunks.append(data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data)
        start = end
        yield min(1.0, start / len(text))
    return b"".join([*chunks, b"\n"])


def _blank(match: re.Match[bytes]) -> bytes:
    return re.sub(rb"[^\n]", FILLER, match[0])


def _is_caption(line: bytes, neighbour: bytes) -> bool:
    """Whether a line is words about the data. A mistyped row must not pass for one, or it would vanish."""
    if len(line) > 600 or (b"=" in line and _ASSIGNMENT.match(line + b"\n" + neighbour[:9])):
        return False
    text = line.decode(errors="replace")
    words = [w for w in _WORD.findall(text) if len(set(w.lower()) - {"x"}) >= (3 if w.isascii() else 1)]
    if not words or (_ASSIGNMENT.match(line) and not text.lstrip().startswith("[")):
        return False
    symbols, others = (re.sub(r"[\s,;]", "", part) for part in (text, neighbour[:1200].decode(errors="replace")))
    like_a_row = 2 * len(re.findall(r"[\d#.*%]", symbols)) > len(symbols)
    marks_only = all(set(word.upper()) <= set("SAPKEGFBTHXO") for word in words)
    return not (len(symbols) == len(others) and (like_a_row or marks_only))


def _is_empty(line: bytes) -> bool:
    return not line.strip(b' \t,;"' + FILLER)


def _body_start(data: bytes) -> int:
    lines = [line for line in islice(_LINE.finditer(data, 0, _CHUNK), 200) if not _is_empty(line[0])]
    start = 0
    for index, line in enumerate(lines):
        if not _is_caption(line[0], lines[index + 1][0] if index + 1 < len(lines) else b""):
            break
        start = line.end() + 1
    return start


def _body_end(data: bytes, start: int) -> int:
    """People copy the sample's output along with its input, and a button's label after it."""
    tail = max(start, len(data) - _CHUNK)
    heading = re.compile(rb"(?i)output|" + "输出|輸出|出力".encode()).search(data, tail)
    end = max(start, data.rfind(b"\n", 0, heading.start()) + 1) if heading else len(data)
    lines = [line for line in _LINE.finditer(data, max(start, end - 4096), end) if not _is_empty(line[0])]
    while len(lines) > 1 and _is_caption(lines[-1][0], lines[-2][0]):
        end = lines.pop().start()
    return end


def find_body(data: bytes) -> tuple[bytes, int, int]:
    """The text with its wrapping blanked out, and where the data in it starts and ends."""
    if b"`" in data or b"~" in data:
        data = _FENCE.sub(_blank, data)
    if b"/" in data:
        data = _COMMENT.sub(_blank, data)
    start = _body_start(data)
    end = _body_end(data, start)
    if b"[" in data or b"{" in data:
        body = data[start:end]
        if assignment := re.compile(FILLER + b"*" + _ASSIGNMENT.pattern).match(body):
            body = _blank(assignment) + body[assignment.end() :]
        if b'"' in body or b"'" in body:
            body = _COMMA_AFTER_STRING.sub(ROW_BREAK, body.replace(b"' '", b"'.'").replace(b'" "', b'"."'))
        data = data[:start] + body + data[end:]
    if _SEPARATED_FRACTION.search(data, start, start + 4096):
        data = _WHOLE_FRACTION.sub(_blank, data)
    return data, start, end
