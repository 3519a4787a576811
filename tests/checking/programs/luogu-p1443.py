n, m, x, y = map(int, input().split())
x, y = x - 1, y - 1
steps = [[-1] * m for _ in range(n)]
steps[x][y] = 0
todo = [(x, y)]
for row, col in todo:
    for dr, dc in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
        r, c = row + dr, col + dc
        if 0 <= r < n and 0 <= c < m and steps[r][c] == -1:
            steps[r][c] = steps[row][col] + 1
            todo.append((r, c))
for line in steps:
    print(*line)
