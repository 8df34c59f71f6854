"""Finding the background windows that the stages so far still accept."""
