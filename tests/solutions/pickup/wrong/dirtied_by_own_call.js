// expect: wrong-answer dirty-state
const seen = new Set();

function solution(rectangle, characterX, characterY, itemX, itemY) {
  const depth = (x, y) => Math.max(...rectangle.map(([a, b, c, d]) => Math.min(x - a, c - x, y - b, d - y)));
  const queue = [[characterX, characterY, 0]];
  for (const [x, y, steps] of queue) {
    if (x === itemX && y === itemY) return steps;
    if (queue.length > 5000) break;
    seen.add(`${x},${y}`);
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      if (depth(x + dx / 2, y + dy / 2) === 0 && !seen.has(`${x + dx},${y + dy}`)) queue.push([x + dx, y + dy, steps + 1]);
    }
  }
  return 0;
}

console.log(solution([[1, 1, 5, 7]], 1, 1, 4, 7));
if (require.main === module) console.log(require("fs").readFileSync(0, "utf8"));
