import numba
import numpy as np

from haartrain import simd


@numba.njit
def exercise(values, out):
    vector = simd.load(values, 3)
    simd.store(out[0], 0, simd.running_sum(vector, simd.fill(np.int32(100))))
    simd.store(out[1], 0, simd.where(vector > 0, vector * 1_000_003, 7 - vector))
    simd.store(out[2], 0, simd.convert(simd.convert(vector, np.int16), np.int32) >> 4)
    even, odd = simd.deinterleave(vector)
    simd.store(out[3], 0, even)
    simd.store(out[3], 8, odd)
    return simd.bits(vector < 0), simd.total(vector)


def test_vectors_behave_as_numpy_arrays_that_wrap():
    values = np.random.default_rng(0).integers(-(10**6), 10**6, 32, np.int32)
    lanes, out = values[3:19], np.zeros((4, 16), np.int32)
    negative, total = exercise(values, out)
    assert negative == sum(1 << i for i in np.flatnonzero(lanes < 0))
    assert total == lanes.sum()
    assert (out[0] == 100 + lanes.cumsum()).all()
    assert (out[1] == np.where(lanes > 0, lanes * np.int32(1_000_003), 7 - lanes)).all()
    assert (out[2] == lanes.astype(np.int16).astype(np.int32).view(np.uint32) >> 4).all()
    assert (out[3] == [*lanes[::2], *lanes[1::2]]).all()


def test_aligned_zeros_start_on_a_cache_line():
    array = simd.aligned_zeros(37, np.int16)
    assert (array.ctypes.data % 64, array.shape, array.any()) == (0, (37,), False)
