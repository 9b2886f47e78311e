"""The list and number tasks of the Shrinking Challenge (github.com/jlink/shrinking-challenge), written from its descriptions.

Each is a generator, and a test that tells whether an input is a counterexample.
"""

from random import Random
from typing import Any, Callable

INT = 2**31 - 1
SHORT = 2**15


def integers(random: Random, low: int = -INT, high: int = INT, most: int = 20) -> list[int]:
    return [random.randint(low, high) for _ in range(random.randint(0, most))]


def one_list(random: Random) -> list[Any]:
    return [integers(random)]


def nested(random: Random) -> list[Any]:
    return [[integers(random) for _ in range(random.randint(0, 20))]]


def five_lists(random: Random) -> list[Any]:
    return [[integers(random, -SHORT, SHORT - 1, 10) for _ in range(5)]]


def length_first(random: Random) -> list[Any]:
    return [[random.randint(0, 1000) for _ in range(random.randint(1, 100))]]


def places(random: Random) -> list[Any]:
    length = random.randint(1, 11)
    return [[random.randint(0, length - 1) for _ in range(length)]]


def list_and_member(random: Random) -> list[Any]:
    items = [random.randint(-INT, INT) for _ in range(random.randint(1, 20))]
    return [items, random.choice(items)]


def two_positives(random: Random) -> list[Any]:
    return [random.randint(1, INT), random.randint(1, INT)]


def short_sum(items: list[int]) -> int:
    return (sum(items) + SHORT) % (2 * SHORT) - SHORT


TASKS: dict[str, tuple[Callable[[Random], list[Any]], Callable[..., bool]]] = {
    "bound5": (five_lists, lambda rows: all(short_sum(row) < 256 for row in rows) and short_sum(sum(rows, [])) >= 5 * 256),
    "coupling": (places, lambda items: any(other != place and items[other] == place for place, other in enumerate(items))),
    "deletion": (list_and_member, lambda items, member: items.count(member) > 1),
    "difference, zero": (two_positives, lambda a, b: a >= 10 and a == b),
    "difference, small": (two_positives, lambda a, b: a >= 10 and 1 <= abs(a - b) <= 4),
    "difference, one": (two_positives, lambda a, b: a >= 10 and abs(a - b) == 1),
    "distinct": (one_list, lambda items: len(set(items)) >= 3),
    "large union list": (nested, lambda rows: len(set(sum(rows, []))) > 4),
    "length list": (length_first, lambda items: max(items) >= 900),
    "nested lists": (nested, lambda rows: sum(map(len, rows)) > 10),
    "reverse": (one_list, lambda items: items != items[::-1]),
}
