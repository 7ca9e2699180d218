"""Share work with a forked process."""

import os
import signal
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn, TypeVar

from steergate.repo.errors import CannotRun

Value = TypeVar("Value")

_allowed = False


class ForkFailed(Exception):
    """The work raised an unexpected error. The argument is its traceback."""


def allow() -> None:
    """For a console script. A program that calls the API is never forked."""
    global _allowed
    _allowed = True


def _is_available() -> bool:
    """Forking is safe only on Linux. The only other thread is the progress bar's, which the child never needs."""
    if sys.platform != "linux":
        return False
    return _allowed and len(os.sched_getaffinity(0)) > 1


def share(jobs: Sequence[Callable[[], Value]], *, pays: bool) -> list[Value]:
    """Each job's result, which must be plain data. This process works from the first job, and a fork from the last."""
    if not (pays and _is_available()):
        return [job() for job in jobs]
    from mmap import mmap

    taken = mmap(-1, len(jobs))  # a flag for each job, which both processes see

    def work(order: Iterable[int]) -> dict[int, Value]:
        """If both take a job in the same instant, it only runs twice."""
        results = {}
        for index in order:
            if taken[index]:
                break
            taken[index] = True
            results[index] = jobs[index]()
        return results

    indexes = range(len(jobs))
    with _beside(lambda: work(reversed(indexes))) as wait:
        results = work(indexes) | wait()
    return [results[index] for index in indexes]


@contextmanager
def _beside(work: Callable[[], Value]) -> Iterator[Callable[[], Value]]:
    """Gives a function that waits for the child's result, or raises its failure.

    If the fork fails, that function does the work here.
    """
    import pickle  # only here: a commit that edits only source files never needs it

    reader, writer = os.pipe()
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()
    except OSError:  # at the limit on processes
        child = None
    if child == 0:
        os.close(reader)
        _work_and_exit(work, writer)
    os.close(writer)

    def wait() -> Value:
        try:
            outcome: Value | Exception = pickle.loads(results.read())
        except (EOFError, pickle.UnpicklingError) as error:
            raise CannotRun("a worker process was killed, perhaps for lack of memory") from error
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    with open(reader, "rb") as results:
        try:
            yield wait if child else work
        finally:
            if child:
                os.kill(child, signal.SIGKILL)


def _work_and_exit(work: Callable[[], object], writer: int) -> NoReturn:
    import pickle

    try:
        try:
            data = pickle.dumps(work())
        except CannotRun as error:
            data = pickle.dumps(error)
        except Exception:
            import traceback

            data = pickle.dumps(ForkFailed(traceback.format_exc()))
        with open(writer, "wb") as pipe:
            pipe.write(data)
    finally:
        os._exit(0)
