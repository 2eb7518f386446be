"""The immutable records of a campaign. Every reference is a name as its owner spells it."""

import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, ClassVar, Literal, Self

from lovegraph.text.names import fold

Stage = Literal["bond", "deep", "union", "dissolved"]
STAGES: tuple[Stage, ...] = ("bond", "deep", "union", "dissolved")

# Where one bond is given two stages, the later of these stands.
PRECEDENCE: tuple[Stage, ...] = ("bond", "deep", "dissolved", "union")

SLOTS = ("love", "foe")
VERBS = {"love": "loves", "foe": "hates"}

STAGE_WORDS: dict[Stage, str] = {
    "bond": "bond",
    "deep": "deep bond",
    "union": "union",
    "dissolved": "dissolved union",
}


@dataclass(frozen=True)
class Part:
    """Anything that may refer to characters."""

    REFERENCES: ClassVar[tuple[str, ...]] = ()
    """The fields that hold a name, a tuple of names, or a tuple of further parts."""

    def but(self, **changes: Any) -> Self:
        """`dataclasses.replace` at a tenth of the cost, for making a view of every sheet."""
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def references(self, only: Container[str] | None = None) -> Iterator[str]:
        for key in self.REFERENCES:
            value = getattr(self, key) if only is None or key in only else ()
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
    """One table of the campaign file.

    Attributes:
        notes: Text that anyone may read.
        referee_notes: Text that never reaches the players.
        extra: Your own data, which lovegraph leaves alone.
    """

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
    secret: bool = False

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Confidant(Part):
    """A player character who has been told some secret `keys` of a sheet."""

    REFERENCES = ("who",)
    who: str
    keys: tuple[str, ...] = ("name",)


@dataclass(frozen=True)
class Character(Record):
    """A character's sheet. A score of None is one that the sheet leaves out.

    Attributes:
        name: What they are called.
        love: The love slot as written, which may hold a union's name. `Campaign.loves` says whom
            that comes to.
        foe: The foe slot.
        player: Whether a player owns them. If not, they are a denizen.
        influence: The score for invitations and replies.
        focus: What embraces reward, and a union shares.
        scorn: What failed invitations and replies have cost them.
        infamy: Their ill repute.
        initiated: Whether their one attempt at an embrace is spent.
        loyalties: The level of each loyalty. A change of one returns the attempt.
        assets: What they own, each with a `name` and perhaps a `tier`.
        legacies: What their unions left them, each with a `name` and its `partners`.
        destroyed: Whether they are dead.
        injured: Whether they are hurt.
        kidnapped: Whether they are held.
        strapped: Whether they are out of money.
        challenges: What they face to soften a tragedy.
        project: What their time goes to, where a table tracks time.
        aliases: Their other names.
        faction: The house, side or group that they belong to.
        location: Where they are.
        portrait: The path of an image, from the campaign's folder.
        secret: True if players do not know of them, or the keys that players do not know. With
            None, a denizen has the campaign's `denizen_secrets`.
        heart: The score for a kiss's excite check.
        wits: What romances and kisses are paid for with.
        hits: How much harm they can take.
        power: Their power level, which limits romances that predate play.
        horde: Whether they accept a kiss by a wits check, in place of paying.
        interference: Whether a failed kiss with them is a tragedy.
        faults: Their flaws, each of which may bring an obstacle.
        diseased: Whether they have a tragedy's dangerous disease.
        mourning: Whether they decline every kiss until a respite.
        troubled_days: The days left of a penalty on Heart.
        disapproval: How many people think the worse of them since a mistimed arrival.
        age: Their age in years. No advice puts anyone under 18 in a romance.
        off_limits: Whether no romance is ever to be suggested for them, or with them.
        never: Those with whom none is to be suggested.
        known_to: The player characters who were told secrets of this sheet, as `who` and `keys`.
        unknown: In a players' view, the hidden keys that a rule could turn on. They look empty.
        written_love: The slot in the file, where a death marked by hand has since put a union's
            name in it.
    """

    REFERENCES = ("love", "foe", "legacies", "never", "known_to")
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
    disapproval: int = field(default=0, kw_only=True)
    age: int | None = field(default=None, kw_only=True)
    off_limits: bool = field(default=False, kw_only=True)
    never: tuple[str, ...] = field(default=(), kw_only=True)
    known_to: tuple[Confidant, ...] = field(default=(), kw_only=True)
    unknown: tuple[str, ...] = field(default=(), kw_only=True)
    written_love: tuple[str, ...] | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Bond(Record):
    """The bond of an exact set of people, in the embrace edition.

    Attributes:
        members: Those whom it joins.
        name: Its name without an asterisk. `written` has one where the rules do.
        stage: Its rung: `bond`, `deep` or `union`; or `dissolved`.
        secret: Whether it is hidden from the players.
        known_to: The player characters who were told of it all the same.
        gave_legacy: Whether it was a union once, and has climbed again since.
        blended: Whether the file gave no name, so that one was blended on reading.
    """

    REFERENCES = ("members", "known_to")
    members: tuple[str, ...]
    known_to: tuple[str, ...] = field(default=(), kw_only=True)
    name: str = ""
    stage: Stage = "bond"
    secret: bool = False
    gave_legacy: bool = False
    blended: bool = field(default=False, compare=False, repr=False)

    @property
    def written(self) -> str:
        return self.name + ("*" if self.stage in ("deep", "union") else "")


