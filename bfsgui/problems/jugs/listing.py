"""The listing for the water jugs. The C++ keeps to C++98, which is all that POJ takes."""

from bfsgui.formats.listing import NEIGHBOURS_LOOP, Listing, ListingLanguage, Snippet, fill, loop_listing
from bfsgui.problems.jugs.board import JugsSpace
from bfsgui.problems.jugs.kinds import OPERATIONS, JugsRules, Pots

_CPP = """
#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

typedef pair<int, int> State;
map<State, int> dist, by;
map<State, State> from;
const char *names[] = {$names};

>>>
State bfs(int A, int B, int C) {
    queue<State> q;
    dist[State(0, 0)] = 0; q.push(State(0, 0)); @start
    while (!q.empty()) {
        State s = q.front(); q.pop(); @take
        int a = s.first, b = s.second;
        int right = min(a, B - b), left = min(b, A - a);
        int x[] = {A, a, 0, a, a - right, a + left};
        int y[] = {b, B, b, 0, b + right, b - left};
        for (int i = 0; i < 6; i++) {
            State t(x[i], y[i]);
            if (dist.count(t)) continue; @seen
            int d = dist[s] + 1; @found
            dist[t] = d; from[t] = s; by[t] = i; q.push(t); @found
            if (x[i] == C || y[i] == C) return t; @done
        }
    }
    return State(0, 0); @done
}
<<<

void show(State s) {
    if (dist[s] > 1) show(from[s]);
    cout << names[by[s]] << endl;
}

int main() {
$main
}
"""

_PYTHON = """
from collections import deque

names = [$names]
dist, before = {}, {}


>>>
def bfs(A, B, C):
    q = deque([(0, 0)]) @start
    dist[0, 0] = 0 @start
    while q:
        a, b = s = q.popleft() @take
        right, left = min(a, B - b), min(b, A - a)
        moves = [(A, b), (a, B), (0, b), (a, 0),
                 (a - right, b + right), (a + left, b - left)]
        for i, t in enumerate(moves):
            if t in dist: continue @seen
            dist[t], before[t] = dist[s] + 1, (s, i) @found
            q.append(t) @found
            if C in t: return t @done
    return 0, 0 @done
<<<


$main
"""

_ANSWER = Snippet(
    "State s = bfs(A, B, C);\nif (dist[s]) cout << dist[s] << endl, show(s);\n"
    f'else cout << "{Pots.no_answer}" << endl;',
    "s, route = bfs(A, B, C), []\nwhile dist[s]:\n    s, i = before[s]\n    route.append(names[i])\n"
    f'print(len(route) or "{Pots.no_answer}", *reversed(route), sep="\\n")',
)


def listing(space: JugsSpace, judge: JugsRules, language: ListingLanguage, whole: bool) -> Listing:
    if not isinstance(judge, Pots):
        return loop_listing(NEIGHBOURS_LOOP, language, kind="State", neighbours="pourings(s)", goal=True)
    template = _CPP if language is ListingLanguage.CPP else _PYTHON
    names = ", ".join(f'"{name}"' for name in OPERATIONS)
    return fill(template, names=names, main=judge.layout.code(_ANSWER).in_main(language))
