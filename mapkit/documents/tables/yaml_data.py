"""YAML as the plain data that JSON would give. No tag is followed, and No stays a name."""

import re
from pathlib import Path
from typing import Any

import yaml

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.table import MOST_CELLS, shortened

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,17})(\.\d{1,20})?")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_OWN_TAGS = "tag:yaml.org,2002:"


def parse_yaml(text: str, path: Path) -> Any:
    """The one document, or a list of several."""
    try:
        _check_size(text, path)
        documents = [_value(node, path) for node in yaml.compose_all(text, _LOADER)]
    except yaml.YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        line = f", line {mark.line + 1}" if mark else ""
        raise MapkitError(f"{path}{line}: the YAML is faulty ({shortened(str(cause))})") from error
    documents = [document for document in documents if document is not None]
    return documents[0] if len(documents) == 1 else documents


def _check_size(text: str, path: Path) -> None:
    """Count what the aliases would unfold to, before anything is built."""
    sizes: dict[str | None, tuple[int, int]] = {}
    # For each open list or mapping: its anchor, the count before it, and the levels below it.
    opened: list[list[Any]] = [[None, 0, 0]]
    count = 0
    for event in yaml.parse(text, _LOADER):
        size = depth = 0
        if isinstance(event, yaml.CollectionStartEvent):
            sizes.pop(event.anchor, None)
            opened.append([event.anchor, count, 0])
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, below = opened.pop()
            size, depth = 1, below + 1
            sizes[anchor] = count - before + 1, depth
        elif isinstance(event, yaml.ScalarEvent):
            size, _ = sizes[event.anchor] = 1 + len(event.value) // 100, 0
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                raise _refusal(path, event, f"*{event.anchor} names nothing that stands before it")
            size, depth = sizes[event.anchor]
        count += size
        opened[-1][2] = max(opened[-1][2], depth)
        if count > MOST_CELLS // 2 or len(opened) + depth > limits.NESTING:
            most = f"{MOST_CELLS // 2:,} values or {limits.NESTING} levels"
            raise _refusal(path, event, f"is past the limit of {most}, with its aliases unfolded")


def _value(node: yaml.Node, path: Path) -> Any:
    if not node.tag.startswith(_OWN_TAGS) or "python/" in node.tag.replace("python/tuple", ""):
        raise _refusal(
            path, node, f"the tag {shortened(node.tag)} is not read; write out its value"
        )
    if isinstance(node, yaml.SequenceNode):
        return [_value(item, path) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        return _mapping(node, path)
    if getattr(node, "style", None):
        return node.value
    if found := _NUMBER.fullmatch(node.value):
        return float(node.value) if found[1] else int(node.value)
    return _WORDS.get(node.value, node.value)


def _mapping(node: yaml.MappingNode, path: Path) -> dict[str, Any]:
    inherited: dict[str, Any] = {}
    own: dict[str, Any] = {}
    for key, inner in node.value:
        value = _value(inner, path)
        if not isinstance(key, yaml.ScalarNode):
            raise _refusal(path, key, "a key must be one word or name")
        if key.value in own:
            raise _refusal(path, key, f'"{shortened(key.value)}" stands twice; use a list')
        parents = value if isinstance(value, list) else [value]
        if key.value == "<<" and all(isinstance(parent, dict) for parent in parents):
            inherited = {k: v for parent in reversed(parents) for k, v in parent.items()}
        else:
            own[key.value] = value
    return inherited | own


def _refusal(path: Path, at: yaml.Node | yaml.Event, cause: str) -> MapkitError:
    return MapkitError(f"{path}, line {at.start_mark.line + 1 if at.start_mark else 1}: {cause}")
