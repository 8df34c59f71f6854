"""checkpoint.npz, from which a run continues to the result that it would have had.

It is a NumPy archive, read without pickle. Its members and keys are spelt out here and nowhere
else, so that renaming a class or a field cannot change the format; docs/architecture.md lists
them. Settings are keyed by their options' names, which are part of the API.
"""

import dataclasses
import io
import json
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from haartrain import formats
from haartrain.cascade import Cascade
from haartrain.errors import FileError
from haartrain.outputs import write_file
from haartrain.training import migrations
from haartrain.training.events import StageDone
from haartrain.training.loop import Run
from haartrain.training.mining.mined import Mined

FILE_NAME = "checkpoint.npz"
VERSION = 2

_DAMAGE = (OSError, ValueError, LookupError, TypeError, EOFError, RuntimeError, AttributeError)


@dataclass(frozen=True)
class Identity:
    """What a run's result depends on."""

    command: str
    settings: dict[str, Any]  # By option name, with every automatic choice made.
    given: tuple[str, ...]  # The options that the user gave.
    data: dict[str, str]  # Counts and checksums of the inputs. Empty if they are unknown.
    mined_from: str  # A checksum of the backgrounds, as `Mined` numbers them.
    photos: tuple[int, ...] = ()  # Fingerprints of the images that were trained on.


class Checkpoint(NamedTuple):
    identity: Identity
    cascade: Cascade
    run: Run

    def continued(self, mined_from: str, backgrounds: int) -> Run:
        """The run, without its negatives unless they are known to be from these backgrounds."""
        if mined_from == self.identity.mined_from:
            return self.run
        return dataclasses.replace(self.run, mined=Mined.nothing(self.cascade.window, backgrounds))


def save(folder: Path, identity: Identity, run: Run, cascade_xml: bytes) -> None:
    header = {
        "version": VERSION,
        "command": identity.command,
        "settings": identity.settings,
        "given": identity.given,
        "data": identity.data,
        "mined_from": identity.mined_from,
        "history": [_stage_record(done) for done in run.history],
        "cursor": run.mined.cursor,
        "acceptance": run.mined.acceptance,
    }
    archive = io.BytesIO()
    np.savez(
        archive,
        header=np.frombuffer(json.dumps(header).encode(), np.uint8),
        cascade=np.frombuffer(cascade_xml, np.uint8),
        windows=run.mined.windows,
        images=run.mined.backgrounds,
        keys=run.mined.keys,
        spent=run.mined.spent,
        photos=np.array(identity.photos, np.uint64),
    )
    write_file(folder / FILE_NAME, archive.getvalue())


def load(folder: Path) -> Checkpoint | None:
    """The folder's checkpoint, of this version or an earlier one, or None if it has none."""
    path = folder / FILE_NAME
    if not path.exists():
        return None
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            members = dict(archive)
        header = json.loads(members["header"].tobytes())
        if header["version"] > VERSION:
            raise FileError(path, "was written by a newer haartrain; upgrade to continue this run")
        return _checkpoint(path, migrations.upgraded(header), members)
    except FileError:
        raise
    except (*_DAMAGE, zipfile.BadZipFile, zlib.error) as error:
        cause = f"is damaged, or is not haartrain's ({error}); move it away or use another folder"
        raise FileError(path, cause) from error


def _checkpoint(path: Path, header: dict[str, Any], members: dict[str, np.ndarray]) -> Checkpoint:
    cascade = formats.loads(members["cascade"].tobytes(), str(path))
    mined = Mined(
        windows=members["windows"],
        backgrounds=members["images"],
        keys=members["keys"],
        spent=members["spent"],
        cursor=header["cursor"],
        acceptance=header["acceptance"],
    )
    shape = (len(mined.backgrounds), *cascade.window[::-1])
    if mined.windows.shape != shape or len(mined.keys) != len(mined.backgrounds):
        raise ValueError("its arrays disagree")
    identity = Identity(
        command=header["command"],
        settings=dict(header["settings"]),
        given=tuple(header["given"]),
        data=dict(header["data"]),
        mined_from=header["mined_from"],
        photos=tuple(np.array(members.get("photos", ())).tolist()),
    )
    history = tuple(map(_stage_done, header["history"]))
    return Checkpoint(identity, cascade, Run(cascade.stages, history, mined))


def _stage_record(done: StageDone) -> dict[str, float]:
    return {
        "stage": done.stage,
        "trees": done.trees,
        "hit_rate": done.hit_rate,
        "false_alarm": done.false_alarm,
        "positives": done.positives,
        "negatives": done.negatives,
        "acceptance": done.acceptance,
        "seconds": done.seconds,
    }


def _stage_done(record: dict[str, Any]) -> StageDone:
    return StageDone(
        stage=record["stage"],
        trees=record["trees"],
        hit_rate=record["hit_rate"],
        false_alarm=record["false_alarm"],
        positives=record["positives"],
        negatives=record["negatives"],
        acceptance=record["acceptance"],
        seconds=record["seconds"],
    )
