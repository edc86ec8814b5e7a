"""Chromium for the tests of the page and the report."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

WIDTHS = [390, 1200]


@contextmanager
def chromium():
    if not (path := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def offline_page(browser, width):
    """A page that reaches only loopback and files. It must not ask for more, or end up wider than its window."""
    page, outside = browser.new_page(viewport={"width": width, "height": 800}), []

    def block(route):
        outside.append(route.request.url)
        route.abort()

    page.route(lambda url: not url.startswith(("http://127.0.0.1:", "file:")), block)
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert not outside
    page.close()
