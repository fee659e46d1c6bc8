"""A pytest plugin that lists the tests which reach a kernel, for scripts/test to repeat on the twins.

It watches the calls, so there is no mark to forget. `-p engines` loads it before anything imports a kernel.
"""

import sys
from pathlib import Path

import pytest

from doublets.solver.graph import kernels

# These test the twins themselves, the browser, the data, the packaging and the manual.
ONE_ENGINE = ("tests/contract/", "tests/words/", "tests/solver/", "tests/site/", "tests/test_", "src/")
NEW_PROCESS = {"subprocess.Popen", "os.fork", "os.forkpty", "os.posix_spawn", "os.system"}

calls = 0
fixtures_that_reached = set()
tests_that_reached = set()


def note_call():
    global calls
    calls += 1


class Watched:
    """A kernel, or an object of a kernel's class, which a cache may keep for later tests."""

    def __init__(self, kernel):
        self.kernel = kernel

    def __call__(self, *arguments):
        note_call()
        result = self.kernel(*arguments)
        return Watched(result) if isinstance(self.kernel, type) else result

    def __getattr__(self, name):
        note_call()
        return getattr(self.kernel, name)


for name in kernels.__all__:
    if callable(kernel := getattr(kernels, name)):
        setattr(kernels, name, Watched(kernel))

# What another process does cannot be seen from here, so it counts.
sys.addaudithook(lambda event, _: event in NEW_PROCESS and note_call())

CALLS_BEFORE = pytest.StashKey()


def pytest_addoption(parser):
    parser.addoption("--kernel-tests", type=Path, help="the file to write their names to")


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    before = calls
    result = yield
    if calls > before and fixturedef.scope != "function":
        fixtures_that_reached.add(fixturedef.argname)
    return result


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    item.stash[CALLS_BEFORE] = calls


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    shares = fixtures_that_reached.intersection(getattr(item, "fixturenames", ()))
    report.reached_kernel = calls > item.stash.get(CALLS_BEFORE, calls) or bool(shares)
    return report


def pytest_runtest_logreport(report):
    if getattr(report, "reached_kernel", False) and not report.nodeid.startswith(ONE_ENGINE):
        tests_that_reached.add(report.nodeid)


def pytest_sessionfinish(session):
    if not hasattr(session.config, "workerinput"):
        names = "".join(f"{name}\n" for name in sorted(tests_that_reached))
        session.config.getoption("--kernel-tests").write_text(names, "utf-8")
