"""Settings, stages, the cascade loop and its folders. It emits events and prints nothing."""
