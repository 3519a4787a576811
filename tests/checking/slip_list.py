"""One-line slips in the right programs of `programs/`, each of which is named after its format."""

from dataclasses import dataclass
from pathlib import Path

from bfsgui.checking.mending import STACK
from bfsgui.checking.slips import (
    EXTRA_OUTPUT,
    MISSING_MOVE,
    NO_MINUS_ONE,
    NO_SEPARATOR,
    REVERSED,
    SMALL_ARRAY,
    START_UNMARKED,
    STATE_KEPT,
    STATES_COUNTED,
    WRONG_GOAL,
    Slip,
)
from bfsgui.problems.grid.slips import OFF_BY_ONE, SWAPPED, THROUGH_EXIT
from bfsgui.problems.puzzle.slips import WRAPPING_BLANK

PROGRAMS = Path(__file__).with_name("programs")


@dataclass(frozen=True)
class Edit:
    program: str
    right: str
    wrong: str
    slip: Slip | None  # None when no known slip describes it
    in_tests: bool = False

    @property
    def format_id(self):
        return Path(self.program).stem

    @property
    def source(self):
        source = (PROGRAMS / self.program).read_text()
        assert source.count(self.right) == 1, self
        return source.replace(self.right, self.wrong)


def _edits(program, *edits):
    return [Edit(program, *edit) for edit in edits]


