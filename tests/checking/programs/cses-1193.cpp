#include <cstdio>
#include <string>
char maze[1000][1002], came[1000][1000];
int todo[1000 * 1000];
const int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};
int main() {
    int n, m, tail = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) {
        scanf("%s", maze[r]);
        for (int c = 0; c < m; c++)
            if (maze[r][c] == 'A') todo[tail++] = r * m + c, came[r][c] = 5;
    }
    for (int head = 0; head < tail; head++) {
        int row = todo[head] / m, col = todo[head] % m;
        if (maze[row][col] == 'B') {
            std::string back;
            while (maze[row][col] != 'A') {
                int k = came[row][col] - 1;
                back += "LURD"[k], row -= dr[k], col -= dc[k];
            }
            std::string route(back.rbegin(), back.rend());
            printf("YES\n%d\n%s\n", (int)route.size(), route.c_str());
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int r = row + dr[k], c = col + dc[k];
            if (r >= 0 && r < n && c >= 0 && c < m && maze[r][c] != '#' && !came[r][c])
                came[r][c] = k + 1, todo[tail++] = r * m + c;
        }
    }
    puts("NO");
}
