"""What `improve` does to a map as it is, and with three faults planted in it, and its CPU time.

python benchmarks/improve.py MAP...
"""

import random
import sys
from time import process_time

from findings import edited, long_way_round, overpaid_ticket, region_behind_one_track

from mapkit.games.routes.design.proposal import revised
from mapkit.games.routes.face.improve import improve
from mapkit.maps.load import load_map
from mapkit.maps.simulate import simulate


def notable_weight(loaded):
    """At a full table, on a seed that the search does not use."""
    findings = simulate(loaded, games=1_000, jobs=1).findings()
    return sum(advice.weight for advice in findings if advice.is_notable)


def main(names):
    print("| Map | Edits | Notable weight before | After | CPU seconds |\n" + "|---" * 5 + "|")
    for name in names:
        sound = spoilt = load_map(name)
        for plant in (region_behind_one_track, overpaid_ticket, long_way_round):
            spoilt, _ = edited(spoilt, plant, random.Random(1))
        for loaded, label in ((sound, ""), (spoilt, ", with three faults")):
            began = process_time()
            proposal = improve(loaded, jobs=1)
            seconds, before = process_time() - began, notable_weight(loaded)
            after = notable_weight(revised(loaded, proposal.data)) if proposal.changes else before
            cells = loaded.map.name + label, len(proposal.changes), f"{before:.2f}", f"{after:.2f}"
            print("|", " | ".join(map(str, cells)), f"| {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["rydsgard"])
