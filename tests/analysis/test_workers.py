import os
import pickle
import subprocess
import sys
import time
from functools import partial

import pytest

from campaign.analysis import workers
from campaign.analysis.workers import Workers
from campaign.rules.wording.events import Refusal
from tests.player import ROOT


@pytest.fixture(autouse=True)
def _many_cores(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 64)


def meet(caller, flag, then, task):
    """The caller's task lasts until a helper has taken one."""
    if os.getpid() == caller:
        deadline = time.monotonic() + 30
        while not flag.exists() and time.monotonic() < deadline:
            time.sleep(0.01)
    else:
        flag.touch()
        if then == "refuse":
            raise Refusal("Too big.")
        if then == "fail":
            raise KeyError("lost")
        if then == "die":
            os._exit(1)
    return task, os.getpid()


def shared(pool, flag, then=None):
    return dict(pool.map(partial(meet, os.getpid(), flag, then), range(2)))


def test_jobs_are_capped(monkeypatch):
    assert [Workers(jobs).jobs for jobs in (None, 3, 256)] == [32, 3, 32]
    monkeypatch.setattr(workers, "cores", lambda: 2)
    assert Workers(256).jobs == 2


def test_the_caller_and_the_same_helper_share_each_round(tmp_path):
    with Workers(2) as pool:
        first = set(shared(pool, tmp_path / "a").values())
        assert len(first) == 2 and first == set(shared(pool, tmp_path / "b").values())
        assert list(pool.map(abs, [])) == []


def test_rounds_that_overlap_leave_the_interpreter_as_it_was():
    usual = sys.getswitchinterval()
    with Workers(2) as one, Workers(2) as other:
        first, second = one.map(abs, range(2)), other.map(abs, range(2))
        next(first), next(second)
        assert sys.getswitchinterval() < usual
        list(first), list(second)
    assert sys.getswitchinterval() == usual


def test_a_helpers_refusal_reaches_the_caller(tmp_path):
    with Workers(2) as pool, pytest.raises(Refusal, match="Too big"):
        shared(pool, tmp_path / "a", "refuse")


def test_a_workers_fault_is_raised_with_its_own_traceback(tmp_path):
    with Workers(2) as pool, pytest.raises(KeyError) as caught:
        shared(pool, tmp_path / "a", "fail")
    assert "in meet" in caught.value.__notes__[0]


def test_a_worker_that_dies_is_reported(tmp_path):
    with Workers(2) as pool, pytest.raises(Refusal, match="stopped"):
        shared(pool, tmp_path / "a", "die")


def linger(task):
    print("busy", file=sys.stderr, flush=True)
    time.sleep(60)


def test_a_busy_worker_ends_when_its_caller_is_killed():
    script = (
        "from tests.analysis.test_workers import linger, workers\n"
        "workers.cores = lambda: 2\n"
        "list(workers.Workers().map(linger, range(2)))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE, cwd=ROOT) as run:
        assert b"busy" in run.stderr.readline() and b"busy" in run.stderr.readline()
        run.kill()
        # The worker holds this pipe open for as long as it lives.
        assert run.communicate(timeout=20)[1] == b""


def test_nobody_waits_for_a_helper_that_is_slow_to_start(monkeypatch):
    monkeypatch.setattr(workers, "_START", "import time; time.sleep(60)")
    began = time.monotonic()
    with Workers(3) as pool:
        assert len(list(pool.map(time.sleep, [0.02] * 5))) == 5
    assert time.monotonic() - began < 30


def test_the_caller_works_alone_if_no_helper_can_start(monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with Workers(3) as pool:
        assert sorted(pool.map(abs, [-1, -2, -3])) == [1, 2, 3]
    assert "fewer processes" in caplog.text


def test_a_worker_that_fails_as_it_starts_is_heard_and_takes_no_task(monkeypatch, capfd):
    monkeypatch.setattr(workers, "_START", "raise SystemExit('No room')")
    with Workers(2) as pool:
        pool._start(1)
        pool._started[0].wait()
        assert len(list(pool.map(time.sleep, [0.02] * 5))) == 5
    assert "No room" in capfd.readouterr().err


def test_a_helper_that_was_warmed_up_is_the_one_that_helps(tmp_path):
    with Workers(2) as pool:
        pool.warm_up(Heavy(marks := tmp_path / "marks"))
        assert meet(os.getpid(), marks, None, 0) and marks.exists()
        (helper,) = pool._started
        assert set(shared(pool, tmp_path / "a").values()) == {os.getpid(), helper.pid}
    with Workers(1) as alone:
        alone.warm_up(meet)
        assert alone._started == []


class Heavy:
    """A function that leaves a mark each time it is unpacked, or cannot be."""

    def __init__(self, marks, sound=True):
        self.caller, self.marks, self.sound = os.getpid(), marks, sound

    def __setstate__(self, state):
        self.__dict__ = state
        with self.marks.open("a") as marks:
            marks.write("x")
        assert self.sound

    def __call__(self, task):
        return meet(self.caller, self.marks.with_name("met"), None, task)


def test_a_helper_unpacks_the_function_once(tmp_path):
    with Workers(2) as pool:
        assert len({pid for _, pid in pool.map(Heavy(tmp_path / "marks"), range(9))}) == 2
    assert (tmp_path / "marks").read_text() == "x"


def test_a_helper_that_cannot_unpack_the_function_says_so(tmp_path, caplog):
    with pytest.raises(AssertionError):
        workers._ready(pickle.dumps(Heavy(tmp_path / "marks", sound=False)))
    assert "cannot take tasks" in caplog.text
