"""The runtimes that a cascade can go to: their limits, files and emulators."""
