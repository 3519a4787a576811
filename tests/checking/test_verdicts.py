"""The judge's own verdict, and its cause in plain words."""

import os
import shutil
import sys

import pytest
from registered import FORMATS, load_text

from bfsgui.checking.programs import allowance_of, check_program
from bfsgui.checking.sources import Language
from bfsgui.checking.verdicts import Verdict
from bfsgui.jobs import finish
from bfsgui.problems.registry import REGISTRY

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
MAZE = FORMATS["acwing-844"]
RIGHT = """#include <cstdio>
#include <cstring>
#include <queue>
int n, m, g[101][101], d[101][101], dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
int search() {
    std::queue<int> q;
    memset(d, -1, sizeof d);
    d[0][0] = 0;
    q.push(0);
    while (!q.empty()) {
        int t = q.front(); q.pop();
        for (int i = 0; i < 4; i++) {
            int x = t / 100 + dx[i], y = t % 100 + dy[i];
            if (x >= 0 && y >= 0 && x < n && y < m && !g[x][y] && d[x][y] == -1) {
                d[x][y] = d[t / 100][t % 100] + 1;
                q.push(x * 100 + y);
            }
        }
    }
    return 0;
}
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf("%d", &g[i][j]);
    search();
    printf("%d\\n", d[n - 1][m - 1]);
}
"""


def check(source, judge=MAZE, **options):
    return finish(check_program(source, judge, **{"random_cases": 12} | options))


def edited(*edits):
    source = RIGHT
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


@pytest.mark.parametrize(
    ("edits", "words", "line"),
    [
        (("<queue>", "<stack>", "std::queue", "std::stack", "front()", "top()"), "as from a stack", 6),
        ((" q.pop();", ""), "never popped", 11),
        (("y < m &&", "y < n &&"), "number of rows", 14),
        (("memset(d, -1, sizeof d);", ""), "never filled", 14),
        (("sizeof d", "sizeof(int)"), "memset", 7),
    ],
    ids=["stack", "no-pop", "n-for-m", "not-filled", "memset"],
)
def test_a_cause_is_named_with_its_line(edits, words, line):
    result = check(edited(*edits), time_limit=0.3)
    assert words in str(result.diagnosis.message)
    assert result.line == line


@pytest.fixture(params=[True, False], ids=["sanitizers", "traps"])
def has_sanitizers(request, tmp_path, monkeypatch):
    """Without them, g++ is like MinGW's."""
    if sys.platform != "linux" and request.param != (sys.platform == "darwin"):
        pytest.skip("the compiler here is of the other sort")
    if sys.platform == "linux" and not request.param:
        script = f'#!/bin/sh\ncase "$*" in *=address*) exit 1;; esac\nexec {shutil.which("g++")} "$@"\n'
        (tmp_path / "g++").write_text(script)
        (tmp_path / "g++").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return request.param


def test_a_missing_return_is_named(has_sanitizers):
    result = check(edited("    return 0;", ""), time_limit=0.3)
    assert "ends without one" in str(result.diagnosis.message)
    assert result.line == (5 if has_sanitizers else 21)


@pytest.mark.parametrize(
    ("edits", "words", "line"),
    [
        (("d[0][0] = 0;", "d[0][0] = 0；"), "full-width", 8),
        (("#include <cstring>", ""), "needs #include <cstring>", 7),
        (("<queue>", "<queue>\n#include <cmath>\nint y1;"), "already has something called y1", 5),
        (("int main", "void main"), "must return int", 22),
        (('scanf("%d%d"', 'scanf_s("%d%d"'), "Visual Studio", 23),
        (("<cstdio>", '"pch.h"'), "Visual Studio", 1),
        (("<cstring>", "<conio.h>"), "only on Windows", 2),
        (("<cstring>", "<iostream.h>"), "long gone", 2),
        (("int n, m,", "__int64 k; int n, m,"), "long long", 4),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="the judge's system")
def test_a_compile_error_is_explained(edits, words, line):
    result = check(edited(*edits))
    assert (result.verdict, result.line) == (Verdict.COMPILE_ERROR, line)
    assert words in str(result.diagnosis.message)


def test_right_answers_from_a_stray_index_are_at_risk():
    result = check(
        edited("x >= 0 && y >= 0 && x < n && y < m && !g[x][y]", "!g[x][y] && x >= 0 && y >= 0 && x < n && y < m")
    )
    assert result.verdict is Verdict.AT_RISK
    if sys.platform == "linux":
        assert str(result.diagnosis.message).startswith("Line 14: The array is indexed before the bounds")


def test_files_are_a_risk_only_once_the_logic_is_right():
    opening = "int main() {", 'int main() { freopen("maze.in", "r", stdin);'
    result = check(edited(*opening))
    assert (result.verdict, result.line) == (Verdict.AT_RISK, 22)
    assert check(edited(*opening, "+ 1;", "+ 2;")).verdict is Verdict.WRONG_ANSWER


def test_each_judge_has_its_own_limits():
    allowances = [allowance_of(FORMATS["nowcoder-nc50041"], language) for language in (Language.CPP, Language.PYTHON)]
    assert [(each.seconds, each.memory >> 20) for each in allowances] == [(1, 32), (5, 288)]
    greedy = (
        "static char room[90 << 20]; memset(room, 1, sizeof room); for (volatile int i = 0; i < 5e7; i++) n = room[i];"
    )
    assert check(edited("int main() {", "int main() {" + greedy)).verdict is Verdict.MEMORY_LIMIT


def test_the_users_boards_run_first_and_one_that_breaks_a_promise_does_not_count():
    own, reports = [finish(load_text(text, MAZE.id)) for text in ("1 3\n0 0 0", "1 3\n0 1 0")], []
    result = check(
        edited("d[n - 1][m - 1])", "d[n - 1][m - 1] < 0 ? 0 : d[n - 1][m - 1])"), own=own, on_case=reports.append
    )
    assert (result.verdict, str(reports[0].name)) == (Verdict.ACCEPTED, "Your board")
    assert "does not count" in str(result.notes[0])
    assert "Slowest case" in str(result.usage)


def test_a_program_with_the_maze_written_into_it_is_told_to_read():
    assert "does not read its input" in str(
        check('print("DDRR")\nimport os\ndef f(): pass', FORMATS["lanqiao-maze"]).diagnosis.message
    )


def test_a_right_program_answers_for_a_problem_like_a_sample():
    judge, doubled = REGISTRY.judge_like("3 4\n0 0 1 0\n1 0 0 0\n0 1 1 0\n"), edited("+ 1;", "+ 2;")
    assert check(doubled, judge, reference=doubled).verdict is Verdict.ACCEPTED
    result = check(edited("+ 1;", "+ 2;", "i < 4", "i < 1"), judge, reference=doubled)
    assert str(result.summary).startswith("The two programs differ")
    assert result.failure.content.cells <= 4
