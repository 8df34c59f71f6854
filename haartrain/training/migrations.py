"""Bringing the headers of earlier checkpoints up to today's version."""

from typing import Any

# Version 1's keys that differ from the options' names.
_V1_NAMES = {
    "feature_type": "features",
    "positives": "num_pos",
    "negatives": "num_neg",
    "grain": "background_noise",
    "hit_rates": "hit_rate",
    "false_alarms": "false_alarm",
}
_V1_CHECKSUMS = ("positive samples", "backgrounds")
# The defaults of `train` in 0.1.0. It did not record which options were given, but any that
# differs from these was.
_V1_DEFAULTS = {
    **dict.fromkeys(["label", "mirror", "augment", "jitter", "criterion", "smoothing"]),
    **dict.fromkeys(["max_depth", "max_splits", "max_stage_splits"]),
    **dict.fromkeys(["mosaics", "validate", "margin"], True),
    **dict.fromkeys(["keep_outliers", "symmetric", "balanced"], False),
    "seed": 0,
    "features": "HAAR",
    "search": "fast",
    "effort": 1,
    "algorithm": "GAB",
    "cells": 0,
    "trim_rate": 0.95,
    "hit_rate": [0.999],
    "false_alarm": [0.5, 0.5, 0.4, 0.3, 0.25],
    "stage_sizes": [],
    "max_trees": 400,
}
# How 0.1.0's `train` behaved, in terms of the options that it did not record.
_V1_UNRECORDED = {"false_alarm_goal": 1e-5}


def upgraded(header: dict[str, Any]) -> dict[str, Any]:
    return _from_version_1(header) if header["version"] == 1 else header


def _from_version_1(header: dict[str, Any]) -> dict[str, Any]:
    """Its checksums were of augmented samples, which no later release can make again."""
    old = dict(header["identity"])
    command = old.pop("command")
    settings = {_V1_NAMES.get(key, key): old[key] for key in old if key not in _V1_CHECKSUMS}
    given = []
    if command == "train":
        given = [name for name, default in _V1_DEFAULTS.items() if settings[name] != default]
        settings |= _V1_UNRECORDED
    unknown: dict[str, Any] = {"data": {}, "mined_from": ""}
    return header | {"command": command, "settings": settings, "given": given, **unknown}
