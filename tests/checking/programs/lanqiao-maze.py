maze = [input() for _ in range(30)]
routes = {(0, 0): ""}
todo = [(0, 0)]
for row, col in todo:
    for letter, down, right in ("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("U", -1, 0):
        r, c = row + down, col + right
        if 0 <= r < 30 and 0 <= c < 50 and maze[r][c] == "0" and (r, c) not in routes:
            routes[r, c] = routes[row, col] + letter
            todo.append((r, c))
print(routes.get((29, 49), ""))
