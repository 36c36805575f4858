"""Getting back in with a code from the computer's screen."""

import re
from types import SimpleNamespace

import pytest

from campaign.web import door
from tests.web.threaded import Threaded


@pytest.fixture
def served(newcomer):
    with Threaded(newcomer) as server:
        yield server


def knock(served):
    page = served.request("/", Cookie=None).text
    code = re.search(r"\d{3} \d{3}", served.told[-1])[0]
    assert code[:3] + code[4:] not in page.replace(" ", "")
    return code


def give(served, code, **changes):
    form = {"Cookie": None, "Content_Type": "application/x-www-form-urlencoded"}
    return served.request("/", f"code={code.replace(' ', '+')}", **form | changes)


def another(code):
    return f"{(int(code.replace(' ', '')) + 1) % 10**6:06}"


def test_the_code_is_swapped_for_the_cookie_once(served):
    code = knock(served)
    assert knock(served) == code and len(served.told) == 1
    response = give(served, code)
    assert response.status == 303 and served.key in response.getheader("Set-Cookie")
    assert give(served, code).status == 403


def test_nothing_opens_it_before_a_code_is_shown(served):
    assert give(served, "").status == 403


@pytest.mark.parametrize("code", ["", "x" * 5000, "%FF%00", "１２３４５６".encode().hex()])
def test_a_wrong_code_says_so(served, code):
    knock(served)
    response = give(served, code)
    assert response.status == 403 and "wrong or out of date" in response.text
    assert response.getheader("Set-Cookie") is None


@pytest.mark.parametrize(("wrong", "status"), [(9, 303), (10, 403)])
def test_ten_wrong_codes_shut_it_but_not_the_link(served, wrong, status):
    code = knock(served)
    for _ in range(wrong):
        give(served, another(code))
    assert give(served, code).status == status
    assert ("Too many" in served.request("/", Cookie=None).text) == (wrong == 10)
    assert served.request(f"/?key={served.key}", Cookie=None).status == 303


def test_another_page_can_neither_use_a_code_nor_spend_the_tries(served):
    code = knock(served)
    for _ in range(11):
        assert give(served, code, Origin="http://127.0.0.1:1").status == 403
    assert give(served, code).status == 303


@pytest.fixture
def clock(monkeypatch):
    time = SimpleNamespace(now=0.0, monotonic=lambda: time.now)
    monkeypatch.setattr(door, "time", time)
    return time


@pytest.mark.parametrize(("seconds", "status"), [(179, 303), (181, 403)])
def test_a_code_lasts_three_minutes(served, clock, seconds, status):
    code = knock(served)
    clock.now += seconds
    assert give(served, code).status == status


def test_waiting_for_a_new_code_gives_no_more_tries(served, clock):
    for _ in range(2):
        clock.now += 200
        code = knock(served)
        for _ in range(5):
            give(served, another(code))
    assert give(served, code).status == 403


def test_a_long_form_is_not_read(served):
    assert give(served, f"{knock(served)}&more={'x' * 5000}").status == 403
