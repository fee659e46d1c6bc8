"""A script and all that it imports, joined into one file.

A browser never asks again for a module that failed to load, unless its address differs. One file can be
given another address; the modules that it would import cannot.
"""

import re
from collections.abc import Mapping

from doublets.site.scripts import STATIC, imported_path

_IMPORT = re.compile(r'(?m)^import (\{[^}]*\}) from "([\w./-]+)";')
_EXPORTED = re.compile(r"(?m)^export (?:const |class |async |function\*? )*(?:(\w+)|\{([^}]*)\})")
_EXPORT_KEYWORD = re.compile(r"(?m)^export (?:\{[^}]*\};)?")
_DOC_COMMENT = re.compile(r"(?ms)^ */\*\*.*?\*/\n?")


def sources_of(script: str, written: Mapping[str, bytes]) -> dict[str, str]:
    """Return the code of a script and of all that it imports, each module after those that it needs.

    ``written`` has the modules that the export writes. Doc comments are left out.
    """
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        content = written[name] if name in written else (STATIC / "js" / name).read_bytes()
        code = _DOC_COMMENT.sub("", content.decode().replace("\r\n", "\n"))
        for _, relative in _IMPORT.findall(code):
            if (module := imported_path(name, relative)) not in sources:
                add(module)
        sources[name] = code

    add(script)
    return sources


def joined(sources: Mapping[str, str]) -> bytes:
    """Return one module that runs the sources in their order, and exports what the last one does."""
    *_, last = sources
    parts = ["const modules = {};", *(_scoped(name, code) for name, code in sources.items())]
    parts.append(f'export const {{ {_exports(sources[last])} }} = modules["{last}"];\n')
    return "\n".join(parts).encode()


def _scoped(name: str, code: str) -> str:
    """Return a statement that runs a module in a scope of its own, and stores its exports."""

    def looked_up(found: re.Match[str]) -> str:
        return f'const {found[1]} = modules["{imported_path(name, found[2])}"];'

    body = _EXPORT_KEYWORD.sub("", _IMPORT.sub(looked_up, code))
    return f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {_exports(code)} }};\n}})();'


def _exports(code: str) -> str:
    """Return the names that a module exports, between commas."""
    return ", ".join(one or several.strip(", \n") for one, several in _EXPORTED.findall(code))
