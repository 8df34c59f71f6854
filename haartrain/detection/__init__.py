"""OpenCV's detector, exact to the bit: pyramid, scanner and grouping."""
