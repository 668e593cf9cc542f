"""Plants one small change at a time in right programs, and lists each that still passes.

allowed.txt says why the assignment allows each of those. Any other is a hole in the tests.
"""

import random
import re
import sys
from pathlib import Path

from programs import arguments, plain, reports_on

QUICK_SAMPLE = {"target": 10, "numbers": 6, "klunk": 4}
TOKEN = re.compile(r"\d+\.?\d*|[A-Za-z_]\w*|\*\*|[<>=!]=|&&|\|\||<<|\S")
SWAPS = [
    *(("<", "<="), (">", ">="), ("<", ">"), ("<=", ">="), ("==", "!=")),
    *(("+", "-"), ("*", "/"), ("**", "*"), ("and", "or"), ("&&", "||"), ("x", "y")),
    *(("getX", "getY"), ("left", "right"), ("up", "down"), ("penup", "pendown"), ("float", "int")),
    *(("greater", "smaller"), ("more", "less"), ("angle", "force"), ("hit", "missed")),
    *(("green", "red"), ("blue", "red"), ("Good", "Oops"), ("sorted", "list"), ("EDGE", "STEP")),
    *(("elif", "if"), ("while", "if")),
]


def replacements_for(token):
    if token[0].isdigit():
        number = float(token) if "." in token else int(token)
        return sorted({str(each) for each in (number + 1, number - 1, number * 2)} - {token})
    return [other for pair in SWAPS if token in pair for other in pair if other != token]


def changed_lines(line):
    """The line with one token changed, and without its statement."""
    if line.startswith(("import", "from", "#")) or not line.strip():
        return
    for token in TOKEN.finditer(line):
        for other in replacements_for(token[0]):
            yield line[: token.start()] + other + line[token.end() :]
    if line.endswith(";"):
        yield ""
    elif line.endswith(")") and not line.startswith("int "):
        yield re.match(" *", line)[0] + "pass"


def plants_in(game):
    """Each has a name, such as "target 12: turtle.left(91)", and a source."""
    lines = plain(game).splitlines()
    for index, line in enumerate(lines):
        for changed in changed_lines(line):
            source = "\n".join([*lines[:index], changed, *lines[index + 1 :], ""])
            yield f"{game} {index + 1}: {changed.strip() or 'removed'}", source


def main():
    options = arguments(__doc__)
    listed = (Path(__file__).parent / "allowed.txt").read_text().splitlines()
    allowed = {line for line in listed if line and not line.startswith("#")}
    surprises = 0
    for game in options.game:
        plants = list(plants_in(game))
        if not options.long:
            plants = random.Random(options.seed).sample(plants, QUICK_SAMPLE[game])
        statuses = []
        for (name, _), report in zip(
            plants, reports_on(options.hitlab, game, [s for _, s in plants])
        ):
            statuses.append(report["status"])
            passes = report["status"] == "pass"
            if passes != (name in allowed) or "Hitlab's fault" in str(report):
                surprises += 1
                print(f"{report['status'].upper()}, which allowed.txt does not expect: {name}")
            elif report["status"] != "fail":
                print(f"{report['status']}: {name}")
        counts = ", ".join(f"{statuses.count(each)} {each}" for each in ("fail", "unclear", "pass"))
        print(f"{game}: {len(plants)} planted changes: {counts}")
    return 1 if surprises else 0


if __name__ == "__main__":
    sys.exit(main())
