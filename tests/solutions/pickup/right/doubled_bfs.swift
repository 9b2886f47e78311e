import Foundation

let moves = [(1, 0), (-1, 0), (0, 1), (0, -1)]

func solution(_ rectangle:[[Int]], _ characterX:Int, characterY:Int, itemX:Int, itemY:Int) -> Int {
    var map = Array(repeating: Array(repeating: 0, count: 102), count: 102)
    for box in rectangle.map({ $0.map { $0 * 2 } }) {
        for x in box[0]...box[2] {
            for y in box[1]...box[3] {
                map[x][y] |= x == box[0] || x == box[2] || y == box[1] || y == box[3] ? 1 : 2
            }
        }
    }
    var queue = [(characterX * 2, characterY * 2, 0)]
    while true {
        let (x, y, steps) = queue.removeFirst()
        if (x, y) == (itemX * 2, itemY * 2) { return steps / 2 }
        map[x][y] = 0
        for (dx, dy) in moves where map[x + dx][y + dy] == 1 {
            queue.append((x + dx, y + dy, steps + 1))
        }
    }
}

print(solution([[1, 1, 5, 7]], 1, characterY: 1, itemX: 4, itemY: 7))
