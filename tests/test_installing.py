"""The advice for a missing package fits the way in which doublets was installed."""

import json
import sys
from importlib import metadata

import pytest

from doublets.installing import how_to_install


@pytest.mark.parametrize(
    ("installer", "marks", "advice"),
    [
        ("pip", [], "-m pip install 'weasyprint>=67'"),
        ("pip", ["doublets/pipx_metadata.json"], "pipx inject --force doublets 'weasyprint>=67'"),
        ("pip", ["doublets/pipx_metadata.json", "CACHEDIR.TAG"], "pipx run --spec '/source[pdf]' doublets"),
        ("uv", ["doublets/uv-receipt.toml"], "uv tool install --force '/source[pdf]'"),
        ("uv", ["CACHEDIR.TAG"], "uvx --from '/source[pdf]' doublets"),
    ],
)
def test_the_cure_fits_the_install(tmp_path, monkeypatch, installer, marks, advice):
    record = tmp_path / "doublets" / "doublets.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text('Requires-Dist: rich\nRequires-Dist: weasyprint>=67; extra == "pdf"\n')
    (record / "INSTALLER").write_text(installer)
    (record / "direct_url.json").write_text(json.dumps({"url": "file:///source"}))
    for mark in marks:
        (tmp_path / mark).touch()
    monkeypatch.setattr(sys, "prefix", str(record.parent))
    monkeypatch.setattr(metadata, "distribution", lambda _: metadata.PathDistribution(record))
    assert how_to_install("pdf").endswith(advice)
