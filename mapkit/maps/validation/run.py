"""Takes one map or ruleset through every pass: structure, inheritance, rules, then the map.

Checks run on stand-ins and on rules that contradict each other, so they may assume only what the
schema does. One that raises has a fault of its own, and nothing here catches it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from mapkit.documents import limits, shipped
from mapkit.documents.findings.common_checks import LIMIT, UNUSED_PLAYER_COUNT
from mapkit.documents.findings.finding import Fault, once_for_all_counts
from mapkit.documents.json.source import Source
from mapkit.documents.rulesets import inheritance
from mapkit.documents.rulesets.inheritance import Layer
from mapkit.documents.schema.recovery import Damage, recovered
from mapkit.documents.schema.structure import Structure, built
from mapkit.documents.wording import shown, with_players
from mapkit.maps.detect import family_of, is_ruleset
from mapkit.maps.family import Family
from mapkit.maps.schemas import map_schema
from mapkit.maps.validation import rule_layers
from mapkit.maps.validation.findings_log import FindingsLog
from mapkit.maps.validation.looks import looks_findings
from mapkit.maps.validation.printing import PrintChecks
from mapkit.maps.validation.rule_layers import InForce

# A refusal comes at once, so in a file of this many characters it does not wait for other checks.
_LARGE = 200_000


class Validation:
    """Raises InvalidFile where a file is too far from the format for any pass to apply."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.family = family_of(source)
        self.log = FindingsLog(source)
        self.is_ruleset = is_ruleset(source.data, self.family)
        # Both stay None where faults stand in the way.
        self.map: Any = None
        self.layers = self._read_ruleset() if self.is_ruleset else self._read_map()
        self._seen: set[tuple[str, object]] = set()
        self._contradicted = Damage()
        self._checked: dict[tuple[str, ...], InForce | None] = {}

    def check(self, variants: Sequence[str] = ()) -> InForce | None:
        """Run the checks under some variants, and give the rules in force if they are whole."""
        if (key := tuple(variants)) not in self._checked:
            self._checked[key] = self._check(variants)
        return self._checked[key]

    def _check(self, variants: Sequence[str]) -> InForce | None:
        rules = None
        if self.layers is not None:
            rules = self._check_rules(inheritance.with_variants(self.layers, variants), self._add)
        if self.map is not None and (usable := rules or self._stand_in_rules()):
            for fault in self.family.check_map(self.map, usable.rules):
                if not self._follows_from_the_rules(fault):
                    self._add(fault, usable.layers)
        return rules

    def check_everything(self) -> None:
        self.log.add_found(looks_findings(self.source, self.map, self.log))
        rules = self.check()
        if rules is None:
            return
        variants = inheritance.variants_of(rules.layers)
        if len(variants) > limits.VARIANTS:
            message = f"there are {len(variants):,} variants, past the limit of {limits.VARIANTS}"
            self._add(LIMIT.in_rules(("variants",), message), rules.layers)
            return
        counts = set(rules.rules)
        for name, parts in variants.items():
            counts.update(self._check_variant(name, parts, rules.layers))
        self._check_player_counts(rules.layers[-1], counts)
        if self.map is not None and self.log.sound:
            self._check_printing(rules)

    @property
    def offered_variants(self) -> dict[str, Any]:
        """Each variant with its description, which the layers merge like any setting."""
        offered = {}
        for name, parts in inheritance.variants_of(self.layers or ()).items():
            merged: dict[str, Any] = {}
            for part in parts:
                merged = inheritance.merge(merged, part.data)
            offered[name] = merged.get("description", "")
        return offered

    def _check_printing(self, rules: InForce) -> None:
        checks = PrintChecks(self.source, self.map, self.family)
        for fault, file in checks.faults(rules.rules, self.offered_variants):
            if file is None:
                self._place(fault, rules.layers)
            elif self.log.shows(fault):
                self.log.add(fault, file)

    def _read_ruleset(self) -> list[Layer] | None:
        own = rule_layers.own_layer(self.source, self.family, self.log)
        return self._on_top_of(own, "extends", own.data.get("extends"))

    def _read_map(self) -> list[Layer] | None:
        structure = _map_structure(self.family)
        structure.refuse_crowded(self.source)
        found = structure.inspect(self.source.data)
        self.log.add_errors(map(self.source.locate, found.faults))
        past_a_limit = [len(fault.path) for fault in found.faults if fault.check is LIMIT]
        if (
            not found.whole
            or 1 in past_a_limit
            or (past_a_limit and len(self.source.text) > _LARGE)
        ):
            return None
        data = recovered(self.source.data, structure, found)
        for path in (*found.damaged, *self.source.repeated_keys):
            if path[0] in ("rules", "ruleset"):
                rule_layers.note_damage([path[1:]], self.log)
            else:
                self.log.damage.add([path])
        self.log.read_ignores(data, self.family.name)
        model = built(self.family.map_model, data)
        if not isinstance(model, list):
            self.map = model
        elif not found.faults:
            self.log.add_errors(map(self.source.locate, model))
        name = self._default_ruleset if data.get("ruleset") is None else data["ruleset"]
        return self._on_top_of(
            Layer(self.source, ("rules",), data.get("rules", {})), "ruleset", name
        )

    def _on_top_of(self, own: Layer, key: str, name: object) -> list[Layer] | None:
        inherited = rule_layers.inherited_layers(self.source, key, name, self.family, self.log)
        return None if inherited is None else [*inherited, own]

    @property
    def _default_ruleset(self) -> str:
        return shipped.default(f"{self.family.name} ruleset")

    def _stand_in_rules(self) -> InForce | None:
        """With its own rules lost, a map can still have its names and its network checked."""
        self.log.damage.add([("rules",)])
        name = self._default_ruleset
        layers = rule_layers.inherited_layers(self.source, "ruleset", name, self.family, self.log)
        return rule_layers.in_force(layers, self.family) if layers else None

    def _check_rules(
        self, layers: Sequence[Layer], add: Callable[[Fault, Sequence[Layer]], None]
    ) -> InForce | None:
        rules = rule_layers.in_force(layers, self.family, self.map)
        faults = rules.faults or {
            count: list(self.family.check_rules(settings, count))
            for count, settings in rules.rules.items()
        }
        for fault in once_for_all_counts(faults, len(rules.settings)):
            add(fault, layers)
        return rules if rules.complete else None

    def _check_variant(self, name: str, parts: list[Layer], base: Sequence[Layer]) -> list[int]:
        """Report the errors that a variant adds, and give its player counts."""

        def add(fault: Fault, layers: Sequence[Layer]) -> None:
            if _eased(fault, layers) is not fault:
                return
            if fault.severity != "error" or (fault.check.code, fault.path) in self._seen:
                return
            fault = replace(fault, message=f"with the variant {shown(name)}, {fault.message}")
            # A map is not broken by an option that came with a shipped ruleset, and that
            # commands refuse to use on it.
            if all(part.is_shipped for part in parts) and not self.is_ruleset:
                withdrawal = f'"rules": {{"variants": {{{shown(name)}: null}}}} withdraws it'
                fault = replace(
                    fault, severity="warning", message=f"{fault.message} ({withdrawal})"
                )
            self._place(fault, layers)

        rules = self._check_rules([*base, *parts], add)
        if rules and self.map is not None:
            for fault in self.family.check_variant(self.map, rules.rules):
                add(fault, rules.layers)
        return list(rules.rules) if rules else []

    def _check_player_counts(self, own: Layer, counts: set[int]) -> None:
        for key, settings in (own.data.get("by_players") or {}).items():
            if settings is not None and key.isdigit() and int(key) not in counts:
                message = (
                    f'nobody plays {with_players([int(key)])}; remove this, or widen "players"'
                )
                self._add(UNUSED_PLAYER_COUNT.at_key((*own.path, "by_players", key), message), ())

    def _follows_from_the_rules(self, fault: Fault) -> bool:
        """With one train each, every ticket is too long; the rules' own error says enough."""
        check = fault.check
        return bool(check.reads) and not check.stops_drafts and self._contradicted.explains(fault)

    def _add(self, fault: Fault, layers: Sequence[Layer]) -> None:
        if (eased := _eased(fault, layers)) is None:
            return
        fault = eased
        if fault.severity == "error":
            self._seen.add((fault.check.code, fault.path))
        if fault.severity == "error" and fault.in_rules:
            self._contradicted.add([("rules", *fault.path)])
        self._place(fault, layers)

    def _place(self, fault: Fault, layers: Sequence[Layer]) -> None:
        if not self.log.shows(fault):
            return
        source, path = self.source, fault.path
        if fault.in_rules:
            source, path = inheritance.origin(layers, fault.players, [path, *fault.also])
            if source is self.source and path == ("rules",) and "rules" not in source.data:
                path = ("ruleset",) if "ruleset" in source.data else ()
        self.log.add(replace(fault, path=path), source)


def _eased(fault: Fault, layers: Sequence[Layer]) -> Fault | None:
    """A map may leave a part of its ruleset unused. None where that is no fault at all."""
    check = fault.check
    if not check.softens_if_shipped and not check.can_be_overruled:
        return fault
    layer = inheritance.last_to_set(layers, fault.players, fault.path)
    if check.can_be_overruled:
        last = inheritance.last_to_set(layers, fault.players, fault.path, *fault.also)
        return fault if last == layer else None
    return replace(fault, severity="warning") if layer and layer.is_shipped else fault


@cache
def _map_structure(family: Family[Any, Any]) -> Structure:
    return Structure(map_schema(family))
