"""From the bytes of an OpenCV storage file to `Element`s, within the stated limits."""

import gzip
import io
import os
import re
import zlib

from haartrain import documents, limits
from haartrain.errors import FileError
from haartrain.files import PathLike, read_bytes
from haartrain.formats.element import Element

# OpenCV allows `--` and any code page in a comment, and editors put things before the declaration.
# XML allows none of that, so both go. The last `\Z` keeps unclosed ones from taking quadratic time.
_XML_ASIDES = re.compile(rb"<!--.*?(?:-->|\Z)|<\?xml\s.*?(?:\?>|\Z)", re.DOTALL)
_JSON_ASIDES = re.compile(rb'("(?:[^"\\\n]|\\.)*+"?)|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
# The first of these tells the syntax, whatever the encoding.
_SYNTAX_MARK = re.compile(rb"[<{%:#]")


def read(path: PathLike) -> Element:
    """The first top-level element of a file."""
    return parse(read_bytes(path, limits.MAX_CASCADE_BYTES), os.fspath(path))


def parse(data: bytes, path: str) -> Element:
    """The first top-level element of XML, YAML or JSON, gzipped or not. OpenCV reads no other."""
    if data.startswith(b"\x1f\x8b"):
        data = _decompress(data, path)
    if len(data) > limits.MAX_CASCADE_BYTES:
        raise FileError(path, f"holds more than the limit of {limits.MAX_CASCADE_BYTES >> 20} MB")
    mark = _SYNTAX_MARK.search(data, 0, 1024)
    match mark and mark[0]:
        case None:
            raise FileError(path, "is not XML, YAML or JSON" if data.strip() else "is empty")
        case b"<":
            root = _parse_xml(_without(_XML_ASIDES, data), path)
        case b"{":
            root = _parse_yaml(_without(_JSON_ASIDES, data), path, "JSON")
        case _:  # OpenCV's `%YAML:1.0` is no valid directive, so it becomes a comment.
            root = _parse_yaml(data.replace(b"%", b"#"), path, "YAML")
    if not root.children:
        raise root.error("holds no cascade")
    return root.children[0]


def _decompress(data: bytes, path: str) -> bytes:
    try:
        with gzip.open(io.BytesIO(data)) as stream:
            return stream.read(limits.MAX_CASCADE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise FileError(path, f"is a damaged gzip file ({error})") from None


def _without(asides: re.Pattern[bytes], data: bytes) -> bytes:
    """Blank out the matches, keeping line numbers. A captured string is no comment, and stays."""

    def blank(match: re.Match[bytes]) -> bytes:
        return match[0] if match.lastindex else b" " + b"\n" * match[0].count(b"\n")

    return asides.sub(blank, data, count=limits.MAX_CASCADE_ITEMS)  # Each match costs memory.


def _check_items(path: str, items: int) -> None:
    if items > limits.MAX_CASCADE_ITEMS:
        raise FileError(path, f"holds more than the limit of {limits.MAX_CASCADE_ITEMS:,} items")


def _parse_xml(data: bytes, path: str) -> Element:
    _check_items(path, sum(map(data.count, b"<=&")))  # Before lxml allocates for them.
    items = 0

    def convert(node: documents.Element) -> Element:
        nonlocal items
        words = (node.text or node.get("value", "")).split()
        items += 1 + len(words)
        _check_items(path, items)
        children = [convert(child) for child in node] if len(node) else []
        return Element(path, documents.line_of(node), node.tag.rpartition("}")[2], words, children)

    storage = convert(documents.parse_xml(data, path))
    if storage.name != "opencv_storage":
        raise storage.error(f"is not an OpenCV file: it starts with <{storage.name}>")
    return storage


def _parse_yaml(data: bytes, path: str, syntax: str) -> Element:
    """JSON is read as YAML too, which gives line numbers and allows OpenCV's `-1.`."""
    import yaml

    document = Element(path, None, "")
    stack, key = [(document, False)], None  # The open collections, and whether each is a mapping.
    for items, event in enumerate(documents.yaml_events(data, path, syntax)):
        line = documents.line_of_event(event)
        parent, is_mapping = stack[-1]
        _check_items(path, items)
        if isinstance(event, yaml.AliasEvent):
            raise FileError(path, "uses a YAML alias; write its value out instead", line)
        if isinstance(event, yaml.CollectionStartEvent):
            parent.children.append(Element(path, line, key or "_"))
            stack.append((parent.children[-1], isinstance(event, yaml.MappingStartEvent)))
            key = None
        elif isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
        elif isinstance(event, yaml.ScalarEvent):
            if not is_mapping:
                parent.words.append(event.value)
            elif key is None:
                key = event.value
            else:
                parent.children.append(Element(path, line, key, [event.value]))
                key = None
    return document.children[0] if document.children else document
