"""From dictionaries and lists to OpenCV's XML, YAML and JSON, laid out as OpenCV does it.

Third-party converters read these files line by line, so layout and spelling matter.
"""

import json
import re
from collections.abc import Callable
from typing import Any

# Values are a word (str or int), a `Row`, a list or a mapping. Keys with `@` are XML attributes.
Mapping = dict[str, Any]

_MARGIN = 71  # Where OpenCV wraps a row.


class Row(str):
    """Numbers with spaces between them."""

    __slots__ = ()


def spell(real: float) -> str:
    """A real as OpenCV writes it: `2.` or `9.9500000476837158e-01`."""
    return f"{real:.16e}" if real % 1 or abs(real) >= 2**31 else f"{int(real)}."


def to_xml(name: str, content: Mapping) -> bytes:
    parts = ['<?xml version="1.0"?>\n<opencv_storage>']
    _xml(name, content, "\n", parts.append)
    return "".join([*parts, "\n</opencv_storage>\n"]).encode()


def to_yaml(name: str, content: Mapping) -> bytes:
    return f"%YAML:1.0\n---\n{name}:{_yaml(content, '   ')}\n".encode()


def to_json(name: str, content: Mapping) -> bytes:
    return f"{_json({name: content}, '')}\n".encode()


def _xml(name: str, value: Any, start: str, put: Callable[[str], None]) -> None:
    """`start` is the line break and indent before this element."""
    inner, kind = start + "  ", type(value)
    if kind is Row:
        if len(inner) - 1 + len(value) > _MARGIN:
            width = max(_MARGIN + 2 - len(inner), 1)
            value = inner.join(re.findall(rf"(.{{1,{width}}}|\S+)(?: |$)", value))
        put(f"{start}<{name}>{inner}{value}</{name}>")
    elif kind is list:
        put(f"{start}<{name}>")
        for index, item in enumerate(value):
            if name == "stages":
                put(f"{inner}<!-- stage {index} -->")
            _xml("_", item, inner, put)
        put(f"</{name}>")
    elif kind is dict:
        tag, items = name, list(value.items())
        if items[0][0][0] == "@":
            key, text = items.pop(0)
            tag += f' {key[1:]}="{text}"'
        put(f"{start}<{tag}>" if items else f"{start}<{tag}/>")
        for key, item in items:
            _xml(key, item, inner, put)
        put(f"</{name}>" if items else "")
    else:
        put(f"{start}<{name}>{value}</{name}>")


def _yaml(value: Any, indent: str) -> str:
    """What follows a key's colon or an item's dash."""
    if isinstance(value, Row):
        return f" [ {value.replace(' ', ', ')} ]"
    if isinstance(value, list):
        return "".join(f"\n{indent}-{_yaml(item, indent + '   ')}" for item in value)
    if isinstance(value, dict):
        return "".join(
            f" !!{item}" if key == "@type_id" else f"\n{indent}{key}:{_yaml(item, indent + '   ')}"
            for key, item in value.items()
        )
    return f" {value}"


def _json(value: Any, indent: str) -> str:
    inner = indent + "    "
    if isinstance(value, Row):
        return f"[ {', '.join(_json(word, inner) for word in value.split())} ]"
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _json(item, inner) for item in value) + f"\n{indent}]"
    if isinstance(value, dict):
        pairs = (f'{inner}"{key.lstrip("@")}": {_json(item, inner)}' for key, item in value.items())
        return "{\n" + ",\n".join(pairs) + f"\n{indent}}}"
    word = str(value)
    return json.dumps(word) if word[0].isalpha() else re.sub(r"\.$", ".0", word)
