"""One known cast, written in many shapes. Each is read exactly, or ends in a question."""

import csv
import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import lovegraph

PEOPLE = ["Ysolt Brack", "Corwen", "Dunna Veck", "Pell", "Hask Morrow", "Zoë", "Tam O'Lyn"]
RELATIONS = [
    ("Ysolt Brack", "loves", "Corwen"),
    ("Corwen", "loves", "Dunna Veck"),
    ("Dunna Veck", "hates", "Ysolt Brack"),
    ("Pell", "loves", "Ysolt Brack"),
    ("Pell", "hates", "Corwen"),
    ("Hask Morrow", "hates", "Pell"),
    ("Zoë", "loves", "Tam O'Lyn"),
    ("Tam O'Lyn", "hates", "Hask Morrow"),
]
ENDS = [
    *[("From", "To"), ("source", "target"), ("start_id", "end_id"), (":START_ID", ":END_ID")],
    *[("sourcePersonName", "targetPersonName"), ("Person A", "Person B"), ("name1", "name2")],
    *[("Von", "Nach"), ("Origen", "Destino"), ("Character", "Related to"), ("Kuka", "Ketä")],
    *[("誰", "相手"), ("Foo", "Bar"), ("Name", "Other"), ("Кто", "Кого")],
]
WORDS = ["Type", "relationship", "Beziehung", "Miten", "関係", "Baz", "label"]
NAMES = ["Name", "Characters", "NOM", "Nimi", "名前", "npc_name", "Qux", "Full Name"]
IDS = ["id", "ID", "person_id", "Nr", "Tunnus", "id:ID"]
EXTRAS = {
    "Weight": lambda random, n: str(random.randint(1, 5)),
    "source book": lambda random, n: f"Chapter {random.choice(['one', 'two', 'three'])}",
    "Folk": lambda random, n: random.choice(["Selkies", "Trolls"]),
    "Kansa": lambda random, n: random.choice(["Selkies", "Trolls", "Merrows"]),
    "_id": lambda random, n: f"{random.getrandbits(40):010x}1",
    "Remarks": lambda random, n: f"It was said, but not until day {n}, that they met",
    "Seen": lambda random, n: f"2024-03-{n + 1:02}",
    "Boat": lambda random, n: ["Heron", "Gull", "Tern", "Skua", "Auk", "Wren", "Coot", "Rail"][n],
}


def ids_of(random):
    style = random.choice(["{}", "n{}", "C00{}", "a91f0{}"])
    return {name: style.format(n) for n, name in enumerate(PEOPLE, 1)}


