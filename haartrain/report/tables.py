"""Rows as an aligned table, JSON or CSV. Users' text stays text in each."""

import csv
import io
import json
from collections.abc import Sequence

STYLES = ("table", "json", "csv")

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def render(style: str, head: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    if style == "json":
        return json.dumps([dict(zip(head, row, strict=True)) for row in rows], indent=1)
    if style == "table":
        return "\n".join(columns([head, *rows]))
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([head, *([*map(_inert, row)] for row in rows)])
    return text.getvalue().removesuffix("\n")


def columns(rows: Sequence[Sequence[object]]) -> list[str]:
    """Lines with the first column flush left and the others flush right."""
    cells = [["" if c is None else str(c).replace("\n", "\\n") for c in row] for row in rows]
    first, *others = (max(map(len, column)) for column in zip(*cells, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, rest, others)]) for name, *rest in cells]


def _inert(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return (
        f"'{cell}"
        if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS)
        else cell
    )
