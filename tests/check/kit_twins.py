"""A naive twin of each Kit problem's answer: it tries everything, or acts the statement out.

Each line of input is `[lesson, arguments]`, and each line of output the answer, or null for a case
too large for the twin. The assertions rule out what the statements leave unclear.
"""

from __future__ import annotations

import json
import sys
from functools import lru_cache
from itertools import accumulate, combinations, count, permutations, product
from typing import Any, Callable, Iterable, Iterator, List, Tuple

Rows = List[List[int]]
Cell = Tuple[int, int]
TWINS: dict[int, Callable[..., Any]] = {}


class TooLarge(Exception):
    pass


def twin(lesson: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return lambda function: TWINS.setdefault(lesson, function)


def at_most(size: int, most: int) -> None:
    if size > most:
        raise TooLarge


def subsets(items: Iterable[Any]) -> Iterator[tuple[Any, ...]]:
    """The smallest first."""
    pool = list(items)
    at_most(len(pool), 10)
    return (subset for size in range(len(pool) + 1) for subset in combinations(pool, size))


def layers(start: Any, neighbours: Callable[[Any], Iterable[Any]]) -> list[set[Any]]:
    """What is reached in no step, in one step and no fewer, and so on."""
    found, seen = [{start}], {start}
    while layer := {other for node in found[-1] for other in neighbours(node)} - seen:
        found.append(layer)
        seen |= layer
    return found


def reached(start: Any, neighbours: Callable[[Any], Iterable[Any]]) -> frozenset[Any]:
    return frozenset().union(*layers(start, neighbours))


def along(edges: Iterable[list[int]]) -> Callable[[int], list[int]]:
    return lambda node: [a + b - node for a, b, *_ in edges if node in (a, b)]


def within(cells: set[Cell]) -> Callable[[Cell], set[Cell]]:
    return lambda cell: cells & {(cell[0] + dy, cell[1] + dx) for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0))}


def cells_of(grid: Rows, value: int) -> set[Cell]:
    return {(y, x) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == value}


def assert_simple(edges: Rows) -> None:
    pairs = {frozenset(edge[:2]) for edge in edges}
    assert len(pairs) == len(edges) and all(len(pair) == 2 for pair in pairs)


@twin(42576)
def unfinished_runner(participant: list[str], completion: list[str]) -> str:
    for name in completion:
        participant.remove(name)
    return participant[0]


@twin(1845)
def ponketmon(nums: list[int]) -> int:
    return max(len(set(taken)) for taken in subsets(nums) if 2 * len(taken) == len(nums))


@twin(42577)
def phone_book(numbers: list[str]) -> bool:
    return not any(a.startswith(b) for a, b in permutations(numbers, 2))


@twin(42578)
def clothes(items: list[list[str]]) -> int:
    return sum(0 < len(worn) == len({category for _, category in worn}) for worn in subsets(items))


@twin(42579)
def best_album(genres: list[str], plays: list[int]) -> list[int]:
    assert min(plays) > 0 and sum(plays) < 2**31
    album = []
    songs = [[song for song, own in enumerate(genres) if own == genre] for genre in set(genres)]
    for left in sorted(songs, key=lambda group: -sum(plays[song] for song in group)):
        for _ in left[:2]:
            album.append(max(left, key=lambda song: (plays[song], -song)))
            left.remove(album[-1])
    return album


@twin(12906)
def no_same_numbers(arr: list[int]) -> list[int]:
    return [value for value, before in zip(arr, [-1, *arr]) if value != before]


@twin(42586)
def feature_releases(progresses: list[int], speeds: list[int]) -> list[int]:
    released = [0] * 100
    for day in range(100):
        while progresses and progresses[0] + day * speeds[0] >= 100:
            del progresses[0], speeds[0]
            released[day] += 1
    return [features for features in released if features]


@twin(12909)
def parentheses(s: str) -> bool:
    while "()" in s:
        s = s.replace("()", "")
    return not s


@twin(42587)
def processes(priorities: list[int], location: int) -> int:
    order, place = [], 0
    while any(priorities):
        if priorities[place] == max(priorities):
            priorities[place] = 0
            order.append(place)
        place = (place + 1) % len(priorities)
    return order.index(location) + 1


