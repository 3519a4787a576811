import shutil
from pathlib import Path

import pytest

from bfsgui.checking.building import build
from bfsgui.checking.programs import allowance_of
from bfsgui.checking.running import patiently
from bfsgui.checking.sources import Program
from bfsgui.checking.trials import Runner
from bfsgui.checking.watching.recording import MOST_STEPS
from bfsgui.checking.watching.replay import WatchReplay
from bfsgui.checking.watching.watch import Watcher
from bfsgui.formats.content import read_text
from bfsgui.jobs import finish
from bfsgui.messages import InputError
from bfsgui.problems.registry import REGISTRY

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")

FOLDER = Path(__file__).with_name("watched")
JUDGES = {"maze": "acwing-844", "knight": "luogu-p1443", "cow": "poj-3278"}
MAZE = "3 4\n0 0 0 0\n0 1 1 0\n0 0 0 0\n"


def source(name, *edits):
    text = (FOLDER / name).read_text()
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.fixture
def watch(tmp_path):
    def watch(name, text, *edits):
        judge = REGISTRY.format(JUDGES[Path(name).stem])
        program, allowance = Program.load(source(name, *edits)), allowance_of(judge, None, 0.5)
        runner = Runner(finish(patiently(build(program, tmp_path / "build", 0))), allowance, tmp_path, [])
        return finish(patiently(Watcher(program, runner, judge).watch_board(finish(read_text(text, judge)))))

    return watch


@pytest.mark.parametrize(("name", "first"), [("maze.cpp", "(1, 1)"), ("maze.py", "(0, 0)")])
def test_the_table_and_the_queue_are_replayed(watch, name, first):
    replay = WatchReplay(watch(name, MAZE))
    assert replay.watch.departure is None
    assert list(map(str, replay.tables)) == ["dis", "g"]
    cells = replay.cells(next(iter(replay.tables)), replay.last)
    assert " ".join(cell.text for cell in sorted(cells)) == "0 1 2 3 1 -1 -1 4 2 3 4 5"
    assert not any(cell.right for cell in cells)
    assert replay.queue(replay.run.search.start) == [first]
    assert replay.last < 400  # the loop that clears 105 × 105 cells is one step


def test_arrays_with_a_head_and_a_tail_are_one_queue(watch):
    replay = WatchReplay(watch("knight.c", "3 3 1 1"))
    assert ["(2, 3)", "(3, 2)"] in map(replay.queue, replay.changes)
    assert replay.roles.distances.base == 1


@pytest.mark.parametrize(
    ("name", "text", "old", "new", "part", "sentence"),
    [
        (
            "maze.cpp",
            "3 5\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0",
            "&g[i][j]",
            "&g[j][i]",
            "reading",
            "After line 11 stores the board, g[1][2] does not hold the “1” of row 1, column 2.",
        ),
        (
            "maze.cpp",
            "2 3\n0 0 0\n1 1 0",
            "y > m",
            "y > n",
            "search",
            "row 1, column 3. Here, from row 1, column 2, line 21 turned it away, with x = 1, n = 2, y = 3",
        ),
        (
            "maze.cpp",
            MAZE,
            "dis[n][m])",
            "dis[n][m] + 1)",
            "output",
            "Your table is right. Line 27 prints something else.",
        ),
        ("maze.py", MAZE, "q.popleft()", "q[0]", "search", "Line 8 goes round again"),
        ("maze.py", MAZE, "[c] + 1", "[c] + 2", "search", "Line 15 wrote 2 in dis[0][1]; the true distance is 1."),
        (
            "maze.py",
            "5 2\n0 0\n1 0\n0 0\n0 1\n0 0",
            "g[x][y] == 0 and ",
            "",
            "search",
            "Line 16 enters row 2, column 1, which is a wall.",
        ),
        ("maze.py", MAZE, "y >= m", "y > m", "search", "Line 14 looks at row 1, column 5, which is off the board."),
        (
            "maze.py",
            "2 3\n0 0 0\n0 0 0",
            "range(n)]\ndis",
            "range(m)]\ndis",
            "reading",
            "Line 4 fails while it reads the input.",
        ),
        (
            "knight.c",
            "4 5 1 2",
            "&x, &y",
            "&y, &x",
            "reading",
            "starts the search at row 2, column 1, but the start is row 1, column 2",
        ),
        ("cow.py", "5 17", ", here - 1", "", "search", "never reaches position 4"),
        ("cow.py", "5 17", "print(", "print(-1 + ", "output", "Your search is right. Line 15"),
    ],
    ids=lambda value: value[:12],
)
def test_the_first_departure(watch, name, text, old, new, part, sentence):
    departure = watch(name, text, old, new).departure
    assert (departure.part, sentence in str(departure.message)) == (part, True), str(departure.message)


@pytest.mark.parametrize(
    "style",
    [
        ("(0, 1), (1, 0)", "(1, 0), (0, 1)"),
        ("    for dr", "    if (r, c) == (n - 1, m - 1):\n        break\n    for dr"),
        (
            "dis[0][0] = 0",
            "dis[-1][-1] = 0",
            "[(0, 0)]",
            "[(n - 1, m - 1)]",
            "print(dis[n - 1][m - 1]",
            "print(dis[0][0]",
        ),
        ("dis[0][0] = 0", "dis[0][0] = 1", "print(", "print(-1 + "),
        ("q.popleft()", "q.pop()", "dis[x][y] < 0", "not 0 <= dis[x][y] <= dis[r][c] + 1"),
    ],
    ids=["another order", "stopping early", "from the goal", "counting from 1", "lowering distances"],
)
def test_a_style_is_not_blamed_for_a_slip_in_printing(watch, style):
    assert watch("maze.py", MAZE, *style, "print(", "print(7 + ").departure.part == "output"


def test_an_endless_loop_keeps_its_steps(watch):
    record = watch("maze.cpp", MAZE, "q.pop();", "").run.record
    assert (record.cut_short, len(record.steps)) == (True, MOST_STEPS)


def test_a_crash_keeps_its_steps(watch):
    run = watch("maze.cpp", MAZE, "    printf", "    *(volatile int *)0 = 1;\n    printf").run
    assert (run.ended, run.line(len(run.record.steps) - 1)) == (False, 27)


def test_a_copy_that_behaves_differently_is_refused(watch):
    with pytest.raises(InputError, match="behaves differently"):
        watch("maze.py", MAZE, "print(", "print(__import__('sys').gettrace() is None, ")


def test_a_match_statement_is_watched(watch):
    matching = "match 1:\n    case 1:\n        pass\nfrom collections"
    assert WatchReplay(watch("maze.py", MAZE, "from collections", matching)).tables
