"""The embrace rules by brute force, on plain data. Shares no code with lovegraph."""

from fractions import Fraction
from itertools import combinations, product

PASSES = [0, 0, 0, 1, 4, 10, 20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212, 215, 216]


class Oracle:
    def __init__(self, data):
        self.rules = {"bonus": 2, "penalty": -2, "default_score": 8, "frivolous_invitation": 0}
        self.rules |= data.get("rules", {})
        self.sheets = {sheet["name"]: sheet for sheet in data["character"]}
        self.dead = {name for name, sheet in self.sheets.items() if sheet.get("destroyed")}
        self.foe = {name: set(sheet.get("foe", [])) for name, sheet in self.sheets.items()}
        self.stage, self.united = {}, set()
        slots = {name: sheet.get("love", []) for name, sheet in self.sheets.items()}
        members = {bond["name"]: set(bond["members"]) for bond in data.get("bond", [])}
        for bond in data.get("bond", []):
            people, stage = frozenset(bond["members"]), bond["stage"]
            if stage == "union":
                slots |= dict.fromkeys(people, (bond["name"],))
                if people & self.dead:
                    stage = "dissolved"
                else:
                    self.united |= people
            self.stage[people] = stage
        self.love = {name: set() for name in slots}
        for name, slot in slots.items():
            for entry in slot:
                union = members.get(entry.rstrip("*"))
                self.love[name] |= union - {name} - self.dead if union else {entry}
        self.free = [name for name in self.sheets if name not in self.dead | self.united]

    def culprits(self, hook):
        inside = set(hook)
        return (
            {name for name in inside if not self.love[name] & inside},
            {name for name in inside if self.foe[name] & inside},
            {
                name
                for name in self.free
                if name not in inside and self.love[name] & inside and self.foe[name] & inside
            },
        )

    def outcome(self, hook):
        return ["safe", "tragic", "tragic", "failed"][sum(map(bool, self.culprits(hook)))]

    def possible(self, hook):
        """The outcomes over every filling of the hidden slots. It spoils this oracle."""
        hidden = [(key, n) for n in self.free for key in self.sheets[n].get("secret") or ()]
        # What a slot holds outside the hook is all one, so one outsider stands for the rest.
        choices = [[set(), {"outsider"}, *({x} for x in hook if x != n)] for _, n in hidden]
        found = set()
        for filling in product(*choices):
            for (key, name), names in zip(hidden, filling, strict=True):
                getattr(self, key)[name] = names
            found.add(self.outcome(hook))
        return [each for each in ("safe", "tragic", "failed") if each in found]

    def focus(self, hook, frivolous):
        if self.outcome(hook) == "failed":
            return dict.fromkeys(hook, 0)
        mixed = 0 < len(frivolous) < len(hook)
        lose = {name: -1 if self.sheets[name].get("focus") else 0 for name in hook}
        return {name: lose[name] if mixed and name not in frivolous else 1 for name in hook}

    def stage_after(self, hook, frivolous=()):
        before, outcome = self.stage.get(frozenset(hook)), self.outcome(hook)
        if outcome == "failed" or len(frivolous) == len(hook):
            return before
        if before is None:
            return "bond"
        if frivolous:
            return before
        return "union" if before == "deep" and outcome == "safe" else "deep"

    def odds(self, hook, frivolous=(), bonus=(), penalty=()):
        odds = Fraction(1)
        for name in hook:
            leads = name == hook[0]
            up = name in bonus or (name in frivolous and not leads)
            down = name in penalty or (leads and len(hook) > 2)
            score = self.sheets[name].get("influence", self.rules["default_score"])
            score += self.rules["bonus"] * (up and not down) + self.rules["penalty"] * (
                down and not up
            )
            score += self.rules["frivolous_invitation"] * (hook[0] in frivolous and not leads)
            for _ in hook[1:]:
                odds *= Fraction(PASSES[max(0, min(18, score))], 216)
        return odds

    def groups(self, largest=99):
        sizes = range(2, min(largest, len(self.free)) + 1)
        return [group for size in sizes for group in combinations(self.free, size)]

    def hooks(self, names=(), largest=6):
        safe = [set(g) for g in self.groups(largest) if set(names) <= set(g)]
        safe = [group for group in safe if self.outcome(group) == "safe"]
        return {frozenset(group) for group in safe if not any(other < group for other in safe)}

    def unites_within(self, goal, embraces):
        """Whether any run of so many embraces unites `goal`, once its members have made peace."""
        goal, names = frozenset(goal), self.free
        foe = {name: self.foe[name] - goal if name in goal else self.foe[name] for name in names}
        hooks = [frozenset(group) for group in self.groups()]
        # The bond of a hook that overlaps the goal can do it no good, so those go uncounted.
        counted = [hook for hook in hooks if hook == goal or not hook & goal]
        left = {None: 3, "bond": 2, "dissolved": 2, "deep": 1}
        slots = [frozenset(), *(frozenset([name]) for name in names)]

        def onward(loves, rungs):
            love = dict(zip(names, loves, strict=True))
            gone = {n for hook, rung in zip(counted, rungs, strict=True) if not rung for n in hook}
            for hook in (hook for hook in hooks if not hook & gone):
                outsiders = [n for n in names if n not in hook and n not in gone]
                broken = (
                    any(not love[n] & hook for n in hook)
                    + any(foe[n] & hook for n in hook)
                    + any(love[n] & hook and foe[n] & hook for n in outsiders)
                )
                after = tuple(
                    rung - (each == hook and broken < 3 and (rung > 1 or not broken))
                    for each, rung in zip(counted, rungs, strict=True)
                )
                if not broken:
                    yield loves, after
                for name in hook if broken else ():
                    # Anyone can also keep their loves and take another, who plays no part.
                    for slot in (s for s in (*slots, love[name]) if name not in s):
                        yield tuple({**love, name: slot}.values()), after

        start = tuple(frozenset(self.love[name]) for name in names)
        states = {(start, tuple(left[self.stage.get(hook)] for hook in counted))}
        place = counted.index(goal)
        for remaining in reversed(range(embraces)):
            states = {s for state in states for s in onward(*state) if s[1][place] <= remaining}
            if any(not rungs[place] for _, rungs in states):
                return True
        return False


