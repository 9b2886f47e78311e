"""Large seeded inputs, as the objects that `dropwalk solve` reads."""

import math
from collections.abc import Callable
from random import Random

Case = dict[str, object]
DROPS = 500_000_000


def walk(boxes: list[list[int]], start: list[int], item: list[int], random: Random) -> Case:
    random.shuffle(boxes)
    return {"rectangle": boxes, "characterX": start[0], "characterY": start[1], "itemX": item[0], "itemY": item[1]}


def field(count: int, side: int, span: Callable[[], list[int]], random: Random) -> Case:
    """Random boxes, and one bar right across them that carries both points.

    Low sides are even and high sides odd, so nothing merely touches and the peers' rings are the track.
    """
    boxes = []
    for _ in range(count - 1):
        (x1, x2), (y1, y2) = span(), span()
        boxes.append([x1 & ~1, y1 & ~1, x2 | 1, y2 | 1])
    bar = [-8, side // 2 & ~1, (side + 5000) | 1, (side // 2 + 6) | 1]
    return walk([*boxes, bar], bar[:2], bar[2:], random)


def scatter(count: int, random: Random) -> Case:
    """Small boxes that cover the ground about three times: one large island, full of holes."""
    side = 1100 * math.isqrt(count)

    def span() -> list[int]:
        low = random.randrange(side)
        return [low, low + random.randrange(4000)]

    return field(count, side, span, random)


def dense(count: int, random: Random) -> Case:
    """Huge boxes that nearly all cross."""
    side = 999_000_000
    return field(count, side, lambda: sorted(random.randrange(side) for _ in range(2)), random)


def lattice(count: int, random: Random) -> Case:
    """Crossing bars with ragged ends, which make about count^2 / 4 holes."""
    boxes = []
    for line in range(0, 2 * count, 4):
        across, along = ([-random.randrange(1, count // 2), 2 * count + random.randrange(count // 2)] for _ in range(2))
        boxes += [[across[0], line, across[1], line + 2], [line, along[0], line + 2, along[1]]]
    return walk(boxes, boxes[0][:2], boxes[-1][2:], random)


def diagonal(size: int) -> Callable[[int, Random], Case]:
    """Squares 10 apart: overlapping, touching at corners or separate, by their size."""

    def make(count: int, random: Random) -> Case:
        boxes = [[low, low, low + size, low + size] for low in range(0, 10 * count, 10)]
        return walk(boxes, [0, 0], boxes[-1][2:], random)

    return make


def tree(parent_of: Callable[[int, Random], int]) -> Callable[[int, Random], Case]:
    """Trees whose answer has exactly DROPS values. Nodes count from 0, and parents come first."""

    def make(count: int, random: Random) -> Case:
        children: list[list[int]] = [[] for _ in range(count)]
        for node in range(1, count):
            children[parent_of(node, random)].append(node)
        passing, target, last = [DROPS] * count, [0] * count, 0
        for node, below in enumerate(children):
            for rank, child in enumerate(below):
                passing[child] = (passing[node] - rank + len(below) - 1) // len(below)
            if not below:
                target[node] = random.randint(passing[node], 3 * passing[node])
            elif node == last:
                last = below[(passing[node] - 1) % len(below)]
        target[last] = 3 * passing[last]
        edges = [[node + 1, child + 1] for node, below in enumerate(children) for child in below]
        random.shuffle(edges)
        return {"edges": edges, "target": target}

    return make


PICKUP: dict[str, Callable[[int, Random], Case]] = {
    "scatter": scatter,
    "dense": dense,
    "lattice": lattice,
    "staircase": diagonal(15),
    "beads": diagonal(10),
    "islands": diagonal(5),
}
DROP = {
    "bush": tree(lambda node, random: random.randrange(node)),
    "comb": tree(lambda node, _: (node - 1) & ~1),
    "binary": tree(lambda node, _: (node - 1) // 2),
    "star": tree(lambda _, __: 0),
}
