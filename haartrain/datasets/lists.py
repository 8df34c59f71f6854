"""Plain lists of images, such as OpenCV's bg.txt: a path on each line."""

from collections.abc import Iterator

from haartrain.datasets.account import Account
from haartrain.datasets.locate import Locator, missing_reason, none_found
from haartrain.files import PathLike, read_text


def read_list(path: PathLike, account: Account) -> list[str]:
    """The listed images that exist."""
    locator, lines = Locator(), list(read_lines(path))
    names = [unquote(text) for _, text in lines]
    found = [locator.find_listed(n, path, line) for n, (line, _) in zip(names, lines, strict=True)]
    if names and not any(found):
        raise none_found(path, names, lines[0][0])
    missing = [name for name, image in zip(names, found, strict=True) if not image]
    account.leave_out(missing, missing_reason(path, missing))
    account.use([path], "lists")
    return [image for image in found if image]


def read_lines(path: PathLike) -> Iterator[tuple[int, str]]:
    """A text file's numbered and stripped lines, without blank ones and `#` comments."""
    return numbered_lines(read_text(path))


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        line = line.strip().lstrip("\ufeff")  # Files joined end to end keep their marks.
        if line and line[0] != "#":
            yield number, line


def first_line(text: str) -> str:
    """The first line that says something, or nothing."""
    return next((line for _, line in numbered_lines(text)), "")


def unquote(entry: str) -> str:
    """A path without the quotes around it."""
    return entry[1:-1] if entry[0] in "\"'" and entry[0] == entry[-1] else entry
