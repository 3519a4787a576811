farmer, cow = map(int, input().split())
moves = [-1] * 100001
moves[farmer] = 0
todo = [farmer]
for here in todo:
    if here == cow:
        break
    for there in here - 1, here + 1, here * 2:
        if 0 <= there <= 100000 and moves[there] < 0:
            moves[there] = moves[here] + 1
            todo.append(there)
print(moves[cow])
