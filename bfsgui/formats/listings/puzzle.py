"""The listing for a sliding puzzle of up to 10 cells, whose board is a string of digits."""

from bfsgui.formats.listings.template import Language, Listing, fill, offsets
from bfsgui.formats.puzzle_judges import EightPuzzle
from bfsgui.formats.registry import FORMATS
from bfsgui.problems.puzzle.board import Puzzle, tiles_text
from bfsgui.problems.steps import LETTERS

_CPP = """
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

?moves unordered_map<string, string> way;
>>>
int dx[] = {$dx}, dy[] = {$dy};
int bfs(string start, string goal) {
    unordered_map<string, int> dist;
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
?given     cout << bfs("$start", "$goal") << endl;
?read     string tiles;
?read     for (char c; cin >> c;) {
?read         tiles += c;
?read         if (tiles.size() < $length) continue;
?distance         cout << bfs(tiles.substr(0, 9), $goal_cpp) << endl;
?moves         way.clear();
?moves         cout << (bfs(tiles, "$goal") < 0 ? "unsolvable" : way["$goal"]) << endl;
?read         tiles.clear();
?read     }
}
"""
_PYTHON = """
import sys
from collections import deque

?moves way = {}
>>>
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


?given print(bfs("$start", "$goal"))
?read tiles = "".join(sys.stdin.read().split())
?distance print(bfs(tiles[:9], $goal_python))
?moves for first in range(0, len(tiles), 9):
?moves     way = {tiles[first:first + 9]: ""}
?moves     print("unsolvable" if bfs(tiles[first:first + 9], "$goal") < 0 else way["$goal"])
"""


def puzzle_listing(puzzle: Puzzle, judge: str, language: Language) -> Listing:
    chosen = FORMATS.get(judge)
    read = isinstance(chosen, EightPuzzle)
    blank, two_boards = (chosen.blank, chosen.goal is None) if isinstance(chosen, EightPuzzle) else ("0", False)
    goal, moves = tiles_text(puzzle.goal, blank), judge == "acwing-179"
    return fill(
        _CPP if language is Language.CPP else _PYTHON,
        reads_input=read,
        read=read,
        given=not read,
        moves=moves,
        distance=read and not moves,
        length=18 if two_boards else 9,
        start=tiles_text(puzzle.tiles),
        goal=goal,
        goal_cpp="tiles.substr(9)" if two_boards else f'"{goal}"',
        goal_python="tiles[9:]" if two_boards else f'"{goal}"',
        blank=blank,
        rows=puzzle.rows,
        cols=puzzle.cols,
        letters="".join(LETTERS[step] for step in puzzle.steps).lower(),
        **offsets(puzzle.steps),
    )
