"""Finding the feature that best separates a stage's weighted samples."""
