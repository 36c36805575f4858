"""Sharing tasks between this process and a few workers.

The workers are plain subprocesses under a thread pool. A process pool would fork beside threads or
run the caller's script again, and loky is too slow to start for `generate`.
"""

import logging
import os
import pickle
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from queue import SimpleQueue
from subprocess import PIPE, Popen
from typing import Any, Self, TypeVar

from campaign.rules.wording.events import Refusal

Task = TypeVar("Task")
Result = TypeVar("Result")
MOST_JOBS = 32
# In seconds. By default a busy caller keeps the threads that feed the workers waiting 5 ms a time.
QUICK_SWITCH = 0.0002
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
# A process group of its own and no window, so that Ctrl-C reaches the caller alone.
_APART: dict[str, Any] = {"creationflags": 0x8000200} if os.name == "nt" else {"process_group": 0}


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


class Workers:
    """A context manager. `jobs` counts the calling process, and is one a core by default."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = min(jobs or MOST_JOBS, cores(), MOST_JOBS)
        self._pool = ThreadPoolExecutor(self.jobs)
        self._started: list[Popen[bytes]] = []
        self._idle: SimpleQueue[Popen[bytes]] = SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._started:
            worker.kill()
        self._pool.shutdown(cancel_futures=True)
        for worker in self._started:
            # Closing its pipe fails if something was left unsent.
            with suppress(OSError), worker:
                pass

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results in any order. What a task raises in a worker is raised here."""
        left, done = deque(tasks), SimpleQueue[Future[Result]]()
        count = len(left)
        helpers = self._start(min(self.jobs, count) - 1)
        # A function may carry a whole rulebook, so it is packed once and unpacked once.
        packed = pickle.dumps(function) if helpers > 0 else b""

        def hand_out(last: Future[Any]) -> None:
            if last.cancelled() or last.exception():
                return
            # There may be no task left, or the pool may have been shut.
            with suppress(IndexError, RuntimeError):
                future = self._pool.submit(self._ask, _call, packed, left.pop())
                future.add_done_callback(done.put)
                future.add_done_callback(hand_out)

        # Another thread may be sharing tasks too, and will then set it back.
        if hurried := (usual_switch := sys.getswitchinterval()) > QUICK_SWITCH and helpers > 0:
            sys.setswitchinterval(QUICK_SWITCH)
        try:
            for _ in range(helpers):
                # A worker gets no task until it has imported the function, so nobody waits for it.
                self._pool.submit(self._ask, _ready, packed).add_done_callback(hand_out)
            for _ in range(count):
                mine = []
                with suppress(IndexError):
                    mine = [left.popleft()] if done.empty() else []
                yield function(mine[0]) if mine else done.get().result()
        finally:
            left.clear()
            if hurried:
                sys.setswitchinterval(usual_switch)

    def warm_up(self, function: Callable[..., Any]) -> None:
        """Have a worker import the function while the caller gets its tasks ready."""
        if self._start(min(self.jobs - 1, 1)):
            self._pool.submit(self._ask, callable, function)

    def _start(self, wanted: int) -> int:
        command = [sys.executable, "-c", _START, *map(str, sys.path)]
        try:
            while len(self._started) < wanted:
                self._started.append(worker := Popen(command, stdin=PIPE, stdout=PIPE, **_APART))
                self._idle.put(worker)
        except OSError as error:
            self.jobs = len(self._started) + 1
            logging.getLogger(__name__).warning("Going on with fewer processes: %s", error)
        return min(wanted, len(self._started))

    def _ask(self, function: Callable[..., Any], *arguments: Any) -> Any:
        worker = self._idle.get()
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(pickle.dumps((function, *arguments)))
            worker.stdin.flush()
            result, error = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise Refusal("A process that was playing trial games stopped. Try again.") from None
        finally:
            self._idle.put(worker)
        if error:
            raise error
        return result


_unpacked = lru_cache(1)(pickle.loads)


def _ready(packed: bytes) -> None:
    try:
        _unpacked(packed)
    except Exception:
        # The caller goes on alone, and would never say why.
        logging.getLogger(__name__).exception("A worker cannot take tasks")
        raise


def _call(packed: bytes, task: Any) -> Any:
    return _unpacked(packed)(task)


def serve() -> None:
    """A worker's whole life. Its pipe closes when the caller dies, which ends even a long task."""
    replies, sys.stdout = sys.stdout.buffer, sys.stderr

    def reply(future: Future[Any]) -> None:
        if error := future.exception():
            error.add_note("".join(traceback.format_exception(error)))
        try:
            replies.write(pickle.dumps((None if error else future.result(), error)))
            replies.flush()
        except Exception:
            os._exit(1)

    pool = ThreadPoolExecutor(1)
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            pool.submit(*pickle.load(sys.stdin.buffer)).add_done_callback(reply)
    os._exit(0)