@twin(42583)
def trucks(bridge_length: int, weight: int, waiting: list[int]) -> int:
    bridge, seconds = [0] * bridge_length, 0
    while waiting or any(bridge):
        del bridge[0]
        bridge.append(waiting.pop(0) if waiting and sum(bridge) + waiting[0] <= weight else 0)
        seconds += 1
    return seconds


@twin(42584)
def stock_prices(prices: list[int]) -> list[int]:
    last = len(prices) - 1
    return [next(j for j in count(i) if j == last or prices[j] < price) - i for i, price in enumerate(prices)]


@twin(42626)
def spicier(scoville: list[int], k: int) -> int:
    mixes = 0
    while min(scoville) < k and len(scoville) > 1:
        a, b, *rest = sorted(scoville)
        scoville, mixes = [a + 2 * b, *rest], mixes + 1
    return mixes if min(scoville) >= k else -1


@twin(42627)
def disk_controller(jobs: Rows) -> int:
    left = sorted((duration, request, number) for number, (request, duration) in enumerate(jobs))
    now = total = 0
    while left:
        job = next((job for job in left if job[1] <= now), None)
        now += job[0] if job else 1
        if job:
            left.remove(job)
            total += now - job[1]
    return total // len(jobs)


@twin(42628)
def double_priority_queue(operations: list[str]) -> list[int]:
    values = []
    for command, number in map(str.split, operations):
        if command == "I":
            values.append(int(number))
        elif values:
            values.remove(max(values) if number == "1" else min(values))
    return [max(values, default=0), min(values, default=0)]


@twin(42748)
def kth_number(array: list[int], commands: Rows) -> list[int]:
    return [min(v for v in array if sum(other <= v for other in array[i - 1 : j]) >= k) for i, j, k in commands]


@twin(42746)
def largest_number(numbers: list[int]) -> str:
    at_most(len(numbers), 6)
    return str(max(int("".join(order)) for order in permutations(map(str, numbers))))


@twin(42747)
def h_index(citations: list[int]) -> int:
    return max(h for h in range(len(citations) + 1) if sum(cited >= h for cited in citations) >= h)


@twin(86491)
def smallest_wallet(sizes: Rows) -> int:
    at_most(len(sizes), 7)
    layouts = product(*[(card, card[::-1]) for card in sizes])
    return min(max(w for w, _ in cards) * max(h for _, h in cards) for cards in layouts)


@twin(42840)
def mock_exam(answers: list[int]) -> list[int]:
    patterns = ("12345", "21232425", "3311224455")
    scores = [sum(int(guesses[i % len(guesses)]) == right for i, right in enumerate(answers)) for guesses in patterns]
    return [student for student, score in enumerate(scores, 1) if score == max(scores)]


@twin(42839)
def find_primes(cards: str) -> int:
    numbers = {int("".join(row)) for size in range(len(cards)) for row in permutations(cards, size + 1)}
    return sum(number > 1 and all(number % divisor for divisor in range(2, min(number, 400))) for number in numbers)


