/* 5214, with one row of tubes for each station. */
#include <stdio.h>

#define WIDTH 1001
#define FIRST 0
#define COUNT(station) counts[station]
/* The layout of `rows[100001][WIDTH]`, where a row that is too long runs over the next one. */
#define ROW(station) (rows + (station) * WIDTH)

short rows[100001 * WIDTH + 2000], counts[100001];
int stops[1001][1000], boarded[1001], cost[100001], queue[100001];

int main(void) {
    int goal, size, tubes, head = 0, tail = 0;
    if (scanf("%d %d %d", &goal, &size, &tubes) != 3) return 1;
    for (int tube = 0; tube < tubes; tube++) {
        for (int i = 0; i < size; i++) {
            if (scanf("%d", &stops[tube][i]) != 1) return 1;
            int station = stops[tube][i], place = FIRST + COUNT(station)++;
            ROW(station)[place] = tube;
        }
    }
    cost[queue[tail++] = 1] = 1;
    while (head < tail) {
        int at = queue[head++];
        for (int place = FIRST; place < FIRST + COUNT(at); place++) {
            int tube = ROW(at)[place];
            if (tube >= tubes || boarded[tube]) continue;
            boarded[tube] = 1;
            for (int i = 0; i < size; i++) {
                int to = stops[tube][i];
                if (!cost[to]) cost[queue[tail++] = to] = cost[at] + 1;
            }
        }
    }
    printf("%d\n", cost[goal] ? cost[goal] : -1);
}