def children(data):
    """Those whom `with_boundaries` makes under 18."""
    ages = {s["name"]: s.get("age", s.get("extra", {}).get("AGE", 18)) for s in data["character"]}
    return {name for name, age in ages.items() if int(str(age).split()[0]) < 18}


def blood(parents):
    """Each pair of kin, from pairs of a parent and a child, by counting the generations."""
    up = {(name, name): 0 for pair in parents for name in pair}
    for _ in parents:
        for (name, elder), generations in list(up.items()):
            for parent, child in parents:
                if child == elder:
                    up[name, parent] = min(generations + 1, up.get((name, parent), 99))
    return {
        frozenset((a, b))
        for ((a, x), m), ((b, y), n) in product(up.items(), repeat=2)
        if a != b and x == y and (m + n <= 4 or not m)
    }


def boundaries(data):
    """Each pair, as a frozenset, that `with_boundaries` keeps apart."""
    sheets, ties = {sheet["name"]: sheet for sheet in data["character"]}, data.get("tie", [])
    parents = {(t["from"], t["to"]) for t in ties if t["label"].lower() == "mother"}
    parents |= {(t["to"], t["from"]) for t in ties if t["label"] == "son"}
    barred = children(data) | {name for name in sheets if sheets[name].get("off_limits")}
    of = {name: {parent for parent, child in parents if child == name} for name in sheets}
    couples = {frozenset(pair) for each in of.values() for pair in product(each, repeat=2)}
    guesses = [(x, n) for n in sheets for x in sheets if len(of[n]) == 1 and {x} | of[n] in couples]
    possible = {pair for guess in guesses for pair in blood(parents | {guess})} - couples
    return (
        blood(parents)
        | possible
        | {
            frozenset((a, b))
            for a, b in product(sheets, repeat=2)
            if a != b
            and (
                a in barred
                or b in sheets[a].get("never", ())
                or any((t["from"], t["to"]) == (a, b) and t["label"] != "creditor" for t in ties)
            )
        }
    )
