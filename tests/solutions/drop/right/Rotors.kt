package 프로그래머스.lv4

val order = ArrayList<Int>()

class Answer {
    fun solution(edges: Array<IntArray>, target: IntArray): IntArray {
        val children = Array(target.size) { node -> edges.filter { it[0] == node + 1 }.map { it[1] - 1 }.sorted() }
        val turn = IntArray(target.size)
        val visits = IntArray(target.size)
        while (target.indices.any { 3 * visits[it] < target[it] }) {
            var node = 0
            while (children[node].isNotEmpty()) node = children[node][turn[node]++ % children[node].size]
            if (++visits[node] > target[node]) return intArrayOf(-1)
            order.add(node)
        }
        return order.map { node -> maxOf(1, target[node] - 3 * --visits[node]).also { target[node] -= it } }.toIntArray()
    }
}

fun main() = println(Answer().solution(arrayOf(intArrayOf(1, 2)), intArrayOf(0, 4)).toList())
