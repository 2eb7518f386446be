"""What changed between two states of a campaign, told as a story.

Only what is still in the reader's view `now` is told. What has left it may have been hidden or may
have ended, and to say either would give the difference away.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, product

from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import slot
from lovegraph.model.records import SLOTS, STAGE_WORDS, VERBS, Romance
from lovegraph.text.prose import agree, counted, listed
from lovegraph.text.report import Part, part

MOST_TOLD = 14
_STATES = {
    "injured": ("was injured", "recovered"),
    "kidnapped": ("was kidnapped", "is free again"),
    "strapped": ("fell on hard times", "is no longer strapped"),
    "diseased": ("fell ill", "was cured"),
    "mourning": ("went into mourning", "came out of mourning"),
}
_RUNGS = {
    "bond": "grew close, and are known as {}",
    "deep": "grew closer still, as {}*",
    "union": "were joined in the union {}*",
    "dissolved": "are no longer joined: {} is dissolved",
}


def news(start: Campaign, end: Campaign, now: Campaign) -> list[Part]:
    story = _Story(start, end, now)
    return _sections(
        {
            "Comings and goings": story.comings(),
            "Matters of the heart": chain(
                story.bonds(), story.romances(), story.endings(), story.feelings()
            ),
            "Fortunes": story.fortunes(),
            "New ties" if story.referee else "What came to light": story.discoveries(),
        }
    )


def learned(start: Campaign, end: Campaign) -> list[Part]:
    """For the referee: the hidden feelings that the players' view gained."""
    return _sections({"What the players learned": _Story(start, end, end).discoveries()})


def standings(end: Campaign, now: Campaign) -> list[Part]:
    story = _Story(end, end, now)
    players = [name for name in story.people if end[name].player]
    lines = tuple(story.standing(name) for name in sorted(players, key=lambda n: n != now.viewer))
    return [part("Where things stand", lines, "list")] * bool(lines)


def _sections(told: Mapping[str, Iterable[str]]) -> list[Part]:
    found = []
    for heading, sentences in told.items():
        if all_told := list(sentences):
            rest = f" There were {len(all_told) - MOST_TOLD:,} more changes." * (
                len(all_told) > MOST_TOLD + 1
            )
            found.append(part(heading, (" ".join(all_told[: MOST_TOLD if rest else None]) + rest,)))
    return found


