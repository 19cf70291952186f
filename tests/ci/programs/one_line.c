/* 12851, with both numbers on one line. */
#include <stdio.h>

int seconds[100001], ways[100001], queue[100001];

int main(void) {
    int start, goal, head = 0, tail = 0;
    if (scanf("%d %d", &start, &goal) != 2) return 1;
    ways[queue[tail++] = start] = 1;
    while (head < tail) {
        int at = queue[head++], moves[] = {at - 1, at + 1, at * 2};
        for (int i = 0; i < 3; i++) {
            int to = moves[i];
            if (to < 0 || to > 100000) continue;
            if (!ways[to]) seconds[queue[tail++] = to] = seconds[at] + 1;
            if (seconds[to] == seconds[at] + 1) ways[to] += ways[at];
        }
    }
    printf("%d %d\n", seconds[goal], ways[goal]);
}
