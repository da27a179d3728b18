"""Small changes of the kind that a person, or a crash, makes to a good file."""

import json
from copy import deepcopy

ODD_VALUES = [
    *(None, True, False, "", " ", "3", "gray", "regular", "Ø\n", "x" * 300, "\ud800", "\x00"),
    *(0, 1, 2, 5, 20, 21, 100, 1000, -1, 2.0, 2.5, 10**30, 1e308, float("nan")),
    *([], {}, [[]], [None], [1, 2], {"": None}, {"en": 1}),
]


def mutated(data, chance):
    """The text of `data` after one or two changes."""
    if chance.random() < 0.15:
        return _changed_text(json.dumps(data, indent=1, ensure_ascii=False), chance)
    data = deepcopy(data)
    for _ in range(chance.choice((1, 1, 2))):
        _change_value(data, chance)
    return json.dumps(data)


def with_one_kind_of_value_spoilt(data, chance):
    """`data` with every value under some key, such as each route's length, of no type that fits."""
    data = deepcopy(data)
    slots = [(holder, key) for holder, key in _slots(data) if isinstance(key, str)]
    spoilt = chance.choice(sorted({key for _, key in slots if not key.startswith(("$", "x-"))}))
    for holder, key in slots:
        if key == spoilt:
            holder[key] = [[[None]]]
    return data


def _change_value(data, chance):
    slots = list(_slots(data))
    (holder, key), (other_holder, other_key) = chance.choice(slots), chance.choice(slots)
    value = holder[key]
    alike = [h[k] for h, k in slots if type(h[k]) is type(value)]
    match chance.choice(("drop", "swap", "retype", "reuse", "reuse", "nudge", "repeat")):
        case "drop":
            del holder[key]
        case "swap":
            holder[key], other_holder[other_key] = deepcopy((other_holder[other_key], value))
        case "retype":
            holder[key] = deepcopy(chance.choice(ODD_VALUES))
        case "nudge" if type(value) is int:
            holder[key] = chance.choice((0, value - 1, value + 1, value * 2, value * 10))
        case "nudge" if type(value) is bool:
            holder[key] = not value
        case "repeat" if isinstance(holder, list):
            holder.append(deepcopy(value))
        case "repeat":
            holder[key[:-1]] = holder.pop(key)
        case _:
            holder[key] = deepcopy(chance.choice(alike))


def _slots(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _slots(holder[key])


def _changed_text(text, chance):
    at = chance.randrange(len(text))
    typed = chance.choice([*",\"{}[]:\\/#'”\n\t0e-", "", "//", "NaN", "\ufeff"])
    return chance.choice(
        (text[:at], text[:at] + typed + text[at:], text[:at] + typed + text[at + 1 :])
    )
