// expect: wrong-answer dirty-state
var map = Array(repeating: Array(repeating: 0, count: 102), count: 102)

func solution(_ rectangle: [[Int]], _ characterX: Int, _ characterY: Int, _ itemX: Int, _ itemY: Int) -> Int {
    for box in rectangle.map({ $0.map { $0 * 2 } }) {
        for x in box[0]...box[2] {
            for y in box[1]...box[3] {
                map[x][y] |= x == box[0] || x == box[2] || y == box[1] || y == box[3] ? 1 : 2
            }
        }
    }
    var queue = [(characterX * 2, characterY * 2, 0)]
    while !queue.isEmpty {
        let (x, y, steps) = queue.removeFirst()
        if (x, y) == (itemX * 2, itemY * 2) { return steps / 2 }
        map[x][y] = 2
        for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] where map[x + dx][y + dy] == 1 {
            queue.append((x + dx, y + dy, steps + 1))
        }
    }
    return 0
}

let answer = solution([[1, 1, 5, 7]], 1, 1, 4, 7)
print("answer: \(answer)")
