# 2412, with a set of the holds that are not reached yet.
count, top = map(int, input().split())
holds = {tuple(map(int, input().split())) for _ in range(count)}
queue, answer = [(0, 0, 0)], -1
for x, y, moves in queue:
    if y == top:
        answer = moves
        break
    for a in range(x - 2, x + 3):
        for b in range(y - 2, y + 3):
            if (a, b) in holds:
                holds.remove((a, b))
                queue.append((a, b, moves + 1))
print(answer)
