#include <cstdio>
#include <string>
#include <unordered_map>
#include <vector>
int main() {
    std::string board;
    for (char tile; scanf(" %c", &tile) == 1;) board += tile;
    std::unordered_map<std::string, std::string> route{{board, ""}};
    std::vector<std::string> todo{board};
    const int steps[] = {-3, 3, -1, 1};
    for (size_t head = 0; head < todo.size(); head++) {
        std::string here = todo[head], so_far = route[here];
        if (here == "12345678x") return puts(so_far.c_str()), 0;
        int blank = here.find('x');
        for (int k = 0; k < 4; k++) {
            int to = blank + steps[k];
            if (to < 0 || to > 8 || (k > 1 && to / 3 != blank / 3)) continue;
            std::string next = here;
            std::swap(next[blank], next[to]);
            if (route.emplace(next, so_far + "udlr"[k]).second) todo.push_back(next);
        }
    }
    puts("unsolvable");
}
