"""`haartrain --version`."""

import contextlib
from importlib import metadata

from haartrain import __version__

_OPENCV_PACKAGES = [
    f"opencv{contrib}-python{bare}" for contrib in ("", "-contrib") for bare in ("", "-headless")
]


def version_lines() -> list[str]:
    """The version, and a warning if several packages are fighting over the `cv2` folder."""
    installed = {}
    for name in _OPENCV_PACKAGES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            installed[name] = metadata.version(name)
    lines = [f"haartrain, version {__version__}"]
    if len(installed) > 1:
        listed = " and ".join(f"{name} {version}" for name, version in installed.items())
        windowed = any(not name.endswith("headless") for name in installed)
        lines += [
            f"Warning: {listed} are installed at once. They write the same cv2 folder, so the "
            "one installed last has replaced the other. To repair it:",
            f"    pip uninstall -y {' '.join(installed)}",
            f"    pip install opencv-contrib-python{'' if windowed else '-headless'}",
        ]
    return lines
