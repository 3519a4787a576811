"""The listing for a sliding puzzle of up to 10 cells, whose board is a string of digits."""

from bfsgui.formats.base import AnyJudge
from bfsgui.formats.listing import Listing, ListingLanguage, Snippet, fill, offsets
from bfsgui.problems.puzzle.board import Puzzle, tiles_text
from bfsgui.problems.puzzle.formats.judges import EightPuzzle
from bfsgui.problems.puzzle.space import PuzzleSpace
from bfsgui.search.steps import LETTERS

_CPP = """
#include <iostream>
#include <queue>
#include <string>
#include <$table>
using namespace std;

?moves $table<string, string> way;
>>> t, u
int dx[] = {$dx}, dy[] = {$dy};
int bfs(string start, string goal) {
    $table<string, int> dist;
    queue<string> q;
    dist[start] = 0; q.push(start); @start
    while (!q.empty() && !dist.count(goal)) {
        string t = q.front(); q.pop(); @take
        int pos = t.find('$blank'), x = pos / $cols, y = pos % $cols;
        for (int i = 0; i < 4; i++) {
            int a = x + dx[i], b = y + dy[i];
            if (a < 0 || a >= $rows || b < 0 || b >= $cols) continue; @outside
            string u = t;
            swap(u[pos], u[a * $cols + b]);
            if (dist.count(u)) continue; @seen
            int d = dist[t] + 1; @found
            dist[u] = d; q.push(u); @found
?moves             way[u] = way[t] + "$letters"[i]; @found
            if (u == goal) break;
        }
    }
    return dist.count(goal) ? dist[goal] : -1; @done
}
<<<

int main() {
$main
}
"""
_PYTHON = """
import sys
from collections import deque

>>> t, u
dx, dy = [$dx], [$dy]
def bfs(start, goal):
    dist = {start: 0} @start
    q = deque([start]) @start
    while q and goal not in dist:
        t = q.popleft() @take
        x, y = divmod(t.index("$blank"), $cols)
        for i in range(4):
            a, b = x + dx[i], y + dy[i]
            if not (0 <= a < $rows and 0 <= b < $cols): continue @outside
            tile = t[a * $cols + b]
            u = t.replace(tile, "?").replace("$blank", tile)
            u = u.replace("?", "$blank")
            if u in dist: continue @seen
            dist[u] = dist[t] + 1 @found
?moves             way[u] = way[t] + "$letters"[i] @found
            q.append(u) @found
            if u == goal: break
    return dist.get(goal, -1) @done
<<<


$main
"""


def _main(puzzle: Puzzle, judge: EightPuzzle | None, blank: str) -> Snippet:
    start = "start" if judge else f'"{tiles_text(puzzle.tiles)}"'
    goal = "goal" if judge and judge.goal is None else f'"{tiles_text(puzzle.goal, blank)}"'
    search = f"bfs({start}, {goal})"
    if judge and judge.notation:
        answer = Snippet(
            f'way.clear();\ncout << ({search} < 0 ? "{judge.no_answer}" : way[{goal}]) << endl;',
            f'way = {{start: ""}}\nprint("{judge.no_answer}" if {search} < 0 else way[{goal}])',
        )
    else:
        answer = Snippet(f"cout << {search} << endl;", f"print({search})")
    return judge.layout.code(answer) if judge else answer


def listing(space: PuzzleSpace, judge: AnyJudge | None, language: ListingLanguage, whole: bool) -> Listing:
    judge = judge if isinstance(judge, EightPuzzle) else None
    puzzle, blank = space.puzzle, judge.blank if judge else "0"
    return fill(
        _CPP if language is ListingLanguage.CPP else _PYTHON,
        main=_main(puzzle, judge, blank).in_main(language),
        moves=judge and judge.notation,
        table="map" if judge and judge.id.startswith("poj") else "unordered_map",  # POJ has only C++98
        blank=blank,
        rows=puzzle.rows,
        cols=puzzle.cols,
        letters="".join(LETTERS[step] for step in puzzle.steps).lower(),
        **offsets(puzzle.steps),
    )
