"""Programs as templates.

A line that starts `?name ` is kept only if that value is true, and one that ends ` @event` is lit at
that step of the search. The part between `>>>` and `<<<` is what the window shows.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from string import Template
from textwrap import indent

_LINE = re.compile(r"(?:\?(\w+) )?(.*?)(?: @(\w+))?")


class Language(StrEnum):
    CPP = "C++"
    PYTHON = "Python"


@dataclass(frozen=True)
class Listing:
    program: str
    core: tuple[tuple[str, str], ...]  # each line, and its event or ""
    reads_input: bool  # the judge's; otherwise the board is written into it


def body(code: str, depth: int = 1) -> str:
    return indent(code.strip("\n"), "    " * depth)


def fill(template: str, reads_input: bool, **values: object) -> Listing:
    program, core, shown = [], [], False
    for line in template.strip("\n").split("\n"):
        parts = _LINE.fullmatch(line)
        assert parts is not None
        if line in (">>>", "<<<"):
            shown = line == ">>>"
        elif not parts[1] or values[parts[1]]:
            program.append(Template(parts[2]).substitute(values))
            core += [(program[-1], parts[3] or "")] * shown
    return Listing("\n".join(program) + "\n", tuple(core), reads_input)


def offsets(steps: tuple[tuple[int, int], ...]) -> dict[str, object]:
    return {"dx": ", ".join(str(down) for down, _ in steps), "dy": ", ".join(str(right) for _, right in steps)}
