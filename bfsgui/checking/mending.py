"""Names a slip in the source by mending it: if the mended program passes where this one fails, that was the cause."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from bfsgui.checking.building import build
from bfsgui.checking.cases import Case
from bfsgui.checking.headers import begins_with_everything
from bfsgui.checking.running import alongside
from bfsgui.checking.slips import Diagnosis, Slip
from bfsgui.checking.sources import Language, Program, without_comments
from bfsgui.checking.trials import Runner
from bfsgui.jobs import Job
from bfsgui.messages import Message

STACK = Slip(Message("The newest state is taken first, as from a stack. A breadth-first search takes the oldest."))
NO_POP = Slip(Message("The front of the queue is read but never popped, so the loop never ends."))
MARKED_LATE = Slip(
    Message("A state is marked when it is taken, so it joins the queue many times. Mark it when it is found.")
)
N_FOR_M = Slip(Message("The number of rows stands where the number of columns should, or the other way round."))
NOT_INITIALISED = Slip(Message("This table is tested for -1, but is never filled with it."))
WRONG_MEMSET = Slip(
    Message(
        "This memset does not fill the table with what it is tested for. It sets bytes, and needs the table's sizeof."
    )
)
DIGITS_AS_A_NUMBER = Slip(
    Message("The digits of a row have no spaces, so they are read as one number. Read them as characters.")
)
NEWLINE_AS_A_CELL = Slip(Message("Line ends and spaces are read as cells. Skip them, as “ %c” does."))

_MOST_TRIED = 8
_SIZES = re.compile(
    r"cin\s*>>\s*(\w+)\s*>>\s*(\w+)|scanf\s*\([^,]*,\s*&(\w+)\s*,\s*&(\w+)|(\w+)\s*,\s*(\w+)[\w, ]*=\s*(?:map|list|\[)"
)


class Mend(NamedTuple):
    slip: Slip
    offset: int
    source: str


def _spliced(code: str, start: int, end: int, new: str) -> str:
    return code[:start] + new + code[end:]


def _including(header: str, code: str) -> str:
    """Nothing may come before a precompiled header."""
    return code if begins_with_everything(code) else f"#include <{header}>\n{code}"


def _everywhere(slip: Slip, code: str, pattern: str, new: str) -> Iterator[Mend]:
    if found := re.search(pattern, code):
        yield Mend(slip, found.start(), re.sub(pattern, new, code))


def _stack(code: str, python: bool) -> Iterator[Mend]:
    if python:
        yield from _everywhere(STACK, code, r"\.pop\(\)", ".popleft()" if "deque" in code else ".pop(0)")
        return
    for mend in _everywhere(STACK, code, r"\bstack\s*<", "queue<"):
        yield mend._replace(source=_including("queue", re.sub(r"\.top\s*\(", ".front(", mend.source)))
    yield from _everywhere(STACK, code, r"\.push_front\b", ".push_back")
    if "pop_back" in code:
        yield from _everywhere(STACK, code.replace("pop_back", "pop_front"), r"\.back\s*\(", ".front(")


def _no_pop(code: str, python: bool) -> Iterator[Mend]:
    if python:
        yield from _everywhere(
            NO_POP, code, r"(?s)(while (?:len\()?(\w+)\b[^\n]*\n[^\n]*= *)\2\[0\]", r"\1\2.popleft()"
        )
        return
    for found in reversed(list(re.finditer(r"(\w+)\.front\s*\([^;]*;", code))[-2:]):
        if not re.search(rf"\b{found[1]}\.pop", code[found.start() :]):
            yield Mend(NO_POP, found.start(), _spliced(code, found.end(), found.end(), f"{found[1]}.pop();"))


def _marked_late(code: str, python: bool) -> Iterator[Mend]:
    loop = re.search(r"\bwhile\b[^\n]*(?:\n[^\n]*){0,4}?(?:\.front|\.pop|\+\+\s*\])", code)
    marks = re.compile(r"(\w+)((?:\[[^][]+\]){1,2})\s*=\s*(1|true|True|'.')\s*[;,\n]|(\w+)\.(?:add|insert)\((.*)\)")
    for mark in islice(marks.finditer(code, loop.start()) if loop else (), 2):
        table, rest = mark[1] or mark[4], code[mark.end() :]
        tests = (
            rf"\b{table}(?:\[[^][]+\]){{1,2}}"
            if mark[1]
            else rf"(\([^()]*\)|\w+) (?:not )?in {table}\b|\b{table}\.count\((\w+)\)"
        )
        push = re.search(r"\b\w+\.(?:push|emplace|append|offer)\w*\s*\(|\b\w+\[\s*\+\+\s*\w+\s*\]\s*=", rest)
        tested = list(re.finditer(tests, rest[: push.start()]))[-1:] if push else []
        for test in tested if push else ():
            adding = "add" if python else "insert"
            marking = f"{test[0]} = {mark[3]}" if mark[1] else f"{table}.{adding}({test[1] or test[2]})"
            at = mark.end() + (push.start() if push else 0)
            yield Mend(MARKED_LATE, mark.start(), _spliced(code, at, at, marking + ("; " if python else ", ")))


def _n_for_m(code: str, python: bool) -> Iterator[Mend]:
    """Where one size bounds two things in a row, and the other bounds neither."""
    sizes = _SIZES.search(code)
    names = list(filter(None, sizes.groups())) if sizes else []
    uses = list(re.finditer(rf"(?:[<>]=?|range\((?:1, ?)?)\s*({'|'.join(names)})\b", code)) if names else []
    for first, second in zip(uses[::2], uses[1::2], strict=False):
        for use in (second, first) if first[1] == second[1] else ():
            yield Mend(N_FOR_M, use.start(1), _spliced(code, *use.span(1), names[use[1] == names[0]]))


def _tables(code: str, python: bool) -> Iterator[Mend]:
    fills = list(re.finditer(r"memset\s*\(\s*(\w+)\s*,([^,;]+),([^;]+)\)\s*;", code))
    unseen = set(re.findall(r"(\w+)(?:\[[^][]+\])+\s*(?:[=!]=\s*-1|<\s*0|>=\s*0)", code))
    unseen |= set(re.findall(r"~\s*(\w+)\[", code))
    for fill in fills:
        table, value = fill[1], fill[2].strip()
        whole = re.fullmatch(rf"\s*sizeof\s*\(?\s*{table}\s*\)?\s*", fill[3])
        for right in ["-1"] if table in unseen else [value] if value in ("0", "false", "0x3f") else ["0x3f", "0"]:
            if right != value or not whole:
                yield Mend(
                    WRONG_MEMSET,
                    fill.start(),
                    _spliced(code, *fill.span(), f"memset({table}, {right}, sizeof {table});"),
                )
    main = re.search(r"\bmain\s*\([^)]*\)\s*\{", code)
    for table in sorted(unseen - {fill[1] for fill in fills}) if main else ():
        filled = _spliced(code, main.end(), main.end(), f"memset({table}, -1, sizeof {table});") if main else ""
        for test in islice(re.finditer(rf"\b{table}(?:\[[^][]+\])+\s*(?:[=!>]=|<)\s*(?:-1|0)|~\s*{table}\[", code), 1):
            yield Mend(NOT_INITIALISED, test.start(), _including("string.h", filled))


def _reading(code: str, python: bool) -> Iterator[Mend]:
    if python:
        for found in list(re.finditer(r"(input\(\)|readline\(\))\.split\(\)", code))[:3]:
            if re.search(r"\bfor\b|append|\] *=", code[code.rfind("\n", 0, found.start()) + 1 :].split("\n")[0]):
                yield Mend(DIGITS_AS_A_NUMBER, found.start(), _spliced(code, *found.span(), f"{found[1]}.strip()"))
        return
    grid = r"\w+\[[^][]+\]\[[^][]+\]"
    tables = "|".join(re.findall(r">>\s*(\w+)\[", code))
    if tables and re.search(rf"\b(?:int|bool|short)\b[^;(]*\b(?:{tables})\[", code):
        yield from _everywhere(
            DIGITS_AS_A_NUMBER, code, rf"(?:std::)?cin\s*>>\s*({grid})", r"\1 = (std::cin >> std::ws).get() - '0'"
        )
    yield from _everywhere(DIGITS_AS_A_NUMBER, code, rf'"%d"(\s*,\s*&{grid})', r'"%1d"\1')
    yield from _everywhere(NEWLINE_AS_A_CELL, code, r'(scanf\s*\(\s*")%c', r"\1 %c")
    skipping = "({int c_; while ((c_ = getchar()) <= ' ' && c_ >= 0); c_;})"
    yield from _everywhere(NEWLINE_AS_A_CELL, code, r"(?<==)\s*getchar\s*\(\s*\)", skipping)


_MENDERS: tuple[Callable[[str, bool], Iterator[Mend]], ...] = _no_pop, _stack, _reading, _tables, _marked_late, _n_for_m


def find_by_mending(program: Program, runner: Runner, cases: list[Case]) -> Job[Diagnosis | None]:
    """`cases` begin with those that the program fails."""
    if program.language not in (Language.C, Language.CPP, Language.PYTHON):
        return None
    code, python = without_comments(program), program.language is Language.PYTHON
    mends = (mend for mender in _MENDERS for mend in mender(code, python))
    untried = enumerate(islice(mends, _MOST_TRIED))
    cures: dict[int, Mend] = {}

    def attempt() -> Job[None]:
        for index, mend in untried:
            if cures:
                return
            folder, memory = runner.folder / f"mended-{index}", runner.allowance.memory
            mended = replace(runner, build=(yield from build(replace(program, source=mend.source), folder, memory)))
            if mended.build.command and not (yield from mended.search((case for case in cases), attrgetter("failed"))):
                cures[index] = mend

    # Two at a time, from one list. The earliest that cures is the answer, whichever is done first.
    with closing(attempt()) as second:
        yield from alongside(attempt(), second)
        yield from second
    cure = cures[min(cures)] if cures else None
    return cure and Diagnosis.of(cure.slip, code.count("\n", 0, cure.offset) + 1)
