"""Fixtures for the tests in a browser. Only they need Playwright, so it is imported late."""

import importlib

import pytest


@pytest.fixture(scope="module")
def browser():
    with importlib.import_module("tests.app.phones").launched() as browser:
        yield browser


@pytest.fixture
def new_phone(browser, tmp_path):
    module = importlib.import_module("tests.app.phones")
    phones = []

    def new_phone(host="127.0.0.1", **options):
        phones.append(module.Phone(browser, address.replace("127.0.0.1", host), **options))
        return phones[-1]

    with module.served(tmp_path / "games.db") as address:
        yield new_phone
        for phone in phones:
            phone.page.unroute_all(behavior="ignoreErrors")
            phone.context.close()
    assert [mishap for phone in phones for mishap in phone.mishaps] == []
