"""Boosting. It knows nothing of images: a `Source` finds partitions, and the rest is here.

Notation: labels y = ±1, weights w that sum to 1, targets z, weak outputs f and their sum F.
"""
