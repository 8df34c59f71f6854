import pytest
from builders import text

from haartrain.datasets.labels import info
from haartrain.datasets.labels.entry import LabelFiles
from haartrain.datasets.scene import Box
from haartrain.errors import FileError

BOX = Box(0, 0, 24, 24)


@pytest.fixture
def parse(tmp_path):
    def records(content):
        parsed = info.read(LabelFiles([text(tmp_path / "info.txt", content)]))
        return [(entry.name, *entry.boxes) for entry in parsed]

    return records


@pytest.mark.parametrize(
    ("content", "records"),
    [
        ("my car.png 1 0 0 24 24", [("my car.png", BOX)]),
        ("a.png\t2\t0 0 24 24\t0\t0\t24\t24", [("a.png", BOX, BOX)]),
        ("\"my 1 car.png\" 1 0 0 24 24\n'b c.png' 0", [("my 1 car.png", BOX), ("b c.png",)]),
        ("a.png 1 0.5 -1 2.4e1 24.25", [("a.png", Box(0.5, -1, 24, 24.25))]),
        ("a.png 0\n2020 cars/b (1).JPG 0", [("a.png",), ("2020 cars/b (1).JPG",)]),
        ("a.png\n2\n0 0 24 24\n0 0\n24 24 b.png 0", [("a.png", BOX, BOX), ("b.png",)]),
        ("a.png 0 b.png 1 0 0 24 24 # two", [("a.png",), ("b.png", BOX)]),
        ("frame7 1 0 0 24 24\nbob's car.png 0", [("frame7", BOX), ("bob's car.png",)]),
    ],
)
def test_spaces_tabs_quotes_decimals_and_zero_boxes(parse, content, records):
    assert parse(content) == records


@pytest.mark.parametrize(
    "record", ["b.png 2 0 0 24 24", "b.png 1 0 0 24 24\n1 1 5 5", "b.png 9999999999999 0 0 1 1"]
)
@pytest.mark.parametrize("after", ["", "\nc.png 1 0 0 24 24"])
def test_a_record_with_fewer_or_more_boxes_than_announced(parse, record, after):
    with pytest.raises(FileError, match=r"info\.txt, line 2: b\.png announces"):
        parse(f"a.png 0\n{record}{after}")


@pytest.mark.parametrize("value", ["nan", "inf", "1e99", "2,5"])
def test_unusable_coordinates_are_refused(parse, value):
    with pytest.raises(FileError, match="line 1"):
        parse(f"a.png 1 0 0 24 {value}")


def test_users_files_are_parsed(shared):
    patterns = ("pos*.txt", "info.txt", "*.info")
    paths = [path for name in patterns for path in shared.glob(f"data/userfiles/**/{name}")]
    assert len(paths) == 5
    for path in paths:
        assert info.recognise(path.read_text())
        assert len(list(info.read(LabelFiles([path])))) == len(
            path.read_text().strip().splitlines()
        )
