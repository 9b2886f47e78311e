// expect: wrong-answer not-smallest-first
struct Dropper {
    private var visits: [Int: Int] = [:]

    mutating func solution(edges: [[Int]], target: [Int]) -> [Int] {
        let children = Dictionary(grouping: edges) { $0[0] }.mapValues { $0.map { $0[1] }.sorted() }
        var left = [0] + target
        var unfilled = target.filter { $0 > 0 }.count
        var order: [Int] = []
        while unfilled > 0 {
            var node = 1
            while let below = children[node] {
                let turn = visits[node, default: 0]
                visits[node] = turn + 1
                node = below[turn % below.count]
            }
            visits[node, default: 0] += 1
            order.append(node)
            if visits[node]! > left[node] { return [-1] }
            if visits[node] == (left[node] + 2) / 3 { unfilled -= 1 }
        }
        return order.map { leaf in
            visits[leaf]! -= 1
            let value = min(3, left[leaf] - visits[leaf]!)
            left[leaf] -= value
            return value
        }
    }
}
