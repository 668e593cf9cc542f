"""Makes harmless changes to right programs, alone and together. Each must still pass every test."""

import random
import sys

from harmless_changes import CHANGES
from programs import arguments, plain, reports_on, troubles_in

LONG_MIXES = 40


def with_changes(game, names):
    start, end = ("// includes\n", "") if game == "klunk" else ("# imports\n", "# end\n")
    source = start + plain(game) + end
    # Those that only add lines come first, while the lines that they look for are still there.
    edits = [edit for name in names for edit in CHANGES[game][name]]
    for old, new in sorted(
        edits, key=lambda e: 2 if not isinstance(e[0], str) else e[0] not in e[1]
    ):
        changed = source.replace(old, new) if isinstance(old, str) else old.sub(new, source)
        assert changed != source, f"{names}: there is no {old}"
        source = changed
    return source


def mixes_of(names, chance):
    """As few as will hold every change once."""
    kinds = {}
    for name in chance.sample(names, len(names)):
        kinds.setdefault(name.partition(":")[0], []).append(name)
    mixes = [[] for _ in range(max(map(len, kinds.values())))]
    for alternatives in kinds.values():
        for mix, name in zip(chance.sample(mixes, len(alternatives)), alternatives):
            mix.append(name)
    return mixes


def main():
    options = arguments(__doc__)
    chance = random.Random(options.seed)
    failures = 0
    for game in options.game:
        names = list(CHANGES[game])
        mixes = mixes_of(names, chance)
        while options.long and len(mixes) < LONG_MIXES:
            mixes += mixes_of(names, chance)
        mixes += [[name] for name in names] if options.long else []
        sources = [with_changes(game, mix) for mix in mixes]
        for mix, report in zip(mixes, reports_on(options.hitlab, game, sources)):
            if report["status"] != "pass":
                failures += 1
                print(f"{game} with {', '.join(mix)}:", *troubles_in(report), sep="\n")
        print(f"{game}: {len(names)} harmless changes in {len(mixes)} programs")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
