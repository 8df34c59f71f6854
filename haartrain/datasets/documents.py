"""Parsing XML, JSON and YAML annotation files within the limits, expanding nothing."""

import json
from collections.abc import Callable, Iterable
from typing import Any

import yaml
from lxml import etree

from haartrain import limits
from haartrain.errors import FileError
from haartrain.files import PathLike, read_bytes, read_text

Element = etree._Element

_TOO_DEEP = f"is nested more than {limits.MAX_NESTING} levels deep"


def read_xml(path: PathLike) -> Element:
    """The root element."""
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(read_bytes(path, limits.MAX_TEXT_BYTES).lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise FileError(path, f"is not valid XML ({error.msg})", error.lineno) from None
    if root.getroottree().docinfo.doctype:  # type: ignore[union-attr]
        raise FileError(path, "has a DOCTYPE, whose entities are never expanded; remove it")
    _check_depth(path, root, iter)
    return root


def root_tag(path: PathLike) -> str | None:
    """The name of an XML file's root, read from its start alone; None for any other file."""
    try:
        with open(path, "rb") as stream:
            start = stream.read(8192).lstrip()
        root = etree.fromstring(start, etree.XMLParser(resolve_entities=False, recover=True))
    except (OSError, etree.XMLSyntaxError):
        return None
    return None if root is None else root.tag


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
    _check_depth(path, document, _containers)
    return document


def read_yaml(path: PathLike) -> Any:
    """Every scalar stays a string, so that a class called `no` or `010` keeps its name."""
    text = read_text(path, limits.MAX_YAML_BYTES)
    try:
        document = yaml.load(text, yaml.BaseLoader)
    except RecursionError:
        raise FileError(path, _TOO_DEEP) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        raise FileError(path, f"is not valid YAML ({problem})", mark and mark.line + 1) from None
    _check_depth(path, document, _containers)
    return document


def _containers(node: Any) -> Iterable[Any]:
    values = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return [value for value in values if isinstance(value, dict | list)]


def _check_depth(path: PathLike, root: Any, children: Callable[[Any], Iterable[Any]]) -> None:
    level = [root]
    for _ in range(limits.MAX_NESTING):
        # YAML's aliases can reach one node by millions of routes.
        level = list({id(child): child for node in level for child in children(node)}.values())
        if not level:
            return
    raise FileError(path, _TOO_DEEP)
