// 12851, with a call for each second.
const [start, goal] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
const seen = new Set();

function search(ways, seconds) {
  if (ways.has(goal)) return `${seconds}\n${ways.get(goal)}`;
  const next = new Map();
  for (const at of ways.keys()) seen.add(at);
  for (const [at, count] of ways)
    for (const to of [at - 1, at + 1, at * 2])
      if (to >= 0 && to <= 100000 && !seen.has(to)) next.set(to, (next.get(to) ?? 0) + count);
  return search(next, seconds + 1);
}

console.log(search(new Map([[start, 1]]), 0));
