"""Advice on adding a package that doublets lacks, which fits the way in which doublets was installed."""

import json
import shlex
import sys
from importlib import metadata, util
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname


def how_to_install(extra: str | None = None) -> str:
    """Return advice such as "run pipx inject ...", for an extra's packages or else for doublets' own.

    Doublets is on no package index, so the advice never asks one for it by name.
    """
    try:
        distribution = metadata.distribution("doublets")
    except metadata.PackageNotFoundError:  # a checkout with nothing installed
        checkout = _with_extra(Path(__file__).parents[2], extra)
        return f"install doublets in a virtual environment: {_command('pip', 'install', checkout)}"
    packages = _requirements(distribution, extra)
    source = _with_extra(_source(distribution), extra)
    environment = Path(sys.prefix)
    is_cached = any((folder / "CACHEDIR.TAG").exists() for folder in environment.parents)
    if (environment / "pipx_metadata.json").exists():
        if is_cached:
            return f"run it as {_command('pipx', 'run', '--spec', source, 'doublets')}"
        return f"run {_command('pipx', 'inject', '--force', environment.name, *packages)}"
    if (environment / "uv-receipt.toml").exists():
        return f"run {_command('uv', 'tool', 'install', '--force', source)}"
    if is_cached and distribution.read_text("INSTALLER") == "uv":
        return f"run it as {_command('uvx', '--from', source, 'doublets')}"
    if util.find_spec("pip") is None:
        return f"run {_command('uv', 'pip', 'install', '--python', sys.executable, *packages)}"
    return f"run {_command(sys.executable, '-m', 'pip', 'install', *packages)}"


def _requirements(distribution: metadata.Distribution, extra: str | None) -> list[str]:
    """Return the packages of an extra, or with None those that doublets always needs."""
    wanted = f'extra == "{extra}"' if extra else ""
    parts = (requirement.partition(";") for requirement in distribution.requires or ())
    return [package.strip() for package, _, condition in parts if condition.strip() == wanted]


def _source(distribution: metadata.Distribution) -> str:
    """Return the folder, file or address that doublets was installed from."""
    origin = json.loads(distribution.read_text("direct_url.json") or "{}")
    url = str(origin.get("url", "PATH-TO-DOUBLETS"))
    if "vcs_info" in origin:
        return f"{origin['vcs_info']['vcs']}+{url}"
    return url2pathname(urlparse(url).path) if url.startswith("file:") else url


def _with_extra(source: str | Path, extra: str | None) -> str:
    """Return a requirement for doublets from a source, with an extra."""
    if extra is None:
        return str(source)
    return f"doublets[{extra}] @ {source}" if "://" in str(source) else f"{source}[{extra}]"


def _command(*words: str) -> str:
    """Return a line for the user's shell. Those of Windows know only double quotes."""
    line = shlex.join(words)
    return line.replace("'", '"') if sys.platform == "win32" else line
