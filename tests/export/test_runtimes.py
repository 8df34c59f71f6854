import pytest
from random_cascades import EDGE, FRACTION, GRID, TILTED, cascade, stump, tree

from haartrain.export import RUNTIMES


@pytest.mark.parametrize(
    ("trees", "able"),
    [
        ([stump(EDGE)] * 255, ["OpenMV", "cv::cuda"]),
        ([stump(EDGE)] * 256, ["cv::cuda"]),
        ([stump(FRACTION)], ["cv::cuda"]),
        ([tree(EDGE)], ["cv::cuda"]),
        ([stump(TILTED)], []),
        ([stump(GRID)], ["scikit-image", "cv::cuda"]),
        ([tree(GRID)], []),
    ],
)
def test_runtimes(trees, able):
    found = {runtime.NAME: runtime.fit(cascade(trees)) for runtime in RUNTIMES}
    assert [name for name, fit in found.items() if fit.runs] == able
    assert all(fit.note for fit in found.values() if not fit.runs)
