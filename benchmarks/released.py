"""The expert of the first release, asked through that release's own `jhd advise`."""

import json
import subprocess
import sys
import tempfile
from functools import cache, lru_cache
from pathlib import Path

from engine.move import Move, read_move
from engine.view import View

COMMIT = "2041c01"
_LATER_OPTIONS = {"jokers": False, "opening": "redeal"}


@cache
def _adviser() -> tuple["subprocess.Popen[str]", "tempfile.TemporaryDirectory[str]"]:
    folder = tempfile.TemporaryDirectory()
    files = subprocess.run(["git", "archive", COMMIT], cwd=Path(__file__).parents[1], capture_output=True, check=True)
    subprocess.run(["tar", "x"], cwd=folder.name, input=files.stdout, check=True)
    command = [sys.executable, "-c", "from adapters.cli.main import jhd; jhd(['advise'])"]
    return subprocess.Popen(command, cwd=folder.name, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True), folder


@lru_cache(maxsize=256)  # a deal's rounds begin alike
def choose(view: View) -> Move:
    # A later option that is in use goes through, and is refused.
    rules = {name: value for name, value in view.position.rules.to_json().items() if _LATER_OPTIONS.get(name) != value}
    adviser, _ = _adviser()
    assert adviser.stdin and adviser.stdout
    print(json.dumps(view.to_json() | {"rules": rules}), file=adviser.stdin, flush=True)
    answer = json.loads(adviser.stdout.readline())
    if "error" in answer:
        raise ValueError(answer["error"])
    return read_move(answer["move"])
