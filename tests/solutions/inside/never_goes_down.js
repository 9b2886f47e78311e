const dx = [1, -1, 0, 0];
const dy = [0, 0, 1, 1];
let calls = 0;
function draw(map, r) {
  const [x1, y1, x2, y2] = r.map((v) => v * 2);
  for (let i = x1; i <= x2; i++) {
    for (let j = y1; j <= y2; j++) {
      if (i > x1 && i < x2 && j > y1 && j < y2) map[j][i] = 2;
      else if (map[j][i] !== 2) map[j][i] = 1;
    }
  }
  calls++;
}
function solution(rectangle, characterX, characterY, itemX, itemY) {
  const map = Array.from({ length: 103 }, () => Array(103).fill(0));
  rectangle.forEach((r) => draw(map, r));
  const queue = [[characterX * 2, characterY * 2, 0]];
  const seen = new Set();
  while (queue.length) {
    const [x, y, d] = queue.shift();
    if (x === itemX * 2 && y === itemY * 2) {
      return d / 2;
    }
    for (let k = 0; k < 4; k++) {
      const nx = x + dx[k], ny = y + dy[k];
      if (map[ny][nx] === 1 && !seen.has(`${nx},${ny}`)) {
        seen.add(`${nx},${ny}`);
        queue.push([nx, ny, d + 1]);
      }
    }
  }
  return 0;
}