@twin(42842)
def carpet(brown: int, yellow: int) -> list[int]:
    insides = ((yellow // height, height) for height in count(1) if yellow % height == 0)
    return next([w + 2, h + 2] for w, h in insides if (w + 2) * (h + 2) == brown + yellow)


@twin(87946)
def fatigue(k: int, dungeons: Rows) -> int:
    def is_possible(order: tuple[list[int], ...]) -> bool:
        spent = accumulate((cost for _, cost in order), initial=0)
        return all(k - before >= need for (need, _), before in zip(order, spent))

    return max(size for size in range(len(dungeons) + 1) if any(map(is_possible, permutations(dungeons, size))))


@twin(86971)
def power_grid(n: int, wires: Rows) -> int:
    at_most(n, 16)
    return min(abs(n - 2 * len(reached(1, along(kept)))) for kept in combinations(wires, n - 2))


DICTIONARY = sorted("".join(word) for size in range(6) for word in product("AEIOU", repeat=size))


@twin(84512)
def vowel_dictionary(word: str) -> int:
    return DICTIONARY.index(word)


@twin(42862)
def gym_suits(n: int, lost: list[int], reserve: list[int]) -> int:
    without, lenders = set(lost) - set(reserve), set(reserve) - set(lost)
    loans = product(*[(lender - 1, lender + 1) for lender in lenders])
    return n - min(len(without - set(borrowers)) for borrowers in loans)


@twin(42860)
def joystick(name: str) -> int:
    to_change = frozenset(place for place, letter in enumerate(name) if letter != "A")

    def moves(state: tuple[int, frozenset[int]]) -> Iterator[tuple[int, frozenset[int]]]:
        for step in (1, -1):
            cursor = (state[0] + step) % len(name)
            yield cursor, state[1] - {cursor}

    states = layers((0, to_change - {0}), moves)
    shifts = next(steps for steps, layer in enumerate(states) if any(not left for _, left in layer))
    return shifts + sum(min(ord(letter) - ord("A"), ord("Z") + 1 - ord(letter)) for letter in name)


@twin(42883)
def make_big_number(number: str, k: int) -> str:
    at_most(len(number), 12)
    return "".join(max(combinations(number, len(number) - k)))


@twin(42885)
def lifeboats(people: list[int], limit: int) -> int:
    at_most(len(people), 8)
    if not people:
        return 0
    first, *rest = people
    pairings = [rest[:i] + rest[i + 1 :] for i, other in enumerate(rest) if first + other <= limit]
    return 1 + min(int(lifeboats(left, limit)) for left in [rest, *pairings])


@twin(42861)
def connect_islands(n: int, costs: Rows) -> int:
    assert all(price > 0 for _, _, price in costs)
    trees = (built for built in subsets(costs) if len(built) == n - 1 and len(reached(0, along(built))) == n)
    return int(min(sum(price for _, _, price in built) for built in trees))


@twin(42884)
def speed_cameras(routes: Rows) -> int:
    placements = subsets({point for route in routes for point in route})
    return next(len(cameras) for cameras in placements if all(any(a <= c <= b for c in cameras) for a, b in routes))


@lru_cache(maxsize=None)
def expressions(n: int, copies: int, rounds_down: bool) -> set[int]:
    values = {int(str(n) * copies)}
    for left in range(1, copies):
        for a, b in product(expressions(n, left, rounds_down), expressions(n, copies - left, rounds_down)):
            values.update((a + b, a - b, a * b, b and (a // b if rounds_down else int(a / b))))
    return values


@twin(42895)
def express_with_n(n: int, number: int) -> int:
    down, toward_zero = (next((c for c in range(1, 9) if number in expressions(n, c, way)), -1) for way in (True, False))
    assert down == toward_zero
    return down


@twin(43105)
def triangle(rows: Rows) -> int:
    at_most(len(rows), 8)
    paths = (accumulate(steps, initial=0) for steps in product((0, 1), repeat=len(rows) - 1))
    return max(sum(row[place] for row, place in zip(rows, path)) for path in paths)


@twin(42898)
def way_to_school(m: int, n: int, puddles: Rows) -> int:
    assert len({tuple(puddle) for puddle in puddles}) == len(puddles)
    at_most(m * n, 2000)

    @lru_cache(maxsize=None)
    def ways(x: int, y: int) -> int:
        if x > m or y > n or [x, y] in puddles:
            return 0
        return 1 if (x, y) == (m, n) else ways(x + 1, y) + ways(x, y + 1)

    return ways(1, 1) % 1_000_000_007


@twin(1843)
def arithmetic(arr: list[str]) -> int:
    def results(tokens: list[str]) -> set[int]:
        splits = ((tokens[i], results(tokens[:i]), results(tokens[i + 1 :])) for i in range(1, len(tokens), 2))
        return {a + b if sign == "+" else a - b for sign, left, right in splits for a in left for b in right} or {int(tokens[0])}

    at_most(len(arr), 13)
    return max(results(arr))


@twin(42897)
def burglary(money: list[int]) -> int:
    n = len(money)
    quiet = (houses for houses in subsets(range(n)) if all((house + 1) % n not in houses for house in houses))
    return int(max(sum(money[house] for house in houses) for houses in quiet))


@twin(43165)
def target_number(numbers: list[int], target: int) -> int:
    return sum(sum(terms) == target for terms in product(*[(number, -number) for number in numbers]))


@twin(43162)
def networks(n: int, computers: Rows) -> int:
    return len({reached(start, lambda a: (b for b in range(n) if computers[a][b])) for start in range(n)})


@twin(1844)
def game_map(maps: Rows) -> int:
    goal = (len(maps) - 1, len(maps[0]) - 1)
    return next((cells for cells, layer in enumerate(layers((0, 0), within(cells_of(maps, 1))), 1) if goal in layer), -1)


@twin(43163)
def word_ladder(begin: str, target: str, words: list[str]) -> int:
    def one_change(word: str) -> list[str]:
        return [other for other in words if any(word[:i] + other[i] + word[i + 1 :] == other for i in range(len(word)))]

    return next((steps for steps, layer in enumerate(layers(begin, one_change)) if target in layer), 0)


@twin(43164)
def itinerary(tickets: list[list[str]]) -> list[str]:
    def trips(trip: list[str], left: list[list[str]]) -> Iterator[list[str]]:
        if not left:
            yield trip
        for i, (start, end) in enumerate(left):
            if start == trip[-1]:
                yield from trips([*trip, end], left[:i] + left[i + 1 :])

    assert len(tickets) >= 3 and all(start != end for start, end in tickets)
    return min(trips(["ICN"], tickets))


@twin(84021)
def puzzle_pieces(game_board: Rows, table: Rows) -> int:
    def shapes(cells: set[Cell]) -> list[list[Cell]]:
        """Each as the least of its four turns."""
        groups = {reached(cell, within(cells)) for cell in cells}
        turns = [[sorted((y * c - x * s, y * s + x * c) for y, x in group) for c, s in QUARTER_TURNS] for group in groups]
        return [min([(y - turn[0][0], x - turn[0][1]) for y, x in turn] for turn in four) for four in turns]

    holes, pieces = shapes(cells_of(game_board, 0)), shapes(cells_of(table, 1))
    return sum(len(hole) for i, hole in enumerate(holes) if holes[:i].count(hole) < pieces.count(hole))


QUARTER_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))


@twin(43238)
def immigration(n: int, times: list[int]) -> int:
    assert len(set(times)) == len(times)
    at_most(n, 1000)
    return sorted(time * people for time in times for people in range(1, n + 1))[n - 1]


@twin(43236)
def stepping_stones(distance: int, rocks: list[int], n: int) -> int:
    choices = (kept for kept in subsets(sorted(rocks)) if len(kept) == len(rocks) - n)
    return int(max(min(b - a for a, b in zip((0, *kept), (*kept, distance))) for kept in choices))


@twin(49189)
def farthest_nodes(n: int, edge: Rows) -> int:
    assert_simple(edge)
    distance = [n, 0] + [n] * (n - 1)
    for _, (a, b) in product(range(n), edge):
        distance[a], distance[b] = min(distance[a], distance[b] + 1), min(distance[b], distance[a] + 1)
    return distance[1:].count(max(distance[1:]))


@twin(49191)
def ranking(n: int, results: Rows) -> int:
    assert_simple(results)
    at_most(n, 6)
    possible = [ranks for ranks in permutations(range(n)) if all(ranks[a - 1] < ranks[b - 1] for a, b in results)]
    return sum(len(set(ranks)) == 1 for ranks in zip(*possible))


@twin(49190)
def rooms(arrows: list[int]) -> int:
    """Draws at six times the size, and counts the blank regions but the outer one."""
    at_most(len(arrows), 14)
    steps = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
    xs, ys = (list(accumulate((steps[a][axis] for a in arrows for _ in range(6)), initial=0)) for axis in (0, 1))
    blank = set(product(range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2))) - set(zip(xs, ys))
    regions = 0
    while blank:
        blank -= reached(next(iter(blank)), within(blank))
        regions += 1
    return regions - 1


def main() -> None:
    for lesson, arguments in map(json.loads, sys.stdin):
        try:
            print(json.dumps(TWINS[lesson](*arguments)))
        except TooLarge:
            print("null")


if __name__ == "__main__":
    main()
