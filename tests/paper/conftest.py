import pytest
from pypdf import PdfReader


@pytest.fixture
def printed(run, need):
    """Give a function that runs `sheet`, and returns out.pdf and the notices."""

    def printed(line, *more, seed=1):
        outcome = run(f"sheet --out out.pdf {f'--seed {seed}' if seed else ''} {line}", *more)
        need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
        assert outcome.status == 0, outcome.err
        return PdfReader("out.pdf"), outcome.err

    return printed
