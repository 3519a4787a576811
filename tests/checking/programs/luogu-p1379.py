start, goal = input().strip(), "123804765"
moves = {start: 0}
todo = [start]
for board in todo:
    if board == goal:
        break
    blank = board.index("0")
    for place in blank - 3, blank + 3, blank - 1, blank + 1:
        if 0 <= place < 9 and (place // 3 == blank // 3 or place % 3 == blank % 3):
            tile = board[place]
            after = board.replace("0", "_").replace(tile, "0").replace("_", tile)
            if after not in moves:
                moves[after] = moves[board] + 1
                todo.append(after)
print(moves.get(goal, -1))
