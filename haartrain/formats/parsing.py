"""From the bytes of an OpenCV storage file to `Element`s, within the stated limits."""

import gzip
import io
import os
import re
import zlib

from lxml import etree

from haartrain import limits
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


def _check_size(path: str, line: int | None, items: int, depth: int) -> None:
    if items > limits.MAX_CASCADE_ITEMS:
        raise FileError(path, f"holds more than the limit of {limits.MAX_CASCADE_ITEMS:,} items")
    if depth > limits.MAX_NESTING:
        raise FileError(path, f"is nested past the limit of {limits.MAX_NESTING} levels", line)


def _parse_xml(data: bytes, path: str) -> Element:
    _check_size(path, None, sum(map(data.count, b"<=&")), 0)  # Before lxml allocates for them.
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if re.search(rb"(?i)<html|<!doctype html", data[:1024]):
            raise FileError(path, "is a web page; download the raw file instead") from None
        raise FileError(path, f"is not valid XML ({error.msg})", error.lineno) from None
    items = 0

    def convert(node: etree._Element, depth: int) -> Element:
        nonlocal items
        line: int = node.sourceline  # type: ignore[assignment]
        if not isinstance(name := node.tag, str):
            raise FileError(path, "uses an XML entity; write its value out instead", line)
        words = (node.text or node.get("value", "")).split()
        items += 1 + len(words)
        _check_size(path, line, items, depth)
        children = [convert(child, depth + 1) for child in node] if len(node) else []
        return Element(path, line, name.rpartition("}")[2], words, children)

    storage = convert(root, 1)
    if storage.name != "opencv_storage":
        raise storage.error(f"is not an OpenCV file: it starts with <{storage.name}>")
    return storage


def _parse_yaml(data: bytes, path: str, syntax: str) -> Element:
    """JSON is read as YAML too, which gives line numbers and allows OpenCV's `-1.`."""
    import yaml

    document = Element(path, None, "")
    stack, key = [(document, False)], None  # The open collections, and whether each is a mapping.
    try:
        events = yaml.parse(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for items, event in enumerate(events):
            line = event.start_mark.line + 1 if event.start_mark else None
            parent, is_mapping = stack[-1]
            _check_size(path, line, items, len(stack) - 1)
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
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise FileError(path, f"is not valid {syntax} ({error.problem})", line) from None
    except (yaml.YAMLError, UnicodeError):
        raise FileError(path, "is not XML, YAML or JSON text in UTF-8 or UTF-16") from None
    return document.children[0] if document.children else document
