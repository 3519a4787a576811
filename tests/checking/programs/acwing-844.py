n, m = map(int, input().split())
maze = [input().split() for _ in range(n)]
moves = {(0, 0): 0}
todo = [(0, 0)]
for row, col in todo:
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if 0 <= r < n and 0 <= c < m and maze[r][c] == "0" and (r, c) not in moves:
            moves[r, c] = moves[row, col] + 1
            todo.append((r, c))
print(moves.get((n - 1, m - 1), -1))
