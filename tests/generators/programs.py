"""What both generators share: three plain, right programs, and testing a folder of changed ones."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

PLAIN = Path(__file__).parent.parent / "fixtures" / "programs" / "plain"
FILES = {"target": "target.py", "numbers": "numbers_game.py", "klunk": "klunk.cpp"}


def plain(game):
    return (PLAIN / FILES[game]).read_text()


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("hitlab", help="the program to test with")
    parser.add_argument("--long", action="store_true", help="take minutes, and try far more")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--game", choices=FILES, action="append", help="only this one")
    options = parser.parse_args()
    options.game = options.game or list(FILES)
    return options


def reports_on(hitlab, game, sources):
    """One for each source, as `hitlab test --json` gives it."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"p{number}_{FILES[game]}") for number in range(len(sources))]
        for path, source in zip(paths, sources):
            path.write_text(source, encoding="utf-8")
        command = [hitlab, "test", "--json", "--game", game, *paths]
        ran = subprocess.run(command, capture_output=True, text=True)
    reports = [json.loads(line) for line in ran.stdout.splitlines()]
    assert len(reports) == len(sources), ran.stderr
    return reports


def troubles_in(report):
    return [
        f"    {test['id']} {test['status']}: {test['explanation']}"
        for test in report["tests"]
        if test["status"] in ("fail", "unclear")
    ]
