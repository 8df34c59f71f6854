"""Training data: images, lists, .vec files and labelled photos. Nothing here imports Numba."""
