import sys

n, m, sources, _, *numbers = map(int, sys.stdin.read().split())
cells = list(zip(numbers[::2], numbers[1::2], strict=True))
far, todo = {}, cells[:sources]
for cell in todo:
    far[cell] = 0
for row, col in todo:
    for r, c in (row, col + 1), (row, col - 1), (row + 1, col), (row - 1, col):
        if 0 < r <= n and 0 < c <= m and (r, c) not in far:
            far[r, c] = far[row, col] + 1
            todo.append((r, c))
for cell in cells[sources:]:
    print(far.get(cell, 0))