def table(random, name, rows, *, header=True):
    extras = random.sample(list(EXTRAS), random.randint(0, 3))
    rows = [row | {x: EXTRAS[x](random, n) for x in extras} for n, row in enumerate(rows)]
    titles = list(rows[0])
    random.shuffle(rows)
    if header:
        random.shuffle(titles)
    if header and random.random() < 0.2:
        records = [{title: row[title] for title in titles if row[title]} for row in rows]
        Path(name := f"{name}.json").write_text(
            json.dumps(random.choice([records, {"a": records}]))
        )
        return name
    with Path(name := f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
        file.write(random.choice(["", "", "The harbour\n\n"]))
        writer = csv.writer(file, delimiter=random.choice(",;\t"))
        writer.writerows([titles] * header + [[row[title] for title in titles] for row in rows])
    return name


def edge_list(random, called=None):
    (source, target), word = random.choice(ENDS), random.choice(WORDS)
    called = called or {name: name for name in PEOPLE}
    rows = [{source: called[a], target: called[b], word: verb} for a, verb, b in RELATIONS]
    return [table(random, "edges", rows, header=random.random() > 0.15)]


def two_tables(random):
    ids, ident, name = ids_of(random), random.choice(IDS), random.choice(NAMES)
    nodes = table(random, "nodes", [{ident: ids[each], name: each} for each in PEOPLE])
    return random.sample([nodes, *edge_list(random, random.choice([ids, None]))], 2)


def cast_sheet(random):
    name, ident = random.choice(NAMES), random.choice(IDS)
    called = random.choice([ids_of(random), {each: each for each in PEOPLE}])
    titles = {"loves": random.choice(["Loves", "crush"]), "hates": random.choice(["Foe", "Rivals"])}
    rows = [
        {name: each, **({ident: called[each]} if called[each] != each else {})}
        | {
            title: "".join(called[b] for a, verb, b in RELATIONS if (a, verb) == (each, word))
            for word, title in titles.items()
        }
        for each in PEOPLE
    ]
    return [table(random, "cast", rows)]


def chart(random):
    ids = {name: f"p{n}" for n, name in enumerate(PEOPLE)}
    if random.random() < 0.5:
        lines = [f'{ids[name]} [label="{name}"]' for name in PEOPLE]
        lines += [f"{ids[a]} -> {ids[b]} [label={verb}]" for a, verb, b in RELATIONS]
        Path("a.dot").write_text("digraph {" + random.choice("\n;").join(lines) + "}", "utf-8")
        return ["a.dot"]
    box = random.choice(['{}["{}"]', "{}({})", "{}(({}))", "{}[{}<br>of the quay]"])
    line = random.choice(["{} -->|{}| {}", "{} -- {} --> {}", "{}-.->|{}|{};"])
    lines = [box.format(ids[name], name) for name in PEOPLE]
    lines += [line.format(ids[a], verb, ids[b]) for a, verb, b in RELATIONS]
    Path("a.mmd").write_text("\n".join(["graph TD", *random.sample(lines, len(lines))]), "utf-8")
    return ["a.mmd"]


FRONT_STYLES = ['{verb}: "[[{to}]]"', "{noun}: {to}", "relations:\n- who: {to}\n  type: {verb}"]
STYLES = [
    *["## Relationships\n- [[{to}]], {noun}", "## Relations\n**[[{to}]]**: {noun}"],
    *["{verb}:: [[{to}]]", "**{noun}:** {to}", "- {verb} [[{to}|them]]", "### {noun}\n- [[{to}]]"],
    *[
        "Knows:\n- [[{to}]] `As:` [[{noun}]]",
        "## Ties\n| Who | How |\n|-|-|\n| [[{to}]] | {noun} |",
    ],
    *["## Notes\n- [x] {verb}: [{to}](<{to}.md>)", "> [!info]\n> {noun}: [[{to}]] ^a1"],
]


def vault(random):
    folder, mark = random.choice([("People", ""), ("Notes", "tags: [npc]"), ("Notes", "")])
    for name in PEOPLE:
        front, body = [mark if random.random() < 0.9 else ""], ["Lives at [[Saltmarsh]]."]
        for verb, other in ((verb, b) for a, verb, b in RELATIONS if a == name):
            style = random.choice(STYLES + FRONT_STYLES[: 3 if len(front) == 1 else 0])
            noun = {"loves": "Crush", "hates": "Enemy"}[verb]
            text = style.format(verb=verb, noun=noun, to=other)
            (front if style in FRONT_STYLES else body).append(text)
        (note := Path("vault", folder, f"{name}.md")).parent.mkdir(parents=True, exist_ok=True)
        note.write_text("\n".join(["---", *front, "---", "\n\n".join(body)]), "utf-8")
    (place := Path("vault", random.choice(["Places", "Notes", "."]))).mkdir(exist_ok=True)
    (place / "Saltmarsh.md").write_text("A reedy flat, where [[Pell]] fishes.")
    return ["vault"]


def is_exact(campaign):
    slots = (("loves", "love"), ("hates", "foe"))
    found = [
        (a, verb, b) for a in campaign for verb, key in slots for b in getattr(campaign[a], key)
    ]
    return (sorted(campaign), sorted(found), campaign.ties) == (
        sorted(PEOPLE),
        sorted(RELATIONS),
        (),
    )


def outcome(files):
    try:
        campaign = lovegraph.import_files(lovegraph.Campaign(), files).campaign
    except lovegraph.DoubtError as doubt:
        assert all(way.cure for way in doubt.ways)
        return "asked"
    return "exact" if is_exact(campaign) else "wrong"


@pytest.mark.parametrize("shape", [edge_list, two_tables, cast_sheet, chart, vault])
@pytest.mark.slow
def test_each_shape_is_read_exactly_or_ends_in_a_question(shape, tmp_path, monkeypatch):
    outcomes = {}
    for seed in range(150):
        (tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(tmp_path / str(seed))
        outcomes[seed] = outcome(shape(Random(seed)))
    assert [seed for seed, each in outcomes.items() if each == "wrong"] == []
    # To ask of everything would pass too.
    assert Counter(outcomes.values())["exact"] > len(outcomes) / 3
