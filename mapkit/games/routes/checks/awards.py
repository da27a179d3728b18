"""A designer's own awards and rules on claiming: their names, and keys that belong together."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.names import suggestion
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.checks.names import DUPLICATE_NAME
from mapkit.games.routes.checks.settings import IDLE_SETTING
from mapkit.games.routes.model.awards import Award
from mapkit.games.routes.model.effects import OnClaim
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.awards import SEATS, STANDARD_SOURCES, STANDARD_TIE_BREAKS
from mapkit.games.routes.rules.count import counts

RULE_SHAPE = Check(
    "rule-shape",
    "error",
    "A rule lacks a key that it needs, or has keys that do not go together.",
    True,
    (),
)
RESERVED_NAME = Check(
    "reserved-name", "error", "A rule has the name of a standard line of the score sheet.", True, ()
)
UNKNOWN_AWARD = Check("unknown-award", "error", "A tie-break names no award.", True, ())
IDLE_RULE = Check(
    "idle-rule",
    "warning",
    "An award pays nothing and breaks no tie, or a rule on claiming has no effect.",
    reads=("rules/tie_breaks",),
    can_be_overruled=True,
)

# The keys that only refine some payouts.
_REFINES = {"last_is_each": ["table"], "ties": ["by_rank"], "rank_zero": ["by_rank"]}


def check(rules: RouteRules) -> Iterator[Fault]:
    yield from _check_names(rules)
    yield from _check_tie_breaks(rules)
    for name, award in rules.scoring.items():
        yield from _check_count(name, award)
        yield from _check_payout(name, award)
        if not award.payouts and not award.none and name not in rules.tie_breaks:
            message = (
                f'the award {shown(name)} pays nothing; give it "each", "table", "by_rank" or '
                '"first", or name it in "tie_breaks"'
            )
            yield IDLE_RULE.in_rules(("scoring", name), message, also=[("tie_breaks",)])
    for name, entry in rules.on_claim.items():
        yield from _check_effects(name, entry)


def _given(rule: Award | OnClaim) -> list[str]:
    """A key that states its default says nothing, and records hold every one of those."""
    return list(rule.model_dump(by_alias=True, exclude_defaults=True))


def _check_names(rules: RouteRules) -> Iterator[Fault]:
    for block in ("scoring", "on_claim"):
        for name in getattr(rules, block):
            if name in (*STANDARD_SOURCES, SEATS):
                message = f"the score sheet has a line {shown(name)} of its own; rename this rule"
                yield RESERVED_NAME.in_rules((block, name), message)
    for name in rules.on_claim:
        if name in rules.scoring:
            message = f'{shown(name)} is in both "scoring" and "on_claim"; rename one'
            yield DUPLICATE_NAME.in_rules(("on_claim", name), message, also=[("scoring", name)])


def _check_tie_breaks(rules: RouteRules) -> Iterator[Fault]:
    known = [*STANDARD_TIE_BREAKS, *rules.scoring]
    for place, name in enumerate(rules.tie_breaks):
        if name not in known:
            hint = suggestion(name, known) or '; define it under "scoring"'
            if name in rules.counters:
                award = shown({"count": "counter", "of": name})
                hint = f'; to compare the counter, add the award {award} under "scoring"'
            message = f"no tie-break or award is named {shown(name)}{hint}"
            yield UNKNOWN_AWARD.in_rules(("tie_breaks", place), message, also=[("scoring", name)])
        elif name in STANDARD_TIE_BREAKS and name in rules.scoring:
            message = f"the tie-break {shown(name)} is the standard one, and not this award"
            yield IDLE_SETTING.in_rules(("scoring", name), f"{message}; rename the award")


def _check_count(name: str, award: Award) -> Iterator[Fault]:
    count, given = counts()[award.count], _given(award)
    takers: dict[str, list[str]] = {}
    for each in counts().values():
        for key in (*each.needs, *each.takes, *["where"] * bool(each.picks)):
            takers.setdefault(key, []).append(each.name)
    for key in count.needs:
        if key not in given:
            message = f"the count {shown(count.name)} needs {shown(key)}; add it"
            yield RULE_SHAPE.in_rules(
                ("scoring", name, "count"), message, also=[("scoring", name, key)]
            )
    for key in given:
        if count.name not in takers.get(key, [count.name]):
            message = (
                f"the count {shown(count.name)} takes no {shown(key)}; remove it, "
                f"or count {listed(map(shown, takers[key]), 'or', most=6)}"
            )
            also = [("scoring", name, "count")]
            yield RULE_SHAPE.in_rules(("scoring", name, key), message, also=also)


def _check_payout(name: str, award: Award) -> Iterator[Fault]:
    def clash(keys: list[str], message: str) -> Fault:
        first, *also = (("scoring", name, key) for key in keys)
        return RULE_SHAPE.in_rules(first, message, also=also)

    given, payouts = _given(award), award.payouts
    if len(payouts) > 1:
        message = (
            f"an award has one payout, and {shown(name)} has {listed(map(shown, payouts))}; "
            "keep one (null removes an inherited key), or make two awards"
        )
        yield clash(payouts[::-1], message)
    refining = _REFINES | ({"within": ["each", "table"]} if award.within == "each_network" else {})
    for key, needed in refining.items():
        if key in given and not set(needed) & set(payouts):
            message = (
                f"{shown(key)}: {shown(getattr(award, key))} goes only with the payout "
                f"{listed(map(shown, needed), 'or')}; remove it, or change the payout"
            )
            yield clash([key, *payouts, *needed], message)
    for key in ("none", "at_least") if award.rank_zero else ():
        if key in given:
            message = f'"rank_zero" ranks a count of 0, so {shown(key)} cannot hold; remove one'
            yield clash([key, "rank_zero"], message)


def _check_effects(name: str, entry: OnClaim) -> Iterator[Fault]:
    if not set(_given(entry)) - {"label", "where", "while", "pay_to"}:
        message = f'the rule {shown(name)} does nothing; add an effect, such as "points": 1'
        yield IDLE_RULE.in_rules(("on_claim", name), message)
    elif entry.pay_to != "bank" and not entry.pay:
        message = '"pay_to" needs something to pay; add "pay", or remove it'
        yield RULE_SHAPE.in_rules(
            ("on_claim", name, "pay_to"), message, also=[("on_claim", name, "pay")]
        )
