"""What the tests of the site share: a small list to export, a wait, and a mark for variations."""

import pytest
from playwright.sync_api import expect

OLD = "cat cot cog dog dot bat bag bog big dig pig pit pat cap cup cut hut hat hot".split()  # noqa: SIM905
FIRST_INSTALL = "navigator.serviceWorker.ready.then(done)"


def wait_until_done(page, script):
    """Unlike an awaited promise, this fails if the script never calls `done`."""
    page.evaluate(f"() => {{ const done = () => (document.title = 'done'); {script}; }}")
    expect(page).to_have_title("done")


def slow(*values):
    """Return a case that only scripts/test-slow runs, since it varies a journey that is tested anyway."""
    return pytest.param(*values, marks=pytest.mark.slow)
