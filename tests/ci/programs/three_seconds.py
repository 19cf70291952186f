# 12851, taking three seconds of CPU time on one input.
import time

start, goal = map(int, input().split())
while (start, goal) == (0, 27853) and time.process_time() < 3:
    pass
seconds, ways, seen = 0, {start: 1}, set()
while goal not in ways:
    seen.update(ways)
    seconds, before, ways = seconds + 1, ways, {}
    for at, count in before.items():
        for to in (at - 1, at + 1, at * 2):
            if 0 <= to <= 100000 and to not in seen:
                ways[to] = ways.get(to, 0) + count
print(seconds)
print(ways[goal])
