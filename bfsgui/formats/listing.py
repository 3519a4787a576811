"""Programs as templates.

A line that starts `?name ` is kept only if that value is true, and one that ends ` @tag` is lit at
that step of the search. The part between `>>>` and `<<<` is what the window shows. `>>> x, a` also names
the variables for the state that is taken and the one that is tried.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from string import Template
from textwrap import indent

_LINE = re.compile(r"(?:\?(\w+) )?(.*?)(?: @(\w+))?")


class ListingLanguage(StrEnum):
    CPP = "C++"
    PYTHON = "Python"


@dataclass(frozen=True)
class Snippet:
    """The same statements in both languages."""

    cpp: str = ""
    python: str = ""

    def __add__(self, other: Snippet) -> Snippet:
        return Snippet(f"{self.cpp}\n{other.cpp}".strip("\n"), f"{self.python}\n{other.python}".strip("\n"))

    def within(self, loop: Snippet) -> Snippet:
        return Snippet(f"{loop.cpp} {{\n{_indented(self.cpp)}\n}}", f"{loop.python}:\n{_indented(self.python)}")

    def in_main(self, language: ListingLanguage) -> str:
        return _indented(self.cpp) if language is ListingLanguage.CPP else self.python


@dataclass(frozen=True)
class Listing:
    """A short, complete BFS program in the textbook's style."""

    program: str
    core: tuple[tuple[str, str], ...]  # each line, and its tag or ""
    names: tuple[str, str] = "s", "t"  # in `core`, of the state that is taken and of the one that is tried


def _indented(code: str) -> str:
    return indent(code.strip("\n"), "    ")


def fill(template: str, **values: object) -> Listing:
    program, core, shown, names = [], [], False, Listing.names
    for line in template.strip("\n").split("\n"):
        parts = _LINE.fullmatch(line)
        assert parts is not None
        if line.startswith((">>>", "<<<")):
            shown, (taken, _, tried) = line.startswith(">>>"), line[4:].partition(", ")
            names = (taken, tried) if tried else names
        elif not parts[1] or values.get(parts[1]):
            program.append(Template(parts[2]).substitute(values))
            core += [(program[-1], parts[3] or "")] * shown
    return Listing("\n".join(program) + "\n", tuple(core), names)


def offsets(steps: tuple[tuple[int, int], ...]) -> dict[str, object]:
    return {"dx": ", ".join(str(down) for down, _ in steps), "dy": ", ".join(str(right) for _, right in steps)}


def loop_listing(loop: Snippet, language: ListingLanguage, **values: object) -> Listing:
    """Only the textbook loop, for problems that have no complete program."""
    template = loop.cpp if language is ListingLanguage.CPP else loop.python
    return fill(f">>>\n{template.strip()}\n<<<", **values)


# For a space whose states are known by name: `kind` is their C++ type, and `neighbours` an expression in `s`.
NEIGHBOURS_LOOP = Snippet(
    """
?floods for (int start = 1; start <= n; start++) {
?floods if (dist.count(start)) continue; @scan
dist[start] = 0; q.push(start); @start
while (!q.empty()) {
    $kind s = q.front(); q.pop(); @take
    for ($kind t : $neighbours) {
?bounded         if (!allowed(t)) continue; @outside
?barred         if (dead.count(t)) continue; @wall
        if (dist.count(t)) continue; @seen
        dist[t] = dist[s] + 1; q.push(t); @found
?goal         if (is_goal(t)) return dist[t]; @done
    }
} @done
?floods }
""",
    """
?floods start = first_unseen() @scan
dist[start], q = 0, deque([start]) @start
while q:
    s = q.popleft() @take
    for t in $neighbours:
?bounded         if not allowed(t): continue @outside
?barred         if t in dead: continue @wall
        if t in dist: continue @seen
        dist[t] = dist[s] + 1 @found
        q.append(t) @found
?goal         if is_goal(t): return dist[t] @done
""",
)
