"""The listing for the knight and mazes."""

from bfsgui.formats.listing import Listing, ListingLanguage, Snippet, fill, offsets
from bfsgui.formats.notation import MoveList
from bfsgui.formats.printing import print_rows
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.first_lesson import first_lesson
from bfsgui.problems.grid.formats.judge import GridJudge
from bfsgui.problems.grid.snippets import NEAREST, ends_code, output_code
from bfsgui.problems.grid.space import GridSpace
from bfsgui.search.steps import LETTERS

_CPP = """
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> PII;

int n, m;
vector<string> g;
vector<vector<int> > dist;
?route vector<vector<int> > pre;  // the move that found each cell
vector<PII> starts, goals;
?ends set<PII> exits;

int dx[] = {$dx};
int dy[] = {$dy};
void bfs() {
    queue<PII> q;
    for (size_t i = 0; i < starts.size(); i++) {
        dist[starts[i].first][starts[i].second] = 0;
        q.push(starts[i]);
    }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
?ends         if (exits.count(PII(x, y))) continue;
        for (int i = 0; i < $count; i++) {
            int a = x + dx[i], b = y + dy[i];
            if (a < 0 || a >= n || b < 0 || b >= m) continue;
?wall             if (g[a][b] == '$wall') continue;
?horse             if (g[x + dx[i] / 2][y + dy[i] / 2] == '$wall') continue;
            if (dist[a][b] != -1) continue;
            dist[a][b] = dist[x][y] + 1;
?route             pre[a][b] = i;
            q.push(PII(a, b));
        }
    }
}

int main() {
$read
    dist.assign(n, vector<int>(m, -1));
?route     pre = dist;
?ends     exits.insert(goals.begin(), goals.end());
    bfs();
?route     int x = goals[0].first, y = goals[0].second;
?route     if (dist[x][y] == -1) return puts("$none"), 0;
?route     vector<int> moves;
?route     while (dist[x][y] > 0) {
?route         moves.push_back(pre[x][y]);
?route         x -= dx[moves.back()], y -= dy[moves.back()];
?route     }
?route     reverse(moves.begin(), moves.end());
$write
}
"""
_PYTHON = """
import sys
from collections import deque

$read
dist = [[-1] * m for _ in range(n)]
?route pre = [[-1] * m for _ in range(n)]  # the move that found each cell
?ends exits = set(goals)

dx = [$dx]
dy = [$dy]
def bfs():
    q = deque(starts)
    for x, y in starts: dist[x][y] = 0
    while q:
        x, y = q.popleft()
?ends         if (x, y) in exits: continue
        for i in range($count):
            a, b = x + dx[i], y + dy[i]
            if not (0 <= a < n and 0 <= b < m): continue
?wall             if g[a][b] == "$wall": continue
?horse             if g[x + int(dx[i] / 2)][y + int(dy[i] / 2)] == "$wall": continue
            if dist[a][b] != -1: continue
            dist[a][b] = dist[x][y] + 1
?route             pre[a][b] = i
            q.append((a, b))


bfs()
?route x, y = goals[0]
?route if dist[x][y] == -1:
?route     print("$none")
?route     sys.exit()
?route moves = []
?route while dist[x][y] > 0:
?route     moves.append(pre[x][y])
?route     x, y = x - dx[moves[-1]], y - dy[moves[-1]]
?route moves.reverse()
$write
"""
_FARTHEST = Snippet(
    "int most = -1;\nfor (int i = 0; i < n; i++) most = max(most, *max_element(dist[i].begin(), dist[i].end()));\n"
    'printf("%d\\n", most);',
    "print(max(map(max, dist)))",
)


def _written_in(grid: Grid) -> Snippet:
    rows = b"".join(print_rows(grid.walls.view("u1"), b".#")).decode().split()
    lines = "".join(f'    "{row}",\n' for row in rows)
    starts, goals = (
        str([grid.cell(mark) for mark in marks if not grid.walls.flat[mark]]) for marks in (grid.starts, grid.goals)
    )
    python = f"n, m = {grid.rows}, {grid.cols}\ng = [\n{lines}]\nstarts = {starts}\ngoals = {goals}"
    cpp = f"n = {grid.rows}, m = {grid.cols};\ng = {{\n{lines}}};\nstarts = {starts};\ngoals = {goals};"
    return Snippet(cpp.translate(str.maketrans("[]()", "{}{}")), python)


def _program(space: GridSpace, judge: GridJudge | None, language: ListingLanguage) -> Listing:
    grid, rules = space.grid, space.grid.rules
    # A judge promises an open start, and one may want the route that its own order finds.
    reordered = (
        judge
        and isinstance(judge.notation, MoveList)
        and judge.notation.first_only
        and rules.steps != judge.rules.steps
    )
    if reordered or grid.walls.flat[grid.starts].any():
        judge = None
    if judge:
        read, write = judge.layout.code(ends_code(judge), declared=("n", "m")), output_code(judge)
    else:
        read, write = _written_in(grid), NEAREST if len(grid.goals) else _FARTHEST
    wall = judge.alphabet[1] * judge.has_walls if judge else "#"
    letters = "".join(LETTERS.get(step, "") for step in rules.steps)
    return fill(
        _CPP if language is ListingLanguage.CPP else _PYTHON,
        read=read.in_main(language),
        write=write.in_main(language).replace("LETTERS", letters),
        route=judge and judge.notation,
        none=judge and judge.no_answer,
        wall=wall,
        horse=rules.horse and bool(wall),
        ends=rules.exit_ends_walk,
        count=len(rules.steps),
        **offsets(rules.steps),
    )


def listing(space: GridSpace, judge: GridJudge | None, language: ListingLanguage, whole: bool) -> Listing:
    return _program(space, judge, language) if whole else first_lesson(space.grid, language)
