"""The one thread pool. Results always come back in order, so no outcome depends on its size."""

import collections
import contextlib
import contextvars
import functools
import itertools
import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from typing import TypeVar

from haartrain.options import Whole

T = TypeVar("T")
R = TypeVar("R")

COUNT = Whole(1, 1024)

_chosen: contextvars.ContextVar[int | None] = contextvars.ContextVar("threads", default=None)


@functools.cache
def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def count() -> int:
    """How many threads work at once."""
    return _chosen.get() or cores()


@contextlib.contextmanager
def limit(threads: int | None) -> Iterator[None]:
    """Use this many threads inside the block; None leaves the number as it is."""
    token = _chosen.set(_chosen.get() if threads is None else COUNT.clean("threads", threads))
    try:
        yield
    finally:
        _chosen.reset(token)


def pool() -> Executor:
    """An executor with `count()` threads."""
    return _pool(count())


@functools.cache
def _pool(threads: int) -> Executor:
    from concurrent.futures import ThreadPoolExecutor  # Even this fails after the main thread.

    return ThreadPoolExecutor(threads, thread_name_prefix="haartrain")


if hasattr(os, "register_at_fork"):  # A used pool hangs in a forked child.
    os.register_at_fork(after_in_child=_pool.cache_clear)


def map_all(function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """`[function(item) for item in items]` on all threads.

    The caller works too, which saves a wake-up on short jobs and makes nesting safe.
    """
    waiting = collections.deque(enumerate(items))
    results: dict[int, R] = {}

    def work() -> None:
        try:
            while True:
                try:
                    index, item = waiting.popleft()
                except IndexError:
                    return
                results[index] = function(item)
        finally:
            waiting.clear()  # After an error or Ctrl-C, the other threads stop too.

    helpers = []
    # Once the main thread has ended, Python's pools take no more work. A thread that outlives it,
    # such as a camera loop, then works alone.
    with contextlib.suppress(RuntimeError):
        for _ in range(min(count(), len(items)) - 1):
            helpers.append(pool().submit(work))
    work()
    for helper in helpers:
        if not helper.cancel():
            helper.result()
    return [results[index] for index in range(len(items))]


def stream(
    function: Callable[[T], R], items: Iterable[T], executor: Executor, ahead: int
) -> Generator[R, None, None]:
    """A lazy, ordered map with at most `ahead` tasks in flight. Closing it cancels them."""
    submitted = (executor.submit(function, item) for item in items)
    flying: collections.deque[Future[R]] = collections.deque()
    try:
        flying.extend(itertools.islice(submitted, ahead))
        while flying:
            yield flying.popleft().result()
            flying.extend(itertools.islice(submitted, 1))
    finally:
        for future in flying:
            future.cancel()
