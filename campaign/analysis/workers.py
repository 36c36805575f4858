"""Sharing tasks between this process and a few helpers.

multiprocessing runs the caller's script again in each worker on Windows and macOS, and forking is
unsafe beside threads. These helpers are plain subprocesses that import only what they are sent.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any, Literal, NamedTuple, Self, TypeVar

from campaign.rules.wording.events import Refusal

Task = TypeVar("Task")
Result = TypeVar("Result")
Outcome = tuple[Literal["done", "refused", "returned"], Any]
MOST_JOBS = 32
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class _Round(NamedTuple):
    """One call of `map`."""

    function: Callable[[Any], Any]
    tasks: deque[Any]
    outcomes: SimpleQueue[Outcome]

    def take(self) -> Iterator[Any]:
        with suppress(IndexError):
            while True:
                yield self.tasks.popleft()


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


class Workers:
    """A context manager. `jobs` counts the calling process, and is one a core by default."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = min(jobs or MOST_JOBS, cores(), MOST_JOBS)
        self._rounds: SimpleQueue[_Round | None] = SimpleQueue()
        self._feeders: list[Thread] = []
        self._helpers: list[subprocess.Popen[bytes]] = []
        self._lock = Lock()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
            for helper in self._helpers:
                helper.kill()
        for _feeder in self._feeders:
            self._rounds.put(None)
        for feeder in self._feeders:
            if feeder.is_alive():
                feeder.join()

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results in any order. `function` must have no side effects: a task may be run again."""
        work = _Round(function, deque(tasks), SimpleQueue())
        left = len(work.tasks)
        try:
            for number in range(min(self.jobs, left) - 1):
                if number == len(self._feeders):
                    self._feeders.append(Thread(target=self._feed, daemon=True))
                    self._feeders[-1].start()
                self._rounds.put(work)
            for _ in range(left):
                yield _next_result(work)
        finally:
            work.tasks.clear()

    def _feed(self) -> None:
        # A helper that cannot start, or fails in any way, only leaves more for the caller to do.
        with suppress(Exception):
            with self._lock:
                if self._closed:
                    return
                self._helpers.append(helper := _start())
            with helper:
                while work := self._rounds.get():
                    _share(helper, work)


def _next_result(work: _Round) -> Any:
    while True:
        if work.outcomes.empty():
            for task in work.take():
                return work.function(task)
        try:
            # On Windows, Ctrl-C cannot break into a wait that has no end.
            kind, value = work.outcomes.get(timeout=0.1)
        except Empty:
            continue
        if kind == "refused":
            raise Refusal(value)
        return value if kind == "done" else work.function(value)


def _start() -> subprocess.Popen[bytes]:
    """In a group of its own, so that Ctrl-C reaches the caller alone."""
    return subprocess.Popen(
        [sys.executable, "-c", _START, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        | getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _share(helper: subprocess.Popen[bytes], work: _Round) -> None:
    def ask(kind: str, value: object) -> Any:
        assert helper.stdin and helper.stdout
        _send(helper.stdin, (kind, value))
        return pickle.load(helper.stdout)

    # No task is taken until the helper has imported the function, so nobody waits for start-up.
    ask("function", work.function)
    for task in work.take():
        outcome: Outcome = "returned", task
        try:
            outcome = ask("task", task)
        finally:
            work.outcomes.put(outcome)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> None:
    """A helper's whole life."""
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    inbox: SimpleQueue[tuple[str, Any]] = SimpleQueue()

    def listen() -> None:
        # The pipe closes when the caller dies, which must end even a long task.
        try:
            while True:
                inbox.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    function: Any = None
    try:
        while True:
            kind, value = inbox.get()
            if kind == "function":
                function = value
                _send(replies, None)
                continue
            try:
                _send(replies, ("done", function(value)))
            except Refusal as refusal:
                _send(replies, ("refused", str(refusal)))
    finally:
        # The caller runs the task again, and so meets the fault with its own traceback.
        os._exit(1)
