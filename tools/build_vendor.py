"""Copy the browser's libraries from their npm packages, as modules. Run `npm ci` first."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ROOT / "node_modules"
VENDOR = ROOT / "src/doublets/site/static/js/vendor"
# Each package's script, and the name that it exports.
LIBRARIES = {
    "mustache": ("mustache.min.js", "Mustache"),
    "morphdom": ("dist/morphdom-umd.min.js", "morphdom"),
}


def module_text(name: str) -> str:
    script, exported = LIBRARIES[name]
    licence, code = ((PACKAGES / name / file).read_text("utf-8").strip() for file in ("LICENSE", script))
    return (
        f"// @ts-nocheck\n/* {name}.js\n\n{licence}\n*/\n"
        f"/** @type {{any}} */\nconst bundle = {{}};\n(function () {{{code}}}).call(bundle);\n"
        f"export default bundle.{exported};\n"
    )


if __name__ == "__main__":
    for library in LIBRARIES:
        (VENDOR / f"{library}.js").write_bytes(module_text(library).encode())
