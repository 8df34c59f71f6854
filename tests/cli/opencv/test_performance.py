from pathlib import Path

from synthetic import square_photos, write_photos


def test_it_counts_as_opencvs_tool_did(cli, squares, here):
    [(image, boxes)] = square_photos(1)
    write_photos(".", [(image, [boxes[1], (0, 0, 5, 5)])])
    result = cli("performance", "-data", squares, "-info", "info.txt", "-rs", 3, "-sf", 1.1)
    assert f"|{'Total':>32}|{1:6}|{1:6}|{1:6}|" in result.stdout
    assert f"\t1\t1\t{0.5:f}\t{0.5:f}\n" in result.stderr


def test_it_replaces_its_own_pictures_and_no_others(cli, squares, here):
    write_photos(".", square_photos(1))
    args = "performance", "-data", squares, "-info", "."
    assert [cli(*args).exit_code for _ in range(2)] == [0, 0]
    Path("det-00.png").write_text("mine")
    assert "det-00.png: was not written" in cli(*args).stderr