EDITS = [
    *_edits(
        "luogu-p1443.cpp",
        ("&rows, &cols", "&cols, &rows", SWAPPED),
        ("&top, &left", "&left, &top", SWAPPED),
        ("r <= rows && c <= cols", "r <= cols && c <= rows", SWAPPED, True),
        ("r >= 1 && c >= 1", "r >= 0 && c >= 0", OFF_BY_ONE, True),
        ("r <= rows && c <= cols", "r < rows && c < cols", OFF_BY_ONE),
        ("-2, 2, -1, 1}", "-2, 2, 1, 1}", MISSING_MOVE, True),
        ("k < 8", "k < 4", MISSING_MOVE),
        ("steps[top][left] = 0;", "", START_UNMARKED),
        ("steps[r][c] < 0", "steps[r][c] <= 0", START_UNMARKED, True),
        ("steps[top][left] = 0;", "steps[top][left] = 1;", STATES_COUNTED),
        ("steps[405][405]", "steps[205][205]", SMALL_ARRAY),
        ("todo.push({top, left});", 'todo.push({top, left}); printf("%d %d\\n", top, left);', EXTRA_OUTPUT),
        ('"%-5d"', '"%d"', NO_SEPARATOR),
        ("int c = 1; c <= cols", "int c = 1; r <= cols", None),
        ("steps[row][col] + 1", "steps[row][col] + 2", None),
    ),
    *_edits(
        "luogu-p1443.py",
        ("x, y = x - 1, y - 1", "", OFF_BY_ONE),
        ("(-1, -2), (-2, -1)", "(-1, -2)", MISSING_MOVE),
        ("print(*line)", "print(*(max(0, moves) for moves in line))", NO_MINUS_ONE),
        ("[[-1] * m for _ in range(n)]", "[[-1] * m] * n", None),
        ("0 <= r < n and 0 <= c < m", "r < n and c < m", None),
    ),
    *_edits(
        "nowcoder-nc50041.cpp",
        ("here.moves;\n            continue;", "here.moves;", THROUGH_EXIT, True),
        ("{r, c, 0}", "{r, c, 1}", STATES_COUNTED, True),
        ("if (exits) std", "if (true) std", NO_MINUS_ONE, True),
        ("{0, 0, 1, -1}", "{0, 0, 1, 1}", MISSING_MOVE),
        ("r < 0 || c < 0", "r <= 0 || c <= 0", OFF_BY_ONE),
        ("if (!exits++) nearest", "exits++, nearest", None, True),
        (" || maze[r][c] == '*'", "", None),
    ),
    *_edits(
        "acwing-844.py",
        (", (row - 1, col), (row, col - 1)", "", MISSING_MOVE),
        ("{(0, 0): 0}", "{(0, 0): 1}", STATES_COUNTED),
        ("(n - 1, m - 1)", "(n - 1, n - 1)", WRONG_GOAL),
        ("(n - 1, m - 1)", "(m - 1, n - 1)", SWAPPED),
        ("todo = [(0, 0)]", "todo = [(0, 0)]; print(maze)", EXTRA_OUTPUT, True),
        ("n, m = map", "m, n = map", SWAPPED),
    ),
    *_edits(
        "cses-1193.cpp",
        ("k < 4", "k < 3", MISSING_MOVE),
        ("todo[1000 * 1000]", "todo[1000 * 100]", SMALL_ARRAY),
        ("back.rbegin(), back.rend()", "back", REVERSED),
        ('"LURD"', '"RULD"', None),
    ),
    *_edits(
        "acwing-1076.cpp",
        ("r - 1, c - 1", "r, c", OFF_BY_ONE),
        ("r - 1, c - 1", "c - 1, r - 1", SWAPPED, True),
        ("left[r][c] <= 1", "left[r][c] <= 2", None),
    ),
    *_edits(
        "acwing-173.cpp",
        ("== '1'", "== '0'", None),
        ("todo.push_back(i), far[i] = 0", "todo.push_back(i)", START_UNMARKED),
        ("if (i % m) reach(i - 1);", "", MISSING_MOVE),
        ("if (i % m) reach(i - 1);", "if (i) reach(i - 1);", None),
        ("cin >> n >> m", "cin >> m >> n", SWAPPED),
    ),
    *_edits(
        "luogu-p1332.py",
        ("far[cell] = 0", "far[cell] = 1", STATES_COUNTED),
        ("0 < r <= n and 0 < c <= m", "0 < r < n and 0 < c < m", OFF_BY_ONE),
        ("0 < r <= n and 0 < c <= m", "0 < r <= m and 0 < c <= n", SWAPPED),
        ("cells[:sources]", "cells[:1]", None),
    ),
    *_edits(
        "acwing-188.cpp",
        ("cin >> cols >> rows", "cin >> rows >> cols", SWAPPED),
        ("{1, 2, 2, 1, -1, -2, -2, -1}", "{1, 2, 2, 1, -1, -2, -2, -2}", MISSING_MOVE),
        ("field[r][c] != '*'", "true", None),
        ("field[152][152]", "field[102][102]", SMALL_ARRAY),
        ("todo.front();", "todo.back();", None),
    ),
    *_edits(
        "atcoder-abc007c.py",
        ("int(word) - 1", "int(word)", OFF_BY_ONE),
        ("todo.popleft()", "todo.pop()", STACK),
        ("(row, col - 1)", "(row - 1, col - 1)", MISSING_MOVE),
    ),
    *_edits(
        "lanqiao-maze.py",
        ('("D", 1, 0), ("L", 0, -1), ("R", 0, 1)', '("R", 0, 1), ("L", 0, -1), ("D", 1, 0)', None),
        (', ("U", -1, 0)', "", MISSING_MOVE),
    ),
    *_edits(
        "acwing-179.cpp",
        ('"udlr"', '"durl"', None),
        ('puts("unsolvable");', "", None),
        (" || (k > 1 && to / 3 != blank / 3)", "", WRAPPING_BLANK),
    ),
    *_edits(
        "luogu-p1588.cpp",
        ("std::fill(moves, moves + TOP + 1, 0);", "", STATE_KEPT, True),
        ("{here - 1, here + 1, here * 2}", "{here - 1, here + 1}", MISSING_MOVE),
        ("{here - 1, here + 1, here * 2}", "{here + 1, here * 2}", MISSING_MOVE),
        ("moves[cow] - 1", "moves[cow]", STATES_COUNTED),
        ("todo[TOP + 1]", "todo[TOP / 10]", SMALL_ARRAY, True),
        ("next <= TOP", "next <= cow + (farmer > cow) * TOP", None),
        ("while (std::cin", "if (std::cin", None),
    ),
    *_edits(
        "poj-3278.py",
        ("[-1] * 100001", "[-1] * 100000", SMALL_ARRAY, True),
        ("here - 1, here + 1, here * 2", "here - 1, here * 2", MISSING_MOVE),
        ("moves[farmer] = 0", "moves[farmer] = 1", STATES_COUNTED),
        ("0 <= there", "0 < there", None),
        ("farmer, cow = map", "cow, farmer = map", None),
    ),
    *_edits(
        "acwing-845.cpp",
        ("if (to / 3 != blank / 3 && to % 3 != blank % 3) continue;", "", WRAPPING_BLANK, True),
        ('"12345678x"', '"x12345678"', WRONG_GOAL),
        ("(moves.count(goal) ? moves[goal] : -1)", "moves[goal]", NO_MINUS_ONE),
        ("{-3, 3, -1, 1}", "{-3, 3, 1}", MISSING_MOVE),
        ("{board, 0}", "{board, 1}", STATES_COUNTED),
        ('"12345678x"', '"123456780"', None),
    ),
    *_edits(
        "luogu-p1379.py",
        ('"123804765"', '"123456780"', WRONG_GOAL),
        (" and (place // 3 == blank // 3 or place % 3 == blank % 3)", "", WRAPPING_BLANK),
        ("todo = [start]", 'todo = [start]; print("start", start)', EXTRA_OUTPUT),
        ("0 <= place < 9", "0 < place < 9", None),
    ),
]
