"""The two ends of an edit that is held back from the players: it is shown, or kept secret."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lovegraph.engine.events import Change, Event
from lovegraph.engine.secret_edits import COMMON, changes_a_view, kept_secret, overruled
from lovegraph.errors import CampaignError, FileError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.dumping import record_table, settings_table
from lovegraph.model.document.linking import relinked
from lovegraph.storage.commit import Writer, locked
from lovegraph.storage.files import decoded, digest, read_campaign
from lovegraph.storage.history import MERGED, Entry, History
from lovegraph.storage.holding import Hold, Version
from lovegraph.storage.parsing import parsed
from lovegraph.storage.rewriting import rewritten
from lovegraph.storage.sections import with_comments_of
from lovegraph.storage.steps import facts_of_change
from lovegraph.storage.toml_edits import new_table

KEPT = Event("hand", "The file is edited by hand, in secret.")
SHOWN = Event("hand", "The players are shown your edit.")
KEPT_MEANWHILE = "Your edit by hand had not been shown to the players, so it is kept secret."
ASIDE = "# Written by hand in a secret edit. It is not in force, since players would see it:"


@dataclass(frozen=True)
class SecretEdit:
    """The step from the file as it was `shown` to the file as it is `kept`.

    The file as it was `edited` never enters the history, so no undo or redo can show it.
    """

    shown: bytes
    edited: bytes
    kept: bytes
    change: Change

    @property
    def warnings(self) -> tuple[str, ...]:
        """For a step that is played while the edit is held."""
        return KEPT_MEANWHILE, *self.change.warnings

    def commit(self, writer: Writer) -> Entry:
        writer.history.entries()
        events = (MERGED, KEPT) if writer.history.forked else (KEPT,)
        told = {"events": events, "facts": self.change.facts, "news": self.change.news}
        return writer.commit("hand", self.shown, self.kept, over=self.edited, **told)


def secret_edit(path: Path, data: bytes) -> SecretEdit | None:
    """What would keep the file's `data` secret, if that is held and any player would see it."""
    hold = Hold(History(path))
    if not hold.folder.is_dir() or hold.state == digest(data) or not hold.is_on:
        return None
    edited = Version(data, parsed(decoded(data, path), str(path)))
    if not (shown := hold.shown()) or not changes_a_view(shown.campaign, edited.campaign):
        return None
    try:
        return _worked_out(path, shown, edited)
    except CampaignError as error:
        raise RuleError(
            f"Your edit by hand cannot be kept secret, because then {error.problems[0]} Show it "
            "to the players from the referee's page, or take it out of the file."
        ) from None


def keep_secret(path: Path) -> Change:
    with locked(path) as writer:
        if not (edit := secret_edit(path, read_campaign(path))):
            raise RuleError("No edit is waiting to be shown or kept secret.")
        return replace(edit.change, events=(KEPT,), step=edit.commit(writer).number)


def show(path: Path, state: str) -> Change:
    """`state` is the hash of the file that the referee means."""
    with locked(path) as writer:
        if digest(data := read_campaign(path)) != state:
            raise FileError(f"{path} has been saved again since. Look it over, and choose again.")
        campaign, hold = parsed(decoded(data, path), str(path)), Hold(writer.history)
        # An edit from before the server started has been seen already, and is a step of its own.
        with suppress(FileError):
            if shown := hold.shown():
                writer.record_edit(shown.data)
        entry = writer.record_edit(data) or writer.record_edit(data, since=hold.state)
        return Change(campaign, (SHOWN,), (), step=entry.number if entry else None)


def _worked_out(path: Path, shown: Version, edited: Version) -> SecretEdit:
    change = kept_secret(shown.campaign, edited.campaign)
    kept, text = change.campaign, decoded(edited.data, path)
    relinked(kept)
    text = with_comments_of(text, rewritten(text, edited.campaign, kept))
    warnings: list[str] = []
    if aside := _set_aside(shown.campaign, edited.campaign, kept):
        text += _as_comments(aside, "\r\n" if "\r\n" in text else "\n")
        warnings.append(
            "The title, the rules and what players believe cannot change in secret. What you "
            f"wrote of those is now in comments at the end of {path.name}."
        )
    facts = tuple(facts_of_change(shown.campaign, kept, ()))
    change = replace(change, facts=facts, warnings=tuple(warnings))
    return SecretEdit(shown.data, edited.data, text.encode(), change)


def _set_aside(shown: Campaign, edited: Campaign, kept: Campaign) -> list[str]:
    """The lines of what was written and cannot stand."""
    tables = [
        new_table("[[belief]]", record_table(edited, belief))
        for belief in overruled(shown, edited, kept)
    ]
    if any(getattr(edited, key) != getattr(kept, key) for key in COMMON):
        wanted, standing = settings_table(edited), settings_table(kept)
        changed = (key for key in wanted | standing if wanted.get(key) != standing.get(key))
        tables.insert(0, new_table("", {key: wanted.get(key, "") for key in changed}))
    return [line for table in tables for line in table.split("\n") if line]


def _as_comments(lines: list[str], end: str) -> str:
    return end + end.join([ASIDE, *(f"# {line}" for line in lines)]) + end
