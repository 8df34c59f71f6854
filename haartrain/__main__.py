"""`python -m haartrain`."""

from haartrain.cli.main import haartrain

haartrain(prog_name="haartrain")
