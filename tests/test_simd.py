import os
import subprocess
import sys

import numba
import numpy as np
from synthetic import faces, textures

from haartrain import simd

TRAIN_AND_DETECT = """
import sys
from unittest import mock

import numba
import numpy as np

numba.njit(lambda: 0)()  # Fixes the real target before simd is told of another.
with mock.patch("numba.core.codegen.get_host_cpu_features", return_value=sys.argv[1]):
    from haartrain import simd
import haartrain

print(simd.LANES)
positives, backgrounds = np.load("positives.npy"), np.load("backgrounds.npy")
for features in ("HAAR", "LBP"):
    options = {"features": features, "stages": 3, "augment": 1, "num_neg": 300}
    haartrain.save(haartrain.train(positives, backgrounds, **options).cascade, "cascade.xml")
    print(open("cascade.xml").read())
    print(haartrain.CascadeClassifier("cascade.xml").detectMultiScale(backgrounds[0], 1.1, 0))
"""


@numba.njit
def exercise(values, out):
    vector = simd.load(values, 3)
    simd.store(out[0], 0, simd.running_sum(vector, simd.fill(np.int32(100))))
    simd.store(out[1], 0, simd.where(vector > 0, vector * 1_000_003, 7 - vector))
    simd.store(out[2], 0, simd.convert(simd.convert(vector, np.int16), np.int32) >> 4)
    even, odd = simd.deinterleave(vector)
    simd.store(out[3], 0, even)
    simd.store(out[3], simd.LANES // 2, odd)
    simd.store(out[4], 0, simd.look_up(values, vector & 7))
    return simd.bits(vector < 0), simd.total(vector)


def test_vectors_behave_as_numpy_arrays_that_wrap():
    values = np.random.default_rng(0).integers(-(10**6), 10**6, 32, np.int32)
    lanes, out = values[3 : 3 + simd.LANES], np.zeros((5, simd.LANES), np.int32)
    negative, total = exercise(values, out)
    assert negative == sum(1 << i for i in np.flatnonzero(lanes < 0))
    assert total == lanes.sum()
    assert (out[0] == 100 + lanes.cumsum()).all()
    assert (out[1] == np.where(lanes > 0, lanes * np.int32(1_000_003), 7 - lanes)).all()
    assert (out[2] == lanes.astype(np.int16).astype(np.int32).view(np.uint32) >> 4).all()
    assert (out[3] == [*lanes[::2], *lanes[1::2]]).all()
    assert (out[4] == values[lanes & 7]).all()


def test_both_vector_widths_train_and_detect_alike(tmp_path):
    np.save(tmp_path / "positives.npy", faces(200, 16, 16, strength=16))
    np.save(tmp_path / "backgrounds.npy", textures(10, 101, 83))

    def run(features, lanes):
        # Cached kernels are keyed by the processor, which does not tell the widths apart here.
        cache = {} if lanes == simd.LANES else {"NUMBA_CACHE_DIR": str(tmp_path / "kernels")}
        command = [sys.executable, "-c", TRAIN_AND_DETECT, features]
        output = subprocess.check_output(command, cwd=tmp_path, env=os.environ | cache, text=True)
        assert output.startswith(f"{lanes}\n")
        return output.splitlines()[1:]

    assert run("+avx2", 8) == run("+avx512f", 16)


def test_aligned_zeros_start_on_a_cache_line():
    array = simd.aligned_zeros(37, np.int16)
    assert (array.ctypes.data % 64, array.shape, array.any()) == (0, (37,), False)
