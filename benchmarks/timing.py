"""The clock that the benchmarks share."""

import time


def timed(work, *arguments, **keywords):
    """What `work` returns, and the wall seconds that it took."""
    start = time.perf_counter()
    result = work(*arguments, **keywords)
    return result, time.perf_counter() - start


def print_yardstick():
    """A fixed sum, by which figures from different machines can be compared."""
    _, seconds = timed(sum, (i * i % 7 for i in range(3_000_000)))
    print(f"sum(i * i % 7 for i in range(3_000_000)) takes {seconds:.2f} s\n")