class _Story:
    def __init__(self, start: Campaign, end: Campaign, now: Campaign) -> None:
        self.start, self.end, self.now = start, end, now
        self.referee = now.viewer is None
        self.people = self.known(end)
        self.people.sort(key=lambda name: not end.characters[name].player)
        self.old = [name for name in self.people if name in start.characters]

    def known(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.referee or name in self.now.characters]

    def felt(self, campaign: Campaign, name: str, key: str) -> list[str] | None:
        """A slot, or None if it was unknown then or is now."""
        sheets = (each.characters[name] for each in (campaign, *[self.now] * (not self.referee)))
        return (
            None if any(key in x.unknown for x in sheets) else self.known(slot(campaign, name, key))
        )

    def still(self, name: str, key: str) -> bool:
        """Whether a key has a value for the reader now. A hidden one looks like none."""
        return self.referee or bool(getattr(self.now.characters[name], key))

    def comings(self) -> Iterator[str]:
        if fresh := [name for name in self.people if name not in self.start.characters]:
            yield f"{listed(fresh, most=12)} came into the story."
        dead = [n for n in self.people if self.end[n].destroyed and self.still(n, "destroyed")]
        if late := [name for name in dead if name not in self.start.characters]:
            yield f"{agree(late, 'is', 'are')} dead."
        for name in (n for n in dead if n in self.start.characters and not self.start[n].destroyed):
            mourners = self.end.living(self.known(self.end.lovers(name)))
            mourners = [each for each in mourners if self.felt(self.end, each, "love") is not None]
            yield f"{name} died{f', mourned by {listed(mourners, most=4)}' * bool(mourners)}."
        moves: dict[str, list[str]] = defaultdict(list)
        for name in self.old:
            if (place := self.end[name].location) != self.start[name].location and self.still(
                name, "location"
            ):
                moves[place].append(name)
        yield from (f"{listed(who, most=6)} went to {to}." for to, who in moves.items() if to)

    def bonds(self) -> Iterator[str]:
        for bond in self.end.bonds:
            old = self.start.bond_of(bond.members)
            if (self.referee or self.now.bond_of(bond.members)) and (
                not old or old.stage != bond.stage
            ):
                yield f"{listed(bond.members)} {_RUNGS[bond.stage].format(bond.name)}."

    def romances(self) -> Iterator[str]:
        for romance in filter(self.visible, self.end.romances):
            who, old = listed(romance.participants), _same(self.start, romance)
            if not old:
                called = f", {romance.nickname}" * bool(romance.nickname)
                yield f"{agree(romance.participants, 'is', 'are')} in a romance{called}."
                continue
            if joined := [name for name in romance.participants if name not in old.participants]:
                yield f"{listed(joined)} joined {romance.name}."
            if left := self.known(name for name in romance.quitters if name not in old.quitters):
                yield f"{listed(left)} walked out of {romance.name}."
            for kiss, times in Counter(romance.kisses[len(old.kisses) :]).items():
                scene = f" {times} times" * (times > 1) + f" ({kiss.circumstances})" * bool(
                    kiss.circumstances
                )
                ending = {
                    "interruption": ", and were interrupted",
                    "tragedy": ", and tragedy struck",
                }
                if len(self.known(kiss.who)) == len(kiss.who):
                    yield f"{listed(kiss.who)} kissed{scene}{ending.get(kiss.ended, '')}."
            had = {obstacle.name for obstacle in old.obstacles}
            fresh = (o for o in romance.obstacles if o.name not in had and o.name != "quitting")
            if troubles := [o.name for o in fresh if len(self.known(o.who)) == len(o.who)]:
                yield f"{romance.name} now faces {listed(troubles)}."
            if romance.dedication > old.dedication:
                yield f"{who} overcame {counted(romance.dedication - old.dedication, 'obstacle')}."
            if self.end.locked(romance) and not old.union:
                yield f"{who} were joined in a union."

    def endings(self) -> Iterator[str]:
        """A player is told only of those that a union, which they saw, must have ended."""
        unions = (
            each for each in self.end.romances if self.end.locked(each) and self.visible(each)
        )
        united = {name for each in unions for name in each.participants}
        for old in self.start.romances:
            known = len(self.known(old.participants)) == len(old.participants)
            due = self.referee or (
                known and not old.union and not united.isdisjoint(old.participants)
            )
            if due and not _same(self.end, old):
                yield f"The romance of {listed(old.participants)} is over."
        for bond in self.start.bonds if self.referee else ():
            if not self.end.bond_of(bond.members):
                yield f"The bond of {listed(bond.members)} is over."

    def visible(self, romance: Romance) -> bool:
        whole = len(self.known(romance.participants)) == len(romance.participants)
        return self.referee or (whole and bool(_same(self.now, romance)))

    def feelings(self) -> Iterator[str]:
        for name, key in product(self.end.living(self.people), SLOTS):
            was = self.felt(self.start, name, key) if name in self.start.characters else []
            now = self.felt(self.end, name, key)
            if was is None or now is None or (key == "love" and self.end.union_of(name)):
                continue
            gained = listed((n for n in now if n not in was), most=4)
            lost = listed(
                self.end.living(n for n in was if n not in now and n in self.end.characters), most=4
            )
            begins, ends = (
                ("fell for", "stopped loving") if key == "love" else ("turned against", "forgave")
            )
            if name not in self.start.characters:
                begins = VERBS[key]
            # What a player believed of a denizen may never have been so, and they cannot tell.
            if gained and lost and not (self.referee or self.end[name].player):
                yield f"{name} {VERBS[key]} {gained}, and not {lost}."
            elif changes := [
                f"{verb} {whom}" for verb, whom in ((ends, lost), (begins, gained)) if whom
            ]:
                yield f"{name} {' and '.join(changes)}."

    def fortunes(self) -> Iterator[str]:
        for name in self.end.living(self.old):
            old, new = self.start.characters[name], self.end.characters[name]
            changes = [
                words[0]
                for key, words in _STATES.items()
                if getattr(new, key) > getattr(old, key) and self.still(name, key)
            ]
            changes += [w[1] for key, w in _STATES.items() if getattr(new, key) < getattr(old, key)]
            if new.infamy > old.infamy and self.still(name, "infamy"):
                changes.append("fell into disgrace")
            kept = new.assets if self.referee else self.now.characters[name].assets
            if gained := [
                each.name for each in new.assets if each not in old.assets and each in kept
            ]:
                changes.append(f"came by {listed(gained, most=3)}")
            if changes:
                yield f"{name} {listed(changes)}."

    def discoveries(self) -> Iterator[str]:
        for name, key in product(self.old, SLOTS):
            now = self.felt(self.end, name, key)
            if key in self.start[name].unknown and now is not None and not self.end.union_of(name):
                yield f"{name} {VERBS[key]} {listed(now, most=4) or self.end.nobody}."
        had, present = ({*map(str, each.ties)} for each in (self.start, self.now))
        for tie in map(str, self.end.ties):
            if tie not in had and (self.referee or tie in present):
                yield f"{tie}."

    def standing(self, name: str) -> str:
        end = self.end
        if end[name].destroyed and self.still(name, "destroyed"):
            return f"{name} is dead."
        bonds = (b for b in end.bonds_of(name) if self.referee or self.now.bond_of(b.members))
        parts = [
            f"{VERBS[key]} {listed(felt, most=4)}"
            for key in SLOTS
            if (felt := self.felt(end, name, key))
        ]
        for bond in bonds:
            others = listed(each for each in bond.members if each != name)
            parts.append(f"shares a {STAGE_WORDS[bond.stage]} with {others}")
        for romance in filter(self.visible, end.romances_of(name)):
            others = listed(each for each in romance.participants if each != name)
            progress = f"passion {romance.passion}, dedication {romance.dedication}"
            kind = "a union" if end.locked(romance) else "a romance"
            parts += [f"is in {kind} with {others} ({progress})"] * bool(others)
        for key, verb, holders in (
            ("love", "is loved by", end.lovers),
            ("foe", "is hated by", end.haters),
        ):
            drawn = [n for n in end.living(self.known(holders(name))) if self.felt(end, n, key)]
            parts += [f"{verb} {listed(drawn, most=4)}"] * bool(drawn)
        return f"{name} {'; '.join(parts) or 'has no entanglement to speak of'}."


def _same(campaign: Campaign, romance: Romance) -> Romance | None:
    """This romance in another state of the campaign: by its nickname, or else by its people."""
    people = {*romance.participants, *romance.quitters}
    near = (r for name in romance.participants for r in campaign.romances_of(name))
    fits = (
        other
        for other in near
        if (
            other.nickname == romance.nickname
            if romance.nickname
            else {*other.participants, *other.quitters} == people
        )
    )
    return next(fits, None)
