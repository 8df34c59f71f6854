"""The tree that OpenCV's XML, YAML and JSON files all spell. Each part knows where it came from."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from haartrain.errors import FileError


@dataclass(slots=True)
class Element:
    """A named value that holds words, or further elements. Items of a list are named `_`."""

    path: str
    line: int | None
    name: str
    words: list[str] = field(default_factory=list)
    children: list[Element] = field(default_factory=list)

    def error(self, cause: str) -> FileError:
        return FileError(self.path, cause, self.line)

    def find(self, name: str) -> Element | None:
        """The first child with this name."""
        for child in self.children:
            if child.name == name:
                return child
        return None

    def __getitem__(self, name: str) -> Element:
        if (child := self.find(name)) is None:
            raise self.error(f"<{self.name}> has no <{name}>")
        return child

    def word(self) -> str:
        """The element's one word, which is plain enough to write out again as it is."""
        word = " ".join(self.words).strip('"')
        if not (word.isascii() and word.isalpha()):
            raise self.error(f"<{self.name}> is {word[:40]!r}, not a word")
        return word

    def choice(self, choices: Sequence[str]) -> str:
        """The element's one word, which must be among `choices`."""
        word = " ".join(self.words).strip('"')
        if word not in choices:
            raise self.error(f"<{self.name}> is {word[:40]!r}, not {' or '.join(choices)}")
        return word

    def numbers(self, count: int | None = None) -> list[float]:
        """The words as numbers that float32 can hold; exactly `count` of them, if that is given."""
        words = self.words or [word for child in self.children for word in child.words]
        if count is not None and len(words) != count:
            raise self.error(f"<{self.name}> holds {len(words)} values, not {count}")
        if (values := _finite(words)) is None:
            culprit = next(word for word in words if _finite([word]) is None)
            raise self.error(f"{culprit[:40]!r} is not a finite number such as 2 or -1.5e-03")
        return values

    def integer(self) -> int:
        """As in OpenCV, a real is rounded."""
        return round(self.numbers(1)[0])

    def real(self) -> float:
        return float32(self.numbers(1))[0]


def float32(values: Iterable[float]) -> tuple[float, ...]:
    """The nearest float32 values."""
    return tuple(array("f", values))


def _finite(words: list[str]) -> list[float] | None:
    try:
        values = list(map(float, words))
    except ValueError:
        return None
    return values if math.isfinite(sum(array("f", values))) else None
