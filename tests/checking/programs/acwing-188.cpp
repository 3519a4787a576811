#include <iostream>
#include <queue>
using namespace std;
struct Jump { int row, col, count; };
char field[152][152];
const int dr[] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[] = {2, 1, -1, -2, -2, -1, 1, 2};
bool seen[152][152];
int main() {
    int rows, cols;
    cin >> cols >> rows;
    queue<Jump> todo;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++)
            if (cin >> field[r][c], field[r][c] == 'K') todo.push({r, c, 0});
    while (!todo.empty()) {
        Jump here = todo.front();
        todo.pop();
        if (field[here.row][here.col] == 'H') return cout << here.count, 0;
        for (int k = 0; k < 8; k++) {
            int r = here.row + dr[k], c = here.col + dc[k];
            if (r > 0 && c > 0 && r <= rows && c <= cols && !seen[r][c] && field[r][c] != '*')
                seen[r][c] = true, todo.push({r, c, here.count + 1});
        }
    }
}
