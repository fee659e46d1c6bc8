"""Copy the browser's renderer of layouts from the npm package mustache, as a module. Run `npm ci` first."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "node_modules/mustache"
MODULE = ROOT / "src/doublets/site/static/js/vendor/mustache.js"


def module_text() -> str:
    licence, code = ((PACKAGE / name).read_text("utf-8").strip() for name in ("LICENSE", "mustache.min.js"))
    return (
        f"// @ts-nocheck\n/* mustache.js\n\n{licence}\n*/\n"
        f"/** @type {{any}} */\nconst bundle = {{}};\n(function () {{{code}}}).call(bundle);\n"
        "export default bundle.Mustache;\n"
    )


if __name__ == "__main__":
    MODULE.write_bytes(module_text().encode())
