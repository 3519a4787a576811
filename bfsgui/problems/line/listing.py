"""The listing for Catch That Cow. The C++ keeps to C++98, which is all that POJ takes."""

from bfsgui.formats.listing import Listing, ListingLanguage, Snippet, fill
from bfsgui.problems.line.judges import Poj3278
from bfsgui.problems.line.space import PRUNED, LineSpace

_CPP = """
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

>>> x, a
int bfs(int farmer, int cow) {
    int high = 2 * max(farmer, cow);
    vector<int> dist($size, -1);
    queue<int> q;
    dist[farmer$shift] = 0; q.push(farmer); @start
    while (dist[cow$shift] == -1) {
        int x = q.front(); q.pop(); @take
        int moves[] = {x + 1, x - 1, 2 * x};
        for (int i = 0; i < 3; i++) {
            int a = moves[i];
?past             if (i == 0 && x >= cow) continue; @past
?far             if (i == 2 && a > cow + 1) continue; @far
?negative             if (a < 0) continue; @negative
            if (${below_cpp}a > high) continue; @outside
            if (dist[a$shift] != -1) continue; @seen
            dist[a$shift] = dist[x$shift] + 1; q.push(a); @found
            if (a == cow) break;
        }
    }
    return dist[cow$shift]; @done
}
<<<

int main() {
$main
}
"""
_PYTHON = """
from collections import deque


>>> x, a
def bfs(farmer, cow):
    high = 2 * max(farmer, cow)
    dist = [-1] * ($size)
    q = deque([farmer]) @start
    dist[farmer$shift] = 0 @start
    while dist[cow$shift] == -1:
        x = q.popleft() @take
        for i, a in enumerate((x + 1, x - 1, 2 * x)):
?past             if i == 0 and x >= cow: continue @past
?far             if i == 2 and a > cow + 1: continue @far
?negative             if a < 0: continue @negative
            if ${below_python}a > high: continue @outside
            if dist[a$shift] != -1: continue @seen
            dist[a$shift] = dist[x$shift] + 1 @found
            q.append(a) @found
            if a == cow: break
    return dist[cow$shift] @done
<<<


$main
"""


def listing(space: LineSpace, judge: Poj3278, language: ListingLanguage, whole: bool) -> Listing:
    pruning, answer = space.pruning or PRUNED, Snippet("cout << bfs(farmer, cow) << endl;", "print(bfs(farmer, cow))")
    negatives = not pruning.no_negatives
    return fill(
        _CPP if language is ListingLanguage.CPP else _PYTHON,
        main=judge.layout.code(answer).in_main(language),
        past=pruning.step_only_below_cow,
        far=pruning.no_far_doubling,
        negative=pruning.no_negatives,
        size="2 * high + 1" if negatives else "high + 1",
        shift=" + high" * negatives,
        below_cpp="a < -high || " * negatives,
        below_python="a < -high or " * negatives,
    )
