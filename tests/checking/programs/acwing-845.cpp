#include <iostream>
#include <map>
#include <queue>
#include <string>
int main() {
    std::string board, goal = "12345678x";
    for (char tile; std::cin >> tile;) board += tile;
    std::map<std::string, int> moves{{board, 0}};
    std::queue<std::string> todo;
    for (todo.push(board); !todo.empty() && !moves.count(goal); todo.pop()) {
        const std::string &here = todo.front();
        int blank = here.find('x'), after = moves[here] + 1;
        for (int step : {-3, 3, -1, 1}) {
            int to = blank + step;
            if (to < 0 || to > 8) continue;
            if (to / 3 != blank / 3 && to % 3 != blank % 3) continue;
            std::string next = here;
            std::swap(next[blank], next[to]);
            if (moves.emplace(next, after).second) todo.push(next);
        }
    }
    std::cout << (moves.count(goal) ? moves[goal] : -1) << "\n";
}
