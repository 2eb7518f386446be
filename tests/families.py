"""True family trees, and the ties that tell a part of one."""

from itertools import permutations

from lovegraph.model.records import Tie

# The generations up from the target and down to the source.
WORDS = {
    (1, 0): "mother",
    (0, 1): "son",
    (1, 1): "sister",
    (2, 0): "grandfather",
    (0, 2): "granddaughter",
    (2, 1): "aunt",
    (1, 2): "nephew",
    (2, 2): "cousin",
}


def family(random):
    """Everyone's two parents. Each of the blood weds someone from outside it."""
    parents, unwed = {}, ["P0"]
    while unwed and len(parents) < 11:
        couple = (name := unwed.pop(random.randrange(len(unwed)))), f"S{name[1:]}"
        for _ in range(random.randint(1, 3)):
            parents[child := f"P{len(parents) + 1}"] = couple
            unwed.append(child)
    return parents


def relation(parents, source, target):
    def above(name, generations=0):
        yield name, generations
        for parent in parents.get(name, ()):
            yield from above(parent, generations + 1)

    mine = dict(above(source))
    meetings = [(up, mine[name]) for name, up in above(target) if name in mine]
    return min(meetings, key=sum, default=None)


def told(random, parents, chance):
    people = sorted({*parents, *(name for couple in parents.values() for name in couple)})
    pairs = ((a, b, relation(parents, a, b)) for a, b in permutations(people, 2))
    ties = [Tie(a, b, label=WORDS[x]) for a, b, x in pairs if x in WORDS]
    return people, [tie for tie in ties if random.random() < chance]
