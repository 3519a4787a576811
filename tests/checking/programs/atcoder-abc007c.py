from collections import deque

rows = int(input().split()[0])
start, goal = (tuple(int(word) - 1 for word in input().split()) for _ in range(2))
maze = [input() for _ in range(rows)]
moves, todo = {start: 0}, deque([start])
while todo:
    row, col = todo.popleft()
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if maze[r][c] == "." and (r, c) not in moves:  # the border is promised
            moves[r, c] = moves[row, col] + 1
            todo.append((r, c))
print(moves.get(goal, -1))
