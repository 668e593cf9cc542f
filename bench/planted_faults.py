"""Counts how often the first line that Hitlab names is the line of a planted fault.

    python3 bench/planted_faults.py build/hitlab tests/fixtures/planted/unseen/python

It needs Python 3.11. The folder holds right programs, and a faults.toml that breaks each in turn.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections import Counter
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

import tomllib


class Outcome(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    SILENT = "silent"
    NO_RED = "no red"


class Fault(NamedTuple):
    program: str
    what: str
    old: str
    new: str
    lines: list[int]  # any of them is the line to change


def outcome_of(fault: Fault, report: dict[str, Any]) -> Outcome:
    reds = [test for test in report["tests"] if test["status"] == "fail"]
    lines = [red["cause"]["line"] for red in reds if red["cause"]]
    if not lines:
        return Outcome.SILENT if reds else Outcome.NO_RED
    return Outcome.RIGHT if lines[0] in fault.lines else Outcome.WRONG


def main(hitlab: str, folder: Path) -> None:
    listed = tomllib.loads((folder / "faults.toml").read_text())
    faults = [Fault(**each) for each in listed["fault"]]
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(scratch, f"{index}_{fault.program}") for index, fault in enumerate(faults)]
        for path, fault in zip(paths, faults):
            path.write_text((folder / fault.program).read_text().replace(fault.old, fault.new))
        tested = subprocess.run(
            [hitlab, "test", "--json", "--causes", *paths], stdout=subprocess.PIPE, check=False
        )
    reports = [json.loads(line) for line in tested.stdout.splitlines()]
    if len(reports) != len(faults):
        sys.exit(f"Hitlab reported on {len(reports)} of the {len(faults)} programs.")
    outcomes = list(map(outcome_of, faults, reports))
    for index, (fault, outcome) in enumerate(zip(faults, outcomes)):
        if outcome is not Outcome.RIGHT:
            print(f"{outcome.value:7}{index:3} {fault.program} {fault.lines}: {fault.what}")
    counts = Counter(outcomes)
    print(", ".join(f"{counts[outcome]} {outcome.value}" for outcome in Outcome))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