@dataclass(frozen=True)
class Tie(Record):
    """A relation that is drawn and exported, and is never part of a rule.

    Attributes:
        source: Whom it is said of; `from` in the file.
        target: Whom it leads to; `to` in the file.
        label: What the source is to the target, such as `cousin`.
        mutual: Whether it holds both ways.
        secret: Whether it is hidden from the players.
        known_to: The player characters who were told of it all the same.
    """

    REFERENCES = ("source", "target", "known_to")
    source: str
    target: str
    known_to: tuple[str, ...] = field(default=(), kw_only=True)
    label: str = ""
    mutual: bool = False
    secret: bool = False

    def __str__(self) -> str:
        if self.mutual:
            return f"{self.source} and {self.target}: {self.label or 'tied'}"
        if self.is_phrase:
            return f"{self.source} → {self.target}: {self.label}"
        return f"{self.source} is {self.label or 'tied'} to {self.target}"

    @property
    def is_phrase(self) -> bool:
        """Whether the label leads straight to a name, as `owes` and `friend of` do."""
        return bool(re.search(r"(?i)^\w*[^\Wsu]s\b|[\s_](of|to|for|with|by)$", self.label))


@dataclass(frozen=True)
class Tragedy(Record):
    """An embrace's tragedy that has yet to be resolved. It is `secret` if that embrace was."""

    REFERENCES = ("members",)
    members: tuple[str, ...]
    secret: bool = False


@dataclass(frozen=True)
class Belief(Record):
    """Where someone's memory of one record differs from what is open for all to see.

    Attributes:
        about: The character whose sheet it is; or the first of those in a bond, tie or romance.
        who: The player character who believes it, or None for all the players.
        love: What they take the love slot to hold while it is hidden, or None.
        foe: The same for the foe slot.
        keys: What they take other keys to hold, and slots that are not hidden.
        kind: What it is a memory of: a `character`, `bond`, `tie` or `romance`.
        partners: The others in that bond, tie or romance; `with` in the file.
        label: The label of that tie, or the nickname of that romance.
        copy: Which one, if several are alike in all of those.
        exists: True for what they know of though it is secret, gone or made up. False for what
            they take not to be there. Otherwise None.
        place: How many of its kind come before it in their view, where the file would not say.
    """

    REFERENCES = ("about", "who", "love", "foe", "partners")
    about: str
    who: str | None = None
    love: tuple[str, ...] | None = None
    foe: tuple[str, ...] | None = None
    _: KW_ONLY
    keys: Mapping[str, Any] = field(default_factory=dict, hash=False)
    kind: str = "character"
    partners: tuple[str, ...] = ()
    label: str = ""
    copy: int = 1
    exists: bool | None = None
    place: int | None = None

    @property
    def slots(self) -> dict[str, tuple[str, ...]]:
        return {key: names for key in SLOTS if (names := getattr(self, key)) is not None}

    @property
    def says_anything(self) -> bool:
        return self != self.emptied()

    def emptied(self) -> "Belief":
        """A belief of the same holder about the same record, which says nothing."""
        which: dict[str, Any] = {key: getattr(self, key) for key in _WHICH}
        return Belief(self.about, self.who, **which)

    def blank(self) -> Record:
        """The record that it is about, with nothing written on it."""
        people = (self.about, *self.partners)
        if self.kind == "bond":
            return Bond(people)
        if self.kind == "tie":
            return Tie(self.about, people[-1], self.label)
        return Romance(people, self.label) if self.kind == "romance" else Character(self.about)

    def references(self, only: Container[str] | None = None) -> Iterator[str]:
        yield from super().references(only)
        if self.keys:
            named = [key for key in self.keys if only is None or key in only]
            yield from self.blank().but(**self.keys).references(named)

    def renamed(self, rename: Callable[[str, str], str | None]) -> Self:
        blank, belief = self.blank(), super().renamed(rename)
        if self.keys.keys().isdisjoint(blank.REFERENCES):
            return belief
        record = blank.but(**self.keys).renamed(rename)
        return belief.but(keys={key: getattr(record, key) for key in self.keys})


_WHICH = ("kind", "partners", "label", "copy")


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
        who = ", ".join(self.who)
        if self.name == "bitter betrayal" and any(self.who):
            who += " betrayed"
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
    """A romance sheet of the kiss edition.

    Attributes:
        participants: Those who are in it now.
        nickname: Its name, if it has one besides its `title`.
        holder: Who holds the sheet. With None, the first participant.
        passion: What kisses have earned.
        dedication: What cleared obstacles have earned.
        union: Whether a ceremony has locked it.
        met: How they met.
        starting: Whether it predates play.
        asset_of: The character for whom it counts as an asset.
        gave_legacy: Whether it was a union once, so that it gives no second legacy.
        quitters: Those who have quit, and against whom it may be a Grudge.
        obstacles: What stands in its way, each with its `name` and its `progress`.
        debts: What someone owes before kissing in it again, each as `who`, `kind` and `owed`.
        kisses: Its kisses, each as `who`, how it `ended`, and its `circumstances`.
        secret: Whether it is hidden from the players.
        known_to: The player characters who were told of it all the same.
    """

    REFERENCES = (
        "participants",
        "holder",
        "asset_of",
        "quitters",
        "obstacles",
        "debts",
        "kisses",
        "known_to",
    )
    participants: tuple[str, ...]
    known_to: tuple[str, ...] = field(default=(), kw_only=True)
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


def members_of(record: Record) -> tuple[str, ...]:
    """Those whom a bond, romance, tie or tragedy joins."""
    if isinstance(record, Tie):
        return record.source, record.target
    return getattr(record, "members", ()) or getattr(record, "participants", ())


def tie_key(tie: Tie) -> object:
    """What two ties that say the same thing have in common."""
    ends = (tie.source, tie.target)
    return frozenset(ends) if tie.mutual else ends, fold(tie.label)
