"""A Dask cluster as the executor for mining."""

import contextlib
from collections.abc import Iterator
from concurrent.futures import Executor

from haartrain.errors import HaartrainError

_CONNECT_SECONDS = 10


@contextlib.contextmanager
def connect(scheduler: str | Executor | None) -> Iterator[Executor | None]:
    """The executor of the Dask scheduler at this address. An executor or None passes through."""
    if not isinstance(scheduler, str):
        yield scheduler
        return
    try:
        import distributed
    except ImportError:
        raise HaartrainError('a scheduler needs Dask: pip install "dask[distributed]"') from None
    try:
        client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HaartrainError(f"cannot reach the Dask scheduler at {scheduler}: {error}") from error
    with client:
        yield client.get_executor(pure=False)
