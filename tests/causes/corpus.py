"""A right solution, and the wrong ones that are made from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations


@dataclass
class Style:
    name: str
    source: str
    # By a mistake's name: the right text, and the wrong text that takes its place.
    edits: dict[str, tuple[str, str]]

    def with_mistakes(self, count: int) -> Iterator[tuple[tuple[str, ...], str]]:
        """Each choice of so many mistakes that can be made together, with its source."""
        for names in combinations(self.edits, count):
            if {"no-doubling", "not-halved"} <= set(names):
                continue  # With no doubling there is nothing to halve.
            source = self.source
            for name in names:
                right, wrong = self.edits[name]
                if right not in source:
                    break
                source = source.replace(right, wrong)
            else:
                yield names, source
