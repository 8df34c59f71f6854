"""The working folder of opencv_traincascade: params.xml, and a stageN.xml for each stage.

A stage file gives features only by their numbers. OpenCV 2.4 gives the middle of an upright
three-band feature the weight 3 and OpenCV 3.4 gives it 2, and neither records which. We do, in a
marker. For weight 3 the marker is an empty tag, on which OpenCV's parser stops: version 3.4 then
fails to resume, where it would otherwise go on with the wrong features.
"""

import dataclasses
import functools
from collections.abc import Iterator
from pathlib import Path

from haartrain.cascade import Feature, Params, Stage
from haartrain.errors import FileError, HaartrainError, refuse_if
from haartrain.features.enumeration import candidate_of, feature_at, index_of
from haartrain.features.shapes import Family
from haartrain.files import PathLike
from haartrain.formats import cascade_file, current_format, emitting, parsing, parts
from haartrain.formats.element import Element
from haartrain.options import Choice
from haartrain.outputs import write_file

CASCADE_NAME = "cascade.xml"
PARAMS_NAME = "params.xml"

_MARKER = "threeBandWeight"
_MARKER_VALUES = {2: 2, 3: {"@value": 3}}


def stage_path(folder: PathLike, index: int) -> Path:
    return Path(folder, f"stage{index}.xml")


def read_params(folder: PathLike) -> tuple[Family, Params] | None:
    """What params.xml records, or None if the folder has none."""
    path = Path(folder, PARAMS_NAME)
    if not path.exists():
        return None
    root = parsing.read(path)
    feature_type, window = current_format.read_header(root)
    params = current_format.read_params(root)
    family = Family(window, feature_type, params.mode)
    with parts.blame(root):
        _check_enumerable(family)
    return family, params


def write_params(folder: PathLike, family: Family, params: Params) -> None:
    _check_enumerable(family)
    params = dataclasses.replace(params, mode=family.mode)  # Feature numbers depend on it.
    header = current_format.write_header(family.feature_type, family.window, params)
    write_file(Path(folder, PARAMS_NAME), emitting.to_xml("params", header))


def read_stages(
    folder: PathLike, family: Family, limit: int | None = None, band_weight: int | None = None
) -> list[Stage]:
    """Stages from 0 to the first missing file. `band_weight` applies to files with no marker."""
    if band_weight is not None:
        band_weight = Choice(_MARKER_VALUES).clean("the band weight", band_weight)
    stages = []
    for root in _stage_files(folder, limit):
        if (stage := _read_stage(root, family, band_weight)) is None:
            raise FileError(
                root.path,
                "uses three-band features but does not record their weight; give --band-weight 2 "
                "if OpenCV 3 trained it, or --band-weight 3 for OpenCV 2.4",
            )
        stages.append(stage)
    return stages


def write_stage(folder: PathLike, index: int, stage: Stage, family: Family) -> None:
    """The stage's own features decide its marker, whatever the family's band weight."""
    _check_enumerable(family)
    weights = _fitting_weights(stage, family)
    weighted = _weighted(family, weights[0]) if weights else family

    def number(feature: Feature) -> int:
        if (found := index_of(weighted, feature)) is None:
            raise HaartrainError(f"a stage file has no number for the feature {feature}")
        return found

    content = current_format.write_stage(stage, family.feature_type, number)
    if len(weights) == 1:
        content = {_MARKER: _MARKER_VALUES[weights[0]]} | content
    write_file(stage_path(folder, index), emitting.to_xml(f"stage{index}", content))


def needs_band_weight(folder: PathLike, family: Family, limit: int | None = None) -> bool:
    """Whether a stage file with no marker uses upright three-band features."""
    return any(_read_stage(root, family, None) is None for root in _stage_files(folder, limit))


def band_weight_from_cascade(folder: PathLike, family: Family) -> int | None:
    """The one weight with which the stage files equal the cascade.xml beside them, if any."""
    try:
        known = cascade_file.read(Path(folder, CASCADE_NAME)).stages
    except FileError:
        return None
    readings = {w: tuple(read_stages(folder, family, len(known), w)) for w in _MARKER_VALUES}
    matching = [weight for weight, stages in readings.items() if stages == known[: len(stages)]]
    return matching[0] if len(matching) == 1 else None


def _stage_files(folder: PathLike, limit: int | None) -> Iterator[Element]:
    return map(parsing.read, parts.until_missing(lambda index: stage_path(folder, index), limit))


def _read_stage(root: Element, family: Family, band_weight: int | None) -> Stage | None:
    """None if the stage depends on a band weight that neither its file nor the caller gives."""
    if (marker := root.find(_MARKER)) is not None:
        band_weight = int(marker.choice(list(map(str, _MARKER_VALUES))))
    resolve = functools.partial(feature_at, _weighted(family, band_weight or 3))
    stage = current_format.read_stage(root, family.feature_type, resolve)
    parts.check_stage(stage, family.window, root)
    return stage if band_weight or len(_fitting_weights(stage, family)) > 1 else None


def _fitting_weights(stage: Stage, family: Family) -> list[int]:
    """The band weights that could give the stage's features: both, if none has three bands."""
    features = [node.feature for tree in stage.trees for node in tree.nodes]
    families = (_weighted(family, weight) for weight in _MARKER_VALUES)
    return [f.band_weight for f in families if all(candidate_of(f, x) for x in features)]


def _weighted(family: Family, band_weight: int) -> Family:
    return dataclasses.replace(family, band_weight=band_weight)


def _check_enumerable(family: Family) -> None:
    refuse_if(not family.enumerable, f"stage files cannot number the features of {family.mode}")
