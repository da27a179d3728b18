"""Whether one surface keeps the promises of another. A surface is lines of "OWNER: FACT"."""

REQUIRED = " is required"


def breaks(released, current):
    """Each offer that is gone, and each new demand on the users of something released."""
    released, current = set(released), set(current)
    owners = {_owner(line) for line in released}
    gone = [line for line in released - current if not line.endswith(REQUIRED)]
    demands = [
        line for line in current - released if line.endswith(REQUIRED) and _owner(line) in owners
    ]
    return [f"gone: {line}" for line in sorted(gone)] + [f"new: {line}" for line in sorted(demands)]


def _owner(line):
    return line.partition(": ")[0]
