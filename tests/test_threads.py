import pytest

from haartrain import threads


@pytest.mark.parametrize("count", [1, 2, 5])
def test_nested_maps_keep_their_order(count):
    with threads.limit(count):
        sums = threads.map_all(lambda n: sum(threads.map_all(abs, range(n))), range(40))
    assert sums == [n * (n - 1) // 2 for n in range(40)]


def test_an_error_in_any_thread_reaches_the_caller():
    with threads.limit(3), pytest.raises(ZeroDivisionError):
        threads.map_all(lambda n: 1 / (n - 500), range(1000))


def test_a_stream_reads_only_a_little_ahead():
    source = iter(range(1000))
    results = threads.stream(abs, source, threads.pool(), ahead=3)
    assert [next(results), next(results)] == [0, 1]
    results.close()
    assert next(source) == 4
