"""The search of a grid as a first lesson writes it: plain arrays, and the board's own counting."""

from bfsgui.formats.listing import Listing, ListingLanguage, fill, offsets
from bfsgui.problems.grid.board import Grid

_CPP = """
>>> x y, a b
#include <cstring>
int n = $rows, m = $cols, dist[$height][$width];
?wall char g[$height][$width];
int dx[] = {$dx};
int dy[] = {$dy};
int qx[$cells], qy[$cells], head = 0, tail = 0;
void bfs($parameters) {
    memset(dist, -1, sizeof dist);
?one     dist[sx][sy] = 0; @start
?one     qx[tail] = sx, qy[tail] = sy, tail++; @start
?several     for (; tail < k; tail++) { @start
?several         qx[tail] = sx[tail], qy[tail] = sy[tail]; @start
?several         dist[qx[tail]][qy[tail]] = 0; @start
?several     }
    while (head < tail) { @done
        int x = qx[head], y = qy[head]; @take
        head++; @take
?ends         if (g[x][y] == 'E') continue; @ended
        for (int i = 0; i < $count; i++) {
            int a = x + dx[i], b = y + dy[i];
            if (a < $first || a $past n) continue; @outside
            if (b < $first || b $past m) continue; @outside
?wall             if (g[a][b] == '#') continue; @wall
?horse             if (g[x + dx[i] / 2][y + dy[i] / 2] == '#') continue; @leg
            if (dist[a][b] != -1) continue; @seen
            dist[a][b] = dist[x][y] + 1; @found
            qx[tail] = a, qy[tail] = b, tail++; @found
        }
    }
}
"""
_PYTHON = """
>>> x y, a b
from collections import deque
n, m = $rows, $cols
dx = [$dx]
dy = [$dy]
dist = [[-1] * $width for _ in range($height)]
def bfs($parameters):
?one     dist[sx][sy] = 0 @start
?one     q = deque([(sx, sy)]) @start
?several     for x, y in starts: dist[x][y] = 0 @start
?several     q = deque(starts) @start
    while q: @done
        x, y = q.popleft() @take
?ends         if g[x][y] == "E": continue @ended
        for i in range($count):
            a, b = x + dx[i], y + dy[i]
            if a < $first or a $past n: continue @outside
            if b < $first or b $past m: continue @outside
?wall             if g[a][b] == "#": continue @wall
?horse             if g[x + int(dx[i] / 2)][y + int(dy[i] / 2)] == "#": continue @leg
            if dist[a][b] != -1: continue @seen
            dist[a][b] = dist[x][y] + 1 @found
            q.append((a, b)) @found
"""


def first_lesson(grid: Grid, language: ListingLanguage) -> Listing:
    rules, several = grid.rules, len(grid.starts) > 1
    has_board = not rules.jumps or rules.exit_ends_walk or bool(grid.walls.any())
    if language is ListingLanguage.CPP:
        template, parameters = _CPP, "int k, int sx[], int sy[]" if several else "int sx, int sy"
    else:
        template, parameters = _PYTHON, "g, " * has_board + ("starts" if several else "sx, sy")
    return fill(
        template,
        parameters=parameters,
        rows=grid.rows,
        cols=grid.cols,
        height=grid.rows + rules.origin,
        width=grid.cols + rules.origin,
        cells=max(grid.walls.size, len(grid.starts)),
        first=rules.origin,
        past=">" if rules.origin else ">=",
        one=not several,
        several=several,
        wall=has_board,
        horse=rules.horse and has_board,
        ends=rules.exit_ends_walk,
        count=len(rules.steps),
        **offsets(rules.steps),
    )
