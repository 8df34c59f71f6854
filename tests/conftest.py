import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings
from synthetic import square_cascade, square_photos, write_photos

from haartrain import formats
from haartrain.cli.main import haartrain

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of public data sets and users' files, which is not part of the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("needs the data sets in ../shared")
    return folder


@pytest.fixture(scope="session")
def peer():
    """The prefix of an OpenCV 3.4 installation, with bin/ and share/."""
    prefix = os.environ.get("OPENCV3_PREFIX")
    if not prefix:
        pytest.skip("needs OpenCV 3.4: set OPENCV3_PREFIX")
    return Path(prefix)


@pytest.fixture
def cli():
    """Run `haartrain ARGS...` in this process; a stray exception fails the test."""
    return lambda *args: CliRunner().invoke(haartrain, list(map(str, args)), catch_exceptions=False)


@pytest.fixture(scope="session")
def robots(tmp_path_factory):
    """A finished demo: its folder holds data/robots.txt, cascade.xml and report.html."""
    from haartrain.demo.run import run_demo

    return run_demo(tmp_path_factory.mktemp("demo"))


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def squares(tmp_path_factory):
    """A folder of photos of bright squares, with info.txt and a hand-built cascade.xml."""
    folder = tmp_path_factory.mktemp("squares")
    write_photos(folder, square_photos(6))
    formats.save(square_cascade(), folder / "cascade.xml")
    return folder
