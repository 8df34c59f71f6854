"""Before and after the loop: inputs, the hold-out, the automatic choices and the assessment."""
