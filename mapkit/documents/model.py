"""What the models of every family share. A field's docstring is its description in the schema."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from mapkit.documents import limits
from mapkit.documents.names import normal

# One line that is not blank.
NAME_PATTERN = r"^ *[^ \t\r\n][^\t\r\n]*$"
# What checks see in place of a text that is missing or faulty.
STAND_IN = "\ufdd0"  # A Unicode noncharacter, which no real name holds.

Name = Annotated[str, Field(max_length=200, pattern=NAME_PATTERN), AfterValidator(normal)]
Codes = Annotated[list[str], Field(max_length=100)]
Points = Annotated[int, Field(ge=-limits.POINTS, le=limits.POINTS)]
Prize = Annotated[int, Field(ge=0, le=limits.POINTS)]
PlayerCount = Annotated[int, Field(ge=1, le=limits.PLAYERS)]
# Words for players: one text, or one for each language code.
Words = str | dict[str, str]


def is_remark(key: str) -> bool:
    """Whether a key is one that any object may carry, and that mapkit keeps but never reads."""
    return key in ("$schema", "notes") or key.startswith("x-")


def in_language(words: Words, language: str) -> str:
    if isinstance(words, str):
        return words
    return words.get(language) or words.get("en") or next(iter(words.values()), "")


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        use_attribute_docstrings=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _without_remarks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {k: v for k, v in data.items() if k in cls.model_fields or not is_remark(k)}


class MapFile(Model):
    """The keys that every map has, whatever its family."""

    format: Literal[1] = 1
    """The version of the file format."""
    name: Name
    """The map's name, as it is printed."""
    ruleset: str | None = None
    """The name of a shipped ruleset, or the path of one, relative to this file."""
    rules: dict[str, Any] = Field(default_factory=dict)
    """Settings that override the ruleset. Objects merge, lists replace and null removes."""
    notes: Words | list[str] | None = None
    """The designer's notes. They are printed in the rulebook."""
    ignore: Codes = Field(default_factory=list)
    """Codes of the warnings and notes to switch off in the whole file."""


class Players(Model):
    min: PlayerCount
    """The fewest players."""
    max: PlayerCount
    """The most players."""


class Settings(Model):
    """The rules in force for one player count, after inheritance."""

    # The blocks of named rules. Each rule uses a few of many keys, and is shown with those alone.
    named_rules: ClassVar[tuple[str, ...]] = ()

    players: Players
    """How many can play."""
    rulebook: dict[str, Words] = Field(default_factory=dict)
    """Paragraphs for the printed rules, by topic, such as first_player, borrow or credit."""
