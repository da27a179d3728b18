"""The surface that can be read without playing: commands, API, codes, words and schemas."""

import inspect
import json
import re
from functools import reduce
from operator import getitem
from pathlib import Path

import click
from pydantic import TypeAdapter

import mapkit
from tests.release.comparing import REQUIRED
from tests.release.private import Calls, checks_of, main, position_faults

ROOT = Path(__file__).parents[2]
EXAMPLES = {"routes": "rydsgard", "tiles": "lillstad", "columns": "trambahn"}
# What docs/python.md names. Any other member is private.
MEMBERS = {
    "Map": "name player_counts to_json new_game bot",
    "Finding": "file line column pointer code severity message",
    "InvalidFile": "findings",
    "Bot": "choose start",
    "State": "current_player is_over turns legal_actions apply action_name parse_action scores "
    "winners score_sheet view copy",
    "View": "player legal_actions action_name to_json describe",
}


def commands():
    return command_lines("mapkit", main)


def command_lines(owner, command, parent=None):
    context = click.Context(command, parent, **command.context_settings)
    yield f"{owner}: exists"
    arguments = [param for param in command.params if isinstance(param, click.Argument)]
    for param in command.get_params(context):
        if param in arguments:
            names = [f"argument {arguments.index(param) + 1}"]
        else:
            names = [*param.opts, *param.secondary_opts]
        for name in names:
            takes = "no value" if getattr(param, "is_flag", False) else f"{abs(param.nargs)} value"
            yield f"{owner}: {name} takes {takes}"
            if name.startswith("-") and not name.startswith("--"):
                yield from (f"{owner}: {name} means {long}" for long in names if long != name)
            if param.multiple or param.nargs == -1:
                yield f"{owner}: {name} repeats"
            if param.required:
                yield f"{owner}: {name}{REQUIRED}"
            for choice in getattr(param.type, "choices", ()):
                yield f"{owner}: {name} may be {choice}"
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from command_lines(f"{owner} {name}", command.get_command(context, name), context)


def api():
    for name in mapkit.__all__:
        value = getattr(mapkit, name)
        yield f"mapkit: exports {name}"
        if inspect.isfunction(value):
            yield from signature_lines(f"mapkit.{name}", value)
        elif inspect.isclass(value) and issubclass(value, Exception):
            bases = (base for base in (Exception, mapkit.MapkitError) if issubclass(value, base))
            yield from (f"mapkit.{name}: is caught as {base.__name__}" for base in bases)
    # Real objects, since each family has classes of its own behind the protocols.
    for family, example in EXAMPLES.items():
        map = mapkit.load(example)
        state = map.new_game(2)
        objects = {"Map": map, "State": state, "View": state.view(0), "Bot": map.bot("planner")}
        for kind, value in objects.items():
            yield from _member_lines(f"{family} {kind}", value, MEMBERS[kind])
    try:
        mapkit.load(ROOT / "tests" / "broken" / "bad-value.json")
    except mapkit.InvalidFile as error:
        yield from _member_lines("InvalidFile", error, MEMBERS["InvalidFile"])
        yield from _member_lines("Finding", error.findings[0], MEMBERS["Finding"])


def _member_lines(owner, value, names):
    for name in names.split():
        if not hasattr(value, name):
            continue
        if callable(member := getattr(value, name)):
            yield from signature_lines(f"{owner}.{name}", member)
        else:
            yield f"{owner}.{name}: is a value"


def signature_lines(owner, function):
    yield f"{owner}: is called"
    for place, parameter in enumerate(inspect.signature(function).parameters.values(), 1):
        name, kind = parameter.name, parameter.kind
        if kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{owner}: takes any {kind.description} arguments"
            continue
        if kind != parameter.KEYWORD_ONLY:
            yield f"{owner}: {name} is argument {place}"
        if kind != parameter.POSITIONAL_ONLY:
            yield f"{owner}: {name} is a keyword"
        if parameter.default is parameter.empty:
            yield f"{owner}: {name}{REQUIRED}"
        else:
            yield f"{owner}: {name} defaults to {parameter.default!r}"


def checks():
    for family in EXAMPLES:
        yield from (f"{family}: {code}" for code in checks_of(family))
    for value in vars(position_faults).values():
        if isinstance(getattr(value, "code", None), str):
            yield f"position: {value.code}"


def words():
    for path in (package := Path(mapkit.__file__).parent).glob("**/*.en.json"):
        folders = path.relative_to(package).parts
        families = [family for family in EXAMPLES if family in folders] or EXAMPLES
        for key, text in json.loads(path.read_bytes()).items():
            # A map may give any key a singular, which has the placeholders of the plural.
            if not key.endswith(".one"):
                facts = [key, *(f"{key} fills {blank}" for blank in re.findall(r"\{\w+\}", text))]
                yield from (f"{family}: {fact}" for family in families for fact in facts)


def schemas():
    for path in (ROOT / "schemas").glob("*.schema.json"):
        yield from schema_lines(path.name.partition(".")[0], json.loads(path.read_bytes()))


def studio():
    calls = Calls(None)
    for name in vars(Calls):
        if not name.startswith("_"):
            yield from schema_lines(f"api/{name}", TypeAdapter(getattr(calls, name)).json_schema())


def schema_lines(owner, schema):
    yield f"{owner}: exists"
    yield from _schema_lines(owner, schema, schema)


def _schema_lines(owner, schema, root):
    forms = list(_forms(schema, root))
    objects = [set(form.get("required", ())) for form in forms if "properties" in form]
    if objects:
        yield from (f"{owner}: {key}{REQUIRED}" for key in set.intersection(*objects))
    for form in forms:
        for choice in [form["const"]] if "const" in form else form.get("enum", ()):
            yield f"{owner}: may be {json.dumps(choice)}"
        for key, inner in form.get("properties", {}).items():
            yield f"{owner}: has {key}"
            yield from _schema_lines(f"{owner}.{key}", inner, root)
        for inner in [form.get("items"), *form.get("prefixItems", ())]:
            yield from _schema_lines(f"{owner}[]", inner, root)
        for inner in [
            form.get("additionalProperties"),
            *form.get("patternProperties", {}).values(),
        ]:
            yield from _schema_lines(f"{owner}.*", inner, root)


def _forms(schema, root):
    """Each form that a value may take, whatever the definitions behind it are named."""
    if not isinstance(schema, dict):
        return
    yield schema
    if "$ref" in schema:
        yield from _forms(reduce(getitem, schema["$ref"].split("/")[1:], root), root)
    for key in ("anyOf", "oneOf", "allOf"):
        for inner in schema.get(key, ()):
            yield from _forms(inner, root)


def action():
    text = (ROOT / "action.yml").read_text(encoding="utf-8")
    inputs = re.search(r"^inputs:\n((?:[ #].*\n|\n)*)", text, re.MULTILINE)[1]
    for name, about in re.findall(r"^  ([\w-]+):\n((?:   .*\n)*)", inputs, re.MULTILINE):
        yield f"action.yml: takes {name}"
        if "required: true" in about:
            yield f"action.yml: {name}{REQUIRED}"
