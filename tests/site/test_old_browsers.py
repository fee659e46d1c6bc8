"""The lint rules keep out what Safari 15.4 lacks."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
ESLINT = ROOT / "node_modules/.bin/eslint"
TOO_NEW = [
    "/(?<!a)b/.test('');",
    "new RegExp('(?<=a)b');",
    "new RegExp(String.raw`(?<!\\S)${name}`);",
    "new RegExp('a', 'gv');",
    "export class Early { static { name.trim(); } }",
    "[].toSorted();",
    "AbortSignal.timeout(1);",
    "requestIdleCallback(close);",
]
OLD_ENOUGH = ["/(?<first>a)(?!b)/u.test('');", "[].findLast(close)?.at(-1);"]


def test_newer_features_are_refused(need):
    command = [need(ESLINT.exists() and ESLINT, "ESLint (npm ci)"), "--stdin", "--format", "json"]
    script = "\n".join(TOO_NEW + OLD_ENOUGH)
    (report,) = json.loads(
        subprocess.run(command, input=script, cwd=ROOT, capture_output=True, text=True).stdout
    )
    refused = [found["line"] for found in report["messages"] if "Safari 15.4" in found["message"]]
    assert refused == list(range(1, len(TOO_NEW) + 1))
