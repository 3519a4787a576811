"""The listing for Catch That Cow. The C++ keeps to C++98, which is all that POJ takes."""

from bfsgui.formats.listings.template import Language, Listing, fill
from bfsgui.problems.cow.search import Pruning

_CPP = """
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

>>>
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
    int t = 1, farmer, cow;
?batch     cin >> t;
    while (t-- && cin >> farmer >> cow) cout << bfs(farmer, cow) << endl;
}
"""
_PYTHON = """
import sys
from collections import deque


>>>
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


numbers = map(int, sys.stdin.read().split())
for _ in range($cases):
    print(bfs(next(numbers), next(numbers)))
"""


def cow_listing(batch: bool, pruning: Pruning, language: Language) -> Listing:
    negatives = not pruning.no_negatives
    return fill(
        _CPP if language is Language.CPP else _PYTHON,
        reads_input=True,
        batch=batch,
        cases="next(numbers)" if batch else "1",
        past=pruning.step_only_below_cow,
        far=pruning.no_far_doubling,
        negative=pruning.no_negatives,
        size="2 * high + 1" if negatives else "high + 1",
        shift=" + high" * negatives,
        below_cpp="a < -high || " * negatives,
        below_python="a < -high or " * negatives,
    )
