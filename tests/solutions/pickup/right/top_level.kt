val seen = HashSet<Pair<Int, Int>>()

fun solution(rectangle: Array<IntArray>, characterX: Int, characterY: Int, itemX: Int, itemY: Int): Int {
    fun isBorder(x: Int, y: Int): Boolean {
        val depths = rectangle.map { minOf(minOf(x - 2 * it[0], 2 * it[2] - x), minOf(y - 2 * it[1], 2 * it[3] - y)) }
        return 0 in depths && depths.all { it <= 0 }
    }
    var front = listOf(2 * characterX to 2 * characterY)
    var steps = 0
    while (2 * itemX to 2 * itemY !in front) {
        seen.addAll(front)
        front = front.flatMap { (x, y) -> listOf(x + 1 to y, x - 1 to y, x to y + 1, x to y - 1) }
            .filter { it !in seen && isBorder(it.first, it.second) }
        steps++
    }
    return steps / 2
}
