#include <iostream>
#include <string>
#include <vector>
struct Place { int r, c, moves; };
bool seen[30][30];
int main() {
    int n, m, exits = 0, nearest = 0;
    std::cin >> n >> m;
    std::vector<std::string> maze(n);
    std::vector<Place> todo;
    for (int r = 0; r < n; r++) {
        std::cin >> maze[r];
        for (int c = 0; c < m; c++)
            if (maze[r][c] == 'k') todo.push_back({r, c, 0}), seen[r][c] = true;
    }
    const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    for (size_t head = 0; head < todo.size(); head++) {
        Place here = todo[head];
        if (maze[here.r][here.c] == 'e') {
            if (!exits++) nearest = here.moves;
            continue;
        }
        for (int k = 0; k < 4; k++) {
            int r = here.r + dr[k], c = here.c + dc[k];
            if (r < 0 || c < 0 || r >= n || c >= m || seen[r][c] || maze[r][c] == '*') continue;
            seen[r][c] = true;
            todo.push_back({r, c, here.moves + 1});
        }
    }
    if (exits) std::cout << exits << " " << nearest << "\n";
    else std::cout << "-1\n";
}
