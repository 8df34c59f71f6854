import cv2
import numpy as np
import pytest
import skimage.data


@pytest.fixture(scope="session")
def photo():
    """A small grey photograph with a face in it."""
    grey = cv2.cvtColor(skimage.data.astronaut()[:280, 80:380], cv2.COLOR_RGB2GRAY)
    return cv2.resize(grey, (150, 140), interpolation=cv2.INTER_AREA)


@pytest.fixture(scope="session")
def opencv_windows(photo):
    """The windows that OpenCV accepts in the photograph with a cascade file, and their scores."""
    if not hasattr(cv2, "CascadeClassifier"):
        pytest.skip("needs an OpenCV with CascadeClassifier")

    def run(path):
        detector = cv2.CascadeClassifier(str(path))
        assert not detector.empty()
        boxes, _, scores = detector.detectMultiScale3(photo, 1.2, 0, outputRejectLevels=True)
        return sorted(zip(np.reshape(boxes, (-1, 4)).tolist(), np.ravel(scores), strict=True))

    return run
