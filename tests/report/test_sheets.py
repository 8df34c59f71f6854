import numpy as np

from haartrain.report.sheets import contact_sheet


def test_tiles_are_zoomed_and_laid_out_in_rows():
    sheet = contact_sheet([np.full((2, 3), value, np.uint8) for value in range(3)], 2, zoom=2)
    assert sheet.shape == (14, 18)
    assert [sheet[y, x] for y in (2, 8) for x in (2, 10)] == [0, 1, 2, 255]


def test_one_colour_tile_makes_a_colour_sheet():
    sheet = contact_sheet([np.zeros((4, 4), np.uint8), np.full((2, 2, 3), (1, 2, 3), np.uint8)], 2)
    assert [sheet[2, x].tolist() for x in (2, 8)] == [[0, 0, 0], [1, 2, 3]]
