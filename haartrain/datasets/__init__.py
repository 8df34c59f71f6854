"""Images with boxes, and the label formats that describe them. Nothing here imports Numba."""
