import os
import subprocess
import sys

import numpy as np
import pytest
from synthetic import faces, textures

from haartrain.jit import kernel, simd

TRAIN_AND_DETECT = """
import numpy as np

import haartrain
from haartrain import formats
from haartrain.jit import simd

print(simd.LANES)
positives, backgrounds = np.load("positives.npy"), np.load("backgrounds.npy")
for features, algorithm in (("HAAR", "LB"), ("LBP", "GAB")):
    options = {"features": features, "algorithm": algorithm, "stages": 3, "num_neg": 300}
    cascade = haartrain.train(positives, backgrounds, augment=4, **options).cascade
    print(formats.dumps(cascade))
    print(haartrain.CascadeClassifier(cascade).detectMultiScale(backgrounds[0], 1.1, 0))
"""
WITHOUT_AVX512 = {
    "NUMBA_CPU_NAME": "haswell",
    "NUMBA_CPU_FEATURES": "+avx2",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
    "OPENCV_CPU_DISABLE": "AVX512-SKX",
}


@kernel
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


@pytest.mark.skipif(simd.LANES != 16, reason="needs a processor with AVX-512")
def test_one_seed_gives_one_file_with_and_without_avx512(tmp_path):
    np.save(tmp_path / "positives.npy", faces(200, 16, 16, strength=16))
    np.save(tmp_path / "backgrounds.npy", textures(10, 101, 83))

    def run(changes):
        command, env = (
            [sys.executable, "-W", "ignore", "-c", TRAIN_AND_DETECT],
            os.environ | changes,
        )
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).split("\n", 1)

    (narrow, first), (wide, second) = run(WITHOUT_AVX512), run({})
    assert [narrow, wide] == ["8", "16"]
    assert first == second


def test_aligned_zeros_start_on_a_cache_line():
    array = simd.aligned_zeros(37, np.int16)
    assert array.ctypes.data % 64 == 0
    assert array.shape == (37,)
    assert not array.any()
