from importlib import metadata

import pytest

import haartrain


@pytest.mark.parametrize("extra", [None, "opencv-python"])
def test_two_opencv_packages_at_once_are_named_with_the_repair(cli, monkeypatch, extra):
    def version(name):
        if name not in ("opencv-contrib-python-headless", extra):
            raise metadata.PackageNotFoundError
        return "4.9"

    monkeypatch.setattr(metadata, "version", version)
    first, *rest = cli("--version").stdout.splitlines()
    assert first.endswith(haartrain.__version__)
    repair = "pip uninstall -y opencv-python opencv-contrib-python-headless"
    assert [line.strip() for line in rest[1:2]] == ([repair] if extra else [])
