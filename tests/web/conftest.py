import os
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from tests.web.phone import Phone, chromium
from tests.web.serving import Served


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(scope="module")
def browser():
    with ExitStack() as stack:
        try:
            if not (find_spec("playwright") and find_spec("axe_playwright_python")):
                raise ImportError("the browser extra is not installed")
            launched = stack.enter_context(chromium())
        except Exception as error:
            if os.environ.get("CAMPAIGN_BROWSER_TESTS") == "required":
                raise
            pytest.skip(f"browser tests skipped, see docs/phone.md: {str(error).splitlines()[0]}")
        yield launched


@pytest.fixture
def served(newcomer):
    with Served(newcomer) as server:
        yield server


@pytest.fixture
def pick_up(browser, served):
    """Opens the page on another device."""
    phones = []

    def one_more(**how):
        phones.append(Phone(browser, served, **how))
        return phones[-1]

    yield one_more
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []
