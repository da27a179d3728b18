"""Today's surface as sorted lines. `python -m tests.release.listing PART` prints one part.

The files in surface/ are what this printed for the release. Never remove a line from them.
"""

import sys

from tests.release import declared, outputs

PARTS = {
    "action": declared.action,
    "api": declared.api,
    "checks": declared.checks,
    "commands": declared.commands,
    "outputs": outputs.outputs,
    "schemas": declared.schemas,
    "studio": declared.studio,
    "words": declared.words,
}


def surface(part):
    return sorted(set(PARTS[part]()))


if __name__ == "__main__":
    print(*surface(sys.argv[1]), sep="\n")
