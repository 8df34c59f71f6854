from typing import NamedTuple

import numpy as np
import pytest

from haartrain.jit import inline, kernel, packed

OFFSET = 1


class Grid(NamedTuple):
    cells: np.ndarray
    gain: float
    negate: bool


@inline
def shifted(value):
    return value + OFFSET


def corner(grid, place):
    value = shifted(grid.cells[place[0], place[1]]) * grid.gain
    return -value if grid.negate else value, grid.cells.shape[1]


GRID = Grid(np.arange(12, dtype=np.int16).reshape(3, 4), 0.5, True)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    return tmp_path


@pytest.mark.usefixtures("cache")
def test_a_kernel_gives_what_its_python_gives():
    compiled = kernel(corner)
    assert (
        compiled(GRID, (2, np.int32(1))) == compiled(packed(GRID), (2, 1)) == corner(GRID, (2, 1))
    )
    with pytest.raises(TypeError, match="contiguous"):
        compiled(GRID._replace(cells=GRID.cells.T), (0, 0))


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:300], lambda data: data[:200] + bytes(99) + data[299:]],
)
def test_a_damaged_cache_is_compiled_again(cache, damage):
    kernel(corner)(GRID, (0, 0))
    [file] = cache.iterdir()
    size = file.stat().st_size
    file.write_bytes(damage(file.read_bytes()))
    assert kernel(corner)(GRID, (2, 1)) == (-5, 4)
    assert file.stat().st_size >= size - 64


def test_an_unwritable_cache_is_done_without(cache, monkeypatch):
    (cache / "file").write_text("not a folder")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(cache / "file" / "kernels"))
    assert kernel(corner)(GRID, (2, 1)) == (-5, 4)


def test_a_change_to_a_constant_of_a_part_is_noticed(cache, monkeypatch):
    kernel(corner)(GRID, (0, 0))
    monkeypatch.setitem(globals(), "OFFSET", 2)
    kernel(corner)(GRID, (0, 0))
    assert len(list(cache.iterdir())) == 2
