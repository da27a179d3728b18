"""Setting, adding and removing values in data that may be of any shape."""

from typing import Any

from mapkit.documents.errors import MapkitError

Json = dict[str, Any]
Steps = list[str | int]

_GONE = "that part of the map is missing, or of the wrong kind; mend it in the text"


def put(data: Json, path: Steps, value: Any) -> None:
    try:
        holder: Any = data
        for step in path[:-1]:
            if isinstance(holder, dict) and holder.get(step) is None:
                holder[step] = {}
            holder = holder[step]
        holder[path[-1]] = value
    except (LookupError, TypeError) as error:
        raise MapkitError(_GONE) from error


def drop(data: Json, path: Steps) -> None:
    """Remove a value, and the objects that held nothing else."""
    holder = value_at(data, path[:-1])
    if path and isinstance(holder, list) and path[-1] in range(len(holder)):
        del holder[int(path[-1])]
    elif path and isinstance(holder, dict) and path[-1] in holder:
        del holder[path[-1]]
        if not holder and path[:-1] and isinstance(path[-2], str):
            drop(data, path[:-1])


def put_or_drop(data: Json, path: Steps, value: Any) -> None:
    if value is None:
        drop(data, path)
    else:
        put(data, path, value)


def value_at(data: Any, path: Steps) -> Any:
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


def entries(data: Json, key: str) -> list[Any]:
    found = data.setdefault(key, [])
    if not isinstance(found, list):
        raise MapkitError(_GONE)
    return found


def entry(data: Json, key: str, index: int) -> Json:
    found = value_at(data, [key, index])
    if index < 0 or not isinstance(found, dict):
        raise MapkitError(_GONE)
    return found
