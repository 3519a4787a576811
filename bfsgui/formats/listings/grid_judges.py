"""How a listing reads and prints for each judge of grids. The C++ keeps to C++98, which is all that POJ takes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ends:
    cpp: str
    python: str
    no_route: str = ""  # what to print instead, for an output that needs `moves`

    def __add__(self, other: "Ends") -> "Ends":
        return Ends(f"{self.cpp}\n{other.cpp}", f"{self.python}\n{other.python}")


def _numbers(names: str) -> Ends:
    """Reads one line."""
    words = names.split()
    new = [name for name in words if name not in "nm"]
    declare = f"int {', '.join(new)};\n" if new else ""
    python = f"{', '.join(words)} = map(int, input().split())" if len(words) > 1 else f"{names} = int(input())"
    return Ends(f"{declare}cin >> {' >> '.join(words)};", python)


def _marked(name: str, symbol: str) -> Ends:
    return Ends(
        f"for (int i = 0; i < n; i++)\n    for (int j = 0; j < m; j++)\n"
        f"        if (g[i][j] == '{symbol}') {name}.push_back(PII(i, j));",
        f'{name} = [(i, j) for i in range(n) for j in range(m) if g[i][j] == "{symbol}"]',
    )


def _placed(name: str, row: str, col: str) -> Ends:
    return Ends(f"{name}.push_back(PII({row} - 1, {col} - 1));", f"{name} = [({row} - 1, {col} - 1)]")


def _listed(name: str, count: str) -> Ends:
    return Ends(
        f"for (int r, c; {count}-- && cin >> r >> c;) {name}.push_back(PII(r - 1, c - 1));",
        f"{name} = [tuple(int(word) - 1 for word in input().split()) for _ in range({count})]",
    )


def _matrix(cpp: str, python: str) -> Ends:
    return Ends(
        f'for (int i = 0; i < n; i++) {{\n    for (int j = 0; j < m; j++) {cpp};\n    puts("");\n}}',
        f"for row in dist:\n    print({python})",
    )


def _cells(pattern: str) -> Ends:
    return Ends(
        f'printf("{pattern}\\n", x, y);\nfor (size_t i = 0; i < moves.size(); i++) {{\n'
        f'    x += dx[moves[i]], y += dy[moves[i]];\n    printf("{pattern}\\n", x, y);\n}}',
        f'print("{pattern}" % (x, y))\nfor i in moves:\n'
        f'    x, y = x + dx[i], y + dy[i]\n    print("{pattern}" % (x, y))',
        no_route="-1",
    )


_SIZE = _numbers("n m")
_SQUARE = _numbers("n") + Ends("m = n;", "m = n")
_ROWS = Ends(
    "g.assign(n, string(m, ' '));\nfor (int i = 0; i < n; i++)\n    for (int j = 0; j < m; j++) cin >> g[i][j];",
    'g = ["".join(input().split()) for _ in range(n)]',
)
_ALL_ROWS = Ends(
    "for (string row; cin >> row;) g.push_back(row);\nn = g.size(), m = g[0].size();",
    "g = sys.stdin.read().split()\nn, m = len(g), len(g[0])",
)
_CORNERS = Ends("starts.push_back(PII(0, 0));", "starts = [(0, 0)]") + _placed("goals", "n", "m")
_TWO_CELLS = _placed("starts", "r1", "c1") + _placed("goals", "r2", "c2")
_REACHED = Ends(
    "vector<int> reached;\nfor (size_t i = 0; i < goals.size(); i++) {\n"
    "    int d = dist[goals[i].first][goals[i].second];\n"
    "    if (d != -1) reached.push_back(d);\n}\nsort(reached.begin(), reached.end());",
    "reached = sorted(dist[x][y] for x, y in goals if dist[x][y] != -1)",
)
_LETTERS = Ends(
    'for (size_t i = 0; i < moves.size(); i++) putchar("LETTERS"[moves[i]]);\nputs("");',
    'print("".join("LETTERS"[i] for i in moves))',
    no_route="-1",
)
_YES = Ends('printf("YES\\n%d\\n", (int)moves.size());', 'print("YES")\nprint(len(moves))') + _LETTERS
_EACH_GOAL = Ends(
    'for (size_t i = 0; i < goals.size(); i++) printf("%d\\n", dist[goals[i].first][goals[i].second]);',
    "for x, y in goals:\n    print(dist[x][y])",
)
_COUNT_AND_NEAREST = _REACHED + Ends(
    'if (reached.empty()) puts("-1");\nelse printf("%d %d\\n", (int)reached.size(), reached[0]);',
    'print("%d %d" % (len(reached), reached[0]) if reached else -1)',
)
NEAREST = _REACHED + Ends('printf("%d\\n", reached.empty() ? -1 : reached[0]);', "print(reached[0] if reached else -1)")

JUDGES = {
    "luogu-p1443": (
        _numbers("n m r c") + _placed("starts", "r", "c") + Ends("", "goals = []"),
        _matrix('printf("%-4d ", dist[i][j])', '"".join("%-4d " % d for d in row)'),
    ),
    "acwing-188": (_numbers("m n") + _ROWS + _marked("starts", "K") + _marked("goals", "H"), _EACH_GOAL),
    "nowcoder-nc50041": (_SIZE + _ROWS + _marked("starts", "k") + _marked("goals", "e"), _COUNT_AND_NEAREST),
    "acwing-844": (_SIZE + _ROWS + _CORNERS, _EACH_GOAL),
    "lanqiao-maze": (_ALL_ROWS + _CORNERS, _LETTERS),
    "acwing-1076": (_SQUARE + _ROWS + _CORNERS, _cells("%d %d")),
    "poj-3984": (Ends("n = m = 5;", "n = m = 5") + _ROWS + _CORNERS, _cells("(%d, %d)")),
    "luogu-p1746": (_SQUARE + _ROWS + _numbers("r1 c1 r2 c2") + _TWO_CELLS, _EACH_GOAL),
    "atcoder-abc007c": (_SIZE + _numbers("r1 c1") + _numbers("r2 c2") + _ROWS + _TWO_CELLS, _EACH_GOAL),
    "cses-1193": (_SIZE + _ROWS + _marked("starts", "A") + _marked("goals", "B"), Ends(_YES.cpp, _YES.python, "NO")),
    "acwing-173": (
        _SIZE + _ROWS + _marked("starts", "1") + Ends("", "goals = []"),
        _matrix('printf(j ? " %d" : "%d", dist[i][j])', "*row"),
    ),
    "luogu-p1332": (_numbers("n m a b") + _listed("starts", "a") + _listed("goals", "b"), _EACH_GOAL),
}
