"""The result of many bot games, and the forms that it is read in."""

from dataclasses import dataclass
from functools import cached_property
from textwrap import fill
from typing import Any

from mapkit.documents.wording import counted
from mapkit.play import overview
from mapkit.play.analysis import Advice, Analyst, Measure, Section, Trait, Yardstick
from mapkit.play.figures import as_json
from mapkit.play.tally import Tally

_FINDINGS_IN_SUMMARY = 5


@dataclass(frozen=True, repr=False)
class Playtest:
    name: str
    variants: tuple[str, ...]
    # Each bot once, and those of them that are built in.
    bots: tuple[str, ...]
    styles: tuple[str, ...]
    seed: int
    # Whether the run was stopped before all its games were played.
    interrupted: bool
    tally: Tally
    analyst: Analyst
    # Games between a strong bot and a weak one, for the profile.
    mixed: Tally | None = None
    # The findings, where edits have been played for them.
    advised: tuple[Advice, ...] | None = None

    def __repr__(self) -> str:
        return f"<Playtest of {self.name}: {self.conditions()}>"

    def conditions(self) -> str:
        """What was played, such as "1,000 bot games, 4 players (planner), seed 0"."""
        games = counted(self.tally.games, "bot game")
        table = f"{counted(self.tally.players, 'player')} ({', '.join(self.bots)})"
        variants = "".join(f", variant {variant}" for variant in self.variants)
        early = ", stopped early" if self.interrupted else ""
        return f"{games}, {table}{variants}, seed {self.seed}{early}"

    @property
    def caveat(self) -> str:
        aimless = "The random bot has no plan, so its games say little about balance."
        blind = self.analyst.caveats(self.tally) if isinstance(self.analyst, Yardstick) else ()
        return aimless if "random" in self.styles else " ".join(blind)

    def profile(self) -> list[Trait]:
        """Empty in a family of which no published boards have been measured."""
        analyst = self.analyst
        return (
            list(analyst.profile(self.tally, self.mixed)) if isinstance(analyst, Yardstick) else []
        )

    def headlines(self) -> list[Measure]:
        return [*overview.headlines(self.tally), *self.analyst.headlines(self.tally)]

    def measures(self) -> list[Measure]:
        own = self.analyst.measures(self.tally)
        return [*self.headlines(), *overview.measures(self.tally, self.bots), *own]

    def findings(self) -> list[Advice]:
        """What to change, worst first."""
        return list(self._found if self.advised is None else self.advised)

    @cached_property
    def _found(self) -> list[Advice]:
        tally, analyst = self.tally, self.analyst
        found, head_start = list(analyst.findings(tally)), ""
        if isinstance(analyst, Yardstick):
            found += analyst.profile_findings(tally, self.mixed)
            head_start = analyst.head_start
        found = [*overview.findings(tally, self.styles, head_start), *found]
        return sorted(found, key=lambda advice: -advice.weight)

    def sections(self) -> list[Section]:
        return [*self.analyst.sections(self.tally), *overview.sections(self.tally, self.bots)]

    def to_json(self) -> dict[str, Any]:
        figures: dict[str, Any] = as_json(
            {
                "map": self.name,
                "variants": self.variants,
                "players": self.tally.players,
                "games": self.tally.games,
                "seed": self.seed,
                "interrupted": self.interrupted,
                "profile": [trait.to_json() for trait in self.profile()],
                "findings": [advice.to_json() for advice in self.findings()],
                **overview.figures(self.tally, self.bots),
                **self.analyst.figures(self.tally),
            }
        )
        return figures

    def summary(self) -> str:
        """The main figures and the worst findings, as text."""
        draws, *winners = overview.measures(self.tally, self.bots)
        shown = self.headlines() + ([draws] if self.tally.draws else []) + winners
        width = max(len(measure.name) for measure in shown)
        lines = [f"{self.name}: {self.conditions()}", "", f"{'':{width + 11}}  95% interval"]
        for measure in shown:
            estimate = measure.estimate
            lines.append(f"  {measure.name:{width}}  {estimate!s:>7}  {estimate.interval()}")
        caveat = [fill(self.caveat, 100)] if self.caveat else []
        return "\n".join([*lines, "", *self._profile_text(), *caveat, *self._findings_text()])

    def _profile_text(self) -> list[str]:
        traits = self.profile()
        if not traits:
            return []
        width = max(len(trait.label) for trait in traits)
        lines = [f"{'Profile:':{width + 8}}  published boards"]
        for trait in traits:
            line = (
                f"  {trait.label:{width}}  {trait.shown:>4}  {trait.range_shown:12}  {trait.side}"
            )
            lines.append(line.rstrip())
        return [*lines, ""]

    def _findings_text(self) -> list[str]:
        findings = self.findings()
        if not findings:
            return ["No findings: nothing stands out by more than noise explains."]
        lines = ["Findings, worst first:"]
        for number, advice in enumerate(findings[:_FINDINGS_IN_SUMMARY], 1):
            lines += [f"  {number}. {advice.message}", _indented(advice.evidence)]
            lines.append(_indented(f"{advice.lead}: {advice.suggestion}"))
        if len(findings) > _FINDINGS_IN_SUMMARY:
            lines.append(f"  The report and the JSON hold all {len(findings)}.")
        if self.advised is None and isinstance(self.analyst, Yardstick):
            lines.append("These suggestions have not been played; --advise plays edits for each.")
        return lines


def _indented(text: str) -> str:
    margin = " " * 5
    return fill(text, 100, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False)
