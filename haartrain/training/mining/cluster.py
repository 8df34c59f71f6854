"""A Dask cluster as the executor for mining."""

import contextlib
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from typing import Any

from haartrain.errors import HaartrainError

_PATIENCE_SECONDS = 10  # For a scheduler to answer, and for it to have a worker.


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
        client = distributed.Client(scheduler, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HaartrainError(f"cannot reach the Dask scheduler at {scheduler}: {error}") from error
    with client:
        executor = _Cluster(client, scheduler)
        executor.await_workers()
        yield executor


class _Cluster(Executor):
    """Dask's own executor waits for ever if the scheduler or the last worker goes away."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address

    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        with self.naming_failures():
            return _Task(self, self._client.submit(function, *args, pure=False, **kwargs))

    def await_workers(self) -> None:
        with self.naming_failures():
            try:
                self._client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
            except TimeoutError:
                raise OSError("it has no workers") from None

    @contextlib.contextmanager
    def naming_failures(self) -> Iterator[None]:
        try:
            yield
        except (Exception, CancelledError) as error:  # Dask has many kinds, with no common base.
            raise HaartrainError(
                f"mining on the Dask scheduler at {self._address} failed "
                f"({str(error).strip() or type(error).__name__}). The stages so far are saved: "
                "run the same command again, with or without --scheduler"
            ) from error


class _Task(Future[Any]):
    def __init__(self, cluster: _Cluster, remote: Any) -> None:
        super().__init__()
        self._cluster, self._remote = cluster, remote

    def result(self, timeout: float | None = None) -> Any:
        while True:
            with self._cluster.naming_failures(), contextlib.suppress(TimeoutError):
                return self._remote.result(_PATIENCE_SECONDS / 5)
            self._cluster.await_workers()

    def cancel(self) -> bool:
        self._remote.release()  # Dask forgets a task that nobody waits for.
        return True
