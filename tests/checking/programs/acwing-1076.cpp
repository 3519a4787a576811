#include <cstdio>
#include <queue>
int n, wall[1002][1002], left[1002][1002];
const int dr[] = {-1, 0, 1, 0}, dc[] = {0, -1, 0, 1};
int main() {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &wall[r][c]);
    std::queue<int> todo;
    left[n][n] = 1;
    for (todo.push(n << 10 | n); !todo.empty(); todo.pop())
        for (int k = 0; k < 4; k++) {
            int row = todo.front() >> 10, col = todo.front() & 1023, r = row + dr[k], c = col + dc[k];
            if (r && c && r <= n && c <= n && !wall[r][c] && !left[r][c])
                left[r][c] = left[row][col] + 1, todo.push(r << 10 | c);
        }
    for (int r = 1, c = 1;;) {
        printf("%d %d\n", r - 1, c - 1);
        if (left[r][c] <= 1) break;
        int k = 0;
        while (left[r + dr[k]][c + dc[k]] != left[r][c] - 1) k++;
        r += dr[k], c += dc[k];
    }
}
