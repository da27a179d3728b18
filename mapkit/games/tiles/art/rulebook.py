"""The rulebook, written from the rules in force."""

from collections.abc import Callable, Mapping

from mapkit.games.tiles.art.cards import deck_name
from mapkit.games.tiles.art.rulebook_pictures import junction_figure, tile_chart
from mapkit.games.tiles.art.sentences import by_players, face_effect, face_name, rolling, tile_name
from mapkit.games.tiles.art.style import Look
from mapkit.games.tiles.engine.tiles import TileSet
from mapkit.games.tiles.model.rules import TileRules
from mapkit.paper.components import Block, BookTable, Bullets, Figure, Paragraph, Rulebook, Section


class RulebookWriter:
    def __init__(self, look: Look, rules: Mapping[int, TileRules]) -> None:
        self.look, self.rules = look, rules

    def rulebook(self) -> Rulebook:
        players = self.look.say.player_range(self.rules)
        sections = [
            Section(self._say("goal.title"), [Paragraph(self._say("goal"))]),
            Section(self._say("setup.title"), self._setup(), ("first_player",)),
            Section(self._say("turn.title"), self._turn()),
            Section(self._say("trip.title"), self._trip()),
            Section(self._say("end.title"), self._ending()),
            Section(self._say("tiles.title"), self._tiles()),
        ]
        return Rulebook(self._say("subtitle", players=players), sections)

    def _say(self, key: str, **blanks: object) -> str:
        return self.look.say(f"tiles.rules.{key}", **blanks)

    def _texts(self, *writers: Callable[[TileRules], str]) -> list[str]:
        """What each writer says; once for each group of player counts, where they differ."""
        return [
            f"{players}: {text}" if players else text
            for write in writers
            for players, text, _ in by_players(self.look, self.rules, write)
            if text
        ]

    def _paragraphs(self, lead: str, *writers: Callable[[TileRules], str]) -> list[Block]:
        return [Paragraph(" ".join(self._texts(*writers)), self._say(f"{lead}.lead"))]

    def _setup(self) -> list[Block]:
        steps = self._texts(
            lambda rules: self._say("setup.cards", deck=deck_name(self.look, rules.route_deck)),
            self._starting_tiles,
            lambda rules: self._say("setup.pile", count=sum(t.pile for t in rules.tiles.values())),
            lambda rules: (
                self._say("setup.fill", count=rules.hand.size)
                if sum(rules.hand.start.values()) < rules.hand.size
                else ""
            ),
            lambda rules: self._say("setup.open" if rules.hand.face_up else "setup.hidden"),
        )
        return [Bullets([*steps, self._say("setup.order")], numbered=True)]

    def _starting_tiles(self, rules: TileRules) -> str:
        tiles = [
            f"{count} × {tile_name(self.look, rules, name)}"
            for name, count in rules.hand.start.items()
            if count
        ]
        return self._say("setup.start", tiles=self.look.say.join(tiles)) if tiles else ""

    def _turn(self) -> list[Block]:
        opening = self._texts(
            lambda rules: self._say("turn", count=rules.turn.actions),
            lambda rules: self._say("turn.may_pass" if rules.turn.may_pass else "turn.must"),
        )
        return [
            Paragraph(" ".join(opening)),
            Paragraph(self._say("place"), self._say("place.lead")),
            *(Paragraph(f"{rule}. {self._say(f'place.{rule}')}") for rule in "ABCDE"),
            Paragraph(self._say("sign"), self._say("sign.lead")),
            *self._paragraphs(
                "exchange",
                lambda r: self._say("exchange.trees" if r.exchange.needs_trees else "exchange.any"),
                lambda r: self._say(
                    "exchange.now" if r.exchange.reuse_at_once else "exchange.later"
                ),
                lambda r: self._say("exchange.pairs") * (r.exchange.pairs and r.turn.actions > 1),
            ),
            *self._paragraphs(
                "draw",
                lambda rules: self._say("draw", count=rules.hand.size),
                lambda rules: self._say(f"draw.{rules.hand.leftovers}"),
            ),
        ]

    def _trip(self) -> list[Block]:
        blocks: list[Block] = [
            Paragraph(self._say("trip")),
            *self._paragraphs(
                "drive",
                lambda _: self._say("drive"),
                lambda r: self._say(
                    "drive.own" if r.trip.through_own_terminals else "drive.others"
                ),
            ),
            Figure(junction_figure(self.look), self._say("drive.figure")),
        ]
        for players, _, rules in by_players(
            self.look, self.rules, lambda r: repr((r.dice, r.trip))
        ):
            faces = rules.dice.faces
            text = (
                f"{players}: {rolling(self.look, rules)}" if players else rolling(self.look, rules)
            )
            rows = [
                (face_name(self.look, f), str(faces.count(f)), face_effect(self.look, rules, f))
                for f in dict.fromkeys(faces)
            ]
            blocks.append(Paragraph(text, self._say("dice.lead")))
            blocks.append(
                BookTable([self._say(f"dice.{k}") for k in ("face", "sides", "effect")], rows)
            )
        return blocks

    def _ending(self) -> list[Block]:
        draws = self._texts(
            lambda rules: self._say("end.passes", count=rules.ending.pass_rounds),
            lambda rules: self._say("end.trip", count=rules.ending.trip_rounds),
        )
        return [Paragraph(self._say("end")), Paragraph(" ".join(draws))]

    def _tiles(self) -> list[Block]:
        blocks: list[Block] = []
        header = [self._say(f"tiles.{key}") for key in ("name", "pile", "start", "becomes")]
        for players, _, rules in by_players(
            self.look, self.rules, lambda rules: repr((rules.tiles, rules.exchange.needs_trees))
        ):
            tiles = TileSet(rules)
            names = [tile_name(self.look, rules, name) for name in tiles.names]
            rows = [
                (
                    names[kind],
                    str(tile.pile),
                    str(tile.start or "–"),
                    ", ".join(names[new] for new in tiles.successors(kind)) or "–",
                )
                for kind, tile in enumerate(rules.tiles.values())
            ]
            blocks += [Figure(tile_chart(self.look, rules), players), BookTable(header, rows)]
        return blocks
