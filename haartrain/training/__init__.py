"""Stages, feature search, mining and the cascade loop. It emits events and prints nothing."""
