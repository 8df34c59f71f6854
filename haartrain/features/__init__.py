"""Haar and LBP features: their geometry, enumeration, integral images and values."""
