"""The immutable records of a campaign. Every reference is a name as its owner spells it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, Self

Stage = Literal["bond", "deep", "union", "dissolved"]
STAGES: tuple[Stage, ...] = ("bond", "deep", "union", "dissolved")


@dataclass(frozen=True)
class Part:
    """Anything that may refer to characters."""

    REFERENCES: ClassVar[tuple[str, ...]] = ()
    """The fields that hold a name, a tuple of names, or a tuple of further parts."""

    def references(self) -> Iterator[str]:
        for key in self.REFERENCES:
            value = getattr(self, key)
            for item in (value,) if isinstance(value, str) else value or ():
                yield from (item,) if isinstance(item, str) else item.references()

    def renamed(self, rename: Callable[[str, str], str | None]) -> Self:
        """A copy with each reference put through `rename(key, name)`. None drops it."""
        changes: dict[str, Any] = {}
        for key in self.REFERENCES:
            if not (old := getattr(self, key)):
                continue
            if isinstance(old, str):
                new: object = rename(key, old)
            elif isinstance(old[0], str):
                new = tuple(dict.fromkeys(filter(None, (rename(key, name) for name in old))))
            else:
                new = tuple(part.renamed(rename) for part in old)
            if new != old:
                changes[key] = new
        return replace(self, **changes) if changes else self


@dataclass(frozen=True, kw_only=True)
class Record(Part):
    """One table of the campaign file."""

    notes: str = ""
    referee_notes: str = ""
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)
    # Which table of its kind this was read from, so that a change goes back to the same lines.
    origin: int | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Asset(Part):
    name: str
    tier: int | None = None

    def __str__(self) -> str:
        return self.name if self.tier is None else f"{self.name} (tier {self.tier})"


@dataclass(frozen=True)
class Legacy(Part):
    """What a union leaves. `partners` keeps the same people from earning another."""

    REFERENCES = ("partners",)
    name: str
    partners: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Character(Record):
    """A sheet. A score of None is one that the sheet leaves out.

    `love` is the slot as written, which may hold a union's name; `Campaign.loves` says whom
    that comes to.
    """

    REFERENCES = ("love", "foe", "legacies")
    name: str
    love: tuple[str, ...] = ()
    foe: tuple[str, ...] = ()
    player: bool = False
    influence: int | None = None
    focus: int = 0
    scorn: int = 0
    infamy: int = 0
    initiated: bool = False
    loyalties: Mapping[str, int] = field(default_factory=dict, hash=False)
    assets: tuple[Asset, ...] = ()
    legacies: tuple[Legacy, ...] = ()
    destroyed: bool = False
    injured: bool = False
    kidnapped: bool = False
    strapped: bool = False
    challenges: tuple[str, ...] = ()
    project: str = ""
    aliases: tuple[str, ...] = ()
    faction: str = ""
    location: str = ""
    portrait: str = ""
    secret: bool | tuple[str, ...] | None = None
    heart: int | None = None
    wits: int | None = None
    hits: int | None = None
    power: int | None = None
    horde: bool = False
    interference: bool = False
    faults: tuple[str, ...] = ()
    diseased: bool = False
    mourning: bool = False
    troubled_days: int = 0
    # The slot in the file, where a death marked by hand has since put a union's name in it.
    written_love: tuple[str, ...] | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Bond(Record):
    """The bond of an exact set of people. `name` has no asterisk; `written` does."""

    REFERENCES = ("members",)
    members: tuple[str, ...]
    name: str = ""
    stage: Stage = "bond"
    secret: bool = False
    # It was a union once, and has climbed again since it was dissolved.
    gave_legacy: bool = False
    # The file gave no name, so `name` was blended on reading.
    blended: bool = field(default=False, compare=False, repr=False)

    @property
    def written(self) -> str:
        return self.name + "*" * (self.stage in ("deep", "union"))


@dataclass(frozen=True)
class Tie(Record):
    """A relation that is drawn and exported, and is never part of a rule."""

    REFERENCES = ("source", "target")
    source: str
    target: str
    label: str = ""
    mutual: bool = False
    secret: bool = False

    def __str__(self) -> str:
        if self.mutual:
            return f"{self.source} and {self.target}: {self.label or 'tied'}"
        return f"{self.source} is {self.label or 'tied'} to {self.target}"


@dataclass(frozen=True)
class Tragedy(Record):
    """An embrace's tragedy that has yet to be resolved."""

    REFERENCES = ("members",)
    members: tuple[str, ...]


@dataclass(frozen=True)
class Obstacle(Part):
    """An obstacle on a romance sheet. One from the book takes its conditions from there.

    `progress` counts toward each condition. `who` is the quitter, the rival, the victim, or
    those betrayed so far.
    """

    REFERENCES = ("who",)
    name: str
    about: str = ""
    conditions: tuple[str, ...] = ()
    progress: tuple[int, ...] = ()
    who: tuple[str, ...] = ()

    def __str__(self) -> str:
        who = ", ".join(self.who) + " betrayed" * (self.name == "bitter betrayal" and any(self.who))
        return " – ".join(filter(None, [self.name, who, self.about]))


@dataclass(frozen=True)
class Debt(Part):
    """Kisses elsewhere, or pointers, that `who` owes before kissing in this romance again."""

    REFERENCES = ("who",)
    who: str
    kind: str
    owed: int = 1


@dataclass(frozen=True)
class Kiss(Part):
    """A kiss as the romance sheet remembers it."""

    REFERENCES = ("who",)
    who: tuple[str, ...]
    ended: str = ""
    circumstances: str = ""


@dataclass(frozen=True)
class Romance(Record):
    """A romance sheet of the kiss edition."""

    REFERENCES = ("participants", "holder", "asset_of", "quitters", "obstacles", "debts", "kisses")
    participants: tuple[str, ...]
    nickname: str = ""
    holder: str | None = None
    passion: int = 0
    dedication: int = 0
    union: bool = False
    met: str = ""
    starting: bool = False
    asset_of: str | None = None
    gave_legacy: bool = False
    quitters: tuple[str, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    debts: tuple[Debt, ...] = ()
    kisses: tuple[Kiss, ...] = ()
    secret: bool = False
    # Every name on a sheet can change, so this is what its changed copies have in common.
    identity: object = field(default_factory=object, compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.nickname} ({self.title})" if self.nickname else self.title

    @property
    def title(self) -> str:
        return "/".join(self.participants)

    @property
    def name(self) -> str:
        return self.nickname or self.title

    @property
    def grudge_tier(self) -> int:
        """The tier of the Grudge against a quitter. Below 0 there is none."""
        return self.passion - 1
