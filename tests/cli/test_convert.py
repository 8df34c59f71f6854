import subprocess
import sys

import numpy as np
import pytest
from random_cascades import random_cascade

from haartrain import formats
from haartrain.formats import haartraining_folder

CASCADE = random_cascade(np.random.default_rng(0), "tilted", window=(20, 16), stages=3)


@pytest.fixture
def source(tmp_path):
    formats.save(CASCADE, tmp_path / "cascade.xml")
    return tmp_path / "cascade.xml"


def test_the_name_chooses_the_syntax(cli, source):
    target = source.with_name("new") / "a.yml"
    assert "3 stages" in cli("convert", source, target).stdout
    assert target.read_text().startswith("%YAML:1.0")
    assert formats.load(target) == CASCADE


def test_old_format_warns_of_tilted_features(cli, source):
    result = cli("convert", source, target := source.with_name("old.xml"), "--old-format")
    assert "halve their values" in result.stderr
    assert 'type_id="opencv-haar-classifier"' in target.read_text()


def test_a_haartraining_folder_needs_its_window(cli, tmp_path):
    for index, stage in enumerate(CASCADE.stages):
        haartraining_folder.write_stage(tmp_path / "run", index, stage)
    command = "convert", tmp_path / "run", tmp_path / "a.xml"
    assert "--window 24x24" in cli(*command).stderr
    assert cli(*command, "--window", "20x16").exit_code == 0
    assert formats.load(tmp_path / "a.xml") == CASCADE


def test_the_input_is_never_overwritten(cli, source):
    before = source.read_bytes()
    for given in (source, source.parent):
        result = cli("convert", given, source, "--old-format")
        assert result.exit_code == 1
        assert source.read_bytes() == before
        assert "is also an input" in result.stderr


def test_an_unknown_suffix_is_refused(cli, source):
    result = cli("convert", source, target := source.with_name("a.onnx"))
    assert result.exit_code == 1
    assert not target.exists()
    assert "names no format" in result.stderr


def test_convert_and_inspect_import_nothing_slow(source):
    script = """
import sys
from haartrain.cli.main import haartrain
haartrain(["convert", "cascade.xml", "copy.xml"], standalone_mode=False)
haartrain(["inspect", "copy.xml"], standalone_mode=False)
print({"cv2", "numba", "rich", "yaml"} & set(sys.modules))
"""
    output = subprocess.check_output([sys.executable, "-c", script], cwd=source.parent, text=True)
    assert output.splitlines()[-1] == "set()"
