"""A cascade as one file: the current or old format, in XML, YAML or JSON, gzipped or not."""

import gzip
import io
from pathlib import Path

from haartrain.cascade import Cascade
from haartrain.files import PathLike
from haartrain.formats import current_format, emitting, parsing
from haartrain.formats import old_format as old
from haartrain.formats.element import Element
from haartrain.outputs import write_file

_EMITTERS = {".yml": emitting.to_yaml, ".yaml": emitting.to_yaml, ".json": emitting.to_json}


def read(path: PathLike) -> Cascade:
    return _cascade(parsing.read(path))


def loads(data: bytes, name: str) -> Cascade:
    """The cascade in a file's contents. Errors call the file `name`."""
    return _cascade(parsing.parse(data, name))


def dumps(cascade: Cascade, old_format: bool = False) -> bytes:
    """The cascade as XML. Equal cascades with equal settings give equal bytes."""
    return emitting.to_xml("cascade", _content(cascade, old_format))


def save(cascade: Cascade, path: PathLike, *, old_format: bool = False) -> None:
    """Write XML, or the YAML or JSON that the name asks for; gzipped if it ends in .gz."""
    name = Path(path).name.lower()
    emit = _EMITTERS.get(Path(name.removesuffix(".gz")).suffix, emitting.to_xml)
    data = emit("cascade", _content(cascade, old_format))
    write_file(path, _compress(data) if name.endswith(".gz") else data)


def _cascade(root: Element) -> Cascade:
    if root.find("stages") is None:
        if root.find("stageParams") or root.find("weakClassifiers"):
            raise root.error("is only a part of a training run; give its folder instead")
        raise root.error(f"is not a cascade: its first element, <{root.name}>, has no <stages>")
    is_old = root.find("size") and not root.find("featureType")
    return old.read(root) if is_old else current_format.read(root)


def _content(cascade: Cascade, old_format: bool) -> emitting.Mapping:
    return old.write(cascade) if old_format else current_format.write(cascade)


def _compress(data: bytes) -> bytes:
    """Unlike `gzip.compress`, this records neither the time nor the operating system."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as stream:
        stream.write(data)
    return packed.getvalue()
