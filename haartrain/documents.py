"""Parsing XML, YAML and JSON within the limits, expanding nothing."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from lxml import etree

from haartrain import limits
from haartrain.errors import FileError
from haartrain.files import PathLike, decode, read_bytes, read_text

Element = etree._Element

_TOO_DEEP = f"is nested past the limit of {limits.MAX_NESTING} levels"


def read_xml(path: PathLike) -> Element:
    """The root element."""
    return parse_xml(read_bytes(path, limits.MAX_TEXT_BYTES).lstrip(), path)


def parse_xml(data: bytes, path: PathLike) -> Element:
    """The root element of a file's contents, without comments."""
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if re.search(rb"(?i)<html|<!doctype html", data[:1024]):
            raise FileError(path, "is a web page; download the raw file instead") from None
        hint = "" if decode(data).is_unicode else "; if its encoding is the cause, save it as UTF-8"
        raise FileError(path, f"is not valid XML ({error.msg}){hint}", error.lineno) from None
    for entity in root.iter(etree.Entity):
        raise FileError(path, "uses an XML entity; write its value out instead", line_of(entity))
    if too_deep := root.xpath("/*" * (limits.MAX_NESTING + 1)):
        raise FileError(path, _TOO_DEEP, line_of(too_deep[0]))  # type: ignore[index, arg-type]
    return root


def text_of(element: Element, child: str) -> str:
    """A child's stripped text; empty if there is no such child."""
    return (element.findtext(child) or "").strip()


def line_of(element: Element) -> int | None:
    return element.sourceline  # type: ignore[return-value]


def read_json(path: PathLike) -> Any:
    text = read_text(path)
    try:
        document = json.loads(text)
    except RecursionError:
        raise FileError(path, _TOO_DEEP) from None
    except ValueError as error:
        line = getattr(error, "lineno", None)
        raise FileError(path, f"is not valid JSON ({error})", line) from None
    level = [document]
    for _ in range(limits.MAX_NESTING):
        level = [inner for node in level for inner in _containers_in(node)]
    if level:
        raise FileError(path, _TOO_DEEP)
    return document


def read_yaml(path: PathLike) -> Any:
    """Every scalar stays a string, so that a class called `no` or `010` keeps its name."""
    import yaml

    text = read_text(path, limits.MAX_YAML_BYTES)
    for _ in yaml_events(text, path):  # Loading recurses, so the depth is checked first.
        pass
    with _naming_yaml_errors(path, "YAML"):
        return yaml.load(text, yaml.BaseLoader)


def yaml_events(data: bytes | str, path: PathLike, syntax: str = "YAML") -> Iterator[Any]:
    """The parser's events, each of which knows its line. `syntax` is what errors call the file."""
    import yaml

    depth = 0
    with _naming_yaml_errors(path, syntax):
        for event in yaml.parse(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.MAX_NESTING:
                raise FileError(path, _TOO_DEEP, line_of_event(event))
            yield event


def line_of_event(event: Any) -> int | None:
    return event.start_mark.line + 1 if event.start_mark else None


@contextlib.contextmanager
def _naming_yaml_errors(path: PathLike, syntax: str) -> Iterator[None]:
    import yaml

    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise FileError(path, f"is not valid {syntax} ({error.problem})", line) from None
    except (yaml.YAMLError, UnicodeError, OverflowError):
        raise FileError(path, f"is not {syntax} text in UTF-8 or UTF-16") from None


def _containers_in(node: Any) -> Iterable[Any]:
    values = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return [value for value in values if isinstance(value, dict | list)]
