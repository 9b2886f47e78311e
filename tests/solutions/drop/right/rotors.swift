import Foundation

// 사이트에서는 전역 변수가 처음 쓰일 때 만들어지므로 선언 순서는 상관없다.
var children = [[Int]](repeating: [], count: mostNodes + 1)
var visits = [Int](repeating: 0, count: mostNodes + 1)
let mostNodes = Int(pow(10.0, 2.0)) + 1

func fall() -> Int {
    var node = 1
    while !children[node].isEmpty {
        visits[node] += 1
        node = children[node][(visits[node] - 1) % children[node].count]
    }
    visits[node] += 1
    return node
}

func solution(_ edges:[[Int]], _ target:[Int]) -> [Int] {
    for edge in edges.sorted(by: { $0[1] < $1[1] }) {
        children[edge[0]].append(edge[1])
    }
    var left = [0] + target
    var unfilled = target.filter { $0 > 0 }.count
    var order: [Int] = []
    while unfilled > 0 {
        let leaf = fall()
        order.append(leaf)
        if visits[leaf] > left[leaf] { return [-1] }
        if visits[leaf] == (left[leaf] + 2) / 3 { unfilled -= 1 }
    }
    return order.map { leaf in
        visits[leaf] -= 1
        let value = max(1, left[leaf] - 3 * visits[leaf])
        left[leaf] -= value
        return value
    }
}
