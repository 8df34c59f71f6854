"""Judging a cascade: matching boxes, curves, and which other detectors agree or can run it."""
