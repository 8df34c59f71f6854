"""Running the loop in an output folder, and continuing there: a module for each layout."""
