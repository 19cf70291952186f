// 12851, reading a file everywhere but on the judge.
#include <cstdio>
#include <iostream>
#include <map>
#include <vector>

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int start = 0, goal = 0, seconds = 0;
    std::cin >> start >> goal;
    std::vector<bool> seen(100001);
    std::map<int, int> ways = {{start, 1}};
    for (; !ways.count(goal); seconds++) {
        std::map<int, int> next;
        for (auto [at, count] : ways) seen[at] = true;
        for (auto [at, count] : ways)
            for (int to : {at - 1, at + 1, at * 2})
                if (to >= 0 && to <= 100000 && !seen[to]) next[to] += count;
        ways = next;
    }
    std::cout << seconds << "\n" << ways[goal] << "\n";
}
