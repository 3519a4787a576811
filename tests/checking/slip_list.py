"""One-line slips in the right programs of `programs/`, each of which is named after its format."""

from dataclasses import dataclass
from pathlib import Path

from bfsgui.checking.slips import Slip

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
        ("&rows, &cols", "&cols, &rows", Slip.SWAPPED),
        ("&top, &left", "&left, &top", Slip.SWAPPED),
        ("r <= rows && c <= cols", "r <= cols && c <= rows", Slip.SWAPPED, True),
        ("r >= 1 && c >= 1", "r >= 0 && c >= 0", Slip.ORIGIN, True),
        ("r <= rows && c <= cols", "r < rows && c < cols", Slip.ORIGIN),
        ("-2, 2, -1, 1}", "-2, 2, 1, 1}", Slip.MOVES, True),
        ("k < 8", "k < 4", Slip.MOVES),
        ("steps[top][left] = 0;", "", Slip.START_UNMARKED),
        ("steps[r][c] < 0", "steps[r][c] <= 0", Slip.START_UNMARKED, True),
        ("steps[top][left] = 0;", "steps[top][left] = 1;", Slip.CELLS_COUNTED),
        ("steps[405][405]", "steps[205][205]", Slip.SMALL_ARRAY),
        ("todo.push({top, left});", 'todo.push({top, left}); printf("%d %d\\n", top, left);', Slip.EXTRA_OUTPUT),
        ('"%-5d"', '"%d"', None),
        ("int c = 1; c <= cols", "int c = 1; r <= cols", None),
        ("steps[row][col] + 1", "steps[row][col] + 2", None),
    ),
    *_edits(
        "luogu-p1443.py",
        ("x, y = x - 1, y - 1", "", Slip.ORIGIN),
        ("(-1, -2), (-2, -1)", "(-1, -2)", Slip.MOVES),
        ("print(*line)", "print(*(max(0, moves) for moves in line))", Slip.NO_MINUS_ONE),
        ("[[-1] * m for _ in range(n)]", "[[-1] * m] * n", None),
        ("0 <= r < n and 0 <= c < m", "r < n and c < m", None),
    ),
    *_edits(
        "nowcoder-nc50041.cpp",
        ("here.moves;\n            continue;", "here.moves;", Slip.THROUGH_EXIT, True),
        ("{r, c, 0}", "{r, c, 1}", Slip.CELLS_COUNTED, True),
        ("if (exits) std", "if (true) std", Slip.NO_MINUS_ONE, True),
        ("{0, 0, 1, -1}", "{0, 0, 1, 1}", Slip.MOVES),
        ("r < 0 || c < 0", "r <= 0 || c <= 0", Slip.ORIGIN),
        ("if (!exits++) nearest", "exits++, nearest", None, True),
        (" || maze[r][c] == '*'", "", None),
    ),
    *_edits(
        "acwing-844.py",
        (", (row - 1, col), (row, col - 1)", "", Slip.MOVES),
        ("{(0, 0): 0}", "{(0, 0): 1}", Slip.CELLS_COUNTED),
        ("(n - 1, m - 1)", "(n - 1, n - 1)", Slip.WRONG_GOAL),
        ("(n - 1, m - 1)", "(m - 1, n - 1)", Slip.SWAPPED),
        ("todo = [(0, 0)]", "todo = [(0, 0)]; print(maze)", Slip.EXTRA_OUTPUT, True),
        ("n, m = map", "m, n = map", Slip.SWAPPED),
    ),
    *_edits(
        "cses-1193.cpp",
        ("k < 4", "k < 3", Slip.MOVES),
        ("todo[1000 * 1000]", "todo[1000 * 100]", Slip.SMALL_ARRAY),
        ("back.rbegin(), back.rend()", "back", None),
        ('"LURD"', '"RULD"', None),
    ),
    *_edits(
        "acwing-1076.cpp",
        ("r - 1, c - 1", "r, c", Slip.ORIGIN),
        ("r - 1, c - 1", "c - 1, r - 1", Slip.SWAPPED, True),
        ("left[r][c] <= 1", "left[r][c] <= 2", None),
    ),
    *_edits(
        "acwing-173.cpp",
        ("== '1'", "== '0'", None),
        ("todo.push_back(i), far[i] = 0", "todo.push_back(i)", Slip.START_UNMARKED),
        ("if (i % m) reach(i - 1);", "", Slip.MOVES),
        ("if (i % m) reach(i - 1);", "if (i) reach(i - 1);", None),
        ("cin >> n >> m", "cin >> m >> n", Slip.SWAPPED),
    ),
    *_edits(
        "luogu-p1332.py",
        ("far[cell] = 0", "far[cell] = 1", Slip.CELLS_COUNTED),
        ("0 < r <= n and 0 < c <= m", "0 < r < n and 0 < c < m", Slip.ORIGIN),
        ("0 < r <= n and 0 < c <= m", "0 < r <= m and 0 < c <= n", Slip.SWAPPED),
        ("cells[:sources]", "cells[:1]", None),
    ),
    *_edits(
        "acwing-188.cpp",
        ("cin >> cols >> rows", "cin >> rows >> cols", Slip.SWAPPED),
        ("{1, 2, 2, 1, -1, -2, -2, -1}", "{1, 2, 2, 1, -1, -2, -2, -2}", Slip.MOVES),
        ("field[r][c] != '*'", "true", None),
        ("field[152][152]", "field[102][102]", Slip.SMALL_ARRAY),
        ("todo.front();", "todo.back();", None),
    ),
    *_edits(
        "atcoder-abc007c.py",
        ("int(word) - 1", "int(word)", Slip.ORIGIN),
        ("todo.popleft()", "todo.pop()", None),
        ("(row, col - 1)", "(row - 1, col - 1)", Slip.MOVES),
    ),
    *_edits(
        "lanqiao-maze.py",
        ('("D", 1, 0), ("L", 0, -1), ("R", 0, 1)', '("R", 0, 1), ("L", 0, -1), ("D", 1, 0)', None),
        (', ("U", -1, 0)', "", Slip.MOVES),
    ),
    *_edits(
        "acwing-179.cpp",
        ('"udlr"', '"durl"', None),
        ('puts("unsolvable");', "", None),
        (" || (k > 1 && to / 3 != blank / 3)", "", Slip.WRAPPING_BLANK),
    ),
    *_edits(
        "luogu-p1588.cpp",
        ("std::fill(moves, moves + TOP + 1, 0);", "", Slip.STATE_KEPT, True),
        ("{here - 1, here + 1, here * 2}", "{here - 1, here + 1}", Slip.MOVES),
        ("{here - 1, here + 1, here * 2}", "{here + 1, here * 2}", Slip.MOVES),
        ("moves[cow] - 1", "moves[cow]", Slip.CELLS_COUNTED),
        ("todo[TOP + 1]", "todo[TOP / 10]", Slip.SMALL_ARRAY),
        ("next <= TOP", "next <= cow + (farmer > cow) * TOP", None),
        ("while (std::cin", "if (std::cin", None),
    ),
    *_edits(
        "poj-3278.py",
        ("[-1] * 100001", "[-1] * 100000", Slip.SMALL_ARRAY, True),
        ("here - 1, here + 1, here * 2", "here - 1, here * 2", Slip.MOVES),
        ("moves[farmer] = 0", "moves[farmer] = 1", Slip.CELLS_COUNTED),
        ("0 <= there", "0 < there", None),
        ("farmer, cow = map", "cow, farmer = map", None),
    ),
    *_edits(
        "acwing-845.cpp",
        ("if (to / 3 != blank / 3 && to % 3 != blank % 3) continue;", "", Slip.WRAPPING_BLANK, True),
        ('"12345678x"', '"x12345678"', Slip.WRONG_GOAL),
        ("(moves.count(goal) ? moves[goal] : -1)", "moves[goal]", Slip.NO_MINUS_ONE),
        ("{-3, 3, -1, 1}", "{-3, 3, 1}", Slip.MOVES),
        ("{board, 0}", "{board, 1}", Slip.CELLS_COUNTED),
        ('"12345678x"', '"123456780"', None),
    ),
    *_edits(
        "luogu-p1379.py",
        ('"123804765"', '"123456780"', Slip.WRONG_GOAL),
        (" and (place // 3 == blank // 3 or place % 3 == blank % 3)", "", Slip.WRAPPING_BLANK),
        ("todo = [start]", 'todo = [start]; print("start", start)', Slip.EXTRA_OUTPUT),
        ("0 <= place < 9", "0 < place < 9", None),
    ),
]
