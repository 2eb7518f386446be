"""Seeded casts of any size. The characters are called P0, P1 and so on."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random


def write_cast(folder: Path, size: int, couples: bool = True, players: int = 4) -> Path:
    """One love and one foe each. A fifth are couples, and half of those have a bond."""
    random = Random(size)
    tables = []
    for index in range(size):
        love, foe = (f"P{(index + step) % size}" for step in random.sample(range(1, size), 2))
        if couples and index < size // 5:
            love = f"P{index ^ 1}"
        sheet = {"name": f"P{index}", "love": love, "foe": foe, "player": index < players}
        tables.append(table("character", **sheet, influence=random.randint(7, 14)))
    tables += [
        table("bond", members=[f"P{i}", f"P{i + 1}"], name=f"B{i}") for i in range(0, size // 10, 2)
    ]
    return write(folder / f"cast{size}{couples}.toml", tables)


def write_kiss_cast(folder: Path, size: int) -> Path:
    """A romance with three obstacles for every five characters; the first is P0/P2."""
    random = Random(size)
    tables = ['edition = "kiss"\n']
    for index in range(size):
        scores = {key: random.randint(7, 14) for key in ("heart", "wits")}
        tables.append(table("character", name=f"P{index}", **scores))
    obstacles = ["cheating heart", "different world", "suspicious past"]
    for index in range(size // 5):
        pair = [f"P{index}", f"P{index + 2}"]
        tables.append(table("romance", participants=pair, passion=index % 4, obstacles=obstacles))
    return write(folder / f"kiss{size}.toml", tables)


def write_unpaired_kiss_cast(folder: Path, size: int) -> Path:
    """Four player characters, seven factions and no romance."""
    random = Random(size)
    tables = ['edition = "kiss"\n']
    for index in range(size):
        scores = {key: random.randint(7, 14) for key in ("heart", "wits")}
        sheet = {"name": f"P{index}", "faction": f"F{index % 7}", "player": index < 4}
        tables.append(table("character", **sheet, **scores))
    return write(folder / f"unpaired{size}.toml", tables)


def write_story_cast(folder: Path, size: int, edition: str, players: int = 4) -> Path:
    """Factions, places, loyalties, hidden feelings and a tie each, ready to be tangled."""
    random = Random(size)
    tables = [f'edition = "{edition}"\ndenizen_secrets = ["love", "foe"]\n']
    for index in range(size):
        sheet = {"name": f"P{index}", "faction": f"F{index % 7}", "location": f"L{index % 9}"}
        loyalty = f"loyalties = {{ F{index % 7} = 1 }}\n"
        tables.append(table("character", **sheet, player=index < players) + loyalty)
    labels = ["betrothed", "wife", "creditor", "blackmailer", "master", "friend", "brother"]
    for index in range(size):
        ends = {"from": f"P{index}", "to": f"P{(index + random.randrange(1, size)) % size}"}
        tables.append(table("tie", **ends, label=labels[index % 7], secret=index % 10 == 3))
    return write(folder / f"story{size}{edition}{players}.toml", tables)


def story(players: int) -> Iterator[tuple[str, list[str] | None]]:
    """Statements without end. Every third is secret, and comes with those who see it besides.

    A third of them are of one of the first `players`. P18 to P39 are left alone, to embrace.
    """
    random = Random(0)
    living, heroes = [f"P{i}" for i in range(40, 200)], [f"P{i}" for i in range(players)]
    for number in count():
        one, other = random.sample(living, 2)
        if random.random() < 1 / 3:
            one = random.choice(heroes)
        said = random.choice(
            [
                *[f"{one} loves {other}", f"{one} hates {other}"] * 8,
                *[f"{one} moves to Street {number % 30}", f"{one} gains 1 focus"] * 8,
                *[f"{one} gains 1 scorn", f"{one} has influence {7 + number % 8}"] * 8,
                *[f"{one} gains asset Key {number}", f"{one} is creditor to {other}"] * 2,
                f"{one} bonds with {other}",
                f"{one} kills {other}",
                f"New{number} arrives, hates {other}",
            ]
        )
        if " kills " in said:
            # The benchmarks have their own use for these.
            if 100 <= int(other[1:]) < 170:
                continue
            living.remove(other)
        seen_by = random.sample(heroes, random.choice([0, 0, 1, 2]))
        yield said, seen_by if number % 3 == 2 else None


def table(kind: str, **keys: object) -> str:
    return "\n".join([f"[[{kind}]]", *(f"{k} = {json.dumps(v)}" for k, v in keys.items()), ""])


def write(file: Path, tables: list[str]) -> Path:
    file.write_text("\n".join(tables), "utf-8")
    return file
