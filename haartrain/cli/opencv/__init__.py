"""OpenCV's command lines."""
